//! A command's GAME: which game or file it names, and how an error in that is told.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use loopwise_answers::games::{self, BuiltIn, Error, Game, Kind, OwnGame};
use loopwise_games::table;
use loopwise_text::{nearest, printable};

use super::chance::ChanceFlags;
use crate::input::Input;
use crate::progress::Progress;
use crate::reading::GraphFlags;
use crate::terms::worded;
use crate::{Failure, output, units};

#[derive(clap::Args)]
pub(crate) struct Source {
    /// A built-in game, a rules file, ring:FILE, a table, a folder of slices, or an edge list, JSON or DOT; with none, or with -, standard input
    pub(super) game: Option<PathBuf>,

    /// Start from this position, in place of the game's own start
    #[arg(long, value_name = "POSITION", allow_hyphen_values = true)]
    pub(super) start: Option<String>,

    /// The most memory for a built-in game, a rules file, a table or a folder, as in 500MB or 2GiB [default: what is free]
    #[arg(long, value_name = "SIZE", value_parser = units::parse_megabytes)]
    pub(super) memory: Option<u64>,

    #[command(flatten)]
    pub(super) parameters: Parameters,

    #[command(flatten)]
    pub(super) chance: ChanceFlags,

    #[command(flatten)]
    pub(super) graph: GraphFlags,

    /// In a user's own program, its game. `game` is then any table of that.
    #[arg(skip)]
    pub(crate) own: Option<Rc<OwnGame>>,
}

#[derive(clap::Args, Default)]
pub(super) struct Parameters {
    /// Give one of a rules file's parameters another value; it may be repeated
    #[arg(long, value_name = "KEY=VALUE", value_parser = parse_setting)]
    pub(super) set: Vec<(String, String)>,
}

fn parse_setting(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) = text.split_once('=').ok_or("write it as in size=5")?;
    Ok((key.trim().to_owned(), value.trim().to_owned()))
}

/// What GAME names.
enum Name<'a> {
    BuiltIn(&'a str),
    Ring(&'a Path),
    File(&'a Path),
    /// A user's own game, and any table or folder of it.
    Own(&'a OwnGame, Option<&'a Path>),
}

impl Source {
    /// A game with no flags but its parameters.
    pub(super) fn of(game: Option<PathBuf>, parameters: Parameters) -> Self {
        Self {
            game,
            parameters,
            start: None,
            memory: None,
            chance: ChanceFlags::default(),
            graph: GraphFlags::default(),
            own: None,
        }
    }

    pub(super) fn text(&self) -> &Path {
        self.game.as_deref().unwrap_or(Path::new("-"))
    }

    fn name(&self) -> Name<'_> {
        let text = self.text().to_str().unwrap_or_default();
        if let Some(game) = &self.own {
            Name::Own(game, self.game.as_deref())
        } else if BuiltIn::is_meant_by(text) {
            Name::BuiltIn(text)
        } else if let Some(file) = text.strip_prefix("ring:") {
            Name::Ring(Path::new(file))
        } else {
            Name::File(self.text())
        }
    }

    /// The file that holds the game, unless it is built in. It is `-` for standard input.
    fn file(&self) -> Option<&Path> {
        match self.name() {
            Name::BuiltIn(_) => None,
            Name::Own(_, table) => table,
            Name::Ring(file) | Name::File(file) => Some(file),
        }
    }

    fn input(&self) -> Input {
        self.file().unwrap_or(self.text()).to_owned().into()
    }

    /// What a report calls the game: its own name, or else its file's.
    pub(super) fn name_of(&self, game: &Game) -> String {
        let file = self
            .input()
            .path()
            .and_then(Path::file_name)
            .map(|name| name.to_string_lossy().into_owned());
        game.name().map(str::to_owned).or(file).unwrap_or_else(|| "A game".to_owned())
    }

    /// All the files that are read.
    pub(super) fn files(&self) -> Vec<&Path> {
        self.file().into_iter().chain(self.graph.ends.as_deref()).collect()
    }

    pub(super) fn reads_standard_input(&self) -> bool {
        self.file().is_some_and(|file| file == "-")
    }

    pub(super) fn open(&self) -> Result<Game, Failure> {
        if self.reads_standard_input() && self.graph.ends.as_ref().is_some_and(|ends| ends == "-") {
            return Err(Failure::Refused(
                "the game and --ends can't both be standard input; put one in a file".to_owned(),
            ));
        }
        let mut game = self.read()?;
        if let Some(graph) = game.graph_mut() {
            self.graph.finish(graph)?;
        } else if game.kind() == Kind::Graph {
            self.graph.refuse_endings()?;
            output::notes(game.notes());
        } else {
            self.refuse_graph_flags()?;
        }
        self.chance.apply_to(&mut game)?;
        if self.memory.is_some() && matches!(game.kind(), Kind::Graph | Kind::Ring) {
            output::note("--memory binds only built-in games and tables");
        }
        Ok(game)
    }

    fn read(&self) -> Result<Game, Failure> {
        let open = |source| {
            games::open_with_parameters(source, &self.graph.reader(), &self.parameters.set)
        };
        let game = match self.name() {
            Name::BuiltIn(name) => open(games::Source::BuiltIn(name)),
            Name::Own(..) if !self.parameters.set.is_empty() => Err(Error::NoParameters),
            Name::Own(game, None) => game.open(),
            // Opening the file here first gives the usual words for one that isn't there.
            Name::Own(game, Some(saved)) => self.input().file().map(|_| game.open_saved(saved))?,
            Name::Ring(file) if file == "" => {
                return Err(Failure::Refused("ring: names no file; write ring:FILE".to_owned()));
            }
            Name::Ring(_) => open(games::Source::Ring(self.input().stream()?)),
            Name::File(folder) if games::is_folder(folder) => open(games::Source::Folder(folder)),
            Name::File(file) if games::is_rules_file(file) => {
                open(games::Source::Rules(self.input().stream()?))
            }
            Name::File(file) => {
                refuse_unknown_word(file)?;
                match self.input().file()? {
                    Some(file) => Progress::during("Reading the game", || open(file.into())),
                    // A bar would write over what is being typed.
                    None => open(games::Source::Stream(self.input().stream()?)),
                }
            }
        };
        game.map_err(|error| self.failure(error))
    }

    fn refuse_graph_flags(&self) -> Result<(), Failure> {
        if self.graph == GraphFlags::default() {
            return Ok(());
        }
        let name = match self.name() {
            Name::Own(..) => "this game".to_owned(),
            _ => printable(&self.text().to_string_lossy()),
        };
        Err(Failure::Refused(format!("{name} is not a graph file; leave out the flags for one")))
    }

    /// Words an error, with the name of the game's file if that is at fault.
    pub(super) fn failure(&self, error: Error) -> Failure {
        let message = worded(&error.message());
        let in_file = match self.name() {
            Name::Own(_, None) => message.clone(),
            _ => format!("{}: {message}", self.input().name()),
        };
        match error {
            Error::Text(error) => self.input().failure(error),
            Error::Table(table::Error::Write(error)) => Failure::of_output(error),
            Error::Table(table::Error::Read(_)) => Failure::System(in_file),
            Error::Table(table::Error::Checkpoint { .. }) => Failure::Refused(message),
            Error::Table(_)
            | Error::Rules(_)
            | Error::NoParameters
            | Error::NoRules
            | Error::TableTooLoose { .. }
            | Error::UnfinishedSolve
            | Error::UnknownRules(_)
            | Error::PartOfFolder => Failure::Refused(in_file),
            Error::AlreadySaved => Failure::Refused(format!(
                "{}: this is a table already; leave out -o, or copy the file",
                self.input().name()
            )),
            _ => Failure::Refused(message),
        }
    }
}

/// A bare word that is no file was more likely meant as a game.
fn refuse_unknown_word(path: &Path) -> Result<(), Failure> {
    let word = path.to_string_lossy();
    if path.exists() || word.contains(['.', '/']) || word == "-" {
        return Ok(());
    }
    let names =
        Vec::from_iter(BuiltIn::names().chain(BuiltIn::chance_names()).chain(["ring:FILE"]));
    let of_its_family = names.iter().find(|name| name.split(':').next() == word.split(':').next());
    let remedy = nearest(&word, &names)
        .or_else(|| of_its_family.map(|name| format!("did you mean `{name}`?")))
        .unwrap_or_else(|| format!("the games are {}", names.join(", ")));
    Err(Failure::Refused(format!("{}: there is no such game or file; {remedy}", printable(&word))))
}
