//! Whether there is a third die.

use std::ops::RangeInclusive;

use fastrand::Rng;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{close_dice, die, naive};
use crate::completion::doubling;
use crate::completion::points::{Goal, Point};
use crate::completion::relaxation::Hulls;
use crate::{Beats, Completions, complete};

/// Whether `complete` finds a die. Any die that it finds is checked.
fn has_third(a: &[i64], b: &[i64], faces: usize, range: RangeInclusive<i64>, rule: Beats) -> bool {
    let Some(third) = complete(&die(a), &die(b), faces, range.clone(), rule).unwrap() else {
        return false;
    };
    let c = Vec::from_iter(third.faces());
    assert!(c.len() == faces && c.is_sorted() && c.iter().all(|face| range.contains(face)));
    let (winner, loser) = naive::winner_and_loser(a, b, rule);
    for (from, to) in [(winner, loser), (loser, &c), (&c, winner)] {
        assert!(naive::beats(from, to, rule), "{a:?} {b:?} {c:?}");
    }
    true
}

/// Whether the relaxation says that there is a die.
fn has_fractional_third(a: &[i64], b: &[i64], faces: usize, range: RangeInclusive<i64>) -> bool {
    let thirds = Completions::new(&die(a), &die(b), faces, range, Beats::MoreOften).unwrap();
    thirds.question.is_some_and(|question| question.hulls.relax(0, question.goal).is_some())
}

#[test]
fn every_pair_of_four_sided_dice() {
    let dice = naive::all_dice(4, 1..=10);
    assert_eq!(dice.len(), 715);
    for rule in [Beats::MoreOften, Beats::OverHalf] {
        let row = |a: &Vec<i64>| Vec::from_iter(dice.iter().map(|b| naive::beats(a, b, rule)));
        let beats = Vec::from_iter(dice.iter().map(row));
        let is_on_a_cycle =
            |a: usize, b: usize| beats[a][b] && (0..715).any(|c| beats[b][c] && beats[c][a]);
        let mut close_pairs = 0;
        for (i, a) in dice.iter().enumerate() {
            for (j, b) in dice.iter().enumerate() {
                let expected = is_on_a_cycle(i, j) || is_on_a_cycle(j, i);
                assert_eq!(has_third(a, b, 4, 1..=10, rule), expected, "{a:?} {b:?} {rule:?}");
                assert_eq!(die(a).beats(&die(b), rule), beats[i][j]);
                close_pairs += usize::from(!expected && has_fractional_third(a, b, 4, 1..=10));
            }
        }
        assert!(close_pairs > 0);
    }
}

#[test]
fn close_pairs_that_only_fractions_complete() {
    let mut rng = Rng::with_seed(2022);
    let mut found = 0;
    for _ in 0..200_000 {
        let faces = rng.usize(3..16);
        let [a, b] = close_dice(faces, &mut rng);
        let top = 2 * faces as i64;
        if has_fractional_third(&a, &b, faces, 1..=top)
            && !has_third(&a, &b, faces, 1..=top, Beats::MoreOften)
        {
            assert!(!naive::has_third(&a, &b, faces, 1..=top, Beats::MoreOften), "{a:?} {b:?}");
            found += 1;
        }
    }
    assert!(found >= 100, "only {found} close pairs were tried");
}

/// Repeating every face keeps the odds, and so keeps a third die.
#[test]
fn a_thousand_faces_across_the_widest_range() {
    let widen = |die: [i64; 4]| die.map(|face| (2 * face - 11) * 111_111_111).repeat(250);
    let has_third = |a, b| {
        has_third(&widen(a), &widen(b), 1000, -1_000_000_000..=1_000_000_000, Beats::MoreOften)
    };
    assert!(has_third([4, 5, 6, 7], [2, 4, 5, 10]));
    assert!(!has_third([10, 10, 10, 10], [1, 1, 1, 1]));
}

fn any_rule() -> impl Strategy<Value = Beats> {
    prop_oneof![Just(Beats::MoreOften), Just(Beats::OverHalf)]
}

fn any_die(most_faces: usize) -> impl Strategy<Value = Vec<i64>> {
    prop::collection::vec(-6..=6_i64, 1..=most_faces)
}

/// Points that go right and down by each of the `stairs` in turn.
fn staircase(stairs: &[(i32, i32)]) -> Vec<Point> {
    let mut points = Vec::new();
    let mut point = Point { face: 0, x: -20, y: 20 };
    for &(right, down) in stairs {
        point = Point { face: point.face + 1, x: point.x + right, y: point.y - down };
        points.push(point);
    }
    points
}

/// The greatest y of a sum of so many points, for each x from the least that a sum can have.
fn naive_best_sums(points: &[Point], faces: i32) -> Vec<i32> {
    let offset = |point: &Point| (point.x - points[0].x) as usize;
    let spread = offset(&points[points.len() - 1]);
    let mut best_y = vec![0];
    for _ in 0..faces {
        let mut next = vec![i32::MIN / 2; best_y.len() + spread];
        for (x, y) in best_y.iter().enumerate() {
            for point in points {
                let best = &mut next[x + offset(point)];
                *best = (y + point.y).max(*best);
            }
        }
        best_y = next;
    }
    best_y
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(2022),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn mixed_sizes_and_ranges(
        a in any_die(9),
        b in any_die(9),
        faces in 1..12_usize,
        low in -8..2_i64,
        width in 0..16_i64,
        rule in any_rule(),
    ) {
        let range = low..=low + width;
        let expected = naive::has_third(&a, &b, faces, range.clone(), rule);
        prop_assert_eq!(has_third(&a, &b, faces, range, rule), expected);
    }

    #[test]
    fn only_the_order_of_faces_matters(
        a in any_die(8),
        b in any_die(8),
        faces in 1..9_usize,
        rule in any_rule(),
    ) {
        let times = |die: &[i64], factor: i64| Vec::from_iter(die.iter().map(|face| face * factor));
        let wide_a = times(&a, 166_666_666);
        let wide_b = times(&b, 166_666_666);
        prop_assert_eq!(
            has_third(&wide_a, &wide_b, faces, -1_000_000_000..=1_000_000_000, rule),
            naive::has_third(&times(&a, 2), &times(&b, 2), faces, -13..=13, rule)
        );
    }

    /// Rounding settles most real dice before doubling is tried. So here doubling works alone, on
    /// any staircase of points, with goals at and just past the best that can be reached.
    #[test]
    fn doubling_alone(
        stairs in prop::collection::vec((1..9, 1..9), 2..7),
        faces in 1..70,
        share_of_spread in 0.0..1.0,
    ) {
        let points = staircase(&stairs);
        let least_x = points[0].x;
        let hulls = Hulls::new(points.clone().into());

        let best_y = naive_best_sums(&points, faces);
        let extra_x = 1 + (share_of_spread * (best_y.len() - 1) as f64) as usize;
        let y = *best_y[extra_x..].iter().max().unwrap();
        let goal = Goal { faces, x: faces * least_x + extra_x as i32, y };
        let reaches = |goal| {
            hulls.relax(0, goal).is_some_and(|relaxation| doubling::reaches(&points, &relaxation))
        };
        let harder_goal = Goal { y: y + 1, ..goal };
        prop_assert!(reaches(goal) && !reaches(harder_goal));

        if faces > 1 {
            let best_y_of_rest = naive_best_sums(&points, faces - 1);
            let expected = points.iter().position(|&point| {
                let rest = goal.after(point, 1);
                let extra_x = (rest.x - rest.faces * least_x).max(0) as usize;
                best_y_of_rest.iter().skip(extra_x).any(|&y| y >= rest.y)
            });
            let relaxation = hulls.relax(0, goal).unwrap();
            prop_assert_eq!(doubling::lowest_usable(&points, &relaxation), expected);
        }
    }
}
