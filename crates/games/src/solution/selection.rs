//! Which of a solution's positions to list or count.

use std::collections::HashSet;

use crate::table::Error;
use crate::{Moves, TrySolved};

/// Some of a game's positions, for [`select`](crate::Solved::select) and [`count`](crate::Solved::count).
#[derive(Clone, Debug)]
#[must_use]
pub struct Selection<P> {
    pub(crate) from: Option<P>,
    pub(crate) folded: bool,
    pub(crate) unended: bool,
}

impl<P> Selection<P> {
    /// All the [`positions`](crate::Solved::positions).
    pub fn all() -> Self {
        Self { from: None, folded: false, unended: false }
    }

    /// A position and those that play can reach from it. Play is not followed
    /// past one that the rules settle.
    pub fn reachable_from(position: P) -> Self {
        Self { from: Some(position), ..Self::all() }
    }

    /// Keeps one position from each set of symmetric ones.
    pub fn folded(self) -> Self {
        Self { folded: true, ..self }
    }

    /// Leaves out the positions that the rules settle without search.
    pub fn unended(self) -> Self {
        Self { unended: true, ..self }
    }
}

/// The way that suits any solution whose positions fit in a hash set.
pub(super) fn select<S: TrySolved + ?Sized>(
    solved: &S,
    Selection { from, folded, unended }: Selection<S::Position>,
) -> Result<impl Iterator<Item = Result<S::Position, Error>>, Error> {
    let all = from.is_none().then(|| solved.try_positions());
    let reached = from.map_or(Ok(Vec::new()), |from| reachable(solved, from))?;
    let candidates = all.into_iter().flatten().chain(reached.into_iter().map(Ok));

    let mut classes = HashSet::new();
    let mut keep = move |position: Result<S::Position, Error>| {
        let position = position?;
        if unended && solved.try_is_over(&position)? {
            return Ok(None);
        }
        if folded && !classes.insert(solved.try_canonical(position.clone())?) {
            return Ok(None);
        }
        Ok(Some(position))
    };
    Ok(candidates.filter_map(move |position| keep(position).transpose()))
}

/// A breadth-first search, so the nearest positions come first.
fn reachable<S: TrySolved + ?Sized>(
    solved: &S,
    from: S::Position,
) -> Result<Vec<S::Position>, Error> {
    let mut seen = HashSet::<_, foldhash::fast::RandomState>::from_iter([from.clone()]);
    let mut found = vec![from];
    let mut moves = Moves::default();
    let mut explored = 0;
    while let Some(position) = found.get(explored) {
        solved.try_rules(position, &mut moves)?;
        for (to, _) in moves.0.drain(..) {
            if seen.insert(to.clone()) {
                found.push(to);
            }
        }
        explored += 1;
    }
    Ok(found)
}
