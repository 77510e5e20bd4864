//! The rules of a game with dice or scores, as its author writes them.

mod indexed;
mod score;

use std::fmt::Debug;
use std::hash::Hash;

pub use indexed::Indexed;
pub(crate) use score::exact_decimal;
pub use score::{Payoff, Score, ScoreError};

/// A game for one player or two, with nothing hidden.
///
/// At each position the game is over, or dice are rolled, or a move is chosen. Everything is seen
/// from the player to move, and a position before a roll is its roller's. In a game for one, the
/// turn never passes.
///
/// ```
/// use loopwise_games::chance::{Game, Payoff, Step, solve};
///
/// /// Roll a die, and score it or else pay a point to roll again.
/// struct Reroll;
///
/// #[derive(Clone, Debug, PartialEq, Eq, Hash)]
/// enum At {
///     Roll,
///     Face(i64),
///     Kept(i64),
/// }
///
/// impl Game for Reroll {
///     type Position = At;
///
///     fn start(&self) -> At {
///         At::Roll
///     }
///
///     fn roll(&self, at: &At, mut add: impl FnMut(u128, Step<At>)) {
///         if *at == At::Roll {
///             (1..=6).for_each(|face| add(1, Step::again(At::Face(face))));
///         }
///     }
///
///     fn moves(&self, at: &At, mut add: impl FnMut(Step<At>)) {
///         let At::Face(face) = *at else { return };
///         add(Step::again(At::Kept(face)));
///         if face < 6 {
///             add(Step::again(At::Roll).with_points(-1));
///         }
///     }
///
///     fn ending(&self, at: &At) -> Option<Payoff> {
///         let At::Kept(face) = *at else { return None };
///         Some(Payoff::Score(face.into()))
///     }
/// }
///
/// assert!(solve(Reroll)?.start()?.bounds().contains(4.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Game {
    /// Millions are kept, so the smaller the better.
    type Position: Clone + Debug + Eq + Hash;

    /// Where play starts.
    fn start(&self) -> Self::Position;

    /// If dice are rolled here, adds each thing that may come of it, with a weight of 1 or more.
    /// It is asked only of positions that have no [`ending`](Self::ending).
    fn roll(&self, position: &Self::Position, add: impl FnMut(u128, Step<Self::Position>)) {
        let _ = (position, add);
    }

    /// Adds the moves from a position that has no ending and no roll, in the same order every
    /// time. A position with none is lost.
    fn moves(&self, position: &Self::Position, add: impl FnMut(Step<Self::Position>));

    /// What the player to move gets, if the game is over.
    fn ending(&self, position: &Self::Position) -> Option<Payoff> {
        let _ = position;
        None
    }
}

impl<G: Game> Game for &G {
    type Position = G::Position;

    fn start(&self) -> G::Position {
        (**self).start()
    }

    #[inline(always)]
    fn roll(&self, position: &G::Position, add: impl FnMut(u128, Step<G::Position>)) {
        (**self).roll(position, add);
    }

    #[inline(always)]
    fn moves(&self, position: &G::Position, add: impl FnMut(Step<G::Position>)) {
        (**self).moves(position, add);
    }

    #[inline(always)]
    fn ending(&self, position: &G::Position) -> Option<Payoff> {
        (**self).ending(position)
    }
}

/// A move, or one outcome of a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Step<P> {
    /// The position that it leads to.
    pub to: P,
    /// Whether the same player is then to move.
    pub again: bool,
    /// What the player to move gains by it, and the other loses.
    pub points: Score,
}

impl<P> Step<P> {
    /// One that passes the turn.
    #[inline(always)]
    pub fn pass(to: P) -> Self {
        Self { to, again: false, points: Score::ZERO }
    }

    /// One that keeps the turn.
    #[inline(always)]
    pub fn again(to: P) -> Self {
        Self { to, again: true, points: Score::ZERO }
    }

    /// The same step, with points for the player who takes it.
    #[inline(always)]
    #[must_use]
    pub fn with_points(self, points: impl Into<Score>) -> Self {
        Self { points: points.into(), ..self }
    }

    /// The same step, with where it leads in another form.
    #[inline(always)]
    pub fn map<Q>(self, convert: impl FnOnce(P) -> Q) -> Step<Q> {
        Step { to: convert(self.to), again: self.again, points: self.points }
    }
}

/// How a game's positions and steps are written.
pub trait Notation: Game {
    /// A text that [`parse`](Self::parse) turns back into the position.
    fn name(&self, position: &Self::Position) -> String;

    /// The position, or what is wrong with the text and how to write one.
    fn parse(&self, text: &str) -> Result<Self::Position, String>;

    /// What a player would call a move or an outcome, if not by the position that it leads to.
    /// `index` is its place among the position's steps, from 0.
    fn step_name(&self, from: &Self::Position, index: usize) -> Option<String> {
        let _ = (from, index);
        None
    }

    /// The board, as lines of text. `swapped` says that the turn has passed an odd number of times.
    fn picture(&self, position: &Self::Position, swapped: bool) -> Option<String> {
        let _ = (position, swapped);
        None
    }
}

impl<G: Notation> Notation for &G {
    fn name(&self, position: &G::Position) -> String {
        (**self).name(position)
    }

    fn parse(&self, text: &str) -> Result<G::Position, String> {
        (**self).parse(text)
    }

    fn step_name(&self, from: &G::Position, index: usize) -> Option<String> {
        (**self).step_name(from, index)
    }

    fn picture(&self, position: &G::Position, swapped: bool) -> Option<String> {
        (**self).picture(position, swapped)
    }
}

/// All that the rules say of one position.
pub(crate) enum Turn<P> {
    Over(Payoff),
    Roll(Vec<(u128, Step<P>)>),
    Moves(Vec<Step<P>>),
}

impl<P> Turn<P> {
    pub(crate) fn at(game: &impl Game<Position = P>, position: &P) -> Self {
        if let Some(payoff) = game.ending(position) {
            return Self::Over(payoff);
        }
        let mut outcomes = Vec::new();
        game.roll(position, |weight, step| outcomes.push((weight, step)));
        if !outcomes.is_empty() {
            return Self::Roll(outcomes);
        }
        let mut moves = Vec::new();
        game.moves(position, |step| moves.push(step));
        if moves.is_empty() { Self::Over(Payoff::Lose) } else { Self::Moves(moves) }
    }

    /// Its moves or its outcomes.
    pub(crate) fn into_steps(self) -> Vec<Step<P>> {
        match self {
            Self::Over(_) => Vec::new(),
            Self::Roll(outcomes) => outcomes.into_iter().map(|(_, step)| step).collect(),
            Self::Moves(moves) => moves,
        }
    }
}
