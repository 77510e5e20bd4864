//! The dice that the benchmark asks about.

use fastrand::Rng;
use loopwise_dice::{Beats, Die, complete};

pub(crate) type Faces = Vec<i64>;

pub(crate) fn die(faces: &Faces) -> Die {
    Die::new(faces.iter().copied()).expect("the faces are within the limits")
}

/// So many dice, each with so many faces from 1 to `greatest`, in ascending order.
pub(crate) fn random(dice: usize, faces: usize, greatest: i64, rng: &mut Rng) -> Vec<Faces> {
    (0..dice).map(|_| random_die(faces, greatest, rng)).collect()
}

fn random_die(faces: usize, greatest: i64, rng: &mut Rng) -> Faces {
    let mut die = Vec::from_iter((0..faces).map(|_| rng.i64(1..=greatest)));
    die.sort_unstable();
    die
}

/// Random dice of 20 faces that all have the mean of 1 to `greatest`, so that none is plainly best.
pub(crate) fn balanced(dice: usize, greatest: i64, rng: &mut Rng) -> Vec<Faces> {
    let tries = std::iter::repeat_with(|| random_die(20, greatest, rng));
    tries.filter(|faces| faces.iter().sum::<i64>() == 10 * (greatest + 1)).take(dice).collect()
}

/// Two dice, of which the first beats the second.
pub(crate) struct Pair {
    pub(crate) winner: Faces,
    pub(crate) loser: Faces,
}

/// Random pairs. Every second one is a hard case, within a few wins of where a third die stops
/// being possible.
pub(crate) fn pairs(count: usize, faces: usize, greatest: i64, rng: &mut Rng) -> Vec<Pair> {
    let mut pairs = Vec::new();
    while pairs.len() < count {
        let winner = random_die(faces, greatest, rng);
        let loser = random_die(faces, greatest, rng);
        if !die(&winner).beats(&die(&loser), Beats::MoreOften) {
            continue;
        }
        if pairs.len() % 2 == 0 {
            pairs.push(Pair { winner, loser });
        } else if let Some(loser) = weakened_to_the_boundary(&winner, &loser, greatest, rng) {
            pairs.push(Pair { winner, loser });
        }
    }
    pairs
}

/// Weakens the loser until a third die is only just possible, or only just impossible.
///
/// Lowering one face by one changes a win or two at most. So it draws a long list of faces to
/// lower, and finds the boundary by a binary search for how many of them to apply.
fn weakened_to_the_boundary(
    winner: &Faces,
    loser: &Faces,
    greatest: i64,
    rng: &mut Rng,
) -> Option<Faces> {
    let faces = loser.len();
    let lowerings = Vec::from_iter((0..faces * greatest as usize / 8).map(|_| rng.usize(..faces)));
    let lowered = |times: usize| {
        let mut weaker = loser.clone();
        for &face in &lowerings[..times] {
            weaker[face] = (weaker[face] - 1).max(1);
        }
        weaker.sort_unstable();
        weaker
    };
    let has_third = |loser: &Faces| {
        let third = complete(&die(winner), &die(loser), faces, 1..=greatest, Beats::MoreOften);
        matches!(third, Ok(Some(_)))
    };
    let counts = Vec::from_iter(0..lowerings.len() - 2);
    let boundary = counts.partition_point(|&times| has_third(&lowered(times)));
    if boundary < 2 || boundary == counts.len() {
        return None;
    }
    Some(lowered(rng.usize(boundary - 2..boundary + 2)))
}
