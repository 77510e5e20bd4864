//! A scene as SVG: a box for each position, and a curved arrow for each move.

mod paths;

use loopwise_games::Outcome;
use loopwise_text::fit;

use super::layout::Layout;
use super::{Arrow, Node, Scene};
use crate::svg::{Anchor, FAINT, Font, INK, MARGIN, MUTED, Point, Size, Stroke, Svg};
use paths::{LOOP_HEIGHT, LOOP_LABEL_HEIGHT, Path, Router};

/// The y at which the drawing starts, under the heading and the legend.
const TOP: f64 = 96.0;
const LINE_HEIGHT: f64 = 15.0;
/// The least room between two boxes in a column.
const ROW_GAP: f64 = 22.0;
const BEST_MOVE: Stroke = Stroke::solid(INK, 2.4);
const OTHER_MOVE: Stroke = Stroke::solid(FAINT, 1.0);

/// A line of text in a box.
struct Line {
    font: Font,
    text: String,
}

pub(super) fn draw(scene: &Scene) -> String {
    let nodes = &scene.nodes;
    let lines_by_node = Vec::from_iter(nodes.iter().map(lines));
    let box_size = box_size(nodes, &lines_by_node);
    let layout = Layout::new(nodes, |node| box_size.height + ROW_GAP + room_for_loops(nodes, node));
    let centres = centres(nodes, &layout, box_size);
    let paths = Router::new(&layout.routes, &centres, box_size).paths();

    // The best moves are drawn last, so that they are on top.
    let mut arrows = Vec::from_iter(all_arrows(nodes).zip(paths));
    arrows.sort_by_key(|(arrow, _)| arrow.best);

    let mut svg = Svg::default();
    for (arrow, path) in &arrows {
        let stroke = if arrow.best { BEST_MOVE } else { OTHER_MOVE };
        svg.arrow(&path.points, Stroke { dashed: arrow.again, ..stroke });
    }
    for (index, node) in nodes.iter().enumerate() {
        draw_box(&mut svg, node, &lines_by_node[index], centres[index], box_size);
    }
    // Short names read best in the middle of their arrows, while chances need more room.
    draw_labels(&mut svg, &arrows, if scene.has_chance { usize::MAX } else { 1 });

    let title = title(&nodes[0]);
    svg.heading(&title, scene.notes);
    draw_legend(&mut svg, scene);
    svg.finish(&title)
}

/// Each label goes to whichever of its first few `places` covers least of the other labels.
fn draw_labels(svg: &mut Svg, arrows: &[(&Arrow, Path)], places: usize) {
    const HEIGHT: f64 = 16.0;
    let mut placed = Vec::<(Point, f64)>::new();
    for (arrow, path) in arrows {
        let Some(label) = label(arrow) else { continue };
        let font = Font { size: 11.0, colour: if arrow.best { INK } else { MUTED }, ..Font::PLAIN };
        let width = font.width(&label);
        let covered = |centre: Point| {
            let overlap = |(other, its_width): &(Point, f64)| {
                let across = width.midpoint(*its_width) - (centre.x - other.x).abs();
                across.max(0.0) * (HEIGHT - (centre.y - other.y).abs()).max(0.0)
            };
            placed.iter().map(overlap).sum::<f64>()
        };
        let centres = path.label_centres.iter().copied().take(places);
        if let Some(centre) = centres.min_by(|&one, &other| covered(one).total_cmp(&covered(other)))
        {
            svg.label(centre, font, &label);
            placed.push((centre, width));
        }
    }
}

fn all_arrows(nodes: &[Node]) -> impl Iterator<Item = &Arrow> {
    nodes.iter().flat_map(|node| &node.arrows)
}

fn title(first: &Node) -> String {
    if first.is_start {
        format!("From {}: {}", fit(&first.name, 40), first.caption)
    } else {
        "Who wins from each position".to_owned()
    }
}

/// The text in a node's box: its name, and then its value.
fn lines(node: &Node) -> Vec<Line> {
    let (_, colour) = node.colours();
    let value_font = Font { size: 12.0, colour, anchor: Anchor::Middle, ..Font::PLAIN };
    let name_font = Font { bold: true, monospace: node.is_board, ..value_font };
    let mut lines = Vec::new();
    for row in name_rows(node) {
        lines.push(Line { font: name_font, text: fit(row, 22) });
    }
    lines.push(Line { font: value_font, text: node.caption.clone() });
    lines
}

/// The rows of a small board, or else the whole name as one row.
fn name_rows(node: &Node) -> Vec<&str> {
    let rows = Vec::from_iter(node.name.split('/'));
    // After three rows or more, the last may be the pieces in hand, which can have any length.
    let board = if rows.len() > 3 { &rows[..rows.len() - 1] } else { &rows };
    let is_rectangle = board.iter().all(|row| row.len() == rows[0].len());
    if node.is_board && is_rectangle && rows.len() <= 8 { rows } else { vec![&node.name] }
}

/// The move's name, with the number of other moves that its arrow stands for.
fn label(arrow: &Arrow) -> Option<String> {
    let mut label = fit(arrow.name.as_ref()?, arrow.longest_name);
    if arrow.others > 0 {
        label += &format!(" +{}", arrow.others);
    }
    Some(label)
}

/// All the boxes have one size, which is enough for any node's text.
fn box_size(nodes: &[Node], lines_by_node: &[Vec<Line>]) -> Size {
    let widths = lines_by_node.iter().flatten().map(|line| line.font.width(&line.text));
    let width = widths.fold(40.0, f64::max) + 18.0;
    let most_lines = lines_by_node.iter().map(Vec::len).max().unwrap_or(1);
    let height_for_text = most_lines as f64 * LINE_HEIGHT + 12.0;
    // Arrows that meet a box side by side need room for their labels.
    let height_for_labels = 17.0 * most_labels_at_a_node(nodes).min(4) as f64;
    Size::new(width, height_for_text.max(height_for_labels))
}

/// The most arrows with names that start or end at any one node.
fn most_labels_at_a_node(nodes: &[Node]) -> usize {
    let mut labels = vec![0; nodes.len()];
    for (from, node) in nodes.iter().enumerate() {
        for arrow in node.arrows.iter().filter(|arrow| arrow.name.is_some()) {
            labels[from] += 1;
            if arrow.to != from {
                labels[arrow.to] += 1;
            }
        }
    }
    labels.into_iter().max().unwrap_or(0)
}

/// The room above a node for its arrows to itself, and for their labels.
fn room_for_loops(nodes: &[Node], node: usize) -> f64 {
    let loops = nodes[node].arrows.iter().filter(|arrow| arrow.to == node).count();
    if loops == 0 { 0.0 } else { LOOP_HEIGHT + LOOP_LABEL_HEIGHT * loops as f64 }
}

/// The centre of each of the layout's slots or, for a node's slot, of its box.
fn centres(nodes: &[Node], layout: &Layout, box_size: Size) -> Vec<Point> {
    let label_widths = all_arrows(nodes).filter_map(label).map(|label| Font::NOTE.width(&label));
    let column_gap = label_widths.map(|width| 1.5 * width).fold(20.0, f64::max) + 50.0;

    let mut centres = Vec::new();
    for (index, slot) in layout.slots.iter().enumerate() {
        let x = MARGIN + box_size.width / 2.0 + slot.column as f64 * (box_size.width + column_gap);
        let mut y = TOP + slot.y;
        if index < nodes.len() {
            y += room_for_loops(nodes, index) / 2.0;
        }
        centres.push(Point::new(x, y));
    }
    centres
}

fn draw_box(svg: &mut Svg, node: &Node, lines: &[Line], centre: Point, size: Size) {
    // The outline tells the value too, so that the picture doesn't rely on colour.
    let outline = match node.outcome {
        Outcome::Win => r#"rx="2""#,
        Outcome::Lose => r#"rx="13""#,
        Outcome::Draw => r#"rx="7" stroke-dasharray="4 3""#,
    };
    let (fill, _) = node.colours();
    let attributes = format!(r#"fill="{fill}" stroke="{INK}" {outline}"#);
    svg.rectangle(size.top_left_around(centre), size, &attributes);

    let middle_line = (lines.len() - 1) as f64 / 2.0;
    for (index, line) in lines.iter().enumerate() {
        let at = centre.offset(0.0, LINE_HEIGHT * (index as f64 - middle_line));
        svg.text(at, line.font, &line.text);
    }
    if node.hidden > 0 {
        let bottom_right = centre.offset(size.width / 2.0, size.height / 2.0);
        let font = Font { size: 10.0, anchor: Anchor::End, ..Font::NOTE };
        svg.text(bottom_right.offset(0.0, 8.0), font, &format!("+{}", node.hidden));
    }
}

/// Says what each kind of arrow means, and whether any moves are left out.
fn draw_legend(svg: &mut Svg, scene: &Scene) {
    let nodes = &scene.nodes;
    let other = if scene.has_chance { "other move, or outcome (chance)" } else { "other move" };
    let mut entries = vec![(BEST_MOVE, "best move"), (OTHER_MOVE, other)];
    if all_arrows(nodes).any(|arrow| arrow.again) {
        entries.push((Stroke::dashed(INK, OTHER_MOVE.width), "moves again"));
    }
    let mut start = Point::new(MARGIN, 79.0);
    for (stroke, meaning) in entries {
        svg.arrow(&[start, start.offset(36.0, 0.0)], stroke);
        svg.text(start.offset(42.0, 0.0), Font::NOTE, meaning);
        start.x += 56.0 + Font::NOTE.width(meaning);
    }
    if nodes.iter().any(|node| node.hidden > 0) {
        let note = format!("Only {} positions are drawn; +N counts moves left out.", nodes.len());
        svg.text(start, Font::NOTE, &note);
    }
}
