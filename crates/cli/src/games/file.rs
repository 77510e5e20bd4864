//! A GAME that is a file: a graph, or a table.

use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use loopwise_games::Outcome;
use loopwise_games::graph::{self, Graph, Reader};
use loopwise_games::table::{self, Table};
use loopwise_text::{nearest, printable};

use super::saved;
use crate::built_in::BUILT_IN;
use crate::input::Input;
use crate::progress::Progress;
use crate::{Failure, output};

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Graph files")]
pub(super) struct GraphFlags {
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
    pub(super) ends: Option<PathBuf>,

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

pub(super) enum Contents {
    Graph(Box<Graph>),
    Table(Table),
}

impl GraphFlags {
    pub(super) fn read(&self, path: &Path) -> Result<Contents, Failure> {
        check_exists(path)?;
        let read = || {
            Input::from(path.to_owned()).read(|input| {
                let mut bytes = Vec::new();
                let is_longer = input.take(8).read_to_end(&mut bytes)? == 8;
                // A terminal would wait for its end a second time.
                let mut rest = input.take(if is_longer { u64::MAX } else { 0 });
                Ok(if !table::is_table(&bytes) {
                    Ok(Contents::Graph(Box::new(self.reader().read(bytes.chain(rest))?)))
                } else if path != "-" && path.is_file() {
                    Table::open(path).map(Contents::Table)
                } else {
                    rest.read_to_end(&mut bytes)?;
                    Table::from_reader(Cursor::new(bytes)).map(Contents::Table)
                })
            })
        };
        // A bar would write over what is being typed.
        let contents =
            if path == "-" { read() } else { Progress::during("Reading the game", read) }?;
        let mut contents = contents.map_err(|error| saved::failure(path, error))?;
        if let Contents::Graph(graph) = &mut contents {
            self.finish(graph)?;
        }
        Ok(contents)
    }

    fn reader(&self) -> Reader {
        let reader = match self.format {
            None => Reader::new(),
            Some(Format::Edges) => Reader::new().format(graph::Format::Edges),
            Some(Format::Json) => Reader::new().format(graph::Format::Json),
            Some(Format::Dot) => Reader::new().format(graph::Format::Dot),
        };
        if self.header || self.no_header { reader.header(self.header) } else { reader }
    }

    fn finish(&self, graph: &mut Graph) -> Result<(), Failure> {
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

/// A bare word that is no file was more likely meant as a game.
fn check_exists(path: &Path) -> Result<(), Failure> {
    let name = path.to_string_lossy();
    if path.exists() || name.contains(['.', '/']) || name == "-" {
        return Ok(());
    }
    let names = || BUILT_IN.iter().map(|game| game.name).chain(["ring:FILE"]);
    let remedy = nearest(&name, names())
        .unwrap_or_else(|| format!("the games are {}", Vec::from_iter(names()).join(", ")));
    Err(Failure::Refused(format!("{}: there is no such game or file; {remedy}", printable(&name))))
}
