//! The built-in games, against figures from elsewhere.

use loopwise_games::{Game, Selection, TryNamed, TrySolved, Value};

use crate::{built_in, solve};

#[test]
fn the_small_games_have_their_known_counts() {
    let (small, _) = include_str!("../data/figures.txt").split_once("\n\n").unwrap();
    for row in small.lines().filter(|line| !line.starts_with('#')) {
        let row = Vec::from_iter(row.split(", "));
        let solved = solve(&built_in(row[0]));
        let start = solved.game().start();
        let value = solved.try_value(&start).unwrap().unwrap().to_string();
        assert!(value.starts_with(row[1]), "{row:?}: {value}");

        let summary = solved.try_count(Selection::reachable_from(start)).unwrap();
        let longest = summary.longest().unwrap().into();
        let counts = [summary.positions(), summary.wins(), summary.losses(), longest];
        for (count, &known) in counts.iter().zip(&row[2..]).filter(|(_, known)| **known != "-") {
            assert_eq!(count.to_string(), known, "{row:?}");
        }
    }
}

#[test]
fn the_longest_mates_are_the_known_ones() {
    for (name, moves) in [("chess:KQK", 10), ("chess:KRK", 16), ("chess:KPK", 28)] {
        let summary = solve(&built_in(name)).try_count(Selection::all()).unwrap();
        // The longest line starts with the loser's move.
        assert_eq!(summary.longest(), Some(2 * moves), "{name}");
    }
}

#[test]
fn chess_tells_mate_from_stalemate_and_can_underpromote() {
    let solved = solve(&built_in("chess:KPK"));
    let value = |fen| solved.try_value(&solved.try_find(fen).unwrap()).unwrap().unwrap();
    assert_eq!(value("k1Q5/8/1K6/8/8/8/8/8 b - - 0 1"), Value::Lose(0));
    assert_eq!(value("k7/2Q5/1K6/8/8/8/8/8 b"), Value::Draw);

    // A queen would leave Black with no move.
    let position = solved.try_find("8/k1P5/2K5/8/8/8/8/8 w - - 12 40").unwrap();
    let best = solved.try_best_move(&position).unwrap().unwrap();
    assert_eq!(solved.try_move_name(&position, &best, false).unwrap().unwrap(), "c7c8r");
}

#[test]
fn teeko_has_steeles_patterns() {
    for (name, squares) in [("teeko", "(16 places)"), ("teeko:advanced", "(30 places)")] {
        let endings = &built_in(name).describe()[2];
        assert!(endings[0].contains("(28 places)") && endings[1].contains(squares), "{endings:?}");
    }
}
