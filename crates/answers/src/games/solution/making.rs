//! Puts each kind of solution behind the handle, together with the way that it is saved.

use std::sync::Arc;

use loopwise_games::ring::{self, Player, Ring};
#[cfg(feature = "files")]
use loopwise_games::slices;
use loopwise_games::slices::Sliced;
use loopwise_games::table::{self, RingTable, Table};
use loopwise_games::tablebase::{Indexed, TryTablebase};
use loopwise_games::{Notation, Selection, Summary, TryNamed};

use super::probes::selection;
use super::{Filter, Finding, Probes, Scope, Solution};
use crate::games::Error;

#[cfg(feature = "files")]
pub(super) type Saver =
    Arc<dyn Fn(table::Destination<'_>) -> Result<(), table::Error> + Send + Sync>;
pub(super) type Loader = Arc<dyn Fn() -> Result<(), table::Error> + Send + Sync>;
/// It is given where to reach from, if only the reachable positions are wanted.
pub(in crate::games) type SliceCounter =
    Arc<dyn Fn(Option<&str>, Filter) -> Result<BySlice, Error> + Send + Sync>;
/// Checks about so many positions.
pub(in crate::games) type Sampler = Arc<dyn Fn(u64) -> Result<Finding, Error> + Send + Sync>;
type BySlice = Vec<(String, Summary)>;

impl Solution {
    /// The handle on any solution with names. `title` says which game it is, if it is saved.
    #[cfg_attr(not(feature = "files"), expect(unused_variables))]
    pub fn new<S: TryNamed<Position: Send + Sync> + Send + Sync + 'static>(
        solved: S,
        title: &str,
    ) -> Self {
        let solved = Arc::new(solved);
        Self {
            #[cfg(feature = "files")]
            saver: {
                let solved = solved.clone();
                let title = title.to_owned();
                Some(Arc::new(move |to| table::try_save_graph(&*solved, &title, to)))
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
                Some(Arc::new(move |to| table::save_ring_to(&solved, to)))
            },
            ..Self::of_shared(solved, Scope::Ring)
        }
    }

    pub(in crate::games) fn of_tablebase<G>(solved: TryTablebase<G>, scope: Scope) -> Self
    where
        G: Indexed + Notation + Send + 'static,
    {
        Self::of_shared_tablebase(Arc::new(solved), scope)
    }

    pub(in crate::games) fn of_sliced_tablebase<G>(solved: TryTablebase<G>, scope: Scope) -> Self
    where
        G: Indexed + Sliced + Notation + Send + 'static,
    {
        let solved = Arc::new(solved);
        let slice_counter = Some(slice_counter(solved.clone(), TryTablebase::try_count_slices));
        Self { slice_counter, ..Self::of_shared_tablebase(solved, scope) }
    }

    fn of_shared_tablebase<G>(solved: Arc<TryTablebase<G>>, scope: Scope) -> Self
    where
        G: Indexed + Notation + Send + 'static,
    {
        Self {
            #[cfg(feature = "files")]
            saver: {
                let solved = solved.clone();
                Some(Arc::new(move |to| solved.save_to(to)))
            },
            ..Self::of_shared(solved, scope)
        }
    }

    /// `scope` is that of the whole game, and `check` is what [`load`](Self::load) does.
    #[cfg(feature = "files")]
    pub(in crate::games) fn of_saved_slices<G>(
        solved: slices::Solution<G>,
        scope: Scope,
        check: fn(&slices::Solution<G>) -> Result<(), table::Error>,
    ) -> Self
    where
        G: Sliced + Notation + Send + 'static,
    {
        let scope = if solved.solved_from().is_some() { Scope::Slices } else { scope };
        let solved = Arc::new(solved);
        let solution = Self::of_slices(solved.clone(), scope);
        Self { loader: Some(Arc::new(move || check(&solved))), ..solution }
    }

    #[cfg(feature = "files")]
    pub(in crate::games) fn of_slices_in_memory<G>(solved: slices::Solution<G>) -> Self
    where
        G: Sliced + Notation + Send + 'static,
    {
        let solved = Arc::new(solved);
        let solution = Self::of_slices(solved.clone(), Scope::Index);
        Self { saver: Some(Arc::new(move |to| solved.save_to(to))), ..solution }
    }

    #[cfg(feature = "files")]
    fn of_slices<G>(solved: Arc<slices::Solution<G>>, scope: Scope) -> Self
    where
        G: Sliced + Notation + Send + 'static,
    {
        Self {
            slice_counter: Some(slice_counter(solved.clone(), slices::Solution::try_count_slices)),
            sampler: {
                let solved = solved.clone();
                Some(Arc::new(move |positions| {
                    super::probes::finding(&*solved, solved.try_verify_sample(positions)?)
                }))
            },
            ..Self::of_shared(solved, scope)
        }
    }

    pub(in crate::games) fn of_saved_graph(
        saved: impl TryNamed<Position: Send + Sync> + Send + Sync + 'static,
        scope: Scope,
    ) -> Self {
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
            title: Arc::default(),
            other_start: None,
            ring_moves: None,
            loader: None,
            slice_counter: None,
            sampler: None,
            #[cfg(feature = "files")]
            saver: None,
        }
    }

    pub(in crate::games) fn covering(self, scope: Scope) -> Self {
        Self { scope, ..self }
    }

    pub(in crate::games) fn titled(self, title: &str) -> Self {
        Self { title: title.into(), ..self }
    }

    pub(in crate::games) fn kept_in(self, table: Table) -> Self {
        Self { loader: Some(Arc::new(move || table.load())), ..self }
    }

    pub(in crate::games) fn starting_from(self, start: Option<&str>) -> Result<Self, Error> {
        let Some(start) = start else { return Ok(self) };
        let start = Some(self.entry(start)?.position);
        let is_its_own = start == self.probes.start()?;
        Ok(if is_its_own { self } else { Self { other_start: start, ..self } })
    }
}

fn slice_counter<S: TryNamed + Send + Sync + 'static>(
    solved: Arc<S>,
    count: impl Fn(&S, Selection<S::Position>) -> Result<BySlice, table::Error> + Send + Sync + 'static,
) -> SliceCounter {
    Arc::new(move |from, filter| Ok(count(&solved, selection(&*solved, from, filter)?)?))
}

fn moves_of(ring: &Ring) -> u64 {
    let steps = ring.steps(Player::One).len() + ring.steps(Player::Two).len();
    ring.cells() as u64 * steps as u64
}
