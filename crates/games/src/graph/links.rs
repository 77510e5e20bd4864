//! A graph file as bare links, such as a chart of who beats whom.

use std::collections::HashMap;

use loopwise_text::{Message, Notes, ReadError, quote};

use super::Graph;
use crate::explicit::link::Link;

/// What [`Reader::read_links`](super::Reader::read_links) found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Links {
    names: Vec<String>,
    pub(super) pairs: Vec<(usize, usize)>,
    pub(super) lines: Vec<u64>,
    notes: Notes,
}

impl Links {
    /// In order of first mention. They are the user's text.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// Each link's two ends, by their places among the names.
    pub fn pairs(&self) -> &[(usize, usize)] {
        &self.pairs
    }

    /// The line of the link with this index, if the file is an edge list.
    pub fn line(&self, link: usize) -> Option<u64> {
        self.lines.get(link).copied()
    }

    /// As for a [`Graph`](Graph::notes).
    pub fn notes(&self) -> &[String] {
        self.notes.texts()
    }

    /// As for a [`Graph`](Graph::note_messages).
    pub fn note_messages(&self) -> &[Message] {
        self.notes.messages()
    }

    pub(super) fn finish(mut self, graph: Graph) -> Self {
        let positions = 0..graph.names.len() as u32;
        if self.pairs.is_empty() {
            for from in positions.clone() {
                let pair = |link: &Link| (from as usize, link.position() as usize);
                self.pairs.extend(graph.moves.of(from).iter().map(pair));
            }
        }
        let names = Vec::from_iter(positions.map(|position| graph.names.name(position).to_owned()));
        let mut notes = graph.notes;
        lookalikes(&names).for_each(|note| notes.push(note));
        Self { names, notes, ..self }
    }
}

/// A slip in a name would quietly add a die, or the like.
fn lookalikes<'a>(names: &'a [String]) -> impl Iterator<Item = String> {
    let mut firsts = HashMap::new();
    let note = move |name: &'a String| {
        let key = name.to_lowercase().trim_end_matches(['.', ',', ':', ';', '!']).to_owned();
        let first = *firsts.entry(key).or_insert(name);
        (first != name)
            .then(|| format!("`{}` and `{}` are taken for two names", quote(first), quote(name)))
    };
    names.iter().filter_map(note).take(10)
}

/// Rewrites `big rock beats scissors` as an edge list has it. `is_typed` is whether only spaces part the cells.
pub(super) fn plain_link(
    line: u64,
    cells: &[&str],
    is_typed: bool,
) -> Result<Vec<String>, ReadError> {
    let is_verb =
        |cell: &&str| ["beats", ">", "->"].iter().any(|verb| verb.eq_ignore_ascii_case(cell));
    let is_list = |words: &[&str]| words.iter().any(|word| word.contains(',') || *word == "and");
    let is_sentence =
        |cell: &&str| cell.contains(' ') && cell.split(' ').any(|word| is_verb(&word));
    let sides = Vec::from_iter(cells.split(is_verb));
    let plain = match sides[..] {
        [winner @ [_, ..], loser @ [_, ..]] if is_typed || cells.len() == 3 => {
            (!is_typed || !is_list(cells)).then(|| vec![winner.join(" "), loser.join(" ")])
        }
        _ if cells.len() > 1 && cells.iter().any(is_sentence) => None,
        _ => Some(cells.iter().map(|&cell| cell.to_owned()).collect()),
    };
    let remedy = "give each a row, such as `rock beats lizard`";
    plain.ok_or_else(|| ReadError::at(line, "this row seems to list several links", remedy))
}

/// Likewise for a header of `winner` and `loser`.
pub(super) fn plain_header(cells: &mut [String]) {
    let place = |word: &str| cells.iter().position(|cell| cell.eq_ignore_ascii_case(word));
    if let Some((from, to)) =
        place("winner").zip(place("loser")).or_else(|| place("die").zip(place("beats")))
    {
        (cells[from], cells[to]) = ("from".to_owned(), "to".to_owned());
    }
}
