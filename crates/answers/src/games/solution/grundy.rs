//! Hides the type of a solution's Grundy values, as [`probes`](super::probes) does for the solution.

use std::collections::BTreeMap;
use std::sync::Arc;

use loopwise_games::grundy::{self, Grundy, GrundyValue};
use loopwise_games::{TryNamed, answers, table};

use super::probes::selection;
use super::{Filter, WriteRows};
use crate::games::Error;
use crate::games::words::shown;

/// How many positions have each finite value, and how many are infinite.
#[derive(Clone, Debug, Default)]
pub(in crate::games) struct Tally {
    pub(in crate::games) finite: BTreeMap<u32, u64>,
    pub(in crate::games) infinite: u64,
}

/// The index of a part of a sum, and the name of the position that it moves to.
pub(in crate::games) type SumMove = (usize, String);

pub(in crate::games) trait GrundyProbes: Send + Sync {
    fn value(&self, name: &str) -> Result<GrundyValue, Error>;
    fn best_in_sum(&self, names: &[&str]) -> Result<Option<SumMove>, Error>;
    fn tally(&self, from: Option<&str>, filter: Filter) -> Result<Tally, Error>;
    fn rows(&self, from: Option<&str>, filter: Filter) -> Result<WriteRows<'_>, Error>;
}

pub(super) fn find<S>(solved: Arc<S>) -> Result<Arc<dyn GrundyProbes>, Error>
where
    S: TryNamed<Position: Send + Sync> + Send + Sync + 'static,
{
    let error = match Grundy::new(solved.clone()) {
        Ok(grundy) => return Ok(Arc::new(grundy)),
        Err(grundy::Error::Probe(error)) => return Err(error.into()),
        Err(error) => error,
    };
    let place = match &error {
        grundy::Error::ExtraTurn(position) | grundy::Error::Ending(position, _) => {
            format!("at `{}`, ", shown(&solved.try_name(position)?))
        }
        _ => String::new(),
    };
    Err(Error::NoGrundyValues(format!("{place}{error}")))
}

impl<S: TryNamed<Position: Send + Sync> + Send + Sync> GrundyProbes for Grundy<Arc<S>> {
    fn value(&self, name: &str) -> Result<GrundyValue, Error> {
        let position = self.solved().try_find(name)?;
        Ok(self.value(&position)?.ok_or(table::Error::Malformed)?)
    }

    fn best_in_sum(&self, names: &[&str]) -> Result<Option<SumMove>, Error> {
        let solved = self.solved();
        let parts =
            names.iter().map(|name| solved.try_find(name)).collect::<Result<Vec<_>, _>>()?;
        let best = self.sum(&parts)?.ok_or(table::Error::Malformed)?.best;
        best.map(|(part, to)| Ok((part, solved.try_name(&to)?))).transpose()
    }

    fn tally(&self, from: Option<&str>, filter: Filter) -> Result<Tally, Error> {
        let solved = self.solved();
        let mut counts = Vec::new();
        let mut infinite = 0;
        for position in solved.try_select(selection(solved, from, filter)?)? {
            match self.finite(&position?)? {
                Some(value) => {
                    counts.resize(counts.len().max(value as usize + 1), 0);
                    counts[value as usize] += 1;
                }
                None => infinite += 1,
            }
        }
        let finite = (0..).zip(counts).filter(|&(_, count)| count > 0).collect();
        Ok(Tally { finite, infinite })
    }

    fn rows(&self, from: Option<&str>, filter: Filter) -> Result<WriteRows<'_>, Error> {
        let solved = self.solved();
        let positions = solved.try_select(selection(solved, from, filter)?)?;
        Ok(Box::new(|output| Ok(answers::try_write_grundy(self, positions, output)?)))
    }
}
