//! Families of ring games, and their text in the judge's format.

use fastrand::Rng;

/// Each player's steps.
pub type Steps = [Vec<u64>; 2];

/// Makes the steps for a ring of so many cells.
pub type Family = fn(u64, &mut Rng) -> Steps;

/// The judge's input for a family's ring of `n` cells, with the steps in random order.
pub fn judge_input(n: u64, family: Family) -> String {
    let mut rng = Rng::with_seed(786);
    let mut text = format!("{n}\n");
    for mut steps in family(n, &mut rng) {
        rng.shuffle(&mut steps);
        text += &steps.len().to_string();
        text.extend(steps.iter().map(|step| format!(" {step}")));
        text += "\n";
    }
    text
}

/// So many distinct random steps for each player.
pub fn random(n: u64, counts: [u64; 2], rng: &mut Rng) -> Steps {
    counts.map(|count| rng.choose_multiple(1..n, count as usize))
}

/// Player 1 has every step up to `one`, and player 2 every step up to `two`.
pub fn up_to(one: u64, two: u64) -> Steps {
    [(1..=one).collect(), (1..=two).collect()]
}

/// Both players have every step.
pub fn full(n: u64, _: &mut Rng) -> Steps {
    up_to(n - 1, n - 1)
}

/// Player 1 has half of all steps, and player 2 has three.
pub fn lopsided(n: u64, rng: &mut Rng) -> Steps {
    random(n, [n / 2, 3], rng)
}

/// Player 1 has nearly all steps, and player 2 has an eighth of them.
pub fn near_full(n: u64, rng: &mut Rng) -> Steps {
    random(n, [n - 20, n / 8], rng)
}

/// Player 1 has four fifths of the odd steps, and player 2 has five even ones.
pub fn odd_against_even(n: u64, rng: &mut Rng) -> Steps {
    let odd = rng.choose_multiple((1..n).step_by(2), 2 * n as usize / 5);
    let even = rng.choose_multiple((1..n).step_by(2), 5).iter().map(|step| step + 1).collect();
    [odd, even]
}

/// Both players have the steps 1, 2 and 3, so games are very long.
pub fn deep(_: u64, _: &mut Rng) -> Steps {
    up_to(3, 3)
}

/// A [`band`] whose width is a fortieth of the ring.
pub fn banded(n: u64, rng: &mut Rng) -> Steps {
    band(n / 40, rng)
}

/// Player 1 has every step up to just past `width`, and half of the rest below twice that.
/// Player 2 has half of the steps below `width`. Each level of the solve is then about a band wide.
pub fn band(width: u64, rng: &mut Rng) -> Steps {
    let solid = width + 20;
    let mut one: Vec<u64> = (1..solid).collect();
    one.extend(rng.choose_multiple(solid..2 * width, (width as usize - 20) / 2));
    let two = rng.choose_multiple(1..width, (width as usize - 1) / 2);
    [one, two]
}

/// Multiplies every step by a factor, modulo `n`.
pub fn times(steps: Steps, factor: u64, n: u64) -> Steps {
    steps.map(|steps| steps.iter().map(|step| step * factor % n).collect())
}

/// The same game with its cells renumbered, by multiplying them by a large number coprime to `n`.
pub fn scrambled(steps: Steps, n: u64, rng: &mut Rng) -> Steps {
    loop {
        let factor = rng.u64(n / 8..n - n / 8);
        if num_integer::gcd(factor, n) == 1 {
            return times(steps, factor, n);
        }
    }
}

/// Steps that form squares when the ring is laid out in rows of √n cells, as on a torus. No
/// renumbering can bring such steps close together.
pub fn torus(n: u64, side: u64, rng: &mut Rng) -> Steps {
    let square = |side| (0..side).flat_map(move |row| (1..=side).map(move |x| row * n.isqrt() + x));
    let two = rng.choose_multiple(square(side / 2), (side * side / 8) as usize);
    scrambled([square(side).collect(), two], n, rng)
}
