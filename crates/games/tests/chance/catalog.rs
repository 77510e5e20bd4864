//! The built-in games, against known answers and against a search that uses no index.

use std::collections::HashSet;

use loopwise_games::catalog::{Pig, PigError, ShutTheBox, Ur};
use loopwise_games::chance::{Indexed, Notation, Solver, solve};

fn check(game: impl Indexed<Position: Send + Sync>, known: &str) {
    let (chance, positions) =
        known.split_once(' ').map_or((known, None), |(chance, count)| (chance, count.parse().ok()));
    let solver = if chance.contains('/') { Solver::new().exact() } else { Solver::new() };
    let solution = solver.solve_indexed(&game).unwrap();
    assert!(solution.is_within_tolerance());
    assert_eq!(solution.verify().unwrap(), Ok(positions.unwrap_or(solution.position_count())));

    let start = solution.start().unwrap();
    if let Some(exact) = start.exact() {
        return assert_eq!(exact.as_win_chance().to_string(), chance);
    }
    let last_digit = 10_f64.powi(2 - chance.len() as i32);
    let error = (start.win_chance().unwrap() - chance.parse::<f64>().unwrap()).abs();
    assert!(
        error <= last_digit / 2.0 + start.bounds().width() / 4.0,
        "{} is {start:?}",
        game.title()
    );
}

#[test]
fn known_answers() {
    let rows = include_str!("../data/chance.txt").lines().filter_map(|line| line.split_once(" = "));
    for (name, known) in rows {
        match name.split_once(':').map(|(family, size)| (family, size.parse::<u8>().unwrap())) {
            Some(("pig", goal)) => check(Pig::new(goal.into()).unwrap(), known),
            Some(("piglet", goal)) => {
                check(Pig::with_die(goal.into(), [(0, 1), (1, 1)]).unwrap(), known)
            }
            Some((_, pieces)) => check(Ur::new(pieces).unwrap(), known),
            None => check(ShutTheBox, known),
        }
    }
}

/// Every position that a search finds has overlapping bounds by the index, and a name that reads back.
fn compare_with_a_search(game: impl Indexed + Notation + Clone) {
    let searched = solve(game.clone()).unwrap();
    let indexed = Solver::new().solve_indexed(game.clone()).unwrap();
    for position in searched.positions() {
        let [one, other] =
            [&searched, &indexed].map(|solution| solution.value(&position).unwrap().bounds());
        assert!(one.low() <= other.high() && other.low() <= one.high(), "{position:?}");
        assert_eq!(game.parse(&game.name(&position)), Ok(position));
    }
    let reached = searched.positions().filter(|position| game.index(position).is_some());
    assert_eq!(HashSet::<_>::from_iter(indexed.reachable_from(&game.start())), reached.collect());
}

#[test]
fn indexes_agree_with_searches() {
    compare_with_a_search(Pig::new(12).unwrap());
    compare_with_a_search(Pig::with_die(7, [(-1, 2), (0, 1), (3, 5), (i64::MAX, 1)]).unwrap());
    compare_with_a_search(Ur::new(2).unwrap());
    compare_with_a_search(ShutTheBox);
}

#[test]
fn runs_of_positions_agree_with_single_ones() {
    fn check_runs(game: impl Indexed) {
        let mut rng = fastrand::Rng::with_seed(1);
        let ends = game.slice_ends();
        for (start, end) in [0].into_iter().chain(ends.clone()).zip(ends) {
            for first in [
                start,
                rng.u64(start..end),
                rng.u64(start..end),
                end.saturating_sub(300).max(start),
            ] {
                let run = first..end.min(first + 300);
                for (index, position) in run.clone().zip(game.positions(run)) {
                    assert_eq!(position, game.position(index));
                    assert!(position.is_none_or(|position| game.index(&position) == Some(index)));
                }
            }
        }
    }
    check_runs(Pig::new(9).unwrap());
    check_runs(Ur::new(7).unwrap());
}

#[test]
fn a_die_that_always_busts_is_a_draw_and_one_that_goes_back_is_refused() {
    let solution = Solver::new().solve_indexed(Pig::with_die(5, [(3, 1)]).unwrap()).unwrap();
    assert_eq!(solution.start().unwrap().win_chance(), Some(0.5));
    assert_eq!(Pig::with_die(5, [(-2, 1), (-1, 1)]).unwrap_err(), PigError::NegativeFace);
}

#[cfg(feature = "threads")]
#[test]
fn no_bound_depends_on_the_threads() {
    let bounds_on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let solution =
            pool.install(|| Solver::new().within(1e-3).solve_indexed(Ur::new(3).unwrap())).unwrap();
        Vec::from_iter(
            solution.positions().step_by(97).map(|position| solution.value(&position).unwrap()),
        )
    };
    assert_eq!(bounds_on(1), bounds_on(3));
}
