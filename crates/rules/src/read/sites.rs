//! Reads `line`, `pattern` and `cells`, each of which gives the *sites* where some cells are looked at.

use loopwise_text::quote;

use super::node::{Node, Section};
use super::scope::Scope;
use crate::error::Result;
use crate::model::{Cell, Contents, MOST_CELLS, Point, Shape};

pub(super) const SITE_KEYS: [&str; 3] = ["line", "pattern", "cells"];
/// The most sites that one rule may have. Those of a line or a pattern count once for each way round.
const MOST_SITES: usize = 10_000;

pub(super) struct Sites {
    /// Each is a list of different cells.
    pub(super) all: Vec<Vec<Cell>>,
    /// Says where they are, as in `a line of 3`.
    pub(super) words: String,
}

impl Scope<'_> {
    /// `node` is the section's value for one of the [`SITE_KEYS`].
    pub(super) fn sites(&self, section: Section<'_>, node: Node<'_>) -> Result<Sites> {
        if node.key == "line" {
            return self.lines(section, node);
        } else if let Some(directions) = section.get("directions") {
            return Err(directions.error(
                format!("`{}` has no directions", node.key),
                "leave them out, or use `line`",
            ));
        }
        let mut all = Vec::new();
        let mut written = Vec::new();
        for item in node.items() {
            match node.key {
                "pattern" => all.extend(self.placings(item)?),
                _ => all.push(self.regions.cells(item)?),
            }
            written.push(item.words()?.join(" "));
            if all.len() > MOST_SITES {
                return Err(item.error(
                    format!("this rule is looked for in over {MOST_SITES} places"),
                    "use fewer patterns",
                ));
            }
        }
        if all.iter().any(Vec::is_empty) || written.is_empty() {
            return Err(node
                .error(format!("`{}` names no cell", node.key), "name some, as in \"a1 b1 a2\""));
        } else if written.len() > 1
            && written.iter().all(|words| words.len() <= 3)
            && all.iter().all(|site| site.len() == 1)
        {
            let remedy = format!(
                "for cells that go together write \"{}\"; for any one of them, use `reach` or `line = 1`",
                written.join(" ")
            );
            return Err(node.error("each item of this list would be a pattern by itself", remedy));
        }
        let words = match node.key {
            "pattern" => format!("the shape {}, anywhere and any way round", written.join(" or ")),
            _ => {
                let names = |site: &Vec<Cell>| {
                    Vec::from_iter(site.iter().map(|&cell| self.board.name(cell))).join(" ")
                };
                Vec::from_iter(all.iter().map(names)).join(" or ")
            }
        };
        Ok(Sites { all, words })
    }

    fn lines(&self, section: Section<'_>, node: Node<'_>) -> Result<Sites> {
        let length = node.number(1..=MOST_CELLS)?;
        let directions = self.directions(section)?;
        let mut all = Vec::new();
        for first in 0..self.board.len() {
            if length == 1 {
                all.push(vec![first]);
                continue;
            }
            let rests =
                self.board.rays_from(first, &directions).filter_map(|ray| ray.get(..length - 1));
            all.extend(rests.map(|rest| [&[first], rest].concat()));
        }
        let ways =
            section.read("directions", |node| Ok(format!(" ({})", node.words()?.join(", "))))?;
        Ok(Sites { all, words: format!("a line of {length}{}", ways.unwrap_or_default()) })
    }

    /// Every way to lay a shape on the board, by moving, turning and mirroring it.
    fn placings(&self, node: Node<'_>) -> Result<Vec<Vec<Cell>>> {
        if self.board.shape == Shape::Graph {
            let remedy = "draw them with `points`, or list its `cells`";
            return Err(node.error("a pattern needs to know where the points are", remedy));
        }
        let is_hex = self.board.shape == Shape::Hex;
        let turns = if is_hex { 6 } else { 4 };
        let turn = |(x, y): (i32, i32)| (-y, if is_hex { x + y } else { x });
        let mut shape = Vec::new();
        for word in node.words()? {
            match Point::coordinates_in(&word) {
                Some(point) if !shape.contains(&point) => shape.push(point),
                _ => {
                    let cause = format!("`{}` is not another cell of a shape", quote(&word));
                    return Err(node.error(cause, "name each once, as in \"a1 b1 a2 b2\""));
                }
            }
        }
        let mut placings = Vec::new();
        for _mirror in 0..2 {
            for _ in 0..turns {
                let Some(&(first_x, first_y)) = shape.first() else { return Ok(vec![Vec::new()]) };
                placings.extend(self.board.points.iter().filter_map(|origin| {
                    let cell = |&(x, y): &(i32, i32)| {
                        self.board.cell_at(origin.x + x - first_x, origin.y + y - first_y)
                    };
                    shape.iter().map(cell).collect::<Option<Vec<_>>>()
                }));
                shape = shape.into_iter().map(turn).collect();
            }
            shape = shape.into_iter().map(|(x, y)| (y, x)).collect();
        }
        placings.sort();
        placings.dedup();
        Ok(placings)
    }

    /// What each cell of a site must hold, from a list with an item for each.
    pub(super) fn contents_of_each(&self, node: Node<'_>, sites: &Sites) -> Result<Vec<Contents>> {
        check_length(node, sites)?;
        node.items().into_iter().map(|item| self.contents(item)).collect()
    }
}

/// Refuses a list that doesn't have an item for each cell of every site.
pub(super) fn check_length(node: Node<'_>, sites: &Sites) -> Result<()> {
    let items = node.items().len();
    match sites.all.iter().find(|site| site.len() != items) {
        Some(site) => {
            let cause = format!("`{}` has {items} for {} cells", node.key, site.len());
            Err(node
                .error(cause, "list one for each cell, as in [\"mine\", \"theirs\", \"empty\"]"))
        }
        None => Ok(()),
    }
}
