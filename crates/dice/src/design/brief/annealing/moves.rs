//! Random dice, and random changes to them. None makes a tie that the brief forbids.

use fastrand::Rng;

use super::Dice;
use crate::design::brief::task::{Rank, Task};

/// Dice whose faces are under `width`, but for those that are kept.
pub(super) fn random_dice(task: &Task<'_>, width: usize, rng: &mut Rng) -> Dice {
    let mut dice = Vec::from_iter(task.kept.iter().map(|kept| kept.clone().unwrap_or_default()));
    let mut unused = task.free_values();
    unused.retain(|&rank| rank < width);
    rng.shuffle(&mut unused);

    // Dealing a face to each die in turn gives every die a value before they run out.
    for place in 0..task.faces.iter().copied().max().unwrap_or(0) {
        for die in task.free_dice().filter(|&die| place < task.faces[die]) {
            let face = if task.brief.forbids_ties() {
                unused.pop().unwrap_or_else(|| dice[die][rng.usize(..place)])
            } else {
                rng.usize(..width)
            };
            dice[die].push(face);
        }
    }
    dice.iter_mut().for_each(|faces| faces.sort_unstable());
    dice
}

pub(super) fn make_random(task: &Task<'_>, dice: &mut Dice, width: usize, rng: &mut Rng) {
    let die = rng.usize(..dice.len());
    let faces = dice[die].len();
    let face = rng.usize(..faces);
    let from = dice[die][face];
    let to = match rng.u8(..4) {
        0 => rng.usize(..width),
        1 if !task.brief.has_each_once => dice[die][rng.usize(..faces)],
        _ if rng.bool() => (from + 1).min(width - 1),
        _ => from.saturating_sub(1),
    };

    if task.brief.has_equal_means && rng.bool() {
        // Another face makes the opposite move, which leaves the die's mean as it was.
        let other = rng.usize(..faces);
        let other_to = (dice[die][other] + from).checked_sub(to).filter(|&rank| rank < width);
        move_face(task, dice, die, face, to);
        if let Some(other_to) = other_to {
            move_face(task, dice, die, other, other_to);
        }
    } else {
        match rng.u8(..8) {
            0 => reinsert_value(dice, from, to),
            1 | 2 if is_free_for(task, dice, die, to) => {
                dice[die].iter_mut().filter(|face| **face == from).for_each(|face| *face = to);
            }
            _ => move_face(task, dice, die, face, to),
        }
    }
    dice.iter_mut().for_each(|faces| faces.sort_unstable());
}

/// Whether `die` may take this value with no other face giving way.
fn is_free_for(task: &Task<'_>, dice: &Dice, die: usize, value: Rank) -> bool {
    let another_has_it =
        || (0..dice.len()).any(|other| other != die && dice[other].contains(&value));
    !(task.brief.has_each_once || task.brief.has_no_ties && another_has_it())
}

/// If the value isn't free, all the faces at the two values change places.
fn move_face(task: &Task<'_>, dice: &mut Dice, die: usize, face: usize, to: Rank) {
    if is_free_for(task, dice, die, to) {
        dice[die][face] = to;
        return;
    }
    let from = dice[die][face];
    for face in dice.iter_mut().flatten() {
        if *face == from {
            *face = to;
        } else if *face == to {
            *face = from;
        }
    }
}

/// Moves all the faces at one value to another, and shifts those between to make room.
fn reinsert_value(dice: &mut Dice, from: Rank, to: Rank) {
    for face in dice.iter_mut().flatten() {
        if *face == from {
            *face = to;
        } else if (from..=to).contains(face) {
            *face -= 1;
        } else if (to..=from).contains(face) {
            *face += 1;
        }
    }
}
