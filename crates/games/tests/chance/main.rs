//! Games with dice and scores: against enumeration, against known answers, and in files.

mod catalog;
mod enumeration;
mod files;
mod questions;
mod random;
#[cfg(feature = "tables")]
mod tables;
mod traps;

use loopwise_games::chance::{Game, Graph, Indexed, Payoff, Solution, Solver, Step};
use loopwise_games::graph::{AnyGraph, Reader};

/// A graph from what stands under `"positions"`. It starts at the first.
fn graph(positions: &str) -> Graph {
    match Reader::new().read_any(format!(r#"{{"positions": {{{positions}}}}}"#).as_bytes()).unwrap()
    {
        AnyGraph::Chance(graph) => graph,
        AnyGraph::Plain(_) => panic!("{positions} has no dice or scores"),
    }
}

/// Solves a graph, and checks that its bounds are close and are proved.
fn solved(positions: &str) -> Solution<Graph> {
    let solution = Solver::new().solve_graph(graph(positions)).unwrap();
    assert!(solution.is_within_tolerance(), "the bounds are {} apart", solution.widest());
    assert_eq!(solution.verify().unwrap(), Ok(solution.position_count()));
    solution
}

/// A graph as an indexed game of one slice, in which only the first `size` positions have an index.
struct WithIndex {
    graph: Graph,
    size: u64,
}

impl Game for WithIndex {
    type Position = u32;

    fn start(&self) -> u32 {
        0
    }

    fn roll(&self, position: &u32, add: impl FnMut(u128, Step<u32>)) {
        self.graph.roll(position, add);
    }

    fn moves(&self, position: &u32, add: impl FnMut(Step<u32>)) {
        self.graph.moves(position, add);
    }

    fn ending(&self, position: &u32) -> Option<Payoff> {
        self.graph.ending(position)
    }
}

impl Indexed for WithIndex {
    fn title(&self) -> String {
        "graph".to_owned()
    }

    fn size(&self) -> u64 {
        self.size
    }

    fn index(&self, &position: &u32) -> Option<u64> {
        Some(position.into()).filter(|&index| index < self.size)
    }

    fn position(&self, index: u64) -> Option<u32> {
        Some(index as u32)
    }
}
