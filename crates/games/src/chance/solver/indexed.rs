//! Solves an [`Indexed`] game a slice at a time, asking its rules afresh in every sweep.

use std::ops::Range;

use fearless_simd::{Level, dispatch};

use super::extrapolation::MOST_TO_EXTRAPOLATE;
use super::pace::Effort;
use super::sweeps::{self, BACKUP_COST, Goal, Stripe, Tally, View, scratch_bytes};
use super::{Solver, tighter_tolerance};
use crate::Error;
use crate::chance::backup::{Estimate, look_ahead, look_two_steps_ahead};
use crate::chance::solution::{Details, Facts, Values};
use crate::chance::{Bounds, Indexed, MOST_EXACT_POSITIONS};
use crate::support::memory::{reserve, shortage};

/// A slice with more indexes than this is swept patiently before its steps are listed.
const QUICK_TO_LIST: usize = 1_000_000;

/// All that a solve has found so far, besides the bounds. A checkpoint keeps both.
pub(in crate::chance) struct State {
    /// It starts as what the user asked for, and is tightened if a solve falls short of that.
    pub(in crate::chance) tolerance: f64,
    /// The index up to which the slices are solved.
    pub(in crate::chance) solved: u64,
    pub(in crate::chance) facts: Facts,
    pub(in crate::chance) details: Details,
}

impl State {
    pub(in crate::chance) fn new(within: f64, tolerance: f64) -> Self {
        Self { tolerance, solved: 0, facts: Facts::new(within), details: Details::default() }
    }
}

/// It is given the state and the bounds so far between sweeps, and told whether the solve is being stopped.
pub(in crate::chance) type Pause<'a, E> =
    &'a mut dyn FnMut(&State, &[Bounds], bool) -> Result<(), E>;

impl Solver<'_> {
    /// Refuses a game that is sure to need too much memory, or is too big for fractions.
    pub fn check_size(&self, game: &impl Indexed) -> Result<(), Error> {
        if self.is_exact && game.size() > MOST_EXACT_POSITIONS as u64 {
            return Err(Error::TooBigForFractions { positions: game.size() });
        }
        let biggest = slices(game)?.map(|slice| slice.end - slice.start).max().unwrap_or(0);
        let bytes = game.size().saturating_mul(size_of::<Bounds>() as u64);
        self.budget.allow(bytes.saturating_add(scratch_bytes(biggest)), 0)
    }

    /// Room for the bounds of every index.
    pub(in crate::chance) fn room_for(&self, game: &impl Indexed) -> Result<Vec<Bounds>, Error> {
        self.check_size(game)?;
        let room = usize::try_from(game.size()).ok().and_then(reserve);
        room.ok_or_else(|| shortage(game.size().saturating_mul(size_of::<Bounds>() as u64), None))
    }

    /// Goes on from a state, with the bounds that belong to it.
    pub(in crate::chance) fn solve_slices<G: Indexed, E: From<Error>>(
        &mut self,
        game: &G,
        mut state: State,
        mut bounds: Vec<Bounds>,
        pause: Pause<'_, E>,
    ) -> Result<Values, E> {
        if self.is_exact {
            bounds.resize(game.size() as usize, Bounds::default());
            self.list_slice(game, 0..game.size(), &mut state, &mut bounds)?;
            state.facts.is_exact = true;
            return Ok(Values::new(bounds, state.details, state.facts));
        }
        let mut earlier_width = f64::INFINITY;
        loop {
            let solved = state.solved;
            for slice in slices(game)?.filter(|slice| slice.end > solved) {
                make_first_guess(&mut bounds, &slice);
                self.solve_slice(game, slice.clone(), &mut state, &mut bounds, pause)?;
                state.solved = slice.end;
            }
            let Some(tolerance) = tighter_tolerance(&state.facts, state.tolerance, earlier_width)
            else {
                return Ok(Values::new(bounds, state.details, state.facts));
            };
            earlier_width = state.facts.widest;
            state = State::new(self.within, tolerance);
            bounds.clear();
        }
    }

    fn solve_slice<G: Indexed, E: From<Error>>(
        &mut self,
        game: &G,
        slice: Range<u64>,
        state: &mut State,
        bounds: &mut [Bounds],
        pause: Pause<'_, E>,
    ) -> Result<(), E> {
        let size = (slice.end - slice.start) as usize;
        let goal = Goal { tolerance: state.tolerance, width_at_exits: state.facts.widest };
        let effort = if size > QUICK_TO_LIST { Effort::Patient } else { Effort::Brief };
        let mut sweeps = 0.0;
        let mut between = |bounds: &[Bounds]| {
            // Most slices take some dozens of sweeps, so this is a fair guess at how much is done.
            sweeps += 1.0;
            let done = slice.start as f64 + size as f64 * sweeps / (sweeps + 10.0);
            let report = self.report_after(BACKUP_COST * size as u64, done / game.size() as f64);
            pause(state, bounds, report.is_err())?;
            Ok::<_, E>(report?)
        };
        // Rules on bitboards gain much from the processor's newer bit instructions.
        let level = Level::new();
        let sweep = |stripe: Stripe<'_>| dispatch!(level, _ => sweep_stripe(game, stripe));
        match sweeps::prove(bounds, size, goal, goal.first_margin(), effort, &sweep, &mut between)?
        {
            Some(tally) if tally.widest <= goal.widest(tally.magnitude) || size > QUICK_TO_LIST => {
                check_round_trips(game, slice)?;
                state.facts.include(tally);
            }
            _ => {
                if let Err(error) = self.list_slice(game, slice, state, bounds) {
                    pause(state, bounds, error == Error::Stopped)?;
                    return Err(error.into());
                }
            }
        }
        Ok(())
    }
}

impl Facts {
    pub(super) fn include(&mut self, tally: Tally) {
        self.positions += tally.positions;
        self.widest = self.widest.max(tally.widest);
        self.is_scored |= tally.is_scored;
    }
}

/// Gives a slice some bounds to start from, unless a checkpoint has.
///
/// A small one starts afresh even then, since the history of its sweeps is not kept. It is likely
/// to be much like the one before.
fn make_first_guess(bounds: &mut Vec<Bounds>, slice: &Range<u64>) {
    let (start, size) = (slice.start as usize, (slice.end - slice.start) as usize);
    if size <= MOST_TO_EXTRAPOLATE {
        bounds.truncate(start);
        bounds.extend_from_within(start.saturating_sub(size)..);
    }
    bounds.resize(start + size, Bounds::default());
}

/// The indexes of each slice that has any.
fn slices(game: &impl Indexed) -> Result<impl Iterator<Item = Range<u64>>, Error> {
    let ends = game.slice_ends();
    if !ends.is_sorted() || ends.last() != Some(&game.size()) {
        return Err(Error::rules(
            &game.title(),
            "the slices' ends don't rise to the size",
            "correct `slice_ends`",
        ));
    }
    let ranges = ends.into_iter().scan(0, |start, end| Some(std::mem::replace(start, end)..end));
    Ok(ranges.filter(|range| !range.is_empty()))
}

#[inline(always)]
fn sweep_stripe<G: Indexed>(game: &G, mut stripe: Stripe<'_>) -> Result<Tally, Error> {
    let indexes = stripe.indexes();
    let positions = game.positions(indexes.start as u64..indexes.end as u64);
    for (index, position) in indexes.zip(positions) {
        let Some(position) = position else { continue };
        if let Some(payoff) = game.ending(&position) {
            stripe.tally.positions += 1;
            stripe.tally.is_scored |= payoff.is_a_score();
            continue;
        }
        let view = stripe.view();
        let quickly = look_two_steps_ahead(
            game,
            &position,
            #[inline(always)]
            |next| Some(view.get(game.index(next)? as usize).unwrap_or(Bounds::UNKNOWN)),
        );
        let Estimate { bounds, is_scored } = match quickly {
            Some(estimate) => estimate,
            None => back_up_slowly(game, position, view)?,
        };
        stripe.tally.is_scored |= is_scored;
        stripe.set(index, bounds);
    }
    Ok(stripe.tally)
}

#[cold]
#[inline(never)]
fn back_up_slowly<G: Indexed>(
    game: &G,
    position: G::Position,
    view: View<'_>,
) -> Result<Estimate, Error> {
    let stored = |next: &G::Position| {
        game.index(next)
            .map(|index| view.get(index as usize).ok_or_else(|| misplaced(next, true)))
            .transpose()
    };
    look_ahead(game, &position, &stored, 0)
}

/// Catches most mistakes in an index, for next to nothing. The checker catches the rest.
fn check_round_trips(game: &impl Indexed, slice: Range<u64>) -> Result<(), Error> {
    // A prime step is unlikely to fall in with any pattern of the index.
    for index in slice.step_by(61) {
        if let Some(position) =
            game.position(index).filter(|position| game.index(position) != Some(index))
        {
            return Err(misplaced(&position, false));
        }
    }
    Ok(())
}

#[cold]
pub(super) fn misplaced(position: &impl std::fmt::Debug, is_in_a_later_slice: bool) -> Error {
    if is_in_a_later_slice {
        Error::rules(
            position,
            "play crosses into a later slice here, or past the last",
            "put the slices that are nearest the end first",
        )
    } else {
        Error::rules(position, "`index` and `position` disagree", "make each undo the other")
    }
}
