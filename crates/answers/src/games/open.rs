//! From a name or a file's bytes to a game.

use std::io::{self, Read};

use loopwise_games::ReadError;
use loopwise_games::graph::{AnyGraph, Reader};
use loopwise_games::ring::Ring;
use loopwise_games::table::{ReadAt, Table, is_table};
use loopwise_rules::RulesFile;

use super::chance::built_in as chance;
use super::chance::game::ChanceGame;
use super::rules::RulesGame;
use super::{BuiltIn, Error, Game};

/// How many of a file's first bytes tell whether it is a table, or has rules.
const FIRST_BYTES: u64 = 4096;

/// Where a game comes from.
#[non_exhaustive]
pub enum Source<'a> {
    /// One of the [built-in names](BuiltIn::names).
    BuiltIn(&'a str),
    /// A rules file.
    Rules(Box<dyn Read + 'a>),
    /// A ring, in the format of Codeforces 786A.
    Ring(Box<dyn Read + 'a>),
    /// A graph, rules or a table, in bytes that can be read at any offset. A table is read as it is needed.
    Stored(Box<dyn ReadAt>),
    /// A graph, rules or a table, in bytes that come only once, as from a pipe. A table is read whole.
    Stream(Box<dyn Read + 'a>),
    /// A [folder](super::is_folder) of slices.
    #[cfg(feature = "files")]
    Folder(&'a std::path::Path),
}

#[cfg(feature = "files")]
impl From<std::fs::File> for Source<'_> {
    fn from(file: std::fs::File) -> Self {
        // Pipes have no size, and neither have some files that the system makes up.
        if file.metadata().is_ok_and(|file| file.is_file() && file.len() > 0) {
            Self::Stored(Box::new(file))
        } else {
            Self::Stream(Box::new(file))
        }
    }
}

/// Whether a file's name says that it holds rules. One whose first key is `format` needs no such name.
pub fn is_rules_file(path: &std::path::Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}

/// Opens a game of any kind, without solving it. `reader` says how to read it if it is a graph.
///
/// # Errors
///
/// If no built-in game has the name, or the bytes can't be read or make no sense.
pub fn open(source: Source<'_>, reader: &Reader) -> Result<Game, Error> {
    open_with_parameters(source, reader, &[])
}

/// As [`open`], with a name and a value for some of a rules file's parameters.
///
/// # Errors
///
/// Also if the game lacks one of those.
pub fn open_with_parameters(
    source: Source<'_>,
    reader: &Reader,
    parameters: &[(String, String)],
) -> Result<Game, Error> {
    let opened = match source {
        Source::BuiltIn(name) => match (BuiltIn::named(name), RulesFile::built_in(name)) {
            (Some(game), _) => Opened::Game(game.into()),
            (None, Some(file)) => Opened::Rules(file?),
            (None, None) => {
                let game = chance::BuiltIn::named(name)
                    .ok_or_else(|| Error::UnknownGame(name.to_owned()))?;
                Opened::Game(ChanceGame::BuiltIn(game?).into())
            }
        },
        Source::Rules(mut input) => Opened::Rules(RulesFile::read(&mut *input as &mut dyn Read)?),
        Source::Ring(mut input) => {
            Opened::Game(Ring::read_judge_input(&mut *input as &mut dyn Read)?.into())
        }
        Source::Stored(bytes) => open_stored(bytes, reader)?,
        Source::Stream(mut input) => open_stream(&mut input, reader)?,
        #[cfg(feature = "files")]
        Source::Folder(path) => Opened::Game(Game::of_folder(path)?),
    };
    match opened {
        Opened::Rules(file) => Ok(RulesGame::new(file, parameters)?.into()),
        Opened::Game(game) if parameters.is_empty() => Ok(game),
        Opened::Game(_) => Err(Error::NoParameters),
    }
}

enum Opened {
    Game(Game),
    /// Its parameters are yet to be set.
    Rules(RulesFile),
}

fn open_stored(bytes: Box<dyn ReadAt>, reader: &Reader) -> Result<Opened, Error> {
    let size = bytes.size().map_err(ReadError::Io)?;
    let from_the_start = || InOrder { bytes: &*bytes, offset: 0, size };
    let start = first_bytes(&mut from_the_start()).map_err(ReadError::Io)?;
    if is_table(&start) {
        return Ok(Opened::Game(Table::from_source(bytes)?.into()));
    }
    read_text(&start, &mut from_the_start(), reader)
}

fn open_stream(input: &mut dyn Read, reader: &Reader) -> Result<Opened, Error> {
    let mut bytes = first_bytes(input).map_err(ReadError::Io)?;
    // Once a terminal has given the end of its input, reading on would wait for another.
    let has_ended = (bytes.len() as u64) < FIRST_BYTES;
    let mut rest = input.take(if has_ended { 0 } else { u64::MAX });
    if is_table(&bytes) {
        rest.read_to_end(&mut bytes).map_err(ReadError::Io)?;
        return Ok(Opened::Game(Table::from_source(bytes)?.into()));
    }
    read_text(&bytes, &mut bytes.chain(rest), reader)
}

/// It takes a `dyn Read`, so that the readers are compiled just once.
fn read_text(start: &[u8], input: &mut dyn Read, reader: &Reader) -> Result<Opened, Error> {
    if RulesFile::is_start_of_one(start) {
        return Ok(Opened::Rules(RulesFile::read(input)?));
    }
    Ok(Opened::Game(match reader.read_any(input)? {
        AnyGraph::Plain(graph) => graph.into(),
        AnyGraph::Chance(graph) => graph.into(),
    }))
}

pub(super) fn first_bytes(input: &mut dyn Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(FIRST_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Reads stored bytes from first to last.
struct InOrder<'a> {
    bytes: &'a dyn ReadAt,
    offset: u64,
    size: u64,
}

impl Read for InOrder<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = (self.size - self.offset).min(buffer.len() as u64) as usize;
        self.bytes.fill_at(self.offset, &mut buffer[..length])?;
        self.offset += length as u64;
        Ok(length)
    }
}
