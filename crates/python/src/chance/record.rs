//! Calls the rules of a Python game with dice or scores once for each position, and records what they say.

use loopwise_games::chance::{Graph, GraphBuilder, Payoff, Score};
use loopwise_games::discovery::{Discovery, Hasher, Store};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyList, PyString};

use super::roll::Roll;
use crate::error::{Fallible, Raise, bad_value};
use crate::limits::Limits;
use crate::numbers::Small;
use crate::positions::{self, Numbering, shown};
use crate::record::{blame, read_outcome, refuse_unlikely_moves};
use crate::step::{Step, read_score};

type Object<'py> = Bound<'py, PyAny>;

/// A game that is ready to be solved. Each position is named by its number.
#[pyclass(frozen, module = "loopwise._native")]
pub(crate) struct Recording(pub(crate) Graph);

/// Records all that play can reach from the start. It also gives the positions, and the number of each.
///
/// A `Roll` that a move leads to is numbered as a position is. In the list it is then replaced by
/// what `stand_in` makes of the number of the position before it and the place of that move.
#[pyfunction]
pub(crate) fn record_chance<'py>(
    start: Object<'py>,
    moves: Object<'py>,
    outcome: Option<Object<'py>>,
    stand_in: Object<'py>,
    limit: Small<usize>,
    megabytes: Small<u64>,
) -> Fallible<(Recording, Bound<'py, PyList>, Numbering)> {
    let found = Found {
        positions: PyList::empty(start.py()),
        origins: Vec::new(),
        builder: GraphBuilder::default(),
        limits: Limits::new(limit.get(), megabytes.get())?,
    };
    let mut rules = Rules { moves, outcome, stand_in, hasher: Hasher::default(), rolls: 0 };
    let mut discovery = Discovery::new(found);
    discovery.number(rules.hash(&start)?, Node { object: start, origin: (0, 0) })?;
    let explore = |discovery: &mut Discovery<Found<'py>>, number| {
        rules.explore(discovery, number).map_err(|error| discovery.store.at_fault(number, error))
    };
    discovery.run(explore, |_| Ok(()))?;

    let (Found { positions, builder, .. }, numbers) = discovery.finish();
    let graph = builder
        .finish((0..positions.len()).map(|number| number.to_string()), 0)
        .map_err(bad_value)?;
    Ok((Recording(graph), positions, Numbering { numbers, hasher: rules.hasher }))
}

/// A position or a roll.
struct Node<'py> {
    object: Object<'py>,
    /// The number of the node that it was found from, and the place of that step.
    origin: (u32, u32),
}

struct Found<'py> {
    positions: Bound<'py, PyList>,
    origins: Vec<(u32, u32)>,
    builder: GraphBuilder,
    limits: Limits,
}

impl Found<'_> {
    fn tick(&mut self) -> Fallible<()> {
        self.limits.tick(self.positions.py(), self.builder.steps())
    }

    #[cold]
    fn at_fault(&self, number: u32, error: Raise) -> Raise {
        blame(&self.positions, number, error)
    }
}

impl<'py> Store for Found<'py> {
    type Position = Node<'py>;
    type Error = Raise;

    fn is_at(&self, number: u32, node: &Node<'py>) -> Fallible<bool> {
        Ok(!node.object.is_instance_of::<Roll>()
            && positions::is_at(&self.positions, number, &node.object)?)
    }

    fn add_position(&mut self, node: Node<'py>) -> Fallible<()> {
        self.limits.admit(self.positions.len())?;
        self.origins.push(node.origin);
        Ok(self.positions.append(node.object)?)
    }

    fn add_move(&mut self, _from: u32, to: u32, again: bool) {
        self.builder.add_link(to, again);
    }
}

/// The user's functions.
struct Rules<'py> {
    moves: Object<'py>,
    outcome: Option<Object<'py>>,
    stand_in: Object<'py>,
    hasher: Hasher,
    /// How many rolls have been met. Each is new, so this serves as its hash.
    rolls: u64,
}

impl<'py> Rules<'py> {
    fn explore(&mut self, discovery: &mut Discovery<Found<'py>>, number: u32) -> Fallible<()> {
        let found = &mut discovery.store;
        found.tick()?;
        let position = found.positions.get_item(number as usize)?;
        if let Ok(roll) = position.cast::<Roll>() {
            // Rolls would take most of the memory if they were kept.
            found
                .positions
                .set_item(number as usize, self.stand_in.call1(found.origins[number as usize])?)?;
            return self.add_roll(discovery, number, roll);
        } else if let Some(payoff) = self.ending(&position)? {
            found.builder.add_ending(payoff);
            return Ok(());
        }
        let moves = self.moves.call1((position,))?;
        if let Ok(roll) = moves.cast::<Roll>() {
            return self.add_roll(discovery, number, roll);
        }
        refuse_unlikely_moves(&moves)?;
        for (place, item) in (0..).zip(moves.try_iter()?) {
            self.add_step(discovery, (number, place), item?, 1, None)?;
        }
        discovery.store.builder.end_steps(false);
        Ok(())
    }

    fn add_roll(
        &mut self,
        discovery: &mut Discovery<Found<'py>>,
        number: u32,
        roll: &Bound<'py, Roll>,
    ) -> Fallible<()> {
        for (place, outcome) in (0..).zip(&roll.get().outcomes) {
            let item = outcome.to.bind(roll.py()).clone();
            self.add_step(
                discovery,
                (number, place),
                item,
                outcome.weight,
                outcome.name.as_deref(),
            )?;
        }
        discovery.store.builder.end_steps(true);
        Ok(())
    }

    /// A step is a `Step`, or else just the position or the roll that it leads to.
    fn add_step(
        &mut self,
        discovery: &mut Discovery<Found<'py>>,
        origin: (u32, u32),
        item: Object<'py>,
        weight: u128,
        default_name: Option<&str>,
    ) -> Fallible<()> {
        discovery.store.tick()?;
        let step = item.cast::<Step>().ok().map(Bound::get);
        let to = step.map_or(&item, |step| step.to.bind(item.py())).clone();
        let roll = to.cast::<Roll>().ok().map(Bound::get);
        let name = step
            .and_then(|step| step.name.as_deref())
            .or(default_name)
            .or(roll.and_then(|roll| roll.name.as_deref()));
        discovery.store.builder.add_step(
            weight,
            step.map_or(Score::ZERO, |step| step.points),
            name.unwrap_or_default(),
        );
        // Whoever makes a move that leads to a roll is the one who rolls.
        let again = roll.is_some() || step.is_some_and(|step| step.again);
        discovery.add_move(self.hash(&to)?, Node { object: to, origin }, again)
    }

    fn hash(&mut self, node: &Object<'py>) -> Fallible<u32> {
        if node.is_instance_of::<Roll>() {
            self.rolls += 1;
            return Ok(self.hasher.hash(("roll", self.rolls)));
        }
        Ok(self.hasher.hash(positions::hash(node)?))
    }

    fn ending(&self, position: &Object<'py>) -> Fallible<Option<Payoff>> {
        let Some(outcome) = &self.outcome else { return Ok(None) };
        let outcome = outcome.call1((position,))?;
        if outcome.is_instance_of::<PyBool>() {
            let remedy = r#"give "win", "lose", "draw" or a score for the player to move, or None"#;
            return Err(PyTypeError::new_err(format!(
                "{} is not an outcome; {remedy}",
                shown(&outcome)
            ))
            .into());
        } else if outcome.is_none() || outcome.is_instance_of::<PyString>() {
            return Ok(read_outcome(&outcome)?.map(Payoff::from));
        }
        Ok(Some(Payoff::Score(read_score(&outcome)?)))
    }
}
