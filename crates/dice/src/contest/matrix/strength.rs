//! How strongly one die beats another, for comparing links exactly.

use std::cmp::Ordering;

use dashu_int::{IBig, UBig};

/// A margin as a fraction of all the rolls. It is positive just when the one die beats the other.
///
/// The margin is the wins minus the losses or, if a die must win over half of the rolls, the wins
/// minus all the other rolls. Links compare by it as they do by the strengths that
/// [`Beats`](crate::Beats) defines.
#[derive(Clone, Debug)]
pub(crate) enum Strength {
    Word {
        margin: i64,
        rolls: i64,
    },
    /// It is boxed so that the usual kind stays small.
    Big(Box<BigFraction>),
}

#[derive(Clone, Debug)]
pub(crate) struct BigFraction {
    margin: IBig,
    rolls: UBig,
}

impl Strength {
    /// A link must be stronger than this for one die to beat the other.
    pub(crate) const LEVEL: Self = Self::Word { margin: 0, rolls: 1 };

    pub(super) fn big(margin: IBig, rolls: UBig) -> Self {
        Self::Big(Box::new(BigFraction { margin, rolls }))
    }

    fn to_big(&self) -> BigFraction {
        match self {
            &Self::Word { margin, rolls } => {
                BigFraction { margin: margin.into(), rolls: rolls.unsigned_abs().into() }
            }
            Self::Big(fraction) => BigFraction::clone(fraction),
        }
    }

    #[cold]
    fn cmp_in_big_numbers(&self, other: &Self) -> Ordering {
        let a = self.to_big();
        let b = other.to_big();
        if a.rolls == b.rolls {
            return a.margin.cmp(&b.margin);
        }
        (a.margin * b.rolls).cmp(&(b.margin * a.rolls))
    }
}

impl Ord for Strength {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        if let &Self::Word { margin, rolls } = self
            && let &Self::Word { margin: other_margin, rolls: other_rolls } = other
        {
            let own = i128::from(margin) * i128::from(other_rolls);
            let others = i128::from(other_margin) * i128::from(rolls);
            return own.cmp(&others);
        }
        self.cmp_in_big_numbers(other)
    }
}

impl PartialOrd for Strength {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Strength {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Strength {}
