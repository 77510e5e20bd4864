//! The solver of sliced games agrees with the naive one, and with Quixo's published counts.

use std::collections::HashSet;

use loopwise_games::catalog::Quixo;
use loopwise_games::slices::{Sliced, Solution, Solver, self_test, tasks};
use loopwise_games::{Error, Notation, Selection, Summary, TrySolved, table, tablebase};

use super::sliced_cover::{SliceBug, SlicedCover};
use super::tablebases::{chain, reachable_places};
use super::*;

#[track_caller]
fn assert_values(solved: &Solution<SlicedCover>, expected: &[Value]) {
    let value = |node| solved.try_value(&(node, 0)).unwrap().unwrap();
    let values = Vec::from_iter((0..expected.len()).map(value));
    assert!(values == expected, "{values:?} of {:?}", solved.game());
    assert_eq!(solved.try_verify().unwrap(), Ok(solved.try_positions().count()));
}

#[test]
fn random_games_with_and_without_unmoves() {
    let mut rng = Rng::with_seed(7);
    for round in 0..600 {
        let game = SlicedCover::random(&mut rng, if round % 30 == 0 { 1009 } else { 1 });
        assert_eq!(self_test(&game, 40), Ok(()));
        let expected = game.cover.table.naive();
        let folder = tempfile::tempdir().unwrap();
        assert_values(&Solver::new(game).solve_to(&folder).unwrap(), &expected);
    }
}

#[test]
fn the_least_memory_streams_the_finished_slices_and_changes_no_value() {
    let mut rng = Rng::with_seed(8);
    for _ in 0..12 {
        // With this stride the slices that a group leads to take megabytes, and so several passes.
        let game = SlicedCover::random(&mut rng, 150_001);
        let least = tasks(&game, None).unwrap().iter().map(|task| task.megabytes()).max().unwrap();
        let expected = game.cover.table.naive();
        let folder = tempfile::tempdir().unwrap();
        let refused = Solver::new(game.clone()).megabytes(least - 1).solve_to(&folder);
        assert!(matches!(refused, Err(table::Error::Game(Error::SliceTooBig { .. }))));
        assert_eq!(folder.path().read_dir().unwrap().count(), 0);
        assert_values(&Solver::new(game).megabytes(least).solve_to(&folder).unwrap(), &expected);
    }
}

#[test]
fn long_distances_pass_from_slice_to_slice() {
    let value =
        |plies: u32| if plies.is_multiple_of(2) { Value::Lose(plies) } else { Value::Win(plies) };
    let expected = Vec::from_iter((0..900).rev().map(value));
    for has_unmoves in [false, true] {
        let mut game = SlicedCover::new(chain(900), (0..900).map(|node| node / 300).collect(), 1);
        game.has_unmoves = has_unmoves;
        let folder = tempfile::tempdir().unwrap();
        assert_values(&Solver::new(game).solve_to(&folder).unwrap(), &expected);
    }
}

#[test]
fn selections_match_a_plain_walk() {
    const START: (usize, usize) = (0, 1);
    let mut rng = Rng::with_seed(9);
    for round in 0..400 {
        let game = SlicedCover::random(&mut rng, 1);
        let folder = tempfile::tempdir().unwrap();
        let solved = Solver::new(game.clone()).solve_to(&folder).unwrap();
        let [reachable, folded, unended] = [1, 2, 4].map(|bit| round & bit != 0);

        let mut selection = Selection::all();
        let mut places = HashSet::from_iter(solved.try_positions().map(Result::unwrap));
        if reachable {
            selection = Selection::reachable_from(START);
            places = reachable_places(&game.cover, START);
        }
        if unended {
            selection = selection.unended();
            places.retain(|place| !game.cover.is_settled(place));
        }
        if folded {
            selection = selection.folded();
        }
        let class = |(node, sheet)| (node, if folded { 0 } else { sheet });
        let expected: HashSet<_> = places.into_iter().map(class).collect();

        let selected = solved.try_select(selection.clone()).unwrap();
        let selected = Vec::from_iter(selected.map(Result::unwrap).map(class));
        assert_eq!(selected.len(), expected.len());
        assert_eq!(HashSet::from_iter(selected), expected);
        let values = expected.iter().map(|place| solved.try_value(place).unwrap().unwrap());
        assert_eq!(solved.try_count(selection).unwrap(), values.collect::<Summary>());
    }
}

#[test]
fn the_self_test_names_each_kind_of_flaw() {
    for (bug, words) in [
        (SliceBug::MissingNextSlice, "which `next_slices` of s1 lacks"),
        (SliceBug::UnknownNextSlice, "gives one that isn't there"),
        (SliceBug::TooSmall, "but `slice_size` is 2"),
        (SliceBug::PathAsName, "letters, digits"),
        (SliceBug::SameName, "two slices have this name"),
        (SliceBug::WrongRun, "in a run"),
    ] {
        let mut game = SlicedCover::new(chain(12), (0..12).map(|node| node / 3).collect(), 1);
        game.bug = Some(bug);
        let flaw = self_test(&game, 100).unwrap_err();
        assert!(flaw.to_string().contains(words), "{bug:?}: {flaw}");
        // The solver itself refuses all that it can see.
        let solved = Solver::new(game).solve_to(tempfile::tempdir().unwrap());
        assert!(solved.is_err() || bug == SliceBug::WrongRun, "{bug:?}");
    }
}

#[test]
fn quixo_3_in_slices_is_quixo_3_whole() {
    let game = Quixo::new(3).unwrap();
    let whole = tablebase::solve(game.clone()).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let sliced = Solver::new(game.clone()).solve_to(&folder).unwrap();
    assert!(
        whole.positions().all(|board| sliced.try_value(&board).unwrap() == whole.value(&board))
    );
    let whole = tablebase::TryTablebase::from(whole);
    for selection in [Selection::all(), Selection::reachable_from(game.start()).folded()] {
        assert_eq!(
            sliced.try_count_slices(selection.clone()).unwrap(),
            whole.try_count_slices(selection).unwrap()
        );
    }
}

#[test]
fn quixos_slices_keep_their_promises() {
    for side in [3, 4] {
        assert_eq!(self_test(&Quixo::new(side).unwrap(), 10), Ok(()));
    }
}

#[test]
fn an_ending_of_quixo_5_has_the_published_counts() {
    let game = Quixo::new(5).unwrap();
    let from = game.parse("xxxox/oxxxx/xxoxx/xxxxo/xo.xx").unwrap();
    assert_eq!(game.slice_name(game.slice_of(&from).unwrap()), "19v5");
    let folder = tempfile::tempdir().unwrap();
    let solved = Solver::new(game).from(from).solve_to(&folder).unwrap();
    assert_eq!(solved.try_start().unwrap(), Some(from));

    let counts = solved.try_count_slices(Selection::all()).unwrap();
    assert_eq!(counts.len(), 6);
    for (name, summary) in counts {
        let cubes = name.replace('v', ",");
        let row = format!("{cubes},{},{},{}", summary.wins(), summary.losses(), summary.draws());
        assert!(include_str!("../data/quixo5-counts.csv").lines().any(|line| line == row), "{row}");
    }
}
