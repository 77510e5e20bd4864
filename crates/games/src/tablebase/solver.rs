//! The solver's settings, and the loop that reports its progress.

use std::ops::ControlFlow;

use super::exits::NoExits;
use super::probes::Codes;
use super::search::Search;
use super::state::{self, State};
use super::{Indexed, Tablebase, TryTablebase};
use crate::Error;
use crate::support::memory::Budget;

/// Solves an indexed game, in what memory there is. It is short for [`Solver::solve`].
pub fn solve<G: Indexed>(game: G) -> Result<Tablebase<G>, Error> {
    Solver::new(game).solve()
}

/// What a [`Solver`] is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// It has just read a checkpoint.
    Resumed,
    /// Looking at each position's moves.
    Survey,
    /// Taking back the moves into the positions at this distance.
    Level(u32),
    /// Writing the table.
    Saving,
}

type Callback<'a> = Box<dyn FnMut(Stage, f64) -> ControlFlow<()> + 'a>;

/// Solves an indexed game, with a say in how.
#[must_use]
pub struct Solver<'a, G: Indexed> {
    pub(super) game: G,
    pub(super) budget: Budget,
    pub(super) callback: Callback<'a>,
    #[cfg(feature = "tables")]
    pub(super) interval: Option<std::time::Duration>,
}

impl<'a, G: Indexed> Solver<'a, G> {
    /// It may use what memory the machine, its cgroup and `ulimit -v` have to spare.
    pub fn new(game: G) -> Self {
        Self {
            game,
            budget: Budget::default(),
            callback: Box::new(|_, _| ControlFlow::Continue(())),
            #[cfg(feature = "tables")]
            interval: None,
        }
    }

    /// Sets the memory budget, for the solve and for later counts of what is reachable.
    pub fn megabytes(self, megabytes: u64) -> Self {
        Self { budget: Budget::of_megabytes(Some(megabytes)), ..self }
    }

    /// Tells `callback` the stage and the share of it that is done, about every
    /// second at the least. If it breaks, the answer is [`Error::Stopped`].
    pub fn on_progress(self, callback: impl FnMut(Stage, f64) -> ControlFlow<()> + 'a) -> Self {
        Self { callback: Box::new(callback), ..self }
    }

    /// Says at once whether there is the memory to begin, as a solve itself would.
    ///
    /// A cell is a byte until the most moves from a position, and the number of
    /// distinct values, come to over 250 together. The budget is checked again as it widens.
    ///
    /// # Errors
    ///
    /// [`Error::Memory`], with what it needs.
    pub fn check_memory(&self) -> Result<(), Error> {
        self.budget.allow(state::bytes(self.game.size(), 1), 0)
    }

    /// Lists each open position's moves at most twice, and each won or lost one's un-moves at most once.
    ///
    /// # Errors
    ///
    /// If there is too little memory, the index is plainly broken, or the callback stops it.
    pub fn solve(mut self) -> Result<Tablebase<G>, Error> {
        let state = State::new(self.game.size(), self.budget)?;
        let state = self.run(state, |_, _| Ok::<_, Error>(()))?;
        Ok(self.finish(state))
    }

    /// `pause` is shown the state between rounds, and whether the solve is about to stop.
    pub(super) fn run<E: From<Error>>(
        &mut self,
        state: State,
        mut pause: impl FnMut(&State, bool) -> Result<(), E>,
    ) -> Result<State, E> {
        let mut search = Search::new(&self.game, state, true);
        while search.advance(&NoExits)? {
            let (stage, share) = search.progress();
            let stops = (self.callback)(stage, share).is_break();
            pause(&search.state, stops)?;
            if stops {
                return Err(Error::Stopped.into());
            }
        }
        Ok(search.finish())
    }

    pub(super) fn finish(self, state: State) -> Tablebase<G> {
        let (cells, legend) = state.finish();
        Tablebase(TryTablebase {
            size: self.game.size(),
            game: self.game,
            legend,
            codes: Codes::InMemory(cells),
            budget: self.budget,
        })
    }
}
