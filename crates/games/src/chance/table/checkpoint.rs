//! A solve that keeps its state beside its table, and so outlives its process.

use std::path::Path;
use std::time::Duration;

use super::Identity;
use super::save::save_indexed;
use super::values::{self, Contents};
use crate::chance::solution::Store;
use crate::chance::solver::indexed::State;
use crate::chance::{Bounds, Indexed, Solution, Solver, Stage};
use crate::table::checkpoints::Checkpoints;
use crate::table::{Error, Kind, Table};

impl Solver<'_> {
    /// Sets the time between checkpoints. It is otherwise ten seconds, or longer if they are slow to write.
    pub fn checkpoint_every(mut self, interval: Duration) -> Self {
        self.interval = Some(interval);
        self
    }

    /// Solves an indexed game and saves it, with [checkpoints](crate::tablebase::checkpoint_path) on the way.
    ///
    /// It writes one when the callback stops it, too. If it finds one, it goes on from there.
    ///
    /// # Errors
    ///
    /// Also if a file can't be written, another solve is writing the same table, or the checkpoint is unfit.
    pub fn solve_indexed_to<G: Indexed>(
        mut self,
        game: G,
        path: impl AsRef<Path>,
    ) -> Result<Solution<G>, Error> {
        let (file, mut checkpoints) = Checkpoints::claim(path.as_ref(), self.interval)?;
        let identity = Identity::of(&game);
        let mut bounds = self.room_for(&game)?;
        let mut state = State::new(self.within, self.within);
        if let Some(restored) =
            checkpoints.restore(|table| self.restore(table, &identity, game.size(), &mut bounds))?
        {
            state = restored;
            self.report(Stage::Resumed)?;
        }

        let values =
            self.solve_slices(&game, state, bounds, &mut |state, bounds, is_stopping| {
                checkpoints.save_if(is_stopping, |path| save(path, &identity, state, bounds))
            })?;

        // Stopping now would take as long as finishing, so the callback's answer is ignored.
        let _ = self.report(Stage::Saving);
        save_indexed(file.into(), &identity, &values)?;
        checkpoints.remove();
        Ok(Solution::of_index(game, values))
    }

    fn restore(
        &self,
        table: Table,
        identity: &Identity,
        size: u64,
        bounds: &mut Vec<Bounds>,
    ) -> Result<State, Error> {
        table.expect(Kind::ChanceCheckpoint, Some(&identity.title))?;
        let (values, [fingerprint, tolerance, solved]) = values::read(table)?;
        if fingerprint != u64::from(identity.fingerprint) {
            return Err(Error::OtherRules { title: identity.title.clone() });
        } else if values.facts.within != self.within || self.is_exact {
            let found = format!("a solve to within {:e}", values.facts.within);
            return Err(Error::OtherGame {
                found,
                wanted: "the one that was asked for".to_owned(),
            });
        }
        let tolerance = f64::from_bits(tolerance);
        let is_sensible = solved < values.size() && values.size() <= size && tolerance > 0.0;
        let (Store::Table(saved), true) = (&values.store, is_sensible) else {
            return Err(Error::Malformed);
        };
        saved.append_to(bounds)?;
        Ok(State { tolerance, solved, facts: values.facts, details: values.details })
    }
}

fn save(path: &Path, identity: &Identity, state: &State, bounds: &[Bounds]) -> Result<(), Error> {
    let contents = Contents {
        size: bounds.len() as u64,
        bounds: &|number| Ok(bounds[number as usize]),
        details: &state.details,
        facts: state.facts,
        more_facts: &[identity.fingerprint.into(), state.tolerance.to_bits(), state.solved],
    };
    contents.save(path.into(), Kind::ChanceCheckpoint, &identity.title, |_| Ok(()))
}
