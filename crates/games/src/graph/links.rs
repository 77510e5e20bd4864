//! A graph file as bare links, such as a chart of who beats whom.

use loopwise_text::{Message, Notes};

use super::edges::Chart;
use super::{Graph, spelling};
use crate::explicit::link::Link;

/// What [`Reader::read_links`](super::Reader::read_links) found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Links {
    names: Vec<String>,
    pairs: Vec<(usize, usize)>,
    lines: Vec<u64>,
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

    /// A `chart` that is an edge list gives its links in order, with their lines.
    pub(super) fn new(graph: Graph, chart: Chart) -> Self {
        let positions = 0..graph.names.len() as u32;
        let mut links = Self::default();
        for link in &chart.links {
            let place = |name| spelling::find(&graph.names, name).expect("it was added") as usize;
            links.pairs.push((place(&link.from), place(&link.to)));
            links.lines.push(link.line);
        }
        for from in positions {
            links.names.push(graph.names.name(from).to_owned());
            if chart.links.is_empty() {
                let pair = |link: &Link| (from as usize, link.position() as usize);
                links.pairs.extend(graph.moves.of(from).iter().map(pair));
            }
        }
        links.notes = graph.notes;
        links.notes.append(chart.notes);
        links.notes.append(spelling::longer_names(&graph.names));
        links
    }
}
