//! Which moves close a mill, and what they may then take.

use super::Scene;
use crate::compiler::bitboards::Bitboards;
use crate::compiler::program::ActiveMill;
use crate::model::{Cell, CellSet};

impl Scene<'_> {
    /// The cells that are in a full line of one of the rules' mills, if only these `cells` count.
    #[inline(always)]
    pub(super) fn cells_in_mills(&self, mill: usize, cells: CellSet) -> CellSet {
        let if_full = |&site: &CellSet| if cells.covers(site) { site } else { CellSet::NONE };
        self.tables.rules.mills[mill]
            .sites
            .iter()
            .fold(CellSet::NONE, |full, site| full | if_full(site))
    }

    /// The cells on which one more piece would close a mill, if only these `cells` count.
    #[inline(always)]
    pub(super) fn closing_cells(&self, mill: usize, cells: CellSet) -> CellSet {
        let if_one_short = |&site: &CellSet| {
            let CellSet(missing) = site - cells;
            if missing & missing.wrapping_sub(1) == 0 { missing } else { 0 }
        };
        CellSet(
            self.tables.rules.mills[mill]
                .sites
                .iter()
                .fold(0, |closing, site| closing | if_one_short(site)),
        )
    }

    /// The pieces that may be taken after a move to a cell.
    #[inline(always)]
    pub(super) fn victims(&self, mill: &ActiveMill, board: &Bitboards, to: Cell) -> CellSet {
        if !self.cells_in_mills(mill.number, board.holding(mill.mine)).has(to) {
            return CellSet::NONE;
        }
        let theirs = board.holding(mill.theirs);
        let loose = match mill.protecting {
            Some(number) => theirs - self.cells_in_mills(number, theirs),
            None => theirs,
        };
        if loose.is_empty() { theirs } else { loose }
    }
}
