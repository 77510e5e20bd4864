//! The Royal Game of Ur.

mod index;
mod notation;

use index::Index;

use crate::chance::{Game, Payoff, Step};

const SQUARES: u32 = 14;
const MOST_PIECES: u8 = 7;

// A set of squares has bit n − 1 for square n of a side's own path.
const SHARED: u32 = 0b00_1111_1111_0000;
const ROSETTES: u32 = 0b10_0000_1000_1000;
const SAFE: u32 = SHARED & ROSETTES;
/// Square 15, which is off the board.
const HOME: u32 = 1 << SQUARES;

/// How often four two-sided dice come to 0, 1, 2, 3 and 4.
const WEIGHTS: [u128; 5] = [1, 4, 6, 4, 1];

/// The race of the Royal Game of Ur, by Irving Finkel's rules.
///
/// Each side's path has 14 squares, of which 5 to 12 are shared. One piece moves the whole roll of 0
/// to 4, and a waiting piece enters on the square rolled. It may not land on its own side, and sends
/// an enemy back to wait. Squares 4, 8 and 14 give another roll, and a piece on 8 is safe. Bearing
/// off takes exactly 15. Moving is compulsory, and whoever bears off every piece first wins.
///
/// A position is written `0,3,8/0,0,12`: the squares of the mover's pieces and then of the other's,
/// with 0 for a waiting one. It ends in `=2` once the dice show 2. Only the others have an index.
#[derive(Clone, Debug)]
pub struct Ur {
    pieces: u8,
    index: Index,
}

/// A position of [`Ur`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UrPosition {
    mover: Side,
    other: Side,
    /// What the dice show, or 0 before they are rolled.
    roll: u32,
}

/// One player's pieces: the squares that they are on, and above those bits, how many are not yet home.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Side(u32);

impl Side {
    #[inline(always)]
    fn new(left: u32, squares: u32) -> Self {
        Self(left << SQUARES | squares)
    }

    #[inline(always)]
    fn left(self) -> u32 {
        self.0 >> SQUARES
    }

    #[inline(always)]
    fn squares(self) -> u32 {
        self.0 & (HOME - 1)
    }

    #[inline(always)]
    fn waiting(self) -> u32 {
        self.left() - self.squares().count_ones()
    }
}

impl Ur {
    /// The game with so many pieces a side, if that is 1 to 7. The full game has 7.
    pub fn new(pieces: u8) -> Option<Self> {
        (1..=MOST_PIECES)
            .contains(&pieces)
            .then(|| Self { pieces, index: Index::new(pieces.into()) })
    }
}

impl UrPosition {
    /// The squares on which the roll can land a piece, with [`HOME`] for bearing off.
    #[inline(always)]
    fn landings(self) -> u32 {
        let mine = self.mover.squares();
        // A waiting piece stands just before square 1.
        let movable = mine << 1 | u32::from(self.mover.waiting() > 0);
        let blocked = mine | (self.other.squares() & SAFE);
        (movable << (self.roll - 1)) & !blocked & (2 * HOME - 1)
    }

    #[inline(always)]
    fn pass(self) -> Step<Self> {
        Step::pass(Self { mover: self.other, other: self.mover, roll: 0 })
    }
}

impl Game for Ur {
    type Position = UrPosition;

    fn start(&self) -> UrPosition {
        let waiting = Side::new(self.pieces.into(), 0);
        UrPosition { mover: waiting, other: waiting, roll: 0 }
    }

    #[inline(always)]
    fn roll(&self, &at: &UrPosition, mut add: impl FnMut(u128, Step<UrPosition>)) {
        if at.roll == 0 {
            add(WEIGHTS[0], at.pass());
            for roll in 1..5 {
                add(WEIGHTS[roll as usize], Step::again(UrPosition { roll, ..at }));
            }
        }
    }

    #[inline(always)]
    fn moves(&self, &at: &UrPosition, mut add: impl FnMut(Step<UrPosition>)) {
        let mut landings = at.landings();
        if landings == 0 {
            return add(at.pass());
        }
        while landings != 0 {
            let to = landings & landings.wrapping_neg();
            landings -= to;
            // An entering piece comes from below bit 0. One that goes home is taken off the count.
            let mover = Side(at.mover.0 - (to >> at.roll) + (to & !HOME) - (to & HOME));
            let other = Side(at.other.0 & !(to & SHARED));
            add(if to & ROSETTES == 0 {
                Step::pass(UrPosition { mover: other, other: mover, roll: 0 })
            } else {
                Step::again(UrPosition { mover, other, roll: 0 })
            });
        }
    }

    #[inline(always)]
    fn ending(&self, at: &UrPosition) -> Option<Payoff> {
        (at.other.left() == 0).then_some(Payoff::Lose)
    }
}
