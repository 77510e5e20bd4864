//! Solves a game whose positions are already numbered, with no hash table.

use crate::explicit::link::Link;
use crate::explicit::lists::Unsorted;
use crate::explicit::retrograde::{MAX_MOVES, MAX_POSITIONS, Values};
use crate::{Moves, Outcome, Value};

/// The value of each of the positions `0..positions`, in time linear in the moves.
///
/// `rules` is called once for each, in order. It adds the moves or returns how the
/// game has ended, and a position with neither is lost.
///
/// ```
/// use loopwise_games::{Value, solve_numbered};
///
/// let next = [vec![1], vec![0, 2], vec![]];
/// let values = solve_numbered(3, |from, moves| {
///     next[from as usize].iter().for_each(|&to| moves.push(to));
///     None
/// });
/// assert_eq!(values, [Value::Lose(2), Value::Win(1), Value::Lose(0)]);
/// ```
///
/// # Panics
///
/// If a move leads past the positions, or there are over 1,000,000,000 of those or twice as many moves.
pub fn solve_numbered(
    positions: u32,
    mut rules: impl FnMut(u32, &mut Moves<u32>) -> Option<Outcome>,
) -> Vec<Value> {
    assert!(positions as usize <= MAX_POSITIONS, "there are too many positions");
    let mut values = Values::default();
    let mut sources = Unsorted::default();
    let mut moves = Moves::default();
    for from in 0..positions {
        let ending = rules(from, &mut moves).or(moves.0.is_empty().then_some(Outcome::Lose));
        if ending.is_some() {
            moves.clear();
        }
        values.push(moves.0.len(), ending);
        for (to, again) in moves.0.drain(..) {
            assert!(to < positions, "a move leads from {from} to {to}, past the positions");
            sources.push(to, Link::new(from, again));
        }
        assert!(sources.len() <= MAX_MOVES, "there are too many moves");
    }
    values.solve(&sources.sort(positions as usize));
    values.iter().collect()
}
