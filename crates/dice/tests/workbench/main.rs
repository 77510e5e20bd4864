//! Each question about a set of dice, against brute force and against known answers.

mod arguments;
mod briefs;
mod census;
mod cycles;
mod design_charts;
mod design_cycles;
mod expressions;
mod files;
mod go_first;
mod json;
mod known;
mod limits;
mod notation;
mod odds;
mod paley;
mod tables;
mod together;
mod workbooks;

use fastrand::Rng;
use loopwise_dice::{Beats, Chance, Die};
use num_bigint::BigUint;

const RULES: [Beats; 2] = [Beats::MoreOften, Beats::OverHalf];

/// So many random dice, with faces from `-spread` to `spread`.
fn random_dice(count: usize, most_faces: usize, spread: i64, rng: &mut Rng) -> Vec<Die> {
    let mut dice = Vec::new();
    for _ in 0..count {
        let sides = rng.usize(1..=most_faces);
        dice.push(Die::new((0..sides).map(|_| rng.i64(-spread..=spread))).unwrap());
    }
    dice
}

/// Every way to take one item from each list.
fn choices<T: Copy>(lists: impl IntoIterator<Item = Vec<T>>) -> Vec<Vec<T>> {
    let mut choices = vec![Vec::new()];
    for list in lists {
        for start in std::mem::take(&mut choices) {
            for &item in &list {
                choices.push([&start[..], &[item]].concat());
            }
        }
    }
    choices
}

/// Every ordered pair of indexes under `count`, with each index also paired with itself.
fn all_pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(move |a| (0..count).map(move |b| (a, b)))
}

/// Every sorted list of so many faces in `1..=top`.
fn all_dice(faces: usize, top: i64) -> Vec<Vec<i64>> {
    let mut dice = vec![Vec::new()];
    for _ in 0..faces {
        for die in std::mem::take(&mut dice) {
            let lowest = die.last().copied().unwrap_or(1);
            dice.extend((lowest..=top).map(|face| [&die[..], &[face]].concat()));
        }
    }
    dice
}

/// The wins, ties and losses of `a` against `b`, counted roll by roll.
fn naive_odds(a: &[i64], b: &[i64]) -> [u64; 3] {
    let mut wins = 0;
    let mut ties = 0;
    let mut losses = 0;
    for a_face in a {
        for b_face in b {
            wins += u64::from(a_face > b_face);
            ties += u64::from(a_face == b_face);
            losses += u64::from(a_face < b_face);
        }
    }
    [wins, ties, losses]
}

fn naive_beats(a: &[i64], b: &[i64], rule: Beats) -> bool {
    let [wins, ties, losses] = naive_odds(a, b);
    if rule == Beats::OverHalf { wins > ties + losses } else { wins > losses }
}

#[track_caller]
fn assert_chance(chance: &Chance, favourable: impl Into<BigUint>, possible: impl Into<BigUint>) {
    let (numerator, denominator) = chance.lowest_terms();
    let numerator: BigUint = numerator.to_string().parse().unwrap();
    let denominator: BigUint = denominator.to_string().parse().unwrap();
    assert_eq!(numerator * possible.into(), denominator * favourable.into(), "{chance}");
}

/// The fields of each line of a file of known answers, without its comments.
fn records(file: &str) -> impl Iterator<Item = Vec<&str>> {
    file.lines().filter(|line| !line.starts_with('#')).map(|line| line.split(' ').collect())
}
