//! Checks that a game keeps the promises of [`Indexed`].

use std::collections::HashSet;
use std::fmt;

use fastrand::Rng;

use super::indexed::{Indexed, is_open, list_images, settled, symmetry_between};
use crate::{Moves, Outcome};

/// A position at which a game breaks a promise of [`Indexed`], from [`self_test`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Flaw<P> {
    /// Which it is.
    pub position: P,
    /// What is wrong there.
    pub problem: String,
}

impl<P: fmt::Debug> fmt::Display for Flaw<P> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "at {:?}, {}", self.position, self.problem)
    }
}

impl<P: fmt::Debug> std::error::Error for Flaw<P> {}

/// Checks that the index round-trips, that moves and un-moves agree, and that the
/// symmetries are true. Call it from the game's own tests.
///
/// It takes every index if there are at most `samples`, and otherwise so many at
/// random. Then it takes as many steps of random play from the start. The seed is fixed.
///
/// # Errors
///
/// Names the first position that it finds at fault.
pub fn self_test<G: Indexed>(game: &G, samples: u64) -> Result<(), Flaw<G::Position>> {
    let (tester, size, mut rng) = (Tester(game), game.size(), Rng::with_seed(1));
    tester.check(&game.start())?;
    for sample in 0..samples.min(size) {
        let index = if size <= samples { sample } else { rng.u64(..size) };
        let Some(position) = game.position(index) else { continue };
        let found = game.index(&position);
        ensure(found == Some(index), &position, || {
            format!("which is the position for index {index}, `index` gives {found:?}")
        })?;
        tester.check(&position)?;
    }
    let mut position = game.start();
    for _ in 0..samples.min(size) {
        let moves = if is_open(game, &position) { tester.moves(&position) } else { Vec::new() };
        position = rng.choice(moves).map_or_else(|| game.start(), |(to, _)| to);
        tester.check(&position)?;
    }
    Ok(())
}

fn ensure<P: Clone>(holds: bool, at: &P, problem: impl FnOnce() -> String) -> Result<(), Flaw<P>> {
    if holds { Ok(()) } else { Err(Flaw { position: at.clone(), problem: problem() }) }
}

struct Tester<'a, G>(&'a G);

impl<G: Indexed> Tester<'_, G> {
    fn moves(&self, position: &G::Position) -> Vec<(G::Position, bool)> {
        let mut moves = Moves::default();
        if self.0.ending(position).is_none() {
            self.0.moves(position, &mut moves);
        }
        moves.0
    }

    fn unmoves(&self, position: &G::Position) -> Vec<(G::Position, bool)> {
        let mut unmoves = Moves::default();
        self.0.unmoves(position, &mut unmoves);
        unmoves.0
    }

    fn check(&self, position: &G::Position) -> Result<(), Flaw<G::Position>> {
        self.check_index(position)?;
        self.check_symmetries(position)?;
        self.check_moves(position)?;
        self.check_unmoves(position)
    }

    fn check_index(&self, position: &G::Position) -> Result<(), Flaw<G::Position>> {
        let (game, size) = (self.0, self.0.size());
        let Some(index) = game.index(position) else {
            return ensure(!is_open(game, position), position, || {
                "which play can reach and the rules don't settle, `index` gives None".to_owned()
            });
        };
        ensure(index < size, position, || format!("`index` gives {index}, but `size` is {size}"))?;
        let stored = game.position(index);
        let fits = match &stored {
            Some(stored) => symmetry_between(game, stored, position).is_some(),
            None => !is_open(game, position),
        };
        ensure(fits, position, || {
            format!(
                "`index` gives {index}, for which `position` gives {stored:?} and no image of it"
            )
        })
    }

    fn check_symmetries(&self, position: &G::Position) -> Result<(), Flaw<G::Position>> {
        let (game, moves) = (self.0, self.moves(position));
        ensure(game.symmetries() > 0 && game.image(position, 0) == *position, position, || {
            "symmetry 0 must be there, and must change nothing".to_owned()
        })?;
        let images_of = |position: &G::Position| {
            let mut images = Vec::new();
            list_images(game, position.clone(), &mut images);
            HashSet::<_>::from_iter(images)
        };
        let images = images_of(position);
        for symmetry in 1..game.symmetries() {
            let image = game.image(position, symmetry);
            let turned = moves.iter().map(|(to, again)| (game.image(to, symmetry), *again));
            let likenesses = [
                ("ending", settled(game, &image) == settled(game, position)),
                (
                    "moves",
                    HashSet::<_>::from_iter(turned) == HashSet::from_iter(self.moves(&image)),
                ),
                ("images", images_of(&image) == images),
                ("index", !is_open(game, position) || game.index(&image) == game.index(position)),
            ];
            for (what, is_alike) in likenesses {
                ensure(is_alike, position, || {
                    format!("symmetry {symmetry} gives {image:?}, which differs in its {what}")
                })?;
            }
        }
        Ok(())
    }

    fn check_moves(&self, position: &G::Position) -> Result<(), Flaw<G::Position>> {
        let (game, moves) = (self.0, self.moves(position));
        moves.iter().try_for_each(|(to, _)| self.check_index(to))?;
        if is_open(game, position) {
            return moves.iter().try_for_each(|(to, again)| {
                ensure(self.unmoves(to).contains(&(position.clone(), *again)), to, || {
                    format!("`unmoves` lacks the {} from {position:?}", kind(*again))
                })
            });
        }
        let wins = |(to, again): &(_, bool)| {
            game.ending(to) == Some(if *again { Outcome::Win } else { Outcome::Lose })
        };
        ensure(game.ending(position).is_some() || moves.iter().any(wins), position, || {
            "`wins_at_once` is true, but no move leads to an ending that wins".to_owned()
        })
    }

    fn check_unmoves(&self, position: &G::Position) -> Result<(), Flaw<G::Position>> {
        let game = self.0;
        for (from, again) in self.unmoves(position) {
            if game.index(&from).is_some() {
                self.check_index(&from)?;
                let is_true = || self.moves(&from).contains(&(position.clone(), again));
                ensure(!is_open(game, &from) || is_true(), position, || {
                    format!("`unmoves` gives {from:?}, which has no {} to it", kind(again))
                })?;
            }
        }
        Ok(())
    }
}

fn kind(again: bool) -> &'static str {
    if again { "move that keeps the turn" } else { "move" }
}
