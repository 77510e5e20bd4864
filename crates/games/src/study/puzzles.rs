//! Finds the positions that just one move wins, and picks the best of them.

use std::cmp::Reverse;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::classes::visit_all;
use super::{ClassGraph, Depths, Edge, Node, OnDepth, Study};
use crate::support::bits::ones;
use crate::table::Error;
use crate::{Outcome, TrySolved, Value};

/// Judging a puzzle takes the replies to all its moves. So of many more than are wanted, only about
/// this many are judged, and they are the ones nearest the start.
const MOST_JUDGED: usize = 2000;

/// The classes that are puzzles, at a bit each, from [`Study::find_puzzles`].
pub struct PuzzleSet(Vec<u64>);

/// A position, and where its one winning move leads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle<P> {
    pub position: P,
    pub to: P,
}

/// What makes a puzzle good, with the weightiest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    is_reached: bool,
    /// The wrong moves that just one reply refutes. Composers of chess problems call them tries.
    tries: usize,
    moves: usize,
    class: Reverse<u64>,
}

impl PuzzleSet {
    /// How many there are.
    pub fn count(&self) -> u64 {
        self.0.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    fn has(&self, class: u64) -> bool {
        self.0[(class / 64) as usize] >> (class % 64) & 1 == 1
    }

    fn classes(&self) -> impl Iterator<Item = u64> + Clone {
        (0..)
            .zip(&self.0)
            .flat_map(|(place, &word)| ones(word).map(move |bit| 64 * place + bit as u64))
    }
}

impl<S: TrySolved> Study<'_, S> {
    /// The classes that are won in exactly so many plies, and in which just one move wins at all.
    pub fn find_puzzles(&self, plies: u32) -> Result<PuzzleSet, Error> {
        let graph = self.classes.graph();
        graph.allow(graph.size() / 8)?;
        let words = Vec::from_iter((0..graph.size().div_ceil(64)).map(|_| AtomicU64::new(0)));
        visit_all(graph, Some(Value::Win(plies)), |(): &mut (), node| {
            if node.moves_that(Outcome::Win) == 1 {
                words[(node.class / 64) as usize].fetch_or(1 << (node.class % 64), Relaxed);
            }
        })?;
        Ok(PuzzleSet(words.into_iter().map(AtomicU64::into_inner).collect()))
    }

    /// One from each class of a set, in the order of the classes.
    pub fn puzzles(
        &self,
        set: &PuzzleSet,
    ) -> impl Iterator<Item = Result<Puzzle<S::Position>, Error>> {
        set.classes().map(|class| self.puzzle(self.position(class)?))
    }

    /// The best so many of a set, with the best first. Those that play can reach from `start` come
    /// before any others, and then those with the most tries.
    pub fn best_puzzles(
        &self,
        set: &PuzzleSet,
        count: usize,
        start: Option<&S::Position>,
        on_depth: OnDepth<'_>,
    ) -> Result<Vec<Puzzle<S::Position>>, Error> {
        let graph = self.classes.graph();
        let mut depths = None;
        if let Some(start) = start.filter(|_| set.count() > 0) {
            let root = self.classes.class(start)?;
            let enough = set.count().min(MOST_JUDGED.max(count) as u64);
            let count_one =
                |found: &mut u64, node: &Node<'_>| *found += u64::from(set.has(node.class));
            let end_depth = |depth, found: &mut dyn Iterator<Item = &mut u64>| {
                super::go_on(on_depth(depth))?;
                let has_enough = found.map(|found| *found).sum::<u64>() >= enough;
                Ok(if has_enough { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
            };
            depths = Some(Depths::search(graph, root, count_one, end_depth)?.0);
        }
        let is_reached = |class| depths.as_ref().is_some_and(|depths| depths.is_reached(class));

        let mut candidates = spread(set.classes().filter(|&class| is_reached(class)), count);
        if candidates.len() < count {
            candidates.extend(spread(set.classes().filter(|&class| !is_reached(class)), count));
        }
        let merit = |class| Merit::of(graph, class, is_reached(class)).map(Reverse);
        let mut merits = candidates.into_iter().map(merit).collect::<Result<Vec<_>, _>>()?;
        merits.sort_unstable();

        let best = Vec::from_iter(merits.iter().take(count).map(|merit| merit.0.class.0));
        let positions = self.orient(&best, start.zip(depths.as_ref()))?;
        positions.into_iter().map(|position| self.puzzle(position)).collect()
    }

    fn puzzle(&self, position: S::Position) -> Result<Puzzle<S::Position>, Error> {
        let to = self.classes.after_a_win(&position)?.ok_or(Error::Malformed)?;
        Ok(Puzzle { position, to })
    }
}

/// Enough of some classes to pick the best `count` from.
fn spread(classes: impl Iterator<Item = u64> + Clone, count: usize) -> Vec<u64> {
    let step = classes.clone().count() / MOST_JUDGED.max(count);
    classes.step_by(step.max(1)).collect()
}

impl Merit {
    fn of(graph: &dyn ClassGraph, class: u64, is_reached: bool) -> Result<Self, Error> {
        let mut edges = Vec::<Edge>::new();
        graph.visit(&mut [class].into_iter(), None, &mut |node| edges.extend(node.edges))?;

        let wrong = edges.iter().filter(|edge| edge.value.outcome() != Outcome::Win);
        let mut after_wrong = wrong.filter(|edge| !edge.again).filter_map(|edge| edge.to);
        let mut tries = 0;
        graph.visit(&mut after_wrong, None, &mut |node| {
            let refutations = node.edges.len() - node.moves_that(Outcome::Lose);
            tries += usize::from(refutations == 1);
        })?;
        Ok(Self { is_reached, tries, moves: edges.len(), class: Reverse(class) })
    }
}
