//! A game against the machine, which the package feeds with what the user types.

use loopwise_answers::Report;
use loopwise_answers::games::{AnyPlay, Error, Opponent, Side, State};
use pyo3::prelude::*;

use crate::error::{Fallible, bad_value, of_game_in};
use crate::job::guarded;
use crate::numbers::Small;
use crate::terms;

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub(crate) struct PlayOptions {
    level: Small<u64>,
    seed: Small<u64>,
    second: bool,
}

/// Each method gives what to print.
#[pyclass(module = "loopwise._native")]
pub(crate) struct Play(Box<dyn AnyPlay>);

impl Play {
    /// `begin` is told who moves first, and how the machine plays.
    pub(crate) fn begin<P: AnyPlay + 'static>(
        PlayOptions { level: Small(level), seed: Small(seed), second }: PlayOptions,
        begin: impl FnOnce(Side, Opponent) -> Fallible<(P, Report)>,
    ) -> Fallible<(Self, String)> {
        let opponent = u8::try_from(level).ok().and_then(|level| Opponent::new(level, seed));
        let opponent = opponent.ok_or_else(|| {
            bad_value(format!("the level can't be {level}; use 1 to {}", Opponent::PERFECT))
        })?;
        let (play, greeting) = begin(if second { Side::Machine } else { Side::User }, opponent)?;
        Ok((Self(Box::new(play)), greeting.text(terms::argument)))
    }
}

fn said(step: impl FnOnce() -> Result<Report, Error>) -> Fallible<String> {
    guarded(|| {
        Ok(step().map_err(|error| of_game_in("the table".as_ref(), error))?.text(terms::argument))
    })
}

#[pymethods]
impl Play {
    fn is_over(&self) -> bool {
        self.0.state() == State::Over
    }

    fn waits_for_the_user(&self) -> bool {
        self.0.state() == State::UserToMove
    }

    fn machine_moves(&mut self) -> Fallible<String> {
        said(|| self.0.machine_moves())
    }

    fn user_types(&mut self, line: &str) -> Fallible<String> {
        said(|| self.0.user_types(line))
    }

    fn review(&self) -> Fallible<String> {
        said(|| self.0.review())
    }
}
