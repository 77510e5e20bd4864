//! How long a game lasts, as the value of another game.

use super::{Game, Payoff, Step};

/// What a game's [`Length`] is counted in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unit {
    /// Each roll of the dice, by either player.
    Rolls,
    /// Each move, by either player, even if it is forced.
    Moves,
}

/// A game for one whose value is how long another game is expected to last.
///
/// Give it a [`Matchup`](super::Matchup) in which neither player is free, since any choice that is left is made so
/// as to last longest. If play may never end, solving it gives [`Error::Unbounded`](crate::Error::Unbounded).
#[derive(Clone, Copy, Debug)]
pub struct Length<G> {
    game: G,
    unit: Unit,
}

impl<G: Game> Length<G> {
    /// Counts the rolls or the moves from each position to the end.
    pub fn new(game: G, unit: Unit) -> Self {
        Self { game, unit }
    }

    fn counted(&self, step: Step<G::Position>, unit: Unit) -> Step<G::Position> {
        Step::again(step.to).with_points(i64::from(unit == self.unit))
    }
}

impl<G: Game> Game for Length<G> {
    type Position = G::Position;

    fn start(&self) -> G::Position {
        self.game.start()
    }

    fn roll(&self, position: &G::Position, mut add: impl FnMut(u128, Step<G::Position>)) {
        self.game.roll(position, |weight, step| add(weight, self.counted(step, Unit::Rolls)));
    }

    fn moves(&self, position: &G::Position, mut add: impl FnMut(Step<G::Position>)) {
        self.game.moves(position, |step| add(self.counted(step, Unit::Moves)));
    }

    fn ending(&self, position: &G::Position) -> Option<Payoff> {
        // A position with no move is lost, and that loss must not count either.
        let mut is_over = true;
        if self.game.ending(position).is_none() {
            self.game.roll(position, |_, _| is_over = false);
            if is_over {
                self.game.moves(position, |_| is_over = false);
            }
        }
        is_over.then_some(Payoff::Score(0.into()))
    }
}
