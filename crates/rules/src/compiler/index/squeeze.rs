//! Closes the gaps in a set of cells, and opens them again.
//!
//! *Squeezing* a set of free cells replaces each by its place among all that are free.

use fearless_simd::Level;

use crate::model::{Cell, CellSet};

/// Where a cell comes among some `free` cells.
#[inline(always)]
pub(super) fn place_among(free: CellSet, cell: Cell) -> usize {
    (free.0 & ((1 << cell) - 1)).count_ones() as usize
}

/// Replaces each of the `cells` by its place among the `free` cells, which must include them.
/// That takes one instruction if the processor's `level` has it.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub(super) fn squeeze(level: Level, cells: CellSet, free: CellSet) -> CellSet {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = level.as_avx2() {
        return CellSet(extract_bits(avx2, cells.0, free.0));
    }
    squeeze_by_loop(cells, free)
}

/// Undoes [`squeeze`]. Every member of `squeezed` must be under the number of `free` cells.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub(super) fn spread(level: Level, squeezed: CellSet, free: CellSet) -> CellSet {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = level.as_avx2() {
        return CellSet(deposit_bits(avx2, squeezed.0, free.0));
    }
    spread_by_loop(squeezed, free)
}

#[inline(always)]
fn squeeze_by_loop(cells: CellSet, free: CellSet) -> CellSet {
    cells.iter().map(|cell| place_among(free, cell)).collect()
}

#[inline(always)]
fn spread_by_loop(squeezed: CellSet, free: CellSet) -> CellSet {
    let gaps = CellSet::under((u64::BITS - free.0.leading_zeros()) as usize) - free;
    // Adding the bits from a gap up to themselves moves them up by one.
    CellSet(gaps.iter().fold(squeezed.0, |bits, gap| bits.wrapping_add(bits & (u64::MAX << gap))))
}

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    #[inline(always)]
    fn extract_bits(_avx2: Avx2, bits: u64, mask: u64) -> u64 {
        std::arch::x86_64::_pext_u64(bits, mask)
    }
);

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    #[inline(always)]
    fn deposit_bits(_avx2: Avx2, bits: u64, mask: u64) -> u64 {
        std::arch::x86_64::_pdep_u64(bits, mask)
    }
);

#[test]
fn the_instructions_agree_with_the_loops() {
    let mut rng = fastrand::Rng::with_seed(1);
    let level = Level::new();
    for _ in 0..10_000 {
        let free = CellSet(rng.u64(..) >> rng.u32(..64));
        let cells = CellSet(rng.u64(..)) & free;
        let squeezed = squeeze_by_loop(cells, free);
        assert_eq!(squeeze(level, cells, free), squeezed);
        assert_eq!(spread(level, squeezed, free), cells);
        assert_eq!(spread_by_loop(squeezed, free), cells);
    }
}
