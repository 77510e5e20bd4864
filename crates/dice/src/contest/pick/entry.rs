//! The two kinds of arithmetic in which the simplex method runs: floating point, and integers.

use std::cmp::Ordering;
use std::mem;
use std::ops::Neg;

use dashu_int::IBig;

use crate::support::parallel;

/// An entry of a tableau. Its true value is the entry divided by the tableau's positive scale.
pub(super) trait Entry:
    Clone + Default + PartialOrd + From<u8> + Neg<Output = Self>
{
    /// How it compares with zero.
    fn sign(&self) -> Ordering;

    /// Compares two ratios of the ratio test.
    fn compare(a: Ratio<'_, Self>, b: Ratio<'_, Self>) -> Ordering;

    /// The column along whose edge the objective, in the last row, rises most steeply. It is `None`
    /// if the objective can't rise, or if the edges cost too much to measure.
    fn steepest_column(_rows: &[Vec<Self>]) -> Option<usize> {
        None
    }

    /// Updates the entries and the scale for an exchange of the variables of `row` and `column`.
    fn pivot(rows: &mut [Vec<Self>], row: usize, column: usize, scale: &mut Self);
}

/// A fraction whose denominator is positive.
pub(super) struct Ratio<'a, T> {
    pub(super) numerator: &'a T,
    pub(super) denominator: &'a T,
}

/// A floating-point entry that is nearer than this to zero is taken for a rounding error.
const ROUNDING_ERROR: f64 = 1e-9;

/// In floating point the scale is always one.
impl Entry for f64 {
    fn sign(&self) -> Ordering {
        if self.abs() < ROUNDING_ERROR { Ordering::Equal } else { self.total_cmp(&0.0) }
    }

    fn compare(a: Ratio<'_, Self>, b: Ratio<'_, Self>) -> Ordering {
        // A numerator is a variable's value, which only rounding can make negative.
        let value = |ratio: Ratio<'_, Self>| {
            if ratio.numerator.sign().is_gt() { ratio.numerator / ratio.denominator } else { 0.0 }
        };
        value(a).total_cmp(&value(b))
    }

    /// Measuring the edges takes about as long as a pivot, and saves most of the pivots.
    fn steepest_column(rows: &[Vec<Self>]) -> Option<usize> {
        let (objective, constraints) = rows.split_last()?;
        let mut squared_lengths = vec![1.0; objective.len() - 1];
        for row in constraints {
            for (length, entry) in squared_lengths.iter_mut().zip(row) {
                *length += entry * entry;
            }
        }
        let squared_slope = |column: usize| objective[column].powi(2) / squared_lengths[column];
        let rising = (0..squared_lengths.len()).filter(|&column| objective[column].sign().is_lt());
        rising.max_by(|&a, &b| squared_slope(a).total_cmp(&squared_slope(b)))
    }

    fn pivot(rows: &mut [Vec<Self>], row: usize, column: usize, _scale: &mut Self) {
        let mut pivot_row = mem::take(&mut rows[row]);
        let pivot = mem::replace(&mut pivot_row[column], 1.0);
        for entry in &mut pivot_row {
            *entry /= pivot;
        }
        for other_row in other_rows(rows) {
            let factor = mem::take(&mut other_row[column]);
            for (entry, pivot_row_entry) in other_row.iter_mut().zip(&pivot_row) {
                *entry -= factor * pivot_row_entry;
            }
        }
        rows[row] = pivot_row;
    }
}

impl Entry for IBig {
    fn sign(&self) -> Ordering {
        self.cmp(&Self::ZERO)
    }

    fn compare(a: Ratio<'_, Self>, b: Ratio<'_, Self>) -> Ordering {
        (a.numerator * b.denominator).cmp(&(b.numerator * a.denominator))
    }

    /// This is Edmonds' integer pivoting. Every entry is a determinant, so each division is exact.
    fn pivot(rows: &mut [Vec<Self>], row: usize, column: usize, scale: &mut Self) {
        let mut pivot_row = mem::take(&mut rows[row]);
        let mut pivot = mem::replace(&mut pivot_row[column], scale.clone());
        // The pivot becomes the scale, so it must be positive.
        if pivot < Self::ZERO {
            pivot = -pivot;
            for entry in &mut pivot_row {
                *entry = -mem::take(entry);
            }
        }
        let nanos = 50.0 * (rows.len() * pivot_row.len()) as f64;
        parallel::map(other_rows(rows).collect(), nanos, |other_row: &mut Vec<Self>| {
            let factor = mem::take(&mut other_row[column]);
            for (entry, pivot_row_entry) in other_row.iter_mut().zip(&pivot_row) {
                *entry = (&*entry * &pivot - &factor * pivot_row_entry) / &*scale;
            }
        });
        rows[row] = pivot_row;
        *scale = pivot;
    }
}

/// All the rows but the pivot row, which has been taken out and has left an empty one in its place.
fn other_rows<T>(rows: &mut [Vec<T>]) -> impl Iterator<Item = &mut Vec<T>> {
    rows.iter_mut().filter(|row| !row.is_empty())
}
