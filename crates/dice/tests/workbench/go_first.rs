//! Go-first dice, against a count of every roll.

use std::collections::HashMap;

use loopwise_dice::{Designer, Status};

use super::*;

fn are_fair(dice: &[Vec<i64>]) -> bool {
    let mut counts = HashMap::<Vec<usize>, usize>::new();
    let rolls = choices(dice.to_vec());
    for roll in &rolls {
        let mut order = Vec::from_iter(0..dice.len());
        order.sort_by_key(|&die| roll[die]);
        *counts.entry(order).or_default() += 1;
    }
    let orders: usize = (1..=dice.len()).product();
    counts.values().all(|count| count * orders == rolls.len())
}

/// Whether some way of dealing out the rest of the numbers is fair.
fn can_be_fair(dice: &mut [Vec<i64>], faces: &[usize]) -> bool {
    let next = dice.concat().len();
    if next == faces.iter().sum::<usize>() {
        return are_fair(dice);
    }
    (0..dice.len()).any(|die| {
        dice[die].push(next as i64);
        let is_fair = dice[die].len() <= faces[die] && can_be_fair(dice, faces);
        dice[die].pop();
        is_fair
    })
}

#[test]
fn the_usual_sets() {
    for faces in [&[6; 3][..], &[12; 4], &[2, 4, 6]] {
        let design = Designer::new().go_first(faces).unwrap();
        let dice = Vec::from_iter(design.dice().iter().map(|die| Vec::from_iter(die.faces())));
        let mut numbers = dice.concat();
        numbers.sort_unstable();
        assert!(dice.iter().map(Vec::len).eq(faces.iter().copied()));
        assert!(numbers.iter().copied().eq(1..=numbers.len() as i64) && are_fair(&dice));
    }
}

#[test]
fn small_sets_are_found_or_proved_impossible() {
    for faces in all_dice(3, 6)
        .into_iter()
        .chain(all_dice(2, 4))
        .filter(|faces| faces.iter().sum::<i64>() <= 11)
    {
        let faces = Vec::from_iter(faces.into_iter().map(|faces| faces as usize));
        let exists = can_be_fair(&mut vec![Vec::new(); faces.len()], &faces);
        let status = if exists { Status::Found } else { Status::Impossible };
        assert_eq!(Designer::new().go_first(&faces).unwrap().status(), status, "{faces:?}");
    }
}
