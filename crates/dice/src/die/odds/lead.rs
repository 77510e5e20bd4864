//! How many games it takes for an advantage to show, by interval arithmetic on a recurrence.
//!
//! Let a game be won, tied or lost with chances p, t and q. After n games, let z be the chance
//! that the score is level, and o the chance of being one game up. A prime marks the same chance
//! one game later. Then:
//!
//! - z′ = t z + 2q o, and (n + 2) o′ = (n + 1)(t o + 2p z);
//! - the chance of leading is (1 − z + (p − q) S) / 2, where S is the sum of all the earlier z.
//!
//! The exact values grow by some digits with every game, so they are kept in fixed point instead.
//! No coefficient is negative, so a run that always rounds down and a run that always rounds up
//! have the truth between them. If that leaves the answer in doubt, the precision is doubled.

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

/// The search ends after this many games or this much estimated time, whichever is first.
const MOST_GAMES: f64 = 1e6;
const MOST_NANOS: f64 = 2e9;
/// The first search has about this many bits of precision.
const FIRST_PRECISION: usize = 80;

pub(super) fn games_to_lead(wins: &UBig, ties: &UBig, losses: &UBig) -> Lead {
    if wins <= losses {
        return Lead::Never;
    }
    let game = Game::in_lowest_terms(wins, ties, losses);
    let bits = game.total.bit_len();
    let game_nanos = 24.0 * product_nanos(bits as f64, bits as f64);
    let most_games = (MOST_NANOS / game_nanos).clamp(1.0, MOST_GAMES) as u32;

    // With a scale of total^k nothing is rounded in the first k games, so this loop ends.
    let mut scale = game.total.pow(FIRST_PRECISION.div_ceil(bits));
    loop {
        match game.search(&scale, most_games) {
            Some(lead) => return lead,
            None => scale = scale.sqr(),
        }
    }
}

/// The odds of one game.
struct Game {
    wins: UBig,
    ties: UBig,
    losses: UBig,
    total: UBig,
}

#[derive(Clone, Copy, PartialEq)]
enum Rounding {
    Down,
    Up,
}

/// Lower bounds or upper bounds on the chances after some games, each multiplied by the scale.
struct Bounds {
    rounding: Rounding,
    /// z in the formulas above.
    level: UBig,
    /// o in the formulas above.
    one_up: UBig,
    /// S in the formulas above.
    earlier_levels: UBig,
}

impl Game {
    fn in_lowest_terms(wins: &UBig, ties: &UBig, losses: &UBig) -> Self {
        let common = wins.gcd(ties).gcd(losses);
        let wins = wins / &common;
        let ties = ties / &common;
        let losses = losses / &common;
        let total = &wins + &ties + &losses;
        Self { wins, ties, losses, total }
    }

    /// Plays until the lead is 95% sure. It gives `None` if the scale is too coarse to tell.
    fn search(&self, scale: &UBig, most_games: u32) -> Option<Lead> {
        // The lead is sure enough when (p − q) S ≥ z + 9/10. These clear that of fractions.
        let margin = (&self.wins - &self.losses) * 10_u8;
        let total = &self.total * 10_u8;
        let goal = scale * &self.total * 9_u8;
        let is_sure = |earlier_levels: &UBig, level: &UBig| {
            &margin * earlier_levels >= &total * level + &goal
        };

        let mut low = Bounds::before_any_game(Rounding::Down, scale);
        let mut high = Bounds::before_any_game(Rounding::Up, scale);
        for games in 1..=most_games {
            self.play(&mut low, games);
            self.play(&mut high, games);
            let is_sure_at_best = is_sure(&high.earlier_levels, &low.level);
            if is_sure_at_best {
                let is_sure_at_worst = is_sure(&low.earlier_levels, &high.level);
                return is_sure_at_worst.then_some(Lead::After(games));
            }
        }
        Some(Lead::Beyond(most_games))
    }

    /// Moves the bounds on by one game, after which `games` have been played.
    fn play(&self, bounds: &mut Bounds, games: u32) {
        let level = &self.ties * &bounds.level + &self.losses * &bounds.one_up * 2_u8;
        let one_up = (&self.ties * &bounds.one_up + &self.wins * &bounds.level * 2_u8) * games;
        bounds.earlier_levels += &bounds.level;
        bounds.level = bounds.rounding.divide(level, &self.total);
        bounds.one_up = bounds.rounding.divide(one_up, &(&self.total * (games + 1)));
    }
}

impl Bounds {
    fn before_any_game(rounding: Rounding, scale: &UBig) -> Self {
        Self { rounding, level: scale.clone(), one_up: UBig::ZERO, earlier_levels: UBig::ZERO }
    }
}

impl Rounding {
    fn divide(self, dividend: UBig, divisor: &UBig) -> UBig {
        let (quotient, remainder) = dividend.div_rem(divisor);
        if self == Self::Up && !remainder.is_zero() { quotient + 1_u8 } else { quotient }
    }
}
