//! The shapes of the usual dice, each from its vertices.

use std::f64::consts::{GOLDEN_RATIO, PI};

pub(super) type Vector = [f64; 3];

/// The numbers of faces, in the order in which they are tried for a die that repeats its sides.
pub(super) const SHAPES: [usize; 6] = [6, 10, 4, 8, 12, 20];
const TOLERANCE: f64 = 1e-9;

pub(super) struct Solid {
    pub(super) vertices: Vec<Vector>,
    /// Each face's vertices, anticlockwise as seen from outside.
    pub(super) faces: Vec<Vec<usize>>,
}

impl Solid {
    /// `faces` is one of the [`SHAPES`].
    pub(super) fn new(faces: usize) -> Self {
        let cube = signs_and_rotations([1.0; 3]);
        let vertices = match faces {
            4 => cube.into_iter().filter(|[x, y, z]| x * y * z > 0.0).collect(),
            6 => cube,
            8 => signs_and_rotations([1.0, 0.0, 0.0]),
            10 => trapezohedron(),
            12 => [cube, signs_and_rotations([0.0, 1.0 / GOLDEN_RATIO, GOLDEN_RATIO])].concat(),
            _ => signs_and_rotations([0.0, 1.0, GOLDEN_RATIO]),
        };
        Self { faces: convex_hull(&vertices), vertices }
    }

    /// The face that has an edge from `start` to `end`, with its vertices listed from those two.
    pub(super) fn face_from(&self, start: usize, end: usize) -> Vec<usize> {
        let from_start = |face: &Vec<usize>| {
            let mut face = face.clone();
            let place = face.iter().position(|&vertex| vertex == start)?;
            face.rotate_left(place);
            (face[1] == end).then_some(face)
        };
        self.faces.iter().find_map(from_start).expect("each edge has a face on either side")
    }
}

/// A point with each choice of signs, and each rotation of its coordinates.
fn signs_and_rotations(mut point: Vector) -> Vec<Vector> {
    let mut points = Vec::new();
    for _ in 0..3 {
        point.rotate_left(1);
        for signs in 0..8 {
            let signed = [0, 1, 2]
                .map(|axis| if signs >> axis & 1 == 1 { -point[axis] } else { point[axis] });
            if !points.contains(&signed) {
                points.push(signed);
            }
        }
    }
    points
}

/// Two poles, and a ring that zigzags just so far that each of the ten kites is flat.
fn trapezohedron() -> Vec<Vector> {
    let step = PI / 5.0;
    let zigzag = (1.0 - step.cos()) / (1.0 + step.cos());
    let on_ring = |place: i32| {
        let (sin, cos) = (f64::from(place) * step).sin_cos();
        [cos, sin, zigzag * (-1.0_f64).powi(place)]
    };
    (0..10).map(on_ring).chain([[0.0, 0.0, 1.0], [0.0, 0.0, -1.0]]).collect()
}

/// Three vertices are on a face if no other is beyond their plane.
fn convex_hull(vertices: &[Vector]) -> Vec<Vec<usize>> {
    let all = 0..vertices.len();
    let mut faces: Vec<Vec<usize>> = Vec::new();
    for first in all.clone() {
        let from_first = |vertex: usize| difference(vertices[vertex], vertices[first]);
        let later = first + 1..vertices.len();
        for (second, third) in
            later.clone().flat_map(|second| later.clone().map(move |third| (second, third)))
        {
            let normal = cross(from_first(second), from_first(third));
            let height = |vertex: usize| dot(normal, from_first(vertex));
            let is_known = |face: &Vec<usize>| {
                [first, second, third].iter().all(|vertex| face.contains(vertex))
            };
            if second == third
                || all.clone().any(|vertex| height(vertex) > TOLERANCE)
                || faces.iter().any(is_known)
            {
                continue;
            }
            let mut face =
                Vec::from_iter(later.clone().filter(|&vertex| height(vertex) > -TOLERANCE));
            let turn = |a: usize, b: usize| dot(normal, cross(from_first(a), from_first(b)));
            face.sort_by(|&a, &b| turn(b, a).total_cmp(&turn(a, b)));
            face.insert(0, first);
            faces.push(face);
        }
    }
    faces
}

pub(super) fn difference(a: Vector, b: Vector) -> Vector {
    [a[0] - b[0], a[1] - b[1], a[2] - b[2]]
}

pub(super) fn dot(a: Vector, b: Vector) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

fn cross(a: Vector, b: Vector) -> Vector {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}
