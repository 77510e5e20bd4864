//! Numbers the positions of Dōbutsu shōgi. Saved tables depend on every detail.
//!
//! Positions are ordered by their lions, then by their giraffes, their elephants and their
//! chicks. The lions have 21 *placings*, up to reflection, in which neither is on its last rank
//! or beside the other. Each other pair of pieces is numbered among the squares that the pieces
//! before it leave free.
//!
//! So a piece is described not by its square but by its *ordinal*, which is 1 on the first free
//! square, 2 on the second and so on, and 0 in a hand.

use super::board::{DobutsuBoard, SLOTS, first_slot};
use super::piece::{
    CHICK, ELEPHANT, FAR_RANK, GIRAFFE, HOME_RANK, LAST_SQUARE, MIRRORED, Piece, SQUARES,
    column_of, row_of,
};
use crate::catalog::runs::Runs;
use crate::support::bits::ones;

/// How many squares the lions leave free.
const FREE_SQUARES: usize = LAST_SQUARE - 2;

/// Each place as it is, and then each in the mirror. Choosing a row needs no branch.
const VIEWS: [[u8; 16]; 2] = [[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15], MIRRORED];

#[derive(Clone)]
pub(super) struct Numbering {
    /// For numbering a board: its placing, by the place of our lion and then of theirs.
    placings: [[Option<Placing>; 16]; 16],
    /// For the way back: the lions of each placing, in the order of the index.
    lions: Vec<Lions>,
    /// The pairs of giraffes, which are also the pairs of elephants.
    plain_pairs: Pairs,
    chick_pairs: Pairs,
    /// A run for each pair of giraffes, within a placing.
    giraffe_runs: Runs,
    /// For each number of giraffes on the board, a run for each pair of elephants.
    elephant_runs: [Runs; 3],
}

#[derive(Clone, Copy)]
struct Placing {
    /// Its first index.
    start: u64,
    /// Whether the board must be reflected to give the placing that has the indexes.
    is_mirrored: bool,
    /// Whether both lions are on the middle file, so that the other pieces must decide that.
    is_symmetric: bool,
    ordinals: Ordinals,
}

#[derive(Clone, Copy)]
struct Lions {
    ours: Piece,
    theirs: Piece,
    free: FreeSquares,
}

/// The ordinal of each free square, in the four bits at its place. The hands have 0.
#[derive(Clone, Copy)]
struct Ordinals(u64);

impl Ordinals {
    /// For each place, a 1 in the four bits of each later square. The hands have none.
    const LATER_SQUARES: [u64; 16] = {
        let mut later = [0; 16];
        let mut square = LAST_SQUARE - 1;
        while square > 0 {
            later[square] = later[square + 1] | (1 << (4 * (square + 1)));
            square -= 1;
        }
        later
    };

    fn new(free: u16) -> Self {
        let mut packed = 0;
        let mut free_so_far = 0;
        for square in ones(SQUARES) {
            free_so_far += u64::from((free >> square) & 1);
            packed |= free_so_far << (4 * square);
        }
        Self(packed)
    }

    #[inline(always)]
    fn get(self, place: usize) -> u8 {
        (self.0 >> (4 * place)) as u8 % 16
    }

    /// Occupies two places, which lowers the ordinals of the squares after each.
    #[inline(always)]
    fn occupy(&mut self, [first, second]: [usize; 2]) {
        self.0 -= Self::LATER_SQUARES[first] + Self::LATER_SQUARES[second];
    }
}

/// The reverse of [`Ordinals`]: each free square, in the four bits at its ordinal.
#[derive(Clone, Copy)]
struct FreeSquares(u64);

impl FreeSquares {
    fn new(free: u16) -> Self {
        let mut packed = 0;
        for (before, square) in ones(free).enumerate() {
            packed |= (square as u64) << (4 * (before + 1));
        }
        Self(packed)
    }

    /// The piece that a state describes. Its square, if it has one, is no longer free afterwards.
    #[inline(always)]
    fn occupy(&mut self, state: State) -> Piece {
        let shift = 4 * u32::from(state.ordinal());
        let square = (self.0 >> shift) as usize % 16;
        let earlier = (1_u64 << shift) - 1;
        let closed_up = (self.0 & earlier) | ((self.0 >> 4) & !earlier);
        self.0 = if state.is_on_board() { closed_up } else { self.0 };
        if state == State::IN_THEIR_HAND {
            Piece::IN_THEIR_HAND
        } else {
            // The ordinal 0 gives the place 0, which is our hand.
            Piece::with_flags(state.flags(), square)
        }
    }

    /// The two pieces of a pair.
    #[inline(always)]
    fn occupy_pair(&mut self, Pair { low, high }: Pair) -> [Piece; 2] {
        // The higher goes first, so that taking out its square leaves the other's ordinal as it was.
        [self.occupy(high), self.occupy(low)]
    }
}

/// A piece as the index sees it: its ordinal, above its two [flags](Piece::flags).
#[derive(Clone, Copy, PartialEq)]
struct State(u8);

impl State {
    /// How many values its six bits have.
    const COUNT: usize = 64;
    const IN_THEIR_HAND: Self = Self::new(0, 1);

    #[inline(always)]
    const fn new(ordinal: u8, flags: u8) -> Self {
        Self(4 * ordinal + flags)
    }

    #[inline(always)]
    fn number(self) -> usize {
        self.0.into()
    }

    #[inline(always)]
    fn ordinal(self) -> u8 {
        self.0 / 4
    }

    #[inline(always)]
    fn flags(self) -> u8 {
        self.0 % 4
    }

    #[inline(always)]
    fn is_on_board(self) -> bool {
        self.ordinal() > 0
    }
}

/// The states of the two pieces of one kind.
#[derive(Clone, Copy)]
struct Pair {
    low: State,
    high: State,
}

impl Pair {
    #[inline(always)]
    fn pieces_on_board(self) -> usize {
        usize::from(self.low.is_on_board()) + usize::from(self.high.is_on_board())
    }
}

/// Every pair of one kind, in colexicographic order, which is by the higher state first. The pairs
/// that fit on fewer squares therefore come first, and one table serves for any number of squares.
#[derive(Clone)]
struct Pairs {
    list: Vec<Pair>,
    /// Each pair's place in the list, by its two states in either order.
    numbers: [[u16; State::COUNT]; State::COUNT],
}

/// A pair's number among the [`Pairs`], and how many squares it takes.
struct NumberedPair {
    number: usize,
    pieces_on_board: usize,
}

impl Pairs {
    fn new(can_promote: bool) -> Self {
        let mut states = Vec::new();
        for ordinal in 0..=FREE_SQUARES as u8 {
            // A piece has one of two owners, and only on the board can it be a hen.
            let flags = if can_promote && ordinal > 0 { 0..4 } else { 0..2 };
            states.extend(flags.map(|flags| State::new(ordinal, flags)));
        }
        let mut list = Vec::new();
        let mut numbers = [[0; State::COUNT]; State::COUNT];
        for (place, &high) in states.iter().enumerate() {
            for &low in &states[..=place] {
                let share_a_square = high.is_on_board() && low.ordinal() == high.ordinal();
                if !share_a_square {
                    numbers[low.number()][high.number()] = list.len() as u16;
                    numbers[high.number()][low.number()] = list.len() as u16;
                    list.push(Pair { low, high });
                }
            }
        }
        Self { list, numbers }
    }

    /// The pairs that fit on so many free squares.
    fn within(&self, squares: usize) -> &[Pair] {
        let count = self.list.partition_point(|pair| usize::from(pair.high.ordinal()) <= squares);
        &self.list[..count]
    }

    /// A run for each pair that fits on so many free squares. `length` is given the number of
    /// squares that the pair leaves free.
    fn runs(&self, squares: usize, length: impl Fn(usize) -> u64) -> Runs {
        Runs::new(self.within(squares).iter().map(|pair| length(squares - pair.pieces_on_board())))
    }
}

impl Numbering {
    pub(super) fn new() -> Self {
        let plain_pairs = Pairs::new(false);
        let chick_pairs = Pairs::new(true);
        let elephant_runs = [0, 1, 2].map(|giraffes| {
            plain_pairs.runs(FREE_SQUARES - giraffes, |free| chick_pairs.within(free).len() as u64)
        });
        let giraffe_runs =
            plain_pairs.runs(FREE_SQUARES, |free| elephant_runs[FREE_SQUARES - free].total());
        let mut numbering = Self {
            placings: [[None; 16]; 16],
            lions: Vec::new(),
            plain_pairs,
            chick_pairs,
            giraffe_runs,
            elephant_runs,
        };
        for ours in ones(SQUARES & !FAR_RANK) {
            for theirs in ones(SQUARES & !HOME_RANK) {
                numbering.add_placing(ours, theirs);
            }
        }
        numbering
    }

    /// Gives the next indexes to the lions on these squares, unless they touch or their mirror
    /// image comes first.
    fn add_placing(&mut self, ours: usize, theirs: usize) {
        let are_apart = row_of(ours).abs_diff(row_of(theirs)) > 1
            || column_of(ours).abs_diff(column_of(theirs)) > 1;
        let mirrored = [ours, theirs].map(|square| usize::from(MIRRORED[square]));
        if !are_apart || mirrored < [ours, theirs] {
            return;
        }
        let free = SQUARES & !(1 << ours) & !(1 << theirs);
        let placing = Placing {
            start: self.size(),
            is_mirrored: false,
            is_symmetric: mirrored == [ours, theirs],
            ordinals: Ordinals::new(free),
        };
        self.placings[mirrored[0]][mirrored[1]] = Some(Placing { is_mirrored: true, ..placing });
        self.placings[ours][theirs] = Some(placing);
        self.lions.push(Lions {
            ours: Piece::ours(ours),
            theirs: Piece::theirs(theirs),
            free: FreeSquares::new(free),
        });
    }

    pub(super) fn size(&self) -> u64 {
        self.lions.len() as u64 * self.giraffe_runs.total()
    }

    /// `None` if the lions have no placing, in which case the position is settled.
    #[inline(always)]
    pub(super) fn index(&self, board: DobutsuBoard) -> Option<u64> {
        let placing = self.placing(board.our_lion(), board.their_lion())?;
        let pieces = board.pieces();
        let mut offset = self.offset(pieces, placing.ordinals, placing.is_mirrored);
        if placing.is_symmetric {
            offset = offset.min(self.offset(pieces, placing.ordinals, true));
        }
        Some(placing.start + offset)
    }

    #[inline(always)]
    fn placing(&self, our_lion: Piece, their_lion: Piece) -> Option<&Placing> {
        self.placings[our_lion.place()][their_lion.place()].as_ref()
    }

    /// The index of the pieces, or of their mirror image, within a placing of the lions.
    #[inline(always)]
    fn offset(&self, pieces: [Piece; SLOTS], mut ordinals: Ordinals, is_mirrored: bool) -> u64 {
        let view = &VIEWS[usize::from(is_mirrored)];
        let mut number_pair = |pairs: &Pairs, kind: usize| {
            let pair = [pieces[first_slot(kind)], pieces[first_slot(kind) + 1]];
            // The remainder spares the bounds checks.
            let places = pair.map(|piece| usize::from(view[piece.place()] % 16));
            let first = State::new(ordinals.get(places[0]), pair[0].flags());
            let second = State::new(ordinals.get(places[1]), pair[1].flags());
            ordinals.occupy(places);
            NumberedPair {
                number: pairs.numbers[first.number()][second.number()].into(),
                pieces_on_board: usize::from(first.is_on_board())
                    + usize::from(second.is_on_board()),
            }
        };
        let giraffes = number_pair(&self.plain_pairs, GIRAFFE);
        let elephants = number_pair(&self.plain_pairs, ELEPHANT);
        let chicks = number_pair(&self.chick_pairs, CHICK);
        self.giraffe_runs.start(giraffes.number)
            + self.elephant_runs[giraffes.pieces_on_board].start(elephants.number)
            + chicks.number as u64
    }

    /// The run that an index is in, and the index's place in it.
    #[inline(always)]
    pub(super) fn chick_run(&self, index: u64) -> Option<(ChickRun<'_>, usize)> {
        let placing_length = self.giraffe_runs.total();
        let Lions { ours, theirs, mut free } =
            *self.lions.get((index / placing_length) as usize)?;
        let offset = index % placing_length;

        let among_giraffes = self.giraffe_runs.locate(offset)?;
        let giraffe_pair = self.plain_pairs.list[among_giraffes.run];
        let elephant_runs = &self.elephant_runs[giraffe_pair.pieces_on_board()];
        let among_elephants = elephant_runs.locate(among_giraffes.offset)?;
        let length = elephant_runs.length(among_elephants.run);

        let [first_giraffe, second_giraffe] = free.occupy_pair(giraffe_pair);
        let [first_elephant, second_elephant] =
            free.occupy_pair(self.plain_pairs.list[among_elephants.run]);
        let chick = Piece::IN_THEIR_HAND;
        let pieces = [
            ours,
            theirs,
            first_giraffe,
            second_giraffe,
            first_elephant,
            second_elephant,
            chick,
            chick,
        ];
        let run = ChickRun {
            numbering: self,
            placing: self.placing(ours, theirs)?,
            start: offset - among_elephants.offset,
            pairs: &self.chick_pairs.list[..length as usize],
            others: DobutsuBoard::new(pieces),
            free,
        };
        Some((run, among_elephants.offset as usize))
    }
}

/// The consecutive indexes whose boards differ only in their chicks.
pub(super) struct ChickRun<'a> {
    numbering: &'a Numbering,
    placing: &'a Placing,
    /// Its first index, within the placing.
    start: u64,
    pairs: &'a [Pair],
    /// The other pieces, with both chicks in their hand.
    pub(super) others: DobutsuBoard,
    free: FreeSquares,
}

impl ChickRun<'_> {
    pub(super) fn len(&self) -> usize {
        self.pairs.len()
    }

    /// The board at a place in the run. It is `None` where the lions are symmetric, and the board's
    /// mirror image has a lesser index.
    #[inline(always)]
    pub(super) fn board(&self, place: usize) -> Option<DobutsuBoard> {
        let mut free = self.free;
        let [first, second] = free.occupy_pair(self.pairs[place]);
        let slot = first_slot(CHICK);
        let board = self.others.with(slot, first).with(slot + 1, second).sorted();

        let Placing { is_symmetric, ordinals, .. } = *self.placing;
        let mirror_comes_first = is_symmetric
            && self.numbering.offset(board.pieces(), ordinals, true) < self.start + place as u64;
        (!mirror_comes_first).then_some(board)
    }
}
