//! Rules files, through every command.

use super::{answer, refusal, run, value, words};

#[test]
fn a_printed_file_is_the_same_game_from_a_pipe_with_any_parameter() {
    let file = answer(&["games", "hex:3"], "");
    assert_eq!(value("solve", &file), value("solve hex:3", ""));
    assert_eq!(value("solve --set size=2", &file), value("solve hex:2", ""));
    assert!(refusal(&words("solve l-game --set size=2"), "").contains("only a rules file"));
    assert!(refusal(&["solve"], &file.replace("place", "plase")).contains("line 15, column 8"));
}

#[test]
fn a_table_and_a_folder_need_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = answer(&["games", "tapatan"], "");
    for name in ["table.lw", "slices/"] {
        let path = format!("{}/{name}", folder.path().display());
        assert_eq!(answer(&["solve", "-o", &path], &file), answer(&["solve", &path], ""));
        for command in ["query", "verify"] {
            assert_eq!(answer(&[command, &path], ""), answer(&[command, "tapatan"], ""));
        }
        assert!(answer(&["verify", &path, "--sample", "50"], "").contains("for a sample of"));
        assert_eq!(
            value("check", &answer(&["games", &path], ""))["rules"],
            value("check tapatan", "")["rules"]
        );
        let picture = format!("{}/picture.dot", folder.path().display());
        answer(&["draw", &path, "-o", &picture], "");
        assert!(std::fs::read_to_string(picture).unwrap().contains(".../.x./...:o:x2o3"));
        let game = run(&["play", &path], "b2\n");
        assert!(String::from_utf8(game.stdout).unwrap().contains("2 .---x---."));
    }
}

#[test]
fn a_search_gives_the_same_answers_and_check_says_why_it_is_used() {
    let file = answer(&["games", "hexapawn"], "").replace("sides", "solver = 'search'\nsides");
    assert_eq!(answer(&["query"], &file), answer(&["query", "hexapawn"], ""));
    assert!(
        answer(&["check"], &file)
            .contains("solved by a search from the start, since the file asks")
    );
    assert_eq!(value("solve", &file)["positions"], 135);
}

#[test]
fn a_file_wins_over_a_new_built_in_game_and_a_folder_does_not() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("dao"), "a,b\n").unwrap();
    let solve = |line: &str| {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_loopwise"));
        let output = command.args(words(line)).current_dir(&folder).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    assert!(solve("solve dao").contains("Of 2 positions in the file"));
    for _ in 0..2 {
        assert!(solve("solve hexapawn -o hexapawn/").contains("loses in 6"));
    }
}

#[test]
fn a_warning_is_not_kept_for_check_alone() {
    let file = answer(&["games", "tapatan"], "").replace("line = 3", "line = 4");
    let errors = String::from_utf8(run(&["solve"], &file).stderr).unwrap();
    assert!(errors.starts_with("note: line 20: this ending can never happen"), "{errors}");
    assert!(answer(&["check"], &file).contains("Warning: line 20"));
}
