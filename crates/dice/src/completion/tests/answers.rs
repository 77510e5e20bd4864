//! The first third die, the best, the list of them, their count, and why there may be none.

use std::collections::{BTreeMap, HashMap};
use std::ops::RangeInclusive;

use fastrand::Rng;
use num_bigint::BigUint;

use super::{close_dice, die, naive};
use crate::{Beats, Completions, Die, Obstacle};

/// The two given dice.
struct Pair<'a> {
    winner: &'a [i64],
    loser: &'a [i64],
    rule: Beats,
}

impl Pair<'_> {
    fn is_level(&self) -> bool {
        !naive::beats(self.winner, self.loser, self.rule)
    }

    /// The margins of the two new links, scaled to the same number of rolls.
    fn margins(&self, third: &[i64]) -> [i64; 2] {
        [
            naive::margin(third, self.winner, self.rule) * self.loser.len() as i64,
            naive::margin(self.loser, third, self.rule) * self.winner.len() as i64,
        ]
    }

    fn weaker_margin(&self, third: &[i64]) -> i64 {
        let [over_winner, under_loser] = self.margins(third);
        over_winner.min(under_loser)
    }

    /// What rules out a third die in `range` of any number of faces, if anything does.
    fn obstacle_at_any_size(&self, range: RangeInclusive<i64>) -> Option<Obstacle> {
        let faces = Vec::from_iter(range.map(|face| self.margins(&[face])));
        // Whether some die of 200 faces, with just these two values, has both margins positive.
        let can_mix = |one: [i64; 2], other: [i64; 2]| {
            (1..200).any(|k| (0..2).all(|link| k * one[link] + (200 - k) * other[link] > 0))
        };
        if self.is_level() {
            Some(Obstacle::Level)
        } else if faces.iter().all(|&[over_winner, _]| over_winner <= 0) {
            Some(Obstacle::TooLow)
        } else if faces.iter().all(|&[_, under_loser]| under_loser <= 0) {
            Some(Obstacle::TooHigh)
        } else if !faces.iter().any(|&one| faces.iter().any(|&other| can_mix(one, other))) {
            Some(Obstacle::TradeOff)
        } else {
            None
        }
    }
}

fn random_faces(rng: &mut Rng) -> Vec<i64> {
    (0..rng.usize(2..8)).map(|_| rng.i64(-5..=5)).collect()
}

#[test]
fn lists_counts_best_dice_and_obstacles() {
    let mut rng = Rng::with_seed(3);
    let mut cases_by_obstacle = HashMap::<_, u32>::new();
    for _ in 0..4000 {
        let a = random_faces(&mut rng);
        let b = random_faces(&mut rng);
        let faces = rng.usize(1..=5);
        let range = rng.i64(-8..=0)..=rng.i64(0..=8);
        let rule = rng.choice([Beats::MoreOften, Beats::OverHalf]).unwrap();
        let context = format!("{a:?} {b:?} {range:?} {rule:?}");
        let thirds = Completions::new(&die(&a), &die(&b), faces, range.clone(), rule).unwrap();

        let (winner, loser) = naive::winner_and_loser(&a, &b, rule);
        let pair = Pair { winner, loser, rule };
        let mut expected = naive::all_dice(faces, range.clone());
        expected.retain(|third| !pair.is_level() && pair.weaker_margin(third) > 0);
        assert!(thirds.iter().eq(expected.iter().map(|third| die(third))), "{context}");
        assert_eq!(thirds.count().unwrap(), expected.len() as u64, "{context}");

        let best = expected.iter().min_by_key(|third| -pair.weaker_margin(third));
        assert_eq!(thirds.best(), best.map(|third| die(third)), "{context}");

        let obstacle_at_this_size = expected.is_empty().then_some(Obstacle::Faces);
        let obstacle = pair.obstacle_at_any_size(range).or(obstacle_at_this_size);
        assert_eq!(thirds.obstacle(), obstacle, "{context}");
        *cases_by_obstacle.entry(obstacle).or_default() += 1;
    }
    assert_eq!(cases_by_obstacle.len(), 6);
    assert!(cases_by_obstacle.values().all(|&cases| cases > 50), "{cases_by_obstacle:?}");
}

/// Bigger dice that are nearly alike need the exact search to find their first third die.
#[test]
fn first_dice_of_close_pairs() {
    let mut rng = Rng::with_seed(3);
    let mut found = 0;
    for _ in 0..3000 {
        let faces = rng.usize(3..40);
        let [a, b] = close_dice(faces, &mut rng).map(|faces| die(&faces));
        let range = rng.i64(1..5)..=2 * faces as i64;
        let thirds = Completions::new(&a, &b, rng.usize(2..30), range, Beats::MoreOften).unwrap();
        let Some(question) = &thirds.question else { continue };

        // Take one face at a time, for as long as the rest can reach the goal.
        let mut goal = question.goal;
        let mut expected = Vec::new();
        for (index, &point) in question.points().iter().enumerate() {
            while goal.faces > 0 && question.reaches(index, goal.after(point, 1)) {
                goal = goal.after(point, 1);
                expected.push(point.face.into());
            }
        }
        assert_eq!(thirds.first(), Die::new(expected).ok(), "{a} {b}");
        found += usize::from(goal.faces == 0);
    }
    assert!(found > 500, "{found}");
}

/// Counts the third dice in big numbers, and keeps every sum of margins on the way.
fn naive_count(pair: &Pair<'_>, faces: usize, range: RangeInclusive<i64>) -> BigUint {
    let mut dice_by_size = vec![BTreeMap::new(); faces + 1];
    dice_by_size[0].insert([0, 0], BigUint::from(1_u8));
    let margins = Vec::from_iter(range.map(|face| pair.margins(&[face])));
    for stretch in margins.chunk_by(|one, next| one == next) {
        let [face_x, face_y] = stretch[0];
        let before = dice_by_size.clone();
        let mut multisets = BigUint::from(1_u8);
        for taken in 1..=faces {
            multisets = multisets * (stretch.len() + taken - 1) / taken;
            for (smaller, larger) in before.iter().zip(&mut dice_by_size[taken..]) {
                for ([x, y], count) in smaller {
                    let sum = [x + face_x * taken as i64, y + face_y * taken as i64];
                    *larger.entry(sum).or_default() += count * &multisets;
                }
            }
        }
    }
    let thirds = dice_by_size[faces].iter().filter(|&(&[x, y], _)| x > 0 && y > 0);
    thirds.map(|(_, count)| count).sum()
}

/// The count needs several primes, and there are both narrow and wide stretches of faces.
#[test]
fn big_counts() {
    let pair =
        Pair { winner: &[40, 41, 60, 900], loser: &[20, 41, 43, 1000], rule: Beats::MoreOften };
    let faces = 14;
    let range = -300..=1500;
    let expected = naive_count(&pair, faces, range.clone());
    assert!(expected.bits() > 93);
    let thirds = Completions::new(&die(pair.winner), &die(pair.loser), faces, range, pair.rule);
    assert_eq!(thirds.unwrap().count().unwrap().to_string(), expected.to_string());
}
