//! The rules of a game, as its author writes them.

use std::hash::Hash;

use crate::Outcome;

/// A game for two players, with no chance and nothing hidden.
///
/// A position must hold all that bears on the rest of the game. It need not say
/// whose turn it is, since everything is seen from the player to move.
///
/// ```
/// use loopwise_games::{Game, Moves, Solved, Value, solve};
///
/// /// Take one to three matches, and whoever can't has lost.
/// struct Matches;
///
/// impl Game for Matches {
///     type Position = u32;
///
///     fn start(&self) -> u32 {
///         21
///     }
///
///     fn moves(&self, &left: &u32, moves: &mut Moves<u32>) {
///         (1..=left.min(3)).for_each(|taken| moves.push(left - taken));
///     }
/// }
///
/// assert_eq!(solve(Matches)?.value(&21), Some(Value::Win(11)));
/// # Ok::<(), loopwise_games::Error>(())
/// ```
pub trait Game {
    /// Millions are kept, so the smaller the better.
    type Position: Clone + Eq + Hash;

    /// Where play starts.
    fn start(&self) -> Self::Position;

    /// Adds the moves from a position that has no [`ending`](Self::ending), in
    /// the same order every time. A position with none is lost.
    fn moves(&self, position: &Self::Position, moves: &mut Moves<Self::Position>);

    /// The outcome for the player to move, if the game is over.
    fn ending(&self, position: &Self::Position) -> Option<Outcome> {
        let _ = position;
        None
    }

    /// The one position that stands for this and all that are symmetric to it.
    /// A solve samples it for mistakes, and [`Solved::verify`](crate::Solved::verify) takes it on trust.
    fn canonical(&self, position: Self::Position) -> Self::Position {
        position
    }
}

/// As [`Solved::rules`](crate::Solved::rules).
#[inline]
pub(crate) fn rules<G: Game>(
    game: &G,
    position: &G::Position,
    moves: &mut Moves<G::Position>,
) -> Option<Outcome> {
    game.ending(position).or_else(|| {
        let before = moves.0.len();
        game.moves(position, moves);
        (moves.0.len() == before).then_some(Outcome::Lose)
    })
}

/// How a game's positions are written, which makes its solution [`Named`](crate::Named).
pub trait Notation: Game {
    /// A text that [`parse`](Self::parse) turns back into the position.
    fn name(&self, position: &Self::Position) -> String;

    /// The position, or what is wrong with the text and how to write one.
    fn parse(&self, text: &str) -> Result<Self::Position, String>;

    /// What a player would call the move, if not by the position that it leads to.
    /// `index` is its place among the position's moves, from 0. `swapped` is as for
    /// the [`picture`](Self::picture) of `from`, whose squares the name should use.
    fn move_name(
        &self,
        from: &Self::Position,
        to: &Self::Position,
        index: usize,
        swapped: bool,
    ) -> Option<String> {
        let _ = (from, to, index, swapped);
        None
    }

    /// The board, as lines of text. `swapped` says that the turn has passed an
    /// odd number of times, for a game whose positions don't say whose turn it is.
    fn picture(&self, position: &Self::Position, swapped: bool) -> Option<String> {
        let _ = (position, swapped);
        None
    }
}

/// A list of moves. The library reuses it, so adding to it seldom allocates.
#[derive(Clone, Debug)]
pub struct Moves<P>(pub(crate) Vec<(P, bool)>);

impl<P> Moves<P> {
    /// Adds a move that passes the turn.
    #[inline]
    pub fn push(&mut self, to: P) {
        self.0.push((to, false));
    }

    /// Adds a move after which the same player moves again.
    #[inline]
    pub fn push_again(&mut self, to: P) {
        self.0.push((to, true));
    }

    /// Empties the list, keeping its memory.
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Where each move leads, and whether the same player then moves again.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&P, bool)> {
        self.0.iter().map(|(to, again)| (to, *again))
    }
}

impl<P> Default for Moves<P> {
    fn default() -> Self {
        Self(Vec::new())
    }
}
