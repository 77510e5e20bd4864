//! Counts of cycles, against known counts and against a list of every three dice.

use std::ops::ControlFlow;

use loopwise_dice::{Census, Error};

use super::*;

/// The numbers of dice and of cycles, in decimal digits.
fn count(census: Result<Census, Error>, rule: Beats) -> [String; 2] {
    let tally = census.unwrap().beats(rule).count().unwrap();
    [tally.dice(), tally.cycles()].map(ToString::to_string)
}

#[test]
fn known_counts() {
    for record in records(include_str!("../data/census.txt")) {
        let [faces, top, rule, expected @ ..] = &record[..] else { panic!("{record:?}") };
        let faces = faces.parse().unwrap();
        // Proper dice have a word in place of the top of their range.
        let census = match top.parse() {
            Ok(top) => Census::new(faces, 1..=top),
            Err(_) => Census::proper(faces),
        };
        let rule = if *rule == "over-half" { Beats::OverHalf } else { Beats::MoreOften };
        assert_eq!(count(census, rule), expected);
    }
}

fn naive_count(dice: &[Vec<i64>], rule: Beats) -> [String; 2] {
    let row = |a: &Vec<i64>| Vec::from_iter(dice.iter().map(|b| naive_beats(a, b, rule)));
    let beats = Vec::from_iter(dice.iter().map(row));
    let mut ordered_cycles = 0;
    for (a, b) in all_pairs(dice.len()) {
        if beats[a][b] {
            ordered_cycles += (0..dice.len()).filter(|&c| beats[b][c] && beats[c][a]).count();
        }
    }
    [dice.len().to_string(), (ordered_cycles / 3).to_string()]
}

#[test]
fn against_listing_the_triples() {
    for rule in RULES {
        for (faces, top) in [(1, 1), (1, 5), (2, 7), (3, 10), (4, 6), (5, 5), (7, 4), (20, 2)] {
            let census = Census::new(faces, -3..=top - 4);
            assert_eq!(
                count(census, rule),
                naive_count(&all_dice(faces, top), rule),
                "{faces} in {top}"
            );
        }
        for faces in 1..8 {
            let mut dice = all_dice(faces as usize, faces);
            dice.retain(|die| 2 * die.iter().sum::<i64>() == faces * (faces + 1));
            assert_eq!(count(Census::proper(faces as usize), rule), naive_count(&dice, rule));
        }
    }
}

/// In so wide a range ties are rare, and 15 of the 1,680 orders of nine faces are cycles one way round.
#[test]
fn the_widest_range() {
    let tally = Census::new(3, -1_000_000_000..=1_000_000_000).unwrap().count().unwrap();
    assert_eq!(tally.dice().to_string(), "1333333337333333337000000001");
    assert!((tally.share().unwrap().to_f64() - 30.0 / 1680.0).abs() < 1e-7);
}

#[test]
fn too_much_is_refused_and_a_count_can_be_stopped() {
    for census in [
        Census::new(16, 1..=50),
        Census::new(1000, 1..=9),
        Census::proper(14),
        Census::proper(1000),
    ] {
        let result = census.unwrap().count();
        assert!(matches!(result, Err(Error::TooSlow { .. } | Error::TooBig { .. })));
    }
    for census in [Census::new(8, 1..=50), Census::proper(11)] {
        let stopped = census.unwrap().on_progress(|_| ControlFlow::Break(()));
        assert_eq!(stopped.count(), Err(Error::Stopped));
    }
}
