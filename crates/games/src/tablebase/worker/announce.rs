//! Works back from the positions that a level has decided, along their un-moves.

use std::hint::select_unpredictable;

use super::{Shared, Worker};
use crate::support::bits::ones;
use crate::tablebase::indexed::Indexed;
use crate::tablebase::legend::{Status, UNWON};
use crate::tablebase::marks::MarkedPage;
use crate::{Error, Value};

impl<G: Indexed> Worker<'_, G> {
    /// For each position in a page that has this `value`, tells each position with a move to it
    /// whether that move wins or loses.
    #[inline]
    pub(in crate::tablebase) fn announce(
        &mut self,
        shared: Shared<'_>,
        page: MarkedPage,
        value: Value,
    ) -> Result<(), Error> {
        let Some(code) = shared.legend.code(Status::Known(value)) else { return Ok(()) };
        let is_won = matches!(value, Value::Win(_));
        let level = value.distance().unwrap_or(0);
        for line in page.lines(self.size) {
            for cell in ones(shared.cells.find_in_line(line.start, code)) {
                let earlier_links = self.links.len();
                self.link_unmoves(line.start + cell as u64, is_won)?;
                if shared.cells.outgrow_the_cache() {
                    self.links.prefetch_after(earlier_links, shared.cells);
                }
                if self.links.is_full() {
                    self.deliver(shared, level);
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn link_unmoves(&mut self, index: u64, is_won: bool) -> Result<(), Error> {
        let Some(position) = self.game.known_position(index) else { return Ok(()) };
        self.moves.clear();
        self.game.unmoves(&position, &mut self.moves);
        let Self { game, size, .. } = *self;
        self.links.add_position(&self.moves.0, move |(from, again)| match game.index(from) {
            // The flag says that the move wins: it keeps the turn into a win, or passes it into a loss.
            Some(index) if index < size => Ok(Some((index, *again == is_won))),
            Some(_) => Err(Error::index(from, "its index is not under the size")),
            None => Ok(None),
        })
    }

    /// Applies the batch of un-moves from a level. A winning move decides a cell. A losing move
    /// lowers its count, and decides it if that was the last.
    pub(in crate::tablebase) fn deliver(&mut self, shared: Shared<'_>, level: u32) {
        let Shared { cells, legend, marks } = shared;
        let plies = level + 1;
        // Most links lead to cells that they can't change, and those are dropped before any is written.
        self.links.retain(cells, |link, code| {
            legend.openness(code) > select_unpredictable(link.flag(), plies, UNWON)
        });
        self.links.drop_repeats();

        let outcomes = [Value::Lose(plies), Value::Win(plies)].map(Status::Known);
        let codes = outcomes.map(|status| legend.code(status));
        let last_move = legend.last_move();
        for (link, _) in self.links.iter() {
            let wins = link.flag();
            let new_code = codes[usize::from(wins)];
            let decides = |code| wins | (code == last_move);
            let before = cells.update(link.index(), |code| {
                // Another thread may have found a win here since the cell was read.
                let lowered = code.wrapping_add(legend.is_count(code).into());
                select_unpredictable(decides(code), new_code.unwrap_or(code), lowered)
            });
            if decides(before) {
                match new_code {
                    Some(_) => marks.mark(link.index()),
                    None => self.pending.push((link.index(), outcomes[usize::from(wins)])),
                }
            }
        }
        self.links.clear();
    }
}
