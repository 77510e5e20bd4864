//! The docs show real output.

use std::process::Command;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

#[test]
fn console_transcripts() {
    std::env::set_current_dir(ROOT).unwrap();
    trycmd::TestCases::new().case("README.md").case("docs/*.md").skip("docs/rules.md").run();
}

/// Its boards have backslashes, which trycmd would take for those of Windows' paths.
#[test]
fn the_rules_tutorial() {
    let tutorial = include_str!("../../../docs/rules.md").replace('\r', "");
    assert!(tutorial.contains(&include_str!("../../../examples/achi.toml").replace('\r', "")));
    for block in tutorial.split("```console\n$ loopwise ").skip(1) {
        let (arguments, shown) = block.split_once("\n```").unwrap().0.split_once('\n').unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_loopwise"));
        let output = command.current_dir(ROOT).args(arguments.split(' ')).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stdout), shown);
    }
}

/// It goes through Cargo, which a transcript can't.
#[test]
fn the_readmes_first_command() {
    let readme = include_str!("../../../README.md").replace('\r', "");
    let block = |start| readme.split_once(start).unwrap().1.split_once("```").unwrap().0;
    let arguments = block("cargo run --release -q -- ").split_whitespace();
    let mut command = Command::new(env!("CARGO_BIN_EXE_loopwise"));
    let output = command.current_dir(ROOT).args(arguments).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stdout), block("```text\n"));
}

/// The examples are compiled and tested, so the guides are too.
#[test]
fn the_guides_quote_their_examples() {
    for (guide, example) in [
        (
            include_str!("../../../docs/tablebases.md"),
            include_str!("../../games/examples/heaps.rs"),
        ),
        (include_str!("../../../docs/chance.md"), include_str!("../../games/examples/pig.rs")),
    ] {
        let blocks = Vec::from_iter(guide.split("```rust").skip(1));
        assert!(!blocks.is_empty());
        for block in blocks {
            let code = block.split_once("```").unwrap().0.trim();
            assert!(example.contains(code), "{code}");
        }
    }
}

#[test]
fn the_table_of_best_cycles() {
    let rows =
        include_str!("../../../docs/dice-design.md").lines().filter(|row| row.ends_with("% |"));
    assert_eq!(rows.clone().count(), 6);
    for (row, dice) in rows.zip(3..) {
        let cell = |faces: usize| {
            let design = loopwise_dice::Designer::new().cycle(&vec![faces; dice]).unwrap();
            assert_eq!(design.status(), loopwise_dice::Status::Optimal);
            let rolls = (faces * faces) as f64;
            format!("{:.0}/{rolls}", design.weakest_link().unwrap().to_f64() * rolls)
        };
        let (cells, ceiling) =
            ([4, 6, 8, 10, 12, 20].map(cell), loopwise_dice::cycle_ceiling(dice));
        assert_eq!(row, format!("| {dice} | {} | {:.2}% |", cells.join(" | "), 100.0 * ceiling));
    }
}

#[test]
fn pictures() {
    let folder = tempfile::tempdir().unwrap();
    for (name, arguments) in [
        ("grime", "dice odds grime --svg"),
        ("rolls", "dice odds grime:blue grime:magenta --rolls 1..30 --svg"),
        ("abilities", "dice show 3d6 4d6dl1 2d10 --svg"),
        ("ring", "ring examples/ring.txt --svg"),
        ("gamble", "draw examples/gamble.json -o"),
        ("neutreeko", "draw examples/neutreeko.toml --board --values -o"),
        ("openings", "draw examples/three-men.toml --board --values -o"),
        ("shiritori", "draw examples/shiritori.csv -o"),
    ] {
        let (shown, drawn) =
            (format!("{ROOT}/docs/pictures/{name}.svg"), folder.path().join("drawn.svg"));
        let mut command = Command::new(env!("CARGO_BIN_EXE_loopwise"));
        command.current_dir(ROOT).args(arguments.split(' ')).arg(&drawn);
        assert!(command.output().unwrap().status.success());
        if std::env::var("TRYCMD").is_ok_and(|mode| mode == "overwrite") {
            std::fs::copy(&drawn, &shown).unwrap();
        }
        let [shown, drawn] =
            [shown.into(), drawn].map(|path| std::fs::read_to_string(path).unwrap());
        assert!(shown.lines().eq(drawn.lines()), "docs/pictures/{name}.svg is out of date");
    }
}
