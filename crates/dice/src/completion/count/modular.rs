//! Arithmetic modulo primes of 31 bits, and the Chinese remainder theorem.

use dashu_int::UBig;
use dashu_int::fast_div::ConstDivisor;

/// Every prime is greater than two to this power.
pub(super) const LEAST_PRIME_BITS: usize = 30;

/// The greatest primes under 2^31. The sum of two residues of one then fits in 32 bits.
pub(super) fn primes(count: usize) -> Vec<u32> {
    let odd_numbers = (1_u32 << LEAST_PRIME_BITS..1 << 31).rev().step_by(2);
    let is_prime = |odd: &u32| (3..=odd.isqrt()).step_by(2).all(|by| !odd.is_multiple_of(by));
    odd_numbers.filter(is_prime).take(count).collect()
}

/// Adds `factor` times each of the `terms` to each of the `sums`, modulo `prime`.
///
/// This is Shoup's multiplication, which divides only once and so suits SIMD. It is always
/// inlined, so that it is compiled for each level of that.
#[inline(always)]
pub(super) fn add_multiples(sums: &mut [u32], terms: &[u32], factor: u32, prime: u32) {
    // This takes a value under twice the prime. If it is under the prime, the subtraction wraps.
    let reduce = |value: u32| value.min(value.wrapping_sub(prime));
    // This is factor / prime in fixed point, so each quotient below is short by at most one.
    let ratio = ((u64::from(factor) << 32) / u64::from(prime)) as u32;
    for (sum, &term) in sums.iter_mut().zip(terms) {
        let quotient = ((u64::from(term) * u64::from(ratio)) >> 32) as u32;
        let product = term.wrapping_mul(factor).wrapping_sub(quotient.wrapping_mul(prime));
        *sum = reduce(*sum + reduce(product));
    }
}

/// Rebuilds a number from its residues, one prime at a time, by Garner's algorithm.
pub(super) struct ChineseRemainder {
    /// The least number that has all the residues so far.
    number: UBig,
    /// The product of the primes so far.
    modulus: UBig,
}

impl ChineseRemainder {
    pub(super) fn new() -> Self {
        Self { number: UBig::ZERO, modulus: UBig::ONE }
    }

    /// Gives the number one more residue. Adding a multiple of the modulus keeps the earlier ones.
    pub(super) fn add(&mut self, residue: u64, prime: u32) {
        let field = ConstDivisor::new(prime.into());
        let missing = field.reduce(residue) - field.reduce(self.number.clone());
        let multiple = missing / field.reduce(self.modulus.clone());
        self.number += multiple.residue() * &self.modulus;
        self.modulus *= prime;
    }

    pub(super) fn into_number(self) -> UBig {
        self.number
    }
}
