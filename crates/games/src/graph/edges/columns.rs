//! What an edge list's columns hold.

use loopwise_text::{Problem, Setting, message, quote};

use crate::graph::{Reader, again};

/// Each may have one of the [`KINDS`] after it, as in `from_state`.
const FROM: &[&str] =
    &["from", "source", "src", "origin", "parent", "position", "state", "tail", "node1"];
const TO: &[&str] =
    &["to", "target", "dst", "dest", "destination", "child", "next", "head", "node2"];
const KINDS: &[&str] = &["", "position", "state", "node", "id", "nodeid", "vertex"];
const LABEL: &[&str] = &["move", "movename", "label", "action", "name"];
const AGAIN: &[&str] = &["extraturn", "extramove", "keepturn", "keepsturn", "sameplayer"];
/// These head a column, or fill its cells.
const TWO_WAY: &[&str] =
    &["undirected", "bidirectional", "mutual", "twoway", "bothways", "both", "symmetric", "<>"];
const ONE_WAY: &[&str] = &["directed", "isdirected", "oneway"];
const BACKWARD: &[&str] = &["back", "backward", "backwards", "reverse", "reversed", "<"];

#[derive(Default, PartialEq)]
pub(super) struct Columns {
    pub(super) from: usize,
    pub(super) to: usize,
    pub(super) label: Option<usize>,
    pub(super) again: Option<usize>,
    pub(super) direction: Option<Direction>,
    /// The most cells in a row.
    pub(super) width: usize,
}

impl Columns {
    /// Two columns, after so many empty ones.
    pub(super) fn plain(margin: usize) -> Self {
        Self { from: margin, to: margin + 1, width: margin + 2, ..Self::default() }
    }

    /// Those that a header names. If it doesn't name the ends of a move, they are its only two others.
    pub(super) fn headed(header: &[&str]) -> Option<Self> {
        let headings = Vec::from_iter(header.iter().map(|cell| squeezed(cell)));
        let label = find(&headings, LABEL, &[""]);
        let again = headings.iter().position(|heading| {
            heading.replace("against", "").contains("again")
                || AGAIN.iter().any(|name| heading.starts_with(name))
        });
        let direction = Direction::among(&headings);
        let taken = [label, again, direction.map(|direction| direction.column)];
        let is_free = |&column: &usize| {
            !matches!(&headings[column][..], "" | "weight") && !taken.contains(&Some(column))
        };
        let free = Vec::from_iter((0..header.len()).filter(is_free));
        let [from, to] = match (find(&headings, FROM, KINDS), find(&headings, TO, KINDS), &free[..])
        {
            (Some(from), Some(to), _) => [from, to],
            (from, to, &[left, right]) if from == Some(right) || to == Some(left) => [right, left],
            (_, _, &[left, right]) => [left, right],
            _ => return None,
        };
        Some(Self { from, to, label, again, direction, width: header.len() })
    }

    /// Those that the user picked, by heading or by number after a `margin`.
    pub(super) fn picked(
        picks: &[String],
        header: &[&str],
        margin: usize,
    ) -> Result<Self, Problem> {
        let remedy = message![
            "give FROM,TO and perhaps MOVE,AGAIN, by heading or by number from 1, as with ",
            Setting::Columns("1,2".to_owned())
        ];
        let mut columns = Vec::new();
        for pick in picks {
            let column = match column_number(pick) {
                Some(number) => Some(margin + number - 1),
                None => position_of(pick, header),
            };
            if column.is_none() && !pick.is_empty() {
                let headings = Vec::from_iter(headings(picks).map(quote)).join("`, `");
                return Err(Problem::new(format!("no row has all of `{headings}`"), remedy));
            }
            columns.push(column);
        }
        match columns[..] {
            [Some(from), Some(to), ..] if from != to && columns.len() <= 4 => {
                let label = columns.get(2).copied().flatten();
                let again = columns.get(3).copied().flatten();
                Ok(Self { from, to, label, again, direction: None, width: usize::MAX })
            }
            _ => Err(Problem::new("these are not two to four different columns", remedy)),
        }
    }

    pub(super) fn is_used(&self, column: usize) -> bool {
        [Some(self.from), Some(self.to), self.label, self.again].contains(&Some(column))
    }
}

impl Reader {
    /// Whether a row has the headings that were picked, or else names both ends of a move.
    pub(super) fn is_header(&self, cells: &[&str]) -> bool {
        let mut headings = headings(self.columns.as_deref().unwrap_or_default()).peekable();
        let is_picked = headings.peek().is_some()
            && headings.all(|heading| position_of(heading, cells).is_some());
        self.header != Some(false) && (is_picked || is_header(cells))
    }
}

/// Whether a row names both ends of a move.
pub(in crate::graph) fn is_header(cells: &[&str]) -> bool {
    let headings = Vec::from_iter(cells.iter().map(|cell| squeezed(cell)));
    find(&headings, FROM, KINDS).is_some() && find(&headings, TO, KINDS).is_some()
}

/// Whether a row is a header with only one end of a move, such as `from,move`.
pub(super) fn lacks_one_end(cells: &[&str]) -> bool {
    let has_any = |names: &[&str]| names.iter().any(|name| position_of(name, cells).is_some());
    has_any(&["from", "to", "source", "target"]) && has_any(&["move", "again", "label"])
}

/// A column that says which way each link goes.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Direction {
    pub(super) column: usize,
    /// The yes or no that marks a two-way link, under a heading such as `directed`.
    two_way_if: Option<bool>,
    /// Under `direction`, unlike `type`, the cell `back` turns a link round.
    may_reverse: bool,
}

impl Direction {
    fn among(headings: &[String]) -> Option<Self> {
        let headed = |names: &[&str], two_way_if, may_reverse| {
            find(headings, names, &[""]).map(|column| Self { column, two_way_if, may_reverse })
        };
        headed(TWO_WAY, Some(true), false)
            .or_else(|| headed(ONE_WAY, Some(false), false))
            .or_else(|| headed(&["direction", "dir"], None, true))
            .or_else(|| headed(&["type", "edgetype", "linktype", "kind"], None, false))
    }

    /// Refuses a link that doesn't go only from its `from` to its `to`, unless none does.
    pub(super) fn check(self, cell: &str, reader: &Reader) -> Result<(), Problem> {
        let word = squeezed(cell);
        let answer = again(cell).ok().filter(|_| !cell.is_empty());
        let is_two_way =
            TWO_WAY.contains(&&word[..]) || answer.is_some() && answer == self.two_way_if;
        let cause =
            |way| format!("`{}` says that this {} goes {way}", quote(cell), reader.nouns.link);
        if reader.undirected {
            Ok(())
        } else if is_two_way {
            let remedy =
                message!["if all do, use ", Setting::Undirected, ", or else give each way a row"];
            Err(Problem::new(cause("both ways"), remedy))
        } else if self.may_reverse && BACKWARD.contains(&&word[..]) {
            let remedy = message![
                "swap its ends, or ignore the column by picking others, as with ",
                Setting::Columns("1,2".to_owned())
            ];
            Err(Problem::new(cause("backwards"), remedy))
        } else {
            Ok(())
        }
    }
}

/// A heading in lower case, with nothing between its words.
pub(super) fn squeezed(cell: &str) -> String {
    cell.to_lowercase().replace([' ', '_', '-'], "")
}

/// Earlier names win, as when there is both a `move` and a `name`.
fn find(headings: &[String], names: &[&str], suffixes: &[&str]) -> Option<usize> {
    let is =
        |heading: &str, name| heading.strip_prefix(name).is_some_and(|end| suffixes.contains(&end));
    names.iter().find_map(|&name| headings.iter().position(|heading| is(heading, name)))
}

fn position_of(heading: &str, cells: &[&str]) -> Option<usize> {
    let is_like = |cell: &&str| !cell.is_empty() && squeezed(cell) == squeezed(heading);
    let exact = cells.iter().position(|cell| !cell.is_empty() && *cell == heading);
    exact.or_else(|| cells.iter().position(is_like))
}

/// The picks that are not numbers.
fn headings(picks: &[String]) -> impl Iterator<Item = &str> {
    let is_heading = |pick: &&str| !pick.is_empty() && column_number(pick).is_none();
    picks.iter().map(String::as_str).filter(is_heading)
}

fn column_number(pick: &str) -> Option<usize> {
    pick.parse::<u16>().ok().filter(|&number| number > 0).map(usize::from)
}
