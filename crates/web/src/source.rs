//! Where a game comes from, and whether a browser can solve it.

use loopwise_answers::games::{self, Game, open};
use loopwise_games::graph::{Format, Reader};
use serde::Deserialize;

use crate::{Failure, host};

/// WebAssembly can address four times as much, but a phone's browser may give no more.
pub(crate) const MEGABYTES: u64 = 1000;
/// The longest solve that is begun, by the estimate for the command on one thread.
const MOST_SECONDS: f64 = 180.0;

#[derive(Deserialize)]
#[serde(untagged)]
pub(crate) enum Source {
    BuiltIn { name: String },
    Rules { rules: String },
    Ring { ring: String },
    File { file: host::File, format: Option<GraphFormat> },
}

/// The formats that can't be told from a file's first lines.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum GraphFormat {
    Adjacency,
    Contest,
}

impl Source {
    pub(crate) fn open(&self) -> Result<Game, Failure> {
        let mut reader = Reader::default();
        let source = match self {
            Self::BuiltIn { name } => games::Source::BuiltIn(name),
            Self::Rules { rules } => games::Source::Rules(Box::new(rules.as_bytes())),
            Self::Ring { ring } => return Ok(crate::judges::read_ring(ring)?.into()),
            Self::File { file, format } => {
                match format {
                    Some(GraphFormat::Adjacency) => reader = reader.format(Format::Adjacency),
                    Some(GraphFormat::Contest) => reader = reader.format(Format::Contest),
                    None => {}
                }
                games::Source::Stored(Box::new(*file))
            }
        };
        Ok(open(source, &reader)?)
    }

    /// Declines a game that would take too long or too much memory.
    pub(crate) fn check_size(&self, game: &Game) -> Result<(), Failure> {
        let Some(estimate) = game.estimate() else { return Ok(()) };
        let reason = if estimate.seconds(1) > MOST_SECONDS {
            format!("would take {}", estimate.time(1))
        } else if game.check_memory(Some(MEGABYTES)).is_err() {
            format!("needs over {MEGABYTES} MB of memory")
        } else {
            return Ok(());
        };
        // A name that opened is a built-in one, so it is safe in a shell.
        let argument = if let Self::BuiltIn { name } = self { name } else { "game.toml" };
        Err(Failure {
            command: Some(format!("loopwise solve {argument} -o game.lw")),
            ..Failure::new(format!(
                "this game is too large for a browser, since it {reason}; \
                 solve it with the command, and open its table here"
            ))
        })
    }
}
