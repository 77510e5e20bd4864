//! Numbers the positions of Dōbutsu shōgi. Saved tables depend on every detail.
//!
//! The order is by the lions, then the giraffes, the elephants and the chicks. The
//! lions have 21 placings, up to reflection, in which neither is on its last rank or
//! beside the other. Each other pair is numbered among the squares that are left.
//!
//! A piece's *state* is four times its square's rank among those, from 1 and with
//! 0 for a hand, plus its flags. Pairs are in order of their greater state, so the
//! pairs for fewer squares come first, and one table serves for any number.

use super::board::*;
use crate::catalog::runs::Runs;
use crate::support::bits::ones;

/// The squares that the lions leave.
const FREE: usize = 10;

#[derive(Clone)]
pub(super) struct Numbering {
    /// By the mover's lion's place and the opponent's.
    placings: [[Option<Placing>; 16]; 16],
    /// The lions of each placing, with the places of the squares that they leave, a nibble each from the second.
    lions: Vec<([u8; 2], u64)>,
    plain: Pairs,
    chicks: Pairs,
    /// A run for each pair of giraffes, within a placing.
    giraffes: Runs,
    /// For each number of giraffes on the board, a run for each pair of elephants.
    elephants: [Runs; 3],
}

#[derive(Clone, Copy)]
struct Placing {
    start: u64,
    is_mirrored: bool,
    /// Whether both lions are on the middle file, so that the other pieces must decide.
    is_symmetric: bool,
    /// For each square, a nibble with how many up to it are free.
    ranks: u64,
}

#[derive(Clone)]
struct Pairs {
    numbers: [[u16; 64]; 64],
    states: Vec<[u8; 2]>,
}

impl Pairs {
    /// `flags` is 2 for pieces that have just an owner, and 4 for those that may be hens.
    fn new(flags: u8) -> Self {
        let all = (0..4 * (FREE as u8 + 1))
            .filter(|state| state % 4 < if *state < 4 { 2 } else { flags });
        let mut pairs = Self { numbers: [[0; 64]; 64], states: Vec::new() };
        for high in all.clone() {
            for low in all.clone().filter(|&low| low <= high && (high < 4 || low / 4 != high / 4)) {
                let number = pairs.states.len() as u16;
                pairs.numbers[usize::from(low)][usize::from(high)] = number;
                pairs.numbers[usize::from(high)][usize::from(low)] = number;
                pairs.states.push([low, high]);
            }
        }
        pairs
    }

    /// The pairs that fit on so many squares.
    fn within(&self, squares: usize) -> &[[u8; 2]] {
        &self.states[..self.states.partition_point(|&[_, high]| usize::from(high / 4) <= squares)]
    }

    /// A run for each of those, whose `length` depends on the squares that it leaves.
    fn runs(&self, squares: usize, length: impl Fn(usize) -> u64) -> Runs {
        Runs::new(self.within(squares).iter().map(|&states| length(squares - on_board(states))))
    }
}

#[inline(always)]
fn on_board(states: [u8; 2]) -> usize {
    usize::from(states[0] >= 4) + usize::from(states[1] >= 4)
}

/// For each place, ones in the nibbles of the later squares, whose ranks fall when it is taken.
const LATER: [u64; 16] = {
    let (mut later, mut place) = ([0; 16], 11);
    while place > 0 {
        later[place] = later[place + 1] | 1 << (4 * (place + 1));
        place -= 1;
    }
    later
};

/// Each place as it is, and in the mirror.
const VIEWS: [[u8; 16]; 2] = [[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15], MIRRORED];

impl Default for Numbering {
    fn default() -> Self {
        let (plain, chicks) = (Pairs::new(2), Pairs::new(4));
        let elephants = [0, 1, 2]
            .map(|giraffes| plain.runs(FREE - giraffes, |left| chicks.within(left).len() as u64));
        let giraffes = plain.runs(FREE, |left| elephants[FREE - left].total());

        let (mut placings, mut lions) = ([[None; 16]; 16], Vec::new());
        for ours in ones(SQUARES & !FAR_RANK) {
            for theirs in ones(SQUARES & !HOME_RANK) {
                let apart =
                    |line: fn(usize) -> usize| line(ours - 1).abs_diff(line(theirs - 1)) > 1;
                let mirror = [ours, theirs].map(|square| usize::from(MIRRORED[square]));
                if mirror < [ours, theirs]
                    || !(apart(|square| square / 3) || apart(|square| square % 3))
                {
                    continue;
                }
                let left = SQUARES & !(1 << ours | 1 << theirs);
                let rank = |square: usize| u64::from((left & ((2 << square) - 1)).count_ones());
                let placing = Placing {
                    start: lions.len() as u64 * giraffes.total(),
                    is_mirrored: false,
                    is_symmetric: mirror == [ours, theirs],
                    ranks: ones(SQUARES).map(|square| rank(square) << (4 * square)).sum(),
                };
                placings[mirror[0]][mirror[1]] = Some(Placing { is_mirrored: true, ..placing });
                placings[ours][theirs] = Some(placing);
                let squares = ones(left).map(|square| (square as u64) << (4 * rank(square))).sum();
                lions.push(([ours as u8, THEIRS | theirs as u8], squares));
            }
        }
        Self { placings, lions, plain, chicks, giraffes, elephants }
    }
}

impl Numbering {
    pub(super) fn size(&self) -> u64 {
        self.lions.len() as u64 * self.giraffes.total()
    }

    #[inline(always)]
    pub(super) fn index(&self, board: DobutsuBoard) -> Option<u64> {
        let pieces = board.pieces();
        let placing = self.placings[place(pieces[0])][place(pieces[1])].as_ref()?;
        let mut offset = self.offset(pieces, placing.ranks, placing.is_mirrored);
        if placing.is_symmetric {
            offset = offset.min(self.offset(pieces, placing.ranks, true));
        }
        Some(placing.start + offset)
    }

    /// The index within a placing of the lions.
    #[inline(always)]
    fn offset(&self, pieces: [u8; 8], mut ranks: u64, is_mirrored: bool) -> u64 {
        let view = &VIEWS[usize::from(is_mirrored)];
        let mut number = |pairs: &Pairs, kind: usize| {
            let pair = [pieces[2 * kind], pieces[2 * kind + 1]];
            let places = pair.map(|piece| place(view[place(piece)]));
            let states =
                [0, 1].map(|one| (ranks >> (4 * places[one])) as u8 % 16 * 4 + pair[one] / 16 % 4);
            ranks -= LATER[places[0]] + LATER[places[1]];
            (
                usize::from(pairs.numbers[usize::from(states[0])][usize::from(states[1])]),
                on_board(states),
            )
        };
        let (giraffes, placed) = number(&self.plain, GIRAFFE);
        let (elephants, _) = number(&self.plain, ELEPHANT);
        let (chicks, _) = number(&self.chicks, CHICK);
        self.giraffes.start(giraffes) + self.elephants[placed].start(elephants) + chicks as u64
    }

    /// `None` where the lions are symmetric, and the mirror image has a lesser index.
    #[inline]
    pub(super) fn board(&self, index: u64) -> Option<DobutsuBoard> {
        let each = self.giraffes.total();
        let (&([ours, theirs], mut squares), offset) =
            (self.lions.get((index / each) as usize)?, index % each);
        let (giraffes, rest) = self.giraffes.find(offset)?;
        let giraffes = self.plain.states[giraffes];
        let (elephants, chicks) = self.elephants[on_board(giraffes)].find(rest)?;

        let mut piece = |state: u8| {
            let shift = 4 * u32::from(state / 4);
            let (square, before) = ((squares >> shift) as u8 % 16, (1_u64 << shift) - 1);
            squares = if state < 4 { squares } else { squares & before | squares >> 4 & !before };
            if state == 1 { IN_THEIR_HAND } else { (state % 4 * 16) | square }
        };
        // The higher first, so that taking its square out leaves the other's rank as it was.
        let mut pair = |[low, high]: [u8; 2]| (piece(high), piece(low));
        let (giraffes, elephants) = (pair(giraffes), pair(self.plain.states[elephants]));
        let chicks = pair(self.chicks.states[chicks as usize]);
        let pieces =
            [ours, theirs, giraffes.0, giraffes.1, elephants.0, elephants.1, chicks.0, chicks.1];

        let placing = self.placings[place(ours)][place(theirs)].as_ref()?;
        let is_least = !placing.is_symmetric || offset <= self.offset(pieces, placing.ranks, true);
        is_least.then(|| DobutsuBoard::new(pieces))
    }
}
