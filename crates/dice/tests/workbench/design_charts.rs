//! Designs of dice for a chart, against exhaustive search and on Paley's tournaments.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::time::Duration;

use loopwise_dice::{Chart, Design, Designer, Error, Status};

use super::*;

pub(super) fn faces_of(design: &Design) -> Vec<Vec<i64>> {
    design.dice().iter().map(|die| die.faces().collect()).collect()
}

/// Each pair has a link with a chance of `density`, and the link runs either way.
fn random_chart(dice: usize, density: f64, rng: &mut Rng) -> Chart {
    let mut links = Vec::new();
    for a in 0..dice {
        for b in 0..a {
            if rng.f64() < density {
                links.push(if rng.bool() { (a, b) } else { (b, a) });
            }
        }
    }
    Chart::new(dice, links).unwrap()
}

/// Checks that the dice fit the chart, have one size, and use the values from 1 up with no gap.
/// It returns their number of faces.
#[track_caller]
fn check_fit(design: &Design, chart: &Chart, rule: Beats) -> usize {
    let dice = faces_of(design);
    assert_eq!(dice.len(), chart.dice_count());
    assert!(dice.iter().all(|die| die.len() == dice[0].len()));
    assert!(chart.links().iter().all(|&(a, b)| naive_beats(&dice[a], &dice[b], rule)));
    let values = BTreeSet::from_iter(dice.concat());
    assert!(values.iter().copied().eq(1..=values.len() as i64));
    dice[0].len()
}

/// Whether the `chosen` dice, and more of the `candidates` after them, can fit the chart.
fn can_fit<'a>(
    chart: &Chart,
    candidates: &'a [Vec<i64>],
    chosen: &mut Vec<&'a [i64]>,
    rule: Beats,
) -> bool {
    // The links among the earlier dice have been checked already.
    let mut new_links = chart.links().iter().filter(|&&(a, b)| a.max(b) + 1 == chosen.len());
    if !new_links.all(|&(a, b)| naive_beats(chosen[a], chosen[b], rule)) {
        return false;
    }
    if chosen.len() == chart.dice_count() {
        return true;
    }
    for die in candidates {
        chosen.push(die);
        if can_fit(chart, candidates, chosen, rule) {
            return true;
        }
        chosen.pop();
    }
    false
}

#[test]
fn charts_against_exhaustive_search() {
    let mut rng = Rng::with_seed(8);
    for case in 0..40 {
        let chart = random_chart(rng.usize(2..=4), 0.9, &mut rng);
        let rule = RULES[case % 2];
        let designer = Designer::new().beats(rule);
        let mut fewest_faces = None;
        for faces in 1..=3 {
            let candidates = all_dice(faces, (faces * chart.dice_count()).min(8) as i64);
            let design = designer.tournament_with_faces(&chart, faces).unwrap();
            if can_fit(&chart, &candidates, &mut Vec::new(), rule) {
                assert_eq!(design.status(), Status::Found, "{chart:?}");
                assert_eq!(check_fit(&design, &chart, rule), faces);
                fewest_faces.get_or_insert(faces);
            } else {
                assert_eq!(design.status(), Status::Impossible, "{chart:?}");
            }
        }
        let design = designer.tournament(&chart).unwrap();
        assert_eq!(design.status(), Status::Optimal);
        assert_eq!(Some(check_fit(&design, &chart, rule)), fewest_faces);
    }
}

#[test]
fn every_chart_has_dice_with_no_time_at_all() {
    let mut rng = Rng::with_seed(9);
    let designer = Designer::new().beats(Beats::OverHalf).time(Duration::ZERO);
    for _ in 0..100 {
        let chart = random_chart(rng.usize(2..20), rng.f64(), &mut rng);
        let faces = check_fit(&designer.tournament(&chart).unwrap(), &chart, Beats::OverHalf);
        let least_odd_number_of_dice = chart.dice_count() | 1;
        assert!(faces <= least_odd_number_of_dice);

        let faces = rng.usize(38..50);
        let design = designer.tournament_with_faces(&chart, faces).unwrap();
        assert_eq!(check_fit(&design, &chart, Beats::OverHalf), faces);
    }
}

#[test]
fn paley_tournaments() {
    assert_eq!(Chart::paley(7).unwrap().links()[..4], [(0, 1), (0, 2), (0, 4), (1, 2)]);
    for (order, faces) in [(7, 3), (7, 4), (11, 5), (19, 5), (23, 7), (31, 7)] {
        let chart = Chart::paley(order).unwrap();
        let search = || Designer::new().seed(1).tournament_with_faces(&chart, faces).unwrap();
        let design = search();
        assert_eq!(check_fit(&design, &chart, Beats::MoreOften), faces);
        if order <= 11 {
            assert_eq!(search(), design, "the same seed gave other dice");
        }
    }
    let chart = Chart::paley(11).unwrap();
    for rule in RULES {
        let design = Designer::new().beats(rule).tournament_with_faces(&chart, 3).unwrap();
        assert_eq!(design.status(), Status::Impossible);
    }
}

#[test]
fn a_search_that_is_stopped_claims_nothing() {
    let chart = Chart::paley(43).unwrap();
    let status = |design: Result<Design, Error>| design.unwrap().status();
    for designer in [
        Designer::new().time(Duration::from_millis(20)),
        Designer::new().on_progress(|_| ControlFlow::Break(())),
    ] {
        assert_eq!(status(designer.tournament_with_faces(&chart, 5)), Status::Unknown);
        assert_eq!(status(designer.tournament(&chart)), Status::Found);
        assert_eq!(status(designer.cycle(&[1000; 8])), Status::Found);
        let narrow = status(designer.cycle_within(&[20; 6], 1..=7));
        assert!(matches!(narrow, Status::Unknown | Status::Found));
    }
}

#[test]
fn unfit_charts_are_refused() {
    let contradiction = |links: &[(usize, usize)]| match Chart::new(3, links.to_vec()) {
        Err(Error::Contradiction { first, second, .. }) => [first, second],
        other => panic!("{other:?}"),
    };
    assert_eq!(contradiction(&[(0, 1), (1, 2), (1, 2), (2, 1)]), [1, 3]);
    assert_eq!(contradiction(&[(0, 1), (2, 2)]), [1, 1]);
    for order in [0, 2, 5, 15, 503, usize::MAX] {
        assert!(Chart::paley(order).is_err(), "{order}");
    }
    for dice in [1, 501] {
        assert!(Chart::new(dice, []).is_err(), "{dice}");
    }
}
