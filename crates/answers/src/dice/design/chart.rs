//! A chart of who beats whom, with its dice's names.

use loopwise_dice::{Chart, Error};
use loopwise_games::graph::Links;
use loopwise_text::quote;

/// Who is to beat whom, among dice that have names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedChart {
    pub(super) chart: Chart,
    pub(super) names: Vec<String>,
}

/// Why some links don't make a [`NamedChart`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ChartError {
    /// Two links are opposites, or one is from a die to itself.
    #[error("{message}")]
    #[non_exhaustive]
    Contradiction {
        /// It names the dice, says where the links are, and gives a remedy.
        message: String,
    },
    /// There are too few dice, or too many.
    #[error(transparent)]
    Size(Error),
}

impl NamedChart {
    /// Each link is a winner and a loser, by their places among the `names`.
    ///
    /// # Panics
    ///
    /// If a place is past the names.
    pub fn new(names: &[String], links: &[(usize, usize)]) -> Result<Self, ChartError> {
        Self::checked(names, links, |first, _, error| {
            let (winner, loser) = links[first];
            let winner = quote(&names[winner]);
            let loser = quote(&names[loser]);
            format!("`{winner}` can't both beat `{loser}` and lose to it: {error}")
        })
    }

    /// The chart in a file. An error points to the file's lines.
    pub fn from_links(links: &Links) -> Result<Self, ChartError> {
        Self::checked(links.names(), links.pairs(), |first, second, _| {
            if first == second {
                format!("{}, but no die beats itself; remove that link", claim(links, first))
            } else {
                format!("{}, and {}; keep one", claim(links, first), claim(links, second))
            }
        })
    }

    /// [Paley's tournament](Chart::paley), whose dice are called 0, 1, 2 and so on.
    pub fn paley(order: usize) -> Result<Self, Error> {
        let chart = Chart::paley(order)?;
        Ok(Self { chart, names: (0..order).map(|die| die.to_string()).collect() })
    }

    /// The dice's names, in order.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// `describe` words a contradiction, from the indexes of its two links.
    fn checked(
        names: &[String],
        links: &[(usize, usize)],
        describe: impl FnOnce(usize, usize, Error) -> String,
    ) -> Result<Self, ChartError> {
        match Chart::new(names.len(), links.iter().copied()) {
            Ok(chart) => Ok(Self { chart, names: names.to_vec() }),
            Err(error @ Error::Contradiction { first, second, .. }) => {
                Err(ChartError::Contradiction { message: describe(first, second, error) })
            }
            Err(error) => Err(ChartError::Size(error)),
        }
    }
}

/// Such as "line 3 says that `rock` beats `paper`".
fn claim(links: &Links, link: usize) -> String {
    let place = match links.line(link) {
        Some(line) => format!("line {line}"),
        None => "the chart".to_owned(),
    };
    let (winner, loser) = links.pairs()[link];
    let names = links.names();
    format!("{place} says that `{}` beats `{}`", quote(&names[winner]), quote(&names[loser]))
}
