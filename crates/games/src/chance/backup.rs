//! The Bellman backup: a position's bounds, from those of the positions that follow it.

use super::bounds::{Mean, weight_as_float};
use super::{Bounds, Game, Payoff, Step};
use crate::Error;

/// The most positions in a row that may have no index.
pub(super) const MOST_WITHOUT_AN_INDEX: u32 = 100;

/// The bounds of a position that has no ending. `worth` gives a step's bounds for the player who
/// takes it. There are none if a weight is zero.
#[inline(always)]
pub(super) fn backup<G: Game>(
    game: &G,
    position: &G::Position,
    mut worth: impl FnMut(Step<G::Position>) -> Bounds,
) -> Option<Bounds> {
    let mut mean = Mean::EMPTY;
    let mut has_zero_weight = false;
    game.roll(
        position,
        #[inline(always)]
        |weight, step| {
            has_zero_weight |= weight == 0;
            mean.add(weight_as_float(weight), worth(step));
        },
    );
    if let Some(bounds) = mean.bounds() {
        return (!has_zero_weight).then_some(bounds);
    }

    let mut best = Bounds::point(f64::NEG_INFINITY);
    game.moves(
        position,
        #[inline(always)]
        |step| best = best.or_better(worth(step)),
    );
    let has_moves = best.high > f64::NEG_INFINITY;
    Some(if has_moves { best } else { Bounds::of_score(Payoff::Lose.score()) })
}

/// Backs up positions, and looks further ahead wherever a step leads to one with no stored bounds.
pub(super) struct Lookahead<'a, G, S> {
    game: &'a G,
    /// Gives a position's bounds, if they are stored.
    stored: S,
    depth: u32,
    /// Whether any score or points have been met.
    pub(super) is_scored: bool,
    /// The first fault that was found in the rules. No bounds mean anything after that.
    pub(super) fault: &'a mut Option<Error>,
}

impl<'a, G: Game, S: FnMut(&G::Position) -> Option<Bounds>> Lookahead<'a, G, S> {
    #[inline(always)]
    pub(super) fn new(game: &'a G, fault: &'a mut Option<Error>, stored: S) -> Self {
        Self { game, stored, depth: 0, is_scored: false, fault }
    }

    /// Backs up a position that has no ending. The first step ahead is compiled in line, since a
    /// game that stores only the positions before a roll takes it every time.
    #[inline(always)]
    pub(super) fn backup(&mut self, position: &G::Position) -> Bounds {
        self.backup_with(
            position,
            #[inline(always)]
            |this, next| this.backup_with(next, Self::backup_further),
        )
    }

    /// The bounds of any position.
    pub(super) fn bounds(&mut self, position: &G::Position) -> Bounds {
        self.bounds_with(position, Self::backup_further)
    }

    #[inline(always)]
    fn bounds_with(
        &mut self,
        position: &G::Position,
        if_not_stored: impl Fn(&mut Self, &G::Position) -> Bounds,
    ) -> Bounds {
        if let Some(payoff) = self.game.ending(position) {
            self.is_scored |= payoff.is_a_score();
            return Bounds::of_score(payoff.score());
        }
        match (self.stored)(position) {
            Some(bounds) => bounds,
            None => if_not_stored(self, position),
        }
    }

    #[inline(always)]
    fn backup_with(
        &mut self,
        position: &G::Position,
        if_not_stored: impl Fn(&mut Self, &G::Position) -> Bounds + Copy,
    ) -> Bounds {
        let bounds = backup(
            self.game,
            position,
            #[inline(always)]
            |step| {
                self.is_scored |= !step.points.is_zero();
                self.bounds_with(&step.to, if_not_stored).through(&step)
            },
        );
        bounds.unwrap_or_else(|| self.fail(Error::zero_weight(&position.clone())))
    }

    #[inline(never)]
    fn backup_further(&mut self, position: &G::Position) -> Bounds {
        if self.fault.is_some() {
            return Bounds::UNKNOWN;
        } else if self.depth == MOST_WITHOUT_AN_INDEX {
            return self.fail(Error::too_far_from_an_index(position));
        }
        self.depth += 1;
        let bounds = self.backup_with(position, Self::backup_further);
        self.depth -= 1;
        bounds
    }

    #[cold]
    fn fail(&mut self, error: Error) -> Bounds {
        self.fault.get_or_insert(error);
        Bounds::UNKNOWN
    }
}
