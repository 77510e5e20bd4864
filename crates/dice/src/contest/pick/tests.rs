//! The strategy against a list of every vertex, and from bad guesses.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::*;
use crate::{Contest, Die};

fn determinant(rows: &[Vec<i128>]) -> i128 {
    let Some((top, rest)) = rows.split_first() else { return 1 };
    let minor = |column: usize| {
        Vec::from_iter(rest.iter().map(|row| [&row[..column], &row[column + 1..]].concat()))
    };
    let term = |column: usize| top[column] * determinant(&minor(column)) * [1, -1][column % 2];
    (0..top.len()).filter(|&column| top[column] != 0).map(term).sum()
}

/// Every vertex of the optimal mixes, by Cramer's rule on each choice of tight bounds.
fn vertices(dice: &[Die]) -> BTreeSet<Vec<Chance>> {
    let n = dice.len();
    let sides = Vec::from_iter(dice.iter().map(|die| die.faces().count() as i128));
    let margin = |a: &Die, b: &Die| -> i128 {
        a.faces().flat_map(|a| b.faces().map(move |b| i128::from((a - b).signum()))).sum()
    };
    let mut bounds =
        Vec::from_iter(dice.iter().map(|a| dice.iter().map(|b| margin(b, a)).collect()));
    bounds.extend((0..n).map(|i| Vec::from_iter((0..n).map(|j| i128::from(i == j)))));

    let mut vertices = BTreeSet::new();
    for tight in (0..1_u32 << (2 * n)).filter(|tight| tight.count_ones() as usize == n - 1) {
        let chosen = (0..2 * n).filter(|bound| tight >> bound & 1 == 1);
        let rows = Vec::from_iter(chosen.map(|bound| bounds[bound].clone()));
        let with = |top: &Vec<i128>| determinant(&[std::slice::from_ref(top), &rows].concat());
        let total = with(&sides);
        if total != 0 && bounds.iter().all(|bound| with(bound) * total.signum() >= 0) {
            let share = |die: usize| (with(&bounds[n + die]) * sides[die]).unsigned_abs().into();
            vertices.insert(
                (0..n).map(|die| Chance::new(share(die), total.unsigned_abs().into())).collect(),
            );
        }
    }
    vertices
}

/// Dice with nearly one mean, so that none is plainly best.
fn balanced(dice: usize, most_faces: usize, rng: &mut Rng) -> Vec<Die> {
    let die = |_| {
        let mut faces = vec![0; rng.usize(2..=most_faces)];
        for _ in 0..4 * faces.len() {
            let (from, to) = (rng.usize(..faces.len()), rng.usize(..faces.len()));
            faces[from] -= 1;
            faces[to] += 1;
        }
        Die::new(faces).unwrap()
    };
    (0..dice).map(die).collect()
}

#[test]
fn small_games() {
    let mut rng = Rng::with_seed(3);
    let (mut unique, mut mixed) = (0, 0);
    for _ in 0..400 {
        let dice = balanced(rng.usize(2..=5), 5, &mut rng);
        let strategy = Contest::new(&dice).pick().unwrap();
        let vertices = vertices(&dice);
        assert_eq!(Some(&strategy.mix), vertices.last(), "{dice:?}");
        assert_eq!(strategy.unique, vertices.len() == 1, "{dice:?}");
        unique += usize::from(strategy.unique);
        mixed += usize::from(strategy.mix.iter().filter(|share| !share.is_zero()).count() > 1);
    }
    assert!((50..350).contains(&unique) && mixed > 20, "{unique} unique, {mixed} mixed");
}

#[test]
fn any_guess_gives_the_same_answer() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..150 {
        let dice = balanced(rng.usize(2..30), 9, &mut rng);
        let contest = Contest::new(&dice).rolls(rng.choice([1, 1, 2, 15]).unwrap());
        let size = rng.usize(1..=dice.len());
        let mut contenders = rng.choose_multiple(0..dice.len(), size);
        contenders.sort_unstable();
        let picks = rng.usize(..=size);
        let [picked, tight] = [(); 2].map(|()| rng.choose_multiple(contenders.clone(), picks));
        let settled = settle(
            contest.matrix().unwrap(),
            contenders,
            Basis { picked, tight },
            &Watcher::default(),
        );
        let [settled, guessed] = [settled, contest.pick()].map(Result::unwrap);
        assert_eq!((settled.mix, settled.unique), (guessed.mix, guessed.unique));
    }
}
