/// Why a game can't be solved, or a position can't be found.
///
/// Each displays its cause and a remedy, and is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The game outgrew the memory budget, or 1,000,000,000 positions.
    #[error(
        "the game outgrew {megabytes} MB, with {positions} positions found and {explored} of them \
         explored, {depth} plies deep; allow more memory, or shrink the positions or their number"
    )]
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
    /// A tablebase needs more memory than there is.
    #[error(
        "this needs {} of memory, {}; allow more, or use a bigger machine",
        amount(*megabytes),
        allowed.map_or("which the system refused".to_owned(), |allowed| format!("and may have {}", amount(allowed)))
    )]
    #[non_exhaustive]
    Memory {
        /// What it needs.
        megabytes: u64,
        /// The budget, or what the system has to spare. `None` if the system refused a request within that.
        allowed: Option<u64>,
    },
    /// An indexed game lasts over 1,000,000,000 plies.
    #[error("the game has a win or a loss over 1000000000 plies long; solve a smaller one")]
    TooDeep,
    /// An [indexed](crate::tablebase::Indexed) game plainly breaks its promises.
    #[error(
        "the index fails at {}: {problem}; run `self_test` on the game",
        loopwise_text::printable(position)
    )]
    #[non_exhaustive]
    Index {
        /// The position, as it is debugged.
        position: String,
        /// What is wrong there.
        problem: &'static str,
    },
    /// The progress callback stopped the work.
    #[error("the work was stopped before it had an answer")]
    Stopped,
    /// A text doesn't name a position that was solved.
    #[error("`{}` is not a position of this game; {remedy}", loopwise_text::quote(name))]
    #[non_exhaustive]
    UnknownPosition {
        /// The text.
        name: String,
        /// How to write one, or the nearest that there is.
        remedy: String,
    },
}

fn amount(megabytes: u64) -> String {
    match megabytes {
        ..10_000 => format!("{megabytes} MB"),
        _ => format!("{:.0} GB", megabytes as f64 / 1e3),
    }
}

impl Error {
    #[cold]
    pub(crate) fn index(position: &impl std::fmt::Debug, problem: &'static str) -> Self {
        Self::Index { position: format!("{position:?}"), problem }
    }

    pub(crate) fn unknown(name: &str, remedy: impl Into<String>) -> Self {
        Self::UnknownPosition { name: name.to_owned(), remedy: remedy.into() }
    }
}
