//! Rewrites a chart of who beats whom as an edge list.

use loopwise_text::{Notes, Problem, after_bullet, quote};

use super::NamedLink;
use super::columns::{is_header, squeezed};
use crate::graph::Reader;

const BEATS: &[&str] =
    &["beats", "defeats", "winsagainst", "winsover", "strongagainst", ">", "=>", "→"];
const LOSES_TO: &[&str] =
    &["losesto", "lostto", "losesagainst", "weakto", "weakagainst", "weakness", "<", "←"];
/// These follow a plural, as in `scissors cut paper`. Other verbs are known by their last `s`.
const PLURAL_VERBS: &[&str] = &["beat", "cover", "crush", "cut", "decapitate", "defeat", "eat"];
/// A sentence with one of these doesn't say that one side beats the other.
const HEDGES: &[&str] = &["not", "never", "cannot", "rarely", "ties", "draws", "equals", "vs", "="];
/// Pairs of headings, the winner's first.
const SIDES: [[&str; 2]; 4] =
    [["winner", "loser"], ["winners", "losers"], ["predator", "prey"], ["stronger", "weaker"]];

#[derive(Clone, Copy, PartialEq)]
enum Verb {
    Beats,
    LosesTo,
}

impl Verb {
    fn of(text: &str) -> Option<Self> {
        let word = squeezed(text);
        let word = word.strip_prefix("is").unwrap_or(&word);
        let is_passive = word.ends_with("edby") || word.ends_with("enby");
        if BEATS.contains(&word) {
            Some(Self::Beats)
        } else {
            (LOSES_TO.contains(&word) || is_passive && word.len() > 5).then_some(Self::LosesTo)
        }
    }

    /// A subject and an object, as a winner and a loser.
    fn order<T>(self, subject: T, object: T) -> [T; 2] {
        if self == Self::Beats { [subject, object] } else { [object, subject] }
    }
}

#[derive(Default)]
pub(in crate::graph) struct Chart {
    /// In the file's order.
    pub(in crate::graph) links: Vec<NamedLink>,
    pub(in crate::graph) notes: Notes,
    /// Whether a header has named three columns or more, so that rows are no sentences.
    is_table: bool,
}

impl Chart {
    /// A sentence becomes its winner and loser, and their headings become `from` and `to`.
    pub(super) fn rewrite(
        &mut self,
        cells: &[&str],
        reader: &Reader,
        separator: Option<char>,
    ) -> Result<Vec<String>, Problem> {
        let mut row = Vec::from_iter(cells.iter().map(|&cell| cell.to_owned()));
        if reader.columns.is_some() {
            return Ok(row);
        }
        let is_typed = separator.is_none() || cells.len() == 1;
        if !self.is_table && !is_header(cells) {
            let joined = cells.join(" ");
            let text = after_bullet(&joined).unwrap_or(&joined);
            let words = if is_typed { text.split_whitespace().collect() } else { cells.to_vec() };
            row = self.sentence(&words, is_typed)?.unwrap_or(row);
        }
        if reader.header != Some(false) {
            rename_headings(&mut row);
        }
        self.is_table |=
            row.len() > 2 && is_header(&Vec::from_iter(row.iter().map(|cell| &cell[..])));
        Ok(row)
    }

    /// The cells that a row such as `big rock beats scissors` stands for.
    fn sentence(&mut self, words: &[&str], is_typed: bool) -> Result<Option<Vec<String>>, Problem> {
        let has_verb = |text: &&str| find_verb(&Vec::from_iter(text.split(' '))).is_some();
        if !is_typed && words.iter().any(|cell| has_verb(cell) && Verb::of(cell).is_none()) {
            return Err(check_names(words).err().unwrap_or_else(several_links));
        }
        let found = find_verb(words).or_else(|| self.guess_verb(words).filter(|_| is_typed));
        let Some((subject, verb, object)) = found else { return Ok(None) };
        if !is_typed && (words.len() != 3 || object.iter().any(|cell| Verb::of(cell).is_some())) {
            return Ok(None);
        } else if object.is_empty() {
            // This is a typed header, such as `piece loses to`.
            return Ok(Some(vec![subject.join(" "), words[subject.len()..].join(" ")]));
        } else if ["who", "what"].contains(&&squeezed(subject[0])[..]) && is_typed {
            return Ok(Some(vec![words.join(" ")]));
        } else if is_typed {
            check_names(words)?;
            let is_list =
                words.iter().any(|word| word.ends_with(',') || ["and", "&"].contains(word));
            if is_list || object.concat().contains(',') || find_verb(object).is_some() {
                return Err(several_links());
            }
        }
        let object = object.join(" ");
        let object = object
            .strip_suffix('.')
            .filter(|name| is_typed && !name.contains('.'))
            .unwrap_or(&object);
        Ok(Some(verb.order(subject.join(" "), object.to_owned()).into()))
    }

    /// In three words, as in `fox eats hen`, any verb means `beats`, with a note.
    fn guess_verb<'a>(&mut self, words: &'a [&'a str]) -> Option<Sentence<'a>> {
        let &[_, word, _] = words else { return None };
        let is_verb = word.chars().all(char::is_lowercase)
            && (word.ends_with('s') || PLURAL_VERBS.contains(&word));
        if !is_verb {
            return None;
        } else if ["fears", "loses"].contains(&word) {
            return Some((&words[..1], Verb::LosesTo, &words[2..]));
        } else if self.notes.texts().is_empty() {
            self.notes
                .push(format!("`{}` is taken to mean `beats`, as is any such verb", quote(word)));
        }
        Some((&words[..1], Verb::Beats, &words[2..]))
    }
}

/// The words before a verb, the verb, and the words after it.
type Sentence<'a> = (&'a [&'a str], Verb, &'a [&'a str]);

fn find_verb<'a>(words: &'a [&'a str]) -> Option<Sentence<'a>> {
    for start in 1..words.len() {
        // A verb is one word or two, perhaps after `is`.
        let most = if words[start] == "is" { 3 } else { 2 };
        for end in start + 1..=words.len().min(start + most) {
            if let Some(verb) = Verb::of(&words[start..end].concat()) {
                return Some((&words[..start], verb, &words[end..]));
            }
        }
    }
    None
}

/// Refuses words that would pass for part of a name, but change what a sentence says.
fn check_names(words: &[&str]) -> Result<(), Problem> {
    for (place, word) in words.iter().enumerate().skip(1) {
        let bare = word.trim_matches(['(', ')', '[', ']', '.']);
        let is_number = bare.starts_with(char::is_numeric) && bare.contains(['/', '.']);
        let is_last = place + 1 == words.len();
        if words.len() != 3 && (bare.contains('%') || is_number) {
            let cause =
                format!("`{}` is a chance, but a chart says only who beats whom", quote(word));
            return Err(Problem::new(cause, "take the percentages and other odds out"));
        } else if !is_last && (HEDGES.contains(&bare) || bare.ends_with("n't")) {
            let cause = format!("with `{}`, this row doesn't say who beats whom", quote(word));
            return Err(Problem::new(cause, "list only the wins, as in `rock beats lizard`"));
        }
    }
    Ok(())
}

fn several_links() -> Problem {
    Problem::new(
        "this row seems to list several links",
        "give each a row, such as `rock beats lizard`",
    )
}

/// Renames `winner` and `loser`, or a verb such as `loses_to` and the column that it is about.
fn rename_headings(row: &mut [String]) {
    let column = |name: &str| row.iter().position(|cell| squeezed(cell) == name);
    let sides = SIDES.iter().find_map(|[winner, loser]| Some([column(winner)?, column(loser)?]));
    let by_verb = |verb: Verb| {
        let object = row.iter().position(|cell| cell.len() > 3 && Verb::of(cell) == Some(verb))?;
        let is_subject = |cell: &String| !cell.is_empty() && Verb::of(cell).is_none();
        let subject =
            column("die").or(column("name")).or_else(|| row.iter().position(is_subject))?;
        Some(verb.order(subject, object))
    };
    let ends = sides.or_else(|| by_verb(Verb::Beats)).or_else(|| by_verb(Verb::LosesTo));
    if let Some([winner, loser]) =
        ends.filter(|_| !is_header(&Vec::from_iter(row.iter().map(|cell| &cell[..]))))
    {
        row[winner] = "from".to_owned();
        row[loser] = "to".to_owned();
    }
}
