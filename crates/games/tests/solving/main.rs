//! Holds games of every kind against a naive solver, known answers and the checker.

mod catalog;
mod charts;
mod checker;
mod cover;
mod dot;
mod edge_lists;
mod files;
mod folders;
mod json;
mod row_rules;
mod sliced_cover;
mod slices;
mod solvers;
mod study;
mod symmetry;
mod tablebases;
mod tables;

use fastrand::Rng;
use loopwise_games::graph::{Reader, Solution};
use loopwise_games::{Game, Moves, Named, Outcome, Solved, Value};

/// A game that lists each of its positions, which are numbered from 0.
#[derive(Clone, Debug)]
struct ListedGame(Vec<Entry>);

/// A position's moves, and the outcome that it has if there are none.
type Entry = (Vec<ListedMove>, Outcome);
/// The position that a move leads to, and whether the same player then moves again.
type ListedMove = (usize, bool);

impl ListedGame {
    fn random(rng: &mut Rng) -> Self {
        let positions = rng.usize(1..40);
        let most_moves = rng.usize(1..6);
        let extra_turns_in_six = rng.u8(..3);
        let mut entries = Vec::new();
        for _ in 0..positions {
            let mut moves = Vec::new();
            for _ in 0..rng.usize(..=most_moves) {
                moves.push((rng.usize(..positions), rng.u8(..6) < extra_turns_in_six));
            }
            let ending = rng.choice([Outcome::Win, Outcome::Lose, Outcome::Lose, Outcome::Draw]);
            entries.push((moves, ending.unwrap()));
        }
        Self(entries)
    }

    fn len(&self) -> usize {
        self.0.len()
    }

    fn moves_from(&self, position: usize) -> &[ListedMove] {
        let (moves, _) = &self.0[position];
        moves
    }

    /// The outcome of a position that has no moves.
    fn listed_ending(&self, position: usize) -> Option<Outcome> {
        let (moves, ending) = &self.0[position];
        moves.is_empty().then_some(*ending)
    }

    /// Every position's value, by minimax with a horizon that grows by a ply each round.
    fn naive(&self) -> Vec<Value> {
        let mut values = vec![Value::Draw; self.len()];
        for _ in 0..=self.len() {
            values = (0..self.len()).map(|position| self.minimax(position, &values)).collect();
        }
        values
    }

    fn minimax(&self, position: usize, known: &[Value]) -> Value {
        let worth = |&(to, again): &ListedMove| match (known[to], again) {
            (Value::Draw, _) => Value::Draw,
            (Value::Win(plies), true) | (Value::Lose(plies), false) => Value::Win(plies + 1),
            (Value::Win(plies), false) | (Value::Lose(plies), true) => Value::Lose(plies + 1),
        };
        match self.listed_ending(position) {
            Some(Outcome::Win) => Value::Win(0),
            Some(Outcome::Lose) => Value::Lose(0),
            Some(Outcome::Draw) => Value::Draw,
            None => self.moves_from(position).iter().map(worth).max().unwrap(),
        }
    }

    /// The same game as a graph file.
    fn json(&self) -> String {
        let mut members = Vec::new();
        for position in 0..self.len() {
            if let Some(ending) = self.listed_ending(position) {
                members.push(format!(r#""{position}": "{ending}""#));
                continue;
            }
            let object = |(to, again): &ListedMove| format!(r#"{{"to": {to}, "again": {again}}}"#);
            let moves = Vec::from_iter(self.moves_from(position).iter().map(object));
            members.push(format!(r#""{position}": [{}]"#, moves.join(",")));
        }
        format!(r#"{{"positions": {{{}}}}}"#, members.join(","))
    }
}

impl Game for ListedGame {
    type Position = usize;

    fn start(&self) -> usize {
        0
    }

    fn moves(&self, &position: &usize, moves: &mut Moves<usize>) {
        for &(to, again) in self.moves_from(position) {
            add_move(moves, to, again);
        }
    }

    /// Losses are left for the solver to find, as positions with no move.
    fn ending(&self, &position: &usize) -> Option<Outcome> {
        self.listed_ending(position).filter(|&ending| ending != Outcome::Lose)
    }
}

fn add_move<P>(moves: &mut Moves<P>, to: P, again: bool) {
    if again { moves.push_again(to) } else { moves.push(to) }
}

/// Solves a graph file, and passes the solution through the checker.
#[track_caller]
fn solved(text: &str) -> Solution {
    let solution = Reader::new().read(text.as_bytes()).unwrap().solve();
    assert_eq!(solution.verify(), Ok(solution.positions().count()));
    solution
}

/// The value of the position with this name.
#[track_caller]
fn value(solution: &impl Named, name: &str) -> Value {
    solution.value(&solution.find(name).unwrap()).unwrap()
}
