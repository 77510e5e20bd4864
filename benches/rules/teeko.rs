//! Teeko by hand, as a specialist would write it for the same solver.
//!
//! A position is seen from the player to move, so one slice serves both colours. Every step of the
//! index is a table lookup, and a win is found with a few shifts.

use loopwise_games::slices::Sliced;
use loopwise_games::{Game, Moves, Outcome};

const CELLS: u32 = 25;
const BOARD: u32 = (1 << CELLS) - 1;
const MEN: u32 = 4;
/// A set of cells is looked up in two halves, of which the first has this many.
const HALF: u32 = 13;

/// The cells of the columns that a shape can start from, if it reaches so far to the right.
const fn columns(reach: u32) -> u32 {
    ((1 << (5 - reach)) - 1) * 0b00001_00001_00001_00001_00001
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    mover: u32,
    other: u32,
    /// How many men are on the board, which is its slice.
    men: u32,
}

/// The first placing of a class of the other side's men.
struct Class {
    men: u32,
    /// The symmetries that keep it, but for the one that changes nothing.
    stabilizer: Vec<u8>,
    /// The cells under each of its men, from the highest man down.
    under: [u32; MEN as usize],
}

pub(crate) struct Teeko {
    neighbours: Vec<u32>,
    /// For each symmetry, the image of each half.
    images: Vec<[Vec<u32>; 2]>,
    products: [[u8; 8]; 8],
    low_ranks: Vec<(u16, u8)>,
    /// By the number of men in the low half.
    high_ranks: Vec<Vec<u16>>,
    /// These three are by the number of men.
    subsets: Vec<Vec<u32>>,
    classes: Vec<Vec<Class>>,
    /// The class of each placing, and the symmetry that takes it to that class's first.
    entries: Vec<Vec<(u16, u8)>>,
    /// The placings of the mover's men in each slice.
    strides: Vec<u64>,
}

fn cells(mut set: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let cell = (set != 0).then(|| set.trailing_zeros());
        set &= set.wrapping_sub(1);
        cell
    })
}

fn binomial(from: u32, chosen: u32) -> u32 {
    (0..chosen).fold(1, |ways, taken| ways * from.saturating_sub(taken) / (taken + 1))
}

fn turn_cell(symmetry: usize, cell: u32) -> u32 {
    let (x, y) = if symmetry & 4 == 0 { (cell % 5, cell / 5) } else { (cell / 5, cell % 5) };
    let x = if symmetry & 1 == 0 { x } else { 4 - x };
    let y = if symmetry & 2 == 0 { y } else { 4 - y };
    5 * y + x
}

/// Every set of so many cells under `end`, in ascending order.
fn subsets(end: u32, men: u32) -> Vec<u32> {
    let with_highest = |cell| subsets(cell, men - 1).into_iter().map(move |rest| rest | 1 << cell);
    if men == 0 { vec![0] } else { (0..end).flat_map(with_highest).collect() }
}

fn has_won(men: u32) -> bool {
    let line = |step: u32| {
        let pairs = men & (men >> step);
        pairs & (pairs >> (2 * step))
    };
    let pairs = men & (men >> 1) & columns(1);
    let rightward = (line(1) | line(6)) & columns(3);
    let leftward = line(4) & (columns(3) << 3);
    let blocks = pairs & (pairs >> 5);
    rightward | leftward | line(5) | blocks != 0
}

impl Teeko {
    pub(crate) fn new() -> Self {
        let are_near = |one: u32, other: u32| {
            (one % 5).abs_diff(other % 5).max((one / 5).abs_diff(other / 5)) == 1
        };
        let neighbours =
            |cell| (0..CELLS).filter(|&other| are_near(cell, other)).map(|other| 1 << other).sum();
        let half_images = |symmetry, shift: u32| {
            let image = |half: u32| {
                cells(half << shift & BOARD).map(|cell| 1 << turn_cell(symmetry, cell)).sum()
            };
            Vec::from_iter((0..1 << HALF).map(image))
        };
        let rank = |set: u32, before: u32| {
            cells(set).zip(before + 1..=MEN).map(|(cell, men)| binomial(cell, men)).sum::<u32>()
                as u16
        };
        let product = |second, first| {
            let is_it = |&other: &usize| {
                (0..CELLS)
                    .all(|cell| turn_cell(other, cell) == turn_cell(second, turn_cell(first, cell)))
            };
            (0..8).find(is_it).expect("they are a group") as u8
        };
        let mut game = Self {
            neighbours: (0..CELLS).map(neighbours).collect(),
            images: (0..8)
                .map(|symmetry| [0, HALF].map(|shift| half_images(symmetry, shift)))
                .collect(),
            products: std::array::from_fn(|second| {
                std::array::from_fn(|first| product(second, first))
            }),
            low_ranks: (0..1 << HALF)
                .map(|low: u32| (rank(low, 0), low.count_ones() as u8))
                .collect(),
            high_ranks: (0..=MEN)
                .map(|before| {
                    (0..1 << (CELLS - HALF)).map(|high| rank(high << HALF, before)).collect()
                })
                .collect(),
            subsets: (0..=MEN).map(|men| subsets(CELLS, men)).collect(),
            classes: Vec::new(),
            entries: Vec::new(),
            strides: (0..=2 * MEN)
                .map(|men| binomial(CELLS - men.div_ceil(2), men / 2).into())
                .collect(),
        };
        (0..=MEN as usize).for_each(|men| game.add_classes(men));
        game
    }

    fn add_classes(&mut self, men: usize) {
        let mut classes = Vec::<Class>::new();
        let mut entries = Vec::new();
        for &placing in &self.subsets[men] {
            let (least, symmetry) = (0..8)
                .map(|symmetry| (self.turn(symmetry, placing), symmetry))
                .min()
                .expect("there are eight");
            if least == placing {
                let mut under = [BOARD; MEN as usize];
                cells(placing)
                    .zip((0..men).rev())
                    .for_each(|(cell, place)| under[place] = (1 << cell) - 1);
                let stabilizer =
                    (1..8).filter(|&other| self.turn(other, placing) == placing).collect();
                classes.push(Class { men: placing, stabilizer, under });
            }
            entries.push((classes.partition_point(|class| class.men < least) as u16, symmetry));
        }
        self.classes.push(classes);
        self.entries.push(entries);
    }

    #[inline(always)]
    fn turn(&self, symmetry: u8, set: u32) -> u32 {
        let [low, high] = &self.images[usize::from(symmetry)];
        low[(set % (1 << HALF)) as usize] | high[(set >> HALF) as usize]
    }

    #[inline(always)]
    fn rank(&self, set: u32) -> usize {
        let (low, men) = self.low_ranks[(set % (1 << HALF)) as usize];
        usize::from(low + self.high_ranks[usize::from(men)][(set >> HALF) as usize])
    }

    /// Calls `each` with every way to step one of some men to an empty cell.
    #[inline(always)]
    fn steps(&self, men: u32, empty: u32, mut each: impl FnMut(u32)) {
        for from in cells(men) {
            cells(self.neighbours[from as usize] & empty)
                .for_each(|to| each(men ^ (1 << from | 1 << to)));
        }
    }
}

impl Game for Teeko {
    type Position = Board;

    fn start(&self) -> Board {
        Board { mover: 0, other: 0, men: 0 }
    }

    #[inline]
    fn moves(&self, &Board { mover, other, men }: &Board, moves: &mut Moves<Board>) {
        let empty = BOARD ^ mover ^ other;
        if men < 2 * MEN {
            cells(empty).for_each(|to| {
                moves.push(Board { mover: other, other: mover | 1 << to, men: men + 1 })
            });
        } else {
            self.steps(mover, empty, |moved| moves.push(Board { mover: other, other: moved, men }));
        }
    }

    #[inline]
    fn ending(&self, board: &Board) -> Option<Outcome> {
        has_won(board.other).then_some(Outcome::Lose)
    }
}

impl Sliced for Teeko {
    fn title(&self) -> String {
        "teeko by hand".to_owned()
    }

    fn slices(&self) -> usize {
        self.strides.len()
    }

    fn slice_name(&self, slice: usize) -> String {
        slice.to_string()
    }

    #[inline]
    fn slice_of(&self, board: &Board) -> Option<usize> {
        Some(board.men as usize)
    }

    fn next_slices(&self, slice: usize) -> Vec<usize> {
        vec![(slice + 1).min(self.slices() - 1)]
    }

    fn slice_size(&self, slice: usize) -> u64 {
        self.classes[slice.div_ceil(2)].len() as u64 * self.strides[slice]
    }

    #[inline]
    fn index_in(&self, slice: usize, board: &Board) -> Option<u64> {
        let men = slice.div_ceil(2);
        let (number, symmetry) = self.entries[men][self.rank(board.other)];
        let class = &self.classes[men][usize::from(number)];
        let turned = |other: &u8| {
            self.turn(self.products[usize::from(*other)][usize::from(symmetry)], board.mover)
        };
        let least =
            class.stabilizer.iter().map(turned).fold(self.turn(symmetry, board.mover), u32::min);
        let squeezed = class.under.iter().fold(least, |set, under| set & under | set >> 1 & !under);
        Some(u64::from(number) * self.strides[slice] + self.rank(squeezed) as u64)
    }

    #[inline]
    fn position_in(&self, slice: usize, index: u64) -> Option<Board> {
        let class = &self.classes[slice.div_ceil(2)][(index / self.strides[slice]) as usize];
        let squeezed = self.subsets[slice / 2][(index % self.strides[slice]) as usize];
        let mover = class.under.iter().rev().fold(squeezed, |set, under| set + (set & !under));
        let is_least = class.stabilizer.iter().all(|&other| self.turn(other, mover) >= mover);
        is_least.then_some(Board { mover, other: class.men, men: slice as u32 })
    }

    fn has_unmoves(&self) -> bool {
        true
    }

    #[inline]
    fn unmoves(&self, &Board { mover, other, men }: &Board, unmoves: &mut Moves<Board>) {
        self.steps(other, BOARD ^ mover ^ other, |before| {
            unmoves.push(Board { mover: before, other: mover, men })
        });
    }

    fn symmetries(&self) -> usize {
        8
    }

    #[inline]
    fn image(&self, board: &Board, symmetry: usize) -> Board {
        Board {
            mover: self.turn(symmetry as u8, board.mover),
            other: self.turn(symmetry as u8, board.other),
            men: board.men,
        }
    }
}
