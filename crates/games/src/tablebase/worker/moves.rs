//! Sorts a position's moves by where they lead.
//!
//! Each step is a small loop of its own, with no branch that can't be predicted. The processor can
//! then work on several moves at once, which one loop with every step would prevent.

use crate::Moves;
use crate::tablebase::exits::{Exits, Rank};
use crate::tablebase::indexed::{Indexed, is_open, settled};

type Move<P> = (P, bool);

/// Drops the moves to settled positions, and returns the most that one of those is worth. If that
/// is a win at once, it stops there, and what is left of the list means nothing.
#[inline(never)]
pub(super) fn take_settled<G: Indexed>(game: &G, Moves(moves): &mut Moves<G::Position>) -> Rank {
    let mut best = Rank::NO_MOVE;
    let mut kept = 0;
    let list = &mut moves[..];
    for place in 0..list.len() {
        let (ref to, again) = list[place];
        let Some(value) = settled(game, to) else {
            list[kept] = list[place].clone();
            kept += 1;
            continue;
        };
        best = best.max(Rank::of(value).before(again));
        if best == Rank::WIN_AT_ONCE {
            break;
        }
    }
    moves.truncate(kept);
    best
}

/// Drops all but the moves to open positions inside the index.
#[inline(never)]
pub(super) fn keep_inner<G: Indexed>(
    game: &G,
    exits: &impl Exits<G::Position>,
    Moves(moves): &mut Moves<G::Position>,
) {
    let mut kept = 0;
    let list = &mut moves[..];
    for place in 0..list.len() {
        let found = list[place].clone();
        let is_inner = is_open(game, &found.0) & !exits.is_outside(&found.0);
        list[kept] = found;
        kept += usize::from(is_inner);
    }
    moves.truncate(kept);
}

/// Takes out the moves to outside, and returns them. `room` is scratch space.
#[inline(never)]
pub(super) fn take_exits<'a, P: Clone>(
    exits: &impl Exits<P>,
    Moves(moves): &mut Moves<P>,
    room: &'a mut Vec<Move<P>>,
) -> &'a [Move<P>] {
    if room.len() < moves.len() {
        room.clone_from(moves);
    }
    let outer = &mut room[..];
    let list = &mut moves[..];
    let mut kept = 0;
    for place in 0..list.len() {
        // The move is written to both lists, and only one of them grows.
        let found = list[place].clone();
        let is_inner = !exits.is_outside(&found.0);
        outer[place - kept] = found.clone();
        list[kept] = found;
        kept += usize::from(is_inner);
    }
    let taken = moves.len() - kept;
    moves.truncate(kept);
    &room[..taken]
}
