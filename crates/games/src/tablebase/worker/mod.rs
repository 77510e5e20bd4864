//! One thread's share of a solve. It is the only part of the search that calls the game's rules.

mod announce;
mod moves;
mod survey;
mod sweep;

use super::cells::Cells;
use super::exits::Exits;
use super::indexed::Indexed;
use super::legend::{Legend, Status};
use super::links::Links;
use super::marks::Marks;
use crate::{Error, Moves};
pub(super) use survey::Pass;

/// What all the workers share during a round. Only the cells and the marks change.
#[derive(Clone, Copy)]
pub(super) struct Shared<'a> {
    pub(super) cells: &'a Cells,
    pub(super) legend: &'a Legend,
    pub(super) marks: &'a Marks,
}

/// What the survey has seen of the moves that stay inside the index.
#[derive(Clone, Copy, Default)]
pub(super) struct InnerMoves {
    pub(super) exist: bool,
    pub(super) keep_the_turn: bool,
}

pub(super) struct Worker<'a, G: Indexed> {
    game: &'a G,
    /// The size of the game's index.
    size: u64,
    /// Cells whose new status has no code yet. They are set when the round is over.
    pub(super) pending: Vec<(u64, Status)>,
    pub(super) inner_moves: InnerMoves,
    /// The first error that it has met in this round, and the first index of that page.
    pub(super) failure: Option<(u64, Error)>,

    // These are scratch space, which is kept so that it is seldom allocated.
    positions: Vec<Option<G::Position>>,
    moves: Moves<G::Position>,
    exits: Vec<(G::Position, bool)>,
    links: Links,
    /// The indexes of the positions whose moves are being counted, and where the links of each end.
    counted: Vec<(u64, u32)>,
}

impl<'a, G: Indexed> Worker<'a, G> {
    pub(super) fn new(game: &'a G, size: u64) -> Self {
        Self {
            game,
            size,
            pending: Vec::new(),
            inner_moves: InnerMoves::default(),
            failure: None,
            positions: Vec::new(),
            moves: Moves::default(),
            exits: Vec::new(),
            links: Links::default(),
            counted: Vec::new(),
        }
    }

    /// Sets a cell of the page in hand, in a round where each page has one writer.
    #[inline(always)]
    fn set(&mut self, shared: Shared<'_>, index: u64, status: Status) {
        match shared.legend.code(status) {
            Some(code) => shared.cells.set_alone(index, code),
            None => self.pending.push((index, status)),
        }
    }

    /// Adds a position to the batch, with links to where its moves lead inside the index.
    #[inline(always)]
    fn link_moves(&mut self, index: u64, exits: &impl Exits<G::Position>) -> Result<(), Error> {
        self.moves.clear();
        if let Some(position) = self.game.known_position(index) {
            self.game.moves(&position, &mut self.moves);
        }
        moves::keep_inner(self.game, exits, &mut self.moves);
        self.link_listed_moves()
    }

    /// Adds a position to the batch, given its inner moves. A link's flag is whether it keeps the turn.
    #[inline(always)]
    fn link_listed_moves(&mut self) -> Result<(), Error> {
        let Self { game, size, .. } = *self;
        self.links.add_position(&self.moves.0, move |(to, again)| match game.index(to) {
            Some(index) if index < size => Ok(Some((index, *again))),
            _ => Err(Error::index(to, "a move leads to it, but it has no index")),
        })
    }
}
