use std::ops::ControlFlow;

use loopwise_dice::{Census, Error};

use super::*;

fn count(census: Result<Census, Error>, rule: Beats) -> [String; 2] {
    let tally = census.unwrap().beats(rule).count().unwrap();
    [tally.dice(), tally.cycles()].map(ToString::to_string)
}

#[test]
fn known_counts() {
    for record in records(include_str!("../data/census.txt")) {
        let faces = record[0].parse().unwrap();
        let census =
            record[1].parse().map_or(Census::proper(faces), |top| Census::new(faces, 1..=top));
        assert_eq!(count(census, RULES[usize::from(record[2] == "over-half")]), record[3..]);
    }
}

#[test]
fn against_listing_the_triples() {
    let naive = |dice: &[Vec<i64>], rule| {
        let beats = |a: &Vec<i64>| Vec::from_iter(dice.iter().map(|b| naive_beats(a, b, rule)));
        let (beats, all) = (Vec::from_iter(dice.iter().map(beats)), || 0..dice.len());
        let pairs = all().flat_map(|a| all().map(move |b| (a, b))).filter(|&(a, b)| beats[a][b]);
        let cycles: usize =
            pairs.map(|(a, b)| all().filter(|&c| beats[b][c] && beats[c][a]).count()).sum();
        [dice.len(), cycles / 3].map(|count| count.to_string())
    };
    for rule in RULES {
        for (faces, top) in [(1, 1), (1, 5), (2, 7), (3, 10), (4, 6), (5, 5), (7, 4), (20, 2)] {
            let census = Census::new(faces, -3..=top - 4);
            assert_eq!(count(census, rule), naive(&all_dice(faces, top), rule), "{faces} in {top}");
        }
        for faces in 1..8 {
            let mut dice = all_dice(faces as usize, faces);
            dice.retain(|die| 2 * die.iter().sum::<i64>() == faces * (faces + 1));
            assert_eq!(count(Census::proper(faces as usize), rule), naive(&dice, rule));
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
        assert!(matches!(
            census.unwrap().count(),
            Err(Error::TooSlow { .. } | Error::TooBig { .. })
        ));
    }
    for census in [Census::new(8, 1..=50), Census::proper(11)] {
        assert_eq!(
            census.unwrap().on_progress(|_| ControlFlow::Break(())).count(),
            Err(Error::Stopped)
        );
    }
}
