//! A solution's questions by the names of positions, compiled for each game's own type.

use std::any::Any;
use std::io::{Read, Write};

use loopwise_games::answers::{ClaimedBounds, Disagreement, write_bounds};
use loopwise_games::chance::{
    self, Branch, Branches, Fault, Graph, Notation, RandomPlay, Solver, Steps, Value,
};
use loopwise_pictures::games::{chance_dot, chance_svg};

use super::matchup::{self, Player};
use super::{Choice, Next};
use crate::games::{Error, PictureFormat};

/// What holds for a whole solution.
#[derive(Clone, Copy, Debug)]
pub(super) struct Facts {
    pub(super) positions: u64,
    pub(super) within: f64,
    pub(super) widest: f64,
    pub(super) is_exact: bool,
}

/// Which positions to go through.
#[derive(Clone, Copy)]
pub(super) struct Selection<'a> {
    pub(super) reachable_from: Option<&'a str>,
    pub(super) is_unended: bool,
}

/// Answers that all stand.
#[derive(Clone, Copy, Debug)]
pub(super) struct Checked {
    pub(super) positions: u64,
    /// If someone else's were checked, how far apart their widest bounds are.
    pub(super) widest_claim: Option<f64>,
}

/// A position whose answer is wrong, by name.
#[derive(Clone, Debug)]
pub(super) enum Finding {
    Fault(Fault<String>),
    Disagreement(Disagreement<String>),
}

/// See [`Solution`](super::Solution) for what each method does.
pub(super) trait Probes: Any + Send + Sync {
    fn facts(&self) -> Facts;
    fn start_name(&self) -> Option<String>;
    fn names(&self) -> Box<dyn Iterator<Item = String> + '_>;
    fn entry(&self, name: &str) -> Result<(String, Value), Error>;
    fn next(&self, name: &str) -> Result<Next, Error>;
    fn board(&self, name: &str, swapped: bool) -> Result<Option<String>, Error>;
    fn count(&self, selection: Selection<'_>) -> Result<u64, Error>;
    fn write_csv(&self, selection: Selection<'_>, output: &mut dyn Write) -> Result<(), Error>;
    /// Checks its own answers, and then any that `claims` has.
    fn check(&self, claims: Option<&mut dyn Read>) -> Result<Result<Checked, Finding>, Error>;
    fn draw(&self, from: Option<&str>, most: usize, format: PictureFormat)
    -> Result<String, Error>;
    fn list_matchup(
        &self,
        players: [Player<'_>; 2],
        solver: &mut Solver<'_>,
    ) -> Result<Graph, Error>;
    fn list_steps(&self, start: &str, solver: &mut Solver<'_>) -> Result<Steps, Error>;
    /// With no solver, it samples.
    fn random_play(&self, start: &str, solver: Option<Solver<'_>>) -> Result<RandomPlay, Error>;
    fn load_table(&self) -> Result<(), Error>;
    #[cfg(feature = "files")]
    fn save_table(&self, to: loopwise_games::table::Destination<'_>) -> Result<(), Error>;
}

fn selected<'a, G: Notation>(
    solution: &'a chance::Solution<G>,
    selection: Selection<'_>,
) -> Result<impl Iterator<Item = G::Position> + use<'a, G>, Error> {
    let all: Box<dyn Iterator<Item = G::Position>> = match selection.reachable_from {
        Some(start) => Box::new(solution.reachable_from(&solution.find(start)?)),
        None => Box::new(solution.positions()),
    };
    let is_unended = selection.is_unended;
    Ok(all.filter(move |position| !is_unended || solution.game().ending(position).is_none()))
}

impl<G: Notation<Position: Send + Sync> + Send + Sync + 'static> Probes for chance::Solution<G> {
    fn facts(&self) -> Facts {
        Facts {
            positions: self.position_count(),
            within: self.tolerance(),
            widest: self.widest(),
            is_exact: self.is_exact(),
        }
    }

    fn start_name(&self) -> Option<String> {
        self.has_start().then(|| self.game().name(&self.game().start()))
    }

    fn names(&self) -> Box<dyn Iterator<Item = String> + '_> {
        Box::new(self.positions().map(|position| self.game().name(&position)))
    }

    fn entry(&self, name: &str) -> Result<(String, Value), Error> {
        let position = self.find(name)?;
        Ok((self.game().name(&position), self.value(&position)?))
    }

    fn next(&self, name: &str) -> Result<Next, Error> {
        let position = self.find(name)?;
        let choice = |Branch { step, index, value, chance, may_be_best, .. }| Choice {
            name: self.game().step_name(&position, index),
            to: self.game().name(&step.to),
            again: step.again,
            points: step.points,
            index,
            value,
            chance,
            may_be_best,
        };
        Ok(match self.branches(&position)? {
            Branches::Over(payoff) => Next::Over(payoff),
            Branches::Roll(outcomes) => Next::Roll(outcomes.into_iter().map(choice).collect()),
            Branches::Moves(moves) => Next::Moves(moves.into_iter().map(choice).collect()),
        })
    }

    fn board(&self, name: &str, swapped: bool) -> Result<Option<String>, Error> {
        Ok(self.game().picture(&self.find(name)?, swapped))
    }

    fn count(&self, selection: Selection<'_>) -> Result<u64, Error> {
        match selection {
            Selection { reachable_from: None, is_unended: false } => Ok(self.position_count()),
            _ => Ok(selected(self, selection)?.count() as u64),
        }
    }

    fn write_csv(&self, selection: Selection<'_>, output: &mut dyn Write) -> Result<(), Error> {
        Ok(write_bounds(self, selected(self, selection)?, output)?)
    }

    fn check(&self, claims: Option<&mut dyn Read>) -> Result<Result<Checked, Finding>, Error> {
        let name = |position| self.game().name(&position);
        let claims = claims.map(|input| ClaimedBounds::read(self, input)).transpose()?;
        let positions = match self.verify()? {
            Ok(positions) => positions,
            Err(fault) => return Ok(Err(Finding::Fault(fault.map(name)))),
        };
        let checked =
            Checked { positions, widest_claim: claims.as_ref().map(ClaimedBounds::widest) };
        let disagreement = claims.map(|claims| claims.disagreement(self)).transpose()?.flatten();
        Ok(disagreement.map_or(Ok(checked), |found| Err(Finding::Disagreement(found.map(name)))))
    }

    fn draw(
        &self,
        from: Option<&str>,
        most: usize,
        format: PictureFormat,
    ) -> Result<String, Error> {
        let from = from.map(|name| self.find(name)).transpose()?;
        Ok(match format {
            PictureFormat::Svg => chance_svg(self, from.as_ref(), most)?,
            PictureFormat::Dot => chance_dot(self, from.as_ref(), most)?,
        })
    }

    fn list_matchup(
        &self,
        players: [Player<'_>; 2],
        solver: &mut Solver<'_>,
    ) -> Result<Graph, Error> {
        matchup::list(self, players, solver)
    }

    fn list_steps(&self, start: &str, solver: &mut Solver<'_>) -> Result<Steps, Error> {
        Ok(solver.list_steps(self.game(), self.find(start)?)?)
    }

    fn random_play(&self, start: &str, solver: Option<Solver<'_>>) -> Result<RandomPlay, Error> {
        let Some(mut solver) = solver else {
            return Ok(RandomPlay::sample(self.game(), &self.find(start)?, self.is_scored()));
        };
        let steps = self.list_steps(start, &mut solver)?;
        Ok(solver.random_play(steps)?)
    }

    fn load_table(&self) -> Result<(), Error> {
        Ok(self.load()?)
    }

    #[cfg(feature = "files")]
    fn save_table(&self, to: loopwise_games::table::Destination<'_>) -> Result<(), Error> {
        Ok(self.save_to(to)?)
    }
}
