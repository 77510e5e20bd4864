//! The CHART of `loopwise dice design tournament`.

use std::path::PathBuf;

use loopwise_dice::{Chart, Error};
use loopwise_games::graph::{Links, Reader};
use loopwise_text::quote;

use crate::input::Input;
use crate::{Failure, output};

#[derive(clap::Args)]
pub(super) struct Source {
    /// paley:Q, or a file with a winner and a loser on each row; with none, or with -, standard input
    #[arg(value_name = "CHART")]
    pub(super) path: Option<PathBuf>,

    /// Skip the file's first row
    #[arg(long, conflicts_with = "no_header")]
    header: bool,

    /// Take the file's first row for a link
    #[arg(long)]
    no_header: bool,
}

impl Source {
    /// With its dice's names.
    pub(super) fn read(&self) -> Result<(Chart, Vec<String>), Failure> {
        let path = self.path.clone().unwrap_or_else(|| "-".into());
        if let Some(order) = path.to_string_lossy().strip_prefix("paley:") {
            let order = order.parse().map_err(|_| {
                let chart = quote(&path.to_string_lossy());
                Failure::Refused(format!("`{chart}` is not a chart; write a prime, as in paley:7"))
            })?;
            return Ok((Chart::paley(order)?, (0..order).map(|die| die.to_string()).collect()));
        }
        let reader = if self.header || self.no_header {
            Reader::new().header(self.header)
        } else {
            Reader::new()
        };
        let input = Input::from(path);
        let links = input.read(|input| reader.read_links(input)).map_err(in_chart_words)?;
        output::notes(links.note_messages());
        match Chart::new(links.names().len(), links.pairs().iter().copied()) {
            Ok(chart) => Ok((chart, links.names().to_vec())),
            Err(error) => {
                Err(Failure::Refused(format!("{}: {}", input.name(), explain(&error, &links))))
            }
        }
    }
}

/// The reader speaks of games.
fn in_chart_words(failure: Failure) -> Failure {
    match failure {
        Failure::Refused(message) if message.contains(" move") || message.contains(" position") => {
            Failure::Refused(
                message
                    + " (in a chart a position is a die, and a move is a link such as `rock beats lizard`)",
            )
        }
        other => other,
    }
}

fn explain(error: &Error, links: &Links) -> String {
    let &Error::Contradiction { first, second, .. } = error else { return error.to_string() };
    let claim = |link: usize| {
        let (winner, loser) = links.pairs()[link];
        let [winner, loser] = [winner, loser].map(|die| quote(&links.names()[die]));
        let place = links.line(link).map_or("the chart".to_owned(), |line| format!("line {line}"));
        format!("{place} says that `{winner}` beats `{loser}`")
    };
    if first == second {
        format!("{}, but no die beats itself; remove that link", claim(first))
    } else {
        format!("{}, and {}; keep one", claim(first), claim(second))
    }
}
