//! Questions about a whole solved game: a survey of its positions, its puzzles, and random play.
//!
//! A *class* is a position together with all that are symmetric to it. Each kind of solution numbers
//! its [`Classes`], by its index if it has one, and the rest of this module sees only those numbers.
//!
//! It serves the other loopwise crates, and may change.

mod classes;
mod depths;
pub(crate) mod indexed;
pub(crate) mod listed;
mod puzzles;
mod random_play;
mod survey;

use std::ops::ControlFlow;

pub use classes::{ClassGraph, Classes, Edge, Node};
use depths::Depths;
pub use puzzles::{Puzzle, PuzzleSet};
pub use random_play::{sample_random_play, solve_random_play};
pub use survey::{Choices, Outcomes, Survey};

use crate::table::Error;
use crate::{Moves, TrySolved};

/// It is told each depth that a search from the start comes to, and may stop the work.
pub type OnDepth<'a> = &'a mut dyn FnMut(u32) -> ControlFlow<()>;

fn go_on(flow: ControlFlow<()>) -> Result<(), Error> {
    if flow.is_break() { Err(crate::Error::Stopped.into()) } else { Ok(()) }
}

/// A solution with its classes numbered.
pub struct Study<'a, S: TrySolved> {
    solved: &'a S,
    classes: Box<dyn Classes<S::Position> + 'a>,
}

impl<'a, S: TrySolved> Study<'a, S> {
    /// A solution with no index has all its moves listed, at four bytes each.
    pub fn new(solved: &'a S) -> Result<Self, Error> {
        Ok(Self { solved, classes: solved.try_classes()? })
    }

    /// Whether the game has symmetry, so that there are fewer classes than positions.
    pub fn is_folded(&self) -> bool {
        self.classes.is_folded()
    }

    fn position(&self, class: u64) -> Result<S::Position, Error> {
        self.classes.position(class).ok_or(Error::Malformed)
    }

    /// A position from each of some classes. Where play can reach a class from the start, it is one
    /// that play reaches, and not a mirror image or the same with the sides swapped.
    fn orient(
        &self,
        classes: &[u64],
        reach: Option<(&S::Position, &Depths)>,
    ) -> Result<Vec<S::Position>, Error> {
        let Some((start, depths)) = reach.filter(|(start, _)| self.classes.may_miss_images(start))
        else {
            return classes.iter().map(|&class| self.position(class)).collect();
        };
        let routes = depths.routes(self.classes.graph(), classes)?;
        let orient = |(&class, route): (&u64, Option<Vec<u64>>)| match route {
            Some(route) => route.iter().try_fold(start.clone(), |at, &next| self.step(&at, next)),
            None => self.position(class),
        };
        classes.iter().zip(routes).map(orient).collect()
    }

    /// Where the first move into a class leads.
    fn step(&self, from: &S::Position, class: u64) -> Result<S::Position, Error> {
        let mut moves = Moves::default();
        self.solved.try_rules(from, &mut moves)?;
        for (to, _) in moves.0 {
            if self.classes.class(&to)? == Some(class) {
                return Ok(to);
            }
        }
        Err(Error::Malformed)
    }
}
