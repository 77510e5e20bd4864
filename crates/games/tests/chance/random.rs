//! Random games with cycles, extra turns and points.

use dashu_ratio::RBig;
use fastrand::Rng;
use loopwise_games::Error;
use loopwise_games::chance::{Game, Solution, Solver};

use crate::enumeration::{Strategy, all_strategies, values, worst_case};
use crate::{WithIndex, graph, solved};

/// Floats can't pin down values beyond this to within the tolerance.
const HUGE: f64 = 1e4;

/// `open` positions with steps, and then three endings. Some weights make play last a very long time.
pub(crate) fn random_game(rng: &mut Rng, open: u32) -> String {
    let has_points = rng.u8(..3) == 0;
    let exits = rng.u32(1..4);
    let step = |rng: &mut Rng, is_roll: bool| {
        let to = if rng.u32(..8) < exits { open + rng.u32(..3) } else { rng.u32(..open) };
        let points =
            if has_points && rng.u8(..4) == 0 { ["1", "-2", "1/3"][rng.usize(..3)] } else { "0" };
        let weight = [1_u64, 1, 2, 3, 5, 7, 1000, 1_000_000_000_000][rng.usize(..8)];
        let weight = if is_roll { format!(r#", "weight": {weight}"#) } else { String::new() };
        format!(r#"{{"to": "p{to}", "again": {}, "points": "{points}"{weight}}}"#, rng.bool())
    };
    let mut positions = Vec::new();
    for position in 0..open {
        let is_roll = rng.u8(..5) < 2;
        let steps = [1, 2, 2, 2, 3][rng.usize(..5)];
        let steps = Vec::from_iter((0..steps).map(|_| step(rng, is_roll))).join(", ");
        let steps =
            if is_roll { format!(r#"{{"roll": [{steps}]}}"#) } else { format!("[{steps}]") };
        positions.push(format!(r#""p{position}": {steps}"#));
    }
    for position in open..open + 3 {
        let endings =
            [r#""win""#, r#""lose""#, r#""draw""#, r#"{"score": 3}"#, r#"{"score": "-2/7"}"#];
        positions.push(format!(r#""p{position}": {}"#, endings[rng.usize(..5)]));
    }
    // With a score in it, even a game with no roll is read as one of these.
    positions.push(r#""unused": {"score": 0}"#.to_owned());
    positions.join(",\n")
}

fn check<G: Game<Position = u32> + Sync>(
    solution: &Solution<G>,
    text: &str,
    truth: &[RBig],
    all: &[Strategy],
) {
    assert!(solution.verify().unwrap().is_ok(), "{text}");
    let has_huge_values = truth.iter().any(|value| value.to_f64().value().abs() > HUGE);
    let positions = 0..truth.len() as u32;
    let best = positions
        .clone()
        .map(|position| solution.best_move(&position).unwrap().unwrap_or(0))
        .collect();
    let achieved = worst_case(&graph(text), &best, all).unwrap();
    for (position, (truth, achieved)) in positions.zip(truth.iter().zip(achieved)) {
        let value = solution.value(&position).unwrap();
        let [low, high] = [value.bounds().low(), value.bounds().high()]
            .map(|bound| RBig::try_from(bound).unwrap());
        assert!(
            low <= achieved && *truth <= high,
            "{position} is {truth}, not {value:?}, in {text}"
        );
        assert!(
            (0.0..=1e-9).contains(&value.bounds().width()) || has_huge_values,
            "{position} is {value:?} in {text}"
        );
        if solution.is_exact() {
            assert_eq!(
                value.exact().unwrap().to_string().parse::<RBig>().unwrap(),
                achieved,
                "{text}"
            );
            assert_eq!(*truth, achieved, "{text}");
        }
    }
}

#[test]
fn every_solver_agrees_with_enumeration() {
    let mut rng = Rng::with_seed(1);
    let (mut answered, mut refused) = (0, 0);
    while answered < 1000 {
        let open = rng.u32(1..=5);
        let text = random_game(&mut rng, open);
        let game = graph(&text);
        let all = all_strategies(&game, open + 3);
        if all.len() > 12 {
            continue;
        }
        let Some(truth) = values(&game, &all) else {
            assert!(
                matches!(Solver::new().solve_graph(game), Err(Error::Unbounded { .. })),
                "{text}"
            );
            refused += 1;
            continue;
        };
        check(&Solver::new().solve_graph(game.clone()).unwrap(), &text, &truth, &all);
        check(&Solver::new().exact().solve_graph(game.clone()).unwrap(), &text, &truth, &all);
        let indexed = WithIndex { graph: game, size: open.into() };
        check(&Solver::new().solve_indexed(&indexed).unwrap(), &text, &truth, &all);
        check(&Solver::new().exact().solve_indexed(&indexed).unwrap(), &text, &truth, &all);
        answered += 1;
    }
    assert!(refused > 20, "only {refused} games had endless points");
}

/// These are too big to enumerate, so the checker and the exact solver stand in.
#[test]
fn bigger_games_are_proved_and_hold_their_exact_values() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..300 {
        let open = rng.u32(6..60);
        let text = random_game(&mut rng, open);
        let exact = match Solver::new().exact().solve_graph(graph(&text)) {
            Err(Error::Unbounded { .. }) => continue,
            exact => exact.unwrap(),
        };
        assert!(exact.verify().unwrap().is_ok(), "{text}");
        let bounded = Solver::new().solve_graph(graph(&text)).unwrap();
        assert!(bounded.verify().unwrap().is_ok(), "{text}");
        let estimate = |position| exact.value(&position).unwrap().estimate();
        assert!(
            exact.positions().all(|position| bounded
                .value(&position)
                .unwrap()
                .bounds()
                .contains(estimate(position))),
            "{text}"
        );
        let has_huge_values = exact.positions().any(|position| estimate(position).abs() > HUGE);
        assert!(bounded.is_within_tolerance() || has_huge_values, "{} in {text}", bounded.widest());
    }
}

#[test]
fn big_components_with_end_components_are_closed() {
    solve_a_big_component(0);
    solve_a_big_component(1);
}

/// Only the rolls that may end the game have `points`, so those can't add up for ever.
fn solve_a_big_component(points: i32) {
    let mut rng = Rng::with_seed(3);
    const OPEN: usize = 20_000;
    let mut positions =
        vec![r#""won": "win", "lost": "lose", "half": {"score": "1/2"}"#.to_owned()];
    for position in 0..OPEN {
        let [one, other] = [(); 2].map(|()| rng.usize(..OPEN));
        let exit = ["won", "lost", "half"][rng.usize(..3)];
        positions.push(match rng.u8(..8) {
            0 => format!(r#""{position}": {{"roll": [{{"to": {one}, "points": {points}}}, {other}, "{exit}"]}}"#),
            1 => format!(r#""{position}": [{one}, {{"to": {position}, "again": true}}]"#),
            2 | 3 => format!(r#""{position}": {{"roll": [{one}, {other}]}}"#),
            _ => format!(r#""{position}": [{one}, {other}]"#),
        });
    }
    assert_eq!(solved(&positions.join(",")).position_count(), OPEN as u64 + 3);
}
