//! Grundy values, against solves of the sums themselves.

use std::collections::HashSet;

use fastrand::Rng;
use loopwise_games::graph::Reader;
use loopwise_games::grundy::{Error, Grundy, GrundyValue, Subtraction};
use loopwise_games::{Explored, Game, Moves, Outcome, Solved, solve, solve_numbered};

/// Each position's moves. Position 0 is a start from which all the others are reached.
#[derive(Clone, Debug)]
struct Graph(Vec<Vec<u32>>);

impl Game for Graph {
    type Position = u32;

    fn start(&self) -> u32 {
        0
    }

    fn moves(&self, &from: &u32, moves: &mut Moves<u32>) {
        self.0[from as usize].iter().for_each(|&to| moves.push(to));
    }
}

impl Graph {
    /// Most moves go down, so that there are finite values beside the infinite ones.
    fn random(most: u32, rng: &mut Rng) -> Self {
        let size = rng.u32(2..=most);
        let percent_anywhere = rng.choice([0, 5, 20, 100]).unwrap();
        let most_moves = rng.usize(1..=6);
        let mut lists = vec![Vec::from_iter(1..size)];
        for from in 1..size {
            let count = rng.usize(..=most_moves);
            let target = |_| match rng.u8(..100) < percent_anywhere {
                true => Some(rng.u32(1..size)),
                false => rng.choice(1..from),
            };
            lists.push((0..count).filter_map(target).collect());
        }
        Self(lists)
    }

    fn nim(heaps: u32) -> Self {
        Self((0..heaps).map(|heap| (0..heap).collect()).collect())
    }

    fn size(&self) -> u32 {
        self.0.len() as u32
    }

    /// The outcome of each pair of positions, solved as one game, at `a * other.size() + b`.
    fn outcomes_beside(&self, other: &Self) -> Vec<Outcome> {
        let width = other.size();
        let values = solve_numbered(self.size() * width, |pair, moves| {
            let (a, b) = (pair / width, pair % width);
            self.0[a as usize].iter().for_each(|to| moves.push(to * width + b));
            other.0[b as usize].iter().for_each(|to| moves.push(a * width + to));
            None
        });
        values.into_iter().map(|value| value.outcome()).collect()
    }
}

#[test]
fn a_value_says_which_nim_heaps_lose_win_and_draw() {
    let mut rng = Rng::with_seed(1966);
    let mut seen = HashSet::new();
    for _ in 0..1500 {
        let graph = Graph::random(24, &mut rng);
        let solution = solve(graph.clone()).unwrap();
        let grundy = Grundy::new(&solution).unwrap();
        let heaps = graph.size() + 1;
        for (position, outcomes) in
            (0..).zip(graph.outcomes_beside(&Graph::nim(heaps)).chunks(heaps as usize))
        {
            let heaps_that =
                |outcome| (0..heaps).filter(move |&heap| outcomes[heap as usize] == outcome);
            let expected = match heaps_that(Outcome::Lose).next() {
                Some(heap) => GrundyValue::Finite(heap),
                None => GrundyValue::Infinite(heaps_that(Outcome::Win).collect()),
            };
            assert_eq!(
                grundy.value(&position).unwrap().as_ref(),
                Some(&expected),
                "{position} in {graph:?}"
            );
            seen.insert(expected.to_string());
        }
    }
    assert!(["4", "inf()", "inf(0 2)"].iter().all(|value| seen.contains(*value)));
}

/// Checks that the best moves from a won sum end the game, whatever the replies. `path` has the sums on the way here.
fn always_ends(
    graph: &Graph,
    grundy: &Grundy<&Explored<Graph>>,
    parts: [u32; 3],
    path: &mut Vec<[u32; 3]>,
    safe: &mut HashSet<[u32; 3]>,
) {
    assert!(!path.contains(&parts), "{parts:?} comes back in {graph:?}");
    if !safe.insert(parts) {
        return;
    }
    let sum = grundy.sum(&parts).unwrap().unwrap();
    assert_eq!(sum.outcome(), Outcome::Win);
    let (part, to) = sum.best.unwrap();
    assert!(graph.0[parts[part] as usize].contains(&to));
    let mut after = parts;
    after[part] = to;
    path.push(parts);
    for part in 0..3 {
        for &reply in &graph.0[after[part] as usize] {
            let mut next = after;
            next[part] = reply;
            always_ends(graph, grundy, next, path, safe);
        }
    }
    path.pop();
}

#[test]
fn sums_have_their_solved_outcomes_and_wins_make_progress() {
    let mut rng = Rng::with_seed(1986);
    for _ in 0..400 {
        let graph = Graph::random(10, &mut rng);
        let size = graph.size();
        let solution = solve(graph.clone()).unwrap();
        let grundy = Grundy::new(&solution).unwrap();
        let outcomes = graph.outcomes_beside(&graph);
        let mut safe = HashSet::new();
        for (pair, &outcome) in (0..).zip(&outcomes) {
            let mut parts = [pair / size, pair % size];
            let triple = [parts[0], parts[1], rng.u32(..size)];
            let sum = grundy.sum(&parts).unwrap().unwrap();
            assert_eq!((sum.outcome(), sum.best.is_none()), (outcome, outcome == Outcome::Lose));
            if let Some((part, to)) = sum.best {
                parts[part] = to;
                let left = if outcome == Outcome::Win { Outcome::Lose } else { Outcome::Draw };
                assert_eq!(outcomes[(parts[0] * size + parts[1]) as usize], left);
            }
            if grundy.sum(&triple).unwrap().unwrap().outcome() == Outcome::Win {
                always_ends(&graph, &grundy, triple, &mut Vec::new(), &mut safe);
            }
        }
    }
}

#[test]
fn games_outside_the_theory_are_refused_however_far_in() {
    let chain = String::from_iter((0..150_000).map(|from| format!("{from} -> {};", from + 1)));
    for before in ["", &chain] {
        let error = |last: &str| {
            let solution = Reader::new()
                .read(format!("digraph {{ {before} {last} }}").as_bytes())
                .unwrap()
                .solve();
            assert!(solution.verify().is_ok());
            Grundy::new(&solution).err().unwrap()
        };
        assert!(matches!(error("a -> b [again=true]"), Error::ExtraTurn(_)));
        assert!(matches!(error("a -> b; b [outcome=draw]"), Error::Ending(_, Outcome::Draw)));
        assert!(matches!(error("a -> b; b [outcome=win]"), Error::Ending(_, Outcome::Win)));
    }
}

#[test]
fn subtraction_games_repeat_as_soon_as_they_can() {
    for (steps, preperiod, period) in [([1, 3, 4], 0, 7), ([2, 5, 7], 0, 22), ([2, 4, 7], 8, 3)] {
        let game = Subtraction::new(steps).unwrap();
        assert_eq!((game.preperiod(), game.period()), (preperiod, period));
    }
    let mut rng = Rng::with_seed(7);
    for _ in 0..300 {
        let steps = Vec::from_iter((0..rng.usize(1..=5)).map(|_| rng.usize(1..=25)));
        let game = Subtraction::new(steps.clone()).unwrap();
        let mut values = Vec::new();
        for heap in 0..4 * game.values().len() + 100 {
            let has = |value: &u32| {
                steps.iter().any(|&step| step <= heap && values[heap - step] == *value)
            };
            values.push((0..).find(|value| !has(value)).unwrap());
        }
        assert!((0..).zip(&values).all(|(heap, &value)| game.value(heap) == value), "{steps:?}");
        let repeats = |from: usize, period: usize| {
            values[from..].iter().zip(&values[from + period..]).all(|(a, b)| a == b)
        };
        assert!((1..game.period()).all(|period| !repeats(game.preperiod(), period)), "{steps:?}");
        assert!(
            game.preperiod() == 0 || !repeats(game.preperiod() - 1, game.period()),
            "{steps:?}"
        );
    }
}
