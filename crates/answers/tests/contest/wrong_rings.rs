//! Wrong and slow solutions to the ring game. Time is counted in moves that are looked at, so no test is timed.

use std::collections::VecDeque;

use super::*;

/// About as many as a compiled program looks at within the judge's four seconds.
const MOST_WORK: usize = 1_000_000_000;
/// Indexes of the judge's words. A position that is never settled keeps the first.
const LOOP: usize = 0;
const WIN: usize = 1;
const LOSE: usize = 2;

struct Ring {
    cells: usize,
    steps: [Vec<usize>; 2],
}

type Results = [Vec<usize>; 2];

impl Ring {
    fn unsettled(&self) -> Results {
        [(); 2].map(|()| (0..self.cells).map(|cell| if cell == 0 { LOSE } else { LOOP }).collect())
    }
}

fn solution(solve: impl Fn(Ring) -> Option<Results> + 'static) -> Solution {
    Box::new(move |numbers| {
        let (one, two) = numbers[2..].split_at(numbers[1]);
        let results = solve(Ring { cells: numbers[0], steps: [one.to_vec(), two[1..].to_vec()] })?;
        let line = |results: Vec<usize>| {
            Vec::from_iter(results[1..].iter().map(|&word| ["Loop", "Win", "Lose"][word])).join(" ")
                + "\n"
        };
        Some(results.map(line).concat())
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    None,
    MovesAnticlockwise,
    NeverWraps,
    StopsAtALongStep,
    CountsTheOpponentsSteps,
    CountsInAByte,
    SeedsOneHole,
    QueuesAWinTwice,
    HasRoomForOnePlayer,
    StopsAtDepth(usize),
    SkipsTheLastStep,
}

/// The usual backward search, with one slip.
fn backwards(ring: &Ring, slip: Slip) -> Option<Results> {
    let n = ring.cells;
    let mut results = ring.unsettled();
    let mut losing_moves = [vec![0; n], vec![0; n]];
    let mut queue = VecDeque::from_iter(
        (0..if slip == Slip::SeedsOneHole { 1 } else { 2 }).map(|player| (0, player, 0)),
    );
    let mut queued = 0;
    while let Some((cell, player, depth)) = queue.pop_front() {
        queued += 1;
        if slip == Slip::HasRoomForOnePlayer && queued > 7005 {
            return None;
        } else if matches!(slip, Slip::StopsAtDepth(most) if depth >= most) {
            break;
        }
        let mover = 1 - player;
        let steps = &ring.steps[mover];
        let needed =
            ring.steps[if slip == Slip::CountsTheOpponentsSteps { player } else { mover }].len();
        let skipped = usize::from(slip == Slip::SkipsTheLastStep && steps.len() > 1000);
        for &step in &steps[..steps.len() - skipped] {
            let from = match slip {
                Slip::MovesAnticlockwise => (cell + step) % n,
                Slip::NeverWraps if cell > 0 && step > cell => continue,
                Slip::StopsAtALongStep if cell > 0 && step > cell => break,
                _ if cell >= step => cell - step,
                _ => cell + n - step,
            };
            let is_open = results[mover][from] == LOOP
                || slip == Slip::QueuesAWinTwice
                    && (results[mover][from], results[player][cell]) == (WIN, LOSE);
            if !is_open {
                continue;
            }
            losing_moves[mover][from] += 1;
            if slip == Slip::CountsInAByte {
                losing_moves[mover][from] %= 256;
            }
            if results[player][cell] == LOSE {
                results[mover][from] = WIN;
            } else if losing_moves[mover][from] == needed && from > 0 {
                results[mover][from] = LOSE;
            } else {
                continue;
            }
            queue.push_back((from, mover, depth + 1));
        }
    }
    Some(results)
}

/// Looks at every open position again and again, in both directions, for at most so many rounds.
fn sweeps(ring: &Ring, most_rounds: usize) -> Option<Results> {
    let n = ring.cells;
    let mut results = ring.unsettled();
    let mut work = 0;
    for _ in 0..most_rounds {
        let before = results.clone();
        for (cell, mover) in (1..n).chain((1..n).rev()).flat_map(|cell| [(cell, 0), (cell, 1)]) {
            if results[mover][cell] == LOOP {
                let mut seen = [false; 3];
                for to in ring.steps[mover].iter().map(|step| cell + step) {
                    seen[results[1 - mover][if to < n { to } else { to - n }]] = true;
                }
                results[mover][cell] = if seen[LOSE] {
                    WIN
                } else if seen[LOOP] {
                    LOOP
                } else {
                    LOSE
                };
                work += ring.steps[mover].len();
            }
        }
        if work > MOST_WORK {
            return None;
        } else if results == before {
            break;
        }
    }
    Some(results)
}

/// A forward search that takes a position on its own path for a loop, and remembers what follows from that.
fn memoised(
    ring: &Ring,
    results: &mut Results,
    seen: &mut [Vec<bool>; 2],
    cell: usize,
    mover: usize,
) -> usize {
    if cell > 0 && !std::mem::replace(&mut seen[mover][cell], true) {
        let replies = Vec::from_iter(
            ring.steps[mover]
                .iter()
                .map(|step| memoised(ring, results, seen, (cell + step) % ring.cells, 1 - mover)),
        );
        results[mover][cell] = if replies.contains(&LOSE) {
            WIN
        } else if replies.contains(&LOOP) {
            LOOP
        } else {
            LOSE
        };
    }
    results[mover][cell]
}

fn forwards(ring: Ring) -> Option<Results> {
    let mut results = ring.unsettled();
    let mut seen = [(); 2].map(|()| vec![false; ring.cells]);
    for (mover, cell) in (0..2).flat_map(|mover| (1..ring.cells).map(move |cell| (mover, cell))) {
        memoised(&ring, &mut results, &mut seen, cell, mover);
    }
    Some(results)
}

#[test]
fn the_package_fails_each() {
    let slipping = |slip| solution(move |ring| backwards(&ring, slip));
    let right = |ring: &Ring| backwards(ring, Slip::None);
    let wrong = [
        ("moves anticlockwise", slipping(Slip::MovesAnticlockwise)),
        ("never wraps", slipping(Slip::NeverWraps)),
        ("takes the steps for sorted", slipping(Slip::StopsAtALongStep)),
        ("counts the opponent's steps", slipping(Slip::CountsTheOpponentsSteps)),
        ("counts in a byte", slipping(Slip::CountsInAByte)),
        ("seeds one player's hole", slipping(Slip::SeedsOneHole)),
        ("queues a win twice", slipping(Slip::QueuesAWinTwice)),
        ("has a queue of n", slipping(Slip::HasRoomForOnePlayer)),
        ("stops at a depth of 13,900", slipping(Slip::StopsAtDepth(13_900))),
        ("drops a step from a long list", slipping(Slip::SkipsTheLastStep)),
        ("remembers loops on its path", solution(forwards)),
        (
            "sweeps 100 times",
            solution(|ring| sweeps(&ring, 100).or_else(|| backwards(&ring, Slip::None))),
        ),
        ("sweeps until nothing changes", solution(|ring| sweeps(&ring, usize::MAX))),
        (
            "calls a loop a loss",
            solution(move |ring| {
                Some(right(&ring)?.map(|line| {
                    line.into_iter().map(|word| if word == LOOP { LOSE } else { word }).collect()
                }))
            }),
        ),
        (
            "swaps the players",
            solution(move |Ring { cells, steps: [one, two] }| {
                right(&Ring { cells, steps: [two, one] })
            }),
        ),
        (
            "has arrays one too short",
            solution(move |ring| right(&ring).filter(|_| ring.cells < 7000)),
        ),
        (
            "lists every move in 256 MB",
            solution(move |ring| {
                right(&ring).filter(|_| 4 * ring.cells * ring.steps.concat().len() < 256 << 20)
            }),
        ),
    ];
    assert_strong(&Problem::ring(), 0, slipping(Slip::None), &wrong);
}
