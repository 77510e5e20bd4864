//! Holds the index against a plain scan, and counts its work on dense steps.

use std::cell::Cell;
use std::panic::{RefUnwindSafe, UnwindSafe};

use fastrand::Rng;

use super::*;
use crate::Solved;
use crate::ring::{Player, Ring, Solution};

/// The names of the kinds of steps that [`dense_ring`] makes.
const FAMILIES: [&str; 12] = [
    "all",
    "random half",
    "near-full",
    "lopsided",
    "odd",
    "odd against a few even",
    "odd with strays",
    "multiples of 50",
    "no multiples of 7",
    "band",
    "scrambled band",
    "far band",
];

fn dense_ring(family: &str, n: usize, rng: &mut Rng) -> Ring {
    let odd = Vec::from_iter((1..n).step_by(2));
    let width = n / 20;
    let band = |factor: usize, rng: &mut Rng| {
        let wide = (1..2 * width).filter(|&step| step < width || rng.bool()).collect();
        let narrow = rng.choose_multiple(1..width, width / 2);
        let scale = |step: usize| (step * factor % n).max(1);
        [wide, narrow].map(|steps: Vec<usize>| steps.into_iter().map(scale).collect())
    };
    let for_both = |steps: Vec<usize>| [steps.clone(), steps];
    let [one, two]: [Vec<usize>; 2] = match family {
        "all" => for_both((1..n).collect()),
        "random half" => [rng.choose_multiple(1..n, n / 2), rng.choose_multiple(1..n, n / 2)],
        "near-full" => [rng.choose_multiple(1..n, n - 20), rng.choose_multiple(1..n, n / 8)],
        "lopsided" => [rng.choose_multiple(1..n, n / 2), rng.choose_multiple(1..n, 3)],
        "odd" => for_both(odd),
        "odd against a few even" => {
            [rng.choose_multiple(odd, 2 * n / 5), rng.choose_multiple((2..n).step_by(2), 5)]
        }
        "odd with strays" => for_both([odd, vec![n / 4 * 2, n / 2 * 2 - 2]].concat()),
        "multiples of 50" => for_both((50..n).step_by(50).collect()),
        "no multiples of 7" => for_both((1..n).filter(|step| step % 7 != 0).collect()),
        "band" => band(1, rng),
        "scrambled band" => band(7919, rng),
        "far band" => for_both((n / 2..n / 2 + width).collect()),
        _ => panic!("there is no family called {family}"),
    };
    Ring::new(n, one, two).unwrap()
}

#[test]
fn the_index_finds_what_a_scan_finds_among_any_replies() {
    let mut rng = Rng::with_seed(12);
    for _ in 0..600 {
        let cells = rng.u32(2..500);
        // Some residues have many steps, and the others have few or none.
        let period = rng.u32(1..12);
        let shares = Vec::from_iter((0..period).map(|_| rng.choice([0, 0, 2, 50, 100]).unwrap()));
        let is_step = |step: &u32| rng.u8(..100) < shares[(step % period) as usize];
        let mut steps = Vec::from_iter((1..cells).filter(is_step));
        steps.push(rng.u32(1..cells));
        let steps = Steps::new(cells, steps);

        let values = rng.choice([2, 7, 60]).unwrap();
        let is_periodic = rng.bool();
        let reply =
            |cell| if is_periodic && rng.u8(..50) > 0 { cell % values } else { rng.u32(..values) };
        let list = Vec::from_iter((0..cells).map(reply));
        let replies = |cell: u32| list[cell as usize];

        let index = Index::new(&steps, &replies);
        for cell in 0..cells {
            let wanted = rng.u32(..=values);
            let expected = steps.forward().find(|step| replies((cell + step) % cells) == wanted);
            assert_eq!(index.smallest_step(&replies, cell, wanted), expected, "{steps:?}");
        }
    }
}

#[test]
fn best_moves_on_dense_steps_are_the_first_of_the_ranked_moves() {
    let mut rng = Rng::with_seed(12);
    for family in FAMILIES {
        for n in [600, 601] {
            let solution = dense_ring(family, n, &mut rng).solve_with_distances();
            for position in solution.positions() {
                let expected = solution.ranked_moves(&position).into_iter().next();
                assert_eq!(solution.best_move(&position), expected, "{family}, n = {n}");
            }
        }
    }
}

/// How many replies are looked at, on average, in finding the best step of every position.
fn looks_a_position(solution: &Solution) -> usize {
    let ring = solution.ring();
    let looks = Cell::new(0);
    for mover in Player::BOTH {
        let replies = |cell: u32| {
            looks.set(looks.get() + 1);
            solution.distance(cell as usize, mover.opponent()).unwrap_or(u32::MAX)
        };
        let finder = StepFinder::default();
        for cell in 1..ring.cells {
            let wanted =
                solution.distance(cell as usize, mover).map_or(u32::MAX, |plies| plies - 1);
            assert!(finder.find(&ring.steps[mover as usize], &replies, cell, wanted).is_some());
        }
    }
    looks.get() / (2 * ring.cells())
}

/// Plain scans would look at thousands of replies for most of these.
#[test]
fn the_work_for_a_position_stays_small_on_big_rings() {
    let mut rng = Rng::with_seed(12);
    for family in FAMILIES {
        for n in [40_000, 40_001] {
            let looks = looks_a_position(&dense_ring(family, n, &mut rng).solve_with_distances());
            assert!(looks < 200, "{family}, n = {n}: {looks}");
        }
    }
}

#[test]
fn only_many_long_scans_build_an_index() {
    let steps = Steps::new(1000, (1..1000).collect());
    let is_hole = |cell: u32| u32::from(cell == 0);
    let finder = StepFinder::default();
    for cell in 1..1000 {
        let step = 1000 - cell as usize;
        assert_eq!(finder.find(&steps, &is_hole, cell, 1), Some(Choice { index: step - 1, step }));
        if cell <= 30 {
            assert!(finder.cache.index.get().is_none());
        }
    }
    assert!(finder.cache.index.get().is_some());
}

#[test]
fn an_index_changes_neither_equality_nor_auto_traits() {
    fn checked<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Clone + Eq>(value: T) -> T {
        value
    }
    let ring = Ring::new(500, 1..500, 1..500).unwrap();
    let indexed = checked(ring.solve_with_distances());
    assert_eq!(
        indexed.positions().filter_map(|position| indexed.best_move(&position)).count(),
        998
    );
    assert!(indexed == ring.solve_with_distances());
}
