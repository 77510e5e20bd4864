//! A solution as a graph of numbered classes.

use crate::support::parallel;
use crate::table::Error;
use crate::{Outcome, Value};

/// The classes that a thread takes at a time.
pub(super) const PIECE: u64 = 512;
/// A rough time for a piece, in nanoseconds.
pub(super) const PIECE_COST: u64 = 25_000;

/// A class in which play goes on.
pub struct Node<'a> {
    pub class: u64,
    pub value: Value,
    /// There is one for each move of any one of its positions, in no fixed order.
    pub edges: &'a [Edge],
}

impl Node<'_> {
    /// How many of its moves have some outcome for the player who makes them.
    #[inline]
    pub(super) fn moves_that(&self, outcome: Outcome) -> usize {
        self.edges.iter().filter(|edge| edge.value.outcome() == outcome).count()
    }
}

/// A move, as far as all the positions of a class have it in common.
#[derive(Clone, Copy)]
pub struct Edge {
    /// The class that it leads to. There may be none if the rules settle the position there.
    pub to: Option<u64>,
    pub again: bool,
    /// For the player who makes it.
    pub value: Value,
}

/// The numbers alone, which threads can share whatever the type of a position.
pub trait ClassGraph: Sync {
    /// One more than the greatest class. Not every number under it need be one.
    fn size(&self) -> u64;

    /// Whether a number under that is a class.
    fn has(&self, number: u64) -> bool;

    /// Refuses so many more bytes, if the solution's budget has no room for them.
    fn allow(&self, bytes: u64) -> Result<(), Error>;

    /// Shows `each` those of some classes in which play goes on. If a value is `wanted`, the others
    /// are left out, and their moves are never made.
    fn visit(
        &self,
        classes: &mut dyn Iterator<Item = u64>,
        wanted: Option<Value>,
        each: &mut dyn FnMut(Node<'_>),
    ) -> Result<(), Error>;
}

/// The way between positions and their classes.
pub trait Classes<P> {
    fn graph(&self) -> &dyn ClassGraph;

    /// A position's class. It may have none if the rules settle it.
    fn class(&self, position: &P) -> Result<Option<u64>, Error>;

    /// One of a class's positions.
    fn position(&self, class: u64) -> Option<P>;

    /// Where one of a position's winning moves leads, if it has any.
    fn after_a_win(&self, position: &P) -> Result<Option<P>, Error>;

    /// Whether the game has symmetry, so that a class may have several positions.
    fn is_folded(&self) -> bool;

    /// Whether play from `start` might reach some positions of a class, and not the others.
    fn may_miss_images(&self, start: &P) -> bool;
}

/// Shows `count` every class in which play goes on, or only those of a `wanted` value. Each thread
/// has a tally, and these are returned.
pub(super) fn visit_all<T: Default + Send>(
    graph: &dyn ClassGraph,
    wanted: Option<Value>,
    count: impl Fn(&mut T, &Node<'_>) + Sync,
) -> Result<Vec<T>, Error> {
    let cost = PIECE_COST * graph.size().div_ceil(PIECE);
    parallel::try_over_ranges(cost, graph.size(), PIECE, |tally, numbers| {
        let mut classes = numbers.filter(|&number| graph.has(number));
        graph.visit(&mut classes, wanted, &mut |node| count(tally, &node))
    })
}
