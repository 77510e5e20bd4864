//! One die's faces against another's, with a mark for who wins each roll.

use std::cmp::Ordering;

use loopwise_dice::{CommonScale, Die};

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
    /// The first of the pair goes down the side. There is none if either has too many different faces.
    pub(super) fn new(scale: &CommonScale<'_>, pair: [usize; 2]) -> Option<Self> {
        let [rows, columns] = pair.map(|die| axis(scale, &scale.dice()[die]));
        Some(Self { rows: rows?, columns: columns? })
    }

    /// The labels of the rows, and those of the columns.
    pub(super) fn labels(&self) -> [Vec<&str>; 2] {
        [&self.rows, &self.columns]
            .map(|axis| axis.iter().map(|heading| heading.label.as_str()).collect())
    }

    /// How a row's face compares with a column's.
    pub(super) fn outcome(&self, row: usize, column: usize) -> Ordering {
        self.rows[row].face.cmp(&self.columns[column].face)
    }

    pub(super) fn add_to(&self, report: &mut Report) {
        let mut columns = vec![Column::numbers("")];
        columns.extend(self.columns.iter().map(|column| Column::numbers(&column.label)));
        report.table(columns, (0..self.rows.len()).map(|row| self.cells(row)));
    }

    fn cells(&self, row: usize) -> Vec<String> {
        let mut cells = vec![self.rows[row].label.clone()];
        for column in 0..self.columns.len() {
            let mark = match self.outcome(row, column) {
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
fn axis(scale: &CommonScale<'_>, die: &Die) -> Option<Vec<Heading>> {
    let sides_fit = die.faces().nth(LONGEST_AXIS).is_none();
    if sides_fit {
        return Some(
            die.faces()
                .map(|face| Heading { face, label: scale.value(face).to_string() })
                .collect(),
        );
    }
    if die.counts().len() > LONGEST_AXIS {
        return None;
    }
    let mut headings = Vec::new();
    for (face, sides) in die.counts() {
        headings
            .push(Heading { face, label: format!("{}×{}", scale.value(face), sides.to_u64()?) });
    }
    Some(headings)
}
