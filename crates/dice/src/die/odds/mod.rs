//! How one die fares against another.

mod lead;
mod series;

use dashu_int::UBig;

use crate::{Beats, Chance, Count, Die, Error};
pub use lead::Lead;
pub(crate) use series::match_work;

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
        Odds::between(self, other)
    }

    /// Whether this die beats `other`.
    pub fn beats(&self, other: &Self, rule: Beats) -> bool {
        self.odds(other).beats(rule)
    }
}

impl Odds {
    pub(crate) fn new(wins: UBig, losses: UBig, rolls: UBig) -> Self {
        Self { ties: Count(rolls - &wins - &losses), wins: Count(wins), losses: Count(losses) }
    }

    pub(crate) fn between(a: &Die, b: &Die) -> Self {
        Self::new(wins(a, b), wins(b, a), &a.sides.0 * &b.sides.0)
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

    /// Wins over all rolls.
    pub fn win_chance(&self) -> Chance {
        Chance::new(self.wins.0.clone(), self.total().0)
    }

    /// Ties over all rolls.
    pub fn tie_chance(&self) -> Chance {
        Chance::new(self.ties.0.clone(), self.total().0)
    }

    /// Losses over all rolls.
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
        let decided = !(self.wins.is_zero() && self.losses.is_zero());
        decided.then(|| Self { ties: Count::default(), ..self.clone() })
    }

    /// The chance of winning most of `games` games, with ties rolled again.
    /// `None` if the dice always tie, so that no game ever ends.
    ///
    /// # Errors
    ///
    /// Unless `games` is odd and at most 100,001, or if the work is
    /// [past the limits](crate#limits).
    pub fn best_of(&self, games: u32) -> Result<Option<Chance>, Error> {
        match_work(crate::support::work::bits(&self.total().0), games)?
            .check("play a shorter match")?;
        Ok(self.without_ties().map(|odds| series::majority(&odds.wins.0, &odds.losses.0, games)))
    }

    /// The fewest games after which the die has won more than it has lost with
    /// a probability of at least 95%. A tie counts as a game; ask
    /// [`without_ties`](Self::without_ties) to have it rolled again instead.
    ///
    /// It searches up to 1,000,000 games, or fewer if the counts are huge.
    pub fn games_to_lead(&self) -> Lead {
        lead::games(&self.wins.0, &self.ties.0, &self.losses.0)
    }
}

/// The rolls in which `a` is higher than `b`.
pub(crate) fn wins(a: &Die, b: &Die) -> UBig {
    let (mut wins, mut under) = (UBig::ZERO, UBig::ZERO);
    let mut others = b.counts.iter().peekable();
    for (face, count) in &a.counts {
        while let Some((_, passed)) = others.next_if(|(other, _)| other < face) {
            under += &passed.0;
        }
        wins += &count.0 * &under;
    }
    wins
}
