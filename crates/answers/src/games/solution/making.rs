//! Puts each kind of solution behind the handle, together with the way that it is saved.

use std::sync::Arc;

use loopwise_games::ring::{self, Player, Ring};
use loopwise_games::table::{self, RingTable, Table};
use loopwise_games::tablebase::{Indexed, TryTablebase};
use loopwise_games::{Named, Notation};

use super::{Probes, Scope, Solution};
use crate::games::Error;

#[cfg(feature = "files")]
pub(super) type Saver = Arc<dyn Fn(&std::path::Path) -> Result<(), table::Error> + Send + Sync>;

impl Solution {
    /// The handle on any solution with names. `title` says which game it is, if it is saved.
    #[cfg_attr(not(feature = "files"), expect(unused_variables))]
    pub fn new<S: Named + Send + Sync + 'static>(solved: S, title: &str) -> Self {
        let solved = Arc::new(solved);
        Self {
            #[cfg(feature = "files")]
            saver: {
                let solved = solved.clone();
                let title = title.to_owned();
                Some(Arc::new(move |path| table::save_graph(&*solved, &title, path)))
            },
            ..Self::of_shared(solved, Scope::File)
        }
    }

    pub(in crate::games) fn of_ring(solved: ring::Solution) -> Self {
        let solved = Arc::new(solved);
        Self {
            ring_moves: Some(moves_of(solved.ring())),
            #[cfg(feature = "files")]
            saver: {
                let solved = solved.clone();
                Some(Arc::new(move |path| table::save_ring(&solved, path)))
            },
            ..Self::of_shared(solved, Scope::Ring)
        }
    }

    pub(in crate::games) fn of_tablebase<G>(solved: TryTablebase<G>, scope: Scope) -> Self
    where
        G: Indexed + Notation + Send + 'static,
    {
        let solved = Arc::new(solved);
        Self {
            #[cfg(feature = "files")]
            saver: {
                let solved = solved.clone();
                Some(Arc::new(move |path| solved.save(path)))
            },
            ..Self::of_shared(solved, scope)
        }
    }

    pub(in crate::games) fn of_saved_graph(saved: table::GraphTable, scope: Scope) -> Self {
        Self::of_shared(Arc::new(saved), scope)
    }

    pub(in crate::games) fn of_saved_ring(saved: RingTable) -> Self {
        let ring_moves = Some(moves_of(saved.ring()));
        Self { ring_moves, ..Self::of_shared(Arc::new(saved), Scope::Ring) }
    }

    fn of_shared(probes: Arc<dyn Probes>, scope: Scope) -> Self {
        Self {
            probes,
            scope,
            other_start: None,
            ring_moves: None,
            table: None,
            #[cfg(feature = "files")]
            saver: None,
        }
    }

    pub(in crate::games) fn covering(self, scope: Scope) -> Self {
        Self { scope, ..self }
    }

    pub(in crate::games) fn kept_in(self, table: Table) -> Self {
        Self { table: Some(Arc::new(table)), ..self }
    }

    pub(in crate::games) fn starting_from(self, start: Option<&str>) -> Result<Self, Error> {
        let Some(start) = start else { return Ok(self) };
        let start = Some(self.entry(start)?.position);
        let is_its_own = start == self.probes.start()?;
        Ok(if is_its_own { self } else { Self { other_start: start, ..self } })
    }
}

fn moves_of(ring: &Ring) -> u64 {
    let steps = ring.steps(Player::One).len() + ring.steps(Player::Two).len();
    ring.cells() as u64 * steps as u64
}
