//! Finds a level without un-moves, by looking forward from every position that is still open.

use super::{Shared, Worker};
use crate::tablebase::exits::Exits;
use crate::tablebase::indexed::Indexed;
use crate::tablebase::legend::Status;
use crate::tablebase::marks::MarkedPage;
use crate::{Error, Value};

impl<G: Indexed> Worker<'_, G> {
    /// Decides each position of a page that is won or lost in just so many `plies`.
    pub(in crate::tablebase) fn sweep(
        &mut self,
        shared: Shared<'_>,
        page: MarkedPage,
        exits: &impl Exits<G::Position>,
        plies: u32,
    ) -> Result<(), Error> {
        let status_of = |index| shared.legend.status(shared.cells.get(index));
        for index in page.lines(self.size).flatten() {
            let mut is_lost = match status_of(index) {
                Status::Deferred(soonest) => soonest <= plies,
                Status::Known(Value::Draw) => false,
                Status::Known(Value::Win(distance)) if distance > plies => false,
                _ => continue,
            };
            let mut is_won = false;
            self.link_moves(index, exits)?;
            for (link, _) in self.links.iter() {
                // What other threads decide in this sweep is a ply too far to count here.
                let worth = match status_of(link.index()) {
                    Status::Known(value) => value.before(link.flag()),
                    _ => Value::Draw,
                };
                is_won |= worth >= Value::Win(plies);
                is_lost &= worth <= Value::Lose(plies);
            }
            self.links.clear();
            if is_won {
                self.set(shared, index, Status::Known(Value::Win(plies)));
            } else if is_lost {
                self.set(shared, index, Status::Known(Value::Lose(plies)));
            }
        }
        Ok(())
    }
}
