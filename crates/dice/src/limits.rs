//! How big a question may be. The manual states these limits for users.

/// The furthest from zero that a face may be, on a die as it is given.
pub(crate) const MAX_VALUE: i64 = 1_000_000_000;
/// The furthest from zero that a sum of rolls may be. Any two such sums differ by less than 2^63.
pub(crate) const MAX_SUM: i64 = 1_000_000_000_000_000_000;
/// The greatest common denominator of faces that aren't whole. It keeps numerators within a sum's limit.
pub(crate) const MAX_DENOMINATOR: i64 = MAX_SUM / MAX_VALUE;
/// The most times that an exploding die is rolled again.
pub(crate) const MAX_EXPLOSIONS: u32 = 100;
/// The most different faces on a die as it is given.
pub(crate) const MAX_DISTINCT: usize = 1_000_000;

/// The most dice in a set or a contest.
pub(crate) const MAX_DICE: usize = 10_000;
/// The most dice among which the best mix is found.
pub(crate) const MAX_DICE_TO_PICK: usize = 1000;
/// The most rolls in one sum.
pub(crate) const MAX_ROLLS: u32 = 100_000;
/// The most games in a match.
pub(crate) const MAX_GAMES: u32 = 100_001;
/// The most faces on each die of a completion, a design or a census. It keeps scores in 21 bits.
pub(crate) const MAX_FACES: usize = 1000;
/// The most dice in a cycle to design. Each step of that search is quadratic in their number.
pub(crate) const MAX_CYCLE: usize = 100;
/// The most dice in a chart. The construction gives each die about as many faces.
pub(crate) const MAX_CHART: usize = 500;

/// The most rolls at which a design may be asked to reverse.
#[cfg(feature = "design")]
pub(crate) const MAX_REVERSAL: u32 = 10;
/// The most go-first dice to design. Each step of that search counts all their orders.
#[cfg(feature = "design")]
pub(crate) const MAX_GO_FIRST: usize = 6;

/// The longest estimated time. It is for one core, so that no refusal depends on the threads.
pub(crate) const MAX_SECONDS: u64 = 120;
/// The most estimated memory.
pub(crate) const MAX_MEGABYTES: u64 = 2000;

/// The biggest file of dice.
pub(crate) const MAX_FILE_MEGABYTES: usize = 50;
/// The most memory for a set, which holds some ten million faces. The limit on files isn't
/// enough, since a few characters of notation can stand for a million faces.
pub(crate) const MAX_SET_BYTES: f64 = 320e6;
