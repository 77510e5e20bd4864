//! Ranks a position's moves, and follows the best ones.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use crate::table::Error;
use crate::{Moves, Outcome, TrySolved, Value};

/// A move, and what it is worth.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move<P> {
    /// Where it leads.
    pub to: P,
    /// Whether the same player then moves again.
    pub again: bool,
    /// For the player who makes it, with this move counted.
    pub value: Value,
    /// Its place in the rules' order, from 0.
    pub index: usize,
}

impl<P> Move<P> {
    /// For a [`Solved`](crate::Solved) that finds its moves in a way of its own.
    pub fn new(to: P, again: bool, value: Value, index: usize) -> Self {
        Self { to, again, value, index }
    }
}

/// The value of a position that the solution itself has given, and so must have solved.
#[inline]
pub(crate) fn value_of<S: TrySolved + ?Sized>(
    solved: &S,
    position: &S::Position,
) -> Result<Value, Error> {
    match solved.try_value(position)? {
        Some(value) => Ok(value),
        None => Err(Error::Malformed),
    }
}

/// The moves in the rules' order. Each is looked up only when it is reached.
fn valued<'a, S: TrySolved + ?Sized>(
    solved: &'a S,
    position: &S::Position,
) -> Result<impl Iterator<Item = Result<Move<S::Position>, Error>> + use<'a, S>, Error> {
    let mut moves = Moves::default();
    solved.try_rules(position, &mut moves)?;
    Ok(moves.0.into_iter().enumerate().map(|(index, (to, again))| {
        let value = value_of(solved, &to)?.before(again);
        Ok(Move { to, again, value, index })
    }))
}

pub(super) fn ranked<S: TrySolved + ?Sized>(
    solved: &S,
    position: &S::Position,
) -> Result<Vec<Move<S::Position>>, Error> {
    let mut moves = valued(solved, position)?.collect::<Result<Vec<_>, _>>()?;
    moves.sort_by_key(|choice| Reverse(choice.value));
    Ok(moves)
}

pub(super) fn best<S: TrySolved + ?Sized>(
    solved: &S,
    position: &S::Position,
) -> Result<Option<Move<S::Position>>, Error> {
    let Some(value) = solved.try_value(position)? else { return Ok(None) };
    for choice in valued(solved, position)? {
        let choice = choice?;
        if choice.value == value {
            return Ok(Some(choice));
        }
    }
    Ok(None)
}

pub(super) fn trickiest<S: TrySolved + ?Sized>(
    solved: &S,
    position: &S::Position,
) -> Result<Option<Move<S::Position>>, Error> {
    if solved.try_value(position)? != Some(Value::Draw) {
        return solved.try_best_move(position);
    }
    // Many moves may lead to one position, whose replies are then counted once.
    let mut counted = HashMap::new();
    let mut trickiest = None;
    let mut most_traps = None;
    for choice in valued(solved, position)? {
        let choice = choice?;
        if choice.value != Value::Draw {
            continue;
        }
        let traps = if choice.again {
            0
        } else if let Some(&traps) = counted.get(&choice.to) {
            traps
        } else {
            let traps = losing_moves(solved, &choice.to)?;
            counted.insert(choice.to.clone(), traps);
            traps
        };
        if Some(traps) > most_traps {
            most_traps = Some(traps);
            trickiest = Some(choice);
        }
    }
    Ok(trickiest)
}

fn losing_moves<S: TrySolved + ?Sized>(solved: &S, position: &S::Position) -> Result<usize, Error> {
    let mut count = 0;
    for choice in valued(solved, position)? {
        count += usize::from(choice?.value.outcome() == Outcome::Lose);
    }
    Ok(count)
}

pub(super) fn best_line<'a, S: TrySolved + ?Sized>(
    solved: &'a S,
    position: &S::Position,
) -> impl Iterator<Item = Result<Move<S::Position>, Error>> + use<'a, S> {
    let mut next = Some(position.clone());
    // A won or lost line gets shorter at each move, so only a drawn one can repeat.
    let mut drawn = HashSet::new();
    std::iter::from_fn(move || {
        let from = next.take()?;
        let best = solved.try_best_move(&from).transpose()?;
        if let Ok(best) = &best {
            if best.value == Value::Draw && !drawn.insert(from) {
                return None;
            }
            next = Some(best.to.clone());
        }
        Some(best)
    })
}
