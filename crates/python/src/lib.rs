//! `loopwise._native`, which hands plain values between the libraries and the package's Python.

mod bridged;
mod chance;
mod cluster;
mod design;
mod dice;
mod die;
mod error;
mod games;
mod grundy;
mod job;
mod limits;
mod naming;
mod numbers;
mod play;
mod positions;
mod progress;
mod reading;
mod record;
mod solution;
mod step;
mod study;
mod terms;

/// It is the system's own until the command is run, so it never ends a user's interpreter.
#[global_allocator]
static ALLOCATOR: loopwise_system::Allocator = loopwise_system::Allocator;

#[pyo3::pymodule]
mod _native {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        chance::{
            record::{Recording, record_chance},
            roll::Roll,
            solution::ChanceSolution,
            solving::{
                chance_names, length, load_chance, matchup, solve_chance_game, solve_recording,
            },
        },
        cluster::{prepare_folder, solve_slice},
        design::{census, cycle_ceiling, design_cycle, design_go_first, design_tournament, paley},
        dice::{Matrix, best_of, complete, count_completions, odds, pick, printout, show},
        die::{Die, name_dice, parse_dice, read_dice},
        error::LimitError,
        games::{built_in_names, load, ring, solve_game, solve_game_to_folder},
        grundy::{Grundy, subtraction},
        naming::{check, rules_text, rules_warnings},
        play::Play,
        positions::Numbering,
        record::record,
        solution::{Batches, Solution},
        step::Step,
        study::compare,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Reads a size as the command's `--memory` does.
    #[pyfunction]
    fn parse_megabytes(size: &str) -> crate::error::Fallible<u64> {
        loopwise::parse_megabytes(size).map_err(crate::error::bad_value)
    }

    /// Runs the command, and gives its exit status.
    #[pyfunction]
    fn main(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
        py.detach(|| loopwise::run(arguments.into_iter()))
    }
}
