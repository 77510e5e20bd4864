//! Saved bounds, and solves that stop and go on.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use loopwise_games::catalog::{Pig, ShutTheBox, Ur};
use loopwise_games::chance::{Indexed, Notation, Solution, Solver, Stage, solve};
use loopwise_games::table::{Error, Table};
use loopwise_games::tablebase::checkpoint_path;

use crate::random::random_game;
use crate::{graph, traps};

fn assert_same<A: Notation, B: Notation<Position: Send + Sync> + Sync>(
    solved: &Solution<A>,
    saved: &Solution<B>,
) {
    assert_eq!(saved.verify().unwrap(), Ok(solved.position_count()));
    assert_eq!((saved.widest(), saved.has_start()), (solved.widest(), solved.has_start()));
    for position in solved.positions() {
        let same = saved.find(&solved.game().name(&position)).unwrap();
        assert_eq!(saved.value(&same).unwrap(), solved.value(&position).unwrap());
        assert_eq!(saved.best_move(&same).unwrap(), solved.best_move(&position).unwrap());
    }
}

fn through_a_table(solved: &Solution<impl Notation>) -> Table {
    let folder = tempfile::tempdir().unwrap();
    solved.save(folder.path().join("game.lw")).unwrap();
    Table::from_source(std::fs::read(folder.path().join("game.lw")).unwrap()).unwrap()
}

#[test]
fn tables_keep_bounds_fractions_and_best_moves() {
    let mut rng = fastrand::Rng::with_seed(1);
    for text in (0..20).map(|_| random_game(&mut rng, 8)).chain([traps::slow_chain(100)]) {
        for solved in [Solver::new(), Solver::new().exact()]
            .into_iter()
            .flat_map(|solver| solver.solve_graph(graph(&text)))
        {
            assert_same(&solved, &Solution::graph_in_table(through_a_table(&solved)).unwrap());
        }
    }
    let searched = solve(Pig::new(6).unwrap()).unwrap();
    assert_same(&searched, &Solution::graph_in_table(through_a_table(&searched)).unwrap());
    let indexed = Solver::new().solve_indexed(Ur::new(2).unwrap()).unwrap();
    assert_same(
        &indexed,
        &Solution::in_table(through_a_table(&indexed), Ur::new(2).unwrap()).unwrap(),
    );
    assert!(matches!(
        Solution::in_table(through_a_table(&indexed), Ur::new(1).unwrap()),
        Err(Error::OtherGame { .. })
    ));
}

/// Stops the solve at its second report, and says whether it was resumed first.
fn solve_a_little(path: &Path) -> (bool, Result<(), Error>) {
    let (mut is_resumed, mut reports) = (false, 0);
    let solver = Solver::new().on_progress(|stage| {
        is_resumed |= stage == Stage::Resumed;
        reports += u32::from(matches!(stage, Stage::Solving(_)));
        if reports < 2 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    let result = solver.solve_indexed_to(Ur::new(2).unwrap(), path).map(drop);
    (is_resumed, result)
}

#[test]
fn a_solve_that_is_stopped_again_and_again_gives_the_same_bytes() {
    let folder = tempfile::tempdir().unwrap();
    let [whole, pieces] = ["whole.lw", "pieces.lw"].map(|name| folder.path().join(name));
    Solver::new().solve_indexed_to(Ur::new(2).unwrap(), &whole).unwrap();

    assert!(matches!(
        solve_a_little(&pieces),
        (false, Err(Error::Game(loopwise_games::Error::Stopped)))
    ));
    let looser = Solver::new().within(1e-3).solve_indexed_to(Ur::new(2).unwrap(), &pieces);
    assert!(matches!(looser, Err(Error::Checkpoint { .. })));
    while checkpoint_path(&pieces).exists() {
        assert!(solve_a_little(&pieces).0);
    }
    assert_eq!(std::fs::read(whole).unwrap(), std::fs::read(pieces).unwrap());
}

/// These files were written once, and must open in every later release.
fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/format-1/bounds").join(name)
}

#[test]
fn tables_of_format_1_open_whole() {
    fn check<G: Notation<Position: Send + Sync> + Sync>(
        saved: Result<Solution<G>, Error>,
        positions: u64,
        start: f64,
    ) {
        let saved = saved.unwrap();
        assert_eq!(saved.verify().unwrap(), Ok(positions));
        assert!((saved.start().unwrap().estimate() - start).abs() < 1e-9);
    }
    let open = |name| Table::open(fixture(name)).unwrap();
    let pig = Pig::with_die(6, [(0, 1), (2, 2), (3, 1)]).unwrap();
    let pigs_start = solve(&pig).unwrap().start().unwrap().estimate();
    check(Solution::graph_in_table(open("gamble.lw")), 4, 10.0 / 7.0);
    check(Solution::in_table(open("pig.lw"), pig), 126, pigs_start);
    check(Solution::in_table(open("ur1.lw"), Ur::new(1).unwrap()), 217, 0.060099679);
    check(
        Solution::in_table(open("shut-the-box.lw"), ShutTheBox),
        511,
        -3941583097.0 / 4897760256.0,
    );
}

#[test]
fn a_checkpoint_of_format_1_is_finished() {
    let folder = tempfile::tempdir().unwrap();
    let table = folder.path().join("pig.lw");
    std::fs::copy(fixture("unfinished.lw.checkpoint"), checkpoint_path(&table)).unwrap();
    let solution = Solver::new().solve_indexed_to(Pig::new(10).unwrap(), &table).unwrap();
    assert_eq!(solution.verify().unwrap(), Ok(550));
    assert!(!checkpoint_path(&table).exists());
}

/// A table of the full game is too big to keep here, so some of its indexes stand in.
#[test]
fn urs_index_stays_as_it_is() {
    let ur = Ur::new(7).unwrap();
    let names =
        [1_000_000, 50_000_001, 137_000_000].map(|index| ur.name(&ur.position(index).unwrap()));
    assert_eq!(ur.size(), 137_870_416);
    assert_eq!(
        names,
        ["2,4,14/0,9,10,12", "1,4,5,7,12,13/0,0,2,4,8,9", "0,2,3,4,6,8,11/0,0,1,3,4,9,12"]
    );
}
