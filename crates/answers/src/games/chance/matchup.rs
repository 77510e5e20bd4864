//! How does a rule of thumb fare, what is the best reply to it, and how long does a game last?

use std::cell::RefCell;
use std::collections::HashMap;

use loopwise_games::chance::{self, Graph, Length, Matchup, Notation, Solver, Unit, Value};

use super::Solution;
use super::game::solver;
use crate::games::{Error, Settings};

/// A rule of thumb. It is given a position's name and the name of each of its moves, and gives the
/// place of its move among those, from 0. It is asked once for each position that has a choice.
pub type Rule<'a> = &'a dyn Fn(&str, &[Option<String>]) -> usize;

/// How one side plays.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Player<'a> {
    /// It makes the solution's best moves, whatever the other side does.
    Best,
    /// It knows how the other side plays, and makes the most of that.
    Reply,
    /// It keeps to a rule.
    Rule(Rule<'a>),
}

impl Solution {
    /// Solves the game in which the two sides play so, from its own start. There, each position's
    /// name ends in ` 1` or ` 2`, for who is to move.
    ///
    /// # Panics
    ///
    /// If a rule picks a move that isn't there.
    pub fn matchup(
        &self,
        players: [Player<'_>; 2],
        mut settings: Settings<'_>,
    ) -> Result<Self, Error> {
        let mut solver = solver(&mut settings);
        let graph = self.list_matchup(players, &mut solver)?;
        Ok(solver.solve_graph(graph)?.into())
    }

    /// The expected number of rolls or moves in that game. There is none if it may never end.
    pub fn length(
        &self,
        players: [Player<'_>; 2],
        unit: Unit,
        mut settings: Settings<'_>,
    ) -> Result<Option<Value>, Error> {
        let mut solver = solver(&mut settings);
        let graph = self.list_matchup(players, &mut solver)?;
        let solved = if players.iter().any(|player| matches!(player, Player::Reply)) {
            let reply = Solver::new().solve_graph(graph)?;
            let best = reply.strategy()?;
            solver
                .solve(Length::new(Matchup::new(reply.game(), best, best), unit))
                .map(|length| length.start())
        } else {
            solver.solve(Length::new(graph, unit)).map(|length| length.start())
        };
        match solved {
            Err(loopwise_games::Error::Unbounded { .. }) => Ok(None),
            solved => Ok(Some(solved??)),
        }
    }

    fn list_matchup(
        &self,
        players: [Player<'_>; 2],
        solver: &mut Solver<'_>,
    ) -> Result<Graph, Error> {
        if self.probes.start_name().is_none() {
            return Err(Error::NothingToReachFrom);
        }
        self.probes.list_matchup(players, solver)
    }
}

/// Lists the matchup's positions, so that no rule need be kept or asked again.
pub(super) fn list<G: Notation>(
    solution: &chance::Solution<G>,
    players: [Player<'_>; 2],
    solver: &mut Solver<'_>,
) -> Result<Graph, Error> {
    let game = solution.game();
    let best = solution.strategy()?;
    let [first, second] = players.map(|player| {
        let choices = RefCell::new(HashMap::new());
        move |position: &G::Position| {
            let choose = || match player {
                Player::Best => best(position),
                Player::Reply => None,
                Player::Rule(rule) => {
                    let mut names = Vec::new();
                    game.moves(position, |_| names.push(game.step_name(position, names.len())));
                    (names.len() > 1).then(|| rule(&game.name(position), &names))
                }
            };
            *choices.borrow_mut().entry(position.clone()).or_insert_with(choose)
        }
    });
    Ok(solver.list(&Matchup::new(game, first, second))?)
}
