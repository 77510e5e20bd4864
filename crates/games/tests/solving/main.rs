//! Games of every kind against a naive solver, known answers and the checker.

mod catalog;
mod checker;
mod cover;
mod dot;
mod edge_lists;
mod files;
mod json;
mod solvers;
mod tablebases;
mod tables;

use fastrand::Rng;
use loopwise_games::graph::{Reader, Solution};
use loopwise_games::{Game, Moves, Named, Outcome, Solved, Value};

/// A game that lists the moves of each position, or else its ending.
#[derive(Clone, Debug)]
struct ListedGame(Vec<Entry>);
type Entry = (Vec<(usize, bool)>, Outcome);

impl ListedGame {
    fn random(rng: &mut Rng) -> Self {
        let (size, most, extra) = (rng.usize(1..40), rng.usize(1..6), rng.u8(..3));
        let position = |_| {
            let moves = Vec::from_iter(
                (0..rng.usize(..=most)).map(|_| (rng.usize(..size), rng.u8(..6) < extra)),
            );
            (
                moves,
                rng.choice([Outcome::Win, Outcome::Lose, Outcome::Lose, Outcome::Draw]).unwrap(),
            )
        };
        Self((0..size).map(position).collect())
    }

    /// Minimax with a horizon, one ply further each round.
    fn naive(&self) -> Vec<Value> {
        let mut values = vec![Value::Draw; self.0.len()];
        for _ in 0..=self.0.len() {
            let worth = |&(to, again): &(usize, bool)| match values[to] {
                Value::Draw => Value::Draw,
                other if (other.outcome() == Outcome::Win) == again => {
                    Value::Win(other.distance().unwrap() + 1)
                }
                other => Value::Lose(other.distance().unwrap() + 1),
            };
            let value = |(moves, ending): &(Vec<_>, Outcome)| {
                moves.iter().map(worth).max().unwrap_or(match ending {
                    Outcome::Win => Value::Win(0),
                    Outcome::Lose => Value::Lose(0),
                    Outcome::Draw => Value::Draw,
                })
            };
            values = self.0.iter().map(value).collect();
        }
        values
    }

    fn json(&self) -> String {
        let position = |(name, (moves, ending)): (usize, &Entry)| {
            let moves = Vec::from_iter(
                moves.iter().map(|(to, again)| format!(r#"{{"to": {to}, "again": {again}}}"#)),
            );
            if moves.is_empty() {
                format!(r#""{name}": "{ending}""#)
            } else {
                format!(r#""{name}": [{}]"#, moves.join(","))
            }
        };
        format!(
            r#"{{"positions": {{{}}}}}"#,
            Vec::from_iter(self.0.iter().enumerate().map(position)).join(",")
        )
    }
}

impl Game for ListedGame {
    type Position = usize;

    fn start(&self) -> usize {
        0
    }

    fn moves(&self, &position: &usize, moves: &mut Moves<usize>) {
        for &(to, again) in &self.0[position].0 {
            if again { moves.push_again(to) } else { moves.push(to) }
        }
    }

    fn ending(&self, &position: &usize) -> Option<Outcome> {
        let (moves, ending) = &self.0[position];
        Some(*ending).filter(|&ending| moves.is_empty() && ending != Outcome::Lose)
    }
}

/// Every graph that a test solves is checked.
#[track_caller]
fn solved(text: &str) -> Solution {
    let solution = Reader::new().read(text.as_bytes()).unwrap().solve();
    assert_eq!(solution.verify(), Ok(solution.positions().count()));
    solution
}

#[track_caller]
fn value(solution: &impl Named, name: &str) -> Value {
    solution.value(&solution.find(name).unwrap()).unwrap()
}
