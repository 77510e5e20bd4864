//! Sets of cells and of pieces, at a bit each.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub};

use super::{EMPTY, MOST_CELLS};

macro_rules! bit_set {
    ($(#[$doc:meta])* $name:ident($word:ty)) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub(crate) struct $name(pub(crate) $word);

        impl $name {
            pub(crate) const NONE: Self = Self(0);

            #[inline(always)]
            pub(crate) const fn only(member: usize) -> Self {
                Self(1 << member)
            }

            #[inline(always)]
            pub(crate) fn has(self, member: usize) -> bool {
                self.0 >> member & 1 == 1
            }

            #[inline(always)]
            pub(crate) fn is_empty(self) -> bool {
                self.0 == 0
            }

            #[inline(always)]
            pub(crate) fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether it has a member of `other`.
            #[inline(always)]
            pub(crate) fn meets(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            /// Whether it has every member of `other`.
            #[inline(always)]
            pub(crate) fn covers(self, other: Self) -> bool {
                self.0 & other.0 == other.0
            }

            /// Its members, in ascending order.
            #[inline(always)]
            pub(crate) fn iter(self) -> impl Iterator<Item = usize> + Clone {
                let mut left = self.0;
                std::iter::from_fn(move || {
                    let least = (left != 0).then(|| left.trailing_zeros() as usize);
                    left &= left.wrapping_sub(1);
                    least
                })
            }
        }

        impl FromIterator<usize> for $name {
            #[inline(always)]
            fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
                members.into_iter().fold(Self::NONE, |set, member| set | Self::only(member))
            }
        }

        impl BitOr for $name {
            type Output = Self;

            #[inline(always)]
            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl BitAnd for $name {
            type Output = Self;

            #[inline(always)]
            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl Sub for $name {
            type Output = Self;

            #[inline(always)]
            fn sub(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }

        impl BitOrAssign for $name {
            #[inline(always)]
            fn bitor_assign(&mut self, other: Self) {
                self.0 |= other.0;
            }
        }

        impl BitAndAssign for $name {
            #[inline(always)]
            fn bitand_assign(&mut self, other: Self) {
                self.0 &= other.0;
            }
        }
    };
}

bit_set! {
    /// Some cells.
    CellSet(u64)
}

bit_set! {
    /// What a cell may hold: some types of piece, and perhaps [`EMPTY`].
    Contents(u16)
}

impl CellSet {
    /// The set with a cell if it lacks that, or else without it.
    #[inline(always)]
    pub(crate) fn toggled(self, cell: usize) -> Self {
        Self(self.0 ^ (1 << cell))
    }

    /// The cells that are numbered under `end`.
    pub(crate) fn under(end: usize) -> Self {
        Self(u64::MAX.checked_shr((MOST_CELLS - end) as u32).unwrap_or(0))
    }

    pub(crate) fn of(cells: &[usize]) -> Self {
        cells.iter().copied().collect()
    }
}

impl Contents {
    pub(crate) const VACANT: Self = Self::only(EMPTY);

    /// The same without [`EMPTY`].
    #[inline(always)]
    pub(crate) fn pieces(self) -> Self {
        self - Self::VACANT
    }
}
