//! What a game adds to its rules to be solved without a hash table.

use std::fmt::Debug;

use crate::{Game, Moves, Outcome, Value};

/// A [`Game`] whose positions can be numbered, and whose moves can be taken back.
///
/// A position is *settled* if it has an [`ending`](Game::ending) or
/// [`wins_at_once`](Self::wins_at_once), and is otherwise *open*. Only open
/// positions need a place in the index. [`self_test`](super::self_test()) checks
/// all that is asked for here.
pub trait Indexed: Game<Position: Debug + Send + Sync> + Sync {
    /// Names the game in its tables. Change it whenever the rules or the index change.
    fn title(&self) -> String;

    /// One more than the greatest index. The solver takes about a byte for each index.
    fn size(&self) -> u64;

    /// The number that a position shares with its [images](Self::image), and with no other.
    ///
    /// The start must have an index if it is open. So must every open position that
    /// can be reached in one move from a position that has an index.
    fn index(&self, position: &Self::Position) -> Option<u64>;

    /// A position with this index. It may be `None` if there is none, or if it is settled.
    fn position(&self, index: u64) -> Option<Self::Position>;

    /// Adds each open position that has a move to this one, with `push_again` if
    /// that move keeps the turn.
    ///
    /// Order and repeats don't matter. Nor do extra positions that are settled or have no index.
    fn unmoves(&self, position: &Self::Position, unmoves: &mut Moves<Self::Position>);

    /// Whether the player to move has a move that ends the game as their win. It is
    /// asked only of positions that have no ending.
    ///
    /// It is a shortcut, so `false` is always allowed. It is worth writing only where
    /// it is quicker than listing the moves.
    fn wins_at_once(&self, position: &Self::Position) -> bool {
        let _ = position;
        false
    }

    /// How many symmetries the game has, counting the one that changes nothing.
    fn symmetries(&self) -> usize {
        1
    }

    /// What one of the [`symmetries`](Self::symmetries) makes of a position. Number 0 changes nothing.
    fn image(&self, position: &Self::Position, symmetry: usize) -> Self::Position {
        let _ = symmetry;
        position.clone()
    }
}

/// The value of a settled position, which the rules give without search. `None` for an open one.
#[inline(always)]
pub(super) fn settled<G: Indexed>(game: &G, position: &G::Position) -> Option<Value> {
    match game.ending(position) {
        Some(Outcome::Win) => Some(Value::Win(0)),
        Some(Outcome::Lose) => Some(Value::Lose(0)),
        Some(Outcome::Draw) => Some(Value::Draw),
        None => game.wins_at_once(position).then_some(Value::Win(1)),
    }
}

/// Whether it takes a search to find the position's value.
#[inline(always)]
pub(super) fn is_open<G: Indexed>(game: &G, position: &G::Position) -> bool {
    settled(game, position).is_none()
}

/// Fills `images` with the position itself, and then its other images without repeats.
#[inline]
pub(super) fn list_images<G: Indexed>(
    game: &G,
    position: G::Position,
    images: &mut Vec<G::Position>,
) {
    images.clear();
    images.push(position);
    for symmetry in 1..game.symmetries() {
        let image = game.image(&images[0], symmetry);
        if !images.contains(&image) {
            images.push(image);
        }
    }
}

/// The symmetry that turns `position` into `image`, if any does.
#[inline]
pub(super) fn symmetry_between<G: Indexed>(
    game: &G,
    position: &G::Position,
    image: &G::Position,
) -> Option<usize> {
    (0..game.symmetries()).find(|&symmetry| game.image(position, symmetry) == *image)
}
