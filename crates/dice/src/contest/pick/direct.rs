//! A short cut for the usual case, in which the best mix picks every contender.
//!
//! Each contender then breaks even, which is a square system of equations. Solving it takes far
//! less work than pivoting a whole tableau.

use dashu_int::ops::UnsignedAbs;
use dashu_int::{IBig, UBig};

use super::payoff;
use crate::Error;
use crate::contest::Matrix;

/// The weight of each of the `picked` dice, in the one mix against which they all break even.
/// It is `None` if there are several such mixes, or if a weight would not be positive.
pub(super) fn weights(
    matrix: &Matrix,
    picked: &[usize],
    mut before_pivot: impl FnMut() -> Result<(), Error>,
) -> Result<Option<Vec<UBig>>, Error> {
    let size = picked.len();
    let equation = |&a: &usize| {
        let payoffs = picked.iter().map(|&b| payoff(matrix, a, b));
        Vec::from_iter(payoffs.chain([matrix.sides(a).clone()]).map(IBig::from))
    };
    let mut rows = Vec::from_iter(picked.iter().map(equation));

    // This is Bareiss's elimination. Every entry is a determinant, so each division is exact.
    let mut determinant = IBig::ONE;
    for column in 0..size {
        before_pivot()?;
        let Some(row) = (column..size).find(|&row| !rows[row][column].is_zero()) else {
            return Ok(None);
        };
        rows.swap(column, row);
        let (above, below) = rows.split_at_mut(column + 1);
        let pivot_row = &above[column];
        for row in below {
            for later in column + 1..=size {
                let cross = &row[later] * &pivot_row[column] - &row[column] * &pivot_row[later];
                row[later] = cross / &determinant;
            }
        }
        determinant = pivot_row[column].clone();
    }

    // By Cramer's rule, each unknown times the determinant is whole.
    let mut weights = vec![IBig::ZERO; size];
    for (place, row) in rows.iter().enumerate().rev() {
        let known: IBig = (place + 1..size).map(|later| &row[later] * &weights[later]).sum();
        weights[place] = (&row[size] * &determinant - known) / &row[place];
    }
    let are_positive = weights.iter().all(|weight| weight.signum() == determinant.signum());
    Ok(are_positive.then(|| weights.into_iter().map(UnsignedAbs::unsigned_abs).collect()))
}
