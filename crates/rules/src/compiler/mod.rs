//! Derives from rules all that the fast solver needs. No code here knows any game.
//!
//! 1. [`ground`] spells each move out for each cell, and finds where each piece can ever stand.
//! 2. [`stocks`] follows how the numbers of pieces can change. Each such *stock* becomes a slice.
//! 3. [`symmetry`] finds the permutations of the cells that keep every rule.
//! 4. [`index`] numbers the boards of each slice, with one number for a board and all its images.
//! 5. [`play`] makes and takes back moves on bitboards, by the tables of step 1.
//!
//! Steps 2 to 4 fix where each value lies in a saved table, so they are part of its format.

mod bitboards;
mod game;
mod ground;
mod index;
mod obstacle;
mod play;
mod program;
mod slices;
mod stocks;
mod symmetry;
mod warnings;

use std::sync::Arc;

use ground::Ground;
use index::Index;
pub use index::Position;
use loopwise_games::slices::Sliced;
use loopwise_games::tablebase::Shortcuts;
pub use obstacle::Obstacle;
use program::{Program, Tier};
use slices::Slices;
use symmetry::Symmetries;

use crate::Rules;

/// Runs some code with the processor's own instructions for counting and finding bits, if its level
/// has them. That holds only for what is inlined into it, so the hot code here always is.
macro_rules! with_fast_bits {
    ($level:expr, $work:expr) => {
        fearless_simd::dispatch!($level, _ => $work)
    };
}
use with_fast_bits;

/// Rules in the form that is quick to solve, from [`Rules::compile`]. Clones share their tables.
///
/// The solver uses those tables. Its [`Game`](loopwise_games::Game) methods, which serve queries
/// and the checker, follow the rules word for word instead.
#[derive(Clone)]
pub struct Compiled(Arc<Tables>);

struct Tables {
    rules: Rules,
    ground: Ground,
    /// One for each stock.
    programs: Vec<Program>,
    slices: Slices,
    index: Index,
    /// For each slice, whether [`has_distinct_moves`] holds.
    is_countable: Vec<bool>,
}

/// Whether a slice's plain moves are all that stay in its group, and lead to different indexes if
/// they start from a lopsided one. They do if they leave the leaders still, since no symmetry can
/// then take one's board to another's.
fn has_distinct_moves(slice: usize, programs: &[Program], slices: &Slices, index: &Index) -> bool {
    let stock = slices.stocks[slice].0;
    let is_distinct = |tier: &Tier| {
        let moves_a_leader = tier.movers.iter().any(|mover| index.leading(stock).has(mover.piece));
        !tier.has_quiet_rewrites && (!moves_a_leader || index.symmetries.plain() == 1)
    };
    slices.has_unmoves && slices.is_cyclic[slice] && programs[stock].tiers.iter().all(is_distinct)
}

impl Rules {
    /// Derives an index, slices, symmetries and un-moves.
    ///
    /// # Errors
    ///
    /// Says why that can't be done. A search can still solve the rules as they are.
    pub fn compile(&self) -> Result<Compiled, Obstacle> {
        if self.wants_search {
            return Err(Obstacle::Asked);
        }
        let ground = Ground::new(self)?;
        let programs = stocks::explore(self, &ground)?;
        obstacle::check(self, &ground, &programs)?;
        let symmetries = Symmetries::find(self, &ground);
        let slices = Slices::new(&programs, &symmetries);
        let index = Index::new(self, &ground, &programs, &slices, symmetries)?;
        let is_countable = (0..slices.stocks.len())
            .map(|slice| has_distinct_moves(slice, &programs, &slices, &index))
            .collect();
        Ok(Compiled(Arc::new(Tables {
            rules: self.clone(),
            ground,
            programs,
            slices,
            index,
            is_countable,
        })))
    }
}

impl Compiled {
    /// The rules that it was made from.
    pub fn rules(&self) -> &Rules {
        &self.0.rules
    }

    /// Roughly how many positions its slices have, images included. It is judged from a sample.
    pub fn estimate_positions(&self) -> u64 {
        const SAMPLES: u64 = 20_000;
        // A step of this fraction of the size visits indexes that are spread evenly.
        const GOLDEN_FRACTION: f64 = 0.618_033_988_749_895;
        let all_indexes: u64 = (0..self.slices()).map(|slice| self.slice_size(slice)).sum();
        let of_slice = |slice| {
            let size = self.slice_size(slice) as f64;
            let samples = (SAMPLES as f64 * size / all_indexes as f64).ceil();
            let index = |sample| ((f64::from(sample) * GOLDEN_FRACTION).fract() * size) as u64;
            let found =
                (1..=samples as u32).filter_map(|sample| self.position_in(slice, index(sample)));
            found.map(|position| self.0.count_images(&position)).sum::<u64>() as f64 * size
                / samples.max(1.0)
        };
        let positions: f64 = (0..self.slices()).map(of_slice).sum();
        // Only two digits mean anything.
        let unit = 10_f64.powf(positions.log10().floor() - 1.0).max(1.0);
        ((positions / unit).round() * unit) as u64
    }

    /// A sentence that says which symmetries were found.
    pub fn describe_symmetries(&self) -> String {
        self.0.index.symmetries.describe(&self.0.rules, self.0.slices.has_twins())
    }
}

impl std::fmt::Debug for Compiled {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Compiled").field("name", &self.rules().name).finish_non_exhaustive()
    }
}
