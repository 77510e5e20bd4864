//! Solves one half of the game, the attacker's wins and the defender's losses, breadth first.

use std::ops::ControlFlow::{self, Continue};

use super::Tuning;
use super::level::LevelFinder;
use super::side::{Attacker, Counter, Defender};
use crate::ring::cell_set::CellSet;
use crate::ring::{Outcomes, Player, Ring};

/// A solved half.
#[derive(Clone)]
pub(super) struct Half {
    /// The cells where the attacker, to move, can't force a win.
    pub(super) unwon: CellSet,
    /// The cells where the defender, to move, loses.
    pub(super) lost: CellSet,
}

impl Half {
    /// Joins the half in which player 1 attacks with the half in which player 2 does.
    pub(super) fn join([one_attacks, two_attacks]: [Self; 2]) -> Outcomes {
        Outcomes {
            unwon: [one_attacks.unwon, two_attacks.unwon],
            lost: [two_attacks.lost, one_attacks.lost],
        }
    }
}

/// Solves a half. It calls `on_level` with each level's cells, mover and distance, and stops
/// if that breaks.
pub(super) fn solve<B>(
    ring: &Ring,
    attacker: Player,
    tuning: &Tuning<'_>,
    on_level: impl FnMut(&[u32], Player, u32) -> ControlFlow<B>,
) -> ControlFlow<B, Half> {
    // The narrowest counters that can count the defender's steps keep the most of the ring in cache.
    let defending_steps = ring.steps(attacker.opponent()).len();
    if defending_steps <= u8::MAX.into() {
        solve_with_counters::<u8, B>(ring, attacker, tuning, on_level)
    } else if defending_steps <= u16::MAX.into() {
        solve_with_counters::<u16, B>(ring, attacker, tuning, on_level)
    } else {
        solve_with_counters::<u32, B>(ring, attacker, tuning, on_level)
    }
}

fn solve_with_counters<C: Counter, B>(
    ring: &Ring,
    attacking_player: Player,
    tuning: &Tuning<'_>,
    mut on_level: impl FnMut(&[u32], Player, u32) -> ControlFlow<B>,
) -> ControlFlow<B, Half> {
    let defending_player = attacking_player.opponent();
    let attacking_steps = ring.back_steps(attacking_player);
    let defending_steps = ring.back_steps(defending_player);
    let mut attacker = Attacker::new(ring.cells);
    let mut defender = Defender::<C>::new(ring.cells, defending_steps.len());
    let mut win_finder = LevelFinder::new(ring.cells, attacking_steps, tuning);
    let mut loss_finder = LevelFinder::new(ring.cells, defending_steps, tuning);

    let mut newly_won = Vec::new();
    let mut newly_lost = vec![0];
    let mut distance = 0;
    // The hole is the only ending and turns alternate, so nothing can follow an empty level.
    while !newly_lost.is_empty() {
        win_finder.advance(&mut attacker, &defender.lost, &mut newly_lost, &mut newly_won);
        on_level(&newly_won, attacking_player, distance + 1)?;
        loss_finder.advance(&mut defender, &attacker.unwon, &mut newly_won, &mut newly_lost);
        on_level(&newly_lost, defending_player, distance + 2)?;
        distance += 2;
    }
    Continue(Half { unwon: attacker.unwon, lost: defender.lost })
}
