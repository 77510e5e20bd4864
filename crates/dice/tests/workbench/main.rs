//! Each question about a set of dice, against brute force and against known answers.

mod arguments;
mod census;
mod cycles;
mod design;
mod files;
mod json;
mod known;
mod limits;
mod notation;
mod odds;
mod tables;
mod together;

use fastrand::Rng;
use loopwise_dice::{Beats, Chance, Die};
use num_bigint::BigUint;

const RULES: [Beats; 2] = [Beats::MoreOften, Beats::OverHalf];

fn random_dice(dice: usize, most_faces: usize, spread: i64, rng: &mut Rng) -> Vec<Die> {
    let die =
        |_| Die::new((0..rng.usize(1..=most_faces)).map(|_| rng.i64(-spread..=spread))).unwrap();
    (0..dice).map(die).collect()
}

/// Every way to take one item from each list.
fn choices<T: Copy>(lists: impl IntoIterator<Item = Vec<T>>) -> Vec<Vec<T>> {
    lists.into_iter().fold(vec![vec![]], |choices, list| {
        choices
            .iter()
            .flat_map(|start| list.iter().map(move |&item| [start, &[item][..]].concat()))
            .collect()
    })
}

/// Wins, ties and losses.
fn naive_odds(a: &[i64], b: &[i64]) -> [u64; 3] {
    let count =
        |sign| a.iter().flat_map(|a| b.iter().filter(move |&b| (a - b).signum() == sign)).count();
    [1, 0, -1].map(|sign| count(sign) as u64)
}

#[track_caller]
fn assert_chance(chance: &Chance, favourable: impl Into<BigUint>, possible: impl Into<BigUint>) {
    let (over, under) = chance.lowest_terms();
    let [over, under] = [over, under].map(|term| term.to_string().parse::<BigUint>().unwrap());
    assert_eq!(over * possible.into(), under * favourable.into(), "{chance}");
}

fn records(file: &str) -> impl Iterator<Item = Vec<&str>> {
    file.lines().filter(|line| !line.starts_with('#')).map(|line| line.split(' ').collect())
}

/// Every sorted list of so many faces in `1..=top`.
fn all_dice(faces: usize, top: i64) -> Vec<Vec<i64>> {
    (0..faces).fold(vec![vec![]], |dice, _| {
        let longer = |die: &Vec<i64>| {
            Vec::from_iter(
                (*die.last().unwrap_or(&1)..=top).map(|face| [&die[..], &[face]].concat()),
            )
        };
        dice.iter().flat_map(longer).collect()
    })
}

fn naive_beats(a: &[i64], b: &[i64], rule: Beats) -> bool {
    let [wins, ties, losses] = naive_odds(a, b);
    wins > losses + if rule == Beats::OverHalf { ties } else { 0 }
}
