//! The power of a polynomial, each term from those before it, by J. C. P. Miller's recurrence.
//!
//! If q = pⁿ, then p q′ = n p′ q. Comparing the terms in x^(k−1) on both sides gives
//!
//! k p₀ q_k = Σ (n j − i) p_j q_i, over all i + j = k with j > 0.
//!
//! A heap merges the products p_j q_i in order of k, so that an exponent which is no sum of faces
//! costs nothing.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::binary_heap::PeekMut;

use dashu_int::ops::UnsignedAbs;
use dashu_int::{IBig, UBig};

use super::{Size, Term, degree};
use crate::Error;
use crate::support::work::{Work, product_nanos};

/// The cost of raising a polynomial of so many `terms` to the power `n`, if that has this `size`.
pub(super) fn work(terms: usize, n: u32, size: Size) -> Work {
    let product = product_nanos(size.bits, size.bits / f64::from(n));
    let heap_step = 6.0 * (terms as f64).log2();
    let term_nanos = (terms + 2) as f64 * (product + heap_step);
    Work::time_only(size.faces * term_nanos)
}

/// Raises `p` to the power `n`, and calls `after_term` as each term is found.
pub(super) fn power(
    p: &[Term],
    n: u32,
    mut after_term: impl FnMut() -> Result<(), Error>,
) -> Result<Vec<Term>, Error> {
    let last_exponent = degree(p) * u64::from(n);
    let mut q = vec![Term { exponent: 0, coefficient: p[0].coefficient.pow(n as usize) }];
    let mut products = Products::new(p, n);
    while degree(&q) < last_exponent {
        products.resume_waiting(&q);
        let k = products.lowest_exponent();
        let sum = products.take_sum(k, &q);
        if !sum.is_zero() {
            let coefficient = sum.unsigned_abs() / (&p[0].coefficient * UBig::from(k));
            q.push(Term { exponent: k, coefficient });
            after_term()?;
        }
    }
    Ok(q)
}

/// The products p_j q_i that are still to be added.
///
/// Each term of p but the first is multiplied by the terms of q in turn. When it has been through
/// all that are known so far, it waits for the next.
struct Products<'a> {
    p: &'a [Term],
    n: u64,
    /// For each term of p, the index in q of the term that it is to be multiplied by next.
    next_in_q: Vec<usize>,
    /// The next product of each term of p that isn't waiting.
    heap: BinaryHeap<Reverse<Product>>,
    /// The indexes in p of the terms that are waiting.
    waiting: Vec<usize>,
}

/// Products are ordered by their exponent first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Product {
    exponent: u64,
    index_in_p: usize,
}

impl<'a> Products<'a> {
    fn new(p: &'a [Term], n: u32) -> Self {
        Self {
            p,
            n: n.into(),
            next_in_q: vec![0; p.len()],
            heap: BinaryHeap::new(),
            waiting: Vec::from_iter(1..p.len()),
        }
    }

    /// Puts each waiting term back on the heap, if the term of q that it waits for is known.
    fn resume_waiting(&mut self, q: &[Term]) {
        self.waiting.retain(|&index_in_p| {
            let Some(q_term) = q.get(self.next_in_q[index_in_p]) else { return true };
            let exponent = q_term.exponent + self.p[index_in_p].exponent;
            self.heap.push(Reverse(Product { exponent, index_in_p }));
            false
        });
    }

    fn lowest_exponent(&self) -> u64 {
        let Reverse(product) = self.heap.peek().expect("the last term is still to come");
        product.exponent
    }

    /// Takes all the products of exponent `k` off the heap, and gives Σ (n j − i) p_j q_i.
    fn take_sum(&mut self, k: u64, q: &[Term]) -> IBig {
        let mut sum = IBig::ZERO;
        while let Some(mut top) = self.heap.peek_mut()
            && let Reverse(Product { exponent, index_in_p }) = *top
            && exponent == k
        {
            let p_term = &self.p[index_in_p];
            let index_in_q = &mut self.next_in_q[index_in_p];
            let q_term = &q[*index_in_q];
            let factor = (self.n * p_term.exponent) as i64 - q_term.exponent as i64;
            sum += &q_term.coefficient * (&p_term.coefficient * IBig::from(factor));

            *index_in_q += 1;
            if let Some(next) = q.get(*index_in_q) {
                *top = Reverse(Product { exponent: next.exponent + p_term.exponent, index_in_p });
            } else {
                PeekMut::pop(top);
                self.waiting.push(index_in_p);
            }
        }
        sum
    }
}
