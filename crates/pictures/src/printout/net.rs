//! Unfolds a solid into a net, with a tab for each pair of edges that are glued.

use super::solids::{Solid, difference, dot};
use crate::svg::{Point, Size};

/// A tab's depth, as a share of its edge.
const TAB_DEPTH: f64 = 0.17;
/// How far its corners are set in. That leaves its sides at under 30°, to fit the narrowest gaps.
const TAB_INSET: f64 = 0.31;

pub(super) struct Net {
    /// The corners of each face.
    pub(super) faces: Vec<Vec<Point>>,
    /// The corners of each tab. The first and the last are on its fold.
    pub(super) tabs: Vec<Vec<Point>>,
    /// The edges that are folded, whether between two faces or beside a tab.
    pub(super) folds: Vec<[Point; 2]>,
    /// The edges that a tab is glued behind.
    pub(super) cuts: Vec<[Point; 2]>,
}

/// A face that has been laid flat: each of its vertices, with where that lies.
type FlatFace = Vec<(usize, Point)>;

impl Net {
    /// The biggest of some nets that fits in a box, whose top left is at `corner`.
    pub(super) fn new(solid: &Solid, corner: Point, size: Size) -> Self {
        let mut best = Self::unfolded(solid, 0.0);
        for degrees in (3..180).step_by(3) {
            let net = Self::unfolded(solid, f64::from(degrees).to_radians());
            // A net that is only as good must not win by a rounding error.
            if net.scale_to_fit(size) > 1.001 * best.scale_to_fit(size) {
                best = net;
            }
        }
        let scale = best.scale_to_fit(size);
        let [low, _] = best.bounds();
        let edges = best.folds.iter_mut().chain(&mut best.cuts).flatten();
        for point in best.faces.iter_mut().chain(&mut best.tabs).flatten().chain(edges) {
            *point = corner.offset(scale * (point.x - low.x), scale * (point.y - low.y));
        }
        best
    }

    /// The first edge is laid at this `angle`. Each step then adds the face that would lie nearest
    /// to the first one's height, which gives the familiar band with flaps.
    fn unfolded(solid: &Solid, angle: f64) -> Self {
        let first = lay_flat(solid, &solid.faces[0], Point::default(), angle);
        let middle = |face: &FlatFace| centre(&corners(face)).y;
        let band = middle(&first);
        let mut faces = vec![first];
        let mut folds = Vec::new();
        while faces.len() < solid.faces.len() {
            let beyond = |[(start, from), (end, to)]: [(usize, Point); 2]| {
                lay_flat(solid, &solid.face_from(end, start), to, to.angle_to(from))
            };
            let is_new =
                |face: &FlatFace| !faces.iter().any(|old| has_edge(old, face[0].0, face[1].0));
            let distance = |face: &FlatFace| (1000.0 * (middle(face) - band).abs()).round() as i64;
            let candidates = faces.iter().flat_map(edges).map(beyond).filter(is_new);
            let next = candidates.min_by_key(distance).expect("the solid is in one piece");
            folds.push([next[0].1, next[1].1]);
            faces.push(next);
        }

        let mut net = Self {
            faces: faces.iter().map(corners).collect(),
            tabs: Vec::new(),
            folds,
            cuts: Vec::new(),
        };
        for [(start, from), (end, to)] in faces.iter().flat_map(edges) {
            let is_here =
                |[a, b]: &[Point; 2]| a.towards(*b, 0.5).distance_to(from.towards(to, 0.5)) < 1e-6;
            if net.folds.iter().any(is_here) {
                continue;
            }
            // An edge that is cut lies in two places, which run in opposite directions.
            if start < end {
                net.tabs.push(tab(from, to));
                net.folds.push([from, to]);
            } else {
                net.cuts.push([from, to]);
            }
        }
        net
    }

    fn bounds(&self) -> [Point; 2] {
        let points = || self.faces.iter().chain(&self.tabs).flatten().copied();
        [Point::min, Point::max].map(|further| points().reduce(further).unwrap_or_default())
    }

    fn scale_to_fit(&self, size: Size) -> f64 {
        let [low, high] = self.bounds();
        (size.width / (high.x - low.x)).min(size.height / (high.y - low.y))
    }
}

/// Lays a face with its first vertex at `origin`, and its first edge at this `angle`.
fn lay_flat(solid: &Solid, face: &[usize], origin: Point, angle: f64) -> FlatFace {
    let from_first = |vertex: usize| difference(solid.vertices[vertex], solid.vertices[face[0]]);
    let edge = from_first(face[1]);
    let place = |&vertex: &usize| {
        let ray = from_first(vertex);
        let along = dot(ray, edge) / dot(edge, edge).sqrt();
        let across =
            if face[..2].contains(&vertex) { 0.0 } else { (dot(ray, ray) - along * along).sqrt() };
        (vertex, origin.at_angle(angle + across.atan2(along), along.hypot(across)))
    };
    face.iter().map(place).collect()
}

fn edges(face: &FlatFace) -> impl Iterator<Item = [(usize, Point); 2]> {
    (0..face.len()).map(|place| [face[place], face[(place + 1) % face.len()]])
}

fn has_edge(face: &FlatFace, start: usize, end: usize) -> bool {
    edges(face).any(|[a, b]| (a.0, b.0) == (start, end))
}

fn corners(face: &FlatFace) -> Vec<Point> {
    face.iter().map(|&(_, point)| point).collect()
}

pub(super) fn centre(corners: &[Point]) -> Point {
    let share = 1.0 / corners.len() as f64;
    corners
        .iter()
        .fold(Point::default(), |sum, corner| sum.offset(share * corner.x, share * corner.y))
}

fn tab(from: Point, to: Point) -> Vec<Point> {
    let outer = |share: f64| {
        from.towards(to, share).offset(TAB_DEPTH * (to.y - from.y), TAB_DEPTH * (from.x - to.x))
    };
    vec![from, outer(TAB_INSET), outer(1.0 - TAB_INSET), to]
}

#[cfg(test)]
mod tests {
    use super::super::cutouts::net_of;
    use super::super::solids::SHAPES;
    use super::*;

    fn is_inside(point: Point, polygon: &[Point]) -> bool {
        let side = |place: usize| {
            let (a, b) = (polygon[place], polygon[(place + 1) % polygon.len()]);
            (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x)
        };
        (0..polygon.len()).all(|place| side(place) > 0.01)
            || (0..polygon.len()).all(|place| side(place) < -0.01)
    }

    #[test]
    fn no_two_parts_overlap_and_every_cut_has_a_tab() {
        for shape in SHAPES {
            let net = net_of(shape);
            assert_eq!(net.faces.len(), shape);
            assert_eq!(net.tabs.len(), Solid::new(shape).vertices.len() - 1);
            assert_eq!(net.cuts.len(), net.tabs.len());
            for (x, y) in (0..350).flat_map(|x| (0..250).map(move |y| (x, y))) {
                let point = Point::new(2.0 * f64::from(x), 2.0 * f64::from(y));
                let parts = net.faces.iter().chain(&net.tabs).filter(|part| is_inside(point, part));
                assert!(parts.count() <= 1, "d{shape} at {x}, {y}");
            }
        }
    }
}
