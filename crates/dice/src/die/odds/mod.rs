//! How one die fares against another: in one roll, in a match ([`best_of`]), and in the long
//! run ([`lead`]).

mod best_of;
mod lead;

use dashu_int::UBig;

use super::{Beats, Die};
use crate::support::work::bits;
use crate::{Chance, Count, Error};
pub(crate) use best_of::match_work;
pub use lead::Lead;

/// A die's wins, ties and losses against another, over every pair of their sides.
///
/// ```
/// use loopwise_dice::{Beats, Die};
///
/// let odds = Die::new([1, 2, 5, 6, 7, 9])?.odds(&Die::new([1, 3, 4, 5, 8, 9])?);
/// assert_eq!(odds.win_chance().to_string(), "17/36");
/// assert!(odds.beats(Beats::MoreOften) && !odds.beats(Beats::OverHalf));
/// # Ok::<(), loopwise_dice::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Odds {
    wins: Count,
    ties: Count,
    losses: Count,
}

impl Die {
    /// How this die fares against `other`, in time linear in their different faces.
    pub fn odds(&self, other: &Self) -> Odds {
        Odds::new(wins(self, other), wins(other, self), &self.sides.0 * &other.sides.0)
    }

    /// Whether this die beats `other`.
    pub fn beats(&self, other: &Self, rule: Beats) -> bool {
        self.odds(other).beats(rule)
    }
}

impl Odds {
    /// The `rolls` that are neither wins nor losses are ties.
    pub(crate) fn new(wins: UBig, losses: UBig, rolls: UBig) -> Self {
        let ties = rolls - &wins - &losses;
        Self { wins: Count(wins), ties: Count(ties), losses: Count(losses) }
    }

    /// The rolls in which the die is higher.
    pub fn wins(&self) -> &Count {
        &self.wins
    }

    /// The rolls in which both are the same.
    pub fn ties(&self) -> &Count {
        &self.ties
    }

    /// The rolls in which the die is lower.
    pub fn losses(&self) -> &Count {
        &self.losses
    }

    /// All the equally likely rolls: the product of the dice's sides.
    pub fn total(&self) -> Count {
        Count(&self.wins.0 + &self.ties.0 + &self.losses.0)
    }

    /// The chance that the die rolls higher.
    pub fn win_chance(&self) -> Chance {
        Chance::new(self.wins.0.clone(), self.total().0)
    }

    /// The chance that both roll the same.
    pub fn tie_chance(&self) -> Chance {
        Chance::new(self.ties.0.clone(), self.total().0)
    }

    /// The chance that the die rolls lower.
    pub fn loss_chance(&self) -> Chance {
        Chance::new(self.losses.0.clone(), self.total().0)
    }

    /// Whether the die beats the other.
    pub fn beats(&self, rule: Beats) -> bool {
        match rule {
            Beats::MoreOften => self.wins > self.losses,
            Beats::OverHalf => self.wins.0 > &self.ties.0 + &self.losses.0,
        }
    }

    /// The same odds, as the other die sees them.
    #[must_use]
    pub fn reversed(&self) -> Self {
        Self { wins: self.losses.clone(), ties: self.ties.clone(), losses: self.wins.clone() }
    }

    /// The odds among the rolls that don't tie, as when ties are rolled again.
    /// `None` if the dice always tie.
    pub fn without_ties(&self) -> Option<Self> {
        if self.wins.is_zero() && self.losses.is_zero() {
            return None;
        }
        Some(Self { ties: Count::default(), ..self.clone() })
    }

    /// The chance of winning most of `games` games, with ties rolled again.
    /// `None` if the dice always tie, so that no game ever ends.
    ///
    /// # Errors
    ///
    /// Unless `games` is odd and at most 100,001, or if the work is
    /// [past the limits](crate#limits).
    pub fn best_of(&self, games: u32) -> Result<Option<Chance>, Error> {
        match_work(bits(&self.total().0), games)?.check("play a shorter match")?;
        let Some(decided) = self.without_ties() else { return Ok(None) };
        Ok(Some(best_of::match_chance(&decided.wins.0, &decided.losses.0, games)))
    }

    /// The fewest games after which the die has won more than it has lost with
    /// a probability of at least 95%. A tie counts as a game; ask
    /// [`without_ties`](Self::without_ties) to have it rolled again instead.
    ///
    /// It searches up to 1,000,000 games, or fewer if the counts are huge.
    pub fn games_to_lead(&self) -> Lead {
        lead::games_to_lead(&self.wins.0, &self.ties.0, &self.losses.0)
    }
}

/// Counts the rolls in which `a` is higher than `b`, by merging their sorted faces.
pub(crate) fn wins(a: &Die, b: &Die) -> UBig {
    let mut wins = UBig::ZERO;
    let mut b_sides_under = UBig::ZERO;
    let mut b_counts = b.counts.iter().peekable();
    for (face, count) in &a.counts {
        let face = i128::from(*face) * i128::from(b.denominator);
        let is_under = |b_face: i64| i128::from(b_face) * i128::from(a.denominator) < face;
        while let Some((_, b_count)) = b_counts.next_if(|(b_face, _)| is_under(*b_face)) {
            b_sides_under += &b_count.0;
        }
        wins += &count.0 * &b_sides_under;
    }
    wins
}
