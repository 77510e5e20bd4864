//! What each part of the language means, in moves and endings that were worked out from the manual.

use loopwise_games::{Game, Notation, Outcome};
use loopwise_rules::Rules;

use crate::built_in;

/// The names of a position's moves, in alphabetical order.
fn moves(rules: &Rules, position: &str) -> String {
    let mut names = rules.move_names(&Notation::parse(rules, position).unwrap());
    names.sort();
    names.join(" ")
}

fn rules(board: &str, rest: &str) -> Rules {
    Rules::parse(&format!(
        "format = 1\nname = 'test'\nboard = {{ {board} }}\npieces.man = {{}}\n{rest}"
    ))
    .unwrap()
}

#[test]
fn each_kind_of_move() {
    for (rule, position, expected) in [
        ("move = 'place', to = 'edge'", "x.o..:x", "b1 d1 e1"),
        ("move = 'drop', directions = 'right'", "...o.:x", "c1"),
        ("move = 'step', onto = 'empty or theirs'", ".xo..:x", "b1a1 b1c1"),
        ("move = 'slide'", "x..o.:x", "a1b1 a1c1"),
        ("move = 'slide', distance = 2", "..xo.:x", "c1a1"),
        ("move = 'slide', distance = 'furthest'", ".x..o:x", "b1a1 b1d1"),
        ("move = 'fly', from = 'left'", "xo.x.:x", "a1c1 a1e1"),
        ("move = 'jump'", "xo.o.:x", "a1c1"),
        ("move = 'jump', chain = 'may'", "xo.o.:x", "a1c1 a1c1e1"),
        ("move = 'jump', chain = 'must'", "xo.o.:x", "a1c1e1"),
        ("move = 'jump', over = 'occupied', capture = false", ".xx..:x", "b1d1 c1a1"),
        ("move = 'leave', from = 'right'", "x...x:x", "e1-off"),
        ("move = 'pass', when = 'mine < theirs'", "xoo..:x", "pass"),
        (
            "move = 'change', line = 3, before = ['mine', 'theirs', 'empty'], after = ['empty', 1, 2]",
            "xo.ox:x",
            "a1b1c1 e1d1c1",
        ),
    ] {
        assert_eq!(
            moves(&rules("grid = '5x1'", &format!("moves = [{{ {rule} }}]")), position),
            expected,
            "{rule}"
        );
    }
}

#[test]
fn a_loop_has_no_end() {
    let rules = rules("lines = ['n e s w n']", "moves = [{ move = 'jump' }]");
    assert_eq!(moves(&rules, "x..o:x"), "n-s");
}

#[test]
fn a_compulsory_jump_leaves_no_other_move() {
    let draughts = built_in("draughts:2v2");
    assert_eq!(moves(&draughts, "..../..../..../..w./..../.w../b.../...b:black"), "b2d4f6");
}

#[test]
fn a_mill_spares_a_mill_unless_there_is_nothing_else() {
    let morris = built_in("morris:6");
    let closing = |position| {
        Vec::from_iter(
            moves(&morris, position)
                .split(' ')
                .filter(|name| name.contains('x'))
                .map(str::to_owned),
        )
    };
    assert_eq!(closing("ww./bbb/b.../.../...:white:w1b1"), ["e5xa3"]);
    assert_eq!(closing("ww./bbb/..../.../...:white:w1b1"), ["e5xb4", "e5xc4", "e5xd4"]);
}

#[test]
fn the_first_ending_counts_and_the_last_mover_comes_first() {
    let endings =
        "[{ line = 3, result = 'win', except = 'a1 b1 c1' }, { line = 2, result = 'lose' }]";
    let rules =
        rules("grid = '5x1'", &format!("moves = [{{ move = 'place' }}]\nendings = {endings}"));
    for (position, outcome) in [
        (".xxx.:o", Some(Outcome::Lose)),
        ("xxx..:o", Some(Outcome::Win)),
        ("xx.oo:x", Some(Outcome::Win)),
        ("x.xo.:o", None),
    ] {
        assert_eq!(
            rules.ending(&Notation::parse(&rules, position).unwrap()),
            outcome,
            "{position}"
        );
    }
}

#[test]
fn a_test_for_one_side_is_no_ending_for_the_other() {
    let ending = "{ reach = { x = 'left' }, when = 'my turn', result = 'win' }";
    let rules =
        rules("grid = '3x1'", &format!("moves = [{{ move = 'step' }}]\nendings = [{ending}]"));
    let ending = |position| rules.ending(&Notation::parse(&rules, position).unwrap());
    assert_eq!([ending("x.o:x"), ending("o.x:o")], [Some(Outcome::Win), None]);
}

#[test]
fn a_board_of_lines_is_drawn_with_them() {
    let rules = built_in("tapatan");
    let picture =
        rules.picture(&Notation::parse(&rules, "x../.o./...:x:x2o2").unwrap(), false).unwrap();
    let expected = [
        "3 x---.---.",
        "  | \\ | / |",
        "2 .---o---.",
        "  | / | \\ |",
        "1 .---.---.",
        "  a   b   c",
        "x to move, with 2 x and 2 o in hand",
    ];
    assert_eq!(Vec::from_iter(picture.lines()), expected);
}

/// The manual is outside the crate, so a packaged copy has nothing to check.
#[test]
fn every_whole_file_in_the_manual_is_sound() {
    let root = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
    for page in ["README.md", "docs/rules.md", "docs/rules-reference.md"] {
        let Ok(page) = std::fs::read_to_string(format!("{root}/{page}")) else { return };
        let blocks = page.split("```toml\n").skip(1).filter_map(|rest| rest.split("```").next());
        let files = Vec::from_iter(blocks.filter(|block| block.starts_with("format = 1")));
        assert!(!files.is_empty());
        for file in files {
            let rules = Rules::parse(file).unwrap();
            assert!(rules.warnings().is_empty() && rules.compile().is_ok(), "{file}");
        }
    }
}
