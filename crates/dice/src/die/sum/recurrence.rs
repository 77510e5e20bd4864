//! A polynomial's power, each term from those before it.
//!
//! If q = pⁿ then p q′ = n p′ q. Its terms in x^(k−1) give
//! k p₀ q_k = Σ (n j − i) p_j q_i, over i + j = k with j > 0.
//! A heap merges the products in order of k, so that an exponent which no sum
//! has costs nothing.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::binary_heap::PeekMut;

use dashu_int::ops::UnsignedAbs;
use dashu_int::{IBig, UBig};

use super::Term;
use crate::Error;
use crate::support::work::product_nanos;

/// The time for each term of the power, whose coefficients have so many `bits`.
pub(super) fn term_nanos(terms: usize, bits: f64, n: u32) -> f64 {
    let product = product_nanos(bits, bits / f64::from(n));
    (terms + 2) as f64 * (product + 6.0 * (terms as f64).log2())
}

pub(super) fn power(
    p: &[Term],
    n: u32,
    mut after_term: impl FnMut() -> Result<(), Error>,
) -> Result<Vec<Term>, Error> {
    let last = p[p.len() - 1].0 * u64::from(n);
    let mut q = vec![(0, p[0].1.pow(n as usize))];
    // Each term of p works its way along q, and waits when it catches up.
    let mut products = BinaryHeap::new();
    let mut waiting = Vec::from_iter(1..p.len());
    let mut next_in_q = vec![0; p.len()];
    while q[q.len() - 1].0 < last {
        waiting.retain(|&j| {
            let product = q.get(next_in_q[j]).map(|(i, _)| Reverse((i + p[j].0, j)));
            products.extend(product);
            product.is_none()
        });
        let Reverse((k, _)) = *products.peek().expect("the last term is still to come");
        let mut sum = IBig::ZERO;
        while let Some(mut top) = products.peek_mut()
            && let Reverse((exponent, j)) = *top
            && exponent == k
        {
            let (i, coefficient) = &q[next_in_q[j]];
            sum += coefficient * (&p[j].1 * IBig::from((p[j].0 * u64::from(n)) as i64 - *i as i64));
            next_in_q[j] += 1;
            if let Some((i, _)) = q.get(next_in_q[j]) {
                *top = Reverse((i + p[j].0, j));
            } else {
                PeekMut::pop(top);
                waiting.push(j);
            }
        }
        if !sum.is_zero() {
            q.push((k, sum.unsigned_abs() / (&p[0].1 * UBig::from(k))));
            after_term()?;
        }
    }
    Ok(q)
}
