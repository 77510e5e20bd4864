//! Which die is highest when all are rolled, by a sweep over the faces from the lowest.
//!
//! At each face, the sweep counts the rolls in which that face is the highest. A generating
//! function sorts those rolls by how many dice tie on it.

use dashu_int::UBig;
use dashu_int::ops::Gcd;

/// A die that has some face, and on how many of its sides.
#[derive(Clone, Copy)]
pub(super) struct Holder<'a> {
    pub(super) die: usize,
    pub(super) sides: &'a UBig,
}

/// The tally of the rolls whose highest face is among the faces passed so far.
///
/// Each roll has a prize, which the highest dice share equally. The prize is a number that any
/// group of tied dice can divide, so that all the winnings are whole numbers.
pub(super) struct Sweep {
    /// The entry at index k − 1 is each die's share of the prize when k dice tie.
    shares: Vec<UBig>,
    /// For each die, how many of its sides are under the next face.
    sides_under: Vec<UBig>,
    /// The product of those of `sides_under` that aren't zero. Zeros couldn't be divided out again.
    product: UBig,
    /// How many of `sides_under` are zero.
    zeros: usize,
    /// For each die, the rolls in which it is higher than all the others.
    pub(super) wins_alone: Vec<UBig>,
    /// For each die, the sum of its shares of the prize.
    pub(super) winnings: Vec<UBig>,
}

/// The bits of the prize if all the dice can tie. The least common multiple of the numbers from 1
/// to n has about 1.5 n bits.
pub(super) fn most_prize_bits(dice: usize) -> f64 {
    1.5 * dice as f64
}

impl Sweep {
    /// Starts under every face of so many `dice`, of which at most `most_tied` share a face.
    pub(super) fn new(dice: usize, most_tied: usize) -> Self {
        let mut prize = UBig::ONE;
        for tied in (1..=most_tied).map(UBig::from) {
            prize = &tied / (&prize).gcd(&tied) * prize;
        }
        Self {
            shares: (1..=most_tied).map(|tied| &prize / tied).collect(),
            sides_under: vec![UBig::ZERO; dice],
            product: UBig::ONE,
            zeros: dice,
            wins_alone: vec![UBig::ZERO; dice],
            winnings: vec![UBig::ZERO; dice],
        }
    }

    /// The prize of one roll.
    pub(super) fn prize(&self) -> &UBig {
        &self.shares[0]
    }

    /// Adds the rolls whose highest face is the next one, given the dice that have it.
    pub(super) fn pass_face(&mut self, holders: &[Holder<'_>]) {
        // Leave only the other dice in the product.
        for holder in holders {
            let sides_under = &self.sides_under[holder.die];
            if sides_under.is_zero() {
                self.zeros -= 1;
            } else {
                self.product /= sides_under;
            }
        }
        // The face can be the highest only if each of those dice can roll under it.
        if self.zeros == 0 {
            self.share_prizes(holders);
        }
        for holder in holders {
            self.sides_under[holder.die] += holder.sides;
            self.product *= &self.sides_under[holder.die];
        }
    }

    /// Gives each holder its winnings from the rolls in which their face is the highest.
    fn share_prizes(&mut self, holders: &[Holder<'_>]) {
        let rolls_by_tied = self.rolls_by_number_tied(holders);
        for &Holder { die, sides } in holders {
            // This is the number of rolls in which the die is one of k that show the face. It is
            // found for each k, from the greatest, by dividing the die's factor out of the
            // polynomial.
            let mut rolls_with_die = UBig::ZERO;
            for k in (1..rolls_by_tied.len()).rev() {
                let rolls_without_die = rolls_with_die / sides * &self.sides_under[die];
                rolls_with_die = &rolls_by_tied[k] - rolls_without_die;
                self.winnings[die] += &rolls_with_die * &self.shares[k - 1];
            }
            self.wins_alone[die] += rolls_with_die;
        }
    }

    /// For each k, counts the rolls in which k dice show the face and the rest are under it.
    ///
    /// That is the coefficient of x^k in the product, over all the dice, of
    /// (sides under the face + sides that show it · x).
    fn rolls_by_number_tied(&self, holders: &[Holder<'_>]) -> Vec<UBig> {
        let mut rolls = vec![self.product.clone()];
        for &Holder { die, sides } in holders {
            let sides_under = &self.sides_under[die];
            rolls.push(UBig::ZERO);
            for k in (1..rolls.len()).rev() {
                rolls[k] = &rolls[k] * sides_under + &rolls[k - 1] * sides;
            }
            rolls[0] *= sides_under;
        }
        rolls
    }
}
