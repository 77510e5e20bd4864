//! Solves a [`Game`] by finding every position that play can reach.

use std::convert::Infallible;
use std::ops::ControlFlow;

use super::discovery::{Discovery, Hasher, Numbering, Progress, Store};
use super::link::Link;
use super::lists::Unsorted;
use super::retrograde::{MAX_MOVES, MAX_POSITIONS, Values};
use crate::error::MOST_SUGGESTIONS;
use crate::solution::fallible::infallibly;
use crate::solution::symmetry::find_asymmetry;
use crate::support::memory::{SMALL, spare};
use crate::{Error, Game, Move, Moves, Named, Notation, Outcome, Solved, Value, game};

const DEFAULT_BYTES: u64 = 4_000_000_000;

/// Solves a game, within 4,000 MB or what the system has to spare. It is short for [`Explorer::solve`].
pub fn solve<G: Game>(game: G) -> Result<Explored<G>, Error> {
    Explorer::new(game).solve()
}

type Callback<'a> = Box<dyn FnMut(usize) -> ControlFlow<()> + 'a>;

/// Solves a game, with a say in how.
#[must_use]
pub struct Explorer<'a, G: Game> {
    game: G,
    /// The budget, unless it is left to the default.
    bytes: Option<u64>,
    folds: bool,
    trusts_symmetry: bool,
    roots: Vec<G::Position>,
    callback: Callback<'a>,
}

impl<'a, G: Game> Explorer<'a, G> {
    /// It uses the game's symmetry, and has a budget of 4,000 MB or what the system has to spare.
    pub fn new(game: G) -> Self {
        let roots = vec![game.start()];
        Self {
            game,
            bytes: None,
            folds: true,
            trusts_symmetry: false,
            roots,
            callback: Box::new(|_| ControlFlow::Continue(())),
        }
    }

    /// Sets the memory budget. A position takes its own size and about 50 bytes,
    /// and a move 6. What a position keeps on the heap isn't counted.
    pub fn megabytes(self, megabytes: u64) -> Self {
        Self { bytes: Some(megabytes.saturating_mul(1_000_000)), ..self }
    }

    /// Keeps symmetric positions apart, so that each is counted.
    pub fn without_symmetry(self) -> Self {
        Self { folds: false, ..self }
    }

    /// Takes the game's symmetry on trust, and so never asks the rules about any position twice.
    pub fn trusting_symmetry(self) -> Self {
        Self { trusts_symmetry: true, ..self }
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

    /// Asks for each position's ending and moves once, in time linear in the moves. A game
    /// with symmetry is then sampled for up to 2,000 moves of random play, to see that it is true.
    ///
    /// # Errors
    ///
    /// If the game outgrows the budget, its symmetry isn't one, or the callback stops it.
    pub fn solve(self) -> Result<Explored<G>, Error> {
        let Self { game, bytes, folds, trusts_symmetry, roots, mut callback } = self;
        let mut budget = SearchBudget::new(bytes);
        let mut folding = Folding { is_on: folds, to_watch: FOLDS_TO_WATCH, has_shown: false };
        let hasher = Hasher::default();
        let mut discovery =
            Discovery::new(Found { positions: Vec::new(), sources: Unsorted::default() });
        for root in roots {
            let root = folding.fold(&game, root);
            discovery.number(hasher.hash(&root), root)?;
        }

        let mut values = Values::default();
        let mut moves = Moves::default();
        let explore = |discovery: &mut Discovery<Found<G::Position>>, number: u32| {
            let position = &discovery.store.positions[number as usize];
            let ending = game::rules(&game, position, &mut moves);
            values.push(moves.0.len(), ending);
            moves.0.drain(..).try_for_each(|(to, again)| {
                let to = folding.fold(&game, to);
                discovery.add_move(hasher.hash(&to), to, again)
            })
        };
        discovery.run(explore, |discovery| {
            // Each position also has a value, the start of its list, and a place in the solver's queue.
            let position_bytes = size_of::<G::Position>() as u64 + 12;
            budget.check(discovery, position_bytes, discovery.store.sources.len(), 6)?;
            match callback(discovery.progress().found) {
                ControlFlow::Continue(()) => Ok(()),
                ControlFlow::Break(()) => Err(Error::Stopped),
            }
        })?;

        let (Found { positions, sources }, numbering) = discovery.finish();
        values.solve(&sources.sort(positions.len()));
        let explored = Explored { game, folds, positions, numbering, hasher, values };
        if folding.has_shown
            && !trusts_symmetry
            && let Some(asymmetry) = infallibly(find_asymmetry(&explored))
        {
            return Err(asymmetry.by_route());
        }
        Ok(explored)
    }
}

/// Seeing whether a position changes takes a copy of it, so only the first so many are watched.
const FOLDS_TO_WATCH: u32 = 100_000;

/// Makes positions canonical, and notices whether the game has any symmetry.
struct Folding {
    is_on: bool,
    to_watch: u32,
    has_shown: bool,
}

impl Folding {
    #[inline]
    fn fold<G: Game>(&mut self, game: &G, position: G::Position) -> G::Position {
        if !self.is_on {
            return position;
        } else if self.to_watch == 0 {
            return game.canonical(position);
        }
        let canonical = game.canonical(position.clone());
        self.has_shown = canonical != position;
        self.to_watch = if self.has_shown { 0 } else { self.to_watch - 1 };
        canonical
    }
}

/// The positions so far, and the moves into each. The moves out of one can be had from the rules.
struct Found<P> {
    positions: Vec<P>,
    sources: Unsorted<Link>,
}

impl<P: Eq> Store for Found<P> {
    type Position = P;
    type Error = Error;

    #[inline]
    fn is_at(&self, number: u32, position: &P) -> Result<bool, Error> {
        Ok(self.positions[number as usize] == *position)
    }

    #[inline]
    fn add_position(&mut self, position: P) -> Result<(), Error> {
        self.positions.push(position);
        Ok(())
    }

    #[inline]
    fn add_move(&mut self, from: u32, to: u32, again: bool) {
        self.sources.push(to, Link::new(from, again));
    }
}

/// The memory that a search may take, in bytes. The default is worked out only once the game is
/// big enough for it to matter.
pub(crate) struct SearchBudget(Option<u64>);

impl SearchBudget {
    pub(crate) fn new(bytes: Option<u64>) -> Self {
        Self(bytes)
    }

    /// Refuses a search that has outgrown it, given the bytes that each position and each move take.
    pub(crate) fn check(
        &mut self,
        discovery: &Discovery<impl Store>,
        position_bytes: u64,
        moves: usize,
        move_bytes: u64,
    ) -> Result<(), Error> {
        let Progress { found: positions, explored, depth } = discovery.progress();
        // The index is half as big again while it grows.
        let index_bytes = 3 * discovery.index_bytes() as u64 / 2;
        let bytes = positions as u64 * position_bytes + index_bytes + moves as u64 * move_bytes;

        if self.0.is_none() && bytes > SMALL {
            // A list asks for twice its size when it grows, and `ulimit -v` counts all of that.
            self.0 =
                Some(spare().map_or(DEFAULT_BYTES, |spare| DEFAULT_BYTES.min(bytes + spare / 2)));
        }
        let is_over_budget = self.0.is_some_and(|budget| bytes > budget);
        if is_over_budget || positions > MAX_POSITIONS || moves > MAX_MOVES {
            return Err(Error::TooBig { megabytes: bytes / 1_000_000, positions, explored, depth });
        }
        Ok(())
    }
}

/// A [`Game`] with the value of every position that was found. See [`Solved`].
#[derive(Clone, Debug)]
pub struct Explored<G: Game> {
    game: G,
    folds: bool,
    positions: Vec<G::Position>,
    numbering: Numbering,
    hasher: Hasher,
    values: Values,
}

impl<G: Game> Explored<G> {
    /// The game that was solved.
    pub fn game(&self) -> &G {
        &self.game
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
        let position = position.clone();
        let position = if self.folds { self.game.canonical(position) } else { position };
        let is_at = |number| Ok::<_, Infallible>(self.positions[number as usize] == position);
        let Ok(number) = self.numbering.find(self.hasher.hash(&position), is_at);
        self.values.get(number?)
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
        let remedy = match self.game.parse(name) {
            Ok(position) if self.value(&position).is_some() => return Ok(position),
            Ok(_) => "play never reaches it".to_owned(),
            Err(remedy) => remedy,
        };
        let names = self.positions.iter().map(|position| self.game.name(position));
        Err(match loopwise_text::nearest(name, names.take(MOST_SUGGESTIONS)) {
            Some(suggestion) => Error::unknown(name, format!("{remedy}; {suggestion}")),
            None => Error::unknown(name, remedy),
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
