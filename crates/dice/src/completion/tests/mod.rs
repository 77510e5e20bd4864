//! Holds the search, and each of its stages, against brute force.

mod answers;
mod existence;
mod naive;

use fastrand::Rng;

use crate::Die;

fn die(faces: &[i64]) -> Die {
    Die::new(faces.iter().copied()).unwrap()
}

/// Two dice that differ in only a few faces, so that a third die is hard to tell.
fn close_dice(faces: usize, rng: &mut Rng) -> [Vec<i64>; 2] {
    let top = 2 * faces as i64;
    let a = Vec::from_iter((0..faces).map(|_| rng.i64(1..=top)));
    let mut b = a.clone();
    for _ in 0..rng.usize(2..8) {
        let face = &mut b[rng.usize(..faces)];
        *face = (*face + rng.i64(-3..=3)).clamp(1, top);
    }
    [a, b]
}
