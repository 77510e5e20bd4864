//! A sentence for each ending.

use loopwise_games::Outcome;

use super::words::{Speaker, list};
use crate::model::{Contents, Ending, Test};

impl Speaker<'_> {
    /// There is none if the side has no piece that it could apply to.
    pub(super) fn ending_sentence(&self, ending: &Ending) -> Option<String> {
        let test = match &ending.test {
            Test::Reach { pieces, .. } | Test::Connection { pieces, .. } if pieces.is_empty() => {
                return None;
            }
            Test::Pattern { holding, .. } if holding.contains(&Contents::NONE) => return None,
            Test::Always => None,
            Test::NoMove => Some("they have no move".to_owned()),
            Test::Pattern { sites, holding, words } => {
                let held = Vec::from_iter(holding.iter().map(|&contents| self.one_of(contents)));
                let held = match &held[..] {
                    [all] => format!("{all} is on each cell of"),
                    each => format!("{} are, in that order, on", each.join(", ")),
                };
                let places = if sites.len() == 1 {
                    "1 place".to_owned()
                } else {
                    format!("{} places", sites.len())
                };
                Some(format!("{held} {words} ({places})"))
            }
            Test::Reach { pieces, region } => {
                Some(format!("{} stands on {}", self.one_of(*pieces), self.cells(*region, "or")))
            }
            Test::Connection { pieces, regions, directions } => {
                let regions =
                    regions.iter().map(|&region| format!("({})", self.cells(region, "or")));
                let way = self.directions(directions);
                Some(format!(
                    "a chain of cells with {}, linked {way}, joins {}",
                    self.one_of(*pieces),
                    list(regions, "and")
                ))
            }
        };
        let conditions = (!ending.when.is_empty()).then(|| self.conditions(&ending.when));
        let verb = match ending.result {
            Outcome::Win => "wins",
            Outcome::Lose => "loses",
            Outcome::Draw => "draws",
        };
        Some(format!(
            "{} {verb} when {}.",
            self.subject(),
            list(test.into_iter().chain(conditions), "and")
        ))
    }
}
