//! Says which symmetries were found.

use super::Symmetries;
use crate::Rules;
use crate::model::{Point, Shape};

/// A map of the plane, as the images of a step right and of a step up.
type Matrix = [(i32, i32); 2];

const NAMED: [(Matrix, &str); 7] = [
    ([(-1, 0), (0, 1)], "mirrored left to right"),
    ([(1, 0), (0, -1)], "mirrored top to bottom"),
    ([(0, 1), (1, 0)], "mirrored in the rising diagonal"),
    ([(0, -1), (-1, 0)], "mirrored in the falling diagonal"),
    ([(-1, 0), (0, -1)], "turned by a half"),
    ([(0, 1), (-1, 0)], "turned by a quarter"),
    ([(0, -1), (1, 0)], "turned by three quarters"),
];

impl Symmetries {
    /// `has_twins` says whether swapping the sides ever joins two slices.
    pub(in crate::compiler) fn describe(&self, rules: &Rules, has_twins: bool) -> String {
        let names =
            Vec::from_iter((1..self.plain()).filter_map(|symmetry| self.name(rules, symmetry)));
        let unnamed = self.plain() - 1 - names.len();
        let mut ways = match names.len() {
            7 => vec!["turned or mirrored in any way".to_owned()],
            _ => names.into_iter().map(str::to_owned).collect(),
        };
        if unnamed > 0 {
            let other = if ways.is_empty() { "" } else { " other" };
            ways.push(format!(
                "rearranged in {unnamed}{other} way{}",
                if unnamed == 1 { "" } else { "s" }
            ));
        }
        let board = match self.plain() {
            1 => "The board has no symmetry that keeps the rules.".to_owned(),
            count => format!(
                "It uses {count} symmetries: the board may be left as it is, or {}.",
                ways.join(", or ")
            ),
        };
        if has_twins { board + " The sides may also be swapped." } else { board }
    }

    fn name(&self, rules: &Rules, symmetry: usize) -> Option<&'static str> {
        let points = &rules.board.points;
        let image = |cell: usize| &points[usize::from(self.permutation(symmetry)[cell])];
        let offset = |from: &Point, to: &Point| (to.x - from.x, to.y - from.y);
        let fits = |[right, up]: Matrix| {
            (0..points.len()).all(|cell| {
                let (x, y) = offset(&points[0], &points[cell]);
                offset(image(0), image(cell)) == (x * right.0 + y * up.0, x * right.1 + y * up.1)
            })
        };
        let is_drawn_to_scale = rules.board.shape != Shape::Graph;
        NAMED
            .into_iter()
            .find(|&(matrix, _)| is_drawn_to_scale && fits(matrix))
            .map(|(_, name)| name)
    }
}
