//! Games on which plain value iteration is wrong, or never ends.

use loopwise_games::Error;
use loopwise_games::chance::{Branches, Solver};

use crate::{WithIndex, graph, solved};

const ENDINGS: &str = r#""won": "win", "lost": "lose""#;

/// Checks the start's value in floats and in fractions.
fn assert_worth(positions: &str, exact: &str) {
    let fractions = Solver::new().exact().solve_graph(graph(positions)).unwrap();
    assert_eq!(fractions.start().unwrap().exact().unwrap().to_string(), exact);
    assert!(fractions.verify().unwrap().is_ok());
    let bounds = solved(positions).start().unwrap().bounds();
    assert!(bounds.contains(fractions.start().unwrap().estimate()), "{bounds:?}");
}

/// The chain of Haddad and Monmege (2014), in which a game lasts about 2^`length` steps.
pub(crate) fn slow_chain(length: usize) -> String {
    let mut text =
        r#""centre": {"roll": [{"to": "left1", "weight": 7}, {"to": "right1", "weight": 3}]}"#
            .to_owned();
    for (side, ending) in [("left", "win"), ("right", "lose")] {
        for step in 1..length {
            text += &format!(r#", "{side}{step}": {{"roll": ["{side}{}", "centre"]}}"#, step + 1);
        }
        text += &format!(r#", "{side}{length}": "{ending}""#);
    }
    text
}

#[test]
fn a_chain_that_takes_an_age() {
    for length in [3, 10, 20, 100, 1200] {
        assert_worth(&slow_chain(length), "2/5");
    }
}

#[test]
fn a_slow_lottery() {
    let positions = format!(
        r#""choice": [{{"to": "coin", "again": true}}, {{"to": "lottery", "again": true}}],
        "coin": {{"roll": ["won", "lost"]}},
        "lottery": {{"roll": [{{"to": "won", "weight": 9}}, "lost", {{"to": "choice", "weight": 9999990}}]}},
        {ENDINGS}"#
    );
    assert_worth(&positions, "4/5");
    assert_eq!(solved(&positions).best_move(&0).unwrap(), Some(1));
}

#[test]
fn an_end_component() {
    let positions = r#""a": ["b"], "b": ["a", {"to": "roll", "again": true}], "roll": {"roll": ["won", "lost", "roll"]}"#;
    assert_worth(&format!("{positions}, {ENDINGS}"), "0/1");
}

#[test]
fn a_stall() {
    let positions = format!(
        r#""choice": [{{"to": "roll", "again": true}}, {{"to": "choice", "again": true}}],
        "roll": {{"roll": ["won", {{"to": "first", "weight": 2}}]}},
        "first": [{{"to": "second", "again": true}}], "second": [{{"to": "lost", "again": true}}], {ENDINGS}"#
    );
    assert_worth(&positions, "0/1");
    let solution = solved(&positions);
    assert_eq!(solution.start().unwrap().bounds().width(), 0.0);
    assert_eq!(solution.best_move(&0).unwrap(), Some(1));
}

#[test]
fn a_certain_win_is_exactly_one_and_is_not_put_off() {
    let positions = r#""choice": [{"to": "choice", "again": true}, {"to": "roll", "again": true}], "roll": {"roll": ["won", "choice"]}"#;
    let solution = solved(&format!("{positions}, {ENDINGS}"));
    assert_eq!(solution.start().unwrap().bounds().low(), 1.0);
    let Branches::Moves(moves) = solution.branches(&0).unwrap() else { panic!() };
    assert_eq!(
        Vec::from_iter(moves.iter().map(|choice| (choice.index, choice.may_be_best))),
        [(1, true), (0, true)]
    );
}

#[test]
fn a_long_random_walk() {
    const STEPS: usize = 3000;
    let walk = (1..STEPS).map(|at| format!(r#""{at}": {{"roll": [{}, {}]}}"#, at - 1, at + 1));
    let positions = format!(r#"{}, "0": "lose", "{STEPS}": "win""#, Vec::from_iter(walk).join(","));
    assert_worth(&positions, "-1499/1500");
}

#[test]
fn a_long_walk_on_which_the_player_may_wait() {
    const STEPS: usize = 1000;
    let walk = (1..STEPS).map(|at| {
        let choice =
            format!(r#"[{{"to": "s{at}", "again": true}}, {{"to": "r{at}", "again": true}}]"#);
        format!(r#""s{at}": {choice}, "r{at}": {{"roll": ["s{}", "s{}"]}}"#, at - 1, at + 1)
    });
    let solution =
        solved(&format!(r#"{}, "s0": "lose", "s{STEPS}": "win""#, Vec::from_iter(walk).join(",")));
    // The player walks, but waits for ever next to the loss.
    assert!(solution.value(&solution.find("s334").unwrap()).unwrap().bounds().contains(1.0 / 3.0));
}

/// A walker on ice can linger far from any hole for longer than floats can count.
#[test]
fn a_slippery_lake() {
    const SIDE: i32 = 16;
    let mut rng = fastrand::Rng::with_seed(1);
    let mut positions = Vec::new();
    for (x, y) in (0..SIDE * SIDE).map(|cell| (cell % SIDE, cell / SIDE)) {
        if x + y == 2 * SIDE - 2 || x + y > 0 && rng.u8(..10) == 0 {
            positions.push(format!(
                r#""{x} {y}": "{}""#,
                if x + y == 2 * SIDE - 2 { "win" } else { "lose" }
            ));
            continue;
        }
        let ways = [0, 1, 2, 3].map(|way| format!(r#"{{"to": "{x} {y} {way}", "again": true}}"#));
        positions.push(format!(r#""{x} {y}": [{}]"#, ways.join(",")));
        let next = [(1, 0), (0, 1), (-1, 0), (0, -1)].map(|(right, down)| {
            format!(r#""{} {}""#, (x + right).clamp(0, SIDE - 1), (y + down).clamp(0, SIDE - 1))
        });
        for way in 0..4 {
            let [ahead, left, right] = [0, 1, 3].map(|turn| &next[(way + turn) % 4]);
            positions.push(format!(
                r#""{x} {y} {way}": {{"roll": [{{"to": {ahead}, "weight": 8}}, {left}, {right}]}}"#
            ));
        }
    }
    let positions = positions.join(",");
    let exact = Solver::new().exact().solve_graph(graph(&positions)).unwrap().start().unwrap();
    assert!(solved(&positions).start().unwrap().bounds().contains(exact.estimate()));
}

#[test]
fn endless_points_are_refused_with_their_cycle() {
    let positions = r#""start": ["a"], "a": [{"to": "b", "points": 1}, "won"], "b": {"roll": ["c"]}, "c": [{"to": "a", "again": true}]"#;
    let error = Solver::new().solve_graph(graph(&format!("{positions}, {ENDINGS}"))).unwrap_err();
    assert!(error.to_string().contains("the cycle `a` -> `b` -> `c` -> `a`;"), "{error}");
}

#[test]
fn bounds_that_cannot_close_are_true_all_the_same() {
    let positions =
        r#""a": {"roll": [{"to": "a", "points": 1000000000000}, "won", "lost", "won"]}"#;
    let solution = Solver::new().solve_graph(graph(&format!("{positions}, {ENDINGS}"))).unwrap();
    assert!(!solution.is_within_tolerance());
    assert!(solution.start().unwrap().bounds().contains(1_000_000_000_001.0 / 3.0));
    assert!(solution.verify().unwrap().is_ok());
}

#[test]
fn an_index_must_cover_every_cycle_and_every_endless_choice() {
    let problem = |positions: &str| match Solver::new()
        .solve_indexed(WithIndex { graph: graph(&format!("{positions}, {ENDINGS}")), size: 1 })
    {
        Err(Error::Rules { problem, .. }) => problem,
        other => panic!("{other:?}"),
    };
    assert!(problem(r#""a": ["b"], "b": {"roll": ["b", "b", "won"]}"#).contains("have no index"));
    let endless =
        r#""a": {"roll": ["b"]}, "b": [{"to": "a", "again": true}, {"to": "won", "again": true}]"#;
    assert!(problem(endless).contains("for ever"));
}
