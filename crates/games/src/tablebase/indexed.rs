//! What a game adds to its rules to be solved without a hash table.

use std::fmt::Debug;
use std::ops::Range;

use super::Shortcuts;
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

    /// Fills `positions` with the [`position`](Self::position) of each index from `first` on. It is
    /// worth writing only where the next position is much quicker to find than any other.
    fn positions_from(&self, first: u64, positions: &mut [Option<Self::Position>]) {
        for (index, position) in (first..).zip(positions) {
            *position = self.position(index);
        }
    }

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

    /// How many different indexes an open position's moves to open positions lead to.
    ///
    /// It is a shortcut, so `None` is always allowed. It must be `None` if a move keeps the turn, or
    /// if a move to a settled position doesn't lose. It is worth writing where bitboards can count
    /// the moves without making them.
    fn count_open_moves(&self, position: &Self::Position) -> Option<u32> {
        let _ = position;
        None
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

    #[doc(hidden)]
    #[inline(always)]
    fn shortcuts(&self) -> Option<&dyn Shortcuts<Self::Position>> {
        None
    }

    /// The position of an index that is known to have one, which needs no check.
    #[doc(hidden)]
    #[inline(always)]
    fn known_position(&self, index: u64) -> Option<Self::Position> {
        self.position(index)
    }
}

/// The value of a settled position, which the rules give without search. `None` for an open one.
#[inline(always)]
pub(crate) fn settled<G: Indexed>(game: &G, position: &G::Position) -> Option<Value> {
    match game.ending(position) {
        Some(Outcome::Win) => Some(Value::Win(0)),
        Some(Outcome::Lose) => Some(Value::Lose(0)),
        Some(Outcome::Draw) => Some(Value::Draw),
        None => game.wins_at_once(position).then_some(Value::Win(1)),
    }
}

/// Cuts a range into runs whose positions stay in the nearest cache.
pub(crate) fn runs(indexes: Range<u64>) -> impl Iterator<Item = Range<u64>> {
    const RUN: u64 = 512;
    let end = indexes.end;
    indexes.step_by(RUN as usize).map(move |start| start..end.min(start + RUN))
}

/// The positions of a run of indexes, each with its index. `room` is scratch space.
#[inline(always)]
pub(crate) fn positions_in<'a, G: Indexed>(
    game: &G,
    indexes: Range<u64>,
    room: &'a mut Vec<Option<G::Position>>,
) -> impl Iterator<Item = (u64, G::Position)> + use<'a, G> {
    room.resize(indexes.clone().count(), None);
    game.positions_from(indexes.start, room);
    indexes.zip(room).filter_map(|(index, position)| Some((index, position.take()?)))
}

/// Whether it takes a search to find the position's value.
#[inline(always)]
pub(crate) fn is_open<G: Indexed>(game: &G, position: &G::Position) -> bool {
    settled(game, position).is_none()
}

/// Whether the game is over, at a position that has a value in the index all the same.
#[cfg(feature = "tables")]
pub(crate) fn is_kept_ending<G: Indexed>(game: &G, position: &G::Position) -> bool {
    game.shortcuts()
        .is_some_and(|quick| quick.list_moves(position, &mut Moves::default()).is_some())
}

/// Replaces `moves` with a position's, in any order and by the game's shortcut if it has one. If
/// there are none, returns how the game has ended.
#[inline(always)]
pub(crate) fn quick_rules<G: Indexed>(
    game: &G,
    position: &G::Position,
    moves: &mut Moves<G::Position>,
) -> Option<Outcome> {
    moves.clear();
    let Some(quick) = game.shortcuts() else { return crate::game::rules(game, position, moves) };
    let ending = quick.list_moves(position, moves);
    drop_repeats(&mut moves.0);
    ending
}

/// Fills `images` with the position itself, and then its other images without repeats.
#[inline(always)]
pub(crate) fn list_images<G: Indexed>(
    game: &G,
    position: G::Position,
    images: &mut Vec<G::Position>,
) {
    images.clear();
    images.extend((0..game.symmetries().max(1)).map(|symmetry| match symmetry {
        0 => position.clone(),
        _ => game.image(&position, symmetry),
    }));
    // Repeats are rare, so every pair is compared before any branch is taken.
    let mut has_repeats = false;
    for later in 1..game.symmetries() {
        for earlier in 0..later {
            has_repeats |= images[earlier] == images[later];
        }
    }
    if has_repeats {
        std::hint::cold_path();
        drop_repeats(images);
    }
}

#[inline(never)]
fn drop_repeats<P: Eq>(images: &mut Vec<P>) {
    for place in (1..images.len()).rev() {
        if images[..place].contains(&images[place]) {
            images.remove(place);
        }
    }
}

/// The symmetry that turns `position` into `image`, if any does.
#[inline]
pub(crate) fn symmetry_between<G: Indexed>(
    game: &G,
    position: &G::Position,
    image: &G::Position,
) -> Option<usize> {
    (0..game.symmetries()).find(|&symmetry| game.image(position, symmetry) == *image)
}

/// The indexes by which a game is judged without going through them all.
pub(crate) fn sample_indexes(size: u64) -> impl Iterator<Item = u64> {
    spread_indexes(size, 512)
}

/// Every index of a small game, or else so many that are spread evenly by Fibonacci hashing.
pub(crate) fn spread_indexes(size: u64, samples: u64) -> impl Iterator<Item = u64> {
    const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
    (0..samples.min(size)).map(move |sample| {
        if size <= samples {
            return sample;
        }
        let fraction = sample.wrapping_mul(GOLDEN_RATIO);
        ((u128::from(fraction) * u128::from(size)) >> 64) as u64
    })
}
