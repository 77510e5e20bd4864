//! Tests a position for the endings, and for conditions.

use loopwise_games::Outcome;

use crate::model::{Cell, CellSet, Condition, Contents, Count, Direction, Ending, Test};
use crate::{Rules, State};

impl Rules {
    /// The outcome of the first ending that holds, apart from those for having no move.
    pub(super) fn ending_on_board(&self, state: &State) -> Option<Outcome> {
        let holds = |ending: &&Ending| {
            self.passes(&ending.test, state) && self.all_hold(&ending.when, state)
        };
        // If one ending holds for both sides, it goes to the side that has just moved.
        let order = |ending: &&Ending| (ending.number, ending.side == state.turn);
        Some(self.endings.iter().filter(holds).min_by_key(order)?.outcome_for(state.turn))
    }

    /// The outcome that the file gives if the player to move can't.
    pub(super) fn ending_if_no_move(&self, state: &State) -> Option<Outcome> {
        let applies = |ending: &&Ending| {
            ending.test == Test::NoMove
                && ending.side == state.turn
                && self.all_hold(&ending.when, state)
        };
        self.endings.iter().find(applies).map(|ending| ending.result)
    }

    fn passes(&self, test: &Test, state: &State) -> bool {
        match test {
            Test::Always => true,
            Test::NoMove => false,
            Test::Pattern { sites, .. } => sites
                .iter()
                .any(|site| site.iter().all(|&(cell, contents)| contents.has(state.at(cell)))),
            Test::Reach { pieces, region } => region.iter().any(|cell| pieces.has(state.at(cell))),
            Test::Connection { pieces, regions, directions } => {
                let touches =
                    |chain: &[Cell], region: &CellSet| chain.iter().any(|&cell| region.has(cell));
                let seeds = regions[0].iter().filter(|&cell| pieces.has(state.at(cell)));
                let mut chains =
                    seeds.map(|seed| self.chain_from(seed, *pieces, directions, state));
                chains.any(|chain| regions.iter().all(|region| touches(&chain, region)))
            }
        }
    }

    /// The cells that can be reached from one by steps that stay on some pieces.
    fn chain_from(
        &self,
        seed: Cell,
        pieces: Contents,
        directions: &[Direction],
        state: &State,
    ) -> Vec<Cell> {
        let mut chain = vec![seed];
        let mut done = 0;
        while let Some(&cell) = chain.get(done) {
            for ray in self.board.rays_from(cell, directions) {
                if pieces.has(state.at(ray[0])) && !chain.contains(&ray[0]) {
                    chain.push(ray[0]);
                }
            }
            done += 1;
        }
        chain
    }

    pub(super) fn all_hold(&self, conditions: &[Condition], state: &State) -> bool {
        conditions.iter().all(|condition| match *condition {
            Condition::Compare(left, relation, right) => {
                relation.holds(count(left, state), count(right, state))
            }
            Condition::InCheck(side, is_wanted) => self.is_in_check(state, side) == is_wanted,
            Condition::Turn(side) => state.turn == side,
        })
    }
}

fn count(count: Count, state: &State) -> usize {
    match count {
        Count::Number(number) => number,
        Count::Of { contents, region, adds_hands } => {
            let on_board = region.iter().filter(|&cell| contents.has(state.at(cell))).count();
            let in_hand = contents.pieces().iter().map(|piece| usize::from(state.hands[piece]));
            on_board + if adds_hands { in_hand.sum() } else { 0 }
        }
    }
}
