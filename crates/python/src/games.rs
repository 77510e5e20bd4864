//! Solutions of the games whose rules aren't Python's: built-in games, files and rings.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use loopwise::built_in::{BUILT_IN, BuiltIn};
use loopwise::with_rules;
use loopwise_games::graph::Reader;
use loopwise_games::ring::Ring;
use loopwise_games::table::{self, Kind, Table, save_graph, save_ring};
use loopwise_games::tablebase::{Indexed, Solver, Tablebase};
use loopwise_games::{Explorer, Named, Notation};
use loopwise_text::quote;
use pyo3::prelude::*;

use crate::error::{Fallible, bad_value, in_file, of_system, of_table, of_text};
use crate::job::{self, Stop};
use crate::lookup::{InMemory, OnDisk};
use crate::numbers::Small;
use crate::solution::Solution;

#[pyfunction]
pub(crate) fn built_in_names() -> Vec<&'static str> {
    BUILT_IN.iter().map(|game| game.name).collect()
}

#[pyfunction]
pub(crate) fn built_in(
    py: Python<'_>,
    name: &str,
    megabytes: Option<Small<u64>>,
) -> Fallible<Solution> {
    let game = BuiltIn::named(name).ok_or_else(|| {
        bad_value(format!(
            "`{}` is not built in; the games are {}",
            quote(name),
            built_in_names().join(", ")
        ))
    })?;
    let megabytes = megabytes.map(|Small(megabytes)| megabytes);
    job::run(py, move |stop| {
        with_rules!(
            game,
            |rules, roots| {
                let explorer = Explorer::new(rules).also_from(roots).without_symmetry();
                Ok(as_graph(explorer.megabytes(megabytes.unwrap_or(u64::MAX)).solve()?, game.name))
            },
            |rules| indexed(rules, megabytes, stop),
        )
    })
}

fn as_graph<S: Named + Send + Sync + 'static>(solved: S, title: &'static str) -> Solution {
    Solution::new(InMemory(solved, move |solved: &S, path: &Path| save_graph(solved, title, path)))
}

fn indexed<G: Indexed + Notation + Send + 'static>(
    game: G,
    megabytes: Option<u64>,
    stop: Stop,
) -> Fallible<Solution> {
    let mut solver = Solver::new(game).on_progress(|_, _| stop.check());
    if let Some(megabytes) = megabytes {
        solver = solver.megabytes(megabytes);
    }
    Ok(Solution::new(InMemory(solver.solve()?, |solved: &Tablebase<G>, path: &Path| {
        solved.save(path)
    })))
}

/// A table or a graph file, with whether it is a ring's, and any notes on how it was read.
#[pyfunction]
pub(crate) fn load(
    py: Python<'_>,
    path: PathBuf,
    header: Option<bool>,
) -> Fallible<(Solution, bool, Vec<String>)> {
    job::run(py, move |_| {
        let mut start = Vec::new();
        let mut file = File::open(&path).map_err(|error| of_system(&path, error))?;
        (&mut file).take(8).read_to_end(&mut start).map_err(|error| of_system(&path, error))?;
        if table::is_table(&start) {
            let table = Table::from_reader(file).map_err(|error| of_table(&path, error))?;
            return Ok((saved(&table, path)?, table.kind() == Kind::Ring, Vec::new()));
        }
        let reader = header.map_or(Reader::new(), |header| Reader::new().header(header));
        let graph = reader.read(start.chain(file)).map_err(|error| of_text(&path, error))?;
        let notes = graph.note_messages().iter().map(crate::terms::worded).collect();
        Ok((as_graph(graph.solve(), "graph"), false, notes))
    })
}

fn saved(table: &Table, path: PathBuf) -> Fallible<Solution> {
    let solution = match table.kind() {
        Kind::Graph => table.graph().map(|saved| Solution::new(OnDisk(saved, path.clone()))),
        Kind::Ring => table.ring().map(|saved| Solution::new(OnDisk(saved, path.clone()))),
        _ => with_rules!(
            BuiltIn::of_table(table).map_err(|why| bad_value(in_file(&path, why)))?,
            |_game, _| unreachable!("it is indexed"),
            |game| table.tablebase(game).map(|saved| Solution::new(OnDisk(saved, path.clone()))),
        ),
    };
    solution.map_err(|error| of_table(&path, error))
}

#[pyfunction]
pub(crate) fn ring(
    py: Python<'_>,
    cells: Small<usize>,
    one: Bound<'_, PyAny>,
    two: Bound<'_, PyAny>,
) -> Fallible<Solution> {
    let Small(cells) = cells;
    // A size or a step that is out of range is refused before an endless list of steps fills memory.
    Ring::new(cells, [1], [1])?;
    let steps = |steps: Bound<'_, PyAny>| {
        let mut list = Vec::new();
        for step in steps.try_iter()? {
            let Small(step) = step?.extract()?;
            list.push(step);
            if step >= cells {
                break;
            }
            py.check_signals()?;
        }
        PyResult::Ok(list)
    };
    let (one, two) = (steps(one)?, steps(two)?);
    job::run(py, move |_| {
        let solved = Ring::new(cells, one, two)?.solve_with_distances();
        Ok(Solution::new(InMemory(solved, |solved: &_, path: &Path| save_ring(solved, path))))
    })
}
