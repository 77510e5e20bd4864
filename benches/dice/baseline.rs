//! The textbook solver: try all 10,000 dice, and stop at the first that fits.

use std::io::{self, BufWriter, Write};

type Die = [u32; 4];

pub(crate) fn main() -> io::Result<()> {
    let mut number = loopwise_benches::judge::read_numbers()?;
    let mut output = BufWriter::new(io::stdout().lock());
    for _ in 0..number() {
        let a: Die = std::array::from_fn(|_| number());
        let b: Die = std::array::from_fn(|_| number());
        let yes = (beats(a, b) && has_third(a, b)) || (beats(b, a) && has_third(b, a));
        output.write_all(if yes { b"yes\n" } else { b"no\n" })?;
    }
    output.flush()
}

/// Whether some die with faces from 1 to 10 closes the cycle.
fn has_third(winner: Die, loser: Die) -> bool {
    let fits = |die| beats(die, winner) && beats(loser, die);
    (1..11).any(|a| (1..11).any(|b| (1..11).any(|c| (1..11).any(|d| fits([a, b, c, d])))))
}

fn beats(a: Die, b: Die) -> bool {
    let mut margin = 0;
    for x in a {
        for y in b {
            margin += i32::from(x > y) - i32::from(x < y);
        }
    }
    margin > 0
}
