//! A polynomial's power as one big number's, by Kronecker substitution.
//!
//! With x a power of two that no coefficient reaches, the coefficients are the
//! digits of the polynomial's value, and never carry into each other.

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use super::Term;
use crate::Error;
use crate::support::work::{Work, product_nanos};

/// For a power with so many `slots` from its first exponent to its last.
pub(super) fn work(slots: f64, bits: f64) -> Work {
    let total = slots * (bits + 1.0);
    Work { nanos: 60.0 * slots + 2.5 * product_nanos(total / 2.0, total / 2.0), bytes: total }
}

/// `advance` is told what share of the work each step was.
pub(super) fn power(
    p: &[Term],
    n: u32,
    mut advance: impl FnMut(f64) -> Result<(), Error>,
) -> Result<Vec<Term>, Error> {
    let digit = p.iter().map(|(_, count)| count).sum::<UBig>().pow(n as usize).bit_len();
    let mut digits = vec![UBig::ZERO; p[p.len() - 1].0 as usize + 1];
    for (exponent, count) in p {
        digits[*exponent as usize] = count.clone();
    }
    let base = UBig::from_chunks(digits.iter(), digit);
    let mut power = base.clone();
    for bit in (0..n.ilog2()).rev() {
        power = power.sqr();
        if n >> bit & 1 == 1 {
            power *= &base;
        }
        advance(0.5_f64.powi(bit as i32 + 1))?;
    }
    Ok((0..).zip(power.to_chunks(digit)).filter(|(_, count)| !count.is_zero()).collect())
}
