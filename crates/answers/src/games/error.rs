//! Why a question about a game has no answer.

use loopwise_games::{ReadError, table};
use loopwise_text::{Message, Setting, message, quote};

use super::BuiltIn;

/// The most moves of a ring that a question may go through one by one.
pub(super) const MOST_RING_MOVES: u64 = 20_000_000_000;
/// The most that it may keep in memory.
pub(super) const MOST_LISTED_RING_MOVES: u64 = 500_000_000;

/// Why a game can't be opened or solved, or a question can't be answered.
///
/// Each displays its cause and a remedy, and is safe to print. None names the file that is at
/// fault, since only the front end knows it.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum Error {
    /// A file of text is at fault, or can't be read.
    Text(#[from] ReadError),
    /// A rules file is at fault, or one of the parameters that were set.
    Rules(loopwise_rules::Error),
    /// Parameters were set for a game that doesn't come from a rules file.
    NoParameters,
    /// The rules were asked for, and the game has none to show.
    NoRules,
    /// A folder was asked for, and the rules can't be cut into slices.
    NotCompiled(loopwise_rules::Obstacle),
    /// A table can't be read or saved.
    Table(table::Error),
    /// The solve failed or was stopped, or a name is not a position's.
    Game(#[from] loopwise_games::Error),
    /// No built-in game has this name.
    UnknownGame(String),
    /// The file is a checkpoint, and not yet a table.
    UnfinishedSolve,
    /// The table needs the rules of the game with this title, which is not built in.
    UnknownRules(String),
    /// A solution that came from a table was to be saved as one.
    AlreadySaved,
    /// A table was to be saved over a file that is neither empty nor a table.
    WouldOverwrite,
    /// A folder was asked for, and the game has no slices.
    NotSliced,
    /// A game has no slice with this name.
    UnknownSlice(String),
    /// The file is one of a folder's, and is no solution by itself.
    PartOfFolder,
    /// No position was named, and the game has no start.
    #[non_exhaustive]
    NoStart {
        /// A position that could be named, in a form that is safe to print.
        example: Option<String>,
    },
    /// The reachable positions were asked for, and the game has no start.
    NothingToReachFrom,
    /// A ring is solved without listing its moves, and has too many for a task that must.
    #[non_exhaustive]
    TooManyMoves {
        /// What would go through them.
        task: Message,
        /// How many there are.
        moves: u64,
        /// How many there may be.
        limit: u64,
    },
    /// A picture of a board was asked for, and the game has none.
    NoBoard,
    /// A sample shows that a user's game breaks a promise of its index. This says where and how.
    Flaw(String),
    /// The theory of Grundy values doesn't apply to the game. This says where and why.
    NoGrundyValues(String),
    /// Wins, losses and draws were asked for, and the game has dice or scores.
    HasChance,
    /// Bounds were asked for, and the game has no dice or scores.
    HasNoChance,
    /// A built-in game can't have the size or the die that was asked for. This says why, and what to do.
    NoSuchVariant(String),
    /// A die was given for a game that takes none.
    NoDie,
    /// A table was asked for closer bounds than it has, or for fractions that it lacks.
    #[non_exhaustive]
    TableTooLoose {
        /// How far apart its widest bounds are.
        widest: f64,
    },
}

impl Error {
    /// What it displays, with any settings left for a front end to word.
    pub fn message(&self) -> Message {
        match self {
            Self::Text(error) => error.message(),
            Self::Rules(error) => error.to_string().into(),
            Self::NoParameters => {
                "only a rules file has parameters to set; leave them out, or name such a file"
                    .into()
            }
            Self::NoRules => "this game doesn't come from a rules file; name one that does".into(),
            Self::NotCompiled(obstacle) => {
                format!("this game has no slices, since {obstacle}; save it as one file").into()
            }
            Self::Table(error) => error.to_string().into(),
            Self::Game(error) => error.to_string().into(),
            Self::UnknownGame(name) => {
                let names = Vec::from_iter(BuiltIn::names().chain(BuiltIn::chance_names())).join(", ");
                format!("`{}` is not built in; the games are {names}", quote(name)).into()
            }
            Self::HasChance => message!["this game has dice or scores; use ", Setting::Bounds],
            Self::HasNoChance => message!["this game has no dice or scores; use ", Setting::Outcomes],
            Self::NoSuchVariant(message) => message.as_str().into(),
            Self::NoBoard => {
                "this game has no board; draw its positions and moves instead, or give it one".into()
            }
            Self::Flaw(flaw) => format!("the game fails its self-test {flaw}; mend its rules or its index").into(),
            Self::NoGrundyValues(reason) => format!("{reason}; solve it without them").into(),
            Self::NoDie => "only Pig takes a die, and its table has one already; leave it out".into(),
            Self::TableTooLoose { widest } => format!(
                "this table has only bounds that are up to {widest:.1e} apart; settle for those, or solve the game again"
            )
            .into(),
            Self::UnfinishedSolve => {
                "this is the checkpoint of an unfinished solve; run that solve again to finish it"
                    .into()
            }
            Self::UnknownRules(title) => message![
                format!("this is a table of `{}`, whose rules are not built in; ", quote(title)),
                "open it with the program that made it"
            ],
            Self::AlreadySaved => "this is a table already; copy its file".into(),
            Self::WouldOverwrite => {
                "this file is not a table, and would be lost; name another, or remove it first"
                    .into()
            }
            Self::NotSliced => {
                "this game has no slices to keep in a folder; save it as one file".into()
            }
            Self::UnknownSlice(name) => {
                format!("`{}` is not a slice of this game; name one from its tasks", quote(name))
                    .into()
            }
            Self::PartOfFolder => "this is one file of a folder of slices; name the folder".into(),
            Self::NoStart { example } => message![
                "this game has no start; name a position after it",
                example.as_ref().map(|name| format!(", such as {name}")).unwrap_or_default()
            ],
            Self::NothingToReachFrom => {
                message!["this game has no start to reach from; give ", Setting::Start]
            }
            Self::TooManyMoves { task, moves, limit } => message![
                task.clone(),
                format!(" would go through {moves} moves, past the limit of {limit}; "),
                "use a smaller ring"
            ],
        }
    }
}

impl From<loopwise_rules::Error> for Error {
    fn from(error: loopwise_rules::Error) -> Self {
        match error {
            loopwise_rules::Error::Text(error) => Self::Text(error),
            error => Self::Rules(error),
        }
    }
}

/// A probe reports even an unknown name as a table's error, though no table is at fault.
impl From<table::Error> for Error {
    fn from(error: table::Error) -> Self {
        match error {
            table::Error::Game(error) => Self::Game(error),
            error => Self::Table(error),
        }
    }
}
