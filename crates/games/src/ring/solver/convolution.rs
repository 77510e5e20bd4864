//! The convolution method: count every cell's moves into the frontier at once, with fast Fourier
//! transforms.
//!
//! A cell has a move into the frontier for each way to write it as a frontier cell plus a
//! backward step. Those counts are the convolution of the two lists, taken as vectors of 0 and 1.
//!
//! It is computed by overlap-add: both lists are cut into tiles, and empty tiles are skipped.
//! That keeps each transform in cache, shares the work among threads, and bounds the rounding
//! error. `docs/ring.md` proves that [`LARGEST_TILE`] and [`GROUP_CELLS`] keep the error under
//! 0.01, so rounding to the nearest whole number is exact.

use std::collections::BTreeMap;
use std::sync::Arc;

use realfft::num_complex::Complex64;
use realfft::{ComplexToReal, RealFftPlanner, RealToComplex};

use crate::ring::cell_set::add_mod;
use crate::support::parallel;

/// The most cells in a tile.
const LARGEST_TILE: usize = 1 << 20;
/// The most cells in a group, which is the tiles of one list whose spectra are held at once.
const GROUP_CELLS: usize = 1 << 25;

const SMALLEST_TILE: usize = 1 << 8;
/// With more tiles than this in a list, their products cost more than smaller transforms save.
const MOST_TILES: usize = 128;
/// How many tiles of counts are held at once.
const BATCH_TILES: usize = 16;

/// How to cut up one convolution, and what it will cost.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tiling {
    pub(super) tile_cells: usize,
    pub(super) group_tiles: usize,
    pub(super) cost: u64,
}

impl Tiling {
    /// The cheapest tiling of two lists, which must be sorted and not empty.
    pub(super) fn cheapest(a: &[u32], b: &[u32]) -> Self {
        let whole = span(a).max(span(b)).next_power_of_two();
        let largest = whole.clamp(SMALLEST_TILE, LARGEST_TILE);
        let powers = SMALLEST_TILE.ilog2()..=largest.ilog2();
        // Once one size makes too many tiles, so does every smaller size.
        let tilings = powers.rev().map_while(|power| Self::with_tiles_of(1 << power, a, b));
        let cheapest = tilings.min_by_key(|tiling| tiling.cost);
        cheapest.expect("no ring has more than MOST_TILES of the largest tile")
    }

    /// The tiling with tiles of this size, unless it makes too many.
    fn with_tiles_of(tile_cells: usize, a: &[u32], b: &[u32]) -> Option<Self> {
        let tiles_a = tiles(a, tile_cells).take(MOST_TILES + 1).count();
        let tiles_b = tiles(b, tile_cells).take(MOST_TILES + 1).count();
        if tiles_a.max(tiles_b) > MOST_TILES {
            return None;
        }
        let group_tiles = GROUP_CELLS / tile_cells;
        let groups_a = tiles_a.div_ceil(group_tiles);
        let groups_b = tiles_b.div_ceil(group_tiles);

        let products = tiles_a * tiles_b;
        let forward = tiles_a * groups_b + tiles_b * groups_a;
        let tiles_of_sums = (span(a) + span(b)).div_ceil(tile_cells);
        let inverse = products.min(tiles_of_sums * groups_a.min(groups_b));
        let transforming = (forward + inverse) as u64 * transform_cost(tile_cells);
        let multiplying = (products * tile_cells) as u64;
        Some(Self { tile_cells, group_tiles, cost: transforming + multiplying })
    }
}

/// How many cells lie from the first of a sorted list to its last.
fn span(sorted: &[u32]) -> usize {
    (sorted[sorted.len() - 1] - sorted[0]) as usize + 1
}

/// The cost of filling, transforming and reading one tile. A cell costs 6 in a tile of up to
/// 2^13 cells, and 1 more for each doubling, as the tile falls out of cache.
fn transform_cost(tile_cells: usize) -> u64 {
    let doublings = tile_cells.ilog2().saturating_sub(13);
    tile_cells as u64 * u64::from(6 + doublings)
}

/// The part of a list that lies in one tile.
#[derive(Clone, Copy)]
struct Tile<'a> {
    /// Tile 0 starts at the list's first cell.
    number: usize,
    members: &'a [u32],
}

/// The tiles that hold any of a sorted list.
fn tiles(sorted: &[u32], tile_cells: usize) -> impl Iterator<Item = Tile<'_>> {
    let mut rest = sorted;
    std::iter::from_fn(move || {
        let number = (rest.first()? - sorted[0]) as usize / tile_cells;
        let end = sorted[0] as usize + (number + 1) * tile_cells;
        let length = rest.partition_point(|&cell| (cell as usize) < end);
        Some(Tile { number, members: rest.split_off(..length)? })
    })
}

/// Counts the pairs from two sorted lists that sum to each cell of the ring, and calls `take`
/// with the cell and its count. A cell's count may come in several parts, none of them zero.
pub(super) fn count_sums(
    planner: &mut RealFftPlanner<f64>,
    tiling: Tiling,
    cells: u32,
    [a, b]: [&[u32]; 2],
    mut take: impl FnMut(u32, u32),
) {
    let Tiling { tile_cells, group_tiles, cost } = tiling;
    let transform = Transform::new(planner, tile_cells, cost);
    let tiles_a = Vec::from_iter(tiles(a, tile_cells));
    let tiles_b = Vec::from_iter(tiles(b, tile_cells));
    for group_a in tiles_a.chunks(group_tiles) {
        let spectra_a = transform.spectra(group_a, a[0]);
        for group_b in tiles_b.chunks(group_tiles) {
            let spectra_b = transform.spectra(group_b, b[0]);
            for batch in sums_of_products(&spectra_a, &spectra_b).chunks(BATCH_TILES) {
                for (sum, counts) in batch.iter().zip(transform.counts(batch)) {
                    let mut cell = (a[0] + b[0] + (sum.tile * tile_cells) as u32) % cells;
                    for count in counts {
                        if count > 0 {
                            take(cell, count);
                        }
                        cell = add_mod(cell, 1, cells);
                    }
                }
            }
        }
    }
}

/// The Fourier transform of a tile.
struct Spectrum {
    /// The tile's number.
    tile: usize,
    bins: Vec<Complex64>,
}

/// The pairs of spectra whose convolutions start at the same tile. The transform is linear, so
/// their products are added up and share one inverse transform.
struct SumOfProducts<'a> {
    tile: usize,
    pairs: Vec<[&'a Spectrum; 2]>,
}

fn sums_of_products<'a>(left: &'a [Spectrum], right: &'a [Spectrum]) -> Vec<SumOfProducts<'a>> {
    let mut by_tile = BTreeMap::<usize, Vec<_>>::new();
    for a in left {
        for b in right {
            by_tile.entry(a.tile + b.tile).or_default().push([a, b]);
        }
    }
    by_tile.into_iter().map(|(tile, pairs)| SumOfProducts { tile, pairs }).collect()
}

/// Transforms of twice a tile's length, so that the convolution of two tiles doesn't wrap round.
struct Transform {
    forward: Arc<dyn RealToComplex<f64>>,
    inverse: Arc<dyn ComplexToReal<f64>>,
    tile_cells: usize,
    /// The cost of the whole convolution, which decides whether threads share it.
    cost: u64,
}

const SIZED_BY_PLAN: &str = "the buffers come from the same plan";

impl Transform {
    fn new(planner: &mut RealFftPlanner<f64>, tile_cells: usize, cost: u64) -> Self {
        Self {
            forward: planner.plan_fft_forward(2 * tile_cells),
            inverse: planner.plan_fft_inverse(2 * tile_cells),
            tile_cells,
            cost,
        }
    }

    /// Transforms some tiles of a list whose first cell is `origin`.
    fn spectra(&self, tiles: &[Tile<'_>], origin: u32) -> Vec<Spectrum> {
        let forward = &self.forward;
        let buffers = || (forward.make_input_vec(), forward.make_scratch_vec());
        parallel::map(self.cost, tiles.to_vec(), buffers, |(signal, scratch), tile| {
            let first_cell = origin as usize + tile.number * self.tile_cells;
            signal.fill(0.0);
            for &member in tile.members {
                signal[member as usize - first_cell] = 1.0;
            }
            let mut bins = forward.make_output_vec();
            forward.process_with_scratch(signal, &mut bins, scratch).expect(SIZED_BY_PLAN);
            Spectrum { tile: tile.number, bins }
        })
    }

    /// Transforms each sum back into counts, for two tiles' worth of cells.
    fn counts(&self, sums: &[SumOfProducts<'_>]) -> Vec<Vec<u32>> {
        let inverse = &self.inverse;
        let scale = 1.0 / inverse.len() as f64;
        let buffers =
            || (inverse.make_input_vec(), inverse.make_output_vec(), inverse.make_scratch_vec());
        let sums = Vec::from_iter(sums);
        parallel::map(self.cost, sums, buffers, |(bins, signal, scratch), sum| {
            bins.fill(Complex64::ZERO);
            for [left, right] in &sum.pairs {
                for ((bin, a), b) in bins.iter_mut().zip(&left.bins).zip(&right.bins) {
                    *bin += a * b;
                }
            }
            inverse.process_with_scratch(bins, signal, scratch).expect(SIZED_BY_PLAN);
            signal.iter().map(|value| round(value * scale)).collect()
        })
    }
}

/// The nearest whole number, found in a way that vectorises where a cast does not.
#[inline]
fn round(value: f64) -> u32 {
    // Floats near 1.5 × 2^52 are exactly 1 apart, so adding that rounds the value, and leaves
    // it in the lowest bits.
    const ROUNDER: f64 = (3_u64 << 51) as f64;
    let count = (value + ROUNDER).to_bits() as u32;
    debug_assert!((value - f64::from(count)).abs() < 0.01);
    count
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Full tiles give the greatest rounding error, and `round` asserts its bound.
    #[test]
    fn the_largest_sum_of_products_is_exact() {
        let transform = Transform::new(&mut RealFftPlanner::new(), LARGEST_TILE, 0);
        let every_cell = Vec::from_iter(0..LARGEST_TILE as u32);
        let full = &transform.spectra(&[Tile { number: 0, members: &every_cell }], 0)[0];
        let products = GROUP_CELLS / LARGEST_TILE;
        let sum = SumOfProducts { tile: 0, pairs: vec![[full, full]; products] };

        let counts = &transform.counts(&[sum])[0];
        assert_eq!(counts.len(), 2 * LARGEST_TILE);
        for (cell, &count) in counts.iter().enumerate() {
            let pairs = (cell + 1).min(2 * LARGEST_TILE - 1 - cell);
            assert_eq!(count as usize, pairs * products);
        }
    }

    #[test]
    fn the_largest_ring_has_a_tiling() {
        let everywhere = Vec::from_iter((0..crate::ring::MAX_CELLS as u32).step_by(1000));
        assert_eq!(Tiling::cheapest(&everywhere, &everywhere).tile_cells, LARGEST_TILE);
    }
}
