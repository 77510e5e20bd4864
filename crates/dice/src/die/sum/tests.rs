//! Holds both methods against adding one roll at a time, in another crate's big numbers.

use std::collections::BTreeMap;

use fastrand::Rng;
use num_bigint::BigUint;

use super::*;

/// Each sum of so many rolls, with the number of ways to roll it in decimal digits.
fn naive_sums(die: &Die, rolls: u32) -> Vec<(i64, String)> {
    let mut sums = BTreeMap::from([(0, BigUint::from(1_u8))]);
    for _ in 0..rolls {
        for (sum, ways) in std::mem::take(&mut sums) {
            for (face, count) in die.counts() {
                let count: BigUint = count.to_string().parse().unwrap();
                *sums.entry(sum + face).or_default() += &ways * count;
            }
        }
    }
    sums.into_iter().map(|(sum, ways)| (sum, ways.to_string())).collect()
}

/// Checks the sum that each method gives, and that the estimate of its size is an upper bound.
#[track_caller]
fn check(die: &Die, rolls: u32, methods: &[Method]) {
    let expected = naive_sums(die, rolls);
    for &method in methods {
        let plan = Plan { method, ..Plan::new(die, rolls).unwrap() };
        let sum = plan.run(&Meter::default()).unwrap();
        let counts = Vec::from_iter(sum.counts().map(|(face, count)| (face, count.to_string())));
        assert!(counts == expected, "{method:?} on {rolls} rolls of {die}");
        assert!(plan.size.faces + 0.5 > expected.len() as f64, "{rolls} rolls of {die}");
    }
}

#[test]
fn close_faces() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..400 {
        let step = rng.i64(1..4);
        let shift = rng.i64(-30..30);
        let faces = rng.usize(1..7);
        let most_sides = rng.choice([1, 3, u64::MAX]).unwrap();
        let counts = (0..faces).map(|_| (shift + step * rng.i64(0..12), rng.u64(1..=most_sides)));
        let die = Die::from_counts(counts).unwrap();
        check(&die, rng.u32(1..14), &[Method::Recurrence, Method::Kronecker]);
    }
}

#[test]
fn far_apart_faces() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..200 {
        let sides = rng.usize(1..7);
        let faces = (0..sides).map(|_| rng.i64(-1..=1) * 999_999_990 + rng.i64(-10..=10));
        let die = Die::new(faces).unwrap();
        check(&die, rng.u32(1..8), &[Method::Recurrence]);
        assert!(Plan::new(&die, 10).unwrap().work.bytes < 1e6);
    }
}

/// Kronecker substitution makes a number here that is long enough for the multiplier's largest methods.
#[test]
fn long_products() {
    let die = Die::from_counts((0..40).map(|face| (face, u64::MAX - face as u64))).unwrap();
    check(&die, 41, &[Method::Recurrence, Method::Kronecker]);
}
