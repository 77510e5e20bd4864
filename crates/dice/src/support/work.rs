//! What a question will cost, and how far along its answer is.

use std::iter::Sum;
use std::ops::Add;

use dashu_int::UBig;
use dashu_int::ops::EstimatedLog2;

use crate::Error;
use crate::limits::{MAX_MEGABYTES, MAX_SECONDS};

/// A rough cost. It picks methods and refuses questions, and never shapes an answer.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Work {
    pub(crate) nanos: f64,
    pub(crate) bytes: f64,
}

impl Work {
    pub(crate) fn check(self, remedy: &str) -> Result<Self, Error> {
        let (seconds, megabytes) = ((self.nanos / 1e9) as u64, (self.bytes / 1e6) as u64);
        if seconds > MAX_SECONDS {
            Err(Error::TooSlow { seconds, remedy: remedy.to_owned() })
        } else if megabytes > MAX_MEGABYTES {
            Err(Error::TooBig { megabytes, remedy: remedy.to_owned() })
        } else {
            Ok(self)
        }
    }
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

pub(crate) fn bits(number: &UBig) -> f64 {
    f64::from(number.log2_est()).max(0.0)
}

/// The memory that a number of so many bits takes, with a word beside it.
pub(crate) fn number_bytes(bits: f64) -> f64 {
    if bits < 128.0 { 32.0 } else { 64.0 + bits / 7.0 }
}

/// The time to multiply two numbers and add the product to a third.
pub(crate) fn product_nanos(a_bits: f64, b_bits: f64) -> f64 {
    let (short, long) = (1.0 + a_bits.min(b_bits) / 64.0, 1.0 + a_bits.max(b_bits) / 64.0);
    let (schoolbook, karatsuba) = (1.0 + short, 5.0 * short.powf(0.585));
    let transform = 40.0 * (1.0 + short).log2();
    let allocation = if a_bits + b_bits < 128.0 { 15.0 } else { 50.0 };
    allocation + long * schoolbook.min(karatsuba).min(transform)
}
