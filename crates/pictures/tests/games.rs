//! Pictures of games are well-formed and bounded, and keep names as text.

use loopwise_games::catalog::LGame;
use loopwise_games::graph::Reader;
use loopwise_games::{Named, Solved, solve};
use loopwise_pictures::games::{dot, svg};

fn texts(svg: &str) -> Vec<String> {
    assert!(!svg.contains("NaN"));
    let document = roxmltree::Document::parse(svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.map(|node| node.text().unwrap().to_owned()).collect()
}

#[test]
fn a_small_game_is_drawn_whole_and_its_dot_reads_back() {
    let text = r#"{"start": "<a>&", "positions": {"<a>&": ["b\"", {"to": "c\\", "move": "]]>", "again": true}, "<a>&"],
        "b\"": "win", "c\\": ["<a>&", "b\"", "b\""], "apart\u001b": "draw"}}"#;
    let game = Reader::new().read(text.as_bytes()).unwrap().solve();
    let shown = texts(&svg(&game, None, 24));
    for text in
        ["<a>&", "b\"", "c\\", r"apart\u{1b}", "]]>", "end: win", "end: draw", "moves again"]
    {
        assert!(shown.contains(&text.to_owned()), "{text}");
    }
    let again = Reader::new().read(dot(&game, None, 24).as_bytes()).unwrap().solve();
    assert_eq!(again.name(&again.start().unwrap()), "<a>&");
    let [mut before, mut after] = [&game, &again].map(|game| {
        Vec::from_iter(game.positions().map(|at| (game.value(&at), game.ranked_moves(&at).len())))
    });
    before.sort();
    after.sort();
    assert_eq!(before, after);
}

#[test]
fn a_crowded_position_has_one_arrow_to_each_other() {
    let text = "from,to,move\na,b,one\na,b,two\na,b,three\na,c,four\na,d,five\n";
    let shown = texts(&svg(&Reader::new().read(text.as_bytes()).unwrap().solve(), None, 24));
    let has = |label: &str| shown.iter().any(|text| text == label);
    assert!(has("one +2") && has("four") && !has("two"));
}

#[test]
fn a_big_game_is_cut_short_and_says_so() {
    let game = solve(LGame::default()).unwrap();
    for most in [1, 2, 24, 200] {
        let shown = texts(&svg(&game, game.start().as_ref(), most));
        let is_value = |text: &&String| {
            ["win in", "lose in", "draw", "end: "].iter().any(|start| text.starts_with(start))
        };
        assert_eq!(shown.iter().filter(is_value).count(), most);
        assert!(shown.iter().any(|text| text.starts_with(&format!("Only {most} positions"))));
    }
}
