//! Saved bounds, and solves that stop and go on.

use std::ops::ControlFlow;
use std::path::Path;

use loopwise_games::catalog::{Pig, Ur};
use loopwise_games::chance::{Notation, Solution, Solver, Stage, solve};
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
