//! The power of a polynomial as the power of one big number, by Kronecker substitution.
//!
//! Let x be a power of two that is greater than every coefficient of the result. The coefficients
//! are then the digits, in base x, of the polynomial's value, and never carry into each other.

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use super::{Term, degree};
use crate::Error;
use crate::support::work::{Work, product_nanos};

/// The cost of a power that has this `degree`, and whose coefficients have so many bits.
pub(super) fn work(degree: u64, coefficient_bits: f64) -> Work {
    let digits = (degree + 1) as f64;
    let bits = digits * (coefficient_bits + 1.0);
    // The last squaring takes much of the time, and the multiplier needs about a byte a bit.
    let last_squaring = product_nanos(bits / 2.0, bits / 2.0);
    Work { nanos: 60.0 * digits + 2.5 * last_squaring, bytes: bits }
}

/// Raises `polynomial` to the power `n`. After each step, `advance` is told what share of the
/// work that step was.
pub(super) fn power(
    polynomial: &[Term],
    n: u32,
    mut advance: impl FnMut(f64) -> Result<(), Error>,
) -> Result<Vec<Term>, Error> {
    // No coefficient of the power is greater than the sum of them all.
    let sides: UBig = polynomial.iter().map(|term| &term.coefficient).sum();
    let digit_bits = sides.pow(n as usize).bit_len();

    let mut digits = vec![UBig::ZERO; degree(polynomial) as usize + 1];
    for term in polynomial {
        digits[term.exponent as usize] = term.coefficient.clone();
    }
    let base = UBig::from_chunks(digits.iter(), digit_bits);

    // Square and multiply, from the highest bit of n. Each step takes twice as long as the last.
    let mut power = base.clone();
    for bit in (0..n.ilog2()).rev() {
        power = power.sqr();
        if (n >> bit) & 1 == 1 {
            power *= &base;
        }
        advance(0.5_f64.powi(bit as i32 + 1))?;
    }

    let mut terms = Vec::new();
    for (exponent, coefficient) in (0..).zip(power.to_chunks(digit_bits)) {
        if !coefficient.is_zero() {
            terms.push(Term { exponent, coefficient });
        }
    }
    Ok(terms)
}
