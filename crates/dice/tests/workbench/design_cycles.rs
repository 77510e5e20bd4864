//! Designs of the strongest cycle, against known answers and against exhaustive searches.

use std::collections::HashSet;
use std::time::Duration;

use loopwise_dice::{Design, Designer, Error, Status, cycle_ceiling};

use super::design_charts::faces_of;
use super::*;

/// The chance that `a` wins, or zero if it doesn't beat `b`. Equal fractions this small give
/// equal floats.
fn link_chance(a: &[i64], b: &[i64], rule: Beats) -> f64 {
    let [wins, _, _] = naive_odds(a, b);
    if naive_beats(a, b, rule) { wins as f64 / (a.len() * b.len()) as f64 } else { 0.0 }
}

/// The chance of the weakest link, or zero if the dice aren't a cycle.
fn weakest_link(dice: &[Vec<i64>], rule: Beats) -> f64 {
    let chance = |die: usize| link_chance(&dice[die], &dice[(die + 1) % dice.len()], rule);
    (0..dice.len()).map(chance).fold(1.0, f64::min)
}

/// The weakest link of the strongest cycle with faces in `1..=top`, or zero if there is no cycle.
///
/// It tries every first die, and keeps the best path from that to each die in each later place.
fn naive_strongest(faces: &[usize], top: i64, rule: Beats) -> f64 {
    let dice_by_place = Vec::from_iter(faces.iter().map(|&faces| all_dice(faces, top)));
    // For each place, the chance of each die there against each die in the next place.
    let mut chances_by_place: Vec<Vec<Vec<f64>>> = Vec::new();
    for (place, dice) in dice_by_place.iter().enumerate() {
        let next_dice = &dice_by_place[(place + 1) % faces.len()];
        let row = |a: &Vec<i64>| next_dice.iter().map(|b| link_chance(a, b, rule)).collect();
        chances_by_place.push(dice.iter().map(row).collect());
    }

    let mut strongest = 0.0_f64;
    for (first, first_links) in chances_by_place[0].iter().enumerate() {
        let mut best_paths = first_links.clone();
        for chances in &chances_by_place[1..] {
            best_paths = extend_paths(&best_paths, chances);
        }
        strongest = strongest.max(best_paths[first]);
    }
    strongest
}

/// Given the weakest link of the best path to each die, finds the same for the next place's dice.
fn extend_paths(best_paths: &[f64], chances: &[Vec<f64>]) -> Vec<f64> {
    let mut extended = vec![0.0_f64; chances[0].len()];
    for (&path, row) in best_paths.iter().zip(chances) {
        if path > 0.0 {
            for (best, link) in extended.iter_mut().zip(row) {
                *best = best.max(link.min(path));
            }
        }
    }
    extended
}

#[track_caller]
fn check_cycle(design: &Design, faces: &[usize], top: i64, rule: Beats) {
    let dice = faces_of(design);
    let context = format!("{faces:?} to {top}, {rule:?}: {dice:?}");
    let expected = naive_strongest(faces, top, rule);
    if expected == 0.0 {
        assert_eq!(design.status(), Status::Impossible, "{context}");
        return;
    }
    assert_eq!(design.status(), Status::Optimal, "{context}");
    assert!(dice.iter().map(Vec::len).eq(faces.iter().copied()), "{context}");
    assert!(dice.iter().flatten().all(|face| (1..=top).contains(face)), "{context}");
    assert_eq!(weakest_link(&dice, rule), expected, "{context}");
}

#[test]
fn known_cycles() {
    for record in records(include_str!("../data/cycles.txt")) {
        let [dice, faces, wins] = [0, 1, 2].map(|field| record[field].parse::<usize>().unwrap());
        let design = Designer::new().cycle(&vec![faces; dice]).unwrap();
        assert_eq!(design.status(), Status::Optimal);
        assert_chance(design.weakest_link().unwrap(), wins, faces * faces);
        assert!(design.weakest_link().unwrap().to_f64() < cycle_ceiling(dice) + 1e-12);
    }
}

#[test]
fn cycles_in_a_range_against_exhaustive_search() {
    let mut rng = Rng::with_seed(6);
    for case in 0..300 {
        let faces = Vec::from_iter((0..rng.usize(3..=6)).map(|_| rng.usize(1 + case % 3..=4)));
        let top = rng.i64(2..=6);
        let rule = RULES[case % 2];
        let design = Designer::new().beats(rule).cycle_within(&faces, 1..=top).unwrap();
        check_cycle(&design, &faces, top, rule);
    }
}

#[test]
fn cycles_in_any_range_against_exhaustive_search() {
    let mut shapes = choices(vec![vec![1, 2, 3]; 3]);
    shapes.extend([vec![1, 4, 4], vec![2, 3, 4], vec![2, 3, 2, 3], vec![2; 4]]);
    for faces in &shapes {
        // With a value for every face, no order of the faces is out of reach.
        let top = faces.iter().sum::<usize>() as i64;
        for rule in RULES {
            check_cycle(&Designer::new().beats(rule).cycle(faces).unwrap(), faces, top, rule);
        }
    }
}

/// A die that is being dealt its faces, from the lowest value up.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct PartDie {
    faces_left: u64,
    /// The rolls that it may yet lose to the next die.
    losses_left: u64,
}

/// Whether the deal can be finished. It deals one face at a time, in every order, with no bounds.
fn can_deal(dice: &mut Vec<PartDie>, seen: &mut HashSet<Vec<PartDie>>) -> bool {
    if dice.iter().any(|die| die.faces_left == 0) {
        return true;
    }
    if !seen.insert(dice.clone()) {
        return false;
    }
    for index in 0..dice.len() {
        let before = dice[index];
        let losses = dice[(index + 1) % dice.len()].faces_left;
        let Some(losses_left) = before.losses_left.checked_sub(losses) else { continue };
        dice[index] = PartDie { faces_left: before.faces_left - 1, losses_left };
        if can_deal(dice, seen) {
            return true;
        }
        dice[index] = before;
    }
    false
}

#[test]
fn bigger_cycles_against_every_deal() {
    let mut rng = Rng::with_seed(7);
    for _ in 0..150 {
        let dice = rng.usize(3..=5);
        let most_faces = [14, 9, 7][dice - 3];
        let faces = Vec::from_iter((0..dice).map(|_| rng.usize(3..=most_faces)));
        let design = Designer::new().cycle(&faces).unwrap();
        assert_eq!(design.status(), Status::Optimal, "{faces:?}");

        let (numerator, denominator) = design.weakest_link().unwrap().lowest_terms();
        let mut stronger = Vec::new();
        for die in 0..dice {
            let rolls = (faces[die] * faces[(die + 1) % dice]) as u64;
            let wins = rolls * numerator.to_u64().unwrap() / denominator.to_u64().unwrap() + 1;
            stronger.push(PartDie { faces_left: faces[die] as u64, losses_left: rolls - wins });
        }
        assert!(!can_deal(&mut stronger, &mut HashSet::new()), "{faces:?}");
    }
}

#[test]
fn long_cycles_in_narrow_ranges_take_no_search() {
    let mut rng = Rng::with_seed(4);
    let designer = Designer::new().time(Duration::ZERO);
    for _ in 0..30 {
        let faces = Vec::from_iter((0..rng.usize(6..40)).map(|_| rng.usize(40..99)));
        let top = rng.i64(7..12);
        let dice = faces_of(&designer.cycle_within(&faces, 1..=top).unwrap());
        assert!(dice.iter().map(Vec::len).eq(faces));
        assert!(dice.iter().flatten().all(|face| (1..=top).contains(face)));
        assert!(weakest_link(&dice, Beats::OverHalf) > 0.59);
    }
}

#[test]
fn faces_start_where_the_range_does() {
    let design = Designer::new().cycle_within(&[6; 4], -3..=1_000_000_000).unwrap();
    let faces = faces_of(&design).concat();
    assert_eq!(faces.iter().min(), Some(&-3));
    assert_eq!(faces.iter().max(), Some(&3));
}

#[test]
fn unfit_cycles_are_refused() {
    for faces in [&[6, 6][..], &[6; 101], &[6, 0, 6], &[6, 6, 1001]] {
        assert!(Designer::new().cycle(faces).is_err());
    }
    assert_eq!(Designer::new().cycle_within(&[997; 3], 1..=4), Err(Error::TooNarrow));
}
