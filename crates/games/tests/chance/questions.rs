//! Rules of thumb, best replies and the length of a game.

use loopwise_games::Error;
use loopwise_games::catalog::{Pig, PigPosition};
use loopwise_games::chance::{Length, Matchup, Solver, Unit, Value, solve};

use crate::{graph, solved};

fn assert_near(found: f64, known: f64, last_digit: f64) {
    assert!((found - known).abs() <= last_digit, "{found} is not {known}");
}

fn chance(value: Result<Value, impl std::fmt::Debug>) -> f64 {
    value.unwrap().win_chance().unwrap()
}

/// The figures are from a separate small solver.
#[test]
fn pig_against_hold_at_20() {
    let pig = Pig::new(100).unwrap();
    let hold_at_20 = |at: &PigPosition| Some(if at.total() < 20 { Pig::ROLL } else { Pig::HOLD });
    let best_reply = Solver::new().solve_indexed(Matchup::new(&pig, |_| None, hold_at_20)).unwrap();
    assert_near(chance(best_reply.start()), 0.5873676212, 2e-10);

    let solution = Solver::new().solve_indexed(&pig).unwrap();
    let best = solution.strategy().unwrap();
    assert_near(
        chance(solve(Matchup::new(&pig, best, hold_at_20)).unwrap().start()),
        0.5714984303,
        2e-10,
    );
    let rolls = solve(Length::new(Matchup::new(&pig, best, best), Unit::Rolls)).unwrap();
    assert_near(rolls.start().unwrap().estimate(), 77.87228, 1e-5);
}

/// The board and the figure are from Althoen, King and Schilling (1993).
#[test]
fn the_length_of_chutes_and_ladders() {
    let ladders =
        [(1, 38), (4, 14), (9, 31), (21, 42), (28, 84), (36, 44), (51, 67), (71, 91), (80, 100)];
    let chutes = [
        (16, 6),
        (47, 26),
        (49, 11),
        (56, 53),
        (62, 19),
        (64, 60),
        (87, 24),
        (93, 73),
        (95, 75),
        (98, 78),
    ];
    let jump = |square| {
        ladders
            .iter()
            .chain(&chutes)
            .find(|(from, _)| *from == square)
            .map_or(square, |(_, to)| *to)
    };
    let squares = (0..100).map(|square| {
        let landings = Vec::from_iter(
            (1..=6).map(|face| if square + face > 100 { square } else { jump(square + face) }),
        );
        format!(r#""{square}": {{"roll": {landings:?}}}, "#)
    });
    let positions = String::from_iter(squares) + r#""100": "win""#;
    assert_eq!(solved(&positions).start().unwrap().bounds().low(), 1.0);
    let turns = solve(Length::new(graph(&positions), Unit::Rolls)).unwrap();
    assert!(turns.is_within_tolerance() && turns.verify().unwrap().is_ok());
    assert_near(turns.start().unwrap().estimate(), 39.2251223082, 1e-9);
}

#[test]
fn a_game_that_may_never_end_has_no_length() {
    let game = graph(r#""a": {"roll": ["b", "c"]}, "b": ["b"], "c": []"#);
    assert!(matches!(solve(Length::new(&game, Unit::Moves)), Err(Error::Unbounded { .. })));
    assert!(
        solve(Length::new(&game, Unit::Rolls)).unwrap().start().unwrap().bounds().contains(1.0)
    );
}
