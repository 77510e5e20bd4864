//! A Python game's solution with its own names, boards and orientations, by calls to the package's `Bridge`.

use std::io;
use std::sync::{Arc, Mutex, PoisonError};

use loopwise_games::recording::Recorded;
use loopwise_games::table::Error;
use loopwise_games::{Move, Moves, Outcome, TryNamed, TrySolved, Value};
use pyo3::call::PyCallArgs;
use pyo3::prelude::*;

use crate::job::Stop;
use crate::record::read_outcome;

/// A position is a number. Those that were solved come first, and the bridge gives later ones to
/// their other orientations as it meets them.
pub(crate) struct Bridged {
    pub(crate) recorded: Recorded,
    pub(crate) bridge: Py<PyAny>,
    pub(crate) start: Option<u32>,
    pub(crate) has_symmetry: bool,
    /// Whether a position goes by its real name, or else by its number.
    pub(crate) has_names: bool,
    /// Once no one is waiting, the user's functions must not be called again.
    pub(crate) stop: Stop,
    /// What the rules last said. Naming each of a position's moves would otherwise ask them again.
    pub(crate) latest: Mutex<Option<Arc<Turn>>>,
}

pub(crate) struct Turn {
    position: u32,
    ending: Option<Outcome>,
    /// Where each move leads, whether it keeps the turn, and its name.
    moves: Vec<(u32, bool, Option<String>)>,
}

/// Carries an exception through code that knows only tables' errors. `of_system` takes it out again.
pub(crate) fn carried(error: PyErr) -> Error {
    Error::Read(io::Error::other(error))
}

impl Bridged {
    fn call<T>(&self, method: &str, arguments: impl for<'py> PyCallArgs<'py>) -> Result<T, Error>
    where
        T: for<'a, 'py> FromPyObject<'a, 'py, Error: Into<PyErr>>,
    {
        if self.stop.check().is_break() {
            return Err(loopwise_games::Error::Stopped.into());
        }
        Python::attach(|py| {
            self.bridge.bind(py).call_method1(method, arguments)?.extract().map_err(Into::into)
        })
        .map_err(carried)
    }

    fn turn(&self, position: u32) -> Result<Arc<Turn>, Error> {
        let latest = || self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(turn) = latest().clone().filter(|turn| turn.position == position) {
            return Ok(turn);
        }
        let (outcome, moves): (Py<PyAny>, Vec<_>) = self.call("turn", (position,))?;
        let stated = Python::attach(|py| read_outcome(outcome.bind(py)))
            .map_err(|error| carried(error.into()))?;
        let ending = stated.or(moves.is_empty().then_some(Outcome::Lose));
        let turn = Arc::new(Turn { position, ending, moves });
        *latest() = Some(turn.clone());
        Ok(turn)
    }

    fn is_solved(&self, position: u32) -> Result<bool, Error> {
        Ok(self.recorded.try_value(&position)?.is_some())
    }
}

impl TrySolved for Bridged {
    type Position = u32;

    fn try_start(&self) -> Result<Option<u32>, Error> {
        Ok(self.start)
    }

    fn try_positions(&self) -> impl Iterator<Item = Result<u32, Error>> {
        self.recorded.try_positions()
    }

    fn try_value(&self, &position: &u32) -> Result<Option<Value>, Error> {
        self.recorded.try_value(&self.try_canonical(position)?)
    }

    fn try_rules(&self, position: &u32, moves: &mut Moves<u32>) -> Result<Option<Outcome>, Error> {
        if !self.has_symmetry {
            return self.recorded.try_rules(position, moves);
        }
        let turn = self.turn(*position)?;
        for &(to, again, _) in &turn.moves {
            if again { moves.push_again(to) } else { moves.push(to) }
        }
        Ok(turn.ending)
    }

    fn try_canonical(&self, position: u32) -> Result<u32, Error> {
        if self.is_solved(position)? { Ok(position) } else { self.call("canonical", (position,)) }
    }

    fn try_class_rules(
        &self,
        &position: &u32,
        moves: &mut Moves<u32>,
    ) -> Result<Option<Outcome>, Error> {
        let class = self.try_canonical(position)?;
        if !self.is_solved(class)? {
            return Err(Error::Malformed);
        }
        moves.clear();
        self.recorded.try_rules(&class, moves)
    }
}

impl TryNamed for Bridged {
    fn try_name(&self, &position: &u32) -> Result<String, Error> {
        if self.has_names { self.call("name", (position,)) } else { Ok(position.to_string()) }
    }

    fn try_find(&self, name: &str) -> Result<u32, Error> {
        if self.has_names {
            return self.call("find", (name.to_owned(),));
        }
        name.parse().map_err(|_| loopwise_games::Error::unknown(name, "give its number").into())
    }

    fn try_move_name(
        &self,
        from: &u32,
        choice: &Move<u32>,
        swapped: bool,
    ) -> Result<Option<String>, Error> {
        if !self.has_symmetry {
            return self.recorded.try_move_name(from, choice, swapped);
        }
        Ok(self.turn(*from)?.moves.get(choice.index).and_then(|(.., name)| name.clone()))
    }

    fn try_picture(&self, &position: &u32, _swapped: bool) -> Result<Option<String>, Error> {
        self.call("board", (position,))
    }
}
