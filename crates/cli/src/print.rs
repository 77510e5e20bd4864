//! Prints an answer, for people or as JSON.

use std::io::{BufWriter, Write};

use comfy_table::{CellAlignment, presets};
use loopwise_answers::{Block, Column, Report, write_json};
use serde::Serialize;

use crate::terms::worded;
use crate::{Failure, output};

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
    output::write(|output| output.write_all(text(report).as_bytes()))
}

/// A report, laid out for a terminal.
pub(crate) fn text(report: &Report) -> String {
    let lines = |block: &Block| match block {
        Block::Line(message) => worded(message) + "\n",
        Block::Diagram(lines) => format!("{lines}\n"),
        Block::Rows { columns, rows, .. } => format!("\n{}\n", aligned(columns, rows)),
        _ => "\n".to_owned(),
    };
    report.blocks().iter().map(lines).collect()
}

fn aligned(columns: &[Column], rows: &[Vec<String>]) -> String {
    let mut table = comfy_table::Table::new();
    table.load_style(presets::NOTHING);
    table.set_header(columns.iter().map(Column::heading));
    table.add_rows(rows);
    for (layout, column) in table.column_iter_mut().zip(columns) {
        layout.set_padding((0, 2));
        if column.is_numeric() {
            layout.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt()
}
