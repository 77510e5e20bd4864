//! Words for cells, pieces, directions and conditions, as one side sees them.

use std::cmp::Ordering::{Equal, Greater, Less};

use crate::Rules;
use crate::model::{CellSet, Condition, Contents, Count, Direction, EMPTY, Relation, Side};

pub(super) struct Speaker<'a> {
    pub(super) rules: &'a Rules,
    pub(super) side: Side,
    /// Whether the side goes by its name, or is any player.
    pub(super) is_named: bool,
}

/// Joins items with commas, and the last two with a word.
pub(super) fn list(items: impl IntoIterator<Item = String>, joint: &str) -> String {
    match &Vec::from_iter(items)[..] {
        [] => "nothing".to_owned(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} {joint} {last}", most.join(", ")),
    }
}

impl Speaker<'_> {
    pub(super) fn subject(&self) -> String {
        if self.is_named {
            format!("Side {}", self.rules.side_name(self.side))
        } else {
            "A player".to_owned()
        }
    }

    pub(super) fn cells(&self, cells: CellSet, joint: &str) -> String {
        let board = &self.rules.board;
        let names =
            |cells: CellSet| Vec::from_iter(cells.iter().map(|cell| board.name(cell).to_owned()));
        let others = board.all() - cells;
        match others.len() {
            0 => "any cell".to_owned(),
            fewer if 2 * fewer < cells.len() => {
                format!("any cell but {}", list(names(others), "and"))
            }
            _ if cells.is_empty() => "no cell".to_owned(),
            _ => list(names(cells), joint),
        }
    }

    /// Words such as ` from a1 or b1`, or none for the whole board.
    pub(super) fn limit(&self, preposition: &str, cells: CellSet) -> String {
        if cells == self.rules.board.all() {
            String::new()
        } else {
            format!(" {preposition} {}", self.cells(cells, "or"))
        }
    }

    /// Words such as `own king` or `enemy piece`, one for each part of some contents.
    fn nouns(&self, contents: Contents) -> Vec<String> {
        let rules = self.rules;
        if contents.pieces() == rules.pieces_where(|_| true) && rules.pieces.len() > 1 {
            return vec!["piece of any kind".to_owned()];
        }
        let mut nouns = Vec::new();
        for (adjective, owner) in
            [("own", Some(self.side)), ("enemy", Some(self.side.other())), ("neutral", None)]
        {
            let owned = rules.pieces_where(|piece| piece.owner == owner);
            if contents.covers(owned) && owned.len() > 1 {
                nouns.push(format!("{adjective} piece"));
            } else {
                nouns.extend(
                    (contents & owned)
                        .iter()
                        .map(|piece| format!("{adjective} {}", rules.pieces[piece].kind)),
                );
            }
        }
        nouns
    }

    /// Words such as `an empty cell or an enemy piece`.
    pub(super) fn one_of(&self, contents: Contents) -> String {
        let with_article = |noun: String| match noun.strip_prefix("own ") {
            Some(kind) => format!("their {kind}"),
            None if noun.starts_with("enemy") => format!("an {noun}"),
            None => format!("a {noun}"),
        };
        let empty = contents.has(EMPTY).then(|| "an empty cell".to_owned());
        list(empty.into_iter().chain(self.nouns(contents).into_iter().map(with_article)), "or")
    }

    pub(super) fn directions(&self, directions: &[Direction]) -> String {
        let has = |points: &[u8]| {
            points.iter().all(|&point| directions.contains(&Direction::Compass(point)))
        };
        let mut words = Vec::new();
        if directions.contains(&Direction::Unknown) || has(&[0, 1, 2, 3, 4, 5, 6, 7]) {
            words.push("along any line");
        } else {
            for (points, word) in [([0, 2, 4, 6], "orthogonally"), ([1, 3, 5, 7], "diagonally")] {
                let singly = points
                    .into_iter()
                    .filter(|&point| has(&[point]))
                    .map(|point| Direction::NAMES[usize::from(point)]);
                if has(&points) { words.push(word) } else { words.extend(singly) }
            }
        }
        words.extend(directions.contains(&Direction::Knight).then_some("as a knight"));
        list(words.into_iter().map(str::to_owned), "or")
    }

    /// Words such as `the number of their men in hand is 0`.
    pub(super) fn conditions(&self, conditions: &[Condition]) -> String {
        let say = |&condition: &Condition| match condition {
            Condition::Compare(left, relation, right) => {
                let verb = match relation {
                    Relation::Is(Equal) => "is",
                    Relation::IsNot(Equal) => "is not",
                    Relation::Is(Less) => "is under",
                    Relation::Is(Greater) => "is over",
                    Relation::IsNot(Less) => "is at least",
                    Relation::IsNot(Greater) => "is at most",
                };
                format!("{} {verb} {}", self.count(left), self.count(right))
            }
            Condition::InCheck(_, true) => "they are in check".to_owned(),
            Condition::InCheck(_, false) => "they are not in check".to_owned(),
            Condition::Turn(side) if side == self.side => "it is their turn".to_owned(),
            Condition::Turn(_) => "it is the enemy's turn".to_owned(),
        };
        list(conditions.iter().map(say), "and")
    }

    /// The same after `, if`, or nothing.
    pub(super) fn proviso(&self, conditions: &[Condition]) -> String {
        if conditions.is_empty() {
            String::new()
        } else {
            format!(", if {}", self.conditions(conditions))
        }
    }

    fn count(&self, count: Count) -> String {
        let (contents, region, adds_hands) = match count {
            Count::Number(number) => return number.to_string(),
            Count::Of { contents, region, adds_hands } => (contents, region, adds_hands),
        };
        let has_hand = contents.meets(self.rules.pieces_where(|piece| piece.has_hand));
        let place = match region {
            CellSet::NONE if adds_hands => "in hand".to_owned(),
            _ if adds_hands && has_hand => "on the board and in hand".to_owned(),
            _ if region == self.rules.board.all() => "on the board".to_owned(),
            _ => format!("on {}", self.cells(region, "and")),
        };
        let plural = |noun: String| match noun.strip_suffix("man") {
            Some(stem) => format!("{stem}men"),
            None if noun == "piece of any kind" => "pieces".to_owned(),
            None if noun.ends_with(['s', 'x']) => noun + "es",
            None => noun + "s",
        };
        let nouns = self.nouns(contents).into_iter().map(|noun| {
            plural(noun.replacen("own ", "their ", usize::from(noun.starts_with("own "))))
        });
        let empty = contents.has(EMPTY).then(|| "empty cells".to_owned());
        format!("the number of {} {place}", list(empty.into_iter().chain(nouns), "and"))
    }
}
