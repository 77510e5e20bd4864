//! Makes a solved game into a game of chance, so that the solver for those can say how random play ends.

use std::cell::RefCell;
use std::fmt;

use crate::chance::{self, Payoff, RandomPlay, Solver, Step};
use crate::table::Error;
use crate::{Moves, Outcome, TrySolved};

/// The chances, within the solver's bounds, when both sides pick evenly among their moves.
pub fn solve_random_play<S: TrySolved>(
    solved: &S,
    start: &S::Position,
    mut solver: Solver<'_>,
) -> Result<RandomPlay, Error> {
    let game = ByClasses::new(solved, start)?;
    let steps = solver.list_steps(&game, chance::Game::start(&game));
    game.finish()?;
    Ok(solver.random_play(steps?)?)
}

/// An estimate of the same, from many games.
pub fn sample_random_play<S: TrySolved>(
    solved: &S,
    start: &S::Position,
) -> Result<RandomPlay, Error> {
    let game = ByClasses::new(solved, start)?;
    let sampled = RandomPlay::sample(&game, &chance::Game::start(&game), false);
    game.finish()?;
    Ok(sampled)
}

/// Symmetric positions have the same chances, so only one of each is kept.
struct ByClasses<'a, S: TrySolved> {
    solved: &'a S,
    start: S::Position,
    moves: RefCell<Moves<S::Position>>,
    /// Rules of chance can't fail, so the first error waits here.
    failure: RefCell<Option<Error>>,
}

/// An ending is a step of its own, so that one call to the rules serves for it and for the moves.
#[derive(Clone, PartialEq, Eq, Hash)]
enum At<P> {
    Position(P),
    Over(Outcome),
}

impl<'a, S: TrySolved> ByClasses<'a, S> {
    fn new(solved: &'a S, start: &S::Position) -> Result<Self, Error> {
        let start = solved.try_canonical(start.clone())?;
        Ok(Self { solved, start, moves: RefCell::default(), failure: RefCell::default() })
    }

    fn finish(self) -> Result<(), Error> {
        self.failure.into_inner().map_or(Ok(()), Err)
    }
}

impl<S: TrySolved> chance::Game for ByClasses<'_, S> {
    type Position = At<S::Position>;

    fn start(&self) -> Self::Position {
        At::Position(self.start.clone())
    }

    fn moves(&self, at: &Self::Position, mut add: impl FnMut(Step<Self::Position>)) {
        let has_failed = self.failure.borrow().is_some();
        let (At::Position(position), false) = (at, has_failed) else { return };
        let mut moves = self.moves.borrow_mut();
        match self.solved.try_class_rules(position, &mut moves) {
            Ok(Some(outcome)) => add(Step::again(At::Over(outcome))),
            Ok(None) => {
                for (to, again) in moves.0.drain(..) {
                    let to = At::Position(to);
                    add(if again { Step::again(to) } else { Step::pass(to) });
                }
            }
            Err(error) => *self.failure.borrow_mut() = Some(error),
        }
    }

    fn ending(&self, at: &Self::Position) -> Option<Payoff> {
        match at {
            At::Position(_) => None,
            At::Over(Outcome::Win) => Some(Payoff::Win),
            At::Over(Outcome::Lose) => Some(Payoff::Lose),
            At::Over(Outcome::Draw) => Some(Payoff::Draw),
        }
    }
}

/// The solver shows a position only for faults of weights and points, which these games can't have.
impl<P> fmt::Debug for At<P> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a position")
    }
}
