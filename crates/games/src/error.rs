//! What can go wrong in solving a game.

use loopwise_text::{Problem, printable, quote};

use crate::chance::MOST_EXACT_POSITIONS;

/// The most names that are searched for one like a misspelt name.
pub(crate) const MOST_SUGGESTIONS: usize = 1_000_000;

/// Why a game can't be solved, or a position can't be found.
///
/// Each displays its cause and a remedy, and is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.problem())]
#[non_exhaustive]
pub enum Error {
    /// The game outgrew the memory budget, or 1,000,000,000 positions.
    #[non_exhaustive]
    TooBig {
        /// The memory that had been taken.
        megabytes: u64,
        /// The positions that had been found.
        positions: usize,
        /// Those whose moves had been listed.
        explored: usize,
        /// The fewest plies from the start to the last of those.
        depth: u32,
    },
    /// A solve or a table needs more memory than there is.
    #[non_exhaustive]
    Memory {
        /// What it needs.
        megabytes: u64,
        /// The budget, or what the system has to spare. `None` if the system refused a request within that.
        allowed: Option<u64>,
    },
    /// An indexed game lasts over 1,000,000,000 plies.
    TooDeep,
    /// An [indexed](crate::tablebase::Indexed) game plainly breaks its promises.
    #[non_exhaustive]
    Index {
        /// The position, as it is debugged.
        position: String,
        /// What is wrong there.
        problem: &'static str,
    },
    /// The progress callback stopped the work.
    Stopped,
    /// A text doesn't name a position that was solved.
    #[non_exhaustive]
    UnknownPosition {
        /// The text.
        name: String,
        /// How to write one, or the nearest that there is.
        remedy: String,
    },
    /// A group of [slices](crate::slices) that must be solved together can't fit in memory.
    #[non_exhaustive]
    SliceTooBig {
        /// Their names.
        slices: Vec<String>,
        /// The least memory that they need.
        megabytes: u64,
        /// The budget, or what the system has to spare.
        allowed: u64,
        /// The most disk that the whole folder needs, at a byte for each index.
        disk_megabytes: u64,
    },
    /// In a game with [points](crate::chance), play can stay for ever in a cycle that has some.
    #[non_exhaustive]
    Unbounded {
        /// The names of the positions round it. The step from the first has points.
        cycle: Vec<String>,
    },
    /// A game has too many positions to be solved in fractions, or they grow too long.
    #[non_exhaustive]
    TooBigForFractions {
        /// The positions that it is known to have.
        positions: u64,
    },
    /// The rules of a game with [dice or scores](crate::chance) break their promises.
    #[non_exhaustive]
    Rules {
        /// The position, as it is debugged.
        position: String,
        /// What is wrong there.
        problem: &'static str,
        /// What to do about it.
        remedy: &'static str,
    },
    /// Sampling has shown that a position is not symmetric to its [canonical](crate::Game::canonical) one.
    #[non_exhaustive]
    Symmetry {
        /// The two, by their names or else by the moves that lead there. It is safe to print.
        positions: String,
        /// How they differ.
        problem: &'static str,
    },
}

impl Error {
    #[cold]
    pub(crate) fn index(position: &impl std::fmt::Debug, problem: &'static str) -> Self {
        Self::Index { position: format!("{position:?}"), problem }
    }

    #[cold]
    pub(crate) fn rules(
        position: &impl std::fmt::Debug,
        problem: &'static str,
        remedy: &'static str,
    ) -> Self {
        Self::Rules { position: format!("{position:?}"), problem, remedy }
    }

    pub(crate) fn zero_weight(position: &impl std::fmt::Debug) -> Self {
        Self::rules(position, "an outcome of the roll has the weight 0", "leave that outcome out")
    }

    pub(crate) fn too_far_from_an_index(position: &impl std::fmt::Debug) -> Self {
        Self::rules(
            position,
            "over 100 positions in a row have no index",
            "give one to some position in every cycle",
        )
    }

    /// An [`UnknownPosition`](Self::UnknownPosition), for a [`Named::find`](crate::Named::find) to give.
    pub fn unknown(name: &str, remedy: impl Into<String>) -> Self {
        Self::UnknownPosition { name: name.to_owned(), remedy: remedy.into() }
    }

    /// Its cause and its remedy.
    pub(crate) fn problem(&self) -> Problem {
        match self {
            Self::TooBig { megabytes, positions, explored, depth } => Problem::new(
                format!(
                    "the game outgrew {megabytes} MB, with {positions} positions found and \
                     {explored} of them explored, {depth} plies deep"
                ),
                "allow more memory, or shrink the positions or their number",
            ),
            Self::Memory { megabytes, allowed } => {
                let limit = match allowed {
                    Some(allowed) => format!("and may have {}", amount(*allowed)),
                    None => "which the system refused".to_owned(),
                };
                let cause = format!("this needs {} of memory, {limit}", amount(*megabytes));
                Problem::new(cause, "allow more, or use a bigger machine")
            }
            Self::SliceTooBig { slices, megabytes, allowed, disk_megabytes } => {
                let slices = match &slices[..] {
                    [first, second] => format!("the slices {first} and {second} need"),
                    [first, _, ..] => {
                        format!("the slice {first} and {} more need", slices.len() - 1)
                    }
                    only => format!("the slice {} needs", only.concat()),
                };
                let [memory, allowed, disk] = [*megabytes, *allowed, *disk_megabytes].map(amount);
                Problem::new(
                    format!(
                        "{slices} {memory} of memory and may have {allowed}, and the folder needs up to {disk} of disk"
                    ),
                    "allow more memory, or solve from a later position",
                )
            }
            Self::TooDeep => Problem::new(
                "the game has a win or a loss over 1000000000 plies long",
                "solve a smaller one",
            ),
            Self::Index { position, problem } => Problem::new(
                format!("the index fails at {}: {problem}", printable(position)),
                "run `self_test` on the game",
            ),
            Self::Unbounded { cycle } => Problem::new(
                format!(
                    "points can grow without bound, as play can stay for ever in the cycle {}",
                    round(cycle)
                ),
                "take the points off its steps, even if they are costs, or add a roll that may leave it",
            ),
            Self::TooBigForFractions { positions } => Problem::new(
                if *positions > MOST_EXACT_POSITIONS as u64 {
                    format!(
                        "exact values are for games of up to {MOST_EXACT_POSITIONS} positions, and this has more"
                    )
                } else {
                    "this game's fractions grow too long to be worked out in about half a minute"
                        .to_owned()
                },
                "solve a smaller game, or settle for bounds",
            ),
            Self::Rules { position, problem, remedy } => Problem::new(
                format!("the rules fail at {}: {problem}", printable(position)),
                *remedy,
            ),
            Self::Symmetry { positions, problem } => Problem::new(
                format!("{positions} are taken to be symmetric, but {problem}"),
                "make `canonical` give one position for all that play alike and for no other, or leave it out",
            ),
            Self::Stopped => Problem::new("the work was stopped before it had an answer", ""),
            Self::UnknownPosition { name, remedy } => Problem::new(
                format!("`{}` is not a position of this game", quote(name)),
                remedy.as_str(),
            ),
        }
    }
}

/// A cycle's positions, and the first again. The middle of a long one is left out.
fn round(cycle: &[String]) -> String {
    const MOST: usize = 12;
    let quoted = |name: &String| format!("`{}`", quote(name));
    let gap = (cycle.len() > MOST).then(|| format!("({} more)", cycle.len() - MOST));
    let names = cycle.iter().take(MOST).map(quoted).chain(gap).chain(cycle.first().map(quoted));
    Vec::from_iter(names).join(" -> ")
}

fn amount(megabytes: u64) -> String {
    match megabytes {
        ..10_000 => format!("{megabytes} MB"),
        _ => format!("{:.0} GB", megabytes as f64 / 1e3),
    }
}
