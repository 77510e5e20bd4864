//! How big a question may be. `docs/dice.md` and `docs/design.md` state these for users.

/// The greatest size of a face as it is given, either side of zero.
pub(crate) const MAX_VALUE: i64 = 1_000_000_000;
/// The same for a sum of rolls. Two such differ by less than 2^63.
pub(crate) const MAX_SUM: i64 = 1_000_000_000_000_000_000;
/// Different faces on a die as it is given.
pub(crate) const MAX_DISTINCT: usize = 1_000_000;

pub(crate) const MAX_DICE: usize = 10_000;
pub(crate) const MAX_DICE_TO_PICK: usize = 1000;
pub(crate) const MAX_ROLLS: u32 = 100_000;
pub(crate) const MAX_GAMES: u32 = 100_001;
/// Faces on each die of a completion, a design or a census. Scores then fit in 21 bits.
pub(crate) const MAX_FACES: usize = 1000;
/// Dice in a cycle to design. A step of the search is quadratic in them.
pub(crate) const MAX_CYCLE: usize = 100;
/// Dice in a chart. The construction gives each as many faces.
pub(crate) const MAX_CHART: usize = 500;

/// Estimated time on one core, so that no refusal depends on the threads.
pub(crate) const MAX_SECONDS: u64 = 120;
pub(crate) const MAX_MEGABYTES: u64 = 2000;

pub(crate) const MAX_FILE_MEGABYTES: usize = 50;
/// Some ten million faces. A few characters of notation can stand for a million.
pub(crate) const MAX_SET_BYTES: f64 = 320e6;
