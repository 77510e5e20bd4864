//! Checks that a game keeps the promises of [`Indexed`].

use std::collections::HashSet;
use std::fmt;
use std::ops::Range;

use fastrand::Rng;

use super::indexed::{Indexed, is_open, list_images, settled, symmetry_between};
use crate::{Game, Moves, Outcome, Value};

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
    let tester = Tester { game, needs_unmove: &|_, _| true, check_first: &|_| Ok(()) };
    tester.run(std::iter::once(0..game.size()), samples)
}

/// What a check of a game finds.
pub(crate) type Checked<G> = Result<(), Flaw<<G as Game>::Position>>;

pub(crate) fn flaw<P: Clone>(position: &P, problem: impl Into<String>) -> Result<(), Flaw<P>> {
    Err(Flaw { position: position.clone(), problem: problem.into() })
}

type MoveTest<'a, P> = dyn Fn(&P, &P) -> bool + 'a;

pub(crate) struct Tester<'a, G: Game> {
    pub(crate) game: &'a G,
    /// Whether the move from one position to another must have its un-move.
    pub(crate) needs_unmove: &'a MoveTest<'a, G::Position>,
    /// Any further check of a position, which is made before the others.
    pub(crate) check_first: &'a dyn Fn(&G::Position) -> Checked<G>,
}

impl<G: Indexed> Tester<'_, G> {
    /// Checks so many `samples` of each part of the index, and as many of random play.
    pub(crate) fn run(&self, parts: impl Iterator<Item = Range<u64>>, samples: u64) -> Checked<G> {
        let mut rng = Rng::with_seed(1);
        self.check(&self.game.start())?;
        for part in parts {
            self.check_sampled_indexes(part, samples, &mut rng)?;
        }
        self.check_random_play(samples.min(self.game.size()), &mut rng)
    }

    fn check_sampled_indexes(
        &self,
        indexes: Range<u64>,
        samples: u64,
        rng: &mut Rng,
    ) -> Checked<G> {
        let size = indexes.end - indexes.start;
        for sample in 0..samples.min(size) {
            let index = indexes.start + if size <= samples { sample } else { rng.u64(..size) };
            self.check_run(index..indexes.end.min(index + 3))?;
            let Some(position) = self.game.position(index) else { continue };
            (self.check_first)(&position)?;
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

    /// A run of positions must be those that its indexes give one at a time.
    fn check_run(&self, indexes: Range<u64>) -> Checked<G> {
        let mut run = vec![None; indexes.clone().count()];
        self.game.positions_from(indexes.start, &mut run);
        for (index, in_run) in indexes.zip(run) {
            let alone = self.game.position(index);
            if let Some(position) = alone.as_ref().or(in_run.as_ref()).filter(|_| alone != in_run) {
                return flaw(
                    position,
                    format!("index {index} gives {alone:?} alone, but {in_run:?} in a run"),
                );
            }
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
        (self.check_first)(position)?;
        self.check_index(position)?;
        self.check_symmetries(position)?;
        self.check_moves(position)?;
        self.check_count(position)?;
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
            (self.check_first)(to)?;
            self.check_index(to)?;
        }
        if is_open(game, position) {
            for (to, again) in &moves {
                if (self.needs_unmove)(position, to)
                    && !self.unmoves(to).contains(&(position.clone(), *again))
                {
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

    /// A count of the open moves must be the one that listing them gives.
    fn check_count(&self, position: &G::Position) -> Checked<G> {
        let game = self.game;
        let counted = is_open(game, position).then(|| game.count_open_moves(position)).flatten();
        let Some(counted) = counted else { return Ok(()) };
        let mut indexes = HashSet::new();
        for (to, again) in self.moves(position) {
            match settled(game, &to) {
                Some(Value::Win(_)) if !again => {}
                None if !again => _ = indexes.insert(game.index(&to)),
                _ => {
                    return flaw(
                        position,
                        format!("`count_open_moves` must give None, for the move to {to:?}"),
                    );
                }
            }
        }
        if indexes.len() != counted as usize {
            return flaw(
                position,
                format!("`count_open_moves` gives {counted}, but there are {}", indexes.len()),
            );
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
