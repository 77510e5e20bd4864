//! Games that come from a rules file.

use std::sync::OnceLock;

use loopwise_games::slices;
use loopwise_games::{Explorer, Notation};
use loopwise_rules::{Compiled, Obstacle, Rules, RulesFile};

use super::solution::Scope;
use super::{Error, Estimate, Settings, Solution};

/// Roughly the time for an index on one of the benchmarks' cores. It varies with the number of moves.
const NANOSECONDS_AN_INDEX: u64 = 450;

pub(super) struct RulesGame {
    pub(super) rules: Rules,
    /// The file that they came from.
    pub(super) text: String,
    compiled: OnceLock<Result<Compiled, Obstacle>>,
}

impl RulesGame {
    pub(super) fn new(mut file: RulesFile, parameters: &[(String, String)]) -> Result<Self, Error> {
        parameters.iter().try_for_each(|(name, value)| file.set(name, value))?;
        Ok(Self { rules: file.rules()?, text: file.text().to_owned(), compiled: OnceLock::new() })
    }

    /// The game whose rules a table's title holds, if it holds any.
    pub(super) fn of_title(title: &str) -> Option<Self> {
        let rules = Rules::of_title(title)?.ok()?;
        Some(Self { text: rules.text().to_owned(), rules, compiled: OnceLock::new() })
    }

    pub(super) fn compiled(&self) -> Result<&Compiled, Obstacle> {
        self.compiled.get_or_init(|| self.rules.compile()).as_ref().map_err(|obstacle| *obstacle)
    }

    /// Its tasks, unless it must be searched.
    pub(super) fn tasks(&self) -> Option<Vec<slices::Task>> {
        slices::tasks(self.compiled().ok()?, None).ok()
    }

    pub(super) fn estimate(&self) -> Option<Estimate> {
        Some(Estimate::of_slices(self.rules.name(), self.compiled().ok()?, NANOSECONDS_AN_INDEX))
    }

    pub(super) fn check_position(&self, name: &str) -> Result<(), Error> {
        let fault = match self.compiled() {
            Ok(game) => game.parse(name).err(),
            Err(_) => Notation::parse(&self.rules, name).err(),
        };
        fault.map_or(Ok(()), |remedy| Err(loopwise_games::Error::unknown(name, remedy).into()))
    }

    #[cfg_attr(not(feature = "files"), expect(unused_variables))]
    pub(super) fn check_memory(&self, megabytes: Option<u64>) -> Result<(), Error> {
        #[cfg(feature = "files")]
        if let Ok(game) = self.compiled() {
            super::folder::solver(game.clone(), &mut Settings::new().megabytes(megabytes))?
                .check_memory()?;
        }
        Ok(())
    }

    pub(super) fn solve(self, settings: &mut Settings<'_>) -> Result<Solution, Error> {
        // Slices are kept compressed, which can't be done without the code that saves tables.
        #[cfg(feature = "files")]
        if let Ok(game) = self.compiled() {
            let solved = super::folder::solver(game.clone(), settings)?.solve()?;
            return Ok(Solution::of_slices_in_memory(solved));
        }
        self.search(settings)
    }

    fn search(self, settings: &mut Settings<'_>) -> Result<Solution, Error> {
        let title = self.rules.title().to_owned();
        let other_start = settings.start.and_then(|name| Notation::parse(&self.rules, name).ok());
        let solved = settings.explore(Explorer::new(self.rules).also_from(other_start))?;
        Ok(Solution::new(solved, &title).covering(Scope::Reachable))
    }
}
