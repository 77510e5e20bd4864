//! A graph file as bare links, such as a chart of who beats whom.

use super::Graph;
use crate::retrograde::unpack;

/// What [`Reader::read_links`](super::Reader::read_links) found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Links {
    names: Vec<String>,
    pub(super) pairs: Vec<(usize, usize)>,
    pub(super) lines: Vec<u64>,
    notes: Vec<String>,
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
        &self.notes
    }

    pub(super) fn finish(mut self, graph: Graph) -> Self {
        let positions = 0..graph.names.len() as u32;
        if self.pairs.is_empty() {
            for from in positions.clone() {
                let pair = |&packed: &u32| (from as usize, unpack(packed).0 as usize);
                self.pairs.extend(graph.moves.of(from).iter().map(pair));
            }
        }
        let names = positions.map(|position| graph.names.name(position).to_owned()).collect();
        Self { names, notes: graph.notes, ..self }
    }
}

/// Rewrites `rock beats scissors`, or a header of `winner` and `loser`, as an edge list has them.
pub(super) fn plain_row<'a>(cells: &[&'a str]) -> Option<Vec<&'a str>> {
    let is_verb =
        |cell: &str| ["beats", ">", "->"].iter().any(|verb| verb.eq_ignore_ascii_case(cell));
    if let &[winner, verb, loser] = cells
        && is_verb(verb)
    {
        return plain_row(&[winner, loser]).or_else(|| Some(vec![winner, loser]));
    }
    let place = |word: &str| cells.iter().position(|cell| cell.eq_ignore_ascii_case(word));
    let (from, to) =
        place("winner").zip(place("loser")).or_else(|| place("die").zip(place("beats")))?;
    let mut header = cells.to_vec();
    (header[from], header[to]) = ("from", "to");
    Some(header)
}
