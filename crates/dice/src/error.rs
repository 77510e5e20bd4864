use loopwise_text::quote;

use crate::limits::*;

/// Why a die can't be made, or a question can't be answered.
///
/// Each displays its cause and a remedy, and is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A die would have no faces.
    #[error("a die can't have no faces; give it at least one")]
    NoFaces,
    /// A die has more faces than a completion, a design or a census allows.
    #[error("a die has too many faces for this; use at most {MAX_FACES} a die")]
    TooManyFaces,
    /// A die would have more than 1,000,000 different faces.
    #[error("a die has too many different faces; use at most {MAX_DISTINCT}")]
    TooManyValues,
    /// A face, or an end of a range of faces, is too far from zero.
    #[error("the face {face} is too far from zero; keep faces within -{MAX_VALUE}..{MAX_VALUE}")]
    #[non_exhaustive]
    FaceValue {
        /// The face.
        face: i64,
    },
    /// A range runs backwards.
    #[error("the range {low}..{high} is empty; put the lower end first")]
    #[non_exhaustive]
    EmptyRange {
        /// The end given first.
        low: i64,
        /// The end given second.
        high: i64,
    },
    /// Text doesn't spell a die, a set or a count.
    #[error("{cause}; {remedy}")]
    #[non_exhaustive]
    Notation {
        /// What is wrong.
        cause: String,
        /// How to put it right.
        remedy: String,
    },
    /// Two dice of a set were given one name.
    #[error(
        "`{}` names two dice; give each die a name of its own, and all its faces together",
        quote(name)
    )]
    #[non_exhaustive]
    SameName {
        /// The name.
        name: String,
    },
    /// A set would have over 10,000 dice, or over about 10,000,000 different faces.
    #[error("there are more than {MAX_DICE} dice, or too many faces in all; leave some out")]
    SetTooBig,
    /// There are too few dice for the question, or too many.
    #[error("this takes 2 to {most} dice, not {dice}; {}", if *dice < 2 { "add another" } else { "leave some out" })]
    #[non_exhaustive]
    Dice {
        /// How many there are.
        dice: usize,
        /// The most that the question takes.
        most: usize,
    },
    /// There are no rolls to sum, or too many.
    #[error("can't sum {rolls} rolls; use 1 to {MAX_ROLLS}, with sums within ±10^18")]
    #[non_exhaustive]
    Rolls {
        /// The number asked for.
        rolls: u32,
    },
    /// A match could end level, or is too long.
    #[error("a match can't be the best of {games}; use an odd number from 1 to {MAX_GAMES}")]
    #[non_exhaustive]
    Games {
        /// The number asked for.
        games: u32,
    },
    /// A cycle to design has too few dice, or too many.
    #[error("can't design a cycle of {dice}; use 3 to {MAX_CYCLE} dice")]
    #[non_exhaustive]
    CycleLength {
        /// The number asked for.
        dice: usize,
    },
    /// No simple cycle of these dice exists, and they are too big for a full search.
    #[error(
        "no simple cycle of these dice was found, and they are too big for a full search; use fewer faces, or widen the range if there is one"
    )]
    TooNarrow,
    /// Two links of a chart are opposites, or one is from a die to itself.
    #[error("{}", contradiction(*first, *second))]
    #[non_exhaustive]
    Contradiction {
        /// The earlier link's index.
        first: usize,
        /// The later one's, which is the same for a die that beats itself.
        second: usize,
    },
    /// There is no Paley tournament of this order, or it is too big.
    #[error(
        "paley:{order} is not a chart; use a prime under {MAX_CHART} that leaves 3 when divided by 4, such as 7, 11 or 19"
    )]
    #[non_exhaustive]
    Paley {
        /// The number asked for.
        order: usize,
    },
    /// The answer is estimated to take too long.
    #[error("this would take about {}, past the limit of {MAX_SECONDS} seconds; {remedy}", roughly(*seconds, "seconds"))]
    #[non_exhaustive]
    TooSlow {
        /// The estimate, for one core.
        seconds: u64,
        /// How to ask for less.
        remedy: String,
    },
    /// The answer is estimated to take too much memory.
    #[error("this would take about {}, past the limit of {MAX_MEGABYTES} MB; {remedy}", roughly(*megabytes, "MB"))]
    #[non_exhaustive]
    TooBig {
        /// The estimate.
        megabytes: u64,
        /// How to ask for less.
        remedy: String,
    },
    /// The progress callback stopped the work.
    #[error("the work was stopped before it had an answer")]
    Stopped,
}

impl Error {
    pub(crate) fn notation(text: &str, fault: &str, remedy: &str) -> Self {
        Self::Notation { cause: format!("`{}` {fault}", quote(text)), remedy: remedy.to_owned() }
    }
}

fn contradiction(first: usize, second: usize) -> String {
    if first == second {
        format!("the link at index {first} has a die beat itself; remove it")
    } else {
        format!("the links at indexes {first} and {second} contradict each other; keep one")
    }
}

fn roughly(estimate: u64, unit: &str) -> String {
    match estimate {
        1_000_000_000.. => format!("a billion {unit} or more"),
        _ => {
            let place = 10_u64.pow(estimate.max(10).ilog10() - 1);
            format!("{} {unit}", estimate.next_multiple_of(place))
        }
    }
}
