//! A local search with constraint weighting, for dice of one size that never tie.
//!
//! Its state is the order of all the faces. Its cost is the weighted sum, over the links, of the
//! wins that each link lacks. A step takes one face out, and puts it back where the cost is least.
//! A link that goes on failing weighs more and more, which drives the search out of local minima.

use fastrand::Rng;

use crate::design::spec::{Draft, Spec};

/// After each sweep, a failing link gains this much weight. A sweep has a step for each face.
const WEIGHT_GAIN: f32 = 0.5;
/// After each sweep, every link loses this share of the weight that it has gained.
const WEIGHT_DECAY: f32 = 0.17;
/// Up to this much is added at random to each cost, so that the search drifts across a plateau.
const NOISE: f32 = 0.1;
/// A face is tried no further along once the cost is this much above the best so far.
const HOPELESS: f32 = 12.0;

/// Work is counted in passes of one face over another, and each takes about this long.
const PASS_NANOS: f64 = 3.0;
/// The rest of a step takes as long as this many passes.
const STEP_OVERHEAD: usize = 20;
/// The search asks whether it should stop about once in this many passes.
const PASSES_BETWEEN_CHECKS: usize = 100_000;

// These are the wins that a die gains when its face passes a rival's face in each direction.
const UP: i32 = 1;
const DOWN: i32 = -1;

pub(in crate::design) struct LocalSearch {
    dice: usize,
    /// For each face, from the lowest, the die that it belongs to.
    order: Vec<u16>,
    /// For each die, a row with an entry for each rival.
    pairs: Vec<Pair>,
    /// A copy of one die's row, on which a move is tried out.
    trial_row: Vec<Pair>,
    /// The rolls that each link must win.
    wins_needed: i32,
    failing_links: usize,
    steps: usize,
    rng: Rng,
}

/// The link between a die and a rival. The rival's entry for the die differs only in its `sign`.
#[derive(Clone, Copy)]
struct Pair {
    /// It is 1 if the die must beat the rival, −1 if it must lose, and 0 if there is no link.
    sign: i32,
    /// The wins that the link has to spare. It is negative if the link fails.
    slack: i32,
    weight: f32,
}

impl Pair {
    const NO_LINK: Self = Self { sign: 0, slack: 0, weight: 1.0 };

    fn is_failing(self) -> bool {
        self.slack < 0
    }

    /// Updates the link for a face of the die that passes one of the rival's in this direction.
    fn pass(&mut self, direction: i32) {
        self.slack += direction * self.sign;
    }
}

/// A place that a face could move to, and how that would change the cost.
#[derive(Clone, Copy)]
struct Move {
    to: usize,
    cost: f32,
}

impl LocalSearch {
    /// It starts with one face of each die in each band of values, so every pair is nearly level.
    pub(in crate::design) fn new(spec: &Spec<'_>, mut rng: Rng) -> Self {
        let dice = spec.faces.len();
        let faces = spec.faces[0];
        let mut order = Vec::from_iter((0..dice as u16).cycle().take(dice * faces));
        for band in order.chunks_mut(dice) {
            rng.shuffle(band);
        }

        let wins = wins_in_bands(&order, dice);
        let wins_needed = (faces * faces / 2 + 1) as i32;
        let mut pairs = vec![Pair::NO_LINK; dice * dice];
        let mut failing_links = 0;
        for &(winner, loser) in spec.links {
            let slack = wins[winner * dice + loser] - wins_needed;
            let pair = Pair { sign: 1, slack, weight: 1.0 };
            pairs[winner * dice + loser] = pair;
            pairs[loser * dice + winner] = Pair { sign: -1, ..pair };
            failing_links += usize::from(pair.is_failing());
        }
        let trial_row = vec![Pair::NO_LINK; dice];
        Self { dice, order, pairs, trial_row, wins_needed, failing_links, steps: 0, rng }
    }

    /// Has every link win at least so many rolls, if that is more than it had to.
    pub(in crate::design) fn require_wins(&mut self, wins: usize) {
        let more = (wins as i32 - self.wins_needed).max(0);
        self.wins_needed += more;
        self.failing_links = 0;
        for pair in self.pairs.iter_mut().filter(|pair| pair.sign != 0) {
            pair.slack -= more;
            self.failing_links += usize::from(pair.sign > 0 && pair.is_failing());
        }
    }

    /// The most time that one sweep can take.
    pub(super) fn sweep_nanos(spec: &Spec<'_>) -> f64 {
        PASS_NANOS * (spec.total_faces() as f64).powi(2)
    }

    /// Goes on for an amount of work that takes about `nanos`, and gives the dice if it finds them.
    pub(in crate::design) fn run_for(
        &mut self,
        nanos: f64,
        should_stop: &dyn Fn() -> bool,
    ) -> Option<Draft> {
        let mut passes_left = (nanos / PASS_NANOS) as usize;
        let mut passes_since_check = 0;
        while self.failing_links > 0 {
            if passes_left == 0 {
                return None;
            }
            if passes_since_check > PASSES_BETWEEN_CHECKS {
                if should_stop() {
                    return None;
                }
                passes_since_check = 0;
            }
            let passes = self.step();
            passes_left = passes_left.saturating_sub(passes);
            passes_since_check += passes;
        }
        Some(self.draft())
    }

    /// Moves a random face to its best place, and returns the work that this took.
    fn step(&mut self) -> usize {
        let from = self.rng.u32(..self.order.len() as u32) as usize;
        let mut best = Move { to: from, cost: NOISE * self.rng.f32() };
        let passes_up = self.try_places::<UP>(from, from + 1..self.order.len(), &mut best);
        let passes_down = self.try_places::<DOWN>(from, (0..from).rev(), &mut best);
        self.move_face(from, best.to);

        self.steps += 1;
        if self.steps.is_multiple_of(self.order.len()) {
            self.update_weights();
        }
        passes_up + passes_down + STEP_OVERHEAD
    }

    /// Tries the face at `from` in each of the `places`, which lead away from it in one direction.
    /// It keeps the `best` move, and returns how many places it tried.
    #[inline]
    fn try_places<const DIRECTION: i32>(
        &mut self,
        from: usize,
        places: impl Iterator<Item = usize>,
        best: &mut Move,
    ) -> usize {
        let die = usize::from(self.order[from]);
        self.trial_row.copy_from_slice(&self.pairs[die * self.dice..][..self.dice]);
        let mut cost = 0.0;
        let mut passes = 0;
        for to in places {
            let pair = &mut self.trial_row[usize::from(self.order[to])];
            let slack_before = pair.slack;
            pair.pass(DIRECTION);
            // Only a negative slack costs anything.
            cost += pair.weight * (slack_before.min(0) - pair.slack.min(0)) as f32;
            passes += 1;
            if cost < best.cost {
                let noisy_cost = cost + NOISE * self.rng.f32();
                if noisy_cost < best.cost {
                    *best = Move { to, cost: noisy_cost };
                }
            } else if cost > best.cost + HOPELESS {
                break;
            }
        }
        passes
    }

    fn move_face(&mut self, from: usize, to: usize) {
        let die = usize::from(self.order[from]);
        let (passed, direction) = if to > from { (from + 1..to + 1, UP) } else { (to..from, DOWN) };
        for &rival in &self.order[passed] {
            let rival = usize::from(rival);
            let pair = &mut self.pairs[die * self.dice + rival];
            self.failing_links -= usize::from(pair.is_failing());
            pair.pass(direction);
            self.failing_links += usize::from(pair.is_failing());
            self.pairs[rival * self.dice + die].slack = pair.slack;
        }
        if to > from {
            self.order[from..=to].rotate_left(1);
        } else {
            self.order[to..=from].rotate_right(1);
        }
    }

    fn update_weights(&mut self) {
        for pair in &mut self.pairs {
            let gain = f32::from(pair.is_failing()) * WEIGHT_GAIN;
            let decay = (pair.weight - 1.0) * WEIGHT_DECAY;
            pair.weight += gain - decay;
        }
    }

    /// The dice, with each face's place in the order as its value.
    fn draft(&self) -> Draft {
        let mut draft = vec![Vec::new(); self.dice];
        for (value, &die) in (0..).zip(&self.order) {
            draft[usize::from(die)].push(value);
        }
        draft
    }
}

/// For each die, a row of its wins against each rival. `order` must be made of bands that each
/// have one face of every die.
fn wins_in_bands(order: &[u16], dice: usize) -> Vec<i32> {
    // Each face beats the rival's face in every lower band.
    let bands = order.len() / dice;
    let mut wins = vec![(bands * (bands - 1) / 2) as i32; dice * dice];
    for band in order.chunks(dice) {
        for (place, &die) in band.iter().enumerate() {
            let row = &mut wins[usize::from(die) * dice..];
            for &lower_rival in &band[..place] {
                row[usize::from(lower_rival)] += 1;
            }
        }
    }
    wins
}
