//! Shows what each move is worth: in a list beside the board, and on the board where there is room.

use loopwise_games::Value;
use loopwise_games::diagram::Diagram;
use loopwise_text::fit;

use super::Board;
use super::cells::{CELL, Frame};
use crate::svg::{Anchor, Font, INK, MARGIN, MUTED, Point, Size, Stroke, Svg};

/// The list has up to three columns of this many moves.
const ROWS: usize = 16;
const MOST_LISTED: usize = 3 * ROWS;
const ROW_HEIGHT: f64 = 21.0;
const BADGE_FONT: Font = Font { size: 11.0, anchor: Anchor::Middle, ..Font::BOLD };

/// A move, and what it is worth to the player who makes it.
#[derive(Clone, Debug)]
pub struct Mark {
    /// It may be a user's text. If it names one cell or two, the mark goes there.
    pub name: String,
    /// The value in words.
    pub worth: String,
    /// The value itself, unless the game has dice or scores.
    pub value: Option<Value>,
    /// The board after the move, which shows where it goes if its name doesn't.
    pub after: Option<Board>,
}

/// Where a move is made.
#[derive(Clone, Copy)]
struct Route {
    from: Option<usize>,
    to: usize,
}

pub(super) fn list_beside(svg: &mut Svg, marks: &[Mark]) {
    if marks.is_empty() {
        return;
    }
    let mut left = svg.right() + 32.0;
    let heading =
        if marks[0].value.is_some() { "For the mover, in plies" } else { "For the mover" };
    svg.text(Point::new(left, MARGIN + 8.0), Font::NOTE, heading);
    let row_at = |left, row: usize| Point::new(left, MARGIN + 32.0 + ROW_HEIGHT * row as f64);
    let first_left = left;
    for column in marks[..marks.len().min(MOST_LISTED)].chunks(ROWS) {
        let names = Vec::from_iter(column.iter().map(|mark| fit(&mark.name, 30)));
        let widest = |widths: &mut dyn Iterator<Item = f64>| widths.fold(0.0, f64::max);
        let name_width = widest(&mut names.iter().map(|name| Font::BOLD.width(name)));
        let worth_width = widest(&mut column.iter().map(|mark| Font::PLAIN.width(&mark.worth)));
        let badge_width =
            widest(&mut column.iter().filter_map(|mark| Some(badge_size(mark.value?).width + 8.0)));
        for (row, (mark, name)) in column.iter().zip(names).enumerate() {
            let at = row_at(left, row);
            if let Some(value) = mark.value {
                draw_badge(svg, at.offset(badge_width / 2.0 - 4.0, 0.0), value);
            }
            svg.text(at.offset(badge_width, 0.0), Font::BOLD, &name);
            svg.text(at.offset(badge_width + name_width + 10.0, 0.0), Font::PLAIN, &mark.worth);
        }
        left += badge_width + name_width + worth_width + 30.0;
    }
    if marks.len() > MOST_LISTED {
        let more = format!("and {} more, none of them better", marks.len() - MOST_LISTED);
        svg.text(row_at(first_left, ROWS), Font::NOTE, &more);
    }
}

/// The best moves come first, so they are the ones that find room.
pub(super) fn draw_on_the_board(svg: &mut Svg, frame: &Frame<'_>, marks: &[Mark]) {
    let routed = marks.iter().filter_map(|mark| Some((route(frame.diagram, mark)?, mark.value?)));
    let routed = Vec::from_iter(routed);
    // Moves that cross the board from empty cells, as in Quixo, would make a tangle that says nothing.
    if routed.iter().any(|&(route, _)| starts_empty(frame, route) && !is_one_step(frame, route)) {
        return;
    }
    let mut badges = Vec::<(Point, Value)>::new();
    for &(route, value) in &routed {
        let is_shared =
            routed.iter().any(|(other, _)| other.to == route.to && other.from != route.from);
        let is_clear = |&place: &Point| !badges.iter().any(|&other| overlap((place, value), other));
        let Some(place) = places(frame, route, is_shared).into_iter().find(is_clear) else {
            continue;
        };
        if let Some(from) = route.from.filter(|_| !starts_empty(frame, route)) {
            draw_arrow(svg, frame, from, place, value);
        }
        badges.push((place, value));
    }
    for (place, value) in badges {
        draw_badge(svg, place, value);
    }
}

/// Whether a move has two cells, and no piece on the first. It may lay a domino on both.
fn starts_empty(frame: &Frame<'_>, route: Route) -> bool {
    route.from.is_some_and(|from| frame.diagram.points[from].piece.is_none())
}

fn is_one_step(frame: &Frame<'_>, Route { from, to }: Route) -> bool {
    from.is_some_and(|from| frame.centres[from].distance_to(frame.centres[to]) < 1.5 * CELL)
}

fn route(diagram: &Diagram, mark: &Mark) -> Option<Route> {
    match leading_cells(diagram, &mark.name).0[..] {
        [to] => Some(Route { from: None, to }),
        [from, to] => Some(Route { from: Some(from), to }),
        [] => route_by_the_change(diagram, mark.after.as_ref()?),
        _ => None,
    }
}

/// The cells that a name starts with, as in `a1b2`, `hub-north`, `C*a2` and `a1a4xg7`, which has two.
/// The rest of the name comes with them.
pub(super) fn leading_cells<'a>(diagram: &Diagram, name: &'a str) -> (Vec<usize>, &'a str) {
    let mut rest = name.rsplit(['@', '*']).next().unwrap_or(name);
    let mut cells = Vec::new();
    loop {
        let names = diagram.points.iter().map(|point| point.name.as_str()).enumerate();
        let fits = names.filter(|(_, name)| !name.is_empty() && rest.starts_with(name));
        let Some((cell, name)) = fits.max_by_key(|(_, name)| name.len()) else { break };
        cells.push(cell);
        rest = rest[name.len()..].trim_start_matches('-');
    }
    // A promotion, a capture or `off` may follow. Any other letters make it a word like `pass`.
    let is_a_word = rest.len() > 1 && rest != "off" && !rest.starts_with(['x', '#', '+']);
    (if is_a_word { Vec::new() } else { cells }, rest)
}

/// The one cell that a move fills, and any one that it empties. The pieces' colours can't be
/// compared, since a board may be shown from the side of whoever is to move.
fn route_by_the_change(before: &Diagram, after: &Board) -> Option<Route> {
    let Board::Diagram(after) = after else { return None };
    let changed = |was_filled: bool| {
        let pairs = before.points.iter().zip(&after.points).enumerate();
        let changes = pairs.filter(|(_, (old, new))| {
            old.piece.is_some() == was_filled && new.piece.is_some() != was_filled
        });
        Vec::from_iter(changes.map(|(cell, _)| cell))
    };
    match (&changed(true)[..], &changed(false)[..]) {
        (emptied @ ([] | [_]), &[to]) => Some(Route { from: emptied.first().copied(), to }),
        _ => None,
    }
}

/// Where a move's badge may go, with the best place first.
fn places(frame: &Frame<'_>, route: Route, is_shared: bool) -> Vec<Point> {
    let Route { from, to } = route;
    let target = frame.centres[to];
    let is_filled = frame.diagram.points[to].piece.is_some();
    let Some(from) = from.map(|from| frame.centres[from]).filter(|&from| from != target) else {
        return vec![if is_filled { target.offset(0.26 * CELL, -0.34 * CELL) } else { target }];
    };
    if starts_empty(frame, route) {
        return vec![from.towards(target, 0.5)];
    }
    let length = from.distance_to(target);
    let steps_back = if is_shared || is_filled { &[0.24, 0.0, 0.6, 1.0][..] } else { &[0.0, 0.5] };
    let leaves_room = |&&back: &&f64| length - back * CELL > 0.7 * CELL;
    steps_back
        .iter()
        .filter(leaves_room)
        .map(|back| target.towards(from, back * CELL / length))
        .collect()
}

fn overlap((one, one_value): (Point, Value), (other, other_value): (Point, Value)) -> bool {
    let (first, second) = (badge_size(one_value), badge_size(other_value));
    (one.x - other.x).abs() < (first.width + second.width) / 2.0
        && (one.y - other.y).abs() < first.height
}

/// It runs from the edge of a piece to the edge of the move's badge.
fn draw_arrow(svg: &mut Svg, frame: &Frame<'_>, from: usize, badge: Point, value: Value) {
    let origin = frame.centres[from];
    let length = origin.distance_to(badge);
    let size = badge_size(value);
    let inside_badge = (size.width / 2.0 / (badge.x - origin.x).abs())
        .min(size.height / 2.0 / (badge.y - origin.y).abs());
    let inside_piece = 0.75 * frame.piece_radius() / length;
    let stroke = match value {
        Value::Win(_) => Stroke::solid(INK, 2.4),
        Value::Draw => Stroke::solid(MUTED, 1.6),
        Value::Lose(_) => Stroke::dashed(MUTED, 1.0),
    };
    if inside_piece + inside_badge < 1.0 {
        svg.arrow(
            &[origin.towards(badge, inside_piece), badge.towards(origin, inside_badge)],
            stroke,
        );
    }
}

fn badge_text(value: Value) -> String {
    match value {
        Value::Win(plies) => format!("W{plies}"),
        Value::Lose(plies) => format!("L{plies}"),
        Value::Draw => "D".to_owned(),
    }
}

fn badge_size(value: Value) -> Size {
    Size::new(BADGE_FONT.width(&badge_text(value)) + 9.0, 16.0)
}

fn draw_badge(svg: &mut Svg, centre: Point, value: Value) {
    let (fill, colour) = match value {
        Value::Win(_) => (INK, "white"),
        Value::Draw => ("#c8c8c8", INK),
        Value::Lose(_) => ("white", INK),
    };
    let size = badge_size(value);
    let attributes = format!(r#"rx="3" fill="{fill}" stroke="{INK}" stroke-width="0.8""#);
    svg.rectangle(size.top_left_around(centre), size, &attributes);
    svg.text(centre, Font { colour, ..BADGE_FONT }, &badge_text(value));
}
