//! The chance of winning a match: most of an odd number of games, none of which is tied.
//!
//! Let a game be won with chance p and lost with chance q. Two more games change the result of
//! the first 2k − 1 only if that result hung on one game, and they add (p − q) C(2k − 1, k) (pq)^k
//! to the chance of winning. So the best of 2m + 1 games is won with chance
//!
//! 1/2 + (p − q)/2 · Σ C(2k, k) (pq)^k, for k from 0 to m.

use dashu_int::UBig;
use dashu_int::ops::Gcd;

use crate::limits::MAX_GAMES;
use crate::support::work::{Work, number_bytes, product_nanos};
use crate::{Chance, Error};

/// Checks the number of games, and estimates the cost of [`match_chance`] and of reducing its
/// answer to lowest terms. The number of rolls in one game has `game_bits` bits.
pub(crate) fn match_work(game_bits: f64, games: u32) -> Result<Work, Error> {
    if games.is_multiple_of(2) || games > MAX_GAMES {
        return Err(Error::Games { games });
    }
    let match_bits = f64::from(games) * game_bits;
    let sum_nanos = f64::from(games) * product_nanos(match_bits, 2.0 * game_bits);
    let reduce_nanos = 3.0 * (match_bits / 64.0).powi(2);
    Ok(Work { nanos: 200.0 + (sum_nanos + reduce_nanos), bytes: 2.0 * number_bytes(match_bits) })
}

/// The chance of winning most of `games` games, if each is won and lost at odds of `wins` to `losses`.
pub(super) fn match_chance(wins: &UBig, losses: &UBig, games: u32) -> Chance {
    let common = wins.gcd(losses);
    let wins = wins / &common;
    let losses = losses / &common;
    let total = &wins + &losses;

    // pq is this product over this square, so Horner's rule keeps the sum a whole number.
    let product = &wins * &losses;
    let square = total.sqr();
    let mut term = UBig::ONE;
    let mut sum = UBig::ONE;
    for k in 1..=games / 2 {
        // C(2k, k) is (4k − 2) / k times the one before it.
        term = term * (&product * (4 * k - 2)) / k;
        sum = sum * &square + &term;
    }

    let possible = total.pow(games as usize);
    let favourable = (&possible + &sum * wins - sum * losses) / 2_u8;
    Chance::new(favourable, possible)
}
