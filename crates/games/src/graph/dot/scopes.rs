//! Subgraphs, with the defaults that they set and the nodes that they hold.

use std::borrow::Cow;

use foldhash::{HashMap, HashSet};

use crate::Outcome;
use crate::graph::multigraph::{Attributes, Text};

/// The attributes that bear on a game, where a statement or a default gives them.
#[derive(Clone, Copy, Default)]
pub(super) struct Given {
    /// For a node. It is `Some(None)` if an empty value takes a default back.
    pub(super) outcome: Option<Option<Outcome>>,
    /// For an edge.
    pub(super) edge: Attributes,
    /// Which way an edge's arrow is drawn.
    pub(super) dir: Option<Dir>,
    /// What tells an edge from others with the same ends. No default gives one.
    pub(super) key: Option<Text>,
}

impl Given {
    /// These attributes, and the `defaults` where these are not given.
    pub(super) fn or(self, defaults: Self) -> Self {
        Self {
            outcome: self.outcome.or(defaults.outcome),
            edge: self.edge.or(defaults.edge),
            dir: self.dir.or(defaults.dir),
            key: self.key,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Dir {
    Forward,
    Back,
    Both,
    None,
}

impl Dir {
    /// Graphviz passes over a value that it doesn't know.
    pub(super) fn from_word(word: &str) -> Self {
        match word.to_ascii_lowercase().as_str() {
            "back" => Self::Back,
            "both" => Self::Both,
            "none" => Self::None,
            _ => Self::Forward,
        }
    }
}

/// The graph, or a subgraph.
#[derive(Default)]
pub(super) struct Scope<'a> {
    /// The defaults that its own statements have set. They outlast its closing.
    own: Given,
    /// Its own defaults over those that its parent had when it was last opened.
    defaults: Given,
    /// Its nodes, which include those of its subgraphs.
    nodes: HashSet<u32>,
    /// Its subgraphs that could be opened again. A name means nothing under another parent.
    children: HashMap<Cow<'a, str>, Self>,
}

impl Scope<'_> {
    pub(super) fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// Its nodes in the order in which they were made, as Graphviz goes through them.
    pub(super) fn sorted_nodes(&self) -> Vec<u32> {
        let mut nodes = Vec::from_iter(self.nodes.iter().copied());
        nodes.sort_unstable();
        nodes
    }
}

/// The graph, and the subgraphs that are open within it.
#[derive(Default)]
pub(super) struct Scopes<'a> {
    graph: Scope<'a>,
    /// From the outermost to the innermost.
    subgraphs: Vec<Scope<'a>>,
}

impl<'a> Scopes<'a> {
    pub(super) fn depth(&self) -> usize {
        self.subgraphs.len()
    }

    /// The defaults for a node or an edge that is made here.
    pub(super) fn defaults(&self) -> Given {
        self.innermost().defaults
    }

    pub(super) fn set_defaults(&mut self, given: Given) {
        let scope = self.innermost_mut();
        scope.own = given.or(scope.own);
        scope.defaults = given.or(scope.defaults);
    }

    /// Puts a node in every open subgraph.
    pub(super) fn add_node(&mut self, node: u32) {
        for subgraph in self.subgraphs.iter_mut().rev() {
            // If one has it already, so have all those around it.
            if !subgraph.nodes.insert(node) {
                break;
            }
        }
    }

    /// Opens a subgraph, which is the earlier one of that name here if there is one.
    pub(super) fn open(&mut self, name: Option<&str>) {
        let parent = self.innermost_mut();
        let mut subgraph = name.and_then(|name| parent.children.remove(name)).unwrap_or_default();
        subgraph.defaults = subgraph.own.or(parent.defaults);
        self.subgraphs.push(subgraph);
    }

    /// Closes the innermost subgraph.
    pub(super) fn close(&mut self) -> Scope<'a> {
        self.subgraphs.pop().expect("a subgraph is open")
    }

    /// Keeps a subgraph that has just been closed, so that it can be opened again.
    pub(super) fn keep(&mut self, name: Cow<'a, str>, subgraph: Scope<'a>) {
        self.innermost_mut().children.insert(name, subgraph);
    }

    /// A subgraph that has been kept here.
    pub(super) fn child(&self, name: &str) -> &Scope<'a> {
        &self.innermost().children[name]
    }

    fn innermost(&self) -> &Scope<'a> {
        self.subgraphs.last().unwrap_or(&self.graph)
    }

    fn innermost_mut(&mut self) -> &mut Scope<'a> {
        self.subgraphs.last_mut().unwrap_or(&mut self.graph)
    }
}
