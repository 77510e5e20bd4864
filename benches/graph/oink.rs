//! Translates a game graph into a parity game for the solver Oink, and reads its solution back.
//!
//! A parity game has no draws. So each position becomes two nodes, one for each player to move,
//! and the player called Even wins only the plays that leave the other, Odd, with no move. A
//! position is then a win if Even wins its first node, and a loss if Even wins its second.

use loopwise_benches::inputs::graph::{Move, adjacency_lists};

const EVEN: usize = 0;
const ODD: usize = 1;

/// The game in PGSolver's format.
pub(crate) fn parity_game(moves: &[Move]) -> String {
    let lists = adjacency_lists(moves);
    // A number that no move names is no position, and must not be counted as a loss.
    let mut is_target = vec![false; lists.len()];
    for &Move { to, .. } in moves {
        is_target[to as usize] = true;
    }
    let mut text = format!("parity {};\n", 2 * lists.len());
    for (position, targets) in lists.iter().enumerate() {
        for (owner, other) in [(EVEN, ODD), (ODD, EVEN)] {
            let node = 2 * position + owner;
            let mut successors =
                Vec::from_iter(targets.iter().map(|&to| (2 * to as usize + other).to_string()));
            // Every node needs a successor, so a player with no move stays there for ever.
            if targets.is_empty() {
                successors.push(node.to_string());
            }
            // Even wins a play whose highest recurring priority is even.
            let odd_is_stuck = owner == ODD && targets.is_empty() && is_target[position];
            let priority = if odd_is_stuck { 2 } else { 1 };
            text += &format!("{node} {priority} {owner} {};\n", successors.join(","));
        }
    }
    text
}

/// How many positions are won and lost.
#[derive(Default)]
pub(crate) struct Counts {
    pub(crate) wins: u64,
    pub(crate) losses: u64,
}

/// Reads a solution, which has a header and then a line for each node that starts with the node
/// and its winner.
pub(crate) fn count_outcomes(solution: &str) -> Counts {
    let mut counts = Counts::default();
    for line in solution.lines().skip(1) {
        let numbers = Vec::from_iter(line.split([' ', ';']).flat_map(str::parse::<usize>));
        match numbers[..] {
            [node, EVEN, ..] if node % 2 == EVEN => counts.wins += 1,
            [_, EVEN, ..] => counts.losses += 1,
            _ => {}
        }
    }
    counts
}
