//! A symmetry never shows in an answer, and one that is false is caught.

use loopwise_games::catalog::{MuTorere, TicTacToe};
use loopwise_games::table::{Table, save_graph};
use loopwise_games::{
    Error, Explorer, Notation, Selection, TryNamed, TrySolved, check_symmetry, solve,
};

use super::*;

/// A position's value, board and moves, as text.
fn answers<S: TryNamed>(solved: &S, name: &str) -> String {
    let position = solved.try_find(name).unwrap();
    let describe = |choice| {
        let label = solved.try_move_name(&position, &choice, false).unwrap();
        (label, solved.try_name(&choice.to).unwrap(), choice.value)
    };
    let moves =
        Vec::from_iter(solved.try_ranked_moves(&position).unwrap().into_iter().map(describe));
    format!(
        "{:?} {:?} {moves:?}",
        solved.try_value(&position),
        solved.try_picture(&position, false)
    )
}

fn saved(solved: &impl Named) -> Table {
    let folder = tempfile::tempdir().unwrap();
    save_graph(solved, "game", folder.path().join("table")).unwrap();
    Table::from_source(std::fs::read(folder.path().join("table")).unwrap()).unwrap()
}

fn check_orientations<G: Notation + Clone>(game: G) {
    let plain = Explorer::new(game.clone()).without_symmetry().solve().unwrap();
    let folded = solve(game.clone()).unwrap();
    let table = saved(&folded);
    let (alone, with_rules) =
        (table.try_graph().unwrap(), table.try_graph_with_rules(game).unwrap());

    for name in plain.positions().map(|position| plain.name(&position)) {
        let expected = answers(&plain, &name);
        assert_eq!(answers(&folded, &name), expected);
        assert_eq!(answers(&alone, &name), expected);
        assert_eq!(answers(&with_rules, &name), expected);
    }
    assert_eq!(
        alone.try_name(&alone.try_start().unwrap().unwrap()).unwrap(),
        plain.name(&plain.game().start())
    );
    assert_eq!(alone.try_count(Selection::all()).unwrap(), folded.count(Selection::all()).unwrap());
    assert_eq!(alone.try_verify().unwrap(), Ok(folded.positions().count()));
}

#[test]
fn a_table_answers_in_every_orientation() {
    check_orientations(TicTacToe::default());
    check_orientations(MuTorere::default());
}

/// Nim, in which a move may take up to `most[place]` from a heap. It is symmetric only if those are equal.
#[derive(Clone)]
struct Nim {
    start: Vec<u8>,
    most: Vec<u8>,
}

impl Game for Nim {
    type Position = Vec<u8>;

    fn start(&self) -> Vec<u8> {
        self.start.clone()
    }

    fn moves(&self, heaps: &Vec<u8>, moves: &mut Moves<Vec<u8>>) {
        for (place, &most) in self.most.iter().enumerate() {
            for taken in 1..=most.min(heaps[place]) {
                let mut next = heaps.clone();
                next[place] -= taken;
                moves.push(next);
            }
        }
    }

    fn canonical(&self, mut heaps: Vec<u8>) -> Vec<u8> {
        heaps.sort_unstable();
        heaps
    }
}

impl Notation for Nim {
    fn name(&self, heaps: &Vec<u8>) -> String {
        heaps.iter().map(u8::to_string).collect()
    }

    fn parse(&self, text: &str) -> Result<Vec<u8>, String> {
        Ok(text.bytes().map(|digit| digit - b'0').collect())
    }
}

#[test]
fn a_false_symmetry_is_caught_with_a_position() {
    let game = Nim { start: vec![3, 3], most: vec![1, 2] };
    let error = solve(game.clone()).err().unwrap();
    assert!(
        matches!(error, Error::Symmetry { .. }) && error.to_string().contains("after the moves ["),
        "{error}"
    );

    let trusted = Explorer::new(game).trusting_symmetry().solve().unwrap();
    let message = check_symmetry(&trusted).unwrap_err().to_string();
    assert!(
        ["`32` and `23`", "`31` and `13`"].iter().any(|pair| message.starts_with(pair)),
        "{message}"
    );
}

#[test]
fn with_too_many_orientations_a_table_keeps_one_and_says_so() {
    let game = Nim { start: vec![3; 9], most: vec![1; 9] };
    let table = saved(&solve(game.clone()).unwrap());
    let message = table.try_graph().unwrap().try_find("323333333").unwrap_err().to_string();
    assert!(message.contains("just one orientation"), "{message}");
    // This is as a table from the release is, and the rules make up for what it lacks.
    let with_rules = table.try_graph_with_rules(game).unwrap();
    assert_eq!(
        with_rules.try_value(&with_rules.try_find("323333333").unwrap()).unwrap(),
        Some(Value::Lose(26))
    );
}

#[test]
fn a_table_of_other_rules_is_refused() {
    let table = saved(&solve(Nim { start: vec![4, 4], most: vec![2, 2] }).unwrap());
    let message = table
        .try_graph_with_rules(Nim { start: vec![4, 4], most: vec![3, 3] })
        .err()
        .unwrap()
        .to_string();
    assert!(message.contains("other rules"), "{message}");
}
