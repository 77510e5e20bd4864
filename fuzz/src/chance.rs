//! What the readers of games with dice or scores must do with any bytes at all.

use loopwise_games::answers::{ClaimedBounds, write_bounds};
use loopwise_games::chance::{Notation, Solution, Solver};
use loopwise_games::graph::{AnyGraph, Reader};
use loopwise_games::table::Error;

/// A graph that is accepted is refused for its points, or else passes the checker.
pub fn graph(bytes: &[u8]) -> bool {
    let Ok(AnyGraph::Chance(graph)) = Reader::new().read_any(bytes) else { return false };
    let solution = match Solver::new().solve_graph(graph) {
        Ok(solution) => solution,
        Err(error) => {
            assert!(matches!(error, loopwise_games::Error::Unbounded { .. }));
            super::check_message(&error.to_string());
            return false;
        }
    };
    assert_eq!(solution.verify().unwrap(), Ok(solution.position_count()));

    let mut rows = Vec::new();
    write_bounds(&solution, solution.positions(), &mut rows).unwrap();
    // No text file can hold these as they are, though JSON can spell them.
    if solution.positions().all(|position| !solution.game().name(&position).contains(['\0', '\r']))
    {
        let claims = ClaimedBounds::read(&solution, &rows[..]).unwrap();
        assert_eq!(claims.disagreement(&solution).unwrap(), None);
    }
    true
}

/// What some queries of a table give.
pub(crate) fn ask<G: Notation<Position: Send + Sync> + Sync>(
    solution: &Solution<G>,
    is_thorough: bool,
) -> Result<String, Error> {
    let mut answers = format!("{:?}\n", solution.start()?);
    for position in solution.positions().take(9) {
        answers +=
            &format!("{} {:?}\n", solution.game().name(&position), solution.branches(&position)?);
    }
    if is_thorough {
        answers += &format!("{:?}", solution.verify()?);
    }
    Ok(answers)
}
