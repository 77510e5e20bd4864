//! Writes a solution's table.

use std::path::Path;

use super::values::{BoundsAt, Contents};
use super::{Identity, graph};
use crate::chance::solution::Values;
use crate::chance::{Notation, Solution};
use crate::table::{Destination, Error, Kind};

impl<G: Notation> Solution<G> {
    /// Saves it as a table, replacing the file all at once.
    ///
    /// If it was solved over an index, [`in_table`](Self::in_table) opens that. Any other table
    /// holds the game too, and is opened by [`graph_in_table`](Solution::graph_in_table).
    ///
    /// # Errors
    ///
    /// If the file can't be written, or two positions have one name.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        self.save_to(path.as_ref().into())
    }

    #[doc(hidden)]
    pub fn save_to(&self, destination: Destination<'_>) -> Result<(), Error> {
        if let Some(identity) = &self.identity {
            return save_indexed(destination, identity, &self.values);
        }
        let start = self.number(&self.game.start()).filter(|_| self.has_start());
        let listing = graph::Listing::of(self)?;
        let values = &self.values;
        let bounds = |number| values.bounds(number);
        let start = [start.map_or(0, |start| start + 1)];
        contents(values, &bounds, &start)
            .save(destination, Kind::ChanceGraph, "graph", |writer| listing.write(writer))
    }
}

pub(super) fn save_indexed(
    destination: Destination<'_>,
    identity: &Identity,
    values: &Values,
) -> Result<(), Error> {
    let bounds = |number| values.bounds(number);
    let fingerprint = [identity.fingerprint.into()];
    contents(values, &bounds, &fingerprint).save(
        destination,
        Kind::ChanceIndexed,
        &identity.title,
        |_| Ok(()),
    )
}

fn contents<'a>(
    values: &'a Values,
    bounds: &'a BoundsAt<'a>,
    more_facts: &'a [u64],
) -> Contents<'a> {
    Contents {
        size: values.size(),
        bounds,
        details: &values.details,
        facts: values.facts,
        more_facts,
    }
}
