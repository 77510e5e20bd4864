//! Gives each position of a numbered graph its Grundy value.
//!
//! A position that can reach no cycle gets the mex of its moves' values. The rest are labelled in
//! *stages*, one for each value v from 0 up. A position *covers* v if it has a move to a position of
//! that value. In stage v, an open position gets the value v once it doesn't cover v, while each of its
//! moves that has no finite value does. That is retrograde analysis, with "has v" for lost and "covers v"
//! for won. A position that then neither has v nor covers it is infinite.

use super::GrundyValue;
use super::value::Mex;
use crate::explicit::link::Link;
use crate::explicit::lists::{Lists, Unsorted};
use crate::study::ClassGraph;
use crate::study::listed::ListedGraph;
use crate::table::Error;

/// The value of a position that is still to be labelled, and that of one which is infinite.
const OPEN: u32 = u32::MAX;
const INFINITE: u32 = u32::MAX - 1;
/// That of one which the first search has still to reach.
const UNSEEN: u32 = u32::MAX - 2;

pub(super) struct Labels {
    graph: ListedGraph,
    values: Vec<u32>,
    /// When each finite position was labelled. A move that raises a value can always be answered
    /// by one back to that value, at a position that was labelled earlier.
    ranks: Vec<u32>,
    labelled: u32,
}

impl Labels {
    pub(super) fn new(graph: ListedGraph) -> Result<Self, Error> {
        let positions = graph.size() as usize;
        graph.allow(40 * positions as u64 + 6 * graph.link_count() as u64)?;
        let (values, ranks) = (vec![UNSEEN; positions], vec![0; positions]);
        let mut labels = Self { graph, values, ranks, labelled: 0 };
        labels.label_the_acyclic();
        if (labels.labelled as usize) < positions {
            Stages::new(&labels).run(&mut labels);
        }
        Ok(labels)
    }

    /// A depth-first search labels each position as it leaves it. A move back into the path finds
    /// an open position, so whatever can reach a cycle stays open.
    fn label_the_acyclic(&mut self) {
        let mut mex = Mex::default();
        // Each step has a position, and how many of its moves have been followed.
        let mut path = Vec::<(u32, u32)>::new();
        for root in 0..self.values.len() as u32 {
            if self.values[root as usize] == UNSEEN {
                path.push((root, 0));
            }
            while let Some((position, followed)) = path.pop() {
                self.values[position as usize] = OPEN;
                let links = self.graph.links_of(position as usize);
                let value_of = |link: &Link| self.values[link.position() as usize];
                let rest = &links[followed as usize..];
                if let Some(next) = rest.iter().position(|link| value_of(link) == UNSEEN) {
                    path.push((position, followed + next as u32 + 1));
                    path.push((rest[next].position(), 0));
                } else if links.iter().all(|link| value_of(link) != OPEN) {
                    let value = mex.of(links.iter().map(value_of));
                    self.label(position, value);
                }
            }
        }
    }

    #[inline]
    pub(super) fn finite(&self, position: u32) -> Option<u32> {
        Some(self.values[position as usize]).filter(|&value| value < INFINITE)
    }

    pub(super) fn value(&self, position: u32) -> GrundyValue {
        if let Some(value) = self.finite(position) {
            return GrundyValue::Finite(value);
        }
        let mut options =
            Vec::from_iter(self.graph.targets(position).filter_map(|to| self.finite(to)));
        options.sort_unstable();
        options.dedup();
        GrundyValue::Infinite(options)
    }

    /// A finite position's value and then its rank. The winner of a sum keeps lowering the totals of these.
    pub(super) fn potential(&self, position: u32) -> [i64; 2] {
        [self.values[position as usize], self.ranks[position as usize]].map(i64::from)
    }

    fn label(&mut self, position: u32, value: u32) {
        self.values[position as usize] = value;
        self.ranks[position as usize] = self.labelled;
        self.labelled += 1;
    }
}

/// What the stages keep from one to the next.
struct Stages {
    open: Vec<u32>,
    /// The moves into each position, from those that can reach a cycle.
    sources: Lists<u32>,
    /// For each value, the positions that have it and can reach no cycle.
    acyclic: Vec<Vec<u32>>,
    counters: Vec<Counter>,
}

#[derive(Clone, Copy, Default)]
struct Counter {
    /// Its moves to positions that have no finite value yet.
    unsettled: u32,
    /// Those of them that lead to a position which is not known to cover the value of this stage.
    uncovered: u32,
    /// One more than the last value that it was found to cover.
    covered: u32,
}

impl Stages {
    fn new(labels: &Labels) -> Self {
        let mut open = Vec::new();
        let mut sources = Unsorted::default();
        let mut acyclic = Vec::<Vec<u32>>::new();
        let mut counters = vec![Counter::default(); labels.values.len()];
        for (position, &value) in (0..).zip(&labels.values) {
            if value != OPEN {
                acyclic.resize(acyclic.len().max(value as usize + 1), Vec::new());
                acyclic[value as usize].push(position);
                continue;
            }
            open.push(position);
            for to in labels.graph.targets(position) {
                sources.push(to, position);
                counters[position as usize].unsettled += u32::from(labels.finite(to).is_none());
            }
        }
        Self { open, sources: sources.sort(counters.len()), acyclic, counters }
    }

    fn run(mut self, labels: &mut Labels) {
        let mut value = 0;
        while !self.open.is_empty() {
            self.run_stage(labels, value);
            value += 1;
            self.open.retain(|&position| {
                let own = &mut labels.values[position as usize];
                if *own == OPEN && self.counters[position as usize].covered != value {
                    *own = INFINITE;
                }
                *own == OPEN
            });
        }
    }

    fn run_stage(&mut self, labels: &mut Labels, value: u32) {
        // These are the positions whose moves all cover the value.
        let mut ready = Vec::new();
        for &position in &self.open {
            let counter = &mut self.counters[position as usize];
            counter.uncovered = counter.unsettled;
            if counter.uncovered == 0 {
                ready.push(position);
            }
        }
        for position in self.acyclic.get_mut(value as usize).map(std::mem::take).unwrap_or_default()
        {
            self.announce(position, value, labels, &mut ready);
        }
        while let Some(position) = ready.pop() {
            if self.counters[position as usize].covered != value + 1 {
                labels.label(position, value);
                self.announce(position, value, labels, &mut ready);
                for &source in self.sources.of(position) {
                    self.counters[source as usize].unsettled -= 1;
                }
            }
        }
    }

    /// Tells the positions before one of this `value` that they cover it, and tells those before them.
    fn announce(&mut self, position: u32, value: u32, labels: &Labels, ready: &mut Vec<u32>) {
        for &source in self.sources.of(position) {
            let covered = &mut self.counters[source as usize].covered;
            if std::mem::replace(covered, value + 1) == value + 1 || labels.finite(source).is_some()
            {
                continue;
            }
            for &earlier in self.sources.of(source) {
                if labels.values[earlier as usize] == OPEN {
                    let uncovered = &mut self.counters[earlier as usize].uncovered;
                    *uncovered -= 1;
                    if *uncovered == 0 {
                        ready.push(earlier);
                    }
                }
            }
        }
    }
}
