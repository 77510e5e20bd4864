//! Which of a solution's positions to list or count.

use std::collections::HashSet;

use crate::{Moves, Solved};

/// Some of a game's positions, for [`Solved::select`] and [`Solved::count`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Selection<P> {
    pub(crate) from: Option<P>,
    pub(crate) folded: bool,
    pub(crate) unended: bool,
}

impl<P> Selection<P> {
    /// All the [`positions`](Solved::positions).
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
pub(crate) fn select<S: Solved + ?Sized>(
    solved: &S,
    Selection { from, folded, unended }: Selection<S::Position>,
) -> impl Iterator<Item = S::Position> {
    let all = from.is_none().then(|| solved.positions());
    let reached = from.map(|from| reachable(solved, from));
    let mut classes = HashSet::new();
    all.into_iter().flatten().chain(reached.into_iter().flatten()).filter(move |position| {
        (!unended || !solved.is_over(position))
            && (!folded || classes.insert(solved.canonical(position.clone())))
    })
}

/// Nearest first.
fn reachable<S: Solved + ?Sized>(solved: &S, from: S::Position) -> Vec<S::Position> {
    let (mut found, mut moves) = (vec![from], Moves::default());
    let mut seen: HashSet<_, foldhash::fast::RandomState> = found.iter().cloned().collect();
    for next in 0.. {
        let Some(position) = found.get(next) else { break };
        solved.rules(position, &mut moves);
        found.extend(moves.0.drain(..).map(|(to, _)| to).filter(|to| seen.insert(to.clone())));
    }
    found
}
