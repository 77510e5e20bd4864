//! Prints an answer, for people or as JSON.

use std::io::{BufWriter, Write};

use loopwise_answers::{Report, write_json};
use serde::Serialize;

use crate::{Failure, output, terms};

#[derive(clap::Args)]
pub(crate) struct Format {
    /// Print one JSON value, with nothing left out
    #[arg(long)]
    pub(crate) json: bool,

    /// The most rows in a table for people
    #[arg(long, value_name = "N", default_value_t = 30, conflicts_with = "json")]
    #[arg(value_parser = clap::builder::RangedU64ValueParser::<usize>::new().range(1..=100_000))]
    pub(crate) show: usize,
}

pub(crate) fn json(answer: &impl Serialize) -> Result<(), Failure> {
    output::write(|output| {
        let mut output = BufWriter::with_capacity(64 * 1024, output);
        write_json(answer, &mut output)?;
        writeln!(output)?;
        output.flush()
    })
}

pub(crate) fn report(report: &Report) -> Result<(), Failure> {
    output::write(|output| output.write_all(report.text(terms::flag).as_bytes()))
}
