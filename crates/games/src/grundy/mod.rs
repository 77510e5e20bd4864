//! Sprague-Grundy values of impartial games, cycles included, and who wins a sum of positions.
//!
//! In a *sum*, several positions are played side by side. A turn is a move in any one of them, and
//! whoever has no move in any has lost. The theory for games with cycles is that of Smith (1966) and
//! of Fraenkel and Yesha (1986).
//!
//! ```
//! use loopwise_games::graph::Reader;
//! use loopwise_games::grundy::{Grundy, GrundyValue};
//! use loopwise_games::{Named, Outcome};
//!
//! let solution = Reader::new().read("digraph { a -> a; a -> b -> c }".as_bytes())?.solve();
//! let grundy = Grundy::new(&solution)?;
//! let [a, b] = [solution.find("a")?, solution.find("b")?];
//! assert_eq!(grundy.value(&a)?, Some(GrundyValue::Infinite(vec![1])));
//!
//! // By itself `a` is a draw. Beside `b` it is won, by moving it to `b` too.
//! let sum = grundy.sum(&[a, b])?.unwrap();
//! assert_eq!((sum.outcome(), sum.best), (Outcome::Win, Some((0, b))));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod labels;
mod subtraction;
mod sum;
mod value;

use std::ops::Deref;

use crate::study::listed::{ListedClasses, Numbers};
use crate::{Moves, Outcome, TrySolved, table};
use labels::Labels;
pub use subtraction::{Subtraction, SubtractionError};
pub use sum::Sum;
pub use value::GrundyValue;

/// So many positions are looked at before all are listed, so that most unfit games are refused at once.
const FIRST_LOOK: usize = 100_000;

type Position<S> = <<S as Deref>::Target as TrySolved>::Position;

/// The Grundy value of every position of a solved game. `S` is a reference to the solution, or an `Arc` of it.
pub struct Grundy<S: Deref<Target: TrySolved>> {
    solved: S,
    numbers: Numbers<S::Target>,
    labels: Labels,
}

/// Why a game has no Grundy values.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error<P> {
    /// This position has a move after which the same player moves again.
    #[error("a move keeps the turn, and Grundy values need the turn to pass after every move")]
    ExtraTurn(P),
    /// The game ends at this position with this outcome, which is not a loss.
    #[error("an ending is a {1}, and Grundy values need a player who can't move to have lost")]
    Ending(P, Outcome),
    /// A table can't be read, or there is too little memory.
    #[error(transparent)]
    Probe(#[from] table::Error),
}

impl<S: Deref<Target: TrySolved>> Grundy<S> {
    /// Finds the values. That is linear in the moves, except that the moves of a position from which
    /// a cycle can be reached are gone through once for each value up to its own.
    ///
    /// # Errors
    ///
    /// If the game has an extra turn, or an ending that is won or drawn.
    pub fn new(solved: S) -> Result<Self, Error<Position<S>>> {
        let mut moves = Moves::default();
        for position in solved.try_positions().take(FIRST_LOOK) {
            check_position(&*solved, position?, &mut moves)?;
        }
        let classes = ListedClasses::new(&*solved)?;
        if let Some(position) = classes.first_outside_normal_play() {
            check_position(&*solved, position, &mut moves)?;
        }
        let (numbers, graph) = classes.into_parts();
        Ok(Self { labels: Labels::new(graph)?, numbers, solved })
    }

    /// The solution that it was given.
    pub fn solved(&self) -> &S::Target {
        &self.solved
    }

    /// A position's value, unless the position was not solved.
    pub fn value(&self, position: &Position<S>) -> Result<Option<GrundyValue>, table::Error> {
        Ok(self.number(position)?.map(|number| self.labels.value(number)))
    }

    /// A solved position's value if that is finite. It is quicker than [`value`](Self::value) where it isn't.
    #[doc(hidden)]
    pub fn finite(&self, position: &Position<S>) -> Result<Option<u32>, table::Error> {
        Ok(self.labels.finite(self.number(position)?.ok_or(table::Error::Malformed)?))
    }

    fn number(&self, position: &Position<S>) -> Result<Option<u32>, table::Error> {
        Ok(self.numbers.get(&self.solved, &self.solved.try_canonical(position.clone())?))
    }
}

fn check_position<S: TrySolved + ?Sized>(
    solved: &S,
    position: S::Position,
    moves: &mut Moves<S::Position>,
) -> Result<(), Error<S::Position>> {
    moves.clear();
    match solved.try_rules(&position, moves)? {
        Some(outcome @ (Outcome::Win | Outcome::Draw)) => Err(Error::Ending(position, outcome)),
        _ if moves.iter().any(|(_, again)| again) => Err(Error::ExtraTurn(position)),
        _ => Ok(()),
    }
}
