//! Finds the permutations that map one set of facts to another, by backtracking.

use std::ops::ControlFlow;

use super::facts::{Fact, Facts};
use crate::model::{Cell, CellSet, MOST_CELLS};

/// Where each cell goes. One that is not on the board stays.
pub(in crate::compiler) type Permutation = [u8; MOST_CELLS];

/// A search gives up after trying so many cells and facts.
const MOST_STEPS: usize = 3_000_000;

/// The one that does `first` and then `second`.
pub(super) fn compose(second: &Permutation, first: &Permutation) -> Permutation {
    first.map(|cell| second[usize::from(cell)])
}

/// All that keep some facts and leave the `fixed` cells still, in ascending order. `None` if there are
/// more than `most`, or they are too hard to find.
pub(super) fn all(
    facts: &Facts,
    cells: CellSet,
    fixed: CellSet,
    most: usize,
) -> Option<Vec<Permutation>> {
    let mut search = Search::new(facts, facts, cells, fixed, most + 1);
    // With every cell fixed, there is only the identity, which needs no test.
    if fixed == cells {
        return Some(vec![search.permutation]);
    }
    search.extend(0, CellSet::NONE).is_continue().then_some(search.found)
}

/// The least that maps the facts `from` to the facts `to`, if one is found.
pub(super) fn first(
    from: &Facts,
    to: &Facts,
    cells: CellSet,
    fixed: CellSet,
) -> Option<Permutation> {
    let mut search = Search::new(from, to, cells, fixed, 1);
    if from.len() == to.len() {
        let _ = search.extend(0, CellSet::NONE);
    }
    search.found.pop()
}

struct Search<'a> {
    from: &'a Facts,
    to: &'a Facts,
    /// For each of the two, a checksum of the facts that each pair of cells shares.
    signatures: [Vec<[u64; MOST_CELLS]>; 2],
    cells: CellSet,
    fixed: CellSet,
    permutation: Permutation,
    found: Vec<Permutation>,
    /// It stops once it has found so many.
    enough: usize,
    steps: usize,
}

impl<'a> Search<'a> {
    fn new(from: &'a Facts, to: &'a Facts, cells: CellSet, fixed: CellSet, enough: usize) -> Self {
        let permutation = std::array::from_fn(|cell| cell as u8);
        let signatures = [from, to].map(signatures);
        Self {
            from,
            to,
            signatures,
            cells,
            fixed,
            permutation,
            found: Vec::new(),
            enough,
            steps: 0,
        }
    }

    /// Tries each image for a cell, given the images of the cells before it, which are `used`.
    fn extend(&mut self, cell: Cell, used: CellSet) -> ControlFlow<()> {
        if used == self.cells {
            self.steps += self.from.len();
            if self.from.iter().all(|fact| self.to.contains(&self.image(fact))) {
                self.found.push(self.permutation);
            }
            return if self.found.len() < self.enough {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            };
        }
        let candidates =
            if self.fixed.has(cell) { CellSet::only(cell) } else { self.cells - self.fixed - used };
        for image in candidates.iter() {
            self.steps += 1;
            if self.steps > MOST_STEPS {
                return ControlFlow::Break(());
            }
            self.permutation[cell] = image as u8;
            let [from, to] = &self.signatures;
            if (0..=cell)
                .rev()
                .all(|other| from[cell][other] == to[image][usize::from(self.permutation[other])])
            {
                self.extend(cell + 1, used | CellSet::only(image))?;
            }
        }
        ControlFlow::Continue(())
    }

    fn image(&self, fact: &Fact) -> Fact {
        let mut cells = Vec::from_iter(
            fact.cells.iter().map(|&(cell, role)| (self.permutation[cell].into(), role)),
        );
        cells.sort_unstable();
        Fact { label: fact.label, cells }
    }
}

/// These only cut the search short. Whatever passes them is still tested in full.
fn signatures(facts: &Facts) -> Vec<[u64; MOST_CELLS]> {
    let mix = |hash: u64, number: u64| {
        (hash ^ number).wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(29)
    };
    let mut signatures = vec![[0_u64; MOST_CELLS]; MOST_CELLS];
    for fact in facts {
        let label = mix(mix(0, fact.label as u64), fact.cells.len() as u64);
        for &(cell, role) in &fact.cells {
            for &(other, other_role) in &fact.cells {
                let sum = &mut signatures[cell][other];
                *sum = sum.wrapping_add(mix(mix(label, role.into()), other_role.into()));
            }
        }
    }
    signatures
}
