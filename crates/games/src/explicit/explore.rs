//! Solves a [`Game`] by finding every position that play can reach.

use std::ops::ControlFlow;

use crate::explicit::index::{Hasher, Index};
use crate::explicit::link::Link;
use crate::explicit::lists::Unsorted;
use crate::explicit::retrograde::{MAX_MOVES, MAX_POSITIONS, Values};
use crate::{Error, Game, Move, Moves, Named, Notation, Outcome, Solved, Value, game};

/// Solves a game, within 4,000 MB. It is short for [`Explorer::solve`].
pub fn solve<G: Game>(game: G) -> Result<Explored<G>, Error> {
    Explorer::new(game).solve()
}

type Callback<'a> = Box<dyn FnMut(usize) -> ControlFlow<()> + 'a>;

/// Solves a game, with a say in how.
#[must_use]
pub struct Explorer<'a, G: Game> {
    game: G,
    megabytes: u64,
    folds: bool,
    roots: Vec<G::Position>,
    callback: Callback<'a>,
}

/// Moves that are looked up together, so that they wait for memory together.
const BATCH: usize = 256;

impl<'a, G: Game> Explorer<'a, G> {
    /// It starts with a budget of 4,000 MB, and uses the game's symmetry.
    pub fn new(game: G) -> Self {
        let roots = vec![game.start()];
        Self {
            game,
            megabytes: 4000,
            folds: true,
            roots,
            callback: Box::new(|_| ControlFlow::Continue(())),
        }
    }

    /// Sets the memory budget. A position takes its own size and about 50 bytes,
    /// and a move 6. What a position keeps on the heap isn't counted.
    pub fn megabytes(self, megabytes: u64) -> Self {
        Self { megabytes, ..self }
    }

    /// Keeps symmetric positions apart, so that each is counted.
    pub fn without_symmetry(self) -> Self {
        Self { folds: false, ..self }
    }

    /// Solves these positions too, whether or not play can reach them.
    pub fn also_from(mut self, positions: impl IntoIterator<Item = G::Position>) -> Self {
        self.roots.extend(positions);
        self
    }

    /// Tells `callback`, every few hundred moves, how many positions have been
    /// found. If it breaks, the answer is [`Error::Stopped`].
    pub fn on_progress(self, callback: impl FnMut(usize) -> ControlFlow<()> + 'a) -> Self {
        Self { callback: Box::new(callback), ..self }
    }

    /// Asks for each position's ending and moves once, in time linear in the moves.
    ///
    /// # Errors
    ///
    /// If the game outgrows the budget, or the callback stops it.
    pub fn solve(self) -> Result<Explored<G>, Error> {
        let Self { game, megabytes, folds, roots, mut callback } = self;
        let (index, hasher, values) = Default::default();
        let mut found = Explored { game, folds, positions: Vec::new(), index, hasher, values };
        for root in roots {
            let root = found.fold(root);
            found.number(found.hasher.hash(&root), root);
        }
        let (mut sources, mut moves, mut from, mut batch) =
            (Unsorted::default(), Moves::default(), Vec::new(), Vec::new());
        let (mut explored, mut depth, mut depth_ends) = (0, 0, found.positions.len());
        while explored < found.positions.len() {
            if explored == depth_ends {
                (depth, depth_ends) = (depth + 1, found.positions.len());
            }
            let batch_ends = depth_ends.min(explored + BATCH);
            while explored < batch_ends && from.len() < BATCH {
                let ending = found.rules(&found.positions[explored], &mut moves);
                found.values.push(moves.0.len() - from.len(), ending);
                from.resize(moves.0.len(), explored as u32);
                explored += 1;
            }
            batch.extend(moves.0.drain(..).zip(from.drain(..)).map(|((to, again), from)| {
                let to = found.fold(to);
                (found.hasher.hash(&to), to, Link::new(from, again))
            }));
            found.index.fetch(batch.iter().map(|&(hash, ..)| hash));
            for (hash, to, link) in batch.drain(..) {
                sources.push(found.number(hash, to), link);
            }

            let positions = found.positions.len();
            // The index is half as big again while it grows.
            let bytes = positions * (size_of::<G::Position>() + 12)
                + 3 * found.index.bytes() / 2
                + 6 * sources.len();
            if bytes as u64 > megabytes.saturating_mul(1_000_000)
                || positions > MAX_POSITIONS
                || sources.len() > MAX_MOVES
            {
                return Err(Error::TooBig {
                    megabytes: bytes as u64 / 1_000_000,
                    positions,
                    explored,
                    depth,
                });
            } else if callback(positions).is_break() {
                return Err(Error::Stopped);
            }
        }
        found.values.solve(&sources.sort(found.positions.len()));
        Ok(found)
    }
}

/// A [`Game`] with the value of every position that was found. See [`Solved`].
#[derive(Clone, Debug)]
pub struct Explored<G: Game> {
    game: G,
    folds: bool,
    positions: Vec<G::Position>,
    index: Index,
    hasher: Hasher,
    values: Values,
}

impl<G: Game> Explored<G> {
    /// The game that was solved.
    pub fn game(&self) -> &G {
        &self.game
    }

    #[inline]
    fn fold(&self, position: G::Position) -> G::Position {
        if self.folds { self.game.canonical(position) } else { position }
    }

    /// Numbers the position if it is new.
    #[inline]
    fn number(&mut self, hash: u32, position: G::Position) -> u32 {
        let found = self.index.find(hash, |number| self.positions[number as usize] == position);
        found.unwrap_or_else(|slot| {
            let number = self.positions.len() as u32;
            self.index.insert(slot, hash, number);
            self.positions.push(position);
            number
        })
    }
}

impl<G: Game> Solved for Explored<G> {
    type Position = G::Position;

    fn start(&self) -> Option<G::Position> {
        Some(self.game.start())
    }

    fn positions(&self) -> impl Iterator<Item = G::Position> {
        self.positions.iter().cloned()
    }

    fn value(&self, position: &G::Position) -> Option<Value> {
        let position = self.fold(position.clone());
        let is_it = |number| self.positions[number as usize] == position;
        self.values.get(self.index.find(self.hasher.hash(&position), is_it).ok()?)
    }

    #[inline]
    fn rules(&self, position: &G::Position, moves: &mut Moves<G::Position>) -> Option<Outcome> {
        game::rules(&self.game, position, moves)
    }

    fn canonical(&self, position: G::Position) -> G::Position {
        self.game.canonical(position)
    }

    fn values(&self) -> impl Iterator<Item = Value> {
        self.values.iter()
    }
}

impl<G: Notation> Named for Explored<G> {
    fn name(&self, position: &G::Position) -> String {
        self.game.name(position)
    }

    fn find(&self, name: &str) -> Result<G::Position, Error> {
        let parsed = self.game.parse(name).and_then(|position| match self.value(&position) {
            Some(_) => Ok(position),
            None => Err("play never reaches it".to_owned()),
        });
        parsed.map_err(|why| {
            let names =
                self.positions.iter().take(1_000_000).map(|position| self.game.name(position));
            let nearest = loopwise_text::nearest(name, names);
            Error::unknown(name, nearest.map_or(why.clone(), |nearest| format!("{why}; {nearest}")))
        })
    }

    fn move_name(
        &self,
        from: &G::Position,
        choice: &Move<G::Position>,
        swapped: bool,
    ) -> Option<String> {
        self.game.move_name(from, &choice.to, choice.index, swapped)
    }

    fn picture(&self, position: &G::Position, swapped: bool) -> Option<String> {
        self.game.picture(position, swapped)
    }
}
