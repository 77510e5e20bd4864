//! The steps by which dice take any number of faces from one point, and what those steps cost.
//!
//! A point stands for a stretch of values. If the stretch is narrow, the dice take faces from one
//! value after another. If it is wide, they take several faces at once, in as many ways as there
//! are multisets of its values.

use dashu_int::UBig;

use crate::completion::question::Question;
use crate::support::work::Work;

/// Each die of `from_faces` faces grows to `to_faces`, in so many `ways`, with faces of one point.
pub(super) struct Step {
    pub(super) from_faces: usize,
    pub(super) to_faces: usize,
    pub(super) ways: UBig,
}

/// The steps for the point at this index, in the order in which they must be taken.
pub(super) fn for_point(question: &Question, point: usize) -> Vec<Step> {
    let faces = question.goal.faces as usize;
    let values = values_of(question, point);
    let mut steps = Vec::new();
    if is_narrow(values, faces) {
        for _ in 0..values {
            // The smallest dice go first, so that a die can take the value again and again.
            for to_faces in 1..=faces {
                steps.push(Step { from_faces: to_faces - 1, to_faces, ways: UBig::ONE });
            }
        }
    } else {
        let ways_to_add = multisets(values, faces);
        // The largest dice go first, so that no die grows twice.
        for to_faces in (1..=faces).rev() {
            for from_faces in 0..to_faces {
                let ways = ways_to_add[to_faces - from_faces].clone();
                steps.push(Step { from_faces, to_faces, ways });
            }
        }
    }
    steps
}

/// The number of multisets of so many `values`, for each size from 0 to `most_size`.
pub(super) fn multisets(values: u32, most_size: usize) -> Vec<UBig> {
    let mut ways = vec![UBig::ONE];
    for size in 1..=most_size {
        ways.push(&ways[size - 1] * (values as usize + size - 1) / size);
    }
    ways
}

/// How many values are in a point's stretch.
fn values_of(question: &Question, point: usize) -> u32 {
    question.last_face(point).abs_diff(question.points()[point].face) + 1
}

/// Whether it is quicker to take the values of a stretch one by one.
fn is_narrow(values: u32, faces: usize) -> bool {
    values as usize <= faces / 4 + 1
}

/// For each point, the time of its steps for one prime, and the memory of the counts after them.
pub(super) fn costs(question: &Question) -> Vec<Work> {
    /// A row of counts costs as much as this many counts, however short it is.
    const ROW_OVERHEAD: f64 = 60.0;
    const NANOS_A_COUNT: f64 = 0.15;
    /// A count takes four bytes, but about half of them are never kept.
    const BYTES_A_COUNT: f64 = 2.0;

    let points = question.points();
    let faces = question.goal.faces as usize;
    let first = points[0];
    let last = points[points.len() - 1];
    // The points lie in a band along the line from the first to the last. Sums of k of them lie
    // in a band that is k times as wide and as thick.
    let slope = f64::from(first.y - last.y) / f64::from(last.x - first.x).max(1.0);
    let mut band_bottom = f64::MAX;
    let mut band_top = f64::MIN;

    let mut costs = Vec::with_capacity(points.len());
    for (index, point) in points.iter().enumerate() {
        let height = f64::from(point.y) + slope * f64::from(point.x);
        band_bottom = band_bottom.min(height);
        band_top = band_top.max(height);
        let width = f64::from(point.x - first.x);
        let thickness = f64::from(first.y - point.y).min(band_top - band_bottom);
        let counts_of_size = |size: usize| {
            let rows = size as f64 * width + 1.0;
            rows * (size as f64 * thickness + ROW_OVERHEAD)
        };

        let values = values_of(question, index);
        let mut nanos = 0.0;
        for size in 0..faces {
            let steps = if is_narrow(values, faces) { values as usize } else { faces - size };
            nanos += NANOS_A_COUNT * steps as f64 * counts_of_size(size);
        }
        let bytes = (0..=faces).map(|size| BYTES_A_COUNT * counts_of_size(size)).sum();
        costs.push(Work { nanos, bytes });
    }
    costs
}
