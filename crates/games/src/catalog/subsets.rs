//! Numbers the sets of up to 25 things that have one size, in ascending order of their bits.
//!
//! This is the combinatorial number system: a set whose members are a < b < c has the number
//! C(a, 1) + C(b, 2) + C(c, 3).

const THINGS: usize = 25;
const LOW_BITS: usize = 13;
const HIGH_SETS: usize = 1 << (THINGS - LOW_BITS);

/// Pascal's triangle. A row is wider than it need be, so that no lookup needs a bounds check.
static BINOMIALS: [[u32; 32]; THINGS + 1] = {
    let mut rows = [[0; 32]; THINGS + 1];
    let mut things = 0;
    while things <= THINGS {
        rows[things][0] = 1;
        let mut chosen = 1;
        while chosen <= things {
            rows[things][chosen] = rows[things - 1][chosen - 1] + rows[things - 1][chosen];
            chosen += 1;
        }
        things += 1;
    }
    rows
};

/// For each set of the low things, its number above four bits for its size.
static LOW_PARTS: [u16; 1 << LOW_BITS] = {
    let mut parts = [0; 1 << LOW_BITS];
    let mut set: usize = 1;
    while set < parts.len() {
        let top = set.ilog2() as usize;
        let term = BINOMIALS[top][set.count_ones() as usize] as u16;
        parts[set] = parts[set - (1 << top)] + (term << 4) + 1;
        set += 1;
    }
    parts
};

/// What each set of the high things adds to the number, for each size of the low part.
static HIGH_PARTS: [[u32; HIGH_SETS]; 16] = {
    let mut parts = [[0; HIGH_SETS]; 16];
    let mut low_size = 0;
    while low_size <= LOW_BITS {
        let mut set: usize = 1;
        while set < HIGH_SETS {
            let top = set.ilog2() as usize;
            let term = BINOMIALS[LOW_BITS + top][low_size + set.count_ones() as usize];
            parts[low_size][set] = parts[low_size][set - (1 << top)] + term;
            set += 1;
        }
        low_size += 1;
    }
    parts
};

/// How many sets of this size there are, among so many things.
#[inline(always)]
pub(super) fn count(things: usize, size: usize) -> u32 {
    BINOMIALS[things][size % 32]
}

#[inline(always)]
pub(super) fn number(set: u32) -> u32 {
    let low = LOW_PARTS[set as usize % (1 << LOW_BITS)];
    u32::from(low >> 4) + HIGH_PARTS[usize::from(low % 16)][(set as usize >> LOW_BITS) % HIGH_SETS]
}

/// The set of this size that has this number, among so many things.
#[inline(always)]
pub(super) fn with_number(things: usize, mut size: usize, mut number: u32) -> u32 {
    let mut set = 0;
    for row in BINOMIALS[..things].iter().rev() {
        let without = row[size % 32];
        let is_in = number >= without;
        set = (set << 1) | u32::from(is_in);
        number -= u32::from(is_in) * without;
        size -= usize::from(is_in);
    }
    set
}

/// The set of the same size that has the next number, by Gosper's hack. The empty set has none.
#[inline(always)]
pub(super) fn next(set: u32) -> u32 {
    let carried = set + (set & set.wrapping_neg());
    carried | ((set ^ carried) >> 2).unbounded_shr(set.trailing_zeros())
}

#[test]
fn numbers_count_up_with_the_sets() {
    for (things, size) in [(0, 0), (9, 0), (9, 9), (16, 7), (25, 4), (25, 22)] {
        let all: u32 = (1 << things) - 1;
        let mut set = (1 << size) - 1;
        for expected in 0..count(things, size) {
            assert!(set <= all && set.count_ones() as usize == size);
            assert_eq!((number(set), with_number(things, size, expected)), (expected, set));
            set = next(set);
        }
    }
}
