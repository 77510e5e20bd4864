//! Lays a report out for a terminal.

use comfy_table::{CellAlignment, presets};
use loopwise_text::Terms;

use super::{Block, Column, Report};

impl Report {
    /// Lines of plain text, with each setting in a front end's own `terms`. Pictures are left out.
    pub fn text(&self, terms: Terms) -> String {
        let lines = |block: &Block| match block {
            Block::Title(title) => underlined(title, "="),
            Block::Heading(heading) => format!("\n{}", underlined(heading, "-")),
            Block::Line(message) => message.worded(terms) + "\n",
            Block::Diagram(lines) => format!("{lines}\n"),
            Block::Gap => "\n".to_owned(),
            Block::Rows { columns, rows } => format!("\n{}\n", aligned(columns, rows)),
            Block::Figures(figures) => {
                let texts = figures.iter().filter_map(|figure| figure.text.as_ref());
                texts.map(|text| format!("\n{text}\n")).collect()
            }
            Block::Chart(_) | Block::Pictures(_) | Block::NewPage => String::new(),
        };
        self.blocks.iter().map(lines).collect()
    }
}

fn underlined(heading: &str, stroke: &str) -> String {
    format!("{heading}\n{}\n", stroke.repeat(heading.chars().count()))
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
