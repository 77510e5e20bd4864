use std::ops::ControlFlow;
use std::time::Duration;

use loopwise_dice::{Chart, Design, Designer, Error, Status, cycle_ceiling};

use super::*;

fn faces_of(design: &Design) -> Vec<Vec<i64>> {
    design.dice().iter().map(|die| die.faces().collect()).collect()
}

/// The least chance of a link, if each is one. Equal fractions this small give equal floats.
fn weakest(dice: &[&[i64]], rule: Beats) -> Option<f64> {
    (0..dice.len()).try_fold(1.0, |least: f64, die| {
        Some(least.min(link(dice[die], dice[(die + 1) % dice.len()], rule)?))
    })
}

fn link(a: &[i64], b: &[i64], rule: Beats) -> Option<f64> {
    naive_beats(a, b, rule).then(|| naive_odds(a, b)[0] as f64 / (a.len() * b.len()) as f64)
}

/// Tries every first die, keeping the best path from it to each die in each later place.
fn naive_cycle(faces: &[usize], top: i64, rule: Beats) -> Option<f64> {
    let dice = Vec::from_iter(faces.iter().map(|&faces| all_dice(faces, top)));
    let links = Vec::from_iter((0..faces.len()).map(|place| {
        let row = |a: &Vec<i64>| {
            Vec::from_iter(
                dice[(place + 1) % faces.len()].iter().map(|b| link(a, b, rule).unwrap_or(0.0)),
            )
        };
        Vec::from_iter(dice[place].iter().map(row))
    }));
    let round = |first: usize| {
        let step = |paths: Vec<f64>, links: &Vec<Vec<f64>>| {
            let mut next = vec![0.0_f64; links[0].len()];
            for (&path, row) in paths.iter().zip(links).filter(|(path, _)| **path > 0.0) {
                next.iter_mut().zip(row).for_each(|(next, link)| *next = next.max(link.min(path)));
            }
            next
        };
        links[1..].iter().fold(links[0][first].clone(), step)[first]
    };
    (0..dice[0].len()).map(round).reduce(f64::max).filter(|&best| best > 0.0)
}

#[track_caller]
fn check_cycle(design: &Design, faces: &[usize], top: i64, rule: Beats) {
    let (dice, expected) = (faces_of(design), naive_cycle(faces, top, rule));
    let context = format!("{faces:?} to {top}, {rule:?}: {dice:?}");
    assert_eq!(
        design.status(),
        expected.map_or(Status::Impossible, |_| Status::Optimal),
        "{context}"
    );
    if expected.is_some() {
        assert!(dice.iter().map(Vec::len).eq(faces.iter().copied()), "{context}");
        assert!(dice.iter().flatten().all(|face| (1..=top).contains(face)), "{context}");
        assert_eq!(
            weakest(&Vec::from_iter(dice.iter().map(Vec::as_slice)), rule),
            expected,
            "{context}"
        );
    }
}

#[test]
fn known_cycles() {
    for record in records(include_str!("../data/cycles.txt")) {
        let [dice, faces, wins] = [0, 1, 2].map(|field| record[field].parse::<usize>().unwrap());
        let design = Designer::new().cycle(&vec![faces; dice]).unwrap();
        assert_eq!(design.status(), Status::Optimal);
        assert_chance(design.weakest_link().unwrap(), wins, faces * faces);
        assert!(design.weakest_link().unwrap().to_f64() < cycle_ceiling(dice) + 1e-12);
    }
}

#[test]
fn cycles_in_a_range_against_exhaustive_search() {
    let mut rng = Rng::with_seed(6);
    for case in 0..300 {
        let faces = Vec::from_iter((0..rng.usize(3..=6)).map(|_| rng.usize(1 + case % 3..=4)));
        let (top, rule) = (rng.i64(2..=6), RULES[case % 2]);
        check_cycle(
            &Designer::new().beats(rule).cycle_within(&faces, 1..=top).unwrap(),
            &faces,
            top,
            rule,
        );
    }
}

/// With a value for every face, no order is out of reach.
#[test]
fn cycles_in_any_range_against_exhaustive_search() {
    let sizes = [
        choices(vec![vec![1, 2, 3]; 3]),
        vec![vec![1, 4, 4], vec![2, 3, 4], vec![2, 3, 2, 3], vec![2; 4]],
    ];
    for (faces, rule) in sizes.concat().iter().flat_map(|faces| RULES.map(|rule| (faces, rule))) {
        let top = faces.iter().sum::<usize>() as i64;
        check_cycle(&Designer::new().beats(rule).cycle(faces).unwrap(), faces, top, rule);
    }
}

/// Deals the faces from the lowest in every order, with no bound and no normal form.
#[test]
fn bigger_cycles_against_every_deal() {
    fn can_deal(
        state: &mut Vec<[i64; 2]>,
        seen: &mut std::collections::HashSet<Vec<[i64; 2]>>,
    ) -> bool {
        state.iter().any(|[left, _]| *left == 0)
            || seen.insert(state.clone())
                && (0..state.len()).any(|die| {
                    let (before, price) = (state[die], state[(die + 1) % state.len()][0]);
                    state[die] = [before[0] - 1, before[1] - price];
                    let can = before[1] >= price && can_deal(state, seen);
                    state[die] = before;
                    can
                })
    }
    let mut rng = Rng::with_seed(7);
    for _ in 0..150 {
        let dice = rng.usize(3..=5);
        let faces = Vec::from_iter((0..dice).map(|_| rng.usize(3..=[14, 9, 7][dice - 3])));
        let design = Designer::new().cycle(&faces).unwrap();
        let (over, under) = design.weakest_link().unwrap().lowest_terms();
        let mut stronger = Vec::from_iter((0..dice).map(|die| {
            let rolls = (faces[die] * faces[(die + 1) % dice]) as u64;
            let wins = rolls * over.to_u64().unwrap() / under.to_u64().unwrap() + 1;
            [faces[die] as i64, (rolls - wins) as i64]
        }));
        assert!(
            design.status() == Status::Optimal && !can_deal(&mut stronger, &mut Default::default()),
            "{faces:?}"
        );
    }
}

#[test]
fn long_cycles_in_narrow_ranges_take_no_search() {
    let (mut rng, designer) = (Rng::with_seed(4), Designer::new().time(Duration::ZERO));
    for _ in 0..30 {
        let (faces, top) =
            (Vec::from_iter((0..rng.usize(6..40)).map(|_| rng.usize(40..99))), rng.i64(7..12));
        let dice = faces_of(&designer.cycle_within(&faces, 1..=top).unwrap());
        assert!(
            dice.iter().map(Vec::len).eq(faces)
                && dice.concat().iter().all(|face| (1..=top).contains(face))
        );
        assert!(
            weakest(&Vec::from_iter(dice.iter().map(Vec::as_slice)), Beats::OverHalf) > Some(0.59)
        );
    }
}

#[test]
fn faces_start_where_the_range_does() {
    let design = Designer::new().cycle_within(&[6; 4], -3..=1_000_000_000).unwrap();
    let faces = faces_of(&design).concat();
    assert_eq!((faces.iter().min(), faces.iter().max()), (Some(&-3), Some(&3)));
}

fn random_chart(dice: usize, density: f64, rng: &mut Rng) -> Chart {
    let pairs = (0..dice).flat_map(|a| (0..a).map(move |b| (a, b)));
    let link = |(a, b)| (rng.f64() < density).then(|| if rng.bool() { (a, b) } else { (b, a) });
    Chart::new(dice, Vec::from_iter(pairs.filter_map(link))).unwrap()
}

#[track_caller]
fn check_fit(design: &Design, chart: &Chart, rule: Beats) -> usize {
    let dice = faces_of(design);
    assert!(dice.len() == chart.dice_count() && dice.iter().all(|die| die.len() == dice[0].len()));
    assert!(chart.links().iter().all(|&(a, b)| naive_beats(&dice[a], &dice[b], rule)));
    let values = std::collections::BTreeSet::from_iter(dice.concat());
    assert!(values.iter().copied().eq(1..=values.len() as i64));
    dice[0].len()
}

#[test]
fn charts_against_exhaustive_search() {
    fn fits<'a>(
        chart: &Chart,
        all: &'a [Vec<i64>],
        dice: &mut Vec<&'a [i64]>,
        rule: Beats,
    ) -> bool {
        let holds = |&(a, b): &(usize, usize)| {
            a.max(b) + 1 != dice.len() || naive_beats(dice[a], dice[b], rule)
        };
        chart.links().iter().all(holds)
            && (dice.len() == chart.dice_count()
                || all.iter().any(|die| {
                    dice.push(die);
                    let fits = fits(chart, all, dice, rule);
                    dice.pop();
                    fits
                }))
    }
    let mut rng = Rng::with_seed(8);
    for case in 0..40 {
        let (chart, rule) = (random_chart(rng.usize(2..=4), 0.9, &mut rng), RULES[case % 2]);
        let designer = Designer::new().beats(rule);
        let can = [1, 2, 3].map(|faces| {
            let can = fits(
                &chart,
                &all_dice(faces, (faces * chart.dice_count()).min(8) as i64),
                &mut Vec::new(),
                rule,
            );
            let design = designer.tournament_with_faces(&chart, faces).unwrap();
            assert_eq!(
                design.status(),
                if can { Status::Found } else { Status::Impossible },
                "{chart:?}"
            );
            assert!(!can || check_fit(&design, &chart, rule) == faces);
            can
        });
        let fewest = designer.tournament(&chart).unwrap();
        assert_eq!(fewest.status(), Status::Optimal);
        assert_eq!(Some(check_fit(&fewest, &chart, rule) - 1), can.iter().position(|&can| can));
    }
}

#[test]
fn every_chart_has_dice_with_no_time_at_all() {
    let (mut rng, designer) =
        (Rng::with_seed(9), Designer::new().beats(Beats::OverHalf).time(Duration::ZERO));
    for _ in 0..100 {
        let chart = random_chart(rng.usize(2..20), rng.f64(), &mut rng);
        let faces = check_fit(&designer.tournament(&chart).unwrap(), &chart, Beats::OverHalf);
        assert!(faces <= chart.dice_count() | 1);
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
        let design =
            |seed| Designer::new().seed(seed).tournament_with_faces(&chart, faces).unwrap();
        assert_eq!(check_fit(&design(1), &chart, Beats::MoreOften), faces);
        assert!(order > 11 || design(1) == design(1));
    }
    for rule in RULES {
        let design =
            Designer::new().beats(rule).tournament_with_faces(&Chart::paley(11).unwrap(), 3);
        assert_eq!(design.unwrap().status(), Status::Impossible);
    }
}

#[test]
fn a_search_that_is_stopped_claims_nothing() {
    let chart = Chart::paley(43).unwrap();
    for designer in [
        Designer::new().time(Duration::from_millis(20)),
        Designer::new().on_progress(|_| ControlFlow::Break(())),
    ] {
        let statuses = [
            designer.tournament_with_faces(&chart, 5),
            designer.tournament(&chart),
            designer.cycle(&[1000; 8]),
            designer.cycle_within(&[20; 6], 1..=7),
        ];
        let [sized, fewest, cycle, narrow] = statuses.map(|design| design.unwrap().status());
        assert_eq!([sized, fewest, cycle], [Status::Unknown, Status::Found, Status::Found]);
        assert!([Status::Unknown, Status::Found].contains(&narrow));
    }
}

#[test]
fn unfit_questions_are_refused() {
    let contradiction = |links: &[(usize, usize)]| match Chart::new(3, links.to_vec()) {
        Err(Error::Contradiction { first, second, .. }) => [first, second],
        other => panic!("{other:?}"),
    };
    assert_eq!(contradiction(&[(0, 1), (1, 2), (1, 2), (2, 1)]), [1, 3]);
    assert_eq!(contradiction(&[(0, 1), (2, 2)]), [1, 1]);
    assert!([0, 2, 5, 15, 503, usize::MAX].into_iter().all(|order| Chart::paley(order).is_err()));
    assert!([1, 501].into_iter().all(|dice| Chart::new(dice, []).is_err()));
    for faces in [&[6, 6][..], &[6; 101], &[6, 0, 6], &[6, 6, 1001]] {
        assert!(Designer::new().cycle(faces).is_err());
    }
    assert_eq!(Designer::new().cycle_within(&[997; 3], 1..=4), Err(Error::TooNarrow));
}
