//! The small built-in games give their known counts, and their names and symmetries are true.

use std::collections::HashSet;
use std::fmt::Debug;

use loopwise_games::catalog::{LGame, MuTorere, TicTacToe};
use loopwise_games::{Explorer, Notation, Summary, solve};

use super::*;

/// Solves a game, and counts its positions, wins, losses and draws.
fn counts<G: Notation<Position: Debug> + Default>(folded: bool) -> Vec<String> {
    let explorer = Explorer::new(G::default());
    let explorer = if folded { explorer } else { explorer.without_symmetry() };
    let solution = explorer.solve().unwrap();
    let summary = Summary::from_iter(solution.values());
    assert_eq!(solution.verify().unwrap() as u64, summary.positions());
    assert_eq!(solution.value(&solution.start().unwrap()), Some(Value::Draw));
    [summary.positions(), summary.wins(), summary.losses(), summary.draws()]
        .map(|count| count.to_string())
        .into()
}

#[test]
fn known_counts() {
    for line in include_str!("../data/catalog.txt").lines().filter(|line| !line.starts_with('#')) {
        let words = Vec::from_iter(line.split(' '));
        let [game, folded, known @ ..] = &words[..] else { panic!("`{line}` is too short") };
        let count = match *game {
            "tic-tac-toe" => counts::<TicTacToe>,
            "mu-torere" => counts::<MuTorere>,
            _ => counts::<LGame>,
        };
        assert_eq!(count(*folded == "true"), known, "{line}");
    }
    assert_eq!(HashSet::<_>::from_iter(LGame::default().boards()).len(), 18_368);
}

fn check_notation_and_symmetry<G: Notation<Position: Debug> + Default>() {
    let whole = Explorer::new(G::default()).without_symmetry().solve().unwrap();
    let folded = solve(G::default()).unwrap();
    for position in whole.positions().step_by(7) {
        assert_eq!(whole.find(&whole.name(&position)).as_ref(), Ok(&position));
        assert_eq!(folded.value(&position), whole.value(&position));
        let moves = whole.ranked_moves(&position);
        let name = |choice| whole.move_name(&position, choice, false).unwrap();
        let distinct_names: HashSet<_> = moves.iter().map(name).collect();
        assert_eq!(distinct_names.len(), moves.len());
    }
    for text in
        ["", "x", "é/é/é", &"w".repeat(10), &"W".repeat(16), &"x".repeat(9), &".".repeat(99)]
    {
        assert!(whole.find(text).is_err(), "{text}");
    }
}

#[test]
fn notations_and_symmetries() {
    check_notation_and_symmetry::<TicTacToe>();
    check_notation_and_symmetry::<MuTorere>();
    check_notation_and_symmetry::<LGame>();
    assert_eq!(LGame::default().name(&LGame::default().start()), "oWW./.BW./.BW./.BBo");
}
