//! How strongly one die beats another, for comparing links exactly.

use std::cmp::Ordering;

use dashu_int::{IBig, UBig};

/// A margin over a number of rolls.
#[derive(Clone, Debug)]
pub(crate) enum Strength {
    Word(i64, i64),
    Big(Box<(IBig, UBig)>),
}

impl Strength {
    pub(crate) const LEVEL: Self = Self::Word(0, 1);

    #[cold]
    fn big_cmp(&self, other: &Self) -> Ordering {
        let [(a, a_rolls), (b, b_rolls)] = [self, other].map(|strength| match strength {
            Self::Word(margin, rolls) => ((*margin).into(), rolls.unsigned_abs().into()),
            Self::Big(terms) => (**terms).clone(),
        });
        if a_rolls == b_rolls { a.cmp(&b) } else { (a * b_rolls).cmp(&(b * a_rolls)) }
    }
}

impl Ord for Strength {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        match (self, other) {
            (&Self::Word(a, a_rolls), &Self::Word(b, b_rolls)) => {
                (i128::from(a) * i128::from(b_rolls)).cmp(&(i128::from(b) * i128::from(a_rolls)))
            }
            _ => self.big_cmp(other),
        }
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
