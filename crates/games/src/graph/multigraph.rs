//! Edges as Graphviz and networkx hold them.
//!
//! To both, a file may mention one edge several times, and each mention updates its attributes.
//! So the edges become moves only once the whole file has been read.

use foldhash::HashMap;
use loopwise_text::{Problem, Setting, message};

use super::{Builder, Names};

/// Which way the user wants a file's links to be walked.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Walk {
    /// Each link is one move.
    Forward,
    /// Each link is a move each way.
    EitherWay,
    /// Each link says who beats whom, so no setting could make it go both ways.
    Chart,
}

impl Walk {
    pub(super) fn new(is_undirected: bool, is_chart: bool) -> Self {
        if is_undirected {
            Self::EitherWay
        } else if is_chart {
            Self::Chart
        } else {
            Self::Forward
        }
    }

    pub(super) fn builder(self) -> Builder {
        Builder::new(self == Self::EitherWay)
    }

    /// Refuses links that have no direction, as `cause` says, unless the user expects them.
    pub(super) fn allow_undirected(self, cause: &str) -> Result<(), Problem> {
        let remedy = match self {
            Self::EitherWay => return Ok(()),
            Self::Forward => message![
                "give each move one direction, or let every link be walked either way with ",
                Setting::Undirected
            ],
            Self::Chart => message!["direct each link from its winner to its loser"],
        };
        Err(Problem::new(cause, remedy))
    }
}

/// The attributes of an edge that bear on a game, where they were given.
#[derive(Clone, Copy, Default)]
pub(super) struct Attributes {
    pub(super) again: Option<bool>,
    /// The attribute `move`, which names the move.
    pub(super) name: Option<Text>,
    /// It names the move if `move` doesn't.
    pub(super) label: Option<Text>,
}

impl Attributes {
    /// These attributes, and the `older` ones where these are not given.
    pub(super) fn or(self, older: Self) -> Self {
        Self {
            again: self.again.or(older.again),
            name: self.name.or(older.name),
            label: self.label.or(older.label),
        }
    }
}

/// The number of a text that a [`Multigraph`] keeps.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Text(u32);

/// One mention of an edge.
#[derive(Clone, Copy)]
pub(super) struct Mention {
    pub(super) from: u32,
    pub(super) to: u32,
    /// Mentions with the same ends and the same key are of one edge.
    pub(super) key: Option<Text>,
    pub(super) attributes: Attributes,
}

struct Edge {
    from: u32,
    to: u32,
    attributes: Attributes,
}

/// What tells an edge from the others.
#[derive(PartialEq, Eq, Hash)]
struct Identity {
    ends: [u32; 2],
    key: Option<Text>,
}

#[derive(Default)]
pub(super) struct Multigraph {
    /// Whether two nodes can have only one edge.
    pub(super) is_strict: bool,
    /// Whether the order of an edge's ends makes no difference.
    pub(super) is_undirected: bool,
    edges: Vec<Edge>,
    /// The place of each edge that could be mentioned again.
    places: HashMap<Identity, usize>,
    texts: Names,
}

impl Multigraph {
    pub(super) fn keep(&mut self, text: &str) -> Text {
        Text(self.texts.number(text))
    }

    /// Updates the edge that is mentioned, or else makes it. Only a new edge takes the `defaults`.
    pub(super) fn mention(&mut self, mention: Mention, defaults: Attributes) {
        let Mention { from, to, key, attributes } = mention;
        let ends = if self.is_undirected && to < from { [to, from] } else { [from, to] };
        if let Some(&place) = self.places.get(&Identity { ends, key }) {
            let edge = &mut self.edges[place];
            edge.attributes = attributes.or(edge.attributes);
            return;
        }
        if self.is_strict {
            // A new key asks for a second edge, which Graphviz drops along with its attributes.
            let identity = Identity { ends, key: None };
            if *self.places.entry(identity).or_insert(self.edges.len()) != self.edges.len() {
                return;
            }
        }
        if key.is_some() {
            self.places.insert(Identity { ends, key }, self.edges.len());
        }
        self.edges.push(Edge { from, to, attributes: attributes.or(defaults) });
    }

    /// Adds the edges as links, in the order in which they were made.
    pub(super) fn add_to(self, builder: &mut Builder) {
        let text = |text: Option<Text>| text.map_or("", |Text(number)| self.texts.name(number));
        for Edge { from, to, attributes } in self.edges {
            let name = match text(attributes.name) {
                "" => text(attributes.label),
                name => name,
            };
            builder.add_link(from, to, attributes.again.unwrap_or(false), name);
        }
    }
}
