//! An answer in the form that was asked for.

use loopwise_answers::{Block, Message, Report, write_json};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::Failure;
use crate::failure::terms;

pub(crate) type Reply = Result<Vec<u8>, Failure>;

/// The most rows of a table on the screen. The JSON has them all.
pub(crate) const MOST_ROWS: usize = 60;

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Form {
    /// The parts of a report, which the page lays out.
    #[default]
    Blocks,
    /// What the command prints with `--json`.
    Json,
    /// A page of its own, to keep or to print.
    Page,
}

impl Form {
    pub(crate) fn reply(
        self,
        answer: &impl Serialize,
        report: impl FnOnce() -> Result<Report, Failure>,
    ) -> Reply {
        match self {
            Self::Blocks => json(&blocks(&report()?)),
            Self::Json => json(answer),
            Self::Page => Ok(page(&report()?)),
        }
    }
}

pub(crate) fn json(answer: &impl Serialize) -> Reply {
    let mut bytes = Vec::new();
    write_json(answer, &mut bytes)?;
    bytes.push(b'\n');
    Ok(bytes)
}

pub(crate) fn page(report: &Report) -> Vec<u8> {
    report.html_page(terms).into_bytes()
}

pub(crate) fn worded(messages: &[Message]) -> Vec<String> {
    messages.iter().map(|message| message.worded(terms)).collect()
}

/// Its sentences alone.
pub(crate) fn lines(report: &Report) -> impl DoubleEndedIterator<Item = String> {
    report.blocks().iter().filter_map(|block| match block {
        Block::Line(message) => Some(message.worded(terms)),
        _ => None,
    })
}

/// The page builds its elements from these, so no text is ever taken for HTML.
pub(crate) fn blocks(report: &Report) -> Vec<Value> {
    report.blocks().iter().filter_map(block).collect()
}

fn block(block: &Block) -> Option<Value> {
    Some(match block {
        Block::Heading(text) => json!({"kind": "heading", "text": text}),
        Block::Line(message) => json!({"kind": "line", "text": message.worded(terms)}),
        Block::Diagram(text) => json!({"kind": "diagram", "text": text}),
        Block::Rows { columns, rows, .. } => {
            let columns = columns.iter().map(|column| {
                json!({
                    "heading": column.heading(),
                    "is_numeric": column.is_numeric(),
                    "has_bars": column.has_bars(),
                })
            });
            json!({"kind": "table", "columns": Vec::from_iter(columns), "rows": rows})
        }
        Block::Figures(figures) => {
            let figures =
                figures.iter().map(|figure| json!({"caption": figure.caption, "svg": figure.svg}));
            json!({"kind": "figures", "figures": Vec::from_iter(figures)})
        }
        Block::Chart(svg) => json!({"kind": "chart", "svg": svg}),
        Block::NewPage => json!({"kind": "fold"}),
        _ => return None,
    })
}
