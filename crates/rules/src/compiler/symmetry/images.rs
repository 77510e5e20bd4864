//! Where a permutation takes a whole set of cells.

use super::search::Permutation;
use crate::model::CellSet;

/// On a board of up to this many cells, sets are dense, and tables are quicker than a loop.
const MOST_TABULATED: usize = 32;

/// For each byte of a set, the image of each value that it may have.
type ByteTables = [[u32; 256]; MOST_TABULATED / 8];

/// One permutation, in the forms that are quick to apply.
pub(super) struct Images {
    pub(super) permutation: Permutation,
    tables: Option<Box<ByteTables>>,
}

impl Images {
    /// For a board of so many cells.
    pub(super) fn new(permutation: Permutation, cells: usize) -> Self {
        let table = |byte: usize| {
            std::array::from_fn(|value| {
                let set = CellSet((value as u64) << (8 * byte)) & CellSet::under(cells);
                by_loop(&permutation, set).0 as u32
            })
        };
        let tables = (cells <= MOST_TABULATED).then(|| Box::new(std::array::from_fn(table)));
        Self { permutation, tables }
    }

    #[inline(always)]
    pub(super) fn of(&self, cells: CellSet) -> CellSet {
        let Some(tables) = &self.tables else { return by_loop(&self.permutation, cells) };
        let mut image = 0;
        for (table, byte) in tables.iter().zip(cells.0.to_le_bytes()) {
            image |= table[usize::from(byte)];
        }
        CellSet(image.into())
    }
}

#[inline(always)]
fn by_loop(permutation: &Permutation, cells: CellSet) -> CellSet {
    cells.iter().map(|cell| usize::from(permutation[cell])).collect()
}

#[test]
fn the_tables_agree_with_the_loop() {
    let mut rng = fastrand::Rng::with_seed(2);
    for cells in 1..=MOST_TABULATED {
        let mut permutation: Permutation = std::array::from_fn(|cell| cell as u8);
        rng.shuffle(&mut permutation[..cells]);
        let images = Images::new(permutation, cells);
        for _ in 0..100 {
            let set = CellSet(rng.u64(..)) & CellSet::under(cells);
            assert_eq!(images.of(set), by_loop(&permutation, set));
        }
    }
}
