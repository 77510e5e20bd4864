//! Families of games. Each makes both players' steps for a ring of `n` cells.

use fastrand::Rng;

pub(crate) type Steps = [Vec<u64>; 2];

/// `count` distinct steps.
pub(crate) fn random(n: u64, count: u64, rng: &mut Rng) -> Vec<u64> {
    rng.choose_multiple(1..n, count as usize)
}

pub(crate) fn up_to(one: u64, two: u64) -> Steps {
    [(1..=one).collect(), (1..=two).collect()]
}

/// Player 1 gains about `2 * w` cells a round.
pub(crate) fn banded(w: u64, rng: &mut Rng) -> Steps {
    let mut one: Vec<u64> = (1..w + 20).collect();
    one.extend(rng.choose_multiple(w + 20..2 * w, (w as usize - 20) / 2));
    [one, random(w, (w - 1) / 2, rng)]
}

pub(crate) fn times(steps: Steps, factor: u64, n: u64) -> Steps {
    steps.map(|steps| steps.iter().map(|step| step * factor % n).collect())
}

/// The same game with its cells shuffled.
pub(crate) fn scrambled(steps: Steps, n: u64, rng: &mut Rng) -> Steps {
    let mut factors = std::iter::repeat_with(|| rng.u64(n / 8..n - n / 8));
    let coprime = factors.find(|&factor| num_integer::gcd(factor, n) == 1);
    times(steps, coprime.expect("the search is endless"), n)
}

/// Squares of steps on a ring wound into a torus, whose frontiers no
/// renumbering can gather.
pub(crate) fn torus(n: u64, side: u64, rng: &mut Rng) -> Steps {
    let square = |side| (0..side).flat_map(move |row| (1..=side).map(move |x| row * n.isqrt() + x));
    let two = rng.choose_multiple(square(side / 2), (side * side / 8) as usize);
    scrambled([square(side).collect(), two], n, rng)
}
