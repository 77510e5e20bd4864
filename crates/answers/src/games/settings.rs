//! How a game is to be solved.

use std::fmt;
use std::ops::ControlFlow;

use loopwise_games::{Explored, Explorer, Game};
use loopwise_text::Message;

type Callback<'a> = Box<dyn FnMut(Step) -> ControlFlow<()> + 'a>;

/// How [`Game::solve`](super::Game::solve) goes about its work.
#[must_use]
pub struct Settings<'a> {
    pub(super) start: Option<&'a str>,
    pub(super) megabytes: Option<u64>,
    pub(super) within: Option<f64>,
    pub(super) is_exact: bool,
    pub(super) callback: Callback<'a>,
    pub(super) advice: Box<dyn FnMut(&Message) + 'a>,
    #[cfg(feature = "files")]
    pub(super) table: Option<&'a std::path::Path>,
    #[cfg(feature = "files")]
    pub(super) checkpoint_interval: Option<std::time::Duration>,
    #[cfg(feature = "files")]
    pub(super) folder: Option<&'a std::path::Path>,
    #[cfg(feature = "files")]
    pub(super) from: Option<&'a str>,
    #[cfg(feature = "files")]
    pub(super) note: Box<dyn FnMut(&str) + 'a>,
}

impl<'a> Settings<'a> {
    /// The game keeps its own start, may use what memory is free, and is not saved.
    pub fn new() -> Self {
        Self {
            start: None,
            megabytes: None,
            within: None,
            is_exact: false,
            callback: Box::new(|_| ControlFlow::Continue(())),
            advice: Box::new(|_| {}),
            #[cfg(feature = "files")]
            table: None,
            #[cfg(feature = "files")]
            checkpoint_interval: None,
            #[cfg(feature = "files")]
            folder: None,
            #[cfg(feature = "files")]
            from: None,
            #[cfg(feature = "files")]
            note: Box::new(|_| {}),
        }
    }

    /// Names a position to take the place of the game's own start.
    pub fn start(self, start: Option<&'a str>) -> Self {
        Self { start, ..self }
    }

    /// Sets the most memory for a built-in game, a rules file or a table.
    pub fn megabytes(self, megabytes: Option<u64>) -> Self {
        Self { megabytes, ..self }
    }

    /// Sets how far apart the bounds of a game with dice or scores may be. It must be finite and
    /// above 0, and is otherwise 10⁻⁹.
    pub fn within(self, within: Option<f64>) -> Self {
        Self { within, ..self }
    }

    /// Says whether such a game's values are to be found as fractions too.
    pub fn exact(self, is_exact: bool) -> Self {
        Self { is_exact, ..self }
    }

    /// Tells `callback` each step. If it breaks, the work stops, unless it is a graph or a ring being solved.
    pub fn on_progress(self, callback: impl FnMut(Step) -> ControlFlow<()> + 'a) -> Self {
        Self { callback: Box::new(callback), ..self }
    }

    /// Tells `advice` before a part of a study that may take long, and how to leave it out.
    pub fn on_advice(self, advice: impl FnMut(&Message) + 'a) -> Self {
        Self { advice: Box::new(advice), ..self }
    }

    /// Saves the solution as a table. A solve over an index keeps checkpoints beside it.
    #[cfg(feature = "files")]
    pub fn save_to(self, table: Option<&'a std::path::Path>) -> Self {
        Self { table, ..self }
    }

    /// Sets the time between those checkpoints.
    #[cfg(feature = "files")]
    pub fn checkpoint_every(self, interval: Option<std::time::Duration>) -> Self {
        Self { checkpoint_interval: interval, ..self }
    }

    /// Solves the game a slice at a time, into a folder. Slices that are whole there are kept.
    #[cfg(feature = "files")]
    pub fn save_to_folder(self, folder: Option<&'a std::path::Path>) -> Self {
        Self { folder, ..self }
    }

    /// Solves only the slices that play can reach from a position, and makes it that folder's start.
    #[cfg(feature = "files")]
    pub fn solve_from(self, position: Option<&'a str>) -> Self {
        Self { from: position, ..self }
    }

    /// Tells `note` of each file in that folder that is damaged or foreign. A note is safe to print.
    #[cfg(feature = "files")]
    pub fn on_note(self, note: impl FnMut(&str) + 'a) -> Self {
        Self { note: Box::new(note), ..self }
    }

    /// Runs a search within the memory, and with its progress reported.
    pub(super) fn explore<'b, G: Game>(
        &'b mut self,
        mut explorer: Explorer<'b, G>,
    ) -> Result<Explored<G>, loopwise_games::Error> {
        if let Some(megabytes) = self.megabytes {
            explorer = explorer.megabytes(megabytes);
        }
        explorer.on_progress(|found| (self.callback)(Step::Search(found))).solve()
    }

    /// Reports a step that can't be stopped.
    pub(super) fn announce(&mut self, step: Step) {
        let _ = (self.callback)(step);
    }
}

impl Default for Settings<'_> {
    fn default() -> Self {
        Self::new()
    }
}

/// What a solve is doing. It displays as a few words for a progress bar.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Step {
    /// Solving a graph.
    Graph,
    /// Solving a ring.
    Ring,
    /// Searching from the start, with so many positions found.
    Search(usize),
    /// A checkpoint has just been read, or some of a folder's slices were found whole.
    Resumed,
    /// Looking at the moves of each index, with this share of them done.
    Survey(f64),
    /// Working back from the positions at this distance, with this share of them done.
    Level(u32, f64),
    /// Writing the table.
    Saving,
    /// Solving a slice at a time.
    #[non_exhaustive]
    Slices {
        /// The slices that are there.
        done: usize,
        /// The slices that are to be.
        all: usize,
        /// Roughly the share of this solve's work that is done.
        share: f64,
    },
    /// Narrowing the bounds of a game with dice or scores, with roughly this share of them done.
    Bounds(f64),
    /// Going through the positions that are this many plies from the start.
    Depth(u32),
    /// Looking through every position for puzzles.
    Puzzles,
    /// Playing games at random.
    Sampling,
}

impl Step {
    /// How much of it is done, from 0 to 1, if that can be told.
    pub fn share(self) -> Option<f64> {
        match self {
            Self::Survey(share)
            | Self::Bounds(share)
            | Self::Level(_, share)
            | Self::Slices { share, .. } => Some(share),
            Self::Graph
            | Self::Ring
            | Self::Search(_)
            | Self::Resumed
            | Self::Saving
            | Self::Depth(_)
            | Self::Puzzles
            | Self::Sampling => None,
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Graph => write!(formatter, "Solving the game"),
            Self::Ring => write!(formatter, "Solving the ring"),
            Self::Search(found) => write!(formatter, "Found {found} positions"),
            Self::Resumed => write!(formatter, "Resuming"),
            Self::Survey(_) => write!(formatter, "Looking at the moves"),
            Self::Level(distance, _) => write!(formatter, "Working back from distance {distance}"),
            Self::Bounds(_) => write!(formatter, "Narrowing the bounds"),
            Self::Depth(depth) => write!(formatter, "Looking {depth} plies from the start"),
            Self::Puzzles => write!(formatter, "Looking for puzzles"),
            Self::Sampling => write!(formatter, "Playing games at random"),
            Self::Saving => write!(formatter, "Saving the table"),
            Self::Slices { done, all, .. } => write!(formatter, "Solved {done} of {all} slices"),
        }
    }
}
