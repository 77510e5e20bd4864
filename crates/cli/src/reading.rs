//! The flags that say how to read a file.

use std::path::PathBuf;

use loopwise_dice::SetReader;
use loopwise_games::Outcome;
use loopwise_games::graph::{self, Graph, Reader};
use loopwise_text::Encoding;

use crate::input::Input;
use crate::{Failure, output};

/// The flags for any file of rows.
#[derive(clap::Args, Default, PartialEq)]
pub(crate) struct TextFlags {
    /// Whether # and // start comments, if the file leaves it in doubt
    #[arg(long, value_name = "on|off", hide_possible_values = true)]
    comments: Option<Switch>,

    /// The file's encoding, such as shift_jis or windows-1251, if not as its content suggests
    #[arg(long, value_name = "LABEL", value_parser = str::parse::<Encoding>)]
    encoding: Option<Encoding>,

    /// A workbook's sheet, by name or by number from 1 [default: the first that isn't empty]
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Switch {
    On,
    Off,
}

impl TextFlags {
    pub(crate) fn dice_reader(&self) -> SetReader {
        let mut reader = SetReader::new();
        if let Some(comments) = self.comments {
            reader = reader.comments(comments == Switch::On);
        }
        if let Some(encoding) = self.encoding {
            reader = reader.encoding(encoding);
        }
        if let Some(sheet) = &self.sheet {
            reader = reader.sheet(sheet);
        }
        reader
    }
}

/// The flags for a file of links: a game's moves, or a chart of who beats whom.
#[derive(clap::Args, Default, PartialEq)]
pub(crate) struct LinkFlags {
    /// The file's format, if not as its content suggests
    #[arg(long)]
    format: Option<Format>,

    /// Skip an edge list's first row
    #[arg(long, conflicts_with = "no_header")]
    header: bool,

    /// Take an edge list's first row for data
    #[arg(long)]
    no_header: bool,

    /// Read just these columns of an edge list, each a heading or a number from 1
    #[arg(long, value_name = "FROM,TO[,MOVE[,AGAIN]]")]
    columns: Option<String>,

    #[command(flatten)]
    text: TextFlags,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    #[value(aliases = ["csv", "tsv", "txt", "edge-list", "edgelist"])]
    Edges,
    Json,
    #[value(alias = "gv")]
    Dot,
    #[value(alias = "adjlist")]
    Adjacency,
    Contest,
}

impl LinkFlags {
    pub(crate) fn reader(&self) -> Reader {
        let mut reader = Reader::new();
        if let Some(format) = self.format {
            reader = reader.format(match format {
                Format::Edges => graph::Format::Edges,
                Format::Json => graph::Format::Json,
                Format::Dot => graph::Format::Dot,
                Format::Adjacency => graph::Format::Adjacency,
                Format::Contest => graph::Format::Contest,
            });
        }
        if self.header || self.no_header {
            reader = reader.header(self.header);
        }
        if let Some(columns) = &self.columns {
            reader = reader.columns(columns.split(',').map(str::trim));
        }
        if let Some(comments) = self.text.comments {
            reader = reader.comments(comments == Switch::On);
        }
        if let Some(encoding) = self.text.encoding {
            reader = reader.encoding(encoding);
        }
        if let Some(sheet) = &self.text.sheet {
            reader = reader.sheet(sheet);
        }
        reader
    }
}

/// The flags for a game's graph.
#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Graph files")]
pub(crate) struct GraphFlags {
    #[command(flatten)]
    links: LinkFlags,

    /// Let each link be walked either way
    #[arg(long)]
    undirected: bool,

    /// Read rows of a position and its outcome for the player to move
    #[arg(long, value_name = "FILE")]
    pub(crate) ends: Option<PathBuf>,

    /// The outcome of having no move and no stated ending [default: lose]
    #[arg(long, value_name = "OUTCOME")]
    no_move: Option<Ending>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Ending {
    Win,
    Lose,
    Draw,
}

impl GraphFlags {
    pub(crate) fn reader(&self) -> Reader {
        self.links.reader().undirected(self.undirected)
    }

    /// Refuses endings for a graph with dice or scores, whose file has its own.
    pub(crate) fn refuse_endings(&self) -> Result<(), Failure> {
        if self.ends.is_none() && self.no_move.is_none() {
            return Ok(());
        }
        let message = "a game with dice or scores has its endings in its own file; leave out --ends and --no-move";
        Err(Failure::Refused(message.to_owned()))
    }

    /// Gives the graph its endings, and tells the user how both files were read.
    pub(crate) fn finish(&self, graph: &mut Graph) -> Result<(), Failure> {
        output::notes(graph.note_messages());
        if let Some(ends) = &self.ends {
            let told = graph.note_messages().len();
            Input::from(ends.clone()).read(|input| graph.read_endings(input))?;
            output::notes(&graph.note_messages()[told..]);
        }
        graph.set_no_move(match self.no_move {
            Some(Ending::Win) => Outcome::Win,
            Some(Ending::Draw) => Outcome::Draw,
            Some(Ending::Lose) | None => Outcome::Lose,
        });
        Ok(())
    }
}
