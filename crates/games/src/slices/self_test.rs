//! Checks that a game keeps the promises of [`Sliced`].

use super::Sliced;
use super::plan::Plan;
use super::span::{Layout, Span};
use crate::Moves;
use crate::tablebase::indexed::is_open;
use crate::tablebase::self_test::{Checked, Tester, flaw};
use crate::tablebase::{Flaw, Indexed};

/// Checks all that [`tablebase::self_test`](crate::tablebase::self_test()) does, and also the slices'
/// names and that every move stays within [`next_slices`](Sliced::next_slices). It asks for
/// un-moves only within a group, and only if the game has them.
///
/// It checks up to `samples` indexes of each slice, and then as many positions of random play
/// from the start. The seed is fixed.
///
/// # Errors
///
/// Names the first position that it finds at fault, which is the start if the fault is in no position.
pub fn self_test<G: Sliced>(game: &G, samples: u64) -> Result<(), Flaw<G::Position>> {
    let plan = match Plan::new(game) {
        Ok(plan) => plan,
        Err(error) => return flaw(&game.start(), error.problem().cause),
    };
    let layout = Layout::new(game, 0..game.slices());
    let span = Span { game, layout: &layout };
    let group_of = |position: &G::Position| plan.group_of.get(game.slice_of(position)?);
    let tester = Tester {
        game: &span,
        needs_unmove: &|from, to| {
            game.has_unmoves() && is_open(&span, to) && group_of(from) == group_of(to)
        },
        check_first: &|position| check_slices(span, position),
    };
    tester.run(layout.parts().iter().map(|part| part.range()), samples)
}

fn check_slices<G: Sliced>(span: Span<'_, G>, position: &G::Position) -> Checked<G> {
    let game = span.game;
    let Some(slice) = game.slice_of(position) else { return Ok(()) };
    let Some(part) = span.layout.part(slice) else {
        return flaw(
            position,
            format!("`slice_of` gives {slice}, but `slices` is {}", game.slices()),
        );
    };
    if let Some(index) = game.index_in(slice, position).filter(|&index| index >= part.size) {
        return flaw(
            position,
            format!("`index_in` gives {index}, but `slice_size` is {}", part.size),
        );
    }
    let mut moves = Moves::default();
    if is_open(&span, position) {
        span.game.moves(position, &mut moves);
    }
    let next = game.next_slices(slice);
    for (to, _) in moves.iter().filter(|(to, _)| is_open(&span, to)) {
        let is_unnamed = |other: &usize| *other != slice && !next.contains(other);
        if let Some(other) =
            game.slice_of(to).filter(is_unnamed).filter(|_| span.index(to).is_some())
        {
            let [name, other] = [slice, other].map(|slice| game.slice_name(slice));
            return flaw(
                position,
                format!("a move leads to {to:?} in {other}, which `next_slices` of {name} lacks"),
            );
        }
    }
    Ok(())
}
