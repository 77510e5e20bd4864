//! Reads `[board]`.

use loopwise_text::quote;

use super::directions;
use super::node::{Node, Section, suggest};
use super::regions::{self, Regions};
use crate::error::Result;
use crate::model::{Board, Cell, Direction, MOST_CELLS, Point, Ray, Shape};

/// A column is named by a letter.
const LONGEST_SIDE: usize = 26;
const MOST_LINES: usize = 500;

const HEX_STEPS: [(i32, i32); 6] = [(0, 1), (1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1)];
const KNIGHT_STEPS: [(i32, i32); 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

pub(super) fn read(section: Section<'_>) -> Result<Board> {
    section.allow("[board]", &["grid", "hex", "points", "lines", "directions", "cells"])?;
    let lines = section.get("lines").map(Node::items).unwrap_or_default();
    if let Some(line) = lines.get(MOST_LINES) {
        return Err(
            line.error(format!("there are over {MOST_LINES} lines"), "join some, or use fewer")
        );
    }
    let (shape, mut points) = match section.one_of(&["grid", "hex", "points"])? {
        Some(node) if node.key == "grid" => (Shape::Grid, rectangle(node)?),
        Some(node) if node.key == "hex" => (Shape::Hex, rectangle(node)?),
        Some(node) => (Shape::Points, pictured_points(node)?),
        None => points_on(&lines)?,
    };
    points.sort_by_key(|point| (-point.y, point.x));
    if let Some(node) = section.get("cells") {
        let kept = Regions::new(shape, &points, None).cells(node)?;
        points = (0..points.len())
            .filter(|cell| kept.contains(cell))
            .map(|cell| points[cell].clone())
            .collect();
    }
    if points.is_empty() {
        return Err(section.error("the board has no cells", "give it some, as in grid = \"3x3\""));
    } else if points.len() > MOST_CELLS {
        let cause = format!("the board has {} cells, past the limit of {MOST_CELLS}", points.len());
        return Err(section.error(cause, "use a smaller board"));
    }

    let rays = vec![Vec::new(); points.len()];
    let mut board = Board { shape, points, rays, lines_at: section.get("lines").map(Node::line) };
    add_steps(&mut board, section.get("directions"))?;
    for line in lines {
        add_line(&mut board, line)?;
    }
    Ok(board)
}

/// The points of a size such as `7x6`, which is the width and then the height.
fn rectangle(node: Node<'_>) -> Result<Vec<Point>> {
    let text = node.text()?;
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((&text, &text));
    let side = |text: &str| {
        text.trim().parse().ok().filter(|side| (1..=LONGEST_SIDE as i32).contains(side))
    };
    let Some((width, height)) = side(width).zip(side(height)) else {
        let remedy =
            format!("give the width and the height, each from 1 to {LONGEST_SIDE}, as in \"7x6\"");
        return Err(node.error(format!("`{}` is not a size", quote(&text)), remedy));
    };
    Ok((0..height).flat_map(|y| (0..width).map(move |x| Point::at(x, y))).collect())
}

/// The points of a picture, whose rows have a name or a dot for each place.
fn pictured_points(node: Node<'_>) -> Result<Vec<Point>> {
    let mut points = Vec::<Point>::new();
    for (y, row) in node.items().into_iter().rev().enumerate() {
        for (x, name) in row.words()?.into_iter().enumerate().filter(|(_, name)| name != ".") {
            row.check_name(&name, regions::WORDS)?;
            if x.max(y) >= LONGEST_SIDE {
                let cause = format!("the picture is over {LONGEST_SIDE} places wide or high");
                return Err(row.error(cause, "draw it smaller"));
            } else if points.iter().any(|point| point.name == name) {
                return Err(row.error(format!("two points are named `{name}`"), "rename one"));
            }
            points.push(Point { name, x: x as i32, y: y as i32 });
        }
    }
    Ok(points)
}

/// The points that some lines name. If all are named like `a1`, that says where they are.
fn points_on(lines: &[Node<'_>]) -> Result<(Shape, Vec<Point>)> {
    let mut names = Vec::new();
    for line in lines {
        for name in line.words()? {
            line.check_name(&name, regions::WORDS)?;
            match names.iter().find(|other: &&String| other.eq_ignore_ascii_case(&name)) {
                Some(other) if *other != name => {
                    let cause = format!("`{name}` and `{other}` would be different points");
                    return Err(line.error(cause, "spell them alike, or rename one"));
                }
                Some(_) => {}
                None => names.push(name),
            }
            if names.len() > MOST_CELLS {
                let cause = format!("the lines have more points than the limit of {MOST_CELLS}");
                return Err(line.error(cause, "use a smaller board"));
            }
        }
    }
    let placed = names.iter().map(|name| Point::coordinates_in(name).map(|(x, y)| Point::at(x, y)));
    Ok(match placed.collect() {
        Some(points) => (Shape::Points, points),
        None => (Shape::Graph, (0..).zip(names).map(|(x, name)| Point { name, x, y: 0 }).collect()),
    })
}

/// Gives a grid its rays, in the `wanted` directions or else in all.
fn add_steps(board: &mut Board, wanted: Option<Node<'_>>) -> Result<()> {
    let shape = board.shape;
    let steps = match (shape, wanted) {
        (Shape::Grid, _) => &Direction::STEPS[..],
        (Shape::Hex, _) => &HEX_STEPS,
        (_, None) => &[],
        (_, Some(node)) => {
            return Err(
                node.error("only a grid has `directions`", "list this board's `lines` instead")
            );
        }
    };
    let wanted = wanted.map(|node| directions::named(node, None)).transpose()?;
    let mut steps =
        Vec::from_iter(steps.iter().map(|&(x, y)| (Direction::of_step(shape, x, y), x, y)));
    // A line runs both ways.
    let is_among = |wanted: &Vec<Direction>, direction: Direction| {
        wanted.contains(&direction) || wanted.contains(&direction.turned(4))
    };
    steps.retain(|&(direction, ..)| {
        wanted.as_ref().is_none_or(|wanted| is_among(wanted, direction))
    });
    if shape == Shape::Grid {
        steps.extend(KNIGHT_STEPS.map(|(x, y)| (Direction::Knight, x, y)));
    }
    for cell in 0..board.len() {
        let Point { x, y, .. } = board.points[cell];
        for &(direction, across, up) in &steps {
            let cells =
                (1..).map_while(|far| board.cell_at(x + far * across, y + far * up)).collect();
            add_ray(board, cell, Ray { direction, cells });
        }
    }
    Ok(())
}

/// Adds rays both ways along a line. It is a loop if it ends where it starts.
fn add_line(board: &mut Board, line: Node<'_>) -> Result<()> {
    let names = Vec::from_iter(board.points.iter().map(|point| point.name.clone()));
    let find = |word: &String| {
        let unknown =
            || line.error(format!("`{}` is not a cell", quote(word)), suggest(word, &names));
        names.iter().position(|name| name == word).ok_or_else(unknown)
    };
    let mut cells = line.words()?.iter().map(find).collect::<Result<Vec<Cell>>>()?;
    let is_loop = cells.len() > 3 && cells.first() == cells.last();
    cells.truncate(cells.len() - usize::from(is_loop));
    if cells.len() < 2 || (1..cells.len()).any(|place| cells[..place].contains(&cells[place])) {
        let remedy = "list two or more in one text, as in \"a1 b2 c3\", and repeat only the first, to end a loop";
        return Err(line.error("a line must join different points", remedy));
    }
    for _ in 0..2 {
        for (place, &cell) in cells.iter().enumerate() {
            let round_the_loop = if is_loop { &cells[..place] } else { &[] };
            let ahead = [&cells[place + 1..], round_the_loop].concat();
            let Some(&next) = ahead.first() else { continue };
            let [from, to] = [cell, next].map(|cell| &board.points[cell]);
            let direction = Direction::of_step(board.shape, to.x - from.x, to.y - from.y);
            add_ray(board, cell, Ray { direction, cells: ahead });
        }
        cells.reverse();
    }
    Ok(())
}

/// A ray that is only the start of another adds nothing, and would stop a slide short.
fn add_ray(board: &mut Board, cell: Cell, ray: Ray) {
    let rays = &mut board.rays[cell];
    let is_within = |short: &Ray, long: &Ray| {
        short.direction == long.direction && long.cells.starts_with(&short.cells)
    };
    if !ray.cells.is_empty() && !rays.iter().any(|other| is_within(&ray, other)) {
        rays.retain(|other| !is_within(other, &ray));
        rays.push(ray);
    }
}
