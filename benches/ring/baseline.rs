//! The textbook solver of the ring: retrograde analysis with one queue, and a counter for each position.

use std::collections::VecDeque;
use std::io::{self, BufWriter, Write};

/// A position's counter holds how many of its moves are not known to lose, or else this mark of
/// a win. A count of zero is a loss, and any other count that is left at the end is a draw.
const WIN: i32 = -1;

pub(crate) fn main() -> io::Result<()> {
    let mut number = loopwise_benches::judge::read_numbers()?;
    let n = number();
    let steps = [(); 2].map(|()| {
        let mut steps: Vec<u32> = (0..number()).map(|_| number()).collect();
        steps.sort_unstable();
        steps.dedup();
        steps
    });
    write_outcomes(&solve(n, &steps))
}

/// For each player to move, the final counter of each cell.
fn solve(n: u32, steps: &[Vec<u32>; 2]) -> [Vec<i32>; 2] {
    let mut counters = steps.each_ref().map(|steps| vec![steps.len() as i32; n as usize]);
    // On the hole, whoever is to move has lost.
    counters[0][0] = 0;
    counters[1][0] = 0;
    let mut queue = VecDeque::from([(0_u32, 0_u32), (0, 1)]);
    while let Some((cell, player)) = queue.pop_front() {
        let lost = counters[player as usize][cell as usize] == 0;
        let mover = 1 - player;
        let counters = &mut counters[mover as usize][..];
        let back = |&step: &u32| if cell >= step { cell - step } else { cell + n - step };
        if lost {
            for before in steps[mover as usize].iter().map(back) {
                if counters[before as usize] > 0 {
                    counters[before as usize] = WIN;
                    queue.push_back((before, mover));
                }
            }
        } else {
            for before in steps[mover as usize].iter().map(back) {
                let counter = &mut counters[before as usize];
                if *counter > 0 {
                    *counter -= 1;
                    if *counter == 0 {
                        queue.push_back((before, mover));
                    }
                }
            }
        }
    }
    counters
}

fn write_outcomes(counters: &[Vec<i32>; 2]) -> io::Result<()> {
    let mut output = BufWriter::with_capacity(64 * 1024, io::stdout().lock());
    for counters in counters {
        for (cell, &counter) in counters.iter().enumerate().skip(1) {
            let end = if cell + 1 == counters.len() { b'\n' } else { b' ' };
            match counter {
                WIN => output.write_all(&[b'W', b'i', b'n', end])?,
                0 => output.write_all(&[b'L', b'o', b's', b'e', end])?,
                _ => output.write_all(&[b'L', b'o', b'o', b'p', end])?,
            }
        }
    }
    output.flush()
}
