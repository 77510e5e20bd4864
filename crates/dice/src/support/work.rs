//! Estimates of the time and memory that a question will take.
//!
//! An estimate chooses between methods, refuses a question that is too big, and scales the
//! reports of progress. It never changes an answer. It is a formula in the size of the question
//! and measures nothing, so that a question is refused on every machine or on none, unless a
//! machine is short of memory.

use std::iter::Sum;
use std::ops::Add;

use dashu_int::UBig;
use dashu_int::ops::EstimatedLog2;

use crate::Error;
use crate::limits::{MAX_MEGABYTES, MAX_SECONDS};

/// A rough cost.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Work {
    /// The time on one core, in nanoseconds.
    pub(crate) nanos: f64,
    /// The memory.
    pub(crate) bytes: f64,
}

impl Work {
    /// Work whose memory is too little to count, or is counted elsewhere.
    pub(crate) fn time_only(nanos: f64) -> Self {
        Self { nanos, bytes: 0.0 }
    }

    /// The cost of doing this work so many times, and keeping every result.
    pub(crate) fn times(self, times: f64) -> Self {
        Self { nanos: times * self.nanos, bytes: times * self.bytes }
    }

    /// Refuses work that is past the limits. `remedy` tells the user how to ask for less.
    pub(crate) fn check(self, remedy: &str) -> Result<Self, Error> {
        let seconds = (self.nanos / 1e9) as u64;
        if seconds > MAX_SECONDS {
            return Err(Error::TooSlow { seconds, remedy: remedy.to_owned() });
        }
        let megabytes = (self.bytes / 1e6) as u64;
        if megabytes > MAX_MEGABYTES {
            return Err(Error::TooBig { megabytes, remedy: remedy.to_owned() });
        }
        match too_little_memory(self.bytes) {
            Some(spare) => Err(Error::Memory { megabytes, spare, remedy: remedy.to_owned() }),
            None => Ok(self),
        }
    }
}

/// The megabytes that the system has to spare, if they are fewer than so many bytes.
pub(crate) fn too_little_memory(bytes: f64) -> Option<u64> {
    // Asking the system takes longer than a job this small does.
    const SMALL: f64 = 32e6;
    let spare = (bytes > SMALL).then(spare_bytes)??;
    (bytes > spare as f64).then_some(spare / 1_000_000)
}

#[cfg(feature = "system-memory")]
use loopwise_system::spare_bytes;

#[cfg(not(feature = "system-memory"))]
fn spare_bytes() -> Option<u64> {
    None
}

impl Add for Work {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { nanos: self.nanos + other.nanos, bytes: self.bytes + other.bytes }
    }
}

impl Sum for Work {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), Add::add)
    }
}

/// Roughly how many bits a number has.
pub(crate) fn bits(number: &UBig) -> f64 {
    f64::from(number.log2_est()).max(0.0)
}

/// The memory for a number of so many bits, together with one machine word such as its face.
pub(crate) fn number_bytes(bits: f64) -> f64 {
    // A number under 128 bits is stored in place, and a bigger one on the heap.
    if bits < 128.0 { 32.0 } else { 64.0 + bits / 7.0 }
}

/// The time to multiply two numbers of so many bits, and to add the product to a third.
pub(crate) fn product_nanos(a_bits: f64, b_bits: f64) -> f64 {
    let short_words = 1.0 + a_bits.min(b_bits) / 64.0;
    let long_words = 1.0 + a_bits.max(b_bits) / 64.0;

    // Each method of multiplying takes this long for each word of the longer number.
    let schoolbook = 1.0 + short_words;
    let karatsuba = 5.0 * short_words.powf(0.585);
    let fast_transform = 40.0 * (1.0 + short_words).log2();

    let allocation = if a_bits + b_bits < 128.0 { 15.0 } else { 50.0 };
    allocation + long_words * schoolbook.min(karatsuba).min(fast_transform)
}
