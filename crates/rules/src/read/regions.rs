//! Reads lists of cells, such as `a1 b2`, `a1:c3` and `edge except corners`.

use loopwise_text::{nearest, quote};

use super::node::Node;
use crate::error::Result;
use crate::model::{Cell, Direction, Point, Shape};

/// The words that a region may use, besides the names of cells and of other regions.
pub(super) const WORDS: &[&str] = &[
    "all", "top", "bottom", "left", "right", "far", "near", "edge", "corners", "centre", "center",
    "middle", "dark", "light", "hexagon", "triangle", "except", "in", "hand", "board", "and",
];

pub(super) struct Regions<'a> {
    shape: Shape,
    points: &'a [Point],
    /// The forward of the side whose regions these are, if they are a side's.
    forward: Option<Direction>,
    named: Vec<(String, Vec<Cell>)>,
}

impl<'a> Regions<'a> {
    pub(super) fn new(shape: Shape, points: &'a [Point], forward: Option<Direction>) -> Self {
        Self { shape, points, forward, named: Vec::new() }
    }

    /// Names a region. It is empty if this side has no `value` for it.
    pub(super) fn define(
        &mut self,
        name: &str,
        place: Node<'_>,
        value: Option<Node<'_>>,
    ) -> Result<()> {
        place.check_name(name, WORDS)?;
        if self.points.iter().any(|point| point.name == name) {
            return Err(place.error(format!("`{name}` is already a cell"), "choose another name"));
        }
        let cells = value.map(|value| self.cells(value)).transpose()?.unwrap_or_default();
        self.named.push((name.to_owned(), cells));
        Ok(())
    }

    /// The cells that a value names, in its order and without repeats. A list's items are added up.
    pub(super) fn cells(&self, node: Node<'_>) -> Result<Vec<Cell>> {
        let mut cells = Vec::new();
        for item in node.items() {
            if let Some((row @ ("top" | "bottom"), column @ ("left" | "right"))) =
                item.text()?.split_once(' ')
            {
                let remedy = format!(
                    "write \"{row} in {column}\" for the corner, or put a comma between the two"
                );
                return Err(
                    item.error(format!("`{row} {column}` could be a corner or two edges"), remedy)
                );
            }
            add_new(&mut cells, self.cells_in(item, &item.words()?)?);
        }
        Ok(cells)
    }

    /// The cells that some of a value's words name.
    pub(super) fn cells_in<T: AsRef<str>>(&self, node: Node<'_>, words: &[T]) -> Result<Vec<Cell>> {
        let is_operator = |word: &T| matches!(word.as_ref(), "except" | "in");
        let mut terms = words.split(is_operator);
        let mut cells = self.union(node, terms.next().unwrap_or_default())?;
        for (operator, term) in words.iter().filter(|word| is_operator(word)).zip(terms) {
            if term.is_empty() || is_operator(&words[0]) {
                let cause = format!("`{}` needs cells before it and after it", operator.as_ref());
                return Err(node.error(cause, "write it as in \"edge except corners\""));
            }
            let others = self.union(node, term)?;
            cells.retain(|cell| others.contains(cell) == (operator.as_ref() == "in"));
        }
        Ok(cells)
    }

    fn union<T: AsRef<str>>(&self, node: Node<'_>, words: &[T]) -> Result<Vec<Cell>> {
        let mut cells = Vec::new();
        for word in words {
            add_new(&mut cells, self.word(node, word.as_ref())?);
        }
        Ok(cells)
    }

    fn word(&self, node: Node<'_>, word: &str) -> Result<Vec<Cell>> {
        if let Some(cell) = self.points.iter().position(|point| point.name == word) {
            return Ok(vec![cell]);
        } else if let Some((_, cells)) = self.named.iter().find(|(name, _)| name == word) {
            return Ok(cells.clone());
        } else if word == "all" {
            return Ok(self.select(|_| true));
        }
        match self.by_place(word) {
            Some(_) if self.shape == Shape::Graph => {
                let cause = format!("`{word}` needs to know where the points are");
                Err(node.error(cause, "draw them with `points` under [board], or list the cells"))
            }
            Some(cells) => Ok(cells),
            None => {
                let cause = format!("`{}` is not a cell or a region", quote(word));
                Err(node.error(cause, self.remedy_for(word)))
            }
        }
    }

    fn remedy_for(&self, word: &str) -> String {
        let respelt = word.to_lowercase().replace('-', ":");
        if self.points.iter().any(|point| point.name == respelt)
            || self.rectangle(&respelt).is_some()
        {
            return format!("did you mean `{respelt}`?");
        } else if ["empty", "mine", "theirs"].contains(&word) {
            return "say what a piece may land on with `onto`".to_owned();
        }
        let named = self.named.iter().map(|(name, _)| name.as_str());
        nearest(word, named.chain(WORDS.iter().copied())).unwrap_or_else(|| {
            let names = self.points.iter().map(|point| point.name.as_str());
            let [first, last] = [names.clone().min(), names.max()].map(Option::unwrap_or_default);
            format!("the cells run from {first} to {last}, and a region is named under [regions] before it is used")
        })
    }

    /// The cells of a word whose meaning comes from where they lie.
    fn by_place(&self, word: &str) -> Option<Vec<Cell>> {
        let [(left, right), (bottom, top)] = [(1, 0), (0, 1)].map(|axis| self.extent(axis));
        let is_middle = |value: i32, least: i32, most: i32| (2 * value).abs_diff(least + most) <= 1;
        let axes = if self.shape == Shape::Hex {
            &[(1, 0), (0, 1), (1, 1)][..]
        } else {
            &[(1, 0), (0, 1)]
        };
        let borders = |point: &Point| {
            let is_on_border = |&&axis: &&(i32, i32)| {
                let (least, most) = self.extent(axis);
                [least, most].contains(&along(axis, point))
            };
            axes.iter().filter(is_on_border).count()
        };
        let forward = || match self.forward? {
            Direction::Compass(point) => Some(Direction::STEPS[usize::from(point)]),
            _ => None,
        };
        Some(match word {
            "top" => self.select(|point| point.y == top),
            "bottom" => self.select(|point| point.y == bottom),
            "left" => self.select(|point| point.x == left),
            "right" => self.select(|point| point.x == right),
            "far" | "near" => {
                let forward = forward()?;
                let (near, far) = self.extent(forward);
                self.select(|point| along(forward, point) == if word == "far" { far } else { near })
            }
            "edge" => self.select(|point| borders(point) >= 1),
            "corners" => self.select(|point| borders(point) >= 2),
            "middle" => self.select(|point| is_middle(point.x, left, right)),
            "centre" | "center" => self
                .select(|point| is_middle(point.x, left, right) && is_middle(point.y, bottom, top)),
            "dark" => self.select(|point| (point.x + point.y) % 2 == 0),
            "light" => self.select(|point| (point.x + point.y) % 2 == 1),
            "hexagon" => self.select(|point| (point.x + point.y - right).abs() <= right / 2),
            "triangle" => self.select(|point| point.x + point.y <= right),
            _ => self.rectangle(word)?,
        })
    }

    /// The cells between two corners, such as `a1:c3`. A corner may be a gap in the board.
    fn rectangle(&self, word: &str) -> Option<Vec<Cell>> {
        let corner = |name: &str| {
            let point = self.points.iter().find(|point| point.name == name);
            let (x, y) =
                point.map(|point| (point.x, point.y)).or_else(|| Point::coordinates_in(name))?;
            (x <= self.extent((1, 0)).1 && y <= self.extent((0, 1)).1).then_some((x, y))
        };
        let (first, last) = word.split_once(':')?;
        let (first, last) = corner(first).zip(corner(last))?;
        let is_between =
            |value, one: i32, other: i32| (one.min(other)..=one.max(other)).contains(&value);
        let mut cells = self.select(|point| {
            is_between(point.x, first.0, last.0) && is_between(point.y, first.1, last.1)
        });
        // They run from the first corner, since their order may matter.
        cells.sort_by_key(|&cell| {
            (self.points[cell].y.abs_diff(first.1), self.points[cell].x.abs_diff(first.0))
        });
        Some(cells)
    }

    fn select(&self, test: impl Fn(&Point) -> bool) -> Vec<Cell> {
        (0..self.points.len()).filter(|&cell| test(&self.points[cell])).collect()
    }

    /// The least and the most that any point lies along an axis.
    fn extent(&self, axis: (i32, i32)) -> (i32, i32) {
        let values = self.points.iter().map(|point| along(axis, point));
        (values.clone().min().unwrap_or(0), values.max().unwrap_or(0))
    }
}

fn along((x, y): (i32, i32), point: &Point) -> i32 {
    x * point.x + y * point.y
}

fn add_new(cells: &mut Vec<Cell>, more: Vec<Cell>) {
    for cell in more {
        if !cells.contains(&cell) {
            cells.push(cell);
        }
    }
}
