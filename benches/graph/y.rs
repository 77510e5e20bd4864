//! The game of Y, on a triangle of hexagons with five to a side. The players take
//! turns to place a stone, and whoever joins all three sides with one group wins.

use loopwise_games::{Game, Moves, Outcome};

pub(crate) struct Y;

/// A set of cells has a bit for each. Row r has the bits 6r to 6r + r, so a spare bit follows
/// every row, and no shift by one carries a stone into the next.
const CELLS: u32 = 0b011111_001111_000111_000011_000001;
const SIDES: [u32; 3] =
    [0b000001_000001_000001_000001_000001, 0b010000_001000_000100_000010_000001, 0b011111 << 24];
/// A cell's six neighbours are so many bits above it and below it.
const NEIGHBOUR_STEPS: [u32; 3] = [1, 6, 7];

impl Game for Y {
    /// The mover's stones, and the opponent's.
    type Position = [u32; 2];

    fn start(&self) -> [u32; 2] {
        [0, 0]
    }

    fn moves(&self, &[mover, other]: &[u32; 2], moves: &mut Moves<[u32; 2]>) {
        let mut empty = CELLS & !(mover | other);
        while empty != 0 {
            let stone = 1 << empty.trailing_zeros();
            moves.push([other, mover | stone]);
            empty &= empty - 1;
        }
    }

    /// Only the player who has just moved can have joined the sides.
    fn ending(&self, &[_, stones]: &[u32; 2]) -> Option<Outcome> {
        let mut joined_to_all = stones;
        for side in SIDES {
            joined_to_all &= joined_to(side, stones);
        }
        (joined_to_all != 0).then_some(Outcome::Lose)
    }
}

/// The stones that are joined to a side, found by a flood fill.
fn joined_to(side: u32, stones: u32) -> u32 {
    let mut group = stones & side;
    let mut before = 0;
    while group != before {
        before = group;
        for step in NEIGHBOUR_STEPS {
            group |= stones & ((before << step) | (before >> step));
        }
    }
    group
}
