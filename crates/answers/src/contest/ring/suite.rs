//! The tests of a package. Each kind is aimed at a kind of mistake, and not at any one program.

use fastrand::Rng;

use super::random::{every_ring, scrambled, shuffled, varied};
use super::{RingInput, RingLimits};
use crate::contest::Test;

impl RingLimits {
    pub(in crate::contest) fn tests(self, rng: &mut Rng) -> Vec<Test> {
        let mut tests = vec![
            Test::sample(RingInput::new(5, [3, 2], [1, 2, 3])),
            Test::sample(RingInput::new(8, [6, 2, 3, 4], [3, 6])),
        ];
        let tiny = every_ring(2).into_iter().chain(every_ring(3));
        tests.extend(tiny.map(|input| {
            Test::new(
                "tiny",
                "One of the rings of two or three cells, all of which are tested.",
                input,
            )
        }));
        add_edge_cases(&mut tests, self.cells.min(12));

        let small = (4..=16).chain([6, 7, 8, 9, 20, 27, 33, 50, 64, 65, 100, 129, 257, 500, 1025]);
        let large = [
            self.cells / 3,
            self.cells / 2,
            self.cells - 3.min(self.cells),
            self.cells - 1,
            self.cells,
            self.cells,
        ];
        for cells in small.chain(large).filter(|cells| (2..=self.cells).contains(cells)) {
            let purpose = "A random ring, chosen from many for its mix of wins, losses and loops.";
            tests.push(Test::new("random", purpose, varied(cells, rng)));
        }
        add_deep_games(&mut tests, self.cells, rng);
        add_many_steps(&mut tests, self.cells, rng);
        tests
    }
}

fn add_edge_cases(tests: &mut Vec<Test>, n: usize) {
    let mut add = |name, purpose, input: RingInput| tests.push(Test::new(name, purpose, input));
    add(
        "backwards",
        "Every move wraps round the ring, and passing over the hole doesn't win.",
        RingInput::new(n, [n - 1], [n - 1]),
    );
    add(
        "undoing",
        "Each player can undo the other's move, so almost every game loops.",
        RingInput::new(n, [1], [n - 1]),
    );
    add(
        "common-factor",
        "From most cells the hole can never be reached.",
        RingInput::new(n, [n / 2, n / 3], [n / 3]),
    );
    add(
        "one-sided",
        "Player 1 has every step and player 2 has one, so their counts can't be mixed up.",
        RingInput::new(n, 1..n, [2]),
    );
    add(
        "one-sided",
        "Player 2 has every step and player 1 has one, so their counts can't be mixed up.",
        RingInput::new(n, [2], 1..n),
    );
}

/// These defeat a limit on depth or on rounds, a small stack or queue, and a loop that settles one level at a time.
fn add_deep_games(tests: &mut Vec<Test>, n: usize, rng: &mut Rng) {
    let mut add = |name, purpose, input: RingInput| tests.push(Test::new(name, purpose, input));
    add(
        "chain",
        "Both players step by 1 on the biggest ring, so one game visits every cell.",
        RingInput::new(n, [1], [1]),
    );
    add(
        "chain",
        "Both players step back by 1, so a sweep in the other direction gains nothing.",
        RingInput::new(n, [n - 1], [n - 1]),
    );

    // Each two moves go one cell back, and the line passes through nearly every position before it ends.
    let deepest = RingInput::new(n, [n - 2], [1]);
    let purpose = "The longest game there is, of nearly 2n moves, which passes through almost every position.";
    add("deepest", purpose, deepest.clone());
    add("deepest", purpose, scrambled(&deepest, rng).swapped());

    // Player 2's steps just fit inside the cells that player 1 wins, so each round settles only one more cell.
    let dense = |steps: usize| RingInput::new(n, 2..2 + steps, n - steps..n);
    let purpose = "Many steps, and yet each round settles one cell, so repeating a sweep until nothing changes is too slow.";
    add("deep-and-dense", purpose, dense(n / 3));
    add("deep-and-dense", purpose, dense(n / 3).mapped(n, |step| n - step).swapped());
    add("deep-and-dense", purpose, scrambled(&dense(n / 2), rng));
    add("deep-and-dense", purpose, scrambled(&dense(n / 20), rng).swapped());
}

/// These defeat a narrow counter, a short array, a list of all the moves, and a search that expands a position twice.
fn add_many_steps(tests: &mut Vec<Test>, n: usize, rng: &mut Rng) {
    let mut inputs = Vec::new();
    let mut add = |name, purpose, input: RingInput| inputs.push((name, purpose, input));
    let every = |first: usize, gap: usize| (first..n).step_by(gap);
    add("full", "The biggest input: both players have every step.", RingInput::new(n, 1..n, 1..n));
    add(
        "nearly-full",
        "Each player lacks a few steps, so the rare cells that aren't won take every count to its end.",
        RingInput::new(n, (1..n).filter(|step| step % 1000 != 1), 3..n - 1),
    );
    let purpose = "One player has nearly every step, and the other has very few.";
    add("lopsided", purpose, RingInput::new(n, 2..n, [n - 1]));
    add("lopsided", purpose, RingInput::new(n, [1, n / 2], 1..n - 1));

    let even = n - n % 2;
    add(
        "odd-steps",
        "Half of all positions are lost, each after thousands of moves are ruled out.",
        RingInput::new(even, every(1, 2), every(1, 2)),
    );
    add(
        "even-steps",
        "Half of all positions loop, though each has thousands of moves.",
        RingInput::new(even, every(2, 2), every(2, 2)),
    );
    add(
        "residues",
        "Thousands of steps in two classes, which leave wins, losses and loops.",
        RingInput::new(n - n % 7, every(1, 7).chain(every(2, 7)), every(1, 7)),
    );
    let purpose = "The count of steps is at the edge of a byte, and some positions are lost.";
    for count in [128, 256, 257] {
        add("counter", purpose, RingInput::new(n, 1..=count, 1..=count));
    }
    // Player 2 has a cell from which all moves lose but one.
    let purpose = "A single move, among very many that lose, keeps a position from being lost.";
    add("one-escape", purpose, RingInput::new(even, every(1, 2), every(1, 2).chain([2])));
    add("one-escape", purpose, RingInput::new(even, every(1, 2).chain([even - 2]), every(1, 2)));
    tests.extend(
        inputs
            .into_iter()
            .map(|(name, purpose, input)| Test::new(name, purpose, shuffled(input, rng))),
    );
}
