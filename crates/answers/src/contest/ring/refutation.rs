//! Why a word of an output is wrong: the move that refutes it.

use loopwise_games::Outcome;
use loopwise_games::ring::{Player, Solution};

use super::{PLAYERS, RingInput};
use crate::words::{counted, listed};

impl RingInput {
    /// The cell and the first mover that the word at an index of the answer is about.
    fn position(&self, index: usize) -> (usize, Player) {
        (index % (self.cells - 1) + 1, PLAYERS[index / (self.cells - 1)])
    }

    pub(in crate::contest) fn place(&self, index: usize) -> String {
        let (cell, mover) = self.position(index);
        format!("word {cell} of line {mover}")
    }

    /// Shows the true outcome at an index of the answer, where the word `claimed` is wrong.
    pub(in crate::contest) fn refute(&self, index: usize, claimed: &str) -> Vec<String> {
        let (cell, mover) = self.position(index);
        let solution = self.ring().solve_with_distances();
        let opponent = mover.opponent();
        let best = solution.best_step(cell, mover).unwrap_or_default();
        let target = (cell + best) % self.cells;
        let moves = counted(solution.distance(target, opponent).unwrap_or(0), "move", "moves");

        let mut sentences = vec![format!(
            "There player {mover} starts from cell {cell}. The hole is cell 0, so the statement calls this object {}.",
            cell + 1
        )];
        match solution.outcome(cell, mover) {
            Some(Outcome::Win) if target == 0 => sentences.push(format!("A step of {best} lands on the hole, and wins at once.")),
            Some(Outcome::Win) => sentences.push(format!("A step of {best} wins: it goes to cell {target}, where player {opponent} loses in {moves}.")),
            Some(Outcome::Lose) => sentences.push(format!("Every step goes to a cell where player {opponent} wins: {}.", every_step(&solution, cell, mover))),
            _ => {
                if claimed == "Win" {
                    sentences.push(format!("No step goes to a cell where player {opponent} loses: {}.", every_step(&solution, cell, mover)));
                }
                sentences.push(format!("A step of {best} goes to cell {target}, where player {opponent} can't win, so play never ends."));
            }
        }
        sentences
    }
}

/// Such as `2 to cell 3 (Win in 1) and 3 to cell 4 (Loop)`.
fn every_step(solution: &Solution, cell: usize, mover: Player) -> String {
    let ring = solution.ring();
    listed(ring.steps(mover).map(|step| {
        let target = (cell + step) % ring.cells();
        match solution.distance(target, mover.opponent()) {
            Some(distance) => format!("{step} to cell {target} (Win in {distance})"),
            None => format!("{step} to cell {target} (Loop)"),
        }
    }))
}
