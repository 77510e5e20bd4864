//! The convolution method: count every cell's moves into the frontier at once.
//!
//! Both lists are cut into tiles, and empty tiles are skipped. That keeps each
//! transform in cache, shares out among threads, and bounds the rounding error:
//! `docs/ring.md` proves it under 0.01 for the two limits below, so rounding to
//! the nearest whole number is exact.

use std::collections::BTreeMap;

use realfft::RealFftPlanner;
use realfft::num_complex::Complex64;

use crate::ring::cell_set::add;
use crate::support::parallel;

pub(super) const LARGEST_TILE: usize = 1 << 20;
/// Cells in the tiles that are transformed together. It also bounds memory.
pub(super) const GROUP: usize = 1 << 25;

const SMALLEST_TILE: usize = 1 << 8;
/// With more tiles than this, their products outweigh the smaller transforms.
const MOST_TILES: usize = 128;
/// Tiles of counts that are held at once.
const BATCH: usize = 16;

/// How to cut up one convolution, and what it will cost.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tiling {
    pub(super) tile: usize,
    /// Tiles of each list that are transformed together.
    pub(super) group: usize,
    pub(super) cost: u64,
}

impl Tiling {
    /// The cheapest tiling of two lists, sorted and not empty.
    pub(super) fn cheapest(a: &[u32], b: &[u32]) -> Self {
        let span = |list: &[u32]| (list[list.len() - 1] - list[0]) as usize + 1;
        let estimate = |tile: usize| {
            let [in_a, in_b] = [a, b].map(|list| tiles(list, tile).take(MOST_TILES + 1).count());
            let group = GROUP / tile;
            let (groups_a, groups_b) = (in_a.div_ceil(group), in_b.div_ceil(group));
            let sums = (span(a) + span(b)).div_ceil(tile) * groups_a.min(groups_b);
            let transforms = in_a * groups_b + in_b * groups_a + sums.min(in_a * in_b);
            let cost = transforms as u64 * transform_cost(tile) + (in_a * in_b * tile) as u64;
            (in_a.max(in_b) <= MOST_TILES).then_some(Self { tile, group, cost })
        };
        let whole = span(a).max(span(b)).next_power_of_two();
        let sizes = SMALLEST_TILE.ilog2()..=whole.clamp(SMALLEST_TILE, LARGEST_TILE).ilog2();
        let tilings = sizes.rev().map_while(|size| estimate(1 << size));
        let cheapest = tilings.min_by_key(|tiling| tiling.cost);
        cheapest.expect("no ring has more than MOST_TILES of the largest tile")
    }
}

/// Filling and reading the tile included. Big tiles fall out of cache.
fn transform_cost(tile: usize) -> u64 {
    tile as u64 * u64::from(tile.ilog2().max(13) - 7)
}

/// The tiles that hold any of a sorted list, numbered from its first cell.
fn tiles(sorted: &[u32], tile: usize) -> impl Iterator<Item = (usize, &[u32])> {
    let mut rest = sorted;
    std::iter::from_fn(move || {
        let index = (rest.first()? - sorted[0]) as usize / tile;
        let end = sorted[0] as usize + (index + 1) * tile;
        let length = rest.partition_point(|&cell| (cell as usize) < end);
        Some((index, rest.split_off(..length)?))
    })
}

/// Tells `take` how many pairs from two sorted lists sum to each cell. A cell's
/// count may come in several parts, none of them zero.
pub(super) fn count_sums(
    planner: &mut RealFftPlanner<f64>,
    Tiling { tile, group, cost }: Tiling,
    cells: u32,
    [a, b]: [&[u32]; 2],
    mut take: impl FnMut(u32, u32),
) {
    let transform = Transform::new(planner, tile, cost);
    let [tiles_a, tiles_b] = [a, b].map(|list| tiles(list, tile).collect::<Vec<_>>());
    for group_a in tiles_a.chunks(group) {
        let spectra_a = transform.spectra(group_a, a[0]);
        for group_b in tiles_b.chunks(group) {
            let spectra_b = transform.spectra(group_b, b[0]);
            // Products that land on the same tile share one inverse transform.
            let mut products = BTreeMap::<usize, Products<'_>>::new();
            for (i, a) in &spectra_a {
                for (j, b) in &spectra_b {
                    products.entry(i + j).or_default().push([a, b]);
                }
            }
            for batch in Vec::from_iter(products).chunks(BATCH) {
                for (index, counts) in transform.counts(batch) {
                    let mut cell = (a[0] + b[0] + (index * tile) as u32) % cells;
                    for count in counts {
                        if count > 0 {
                            take(cell, count);
                        }
                        cell = add(cell, 1, cells);
                    }
                }
            }
        }
    }
}

type Spectrum = Vec<Complex64>;
type Products<'a> = Vec<[&'a Spectrum; 2]>;

/// Transforms of twice a tile's length, which leaves room for a sum of two.
struct Transform {
    forward: std::sync::Arc<dyn realfft::RealToComplex<f64>>,
    inverse: std::sync::Arc<dyn realfft::ComplexToReal<f64>>,
    tile: usize,
    cost: u64,
}

const SIZED_BY_PLAN: &str = "the buffers come from the same plan";

impl Transform {
    fn new(planner: &mut RealFftPlanner<f64>, tile: usize, cost: u64) -> Self {
        Self {
            forward: planner.plan_fft_forward(2 * tile),
            inverse: planner.plan_fft_inverse(2 * tile),
            tile,
            cost,
        }
    }

    fn spectra(&self, tiles: &[(usize, &[u32])], origin: u32) -> Vec<(usize, Spectrum)> {
        let forward = &self.forward;
        let buffers = || (forward.make_input_vec(), forward.make_scratch_vec());
        parallel::map(self.cost, tiles.to_vec(), buffers, |(signal, scratch), (index, members)| {
            signal.fill(0.0);
            for member in members {
                signal[(member - origin) as usize - index * self.tile] = 1.0;
            }
            let mut spectrum = forward.make_output_vec();
            forward.process_with_scratch(signal, &mut spectrum, scratch).expect(SIZED_BY_PLAN);
            (index, spectrum)
        })
    }

    fn counts(&self, tiles: &[(usize, Products<'_>)]) -> Vec<(usize, Vec<u32>)> {
        let inverse = &self.inverse;
        let scale = 1.0 / inverse.len() as f64;
        let buffers = || {
            let scratch = inverse.make_scratch_vec();
            (inverse.make_input_vec(), inverse.make_output_vec(), scratch)
        };
        parallel::map(
            self.cost,
            tiles.iter().collect(),
            buffers,
            |(sum, signal, scratch), (index, products)| {
                sum.fill(Complex64::ZERO);
                for [a, b] in products {
                    for ((sum, a), b) in sum.iter_mut().zip(*a).zip(*b) {
                        *sum += a * b;
                    }
                }
                inverse.process_with_scratch(sum, signal, scratch).expect(SIZED_BY_PLAN);
                (*index, signal.iter().map(|value| round(value * scale)).collect())
            },
        )
    }
}

/// Adding 1.5 × 2^52 leaves the nearest whole number in the lowest bits, and
/// vectorises where a cast does not.
#[inline]
fn round(value: f64) -> u32 {
    let count = (value + (3_u64 << 51) as f64).to_bits() as u32;
    debug_assert!((value - f64::from(count)).abs() < 0.01);
    count
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Full tiles give the greatest rounding error, and `round` asserts its bound.
    #[test]
    fn the_largest_sum_of_products_is_exact() {
        let tile = LARGEST_TILE;
        let transform = Transform::new(&mut RealFftPlanner::new(), tile, 0);
        let (_, full) = &transform.spectra(&[(0, &Vec::from_iter(0..tile as u32))], 0)[0];
        let (_, counts) = &transform.counts(&[(0, vec![[full, full]; GROUP / tile])])[0];
        let pairs = (0..2 * tile).map(|sum| (sum + 1).min(2 * tile - 1 - sum) * (GROUP / tile));
        assert!(counts.iter().map(|&count| count as usize).eq(pairs));
    }

    #[test]
    fn the_largest_ring_has_a_tiling() {
        let everywhere = Vec::from_iter((0..crate::ring::MAX_CELLS as u32).step_by(1000));
        assert_eq!(Tiling::cheapest(&everywhere, &everywhere).tile, LARGEST_TILE);
    }
}
