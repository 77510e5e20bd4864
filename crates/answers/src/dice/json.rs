//! The pieces of JSON that several answers share.

use loopwise_dice::{Chance, Count, DiceSet, Die};
use serde::{Serialize, Serializer};

/// An array whose items are made as they are written, so that a long one takes no memory.
pub(super) fn streamed<I>(items: impl Fn() -> I) -> impl Serialize
where
    I: IntoIterator<Item: Serialize>,
{
    Streamed(items)
}

struct Streamed<F>(F);

impl<F, I> Serialize for Streamed<F>
where
    F: Fn() -> I,
    I: IntoIterator<Item: Serialize>,
{
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

/// A count as a string of digits, since many readers of JSON round a long number.
pub(super) struct Digits<'a>(pub(super) &'a Count);

impl Serialize for Digits<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // A big set has many millions of small counts, and `Display` would take most of the time.
        match self.0.to_u64() {
            Some(count) => serializer.serialize_str(itoa::Buffer::new().format(count)),
            None => serializer.collect_str(self.0),
        }
    }
}

/// Each chance as `"p/q"`.
pub(super) fn fractions(chances: &[Chance]) -> impl Serialize {
    streamed(move || chances.iter().map(Chance::to_string))
}

/// A die as its faces, each as often as the die has it.
pub(super) fn faces(die: &Die) -> Vec<i64> {
    die.faces().collect()
}

/// An object for each die, with its name.
pub(super) fn named_dice(set: &DiceSet) -> impl Serialize {
    #[derive(Serialize)]
    struct Named<'a> {
        name: &'a str,
    }
    streamed(move || set.names().iter().map(|name| Named { name }))
}
