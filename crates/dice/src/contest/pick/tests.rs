//! Holds the strategy against a list of every vertex, and checks that bad guesses don't change it.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::*;
use crate::{Contest, Die};

/// Expands along the first row.
fn determinant(rows: &[Vec<i128>]) -> i128 {
    let Some((top, rest)) = rows.split_first() else { return 1 };
    let mut sum = 0;
    for (column, &entry) in top.iter().enumerate().filter(|&(_, &entry)| entry != 0) {
        let without_column = |row: &Vec<i128>| [&row[..column], &row[column + 1..]].concat();
        let minor = Vec::from_iter(rest.iter().map(without_column));
        let sign = if column % 2 == 0 { 1 } else { -1 };
        sum += sign * entry * determinant(&minor);
    }
    sum
}

/// The wins of `a` against `b`, minus its losses.
fn margin(a: &Die, b: &Die) -> i128 {
    let mut margin = 0;
    for a_face in a.faces() {
        for b_face in b.faces() {
            margin += i128::from((a_face - b_face).signum());
        }
    }
    margin
}

/// The weights are optimal just when their product with each of these rows is zero or more. The
/// first n rows say that no die gains on the mix, and the other n that no weight is negative.
fn constraints(dice: &[Die]) -> Vec<Vec<i128>> {
    let mut rows = Vec::new();
    for opponent in dice {
        rows.push(dice.iter().map(|die| margin(die, opponent)).collect());
    }
    for die in 0..dice.len() {
        rows.push((0..dice.len()).map(|other| i128::from(other == die)).collect());
    }
    rows
}

/// Every vertex of the optimal mixes, by Cramer's rule on each choice of n − 1 tight constraints.
fn vertices(dice: &[Die]) -> BTreeSet<Vec<Chance>> {
    let n = dice.len();
    let sides = Vec::from_iter(dice.iter().map(|die| die.faces().count() as i128));
    let constraints = constraints(dice);

    let mut vertices = BTreeSet::new();
    for choice in (0..1_u32 << (2 * n)).filter(|choice| choice.count_ones() as usize == n - 1) {
        let chosen = (0..2 * n).filter(|index| (choice >> index) & 1 == 1);
        let tight = Vec::from_iter(chosen.map(|index| constraints[index].clone()));
        // This is the product of a row with the weights that make the chosen constraints tight.
        let product = |row: &Vec<i128>| determinant(&[std::slice::from_ref(row), &tight].concat());
        let total = product(&sides);
        if total == 0 || constraints.iter().any(|row| product(row) * total.signum() < 0) {
            continue;
        }
        let chance = |die: usize| {
            let share = product(&constraints[n + die]) * sides[die];
            Chance::new(share.unsigned_abs().into(), total.unsigned_abs().into())
        };
        vertices.insert((0..n).map(chance).collect());
    }
    vertices
}

/// Random dice that all have a mean of zero, so that none is plainly best.
fn balanced_dice(count: usize, most_faces: usize, rng: &mut Rng) -> Vec<Die> {
    let mut dice = Vec::new();
    for _ in 0..count {
        let sides = rng.usize(2..=most_faces);
        let mut faces = vec![0; sides];
        for _ in 0..4 * sides {
            faces[rng.usize(..sides)] -= 1;
            faces[rng.usize(..sides)] += 1;
        }
        dice.push(Die::new(faces).unwrap());
    }
    dice
}

#[test]
fn small_games() {
    let mut rng = Rng::with_seed(3);
    let mut unique = 0;
    let mut mixed = 0;
    for _ in 0..400 {
        let dice = balanced_dice(rng.usize(2..=5), 5, &mut rng);
        let strategy = Contest::new(&dice).pick().unwrap();
        let vertices = vertices(&dice);
        assert_eq!(Some(&strategy.mix), vertices.last(), "{dice:?}");
        assert_eq!(strategy.unique, vertices.len() == 1, "{dice:?}");

        let picked = strategy.mix.iter().filter(|chance| !chance.is_zero()).count();
        unique += usize::from(strategy.unique);
        mixed += usize::from(picked > 1);
    }
    assert!((50..350).contains(&unique) && mixed > 20, "{unique} unique, {mixed} mixed");
}

fn random_guess(dice: usize, rng: &mut Rng) -> Guess {
    let contender_count = rng.usize(1..=dice);
    let mut contenders = rng.choose_multiple(0..dice, contender_count);
    contenders.sort_unstable();
    let picked_count = rng.usize(..=contender_count);
    let picked = rng.choose_multiple(contenders.clone(), picked_count);
    let tight = rng.choose_multiple(contenders.clone(), picked_count);
    Guess { contenders, basis: Basis { picked, tight } }
}

#[test]
fn any_guess_gives_the_same_answer() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..150 {
        let dice = balanced_dice(rng.usize(2..30), 9, &mut rng);
        let contest = Contest::new(&dice).rolls(rng.choice([1, 1, 2, 15]).unwrap());
        let expected = contest.pick().unwrap();

        let guess = random_guess(dice.len(), &mut rng);
        let strategy = solve_from(contest.matrix().unwrap(), guess, &Watcher::default()).unwrap();
        assert_eq!(strategy.mix, expected.mix);
        assert_eq!(strategy.unique, expected.unique);
    }
}
