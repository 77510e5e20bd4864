//! A long cycle in a narrow range, built from short segments that reuse the same values.
//!
//! A *joint* is a die whose faces are all zero. A *segment* of length n runs backwards round the
//! cycle from one joint to another. The die that is k steps into it has low faces of k − n and high
//! faces of k. So each die beats the one that is a step nearer the start, except when its low faces
//! meet that die's high ones. A segment takes 2n − 1 values, and the cycle takes no more values than
//! its longest segment does. Dynamic programming finds segments that go once round the cycle.

use super::threshold::Threshold;
use crate::design::spec::{Draft, Spec};

/// A segment, with the joint that it runs backwards from.
#[derive(Clone, Copy)]
struct Segment {
    joint: usize,
    length: usize,
}

/// Builds dice whose links all pass `threshold`, with at most so many values, if segments can.
pub(super) fn join(spec: &Spec<'_>, threshold: Threshold, most_values: usize) -> Option<Draft> {
    let plan = Plan::new(spec, threshold, most_values);
    let segments = (0..spec.faces.len()).find_map(|first| plan.segments_from(first))?;

    let mut draft = Vec::from_iter(spec.faces.iter().map(|&faces| vec![0; faces]));
    for Segment { joint, length } in segments {
        for steps in 1..length {
            let faces = &mut draft[plan.die_before(joint, steps)];
            let (low, high) = faces.split_at_mut(plan.low_faces(joint, steps));
            low.fill(steps as i64 - length as i64);
            high.fill(steps as i64);
        }
    }
    Some(draft)
}

/// What each die could do in a segment from each joint.
struct Plan<'a> {
    faces: &'a [usize],
    longest_segment: usize,
    /// For each joint, and each die from one step before it, the most low faces that it can afford.
    low_faces: Vec<Vec<usize>>,
}

impl<'a> Plan<'a> {
    fn new(spec: &'a Spec<'_>, threshold: Threshold, most_values: usize) -> Self {
        let faces = &spec.faces[..];
        let budgets = threshold.most_losses(spec);
        let longest_segment = most_values.div_ceil(2).min(faces.len());
        let mut plan = Self { faces, longest_segment, low_faces: Vec::new() };
        for joint in 0..faces.len() {
            let mut low_faces = Vec::with_capacity(longest_segment);
            // Each low face loses to this many faces of the die that it must beat.
            let mut price = faces[joint];
            for steps in 1..=longest_segment {
                let die = plan.die_before(joint, steps);
                let affordable = (budgets[die] as usize).checked_div(price).unwrap_or(usize::MAX);
                let low = affordable.min(faces[die]);
                low_faces.push(low);
                price = faces[die] - low;
            }
            plan.low_faces.push(low_faces);
        }
        plan
    }

    /// The die that is so many steps before `die` in the cycle.
    fn die_before(&self, die: usize, steps: usize) -> usize {
        (die + self.faces.len() - steps) % self.faces.len()
    }

    fn low_faces(&self, joint: usize, steps: usize) -> usize {
        self.low_faces[joint][steps - 1]
    }

    /// A segment can end at a die that can afford to have only low faces, which makes it a joint.
    fn is_possible(&self, Segment { joint, length }: Segment) -> bool {
        self.low_faces(joint, length) == self.faces[self.die_before(joint, length)]
    }

    /// Segments that go once round the cycle, from the joint `first` back to it.
    fn segments_from(&self, first: usize) -> Option<Vec<Segment>> {
        let dice = self.faces.len();
        // For each number of steps from `first`, the last of some segments that go just so far.
        let mut last_segments = vec![None; dice + self.longest_segment];
        for steps in 0..dice {
            let is_reached = steps == 0 || last_segments[steps].is_some();
            if !is_reached {
                continue;
            }
            let joint = self.die_before(first, steps);
            for length in 1..=self.longest_segment {
                let segment = Segment { joint, length };
                if self.is_possible(segment) {
                    last_segments[steps + length] = Some(segment);
                }
            }
        }

        let mut segments = Vec::new();
        let mut steps = dice;
        while steps > 0 {
            let segment = last_segments[steps]?;
            segments.push(segment);
            steps -= segment.length;
        }
        Some(segments)
    }
}
