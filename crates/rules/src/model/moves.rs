//! The ways to move.

use super::{Cell, CellSet, Condition, Contents, Directions, Piece, Side};

/// One of the file's `[[moves]]`, for one side.
#[derive(Clone, Debug)]
pub(crate) struct MoveRule {
    /// Its place among the file's moves, from 0, and its line.
    pub(crate) number: usize,
    pub(crate) line: usize,
    pub(crate) side: Side,
    pub(crate) action: Action,
    /// The types of piece that may make it.
    pub(crate) pieces: Contents,
    pub(crate) directions: Directions,
    pub(crate) from: CellSet,
    pub(crate) to: CellSet,
    /// What the cell that it lands on may hold. A piece there is captured.
    pub(crate) onto: Contents,
    pub(crate) when: Vec<Condition>,
    /// If any compulsory move can be made, no other may be.
    pub(crate) is_compulsory: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Action {
    Place,
    /// Places a piece at the start of a column, from where it falls as far as it can.
    Drop,
    /// A step is a slide of one cell.
    Slide(Distance),
    Fly,
    Jump(Jump),
    Leave,
    Pass,
    Change(Change),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Distance {
    /// Both bounds are included.
    Between(usize, usize),
    Furthest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Jump {
    pub(crate) over: Contents,
    pub(crate) captures: bool,
    pub(crate) chain: Chain,
}

/// Whether a piece that has jumped goes on to jump again, if it can.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Chain {
    Never,
    May,
    Must,
}

/// The general move: where some cells hold these things, they may be made to hold those.
#[derive(Clone, Debug)]
pub(crate) struct Change {
    /// Each list of cells at which it may be made.
    pub(crate) sites: Vec<Vec<Cell>>,
    /// Says where those are.
    pub(crate) words: String,
    pub(crate) before: Vec<Contents>,
    pub(crate) after: Vec<After>,
}

/// What one of a change's cells is made to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum After {
    Piece(Piece),
    /// What was in the site's cell at this place, from 0.
    WhatWasAt(usize),
}

/// A move that completes one of some lines also takes an enemy piece.
#[derive(Clone, Debug)]
pub(crate) struct Mill {
    pub(crate) line: usize,
    pub(crate) side: Side,
    pub(crate) sites: Vec<CellSet>,
    /// Whether a piece in a mill of its own is safe, so long as any other can be taken.
    pub(crate) protects: bool,
    pub(crate) when: Vec<Condition>,
}

impl Action {
    /// Whether it brings a new piece to the board.
    pub(crate) fn is_placing(&self) -> bool {
        matches!(self, Self::Place | Self::Drop)
    }
}
