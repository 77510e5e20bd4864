//! The work on which two releases are compared.

use loopwise_benches::inputs::dice;
use loopwise_benches::inputs::graph::{self, Move};
use loopwise_benches::inputs::ring::{self, Family};

/// The file that holds a case's input. It is also the program's standard input.
pub(crate) const INPUT: &str = "input";
/// The table of `quixo:4`, which the earlier release saves and both programs read.
pub(crate) const QUIXO_TABLE: &str = "quixo4.lw";

const RING: &[&str] = &["ring"];
const RING_CSV: &[&str] = &["solve", "ring:input", "--csv"];
const THIRD_DIE: &[&str] = &["dice", "judge"];
const SOLVE_GRAPH: &[&str] = &["solve", INPUT, "--json"];
const DICE_ODDS: &[&str] = &["dice", "odds", "--file", INPUT, "--json"];

/// A command, and the input to time it on.
pub(crate) struct Case {
    pub(crate) name: &'static str,
    /// The words that follow `loopwise`.
    pub(crate) arguments: &'static [&'static str],
    /// Makes the input of a given size.
    pub(crate) input: Box<dyn Fn(u32) -> String>,
    pub(crate) sizes: Sizes,
}

/// The sizes at which a case is timed.
#[derive(Clone, Copy)]
pub(crate) enum Sizes {
    /// It has no input.
    None,
    One(u32),
    /// This size and ten times it, to show how time and memory grow.
    AndTenfold(u32),
}

pub(crate) fn all() -> Vec<Case> {
    use Sizes::{AndTenfold, One};
    vec![
        on_ring("Ring, the judge's largest input", RING, ring::full, One(7_000)),
        on_ring("Ring, banded", RING, ring::banded, One(1_000_000)),
        on_ring("Ring, deep", RING, ring::deep, One(10_000_000)),
        on_dice("Third die", THIRD_DIE, dice::judge_input, One(200_000)),
        on_graph("Graph, numbered", graph::numbered_edge_list, One(1_000_000)),
        on_graph("Graph, with text names", graph::named_edge_list, One(1_000_000)),
        without_input("Solve quixo:4", &["solve", "quixo:4"]),
        without_input("Solve dobutsu", &["solve", "dobutsu"]),
        without_input("Verify quixo:4's table", &["verify", QUIXO_TABLE]),
        without_input("Query quixo:4's table", &["query", QUIXO_TABLE, "--json"]),
        on_ring("Ring as CSV, full", RING_CSV, ring::full, AndTenfold(10_000)),
        on_ring("Ring as CSV, lopsided", RING_CSV, ring::lopsided, AndTenfold(10_000)),
        on_ring("Ring as CSV, odd steps", RING_CSV, ring::odd_against_even, AndTenfold(10_000)),
        on_ring("Ring as CSV, banded", RING_CSV, ring::banded, AndTenfold(10_000)),
        on_graph("Reading an edge list", graph::named_edge_list, AndTenfold(30_000)),
        on_graph("Reading JSON", graph::json, AndTenfold(30_000)),
        on_graph("Reading DOT", graph::dot, AndTenfold(30_000)),
        on_graph(
            "Reading DOT that reopens a subgraph",
            graph::dot_reopening_a_subgraph,
            AndTenfold(1_000),
        ),
        on_dice("Reading dice as CSV", DICE_ODDS, dice::csv, AndTenfold(50_000)),
        on_ring("Reading the ring's input", RING, ring::full, AndTenfold(300_000)),
        on_dice("Reading the third die's input", THIRD_DIE, dice::judge_input, AndTenfold(100_000)),
    ]
}

/// The size is the number of cells.
fn on_ring(name: &'static str, arguments: &'static [&str], family: Family, sizes: Sizes) -> Case {
    let input = Box::new(move |cells: u32| ring::judge_input(cells.into(), family));
    Case { name, arguments, input, sizes }
}

/// The size is the number of cases, or of each die's faces.
fn on_dice(
    name: &'static str,
    arguments: &'static [&str],
    text: fn(usize) -> String,
    sizes: Sizes,
) -> Case {
    Case { name, arguments, input: Box::new(move |size| text(size as usize)), sizes }
}

/// The size is the number of positions, which have 3.8 moves each on average.
fn on_graph(name: &'static str, text: fn(&[Move]) -> String, sizes: Sizes) -> Case {
    let input = Box::new(move |positions| text(&graph::random(positions)));
    Case { name, arguments: SOLVE_GRAPH, input, sizes }
}

fn without_input(name: &'static str, arguments: &'static [&str]) -> Case {
    Case { name, arguments, input: Box::new(|_| String::new()), sizes: Sizes::None }
}
