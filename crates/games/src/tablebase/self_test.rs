//! Checks that a game keeps the promises of [`Indexed`].

use std::collections::HashSet;
use std::fmt;

use fastrand::Rng;

use super::indexed::{Indexed, is_open, list_images, settled, symmetry_between};
use crate::{Game, Moves, Outcome};

/// A position at which a game breaks a promise of [`Indexed`], from [`self_test`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Flaw<P> {
    /// The position at fault.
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
/// It checks every index if there are at most `samples`, and otherwise that many at
/// random. Then it checks as many positions of random play from the start. The seed is fixed.
///
/// # Errors
///
/// Names the first position that it finds at fault.
pub fn self_test<G: Indexed>(game: &G, samples: u64) -> Result<(), Flaw<G::Position>> {
    let tester = Tester { game };
    let mut rng = Rng::with_seed(1);
    tester.check(&game.start())?;
    tester.check_sampled_indexes(samples, &mut rng)?;
    tester.check_random_play(samples.min(game.size()), &mut rng)
}

/// What a check of a game finds.
type Checked<G> = Result<(), Flaw<<G as Game>::Position>>;

fn flaw<P: Clone>(position: &P, problem: impl Into<String>) -> Result<(), Flaw<P>> {
    Err(Flaw { position: position.clone(), problem: problem.into() })
}

struct Tester<'a, G> {
    game: &'a G,
}

impl<G: Indexed> Tester<'_, G> {
    fn check_sampled_indexes(&self, samples: u64, rng: &mut Rng) -> Checked<G> {
        let size = self.game.size();
        for sample in 0..samples.min(size) {
            let index = if size <= samples { sample } else { rng.u64(..size) };
            let Some(position) = self.game.position(index) else { continue };
            let found = self.game.index(&position);
            if found != Some(index) {
                let problem =
                    format!("which is the position for index {index}, `index` gives {found:?}");
                return flaw(&position, problem);
            }
            self.check(&position)?;
        }
        Ok(())
    }

    /// Plays random moves, and starts again whenever the game is settled.
    fn check_random_play(&self, plies: u64, rng: &mut Rng) -> Checked<G> {
        let mut position = self.game.start();
        for _ in 0..plies {
            let moves =
                if is_open(self.game, &position) { self.moves(&position) } else { Vec::new() };
            position = match rng.choice(moves) {
                Some((to, _)) => to,
                None => self.game.start(),
            };
            self.check(&position)?;
        }
        Ok(())
    }

    fn check(&self, position: &G::Position) -> Checked<G> {
        self.check_index(position)?;
        self.check_symmetries(position)?;
        self.check_moves(position)?;
        self.check_unmoves(position)
    }

    /// An open position must have an index, and an index must lead back to an image of its position.
    fn check_index(&self, position: &G::Position) -> Checked<G> {
        let game = self.game;
        let Some(index) = game.index(position) else {
            if is_open(game, position) {
                let problem = "which play can reach and the rules don't settle, `index` gives None";
                return flaw(position, problem);
            }
            return Ok(());
        };
        let size = game.size();
        if index >= size {
            return flaw(position, format!("`index` gives {index}, but `size` is {size}"));
        }
        let stored = game.position(index);
        let round_trips = match &stored {
            Some(stored) => symmetry_between(game, stored, position).is_some(),
            None => !is_open(game, position),
        };
        if !round_trips {
            let problem = format!(
                "`index` gives {index}, for which `position` gives {stored:?} and no image of it"
            );
            return flaw(position, problem);
        }
        Ok(())
    }

    /// Each image of a position must be like it in every way that the solver relies on.
    fn check_symmetries(&self, position: &G::Position) -> Checked<G> {
        let game = self.game;
        if game.symmetries() == 0 || game.image(position, 0) != *position {
            return flaw(position, "symmetry 0 must be there, and must change nothing");
        }
        let moves = self.moves(position);
        let images = self.images(position);
        for symmetry in 1..game.symmetries() {
            let image = game.image(position, symmetry);
            let images_of_moves: HashSet<_> =
                moves.iter().map(|(to, again)| (game.image(to, symmetry), *again)).collect();
            let difference = if settled(game, &image) != settled(game, position) {
                "ending"
            } else if HashSet::from_iter(self.moves(&image)) != images_of_moves {
                "moves"
            } else if self.images(&image) != images {
                "images"
            } else if is_open(game, position) && game.index(&image) != game.index(position) {
                "index"
            } else {
                continue;
            };
            let problem =
                format!("symmetry {symmetry} gives {image:?}, which differs in its {difference}");
            return flaw(position, problem);
        }
        Ok(())
    }

    /// Each move from an open position must have its un-move, and a win at once must have its move.
    fn check_moves(&self, position: &G::Position) -> Checked<G> {
        let game = self.game;
        let moves = self.moves(position);
        for (to, _) in &moves {
            self.check_index(to)?;
        }
        if is_open(game, position) {
            for (to, again) in &moves {
                if !self.unmoves(to).contains(&(position.clone(), *again)) {
                    let kind = kind_of_move(*again);
                    return flaw(to, format!("`unmoves` lacks the {kind} from {position:?}"));
                }
            }
        } else if game.ending(position).is_none() {
            let wins = |(to, again): &(G::Position, bool)| {
                let winning_ending = if *again { Outcome::Win } else { Outcome::Lose };
                game.ending(to) == Some(winning_ending)
            };
            if !moves.iter().any(wins) {
                let problem = "`wins_at_once` is true, but no move leads to an ending that wins";
                return flaw(position, problem);
            }
        }
        Ok(())
    }

    /// Each un-move to an open position of the index must have its move.
    fn check_unmoves(&self, position: &G::Position) -> Checked<G> {
        for (from, again) in self.unmoves(position) {
            if self.game.index(&from).is_none() {
                continue;
            }
            self.check_index(&from)?;
            if is_open(self.game, &from) && !self.moves(&from).contains(&(position.clone(), again))
            {
                let kind = kind_of_move(again);
                return flaw(
                    position,
                    format!("`unmoves` gives {from:?}, which has no {kind} to it"),
                );
            }
        }
        Ok(())
    }

    /// Where each move leads, and whether it keeps the turn.
    fn moves(&self, position: &G::Position) -> Vec<(G::Position, bool)> {
        let mut moves = Moves::default();
        if self.game.ending(position).is_none() {
            self.game.moves(position, &mut moves);
        }
        moves.0
    }

    fn unmoves(&self, position: &G::Position) -> Vec<(G::Position, bool)> {
        let mut unmoves = Moves::default();
        self.game.unmoves(position, &mut unmoves);
        unmoves.0
    }

    fn images(&self, position: &G::Position) -> HashSet<G::Position> {
        let mut images = Vec::new();
        list_images(self.game, position.clone(), &mut images);
        HashSet::from_iter(images)
    }
}

fn kind_of_move(again: bool) -> &'static str {
    if again { "move that keeps the turn" } else { "move" }
}
