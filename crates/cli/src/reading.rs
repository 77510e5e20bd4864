//! The flags that say how to read a graph file.

use std::path::PathBuf;

use loopwise_games::Outcome;
use loopwise_games::graph::{self, Graph, Reader};

use crate::input::Input;
use crate::{Failure, output};

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Graph files")]
pub(crate) struct GraphFlags {
    /// The file's format, if not as its content suggests
    #[arg(long)]
    format: Option<Format>,

    /// Skip an edge list's first row
    #[arg(long, conflicts_with = "no_header")]
    header: bool,

    /// Take an edge list's first row for a move
    #[arg(long)]
    no_header: bool,

    /// Read rows of a position and its outcome for the player to move
    #[arg(long, value_name = "FILE")]
    pub(crate) ends: Option<PathBuf>,

    /// The outcome of having no move and no stated ending [default: lose]
    #[arg(long, value_name = "OUTCOME")]
    no_move: Option<Ending>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    #[value(aliases = ["csv", "tsv", "txt", "edge-list", "edgelist"])]
    Edges,
    Json,
    #[value(alias = "gv")]
    Dot,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Ending {
    Win,
    Lose,
    Draw,
}

impl GraphFlags {
    pub(crate) fn reader(&self) -> Reader {
        let reader = match self.format {
            None => Reader::new(),
            Some(Format::Edges) => Reader::new().format(graph::Format::Edges),
            Some(Format::Json) => Reader::new().format(graph::Format::Json),
            Some(Format::Dot) => Reader::new().format(graph::Format::Dot),
        };
        if self.header || self.no_header { reader.header(self.header) } else { reader }
    }

    /// Tells the user how the graph was read, and gives it its endings.
    pub(crate) fn finish(&self, graph: &mut Graph) -> Result<(), Failure> {
        output::notes(graph.note_messages());
        if let Some(ends) = &self.ends {
            Input::from(ends.clone()).read(|input| graph.read_endings(input))?;
        }
        graph.set_no_move(match self.no_move {
            Some(Ending::Win) => Outcome::Win,
            Some(Ending::Draw) => Outcome::Draw,
            Some(Ending::Lose) | None => Outcome::Lose,
        });
        Ok(())
    }
}
