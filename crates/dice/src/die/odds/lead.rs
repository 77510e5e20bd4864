//! How long an advantage takes to show.
//!
//! Let a game be won, tied or lost with chances p, t and q. After n games let z
//! be the chance that the score is level, and o the chance of being one up:
//!
//! - z′ = t z + 2q o, and (n + 2) o′ = (n + 1)(t o + 2p z);
//! - the chance of leading is (1 − z + (p − q) Σ earlier z) / 2.
//!
//! Exact values grow by some digits a game. But every coefficient is positive,
//! so rounding down and rounding up at a fixed precision bracket the truth.

use dashu_int::UBig;
use dashu_int::ops::{BitTest, DivRem, Gcd};

use crate::support::work::product_nanos;

/// How many games it takes until a die is 95% sure to be ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lead {
    /// This many, and no fewer.
    After(u32),
    /// More than this many, which is as far as the search went.
    Beyond(u32),
    /// The die wins no more often than it loses.
    Never,
}

const MOST_GAMES: f64 = 1e6;
const MOST_NANOS: f64 = 2e9;

pub(super) fn games(wins: &UBig, ties: &UBig, losses: &UBig) -> Lead {
    if wins <= losses {
        return Lead::Never;
    }
    let common = wins.gcd(ties).gcd(losses);
    let [wins, ties, losses] = [wins, ties, losses].map(|count| count / &common);
    let total = &wins + &ties + &losses;
    let bits = total.bit_len() as f64;
    let most = (MOST_NANOS / (24.0 * product_nanos(bits, bits))).clamp(1.0, MOST_GAMES) as u32;
    let walk = Walk { wins, ties, losses, total };

    // A scale of total^k loses nothing for k games, so more precision settles any doubt.
    let mut scale = walk.total.pow(80_usize.div_ceil(walk.total.bit_len()));
    loop {
        match walk.search(&scale, most) {
            Some(lead) => return lead,
            None => scale = scale.sqr(),
        }
    }
}

struct Walk {
    wins: UBig,
    ties: UBig,
    losses: UBig,
    total: UBig,
}

/// One side of the bracket, in units of 1/scale.
struct Bound {
    rounds_up: bool,
    level: UBig,
    one_up: UBig,
    earlier_levels: UBig,
}

impl Walk {
    /// `None` if at some game the bracket has 95% inside it.
    fn search(&self, scale: &UBig, most: u32) -> Option<Lead> {
        let [mut low, mut high] = [false, true].map(|rounds_up| Bound {
            rounds_up,
            level: scale.clone(),
            one_up: UBig::ZERO,
            earlier_levels: UBig::ZERO,
        });
        // The goal is (p − q) Σ − z ≥ 9/10, cleared of fractions.
        let (margin, total) = ((&self.wins - &self.losses) * 10_u8, &self.total * 10_u8);
        let goal = scale * &self.total * 9_u8;
        let reaches = |sum: &Bound, last: &Bound| {
            &margin * &sum.earlier_levels >= &total * &last.level + &goal
        };
        for game in 1..=most {
            self.play(&mut low, game);
            self.play(&mut high, game);
            if reaches(&high, &low) {
                return reaches(&low, &high).then_some(Lead::After(game));
            }
        }
        Some(Lead::Beyond(most))
    }

    fn play(&self, bound: &mut Bound, game: u32) {
        let divide = |dividend: UBig, divisor: &UBig| {
            let (quotient, remainder) = dividend.div_rem(divisor);
            quotient + u8::from(bound.rounds_up && !remainder.is_zero())
        };
        let level = &self.ties * &bound.level + &self.losses * &bound.one_up * 2_u8;
        let one_up = (&self.ties * &bound.one_up + &self.wins * &bound.level * 2_u8) * game;
        bound.earlier_levels += &bound.level;
        bound.level = divide(level, &self.total);
        bound.one_up = divide(one_up, &(&self.total * (game + 1)));
    }
}
