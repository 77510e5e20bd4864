//! A match of several games.

use dashu_int::UBig;
use dashu_int::ops::Gcd;

use crate::limits::MAX_GAMES;
use crate::support::work::{Work, number_bytes, product_nanos};
use crate::{Chance, Error};

/// The cost of [`majority`], and of reducing it, for counts of so many `bits`.
pub(crate) fn match_work(bits: f64, games: u32) -> Result<Work, Error> {
    if games.is_multiple_of(2) || games > MAX_GAMES {
        return Err(Error::Games { games });
    }
    let (games, whole) = (f64::from(games), f64::from(games) * bits);
    let nanos = games * product_nanos(whole, 2.0 * bits) + 3.0 * (whole / 64.0).powi(2);
    Ok(Work { nanos: 200.0 + nanos, bytes: 2.0 * number_bytes(whole) })
}

/// The chance of winning most of an odd number of games, none of them tied.
///
/// Two more games change the result of 2k − 1 only if it hung on one game. That
/// adds (p − q) C(2k − 1, k) (pq)^k to the chance.
pub(super) fn majority(wins: &UBig, losses: &UBig, games: u32) -> Chance {
    let common = wins.gcd(losses);
    let (wins, losses) = (wins / &common, losses / &common);
    let total = &wins + &losses;
    let (both, square) = (&wins * &losses, total.sqr());
    // Σ C(2k, k) (pq)^k, by Horner's rule in the squared total.
    let (mut term, mut sum) = (UBig::ONE, UBig::ONE);
    for k in 1..=games / 2 {
        term = term * (&both * (4 * k - 2)) / k;
        sum = sum * &square + &term;
    }
    let possible = total.pow(games as usize);
    Chance::new((&possible + &sum * wins - sum * losses) / 2_u8, possible)
}
