//! Sheets to fill in: a grid of outcomes, and a tally of games.

use std::cmp::Ordering;

use super::{BORDER, PAGE_WIDTH};
use crate::svg::{Anchor, FAINT, Font, INK, Point, Size, Svg};

const CELL_HEIGHT: f64 = 25.0;
/// Three of the smallest grids fit side by side.
const LEAST_GRID_WIDTH: f64 = PAGE_WIDTH / 3.0 - 2.0 * BORDER;

/// One die's faces against another's.
pub struct OutcomeGrid<'a> {
    /// The die down the side, and the one along the top.
    pub names: [&'a str; 2],
    /// The headings of the rows, and those of the columns.
    pub headings: [Vec<&'a str>; 2],
}

impl OutcomeGrid<'_> {
    /// Draws it with empty cells, and gaps for the totals.
    pub fn blank(&self) -> String {
        self.draw(|_, _| None, ["____"; 3])
    }

    /// `outcome` compares a row with a column. The `totals` are the wins, the ties and the losses.
    pub fn filled(&self, outcome: impl Fn(usize, usize) -> Ordering, totals: [&str; 3]) -> String {
        self.draw(|row, column| Some(outcome(row, column)), totals)
    }

    fn draw(
        &self,
        outcome: impl Fn(usize, usize) -> Option<Ordering>,
        totals: [&str; 3],
    ) -> String {
        let [rows, columns] = &self.headings;
        let heading_font = Font { size: 11.5, anchor: Anchor::Middle, ..Font::NAME };
        let widths = rows.iter().chain(columns).map(|heading| heading_font.width(heading) + 5.0);
        let cell = Size::new(widths.fold(CELL_HEIGHT, f64::max), CELL_HEIGHT);
        let corner_of = |row: usize, column: usize| {
            Point::new(BORDER + column as f64 * cell.width, 44.0 + row as f64 * cell.height)
        };
        let middle_of =
            |row, column| corner_of(row, column).offset(cell.width / 2.0, cell.height / 2.0);

        let mut svg = Svg::default();
        for (column, heading) in columns.iter().enumerate() {
            svg.text(middle_of(0, column + 1), heading_font, heading);
        }
        for (row, heading) in rows.iter().enumerate() {
            svg.text(middle_of(row + 1, 0), heading_font, heading);
            for column in 0..columns.len() {
                let (fill, mark) = match outcome(row, column) {
                    Some(Ordering::Greater) => ("#c8c8c8", "W"),
                    Some(Ordering::Equal) => ("white", "="),
                    Some(Ordering::Less) => ("white", "L"),
                    None => ("white", ""),
                };
                svg.rectangle(
                    corner_of(row + 1, column + 1),
                    cell,
                    &format!(r#"fill="{fill}" stroke="{INK}" stroke-width="0.6""#),
                );
                if !mark.is_empty() {
                    svg.text(
                        middle_of(row + 1, column + 1),
                        Font::PLAIN.anchored(Anchor::Middle),
                        mark,
                    );
                }
            }
        }

        let [side, top] = self.names;
        let [wins, ties, losses] = totals;
        let under_the_grid = svg.bottom() + 18.0;
        for (y, font, line) in [
            (16.0, Font::NAME, format!("↓ {side}")),
            (33.0, Font::NAME, format!("→ {top}")),
            (under_the_grid, Font::PLAIN, format!("W {wins}, = {ties}, L {losses}")),
        ] {
            svg.text(Point::new(BORDER, y), font, &line);
        }
        svg.widen_to(BORDER + LEAST_GRID_WIDTH);
        svg.finish_with_margin(&format!("{side} against {top}"), BORDER)
    }
}

/// A row of three boxes, for each die's wins and for the ties.
pub fn tally_sheet([first, second]: [&str; 2]) -> String {
    const HEIGHT: f64 = 52.0;
    const TIES_WIDTH: f64 = 104.0;
    const TOTAL_WIDTH: f64 = 44.0;
    let wins_width = (PAGE_WIDTH - 2.0 * BORDER - TIES_WIDTH) / 2.0;

    let mut svg = Svg::default();
    let mut corner = Point::new(BORDER, 1.0);
    for (name, width) in [(first, wins_width), ("Ties", TIES_WIDTH), (second, wins_width)] {
        let total = corner.offset(width - TOTAL_WIDTH, HEIGHT / 2.0);
        svg.rectangle(
            total,
            Size::new(TOTAL_WIDTH, HEIGHT / 2.0),
            &format!(r#"fill="none" stroke="{FAINT}""#),
        );
        svg.rectangle(corner, Size::new(width, HEIGHT), &format!(r#"fill="none" stroke="{INK}""#));
        svg.text(
            corner.offset(5.0, 10.0),
            Font { size: 11.0, ..Font::NAME }.shrunk_to(width - 10.0, name),
            name,
        );
        corner.x += width;
    }
    svg.finish_with_margin(&format!("A tally of {first} against {second}"), BORDER)
}
