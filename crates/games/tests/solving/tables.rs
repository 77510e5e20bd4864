use std::fs;
use std::io::{self, Cursor, Read, Seek, SeekFrom};
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use loopwise_games::catalog::{MuTorere, Quixo};
use loopwise_games::ring::{Player, Ring};
use loopwise_games::table::{Error, Kind, Table, save_graph, save_ring};
use loopwise_games::tablebase::{self, Solver, Stage, checkpoint_path};
use loopwise_games::{Explorer, Selection};

use super::cover::Cover;
use super::tablebases::chain;
use super::*;

const GRAPH: &str = r#"{"start": "a", "positions": {
    "a": ["b", {"to": "ç,\"", "move": "jump", "again": true}, "a"], "b": ["a", "10", "10"],
    "ç,\"": [{"to": "d", "move": "b"}], "10": "win", "d": "draw", "09": [], "9": ["09"]}}"#;

fn ring() -> loopwise_games::ring::Solution {
    Ring::new(3000, [7, 1500, 2999], [2, 7]).unwrap().solve_with_distances()
}

fn quixo() -> Quixo {
    Quixo::new(3).unwrap()
}

/// All that a solution can be asked, as text.
fn everything<S: Named>(solved: &S) -> Vec<String> {
    let describe = |position: S::Position| {
        let name = solved.name(&position);
        assert!(solved.find(&name).is_ok_and(|found| found == position));
        let moves = Vec::from_iter(
            solved.ranked_moves(&position).into_iter().chain(solved.best_move(&position)).map(
                |choice| {
                    let names =
                        [false, true].map(|swapped| solved.move_name(&position, &choice, swapped));
                    (solved.name(&choice.to), choice.again, choice.value, choice.index, names)
                },
            ),
        );
        let pictures = [false, true].map(|swapped| solved.picture(&position, swapped));
        format!("{name} {:?} {moves:?} {pictures:?}", solved.value(&position))
    };
    let start = solved.start().map(|start| solved.name(&start));
    let whole = format!(
        "{start:?} {:?} {:?}",
        solved.verify().ok(),
        solved.count(Selection::all().folded())
    );
    solved
        .positions()
        .step_by(1 + solved.positions().count() / 1500)
        .map(describe)
        .chain([whole])
        .collect()
}

fn read(table: &Table) -> Result<Vec<String>, Error> {
    match table.kind() {
        Kind::Graph => table.graph()?.read(everything),
        Kind::Ring => table.ring()?.read(everything),
        _ => table.tablebase(quixo())?.read(everything),
    }
}

/// The files in `format-1` were saved by the first release, and must never be saved again.
#[test]
fn new_tables_and_those_of_format_1_hold_everything() {
    let folder = tempfile::tempdir().unwrap();
    let check = |name: &str, expected: Vec<String>, save: &dyn Fn(&Path) -> Result<(), Error>| {
        let (new, old) = (folder.path().join(name), Path::new("tests/data/format-1").join(name));
        save(&new).unwrap();

        for path in [new, old] {
            assert!(read(&Table::open(&path).unwrap()).unwrap() == expected, "{path:?}");
        }
    };
    let (graph, ring, quixo) = (solved(GRAPH), ring(), tablebase::solve(quixo()).unwrap());
    let explored = Explorer::new(MuTorere::default()).without_symmetry().solve().unwrap();
    check("graph.lw", everything(&graph), &|path| save_graph(&graph, "graph", path));
    check("mu-torere.lw", everything(&explored), &|path| save_graph(&explored, "mu-torere", path));
    check("ring.lw", everything(&ring), &|path| save_ring(&ring, path));
    check("quixo3.lw", everything(&quixo), &|path| quixo.save(path));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 4);
}

#[test]
fn random_graphs_and_a_folded_game() {
    let (mut rng, folder) = (Rng::with_seed(7), tempfile::tempdir().unwrap());
    let path = folder.path().join("table");
    for table in (0..40).map(|_| ListedGame::random(&mut rng)).chain([chain(70_000)]) {
        let solution = solved(&table.json());
        save_graph(&solution, "", &path).unwrap();
        assert!(read(&Table::open(&path).unwrap()).unwrap() == everything(&solution));
    }
    let folded = loopwise_games::solve(MuTorere::default()).unwrap();
    save_graph(&folded, "folded", &path).unwrap();
    let checked =
        Table::open(&path).unwrap().graph().unwrap().read(|saved| saved.verify().ok()).unwrap();
    assert_eq!(checked, Some(folded.positions().count()));
}

fn fixture(name: &str) -> Vec<u8> {
    fs::read(Path::new("tests/data/format-1").join(name)).unwrap()
}

fn load(bytes: &[u8]) -> Result<(), Error> {
    Table::from_reader(Cursor::new(bytes.to_vec()))?.load()
}

#[test]
fn every_byte_is_checked() {
    for mut bytes in ["graph.lw", "ring.lw", "quixo3.lw"].map(fixture) {
        for place in 0..bytes.len() {
            assert!(
                matches!(load(&bytes[..place]), Err(Error::CutOff { .. })) || place == 0,
                "{place}"
            );
            bytes[place] ^= 1 << (place % 8);
            assert!(
                matches!(load(&bytes), Err(Error::Damaged { offset, .. }) if offset <= place as u64),
                "{place}"
            );
            bytes[place] ^= 1 << (place % 8);
        }
        assert!(load(&bytes).is_ok());
        bytes.push(0);
        assert!(matches!(load(&bytes), Err(Error::Damaged { .. })));
    }
}

#[test]
fn foreign_and_newer_files() {
    assert!(matches!(load(b""), Err(Error::NotATable)));
    assert!(matches!(load(b"#LOOP\r\na,b\r\n"), Err(Error::NotATable)));
    let mut newer = fixture("ring.lw");
    newer[8] = 2;
    let checksum = crc32fast::hash(&newer[..12]);
    newer[12..16].copy_from_slice(&checksum.to_le_bytes());
    assert!(matches!(load(&newer), Err(Error::Newer { version: 2, .. })));

    let table = Table::from_reader(Cursor::new(fixture("quixo3.lw"))).unwrap();
    assert_eq!((table.kind(), table.title()), (Kind::Indexed, "quixo:3"));
    let error = table.tablebase(Quixo::new(4).unwrap()).unwrap_err();
    assert!(
        error.to_string().starts_with("this is a table of `quixo:3`, and not a table of `quixo:4`")
    );
    assert!(matches!(table.graph(), Err(Error::OtherGame { .. })));
}

#[test]
fn changed_rules_are_noticed() {
    let (folder, mut game) = (tempfile::tempdir().unwrap(), Cover::new(chain(20), 1));
    tablebase::solve(game.clone()).unwrap().save(folder.path().join("table")).unwrap();
    let table = Table::open(folder.path().join("table")).unwrap();
    assert_eq!(
        table.tablebase(game.clone()).unwrap().read(|saved| saved.value(&(0, 0))).unwrap(),
        Some(Value::Win(19))
    );
    game.table.0[9].0.push((3, false));
    assert!(matches!(table.tablebase(game), Err(Error::OtherRules { .. })));
}

struct Counted(Cursor<Vec<u8>>, Arc<AtomicUsize>);

impl Read for Counted {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|&bytes| _ = self.1.fetch_add(bytes, Relaxed))
    }
}

impl Seek for Counted {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.0.seek(to)
    }
}

#[test]
fn a_query_reads_few_blocks_and_never_sees_a_damaged_one() {
    let (folder, mut rng) = (tempfile::tempdir().unwrap(), Rng::with_seed(8));
    let steps = [(); 3].map(|()| rng.usize(1..1_000_000));
    let ring = Ring::new(1_000_000, steps, [1]).unwrap().solve_with_distances();
    save_ring(&ring, folder.path().join("table")).unwrap();
    let (mut bytes, read) = (fs::read(folder.path().join("table")).unwrap(), Arc::default());
    let middle = bytes.len() / 2;
    bytes[middle] ^= 1;
    let table = Table::from_reader(Counted(Cursor::new(bytes), Arc::clone(&read))).unwrap();
    let position = (5, Player::Two);
    assert_eq!(
        table.ring().unwrap().read(|saved| saved.ranked_moves(&position)).unwrap(),
        ring.ranked_moves(&position)
    );
    assert!(read.load(Relaxed) < middle / 2, "{read:?} of {}", 2 * middle);
    let agrees = table.ring().unwrap().read(|saved| assert!(saved.values().eq(ring.values())));
    assert!(matches!(agrees, Err(Error::Damaged { .. })));
}

/// Stops after every `rounds` rounds, and goes on with another number of threads.
fn solve_in_fits(game: &Cover, path: &Path, rounds: usize) -> usize {
    let attempt = |fit: &usize| {
        let mut left = rounds;
        let callback = move |stage, _| {
            left -= usize::from(stage != Stage::Resumed && left > 0);
            if left == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let pool = rayon::ThreadPoolBuilder::new().num_threads(1 + fit % 3).build().unwrap();
        match pool
            .install(|| Solver::new(game.clone()).on_progress(callback).solve_to(path).map(drop))
        {
            Err(Error::Game(loopwise_games::Error::Stopped)) => false,
            result => result.map(|()| true).unwrap(),
        }
    };
    (0..1000).find(attempt).unwrap()
}

#[test]
fn a_solve_resumes_from_any_round_to_the_same_bytes() {
    let (folder, mut rng) = (tempfile::tempdir().unwrap(), Rng::with_seed(9));
    let [whole, resumed] = ["whole", "resumed"].map(|name| folder.path().join(name));
    let moves = |_| {
        (
            Vec::from_iter((0..rng.u8(..8)).map(|_| (rng.usize(..60_000), rng.u8(..9) == 0))),
            Outcome::Lose,
        )
    };
    let big = ListedGame((0..60_000).map(moves).collect());
    for (game, rounds) in [(Cover::new(big, 2), 1), (Cover::new(chain(300), 1), 97)] {
        tablebase::solve(game.clone()).unwrap().save(&whole).unwrap();
        assert!(solve_in_fits(&game, &resumed, rounds) > 5);
        assert!(fs::read(&whole).unwrap() == fs::read(&resumed).unwrap());
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }
}

#[test]
fn an_unfit_checkpoint_is_refused_and_kept() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("table");
    let solver = Solver::new(quixo()).checkpoint_every(Duration::ZERO);
    assert!(solver.on_progress(|_, _| ControlFlow::Break(())).solve_to(&path).is_err());
    let error = Solver::new(Cover::new(chain(3), 1)).solve_to(&path).unwrap_err();
    assert!(error.to_string().contains("this is a checkpoint of `quixo:3`, and not"), "{error}");
    let bytes = fs::read(checkpoint_path(&path)).unwrap();
    fs::write(checkpoint_path(&path), &bytes[..200]).unwrap();
    assert!(matches!(Solver::new(quixo()).solve_to(&path), Err(Error::Checkpoint { .. })));
    assert!(!path.exists());
}

#[test]
fn threads_probe_one_table_at_once_within_a_small_cache() {
    use loopwise_games::TrySolved;

    let solved = tablebase::solve(quixo()).unwrap();
    let table = Table::from_source(fixture("quixo3.lw")).unwrap().megabytes(0);
    let saved = table.try_tablebase(quixo()).unwrap();
    let probe_all = || {
        for position in solved.positions() {
            assert_eq!(saved.try_value(&position).unwrap(), solved.value(&position));
        }
    };
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(probe_all);
        }
    });
}
