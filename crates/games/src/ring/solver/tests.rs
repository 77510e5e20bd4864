//! Holds every method, on every instruction set, against the rules applied naively.

use std::cmp::Reverse;

use fastrand::Rng;
use fearless_simd::Level;
use num_integer::gcd;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::Tuning;
use super::convolution::Tiling;
use super::level::Method;
use crate::ring::{Player, Ring, Solution};
use crate::support::bits::ones;
use crate::{Outcome, Solved, Value};

/// For each player to move, the value of each cell.
type Values = [Vec<Value>; 2];

/// Minimax with a horizon that grows by a ply each round, until no value changes.
fn naive(ring: &Ring) -> Values {
    let mut values = Player::BOTH.map(|_| vec![Value::Draw; ring.cells()]);
    for values in &mut values {
        values[0] = Value::Lose(0);
    }
    loop {
        let known = values.clone();
        for mover in Player::BOTH {
            for (cell, value) in values[mover as usize].iter_mut().enumerate() {
                if *value == Value::Draw {
                    let moves = ring.steps(mover).map(|step| worth(&known, cell, mover, step));
                    *value = moves.max().unwrap();
                }
            }
        }
        if values == known {
            return values;
        }
    }
}

/// What a step is worth to the player who takes it.
fn worth(values: &Values, cell: usize, mover: Player, step: usize) -> Value {
    let replies = &values[mover.opponent() as usize];
    replies[(cell + step) % replies.len()].before(false)
}

fn values(solution: &Solution) -> Values {
    Player::BOTH.map(|mover| {
        let mut values = Vec::new();
        for (cell, outcome) in solution.outcomes().iter(mover).enumerate() {
            let value = solution.value(&(cell, mover)).unwrap();
            assert_eq!(outcome, value.outcome());
            assert_eq!(solution.distance(cell, mover), value.distance());
            values.push(value);
        }
        values
    })
}

/// Every set of vector instructions that this processor has.
fn simd_levels() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![Level::fallback(), best];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    {
        levels.extend(best.as_sse2().map(Level::Sse2));
        levels.extend(best.as_sse4_2().map(Level::Sse4_2));
        levels.extend(best.as_avx2().map(Level::Avx2));
    }
    levels
}

fn convolution(tile_cells: usize, group_tiles: usize) -> Method {
    Method::Convolution(Tiling { tile_cells, group_tiles, cost: 0 })
}

/// Uses these methods in turn, and never renumbers.
fn forcing(forced_methods: &[Method]) -> Tuning<'_> {
    Tuning { forced_methods, renumber_after: u32::MAX.into(), ..Tuning::new() }
}

/// Uniformly random steps nearly always end the game at once. So these are mostly bands, which
/// may be moved round the ring or scrambled, and which give deep games, wide levels and draws.
fn random_ring(n: usize, rng: &mut Rng) -> Ring {
    let wider = 1 + (n - 2) / [1, 2, 5, 20, 60][rng.usize(..5)];
    let offset = if rng.u8(..4) == 0 { rng.usize(..n) } else { 0 };
    let factor = if rng.bool() { rng.usize(1..n) } else { 1 };
    let narrower = rng.usize(wider / 3..=wider).max(1);
    let [one, two] = [wider, narrower].map(|width| {
        let mut steps = random_shape(n, width, rng);
        for step in &mut steps {
            *step = (offset + *step) * factor % n;
        }
        steps.retain(|&step| step != 0);
        if steps.is_empty() {
            steps.push(1);
        }
        steps
    });
    let ring = match rng.u8(..8) {
        0 => Ring::new(n, one.clone(), one),
        1..4 => Ring::new(n, two, one),
        _ => Ring::new(n, one, two),
    };
    ring.unwrap()
}

fn random_shape(n: usize, width: usize, rng: &mut Rng) -> Vec<usize> {
    match rng.u8(..8) {
        // A few steps anywhere.
        0 => (0..rng.usize(1..4)).map(|_| rng.usize(..n)).collect(),
        // All but a few steps.
        1 => (0..n).filter(|_| rng.usize(..n) > 3).collect(),
        // An eighth of the steps.
        2 => (0..n).filter(|_| rng.u8(..8) == 0).collect(),
        // Half of a band.
        3 | 4 => (1..=width).filter(|_| rng.bool()).collect(),
        // A whole band, and a quarter of the next.
        _ => (1..=2 * width).filter(|&step| step <= width || rng.u8(..4) == 0).collect(),
    }
}

/// Rings of all sizes, and often of a size within one of the end of a word, a vector or a block.
fn rings() -> impl Strategy<Value = Ring> {
    let boundary = proptest::sample::select(&[64_usize, 128, 192, 256, 512, 576, 1024, 1536][..]);
    let near_boundary = (boundary, 0..3_usize).prop_map(|(size, past)| size - 1 + past);
    let size = prop_oneof![2..40_usize, 40..1600_usize, near_boundary];
    (size, any::<u64>()).prop_map(|(n, seed)| random_ring(n, &mut Rng::with_seed(seed)))
}

/// Steps of about a word at most. The negative ones go the other way round.
fn short_steps() -> impl Strategy<Value = Vec<isize>> {
    let steps = |range: std::ops::Range<isize>, most| prop::collection::vec(range, 1..most);
    prop_oneof![
        steps(1..6, 5),
        steps(-4..5, 6),
        steps(0..51, 60),
        steps(-65..66, 4),
        steps(-65..66, 200)
    ]
}

fn methods() -> impl Strategy<Value = Method> {
    let tiled = (5..10_u32, 1..5_usize).prop_map(|(power, group)| convolution(1 << power, group));
    prop_oneof![Just(Method::Queue), Just(Method::Bitset), tiled]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(786),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn each_method_alone(ring in rings()) {
        let expected = naive(&ring);
        for method in [Method::Queue, convolution(256, 3)] {
            prop_assert_eq!(&values(&Solution::new(&ring, &forcing(&[method]))), &expected);
        }
        for simd in simd_levels() {
            let tuning = Tuning { simd, ..forcing(&[Method::Bitset]) };
            prop_assert_eq!(&values(&Solution::new(&ring, &tuning)), &expected, "{:?}", simd);
        }
    }

    #[test]
    fn switching_methods(ring in rings(), methods in prop::collection::vec(methods(), 2..7)) {
        prop_assert_eq!(values(&Solution::new(&ring, &forcing(&methods))), naive(&ring));
    }

    #[test]
    fn choosing_by_cost_and_renumbering(ring in rings(), renumber_after in 0..20_u64) {
        let expected = naive(&ring);
        for simd in simd_levels() {
            let solution = Solution::new(&ring, &Tuning { simd, forced_methods: &[], renumber_after });
            prop_assert_eq!(&values(&solution), &expected);
            prop_assert_eq!(solution.outcomes(), &ring.solve());
        }
    }

    /// Short steps either way round go to the worklist, and close ones to the single-word method.
    #[test]
    fn short_and_close_steps(
        n in prop_oneof![60..70_usize, 125..132_usize, 190..195_usize, 70..700_usize],
        offsets in prop_oneof![Just([0, 0]), [0..700_usize, 0..700]],
        [one, two] in [short_steps(), short_steps()],
    ) {
        let place = |steps: Vec<isize>, offset: usize| {
            // Adding two laps keeps the sum positive.
            let origin = 2 * n + offset;
            steps.into_iter().map(move |step| (origin.strict_add_signed(step) % n).max(1))
        };
        let ring = Ring::new(n, place(one, offsets[0]), place(two, offsets[1])).unwrap();
        let solution = ring.solve_with_distances();
        prop_assert_eq!(values(&solution), naive(&ring));
        prop_assert_eq!(solution.outcomes(), &ring.solve());
    }

    #[test]
    fn the_best_step_is_the_smallest_of_the_best(ring in rings()) {
        let expected = naive(&ring);
        let solution = ring.solve_with_distances();
        for mover in Player::BOTH {
            for cell in 1..ring.cells() {
                let rank = |&step: &usize| Reverse(worth(&expected, cell, mover, step));
                let best = ring.steps(mover).min_by_key(rank);
                prop_assert_eq!(solution.best_step(cell, mover), best);
            }
        }
    }
}

#[test]
fn every_game_on_the_smallest_rings() {
    for n in 2..=6 {
        // Bit 0 of a set stands for the step 1.
        let sets = 1..1_u32 << (n - 1);
        let steps = |set: u32| ones(set).map(|bit| bit + 1);
        for one in sets.clone() {
            for two in sets.clone() {
                let ring = Ring::new(n, steps(one), steps(two)).unwrap();
                for methods in [&[][..], &[Method::Bitset], &[convolution(2, 2)]] {
                    let solution = Solution::new(&ring, &forcing(methods));
                    assert_eq!(values(&solution), naive(&ring), "{ring:?}");
                }
            }
        }
    }
}

/// Only rings this big share out work, abandon sweeps and pick convolutions. They are too big
/// for the naive solver, so the reference is the queue, which is held to that solver above.
#[test]
fn choosing_by_cost_on_big_rings() {
    let mut rng = Rng::with_seed(1);
    for round in 0..24 {
        let n = rng.usize(50_000..70_000);
        let side = rng.usize(6..40);
        let factor = match round % 4 {
            0 => 1,
            2 => n / 3,
            _ => (n / 3..).find(|&factor| gcd(factor, n) == 1).unwrap(),
        };
        let scramble = |step: usize| (step * factor % n).max(1);
        // The steps form a square, when the ring is laid out in rows of 250 cells.
        let square = |side| (0..side).flat_map(move |row| (1..=side).map(move |x| row * 250 + x));
        let one = square(side);
        let two = square(side / 2).filter(|&step| step == 1 || rng.bool());
        let ring = Ring::new(n, one.map(scramble), two.map(scramble)).unwrap();

        let expected = Solution::new(&ring, &forcing(&[Method::Queue]));
        assert!(Solution::new(&ring, &forcing(&[])) == expected, "round {round}");
        assert!(ring.solve_with_distances() == expected, "round {round}");
    }
}

/// When both players have the steps 1 to k, a cell loses just when it is a multiple of k + 1
/// from the hole. A counter that was too narrow for k would get that wrong.
#[test]
fn counters_are_wide_enough() {
    for k in [255, 256, 257, 65_535, 65_536, 65_537] {
        let n = 3 * (k + 1) + 1;
        let ring = Ring::new(n, 1..=k, 1..=k).unwrap();
        let tiled = convolution(1 << 15, 8);
        // The queue would take too long on the big rings.
        let methods = if k < 300 { &[tiled, Method::Queue, tiled][..] } else { &[tiled] };
        let outcomes = super::solve(&ring, &forcing(methods), None);
        let is_lost = |&cell: &usize| outcomes.outcome(cell, Player::One) == Some(Outcome::Lose);
        assert_eq!(Vec::from_iter((1..n).filter(is_lost)), [1, k + 2, 2 * k + 3], "{k} steps");
    }
}
