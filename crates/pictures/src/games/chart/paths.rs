//! The arrows' routes through the layout, as smooth paths of cubic Bézier curves.

use crate::games::layout::Route;
use crate::svg::{Point, Size};

/// How far an arrow from a node to itself rises above the node's box.
pub(super) const LOOP_HEIGHT: f64 = 22.0;
/// The room for the label of each such arrow. Several labels go one above another.
pub(super) const LOOP_LABEL_HEIGHT: f64 = 15.0;

/// An arrow, ready to be drawn.
pub(super) struct Path {
    pub(super) points: Vec<Point>,
    /// Where its label could go, with the best place first.
    pub(super) label_centres: Vec<Point>,
}

/// Turns routes into paths. It refers to arrows by the index of their route.
pub(super) struct Router<'a> {
    routes: &'a [Route],
    /// The centre of each slot.
    centres: &'a [Point],
    box_size: Size,
    /// The arrows that start or end at each slot.
    sides: Vec<Sides>,
}

/// The arrows that meet each side of a box, from the top down.
#[derive(Clone, Default)]
struct Sides {
    left: Vec<ArrowEnd>,
    right: Vec<ArrowEnd>,
}

#[derive(Clone)]
struct ArrowEnd {
    arrow: usize,
    /// The y of the slot next to this end. Arrows that are ordered by it don't cross as they leave.
    neighbour_y: f64,
}

impl<'a> Router<'a> {
    pub(super) fn new(routes: &'a [Route], centres: &'a [Point], box_size: Size) -> Self {
        let sides = vec![Sides::default(); centres.len()];
        let mut router = Self { routes, centres, box_size, sides };
        for (arrow, route) in routes.iter().enumerate() {
            if route.len() > 1 {
                let last = route.len() - 1;
                router.add_end(arrow, route[0], route[1]);
                router.add_end(arrow, route[last], route[last - 1]);
            }
        }
        for Sides { left, right } in &mut router.sides {
            for side in [left, right] {
                side.sort_by(|a, b| a.neighbour_y.total_cmp(&b.neighbour_y));
            }
        }
        router
    }

    /// The path of each route.
    pub(super) fn paths(&self) -> Vec<Path> {
        let path = |(arrow, route): (usize, &Route)| match route[..] {
            [node] => self.loop_path(arrow, node),
            _ => self.path_between_nodes(arrow),
        };
        self.routes.iter().enumerate().map(path).collect()
    }

    /// Notes that an arrow has an end at `slot`, and goes from there to the slot `neighbour`.
    fn add_end(&mut self, arrow: usize, slot: usize, neighbour: usize) {
        let end = ArrowEnd { arrow, neighbour_y: self.centres[neighbour].y };
        if self.is_right_of(neighbour, slot) {
            self.sides[slot].right.push(end);
        } else {
            self.sides[slot].left.push(end);
        }
    }

    fn is_right_of(&self, slot: usize, other: usize) -> bool {
        self.centres[slot].x > self.centres[other].x
    }

    /// It has a curve across each gap between columns, which starts and ends level.
    fn path_between_nodes(&self, arrow: usize) -> Path {
        let mut curves = Vec::new();
        for &[from, to] in self.routes[arrow].array_windows() {
            let start = self.port(arrow, from, to);
            let end = self.port(arrow, to, from);
            let pull = (end.x - start.x) / 2.5;
            curves.push(Curve([start, start.offset(pull, 0.0), end.offset(-pull, 0.0), end]));
        }
        let places = |curve: &Curve| [0.5, 0.35, 0.65, 0.22, 0.78].map(|share| curve.at(share));
        Path { points: flatten(&curves), label_centres: curves.iter().flat_map(places).collect() }
    }

    /// The point at which an arrow meets the side of `slot` that faces the slot `neighbour`.
    fn port(&self, arrow: usize, slot: usize, neighbour: usize) -> Point {
        const WIDEST_SPACING: f64 = 19.0;
        const ROOM_FOR_CORNERS: f64 = 14.0;

        let half_width = self.box_size.width / 2.0;
        let (side, right) = if self.is_right_of(neighbour, slot) {
            (&self.sides[slot].right, half_width)
        } else {
            (&self.sides[slot].left, -half_width)
        };
        // Several arrows are spread evenly about the middle of the side.
        let mut down = 0.0;
        if side.len() > 1
            && let Some(place) = side.iter().position(|end| end.arrow == arrow)
        {
            let gaps = (side.len() - 1) as f64;
            let spacing = ((self.box_size.height - ROOM_FOR_CORNERS) / gaps).min(WIDEST_SPACING);
            down = (place as f64 - gaps / 2.0) * spacing;
        }
        self.centres[slot].offset(right, down)
    }

    /// A node's arrows to itself all follow one curve over its box, and only their labels differ.
    fn loop_path(&self, arrow: usize, node: usize) -> Path {
        let top = self.centres[node].offset(0.0, -self.box_size.height / 2.0);
        let rise = 1.3 * LOOP_HEIGHT;
        let curve = Curve([
            top.offset(-10.0, 0.0),
            top.offset(-24.0, -rise),
            top.offset(26.0, -rise),
            top.offset(10.0, 0.0),
        ]);
        let earlier_loops = self.routes[..arrow].iter().filter(|route| **route == [node]).count();
        let label_y = top.y - LOOP_HEIGHT - 11.0 - LOOP_LABEL_HEIGHT * earlier_loops as f64;
        Path { points: flatten(&[curve]), label_centres: vec![Point::new(top.x, label_y)] }
    }
}

/// A cubic Bézier curve: its start, its two control points, and its end.
struct Curve([Point; 4]);

impl Curve {
    /// The point that is this `share` of the way along, by de Casteljau's algorithm.
    fn at(&self, share: f64) -> Point {
        let [a, b, c, d] = self.0;
        let ab = a.towards(b, share);
        let bc = b.towards(c, share);
        let cd = c.towards(d, share);
        ab.towards(bc, share).towards(bc.towards(cd, share), share)
    }

    /// Whether one of the curves that are made here is a level line.
    fn is_level(&self) -> bool {
        let [start, _, second_control, _] = self.0;
        start.y == second_control.y
    }

    fn end(&self) -> Point {
        self.0[3]
    }
}

/// Turns curves into straight pieces, of which the last is longer than an arrow's head.
fn flatten(curves: &[Curve]) -> Vec<Point> {
    const PIECES_A_CURVE: u32 = 16;
    const LEAST_LAST_PIECE: f64 = 13.0;

    let mut points = Vec::new();
    for curve in curves {
        let pieces = if curve.is_level() { 1 } else { PIECES_A_CURVE };
        for piece in 0..=pieces {
            points.push(curve.at(f64::from(piece) / f64::from(pieces)));
        }
    }
    let end = curves[curves.len() - 1].end();
    while points.len() > 1 && points[points.len() - 1].distance_to(end) < LEAST_LAST_PIECE {
        points.pop();
    }
    points.push(end);
    points
}
