//! A scene as SVG.

use loopwise_games::Value;
use loopwise_text::fit;

use super::layout::Layout;
use super::{Arrow, Node, Scene};
use crate::svg::{FAINT, Font, INK, MARGIN, MUTED, Point, Svg, between};

const TOP: f64 = 96.0;
const LINE: f64 = 15.0;
const ROW_GAP: f64 = 22.0;
const LOOP: f64 = 22.0;
const BEST: f64 = 2.4;
const OTHER: f64 = 1.0;

pub(super) fn draw(scene: &Scene) -> String {
    let nodes = &scene.nodes;
    let lines = Vec::from_iter(nodes.iter().map(lines));
    let widths = lines.iter().flatten().map(|(font, text)| font.width(text));
    let tallest = lines.iter().map(Vec::len).max().unwrap_or(1);
    // Arrows that meet a node side by side need room for their labels.
    let named = || {
        nodes.iter().enumerate().flat_map(|(from, node)| {
            node.arrows
                .iter()
                .filter(|arrow| arrow.name.is_some())
                .map(move |arrow| [from, arrow.to])
        })
    };
    let busiest = (0..nodes.len())
        .map(|node| named().filter(|ends| ends.contains(&node)).count())
        .max()
        .unwrap_or(0);
    let height = (tallest as f64 * LINE + 12.0).max(17.0 * busiest.min(4) as f64);
    let size = (widths.fold(40.0, f64::max) + 18.0, height);
    let labels = nodes.iter().flat_map(|node| &node.arrows).filter_map(label);
    let gap = labels.map(|label| 1.5 * Font::NOTE.width(&label)).fold(20.0, f64::max) + 50.0;

    // Self-loops go over their node, and the room for them with it.
    let loops =
        |node: usize| match nodes[node].arrows.iter().filter(|arrow| arrow.to == node).count() {
            0 => 0.0,
            loops => LOOP + LINE * loops as f64,
        };
    let layout = Layout::new(nodes, |node| size.1 + ROW_GAP + loops(node));
    let centre = |slot: usize| {
        let lower = if slot < nodes.len() { loops(slot) / 2.0 } else { 0.0 };
        let slot = &layout.slots[slot];
        (MARGIN + size.0 / 2.0 + slot.column as f64 * (size.0 + gap), TOP + slot.y + lower)
    };
    let frame = Frame {
        size,
        centres: (0..layout.slots.len()).map(centre).collect(),
        routes: layout.routes.concat(),
        nodes: nodes.len(),
    };

    let mut svg = Svg::default();
    let mut arrows = Vec::from_iter(nodes.iter().flat_map(|node| &node.arrows).zip(frame.paths()));
    arrows.sort_by_key(|(arrow, _)| arrow.best);
    for (arrow, (path, _)) in &arrows {
        let (colour, width) = if arrow.best { (INK, BEST) } else { (FAINT, OTHER) };
        svg.arrow(path, colour, width, arrow.again);
    }
    for ((node, lines), &centre) in nodes.iter().zip(&lines).zip(&frame.centres) {
        draw_node(&mut svg, node, lines, centre, size);
    }
    for (arrow, (_, place)) in &arrows {
        let font = Font { size: 11.0, colour: if arrow.best { INK } else { MUTED }, ..Font::PLAIN };
        label(arrow).inspect(|label| svg.tag(*place, font, label));
    }
    heading(svg, nodes)
}

fn heading(mut svg: Svg, nodes: &[Node]) -> String {
    let title = match nodes[0].is_start {
        true => format!("From {}: {}", fit(&nodes[0].name, 40), nodes[0].value),
        false => "Who wins from each position".to_owned(),
    };
    svg.text((MARGIN, 32.0), Font::TITLE, &title);
    svg.text(
        (MARGIN, 57.0),
        Font::NOTE,
        "Values are for the player to move. Wins are dark, losses light and draws dashed.",
    );
    let cut = nodes.iter().any(|node| node.hidden > 0);
    let keys = [
        (INK, BEST, false, "best move"),
        (FAINT, OTHER, false, "other move"),
        (INK, OTHER, true, "moves again"),
    ];
    let mut x = MARGIN;
    for (colour, width, dashed, meaning) in keys {
        if !dashed || nodes.iter().flat_map(|node| &node.arrows).any(|arrow| arrow.again) {
            svg.arrow(&[(x, 79.0), (x + 36.0, 79.0)], colour, width, dashed);
            svg.text((x + 42.0, 79.0), Font::NOTE, meaning);
            x += 56.0 + Font::NOTE.width(meaning);
        }
    }
    if cut {
        svg.text(
            (x, 79.0),
            Font::NOTE,
            &format!("Only {} positions are drawn; +N counts moves left out.", nodes.len()),
        );
    }
    svg.finish(&title)
}

fn lines(node: &Node) -> Vec<(Font, String)> {
    let plain = Font { size: 12.0, colour: node.colours().1, ..Font::PLAIN }.anchored("middle");
    let name = Font { bold: true, monospace: node.is_board, ..plain };
    let rows = Vec::from_iter(node.name.split('/'));
    // A last row of another length is the pieces in hand.
    let board = &rows[..if rows.len() > 3 { rows.len() - 1 } else { rows.len() }];
    let is_grid =
        node.is_board && rows.len() <= 8 && board.iter().all(|row| row.len() == rows[0].len());
    let rows = if is_grid { rows } else { vec![&node.name[..]] };
    rows.into_iter().map(|row| (name, fit(row, 22))).chain([(plain, node.caption())]).collect()
}

fn label(arrow: &Arrow) -> Option<String> {
    let others = if arrow.others > 0 { format!(" +{}", arrow.others) } else { String::new() };
    arrow.name.as_ref().map(|name| fit(name, 14) + &others)
}

fn draw_node(
    svg: &mut Svg,
    node: &Node,
    lines: &[(Font, String)],
    (x, y): Point,
    (width, height): Point,
) {
    let outline = match node.value {
        Value::Win(_) => r#"rx="2""#,
        Value::Lose(_) => r#"rx="13""#,
        Value::Draw => r#"rx="7" stroke-dasharray="4 3""#,
    };
    let style = format!(r#"fill="{}" stroke="{INK}" {outline}"#, node.colours().0);
    svg.rectangle((x - width / 2.0, y - height / 2.0), (width, height), &style);
    for (place, (font, text)) in lines.iter().enumerate() {
        svg.text((x, y + LINE * (place as f64 - (lines.len() - 1) as f64 / 2.0)), *font, text);
    }
    if node.hidden > 0 {
        let font = Font { size: 10.0, ..Font::NOTE }.anchored("end");
        svg.text((x + width / 2.0, y + height / 2.0 + 8.0), font, &format!("+{}", node.hidden));
    }
}

/// The layout in pixels.
struct Frame {
    /// A node's.
    size: Point,
    centres: Vec<Point>,
    routes: Vec<Vec<usize>>,
    nodes: usize,
}

impl Frame {
    /// Each arrow's points, and where its label goes.
    fn paths(&self) -> Vec<(Vec<Point>, Point)> {
        // Each side of a node spreads its arrows out, in the order that they leave in.
        let mut sides = vec![[Vec::new(), Vec::new()]; self.nodes];
        for (arrow, route) in self.routes.iter().enumerate().filter(|(_, route)| route.len() > 1) {
            for [end, next] in
                [[route[0], route[1]], [route[route.len() - 1], route[route.len() - 2]]]
            {
                sides[end][usize::from(self.is_rightwards(end, next))]
                    .push((self.centres[next].1, arrow));
            }
        }
        sides.iter_mut().flatten().for_each(|side| side.sort_by(|a, b| a.0.total_cmp(&b.0)));
        let port = |arrow: usize, slot: usize, towards: usize| {
            let ((x, y), rightwards) = (self.centres[slot], self.is_rightwards(slot, towards));
            let side = sides.get(slot).map_or(&[][..], |sides| &sides[usize::from(rightwards)]);
            let place = side.iter().position(|&(_, other)| other == arrow).unwrap_or(0);
            let spread = (place as f64 - (side.len().max(1) - 1) as f64 / 2.0)
                * ((self.size.1 - 14.0) / (side.len().max(2) - 1) as f64).min(19.0);
            (x + self.size.0 * if rightwards { 0.5 } else { -0.5 }, y + spread)
        };

        let path = |(arrow, route): (usize, &Vec<usize>)| {
            if route.len() == 1 {
                let before = self.routes[..arrow].iter().filter(|other| *other == route).count();
                return self.self_loop(route[0], before as f64);
            }
            let hop = |&[from, to]: &[usize; 2]| {
                let (start, end) = (port(arrow, from, to), port(arrow, to, from));
                let reach = (end.0 - start.0) / 2.5;
                [start, (start.0 + reach, start.1), (end.0 - reach, end.1), end]
            };
            let curves = Vec::from_iter(route.array_windows().map(hop));
            (flatten(&curves), along(&curves[0], 0.5))
        };
        self.routes.iter().enumerate().map(path).collect()
    }

    fn is_rightwards(&self, from: usize, to: usize) -> bool {
        self.centres[from].0 < self.centres[to].0
    }

    fn self_loop(&self, node: usize, before: f64) -> (Vec<Point>, Point) {
        let (x, y) = (self.centres[node].0, self.centres[node].1 - self.size.1 / 2.0);
        let curve =
            [(x - 10.0, y), (x - 24.0, y - 1.3 * LOOP), (x + 26.0, y - 1.3 * LOOP), (x + 10.0, y)];
        (flatten(&[curve]), (x, y - LOOP - 11.0 - LINE * before))
    }
}

/// A point on a cubic Bézier curve.
fn along(&[a, b, c, d]: &[Point; 4], share: f64) -> Point {
    let [ab, bc, cd] = [(a, b), (b, c), (c, d)].map(|(from, to)| between(from, to, share));
    between(between(ab, bc, share), between(bc, cd, share), share)
}

/// The last piece is longer than an arrow's head.
fn flatten(curves: &[[Point; 4]]) -> Vec<Point> {
    let pieces = |curve: &[Point; 4]| if curve[0].1 == curve[2].1 { 1 } else { 16 };
    let points = curves.iter().flat_map(|curve| {
        (0..=pieces(curve))
            .map(move |piece| along(curve, f64::from(piece) / f64::from(pieces(curve))))
    });
    let (mut points, end) = (Vec::from_iter(points), curves[curves.len() - 1][3]);
    while points.len() > 1
        && points.pop_if(|point| (point.0 - end.0).hypot(point.1 - end.1) < 13.0).is_some()
    {}
    points.push(end);
    points
}
