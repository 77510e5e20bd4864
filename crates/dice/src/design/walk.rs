//! A local search for dice with no ties, over the order of all their faces.
//!
//! A step takes one face out and puts it back where the links fall least short of their
//! wins. Links that go on falling short weigh more and more, which drives it out of dead ends.

use fastrand::Rng;

use super::brief::{Brief, Draft};

/// After each sweep, a failing link gains this much weight, and every link loses this share of its gains.
const GAIN: f32 = 0.5;
const FADING: f32 = 0.17;
/// Breaks ties, so that the walk drifts across a plateau.
const NOISE: f32 = 0.1;
/// A face is carried no further once the cost is this much above the best.
const HOPELESS: f32 = 12.0;
/// The time to carry a face past one other.
const PASS_NANOS: f64 = 3.0;

pub(super) struct Walk {
    dice: usize,
    /// The die that each face belongs to, from the lowest.
    order: Vec<u16>,
    /// By die and then rival. A pair's two entries differ only in their `sign`.
    pairs: Vec<Pair>,
    /// One die's row of those, to try a step on.
    row: Vec<Pair>,
    failing: usize,
    steps: usize,
    rng: Rng,
}

#[derive(Clone, Copy)]
struct Pair {
    /// 1 if the die must beat the rival, −1 if it must lose, and 0 if it is free.
    sign: i32,
    /// The wins that the link has to spare.
    slack: i32,
    weight: f32,
}

impl Walk {
    /// It starts with a face of each die in each band of values, where every pair is nearly level.
    pub(super) fn new(brief: &Brief<'_>, mut rng: Rng) -> Self {
        let (dice, faces) = (brief.faces.len(), brief.faces[0]);
        let mut order = Vec::from_iter((0..dice as u16).cycle().take(dice * faces));
        order.chunks_mut(dice).for_each(|band| rng.shuffle(band));
        let mut wins = vec![(faces * (faces - 1) / 2) as i32; dice * dice];
        for band in order.chunks(dice) {
            for (place, &die) in band.iter().enumerate() {
                let row = &mut wins[usize::from(die) * dice..];
                band[..place].iter().for_each(|&lower| row[usize::from(lower)] += 1);
            }
        }
        let (mut pairs, mut failing) =
            (vec![Pair { sign: 0, slack: 0, weight: 1.0 }; dice * dice], 0);
        for &(winner, loser) in brief.links {
            let slack = wins[winner * dice + loser] - (faces * faces / 2 + 1) as i32;
            pairs[winner * dice + loser] = Pair { sign: 1, slack, weight: 1.0 };
            pairs[loser * dice + winner] = Pair { sign: -1, slack, weight: 1.0 };
            failing += usize::from(slack < 0);
        }
        Self { dice, order, row: pairs[..dice].to_vec(), pairs, failing, steps: 0, rng }
    }

    /// The time for as many steps as there are faces, at most.
    pub(super) fn sweep_nanos(brief: &Brief<'_>) -> f64 {
        PASS_NANOS * (brief.faces.iter().sum::<usize>() as f64).powi(2)
    }

    pub(super) fn work(&mut self, nanos: f64, halts: &dyn Fn() -> bool) -> Option<Draft> {
        let (mut passes, mut unasked) = ((nanos / PASS_NANOS) as usize, 0);
        while self.failing > 0 {
            if passes == 0 || unasked > 100_000 && halts() {
                return None;
            }
            let cost = self.step();
            passes = passes.saturating_sub(cost);
            unasked = if unasked > 100_000 { 0 } else { unasked + cost };
        }
        let mut draft = vec![Vec::new(); self.dice];
        (0..).zip(&self.order).for_each(|(value, &die)| draft[usize::from(die)].push(value));
        Some(draft)
    }

    /// Returns the faces that it looked at.
    fn step(&mut self) -> usize {
        let from = self.rng.u32(..self.order.len() as u32) as usize;
        let mut best = (NOISE * self.rng.f32(), from);
        let passes = self.scan::<1>(from, from + 1..self.order.len(), &mut best)
            + self.scan::<-1>(from, (0..from).rev(), &mut best);
        self.carry(from, best.1);
        self.steps += 1;
        if self.steps.is_multiple_of(self.order.len()) {
            for Pair { slack, weight, .. } in &mut self.pairs {
                *weight += f32::from(*slack < 0) * GAIN - (*weight - 1.0) * FADING;
            }
        }
        passes + 20
    }

    /// Tries a face at each of `places`, going up or down, and keeps the `best` cost and place.
    #[inline]
    fn scan<const WAY: i32>(
        &mut self,
        from: usize,
        places: impl Iterator<Item = usize>,
        best: &mut (f32, usize),
    ) -> usize {
        let die = usize::from(self.order[from]);
        self.row.copy_from_slice(&self.pairs[die * self.dice..][..self.dice]);
        let (mut cost, mut passes) = (0.0, 0);
        for place in places {
            let Pair { sign, slack, weight } = &mut self.row[usize::from(self.order[place])];
            let before = std::mem::replace(slack, *slack + WAY * *sign);
            cost += *weight * (before.min(0) - (*slack).min(0)) as f32;
            passes += 1;
            if cost < best.0 {
                let cost = cost + NOISE * self.rng.f32();
                if cost < best.0 {
                    *best = (cost, place);
                }
            } else if cost > best.0 + HOPELESS {
                break;
            }
        }
        passes
    }

    fn carry(&mut self, from: usize, to: usize) {
        let die = usize::from(self.order[from]);
        let (passed, way) = if to > from { (from + 1..to + 1, 1) } else { (to..from, -1) };
        for rival in self.order[passed].iter().map(|&rival| usize::from(rival)) {
            let pair = &mut self.pairs[die * self.dice + rival];
            let (before, slack) = (pair.slack, pair.slack + way * pair.sign);
            pair.slack = slack;
            self.pairs[rival * self.dice + die].slack = slack;
            self.failing = self.failing + usize::from(slack < 0) - usize::from(before < 0);
        }
        if to > from {
            self.order[from..=to].rotate_left(1);
        } else {
            self.order[to..=from].rotate_right(1);
        }
    }
}
