//! The CHART of `loopwise dice design tournament`.

use std::path::{Path, PathBuf};

use loopwise_answers::dice::NamedChart;
use loopwise_text::quote;

use crate::input::Input;
use crate::reading::LinkFlags;
use crate::{Failure, output};

#[derive(clap::Args)]
pub(super) struct Source {
    /// paley:Q, or a file with a winner and a loser on each row; with none, or with -, standard input
    #[arg(value_name = "CHART")]
    path: Option<PathBuf>,

    #[command(flatten)]
    flags: LinkFlags,
}

impl Source {
    pub(super) fn path(&self) -> &Path {
        self.path.as_deref().unwrap_or(Path::new("-"))
    }

    pub(super) fn read(&self) -> Result<NamedChart, Failure> {
        if let Some(order) = self.path().to_string_lossy().strip_prefix("paley:") {
            return paley(order);
        }
        let input = Input::from(self.path().to_owned());
        let links = input.read(|input| self.flags.reader().read_links(input))?;
        output::notes(links.note_messages());
        NamedChart::from_links(&links)
            .map_err(|error| Failure::Refused(format!("{}: {error}", input.name())))
    }
}

fn paley(order: &str) -> Result<NamedChart, Failure> {
    let Ok(order) = order.parse() else {
        let chart = quote(&format!("paley:{order}"));
        return Err(Failure::Refused(format!(
            "`{chart}` is not a chart; write a prime, as in paley:7"
        )));
    };
    Ok(NamedChart::paley(order)?)
}
