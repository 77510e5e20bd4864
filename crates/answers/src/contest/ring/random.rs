//! Random rings. Steps that are drawn evenly give little but wins or loops, so they are drawn in several styles.

use fastrand::Rng;
use loopwise_games::Outcome;
use num_integer::gcd;

use super::{PLAYERS, RingInput, RingLimits};

/// Up to this many cells, a stress test starts with every ring.
const MOST_CELLS_IN_FULL: usize = 4;

impl RingLimits {
    pub(in crate::contest) fn smallest(self) -> impl Iterator<Item = RingInput> {
        (2..=MOST_CELLS_IN_FULL.min(self.cells)).flat_map(every_ring)
    }

    /// Most faults show on small rings, which are also the quickest, so few are big.
    pub(in crate::contest) fn random(self, rng: &mut Rng) -> RingInput {
        let most = match rng.u16(..500) {
            0 => self.cells,
            1..50 => 300,
            50..200 => 40,
            _ => 14,
        };
        let most = most.min(self.cells);
        ring(rng.usize(most.min(5)..=most), rng)
    }
}

/// Every ring of so many cells whose steps are sorted, with the fewest steps first.
pub(super) fn every_ring(cells: usize) -> Vec<RingInput> {
    let sets = 1..1_usize << (cells - 1);
    let steps = |set: usize| (1..cells).filter(move |step| set >> (step - 1) & 1 == 1);
    let pairs = sets.clone().flat_map(|one| sets.clone().map(move |two| (one, two)));
    let mut rings =
        Vec::from_iter(pairs.map(|(one, two)| RingInput::new(cells, steps(one), steps(two))));
    rings.sort_by_key(RingInput::size);
    rings
}

pub(super) fn ring(cells: usize, rng: &mut Rng) -> RingInput {
    let one = steps(cells, rng);
    let two = match rng.u8(..6) {
        0 => one.clone(),
        1 => one.iter().map(|step| cells - step).collect(),
        _ => steps(cells, rng),
    };
    shuffled(RingInput::new(cells, one, two), rng)
}

fn steps(cells: usize, rng: &mut Rng) -> Vec<usize> {
    // Its logarithm is uniform, near enough, and no floating point makes it differ between machines.
    let scale = rng.u32(..=cells.ilog2());
    let any_count = rng.usize(1..=1 << scale);
    let few = rng.usize(1..=4);
    let first = rng.usize(1..cells);
    match rng.u8(..8) {
        0..3 => (0..few).map(|_| rng.usize(1..cells)).collect(),
        3 => (0..few).map(|_| rng.usize(1..cells.min(10))).collect(),
        4 => (first..first + any_count).map(|step| step % cells).collect(),
        5 => (0..any_count).map(|place| (first + place * (few + 1)) % cells).collect(),
        _ => (0..any_count).map(|_| rng.usize(1..cells)).collect(),
    }
}

pub(super) fn shuffled(mut input: RingInput, rng: &mut Rng) -> RingInput {
    input.steps.iter_mut().for_each(|steps| rng.shuffle(steps));
    input
}

/// The same game with its cells renumbered, so that no sweep round the ring follows the order of play.
pub(super) fn scrambled(input: &RingInput, rng: &mut Rng) -> RingInput {
    let cells = input.cells;
    let mut factors = std::iter::repeat_with(|| rng.u64(1..cells as u64));
    let factor = factors.find(|&factor| gcd(factor, cells as u64) == 1).unwrap_or(1);
    shuffled(input.mapped(cells, |step| (step as u64 * factor % cells as u64) as usize), rng)
}

/// The best of some random rings: one that has plenty of every outcome, and long games.
pub(super) fn varied(cells: usize, rng: &mut Rng) -> RingInput {
    let tries = (600_000 / cells).clamp(2, 60);
    let merit = |input: &RingInput| {
        let solution = input.ring().solve_with_distances();
        let positions =
            || PLAYERS.into_iter().flat_map(|mover| (1..cells).map(move |cell| (cell, mover)));
        let count = |outcome| {
            positions()
                .filter(|&(cell, mover)| solution.outcome(cell, mover) == Some(outcome))
                .count()
        };
        let rarest =
            [Outcome::Win, Outcome::Lose, Outcome::Draw].map(count).into_iter().min().unwrap_or(0);
        let longest = positions()
            .filter_map(|(cell, mover)| solution.distance(cell, mover))
            .max()
            .unwrap_or(0);
        (rarest + 1).isqrt()
            * (longest as usize).isqrt()
            * (input.steps[0].len() + input.steps[1].len()).min(6)
    };
    (0..tries).map(|_| ring(cells, rng)).max_by_key(merit).expect("there are some tries")
}
