//! The checker blames wrong answers and only those, and files of answers read back.

use loopwise_games::answers::{self, Claims};

use super::*;

/// The position that the checker names when some answers are changed.
fn blamed(game: &str, changes: &[(&str, Option<Value>)]) -> String {
    let solution = solved(game);
    let claim = |position: &_| {
        let change = changes.iter().find(|(name, _)| *name == solution.name(position));
        change.map_or(solution.value(position), |&(_, value)| value)
    };
    solution.name(&solution.verify_claims(claim).unwrap_err().position)
}

#[test]
fn each_kind_of_wrong_answer() {
    let win = |plies| Some(Value::Win(plies));
    let lose = |plies| Some(Value::Lose(plies));
    let draw = Some(Value::Draw);

    let circle = "digraph { a -> b -> a }";
    assert_eq!(blamed(circle, &[("a", win(3)), ("b", lose(4))]), "a", "a win that never ends");
    assert_eq!(
        blamed(circle, &[("a", win(u32::MAX)), ("b", lose(u32::MAX))]),
        "a",
        "the same, at the limit"
    );

    let line = "digraph { a -> b -> c -> d; a -> d; b -> a; e [outcome=win] }";
    assert_eq!(blamed(line, &[("a", draw), ("b", draw)]), "a", "a draw that is decided");
    assert_eq!(blamed(line, &[("a", win(3))]), "a", "a win that is too slow");
    assert_eq!(blamed(line, &[("b", lose(1))]), "b", "a loss that is too quick");
    assert_eq!(blamed(line, &[("c", lose(1))]), "c", "the wrong winner");
    assert_eq!(blamed(line, &[("e", lose(0))]), "e", "the wrong ending");
    assert_eq!(blamed(line, &[("c", None)]), "c", "a missing position");
    assert_eq!(
        blamed("digraph { a -> b [again=true] }", &[("a", win(1))]),
        "a",
        "an extra turn taken for a move"
    );
}

#[test]
fn only_a_wrong_position_is_ever_blamed() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..3000 {
        let game = ListedGame::random(&mut rng);
        let truth = game.naive();
        let solution = solved(&game.json());
        let mut claims = truth.clone();
        for _ in 0..rng.usize(1..5) {
            let distance = rng.u32(..6);
            claims[rng.usize(..truth.len())] =
                rng.choice([Value::Win(distance), Value::Lose(distance), Value::Draw]).unwrap();
        }
        let number = |position: &_| solution.name(position).parse::<usize>().unwrap();
        match solution.verify_claims(|position| Some(claims[number(position)])) {
            Ok(_) => assert_eq!(claims, truth),
            Err(fault) => assert_ne!(fault.claimed, Some(truth[number(&fault.position)])),
        }
    }
}

#[test]
fn odd_names_stay_text_and_read_back() {
    let names = [
        "=1+1",
        "'=x",
        "'",
        "@a",
        "-1",
        "-x",
        " =y ",
        "#c",
        "a,\"b\"",
        "two\nlines",
        "é;;;",
        "---|",
        "position",
    ];
    // The names form a chain, in which each has a move to the next.
    let moves =
        Vec::from_iter(names.windows(2).map(|pair| format!("{:?}: [{:?}]", pair[0], pair[1])));
    let solution = solved(&format!(r#"{{"positions": {{{}, "position": []}}}}"#, moves.join(",")));
    let mut rows = Vec::new();
    answers::write(&solution, solution.positions(), &mut rows).unwrap();
    let text = String::from_utf8(rows).unwrap();
    assert!(text.starts_with("position,outcome,distance,best\n'=1+1,lose,12,''=x\n"), "{text}");
    assert!(text.contains("\n-1,lose,8,'-x\n"), "{text}");

    let claims = Claims::read(&solution, text.as_bytes()).unwrap();
    assert_eq!(solution.verify_claims(|position| claims.value(position)), Ok(names.len()));
    assert_eq!(claims.wrong_best_move(&solution), None);

    let with_wrong_move = text.replacen("12,''=x", "12,-1", 1);
    let claims = Claims::read(&solution, with_wrong_move.as_bytes()).unwrap();
    let (position, _) = claims.wrong_best_move(&solution).unwrap();
    assert_eq!(solution.name(&position), "=1+1");
}

#[test]
fn faulty_answer_files() {
    let solution = solved("a,b\nb,c");
    for (rows, start) in [
        ("a,lose,2", "line 1: there is no header"),
        ("position,outcome\na,lose", "line 1: the outcome or the distance has no column"),
        (
            "distance;Outcome;Position\n2;lose;aa",
            "line 2: `aa` is not a position of this game; did you mean `a`?",
        ),
        ("position,outcome,distance\na,lose,", "line 2: `` is not the distance of a lose"),
        ("position,outcome,distance\na,maybe,2", "line 2: `maybe` is not an outcome"),
        ("position,outcome,distance\na,lose,2\na,lose,2", "line 3: `a` has an answer already"),
    ] {
        let message = Claims::read(&solution, rows.as_bytes()).unwrap_err().to_string();
        assert!(message.starts_with(start), "{message}");
    }
}
