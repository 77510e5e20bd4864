//! Rings that are smaller than one on which a program fails, and may fail too.

use fastrand::Rng;

use super::RingInput;
use super::random::{every_ring, ring};
use crate::contest::shrinking::{halvings, without_a_run};

/// Every smaller ring of up to so many cells is tried first, and those of one more cell last.
const MOST_CELLS_IN_FULL: usize = 5;
const RANDOM_TRIES: usize = 300;

impl RingInput {
    /// The cells, the number of steps, their sum, and how many players' steps are out of order.
    pub(in crate::contest) fn size(&self) -> (usize, usize, usize, usize) {
        let steps = self.steps.iter().flatten();
        let unsorted = self.steps.iter().filter(|steps| !steps.is_sorted()).count();
        (self.cells, steps.clone().count(), steps.sum(), unsorted)
    }

    pub(in crate::contest) fn smaller(&self) -> impl Iterator<Item = Self> + Send + '_ {
        let size = self.size();
        (2..=MOST_CELLS_IN_FULL.min(self.cells))
            .flat_map(every_ring)
            .chain(self.with_fewer_cells())
            .chain((0..2).flat_map(|player| self.with_simpler_steps(player)))
            .chain(self.fresh_and_shorter())
            .chain(
                Some(MOST_CELLS_IN_FULL + 1)
                    .filter(|&cells| cells <= self.cells)
                    .into_iter()
                    .flat_map(every_ring),
            )
            .filter(move |input| input.size() < size)
    }

    /// A fault may depend on a step's length, on how far it falls short of the whole ring, or on its share of the ring.
    fn with_fewer_cells(&self) -> impl Iterator<Item = Self> + Send + '_ {
        let old = self.cells;
        halvings(old - 2).flat_map(move |cut| {
            let cells = old - cut;
            [
                self.mapped(
                    cells,
                    |step| if 2 * step > old { step.saturating_sub(cut) } else { step },
                ),
                self.mapped(cells, |step| step),
                self.mapped(cells, |step| step.saturating_sub(cut)),
                self.mapped(cells, |step| (step as u64 * cells as u64 / old as u64) as usize),
            ]
        })
    }

    fn with_simpler_steps(&self, player: usize) -> impl Iterator<Item = Self> + Send + '_ {
        let steps = &self.steps[player];
        let mut sorted = steps.clone();
        sorted.sort_unstable();
        let with_one_shorter = (0..steps.len()).flat_map(move |place| {
            halvings(steps[place] - 1).map(move |cut| {
                let mut steps = steps.clone();
                steps[place] -= cut;
                steps
            })
        });
        let lists = [vec![1], Vec::from_iter(1..=steps.len()), sorted]
            .into_iter()
            .chain(without_a_run(steps))
            .chain(with_one_shorter);
        lists.map(move |list| {
            let input = Self::new(self.cells, list, self.steps[1 - player].iter().copied());
            if player == 0 { input } else { input.swapped() }
        })
    }

    /// A small change to a ring changes its whole game, so a new ring often fails where no neighbour does.
    fn fresh_and_shorter(&self) -> impl Iterator<Item = Self> + Send + '_ {
        let mut rng = Rng::with_seed(0);
        let tries = if self.cells > MOST_CELLS_IN_FULL + 2 { RANDOM_TRIES } else { 0 };
        (0..tries).map(move |place| {
            let room = self.cells - MOST_CELLS_IN_FULL - 2;
            ring(MOST_CELLS_IN_FULL + 2 + room * place / tries * place / tries, &mut rng)
        })
    }
}
