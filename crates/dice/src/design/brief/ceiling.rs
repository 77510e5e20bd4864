//! A bound on any design: its shortest cycle is no stronger than the best cycle with no brief.

use std::collections::VecDeque;
use std::time::Duration;

use crate::design::spec::Link;
use crate::design::{Design, Designer};

/// A bound that takes longer than this to prove is not worth waiting for.
const MOST_TIME: Duration = Duration::from_secs(1);

/// The best cycle of dice with as many `faces` as those on `cycle`. Its status says what is proved.
pub(super) fn best_cycle(designer: &Designer, cycle: &[usize], faces: &[usize]) -> Design {
    let faces = Vec::from_iter(cycle.iter().map(|&die| faces[die]));
    let plain = Designer::new().beats(designer.rule).time(MOST_TIME.min(designer.time / 4));
    // A cycle that is too big to design bounds nothing.
    plain.cycle(&faces).unwrap_or_default()
}

/// The dice of a shortest cycle among so many `dice`, each beating the next. It is empty if there is none.
pub(super) fn shortest_cycle(dice: usize, links: &[Link]) -> Vec<usize> {
    let mut winners = vec![Vec::new(); dice];
    for &(winner, loser) in links {
        winners[loser].push(winner);
    }
    let mut shortest: Vec<usize> = Vec::new();
    for start in 0..dice {
        if let Some(cycle) = shortest_through(start, &winners)
            && (shortest.is_empty() || cycle.len() < shortest.len())
        {
            shortest = cycle;
        }
        if shortest.len() == 3 {
            break;
        }
    }
    shortest
}

/// Searches breadth first, and backwards, so that each die records the next on the way to `start`.
fn shortest_through(start: usize, winners: &[Vec<usize>]) -> Option<Vec<usize>> {
    let mut next = vec![None; winners.len()];
    let mut queue = VecDeque::from([start]);
    while next[start].is_none() {
        let loser = queue.pop_front()?;
        for &winner in &winners[loser] {
            if next[winner].is_none() {
                next[winner] = Some(loser);
                queue.push_back(winner);
            }
        }
    }
    Some(std::iter::successors(Some(start), |&die| next[die].filter(|&die| die != start)).collect())
}
