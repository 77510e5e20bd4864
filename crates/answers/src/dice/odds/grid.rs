//! One die's faces against another's, with a mark for who wins each roll.

use std::cmp::Ordering;

use loopwise_dice::Die;

use crate::{Column, Report};

/// The most rows, and the most columns.
const LONGEST_AXIS: usize = 24;

pub(super) struct Grid {
    rows: Vec<Heading>,
    columns: Vec<Heading>,
}

struct Heading {
    face: i64,
    label: String,
}

impl Grid {
    /// There is none if either die has too many different faces.
    pub(super) fn new(down_the_side: &Die, along_the_top: &Die) -> Option<Self> {
        Some(Self { rows: axis(down_the_side)?, columns: axis(along_the_top)? })
    }

    pub(super) fn add_to(&self, report: &mut Report) {
        let mut columns = vec![Column::numbers("")];
        columns.extend(self.columns.iter().map(|column| Column::numbers(&column.label)));
        report.table(columns, self.rows.iter().map(|row| self.cells(row)));
    }

    fn cells(&self, row: &Heading) -> Vec<String> {
        let mut cells = vec![row.label.clone()];
        for column in &self.columns {
            let mark = match row.face.cmp(&column.face) {
                Ordering::Greater => "W",
                Ordering::Equal => "=",
                Ordering::Less => ".",
            };
            cells.push(mark.to_owned());
        }
        cells
    }
}

/// A heading for each side if those fit, and otherwise for each different face with its count.
fn axis(die: &Die) -> Option<Vec<Heading>> {
    let sides_fit = die.faces().nth(LONGEST_AXIS).is_none();
    if sides_fit {
        return Some(die.faces().map(|face| Heading { face, label: face.to_string() }).collect());
    }
    if die.counts().len() > LONGEST_AXIS {
        return None;
    }
    let mut headings = Vec::new();
    for (face, sides) in die.counts() {
        headings.push(Heading { face, label: format!("{face}×{}", sides.to_u64()?) });
    }
    Some(headings)
}
