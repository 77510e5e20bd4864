//! A folder of slices loses nothing, and never answers from a file that is unfit.

use std::collections::BTreeMap;
use std::fs;
use std::ops::ControlFlow;
use std::path::Path;

use loopwise_games::catalog::Quixo;
use loopwise_games::slices::{Event, Solution, Solver};
use loopwise_games::table::Error;
use loopwise_games::{Notation, TrySolved, tablebase};
use tempfile::TempDir;

use super::sliced_cover::SlicedCover;
use super::tablebases::chain;
use super::*;

/// A folder that an earlier release saved. It must never be written again.
const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/format-1/quixo3-ending");

fn files(folder: impl AsRef<Path>) -> BTreeMap<String, Vec<u8>> {
    let read = |entry: fs::DirEntry| {
        (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap())
    };
    fs::read_dir(folder).unwrap().map(Result::unwrap).map(read).collect()
}

fn quixo() -> Quixo {
    Quixo::new(3).unwrap()
}

fn solved_quixo() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    Solver::new(quixo()).solve_to(&folder).unwrap();
    folder
}

#[test]
fn a_saved_folder_opens_whole() {
    let folder = Solution::open(FIXTURE, quixo()).unwrap();
    let whole = tablebase::solve(quixo()).unwrap();
    assert_eq!(folder.try_start().unwrap(), quixo().parse("xox/oxo/ox.").ok());
    assert_eq!(folder.try_verify().unwrap(), Ok(882));
    for board in folder.try_positions().map(Result::unwrap) {
        assert_eq!(folder.try_value(&board).unwrap(), whole.value(&board));
    }
    // It was never solved for the start of the game.
    assert_eq!(folder.try_value(&quixo().start()).unwrap(), None);
}

#[test]
fn the_bytes_depend_on_no_threads_memory_or_stops() {
    let mut rng = Rng::with_seed(10);
    for round in 0..12 {
        let game = SlicedCover::random(&mut rng, if round % 4 == 0 { 100_003 } else { 1009 });
        let on_threads = |threads, solve: &(dyn Fn(&Path) + Sync)| {
            let folder = tempfile::tempdir().unwrap();
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| solve(folder.path()));
            files(folder)
        };
        let plainly = |folder: &Path| drop(Solver::new(game.clone()).solve_to(folder).unwrap());
        // Each try is stopped a little later than the last.
        let with_stops = |folder: &Path| {
            for events in (0..).step_by(3) {
                let mut left = 0..events;
                let stop = |_: Event| {
                    left.next().map_or(ControlFlow::Break(()), |_| ControlFlow::Continue(()))
                };
                match Solver::new(game.clone()).megabytes(13).on_event(stop).solve_to(folder) {
                    Ok(_) => break,
                    Err(error) => {
                        assert!(matches!(error, Error::Game(loopwise_games::Error::Stopped)))
                    }
                }
            }
        };
        let task_by_task = |folder: &Path| {
            for task in Solver::new(game.clone()).prepare(folder).unwrap() {
                Solver::new(game.clone()).solve_slice(folder, task.slices()[0]).unwrap();
            }
        };
        let expected = on_threads(1, &plainly);
        assert!(on_threads(5, &plainly) == expected);
        assert!(on_threads(2, &with_stops) == expected);
        assert!(on_threads(1, &task_by_task) == expected);
    }
}

#[test]
fn an_unfit_slice_is_named_and_only_it_is_solved_again() {
    let folder = solved_quixo();
    let expected = files(&folder);
    let whole = &expected["2v2.lw"];
    let mut flipped = whole.clone();
    // This byte is in the codes, which follow three short columns.
    let codes =
        (124..whole.len()).filter(|&at| whole[at..].starts_with(b"\x28\xB5\x2F\xFD")).nth(3);
    flipped[codes.unwrap() + 12] ^= 1;
    let other_game = tempfile::tempdir().unwrap();
    Solver::new(SlicedCover::new(chain(3), vec![0; 3], 1)).solve_to(&other_game).unwrap();

    let board = quixo().parse("xo./.../o.x").unwrap();
    for (bytes, words) in [
        (None, "it is missing"),
        (Some(flipped), "damaged"),
        (Some(whole[..200].to_vec()), "cut off"),
        (Some(b"my notes".to_vec()), "not a loopwise table"),
        (Some(expected["2v3.lw"].clone()), "the slice `2v3`"),
        (Some(files(&other_game)["s0.lw"].clone()), "`cover`"),
    ] {
        let path = folder.path().join("2v2.lw");
        fs::remove_file(&path).unwrap();
        if let Some(bytes) = &bytes {
            fs::write(&path, bytes).unwrap();
        }
        let opened = Solution::open(&folder, quixo()).unwrap();
        for error in [opened.try_value(&board).unwrap_err(), opened.check().unwrap_err()] {
            let Error::InFolder { file, cause, .. } = error else { panic!("{error}") };
            assert!(file == "2v2.lw" && cause.contains(words), "{file}: {cause}");
        }

        let neighbour = || folder.path().join("2v1.lw").metadata().unwrap().modified().unwrap();
        let written = neighbour();
        let mut unfit = Vec::new();
        let note = |event: Event| {
            if let Event::Unfit { file, .. } = event {
                unfit.push(file.to_owned());
            }
            ControlFlow::Continue(())
        };
        Solver::new(quixo()).on_event(note).solve_to(&folder).unwrap();
        assert_eq!(unfit, Vec::from_iter(bytes.map(|_| "2v2.lw")));
        assert!(files(&folder) == expected && neighbour() == written);
    }
}

#[test]
fn a_change_of_rules_spoils_each_slice_that_leads_to_it() {
    let game = |last_ending| {
        let ListedGame(mut entries) = chain(9);
        entries[8].1 = last_ending;
        SlicedCover::new(ListedGame(entries), (0..9).map(|node| node / 3).collect(), 1)
    };
    let folder = tempfile::tempdir().unwrap();
    Solver::new(game(Outcome::Lose)).solve_to(&folder).unwrap();

    let error =
        Solution::open(&folder, game(Outcome::Draw)).unwrap().try_value(&(0, 0)).unwrap_err();
    assert!(
        error.to_string().contains("s0.lw can't be used: this table was made under other rules")
    );
    let solved = Solver::new(game(Outcome::Draw)).solve_to(&folder).unwrap();
    assert_eq!(solved.try_value(&(0, 0)).unwrap(), Some(Value::Draw));
}

#[test]
fn another_games_folder_is_left_alone() {
    let folder = solved_quixo();
    let before = files(&folder);
    let refused = Solver::new(Quixo::new(4).unwrap()).solve_to(&folder);
    assert!(matches!(refused, Err(Error::OtherGame { .. })));
    assert!(files(&folder) == before);
}
