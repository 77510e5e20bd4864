//! What can go wrong in making dice, or in asking about them.

use std::fmt::Display;

use loopwise_text::{Problem, quote};

use crate::limits::{
    MAX_CHART, MAX_CYCLE, MAX_DENOMINATOR, MAX_DICE, MAX_DISTINCT, MAX_FACES, MAX_GAMES,
    MAX_MEGABYTES, MAX_ROLLS, MAX_SECONDS, MAX_VALUE,
};

/// Why a die can't be made, or a question can't be answered.
///
/// Each displays its cause and a remedy, and is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.problem())]
#[non_exhaustive]
pub enum Error {
    /// A die would have no faces.
    NoFaces,
    /// A die has more faces than a completion, a design or a census allows.
    TooManyFaces,
    /// A die would have more than 1,000,000 different faces.
    TooManyValues,
    /// A face, or an end of a range of faces, is too far from zero.
    #[non_exhaustive]
    FaceValue {
        /// The face.
        face: i64,
    },
    /// A range runs backwards.
    #[non_exhaustive]
    EmptyRange {
        /// The end given first.
        low: i64,
        /// The end given second.
        high: i64,
    },
    /// Text doesn't spell a die, a set or a count.
    #[non_exhaustive]
    Notation {
        /// What is wrong.
        cause: String,
        /// How to put it right.
        remedy: String,
    },
    /// Two dice of a set were given one name.
    #[non_exhaustive]
    SameName {
        /// The name.
        name: String,
    },
    /// A set would have over 10,000 dice, or over about 10,000,000 different faces.
    SetTooBig,
    /// There are too few dice for the question, or too many.
    #[non_exhaustive]
    Dice {
        /// How many there are.
        dice: usize,
        /// The most that the question takes.
        most: usize,
    },
    /// There are no rolls to sum, or too many.
    #[non_exhaustive]
    Rolls {
        /// The number asked for.
        rolls: u32,
    },
    /// A match could end level, or is too long.
    #[non_exhaustive]
    Games {
        /// The number asked for.
        games: u32,
    },
    /// A cycle to design has too few dice, or too many.
    #[non_exhaustive]
    CycleLength {
        /// The number asked for.
        dice: usize,
    },
    /// No simple cycle of these dice exists, and they are too big for a full search.
    TooNarrow,
    /// Two links of a chart are opposites, or one is from a die to itself.
    #[non_exhaustive]
    Contradiction {
        /// The earlier link's index.
        first: usize,
        /// The later one's, which is the same for a die that beats itself.
        second: usize,
    },
    /// There is no Paley tournament of this order, or it is too big.
    #[non_exhaustive]
    Paley {
        /// The number asked for.
        order: usize,
    },
    /// The answer is estimated to take too long.
    #[non_exhaustive]
    TooSlow {
        /// The estimate, for one core.
        seconds: u64,
        /// How to ask for less.
        remedy: String,
    },
    /// The answer is estimated to take too much memory.
    #[non_exhaustive]
    TooBig {
        /// The estimate.
        megabytes: u64,
        /// How to ask for less.
        remedy: String,
    },
    /// The progress callback stopped the work.
    Stopped,
    /// The answer is estimated to take more memory than the system has to spare.
    #[non_exhaustive]
    Memory {
        /// The estimate.
        megabytes: u64,
        /// What there is, in megabytes, within any `ulimit -v` or cgroup.
        spare: u64,
        /// How to ask for less.
        remedy: String,
    },
    /// The faces that aren't whole have no common denominator up to 1,000,000,000.
    Denominator,
    /// The question is only for dice whose faces are whole numbers.
    NotWhole,
    /// A brief for a design makes no sense, or is past a limit.
    #[non_exhaustive]
    Brief {
        /// What is wrong.
        cause: String,
        /// How to put it right.
        remedy: String,
    },
}

impl Error {
    pub(crate) fn notation(text: &str, fault: &str, remedy: &str) -> Self {
        Self::Notation { cause: format!("`{}` {fault}", quote(text)), remedy: remedy.to_owned() }
    }

    #[cfg(feature = "design")]
    pub(crate) fn brief(cause: String, remedy: &str) -> Self {
        Self::Brief { cause, remedy: remedy.to_owned() }
    }

    /// Its cause and its remedy.
    pub(crate) fn problem(&self) -> Problem {
        match self {
            Self::NoFaces => Problem::new("a die can't have no faces", "give it at least one"),
            Self::TooManyFaces => Problem::new(
                "a die has too many faces for this",
                format!("use at most {MAX_FACES} a die"),
            ),
            Self::TooManyValues => Problem::new(
                "a die has too many different faces",
                format!("use at most {MAX_DISTINCT}"),
            ),
            Self::FaceValue { face } => Problem::new(
                format!("the face {face} is too far from zero"),
                format!("keep faces within -{MAX_VALUE}..{MAX_VALUE}"),
            ),
            Self::EmptyRange { low, high } => {
                Problem::new(format!("the range {low}..{high} is empty"), "put the lower end first")
            }
            Self::Notation { cause, remedy } | Self::Brief { cause, remedy } => {
                Problem::new(cause, remedy.as_str())
            }
            Self::SameName { name } => Problem::new(
                format!("`{}` names two dice", quote(name)),
                "give each die a name of its own, and all its faces together",
            ),
            Self::SetTooBig => Problem::new(
                format!("there are more than {MAX_DICE} dice, or too many faces in all"),
                "leave some out",
            ),
            Self::Dice { dice, most } => Problem::new(
                format!("this takes 2 to {most} dice, not {dice}"),
                if *dice < 2 { "add another" } else { "leave some out" },
            ),
            Self::Rolls { rolls } => Problem::new(
                format!("can't sum {rolls} rolls"),
                format!("use 1 to {MAX_ROLLS}, with sums within ±10^18"),
            ),
            Self::Games { games } => Problem::new(
                format!("a match can't be the best of {games}"),
                format!("use an odd number from 1 to {MAX_GAMES}"),
            ),
            Self::CycleLength { dice } => Problem::new(
                format!("can't design a cycle of {dice}"),
                format!("use 3 to {MAX_CYCLE} dice"),
            ),
            Self::TooNarrow => Problem::new(
                "no simple cycle of these dice was found, and they are too big for a full search",
                "use fewer faces, or widen the range if there is one",
            ),
            Self::Contradiction { first, second } if first == second => Problem::new(
                format!("the link at index {first} has a die beat itself"),
                "remove it",
            ),
            Self::Contradiction { first, second } => Problem::new(
                format!("the links at indexes {first} and {second} contradict each other"),
                "keep one",
            ),
            Self::Paley { order } => Problem::new(
                format!("paley:{order} is not a chart"),
                format!(
                    "use a prime under {MAX_CHART} that leaves 3 when divided by 4, \
                     such as 7, 11 or 19"
                ),
            ),
            Self::TooSlow { seconds, remedy } => {
                past_limit(*seconds, MAX_SECONDS, "seconds", remedy)
            }
            Self::TooBig { megabytes, remedy } => {
                past_limit(*megabytes, MAX_MEGABYTES, "MB", remedy)
            }
            Self::Memory { megabytes, spare, remedy } => Problem::new(
                format!("this needs about {megabytes} MB of memory, and may have {spare} MB"),
                format!("allow more, or {remedy}"),
            ),
            Self::Denominator => Problem::new(
                format!("the faces have no common denominator up to {MAX_DENOMINATOR}"),
                "round them to fewer decimal places, or write them as fractions such as 1/3",
            ),
            Self::NotWhole => Problem::new(
                "this takes only dice whose faces are whole numbers",
                "multiply every face of every die by one number to clear the fractions",
            ),
            Self::Stopped => Problem::new("the work was stopped before it had an answer", ""),
        }
    }
}

fn past_limit(estimate: u64, limit: impl Display, unit: &str, remedy: &str) -> Problem {
    let estimate = roughly(estimate, unit);
    Problem::new(
        format!("this would take about {estimate}, past the limit of {limit} {unit}"),
        remedy,
    )
}

/// An estimate, rounded up to two significant digits.
fn roughly(estimate: u64, unit: &str) -> String {
    if estimate >= 1_000_000_000 {
        return format!("a billion {unit} or more");
    }
    let second_place = 10_u64.pow(estimate.max(10).ilog10() - 1);
    format!("{} {unit}", estimate.next_multiple_of(second_place))
}
