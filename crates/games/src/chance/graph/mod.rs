//! Games with dice and scores that are given as a list of positions and steps.

pub(super) mod nodes;
pub(super) mod search;

use std::sync::Arc;

use loopwise_text::{Message, Notes, quote};
use nodes::{Nodes, NodesBuilder};

use super::{Game, Notation, Payoff, Score, Step};
use crate::Error;
use crate::graph::Names;

/// A game whose positions and steps are all listed, with their names. A position is its number in
/// that list. One comes from [`Reader::read_any`](crate::graph::Reader::read_any).
#[derive(Clone, Debug)]
pub struct Graph {
    pub(super) nodes: Arc<Nodes>,
    pub(super) names: Arc<Names>,
    pub(super) labels: Arc<Labels>,
    pub(super) start: Option<u32>,
    pub(crate) notes: Notes,
}

/// The names of steps.
#[derive(Clone, Debug, Default)]
pub(super) struct Labels {
    /// For each step, 1 more than the number of its name, or 0.
    pub(super) numbers: Vec<u32>,
    pub(super) names: Names,
}

impl Labels {
    /// Names the next step. An empty `label` is none.
    pub(super) fn push(&mut self, label: &str) {
        self.numbers.push(if label.is_empty() { 0 } else { self.names.number(label) + 1 });
    }
}

impl Graph {
    /// Names what a search from the game's start has found.
    pub(super) fn of_search<G: Notation>(
        game: &G,
        nodes: Nodes,
        positions: &[G::Position],
    ) -> Result<Self, Error> {
        let mut names = Names::default();
        let mut labels = Labels::default();
        for (node, position) in (0..).zip(positions) {
            if names.number(&game.name(position)) != node {
                return Err(Error::rules(
                    position,
                    "another position has the same name",
                    "give each its own",
                ));
            }
            for index in 0..nodes.steps_of(node).len() {
                labels.push(&game.step_name(position, index).unwrap_or_default());
            }
        }
        Ok(Self {
            nodes: Arc::new(nodes),
            names: Arc::new(names),
            labels: Arc::new(labels),
            start: Some(0),
            notes: Notes::default(),
        })
    }

    /// Sets where play starts, if the graph has that position.
    pub fn set_start(&mut self, name: &str) -> Result<(), Error> {
        self.start = Some(self.names.find(name)?);
        Ok(())
    }

    /// Anything doubtful in how its file was read.
    pub fn note_messages(&self) -> &[Message] {
        self.notes.messages()
    }
}

/// Numbers the positions' names, unless two are the same. The error says which, and what to do.
pub(super) fn distinct_names(all: impl IntoIterator<Item = String>) -> Result<Names, String> {
    let mut names = Names::default();
    for (number, name) in (0..).zip(all) {
        if names.number(&name) != number {
            return Err(format!(
                "two positions are named `{}`; give each a name of its own",
                quote(&name)
            ));
        }
    }
    Ok(names)
}

impl Game for Graph {
    type Position = u32;

    fn start(&self) -> u32 {
        self.start.unwrap_or(0)
    }

    fn roll(&self, position: &u32, add: impl FnMut(u128, Step<u32>)) {
        self.nodes.roll(position, add);
    }

    fn moves(&self, position: &u32, add: impl FnMut(Step<u32>)) {
        self.nodes.moves(position, add);
    }

    fn ending(&self, position: &u32) -> Option<Payoff> {
        self.nodes.ending(position)
    }
}

impl Notation for Graph {
    fn name(&self, &position: &u32) -> String {
        self.names.name(position).to_owned()
    }

    fn parse(&self, text: &str) -> Result<u32, String> {
        self.names.get(text).ok_or_else(|| self.names.remedy(text))
    }

    fn step_name(&self, &from: &u32, index: usize) -> Option<String> {
        let step = self.nodes.steps_of(from).nth(index)?;
        let number = self.labels.numbers[step].checked_sub(1)?;
        Some(self.labels.names.name(number).to_owned())
    }
}

/// Gathers a [`Graph`], a position at a time and in order. It serves the other loopwise crates, and may change.
#[derive(Default)]
pub struct GraphBuilder {
    nodes: NodesBuilder,
    labels: Labels,
}

impl GraphBuilder {
    /// Adds a step to the current position. A move's weight is 1, and an empty `label` is none.
    pub fn add_step(&mut self, weight: u128, points: Score, label: &str) {
        self.nodes.add_terms(weight, points);
        self.labels.push(label);
    }

    /// Says where the first step that lacks a link leads.
    pub fn add_link(&mut self, to: u32, again: bool) {
        self.nodes.add_link(to, again);
    }

    /// Finishes a position, whose steps are a roll's outcomes or else moves. With none, it is lost.
    pub fn end_steps(&mut self, is_roll: bool) {
        self.nodes.end_steps(is_roll);
    }

    /// Adds a position at which the game is over.
    pub fn add_ending(&mut self, payoff: Payoff) {
        self.nodes.add_ending(payoff);
    }

    /// How many steps there are so far.
    pub fn steps(&self) -> usize {
        self.labels.numbers.len()
    }

    /// The graph, with a name for each position in turn, unless two are the same.
    pub fn finish(
        self,
        names: impl IntoIterator<Item = String>,
        start: u32,
    ) -> Result<Graph, String> {
        Ok(self.finish_with(distinct_names(names)?, Some(start)))
    }

    pub(crate) fn finish_with(self, names: Names, start: Option<u32>) -> Graph {
        let nodes = Arc::new(self.nodes.nodes);
        Graph {
            nodes,
            names: Arc::new(names),
            labels: Arc::new(self.labels),
            start,
            notes: Notes::default(),
        }
    }
}
