//! Calls a Python game's rules once for each position, and records what they say.

use loopwise_games::Outcome;
use loopwise_games::discovery::{Discovery, Hasher, Store};
use loopwise_games::recording::Recording;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyIterator, PyList, PyMapping, PyString, PyType};

use crate::chance::roll::Roll;
use crate::error::{Fallible, Raise, bad_value};
use crate::job;
use crate::limits::Limits;
use crate::numbers::Small;
use crate::positions::{self, Numbering, shown};
use crate::solution::Solution;
use crate::step::Step;

type Object<'py> = Bound<'py, PyAny>;

/// Solves all that play can reach from `roots` and the start, of which there is one or none.
/// It also gives the positions, and the number of each.
#[pyfunction]
pub(crate) fn record<'py>(
    roots: Vec<Object<'py>>,
    start: Vec<Object<'py>>,
    moves: Object<'py>,
    outcome: Option<Object<'py>>,
    canonical: Option<Object<'py>>,
    limit: Small<usize>,
    megabytes: Small<u64>,
) -> Fallible<(Solution, Bound<'py, PyList>, Numbering)> {
    let py = moves.py();
    let limits = Limits::new(limit.get(), megabytes.get())?;
    if roots.is_empty() && start.is_empty() {
        return Err(bad_value("the graph has no positions; give it at least one"));
    }
    let mut rules = Rules { moves, outcome, canonical, hasher: Hasher::default(), checked: None };
    let found = Found { positions: PyList::empty(py), recording: Recording::default(), limits };
    let mut discovery = Discovery::new(found);

    for root in roots {
        rules.add_root(&mut discovery, root)?;
    }
    if let Some(start) = start.into_iter().next() {
        discovery.store.recording.start = Some(rules.add_root(&mut discovery, start)?);
    }
    discovery.run(|discovery, number| rules.explore(discovery, number), |_| Ok(()))?;

    let (Found { positions, recording, .. }, numbers) = discovery.finish();
    let solved = job::run(py, |_| Ok(recording.solve()))?;
    Ok((Solution::recorded(solved), positions, Numbering { numbers, hasher: rules.hasher }))
}

/// The positions and moves so far.
struct Found<'py> {
    positions: Bound<'py, PyList>,
    recording: Recording,
    limits: Limits,
}

impl Found<'_> {
    fn tick(&mut self) -> Fallible<()> {
        self.limits.tick(self.positions.py(), self.recording.moves())
    }
}

impl<'py> Store for Found<'py> {
    type Position = Object<'py>;
    type Error = Raise;

    #[inline]
    fn is_at(&self, number: u32, position: &Object<'py>) -> Fallible<bool> {
        Ok(positions::is_at(&self.positions, number, position)?)
    }

    #[inline]
    fn add_position(&mut self, position: Object<'py>) -> Fallible<()> {
        if position.is_instance_of::<Roll>() {
            return Err(has_chance().into());
        }
        self.limits.admit(self.positions.len())?;
        Ok(self.positions.append(position)?)
    }

    #[inline]
    fn add_move(&mut self, _from: u32, to: u32, again: bool) {
        self.recording.add_target(to, again);
    }

    #[cold]
    fn blame(&self, from: u32, error: Raise) -> Raise {
        blame(&self.positions, from, error)
    }
}

/// Adds to an error that it came from the position with this number.
pub(crate) fn blame(positions: &Bound<'_, PyList>, number: u32, error: Raise) -> Raise {
    let error = PyErr::from(error);
    if let Ok(position) = positions.get_item(number as usize) {
        let note = format!("at the position {}", shown(&position));
        // Python 3.10 has no notes.
        let _ = error.value(position.py()).call_method1("add_note", (note,));
    }
    error.into()
}

#[cold]
fn has_chance() -> PyErr {
    PyTypeError::new_err("this game has rolls or points; solve it with loopwise.chance.solve")
}

/// The user's functions.
struct Rules<'py> {
    moves: Object<'py>,
    outcome: Option<Object<'py>>,
    canonical: Option<Object<'py>>,
    hasher: Hasher,
    /// The type that `moves` last returned, which needs no checking again.
    checked: Option<Bound<'py, PyType>>,
}

/// Where a move leads, made ready to be looked up.
struct Target<'py> {
    position: Object<'py>,
    hash: u32,
    again: bool,
}

impl<'py> Rules<'py> {
    fn add_root(&self, discovery: &mut Discovery<Found<'py>>, root: Object<'py>) -> Fallible<u32> {
        let root = self.target(&mut discovery.store, root, false)?;
        discovery.number(root.hash, root.position)
    }

    fn explore(&mut self, discovery: &mut Discovery<Found<'py>>, number: u32) -> Fallible<()> {
        let position = discovery.store.positions.get_item(number as usize)?;
        let ending = self.ending(&mut discovery.store, &position);
        let ending = ending.map_err(|error| discovery.store.blame(number, error))?;
        if ending.is_none() {
            let moves = self.moves(&position);
            for item in moves.map_err(|error| discovery.store.blame(number, error))? {
                let to = self.read_move(&mut discovery.store, item);
                let to = to.map_err(|error| discovery.store.blame(number, error))?;
                discovery.add_move(to.hash, to.position, to.again)?;
            }
        }
        discovery.store.recording.end_position(ending);
        Ok(())
    }

    fn ending(&self, found: &mut Found<'py>, position: &Object<'py>) -> Fallible<Option<Outcome>> {
        found.tick()?;
        match &self.outcome {
            Some(outcome) => read_outcome(&outcome.call1((position,))?),
            None => Ok(None),
        }
    }

    fn moves(&mut self, position: &Object<'py>) -> Fallible<Bound<'py, PyIterator>> {
        let moves = self.moves.call1((position,))?;
        let kind = moves.get_type();
        if !self.checked.as_ref().is_some_and(|checked| checked.is(&kind)) {
            if moves.is_instance_of::<Roll>() {
                return Err(has_chance().into());
            }
            refuse_unlikely_moves(&moves)?;
            self.checked = Some(kind);
        }
        Ok(moves.try_iter()?)
    }

    /// A move is a `Step`, or else just the position that it leads to.
    #[inline]
    fn read_move(
        &self,
        found: &mut Found<'py>,
        item: PyResult<Object<'py>>,
    ) -> Fallible<Target<'py>> {
        let item = item?;
        let Ok(step) = item.cast_exact::<Step>().map(|step| step.get()) else {
            found.recording.count_move(None);
            return self.target(found, item, false);
        };
        if !step.points.is_zero() {
            return Err(has_chance().into());
        }
        found.recording.count_move(step.name.as_deref());
        self.target(found, step.to.bind(item.py()).clone(), step.again)
    }

    #[inline]
    fn target(
        &self,
        found: &mut Found<'py>,
        to: Object<'py>,
        again: bool,
    ) -> Fallible<Target<'py>> {
        found.tick()?;
        let position = match &self.canonical {
            Some(canonical) => canonical.call1((to,))?,
            None => to,
        };
        let hash = self.hasher.hash(positions::hash(&position)?);
        Ok(Target { position, hash, again })
    }
}

/// Text and mappings can be iterated over, but not as their writer meant.
pub(crate) fn refuse_unlikely_moves(moves: &Object<'_>) -> PyResult<()> {
    let is_text = moves.is_instance_of::<PyString>() || moves.is_instance_of::<PyBytes>();
    if is_text || moves.is_none() || moves.is_instance_of::<PyMapping>() {
        let remedy =
            "yield the next positions or give a list of them, with a Step for a named move";
        return Err(PyTypeError::new_err(format!("the moves are {}; {remedy}", shown(moves))));
    }
    Ok(())
}

pub(crate) fn read_outcome(outcome: &Object<'_>) -> Fallible<Option<Outcome>> {
    if outcome.is_none() {
        return Ok(None);
    }
    let message = || {
        format!(
            r#"{} is not an outcome; use "win", "lose" or "draw" for the player to move, or None"#,
            shown(outcome)
        )
    };
    match outcome.extract::<&str>().map_err(|_| PyTypeError::new_err(message()))? {
        "win" => Ok(Some(Outcome::Win)),
        "lose" => Ok(Some(Outcome::Lose)),
        "draw" => Ok(Some(Outcome::Draw)),
        _ => Err(bad_value(message())),
    }
}
