use serde_json::{Value, json};

use super::*;

const CHART: &str = "rock,scissors\nscissors,paper\npaper,rock\n";

#[test]
fn a_design_goes_straight_into_odds() {
    let odds = |design: Value| value("dice odds --file -", &design.to_string());
    let cycle = value("dice design cycle --faces 4,6,8 --range -2..9", "");
    assert_eq!(
        (&cycle["status"], &cycle["dice"][2].as_array().unwrap().len()),
        (&json!("optimal"), &8)
    );
    assert_eq!(odds(cycle)["strongest_cycle"], json!([0, 1, 2]));
    let tournament = odds(value("dice design tournament", CHART));
    assert_eq!(tournament["dice"][1]["name"], "scissors");
    assert_eq!(tournament["strongest_cycle"], json!([0, 1, 2]));
}

#[test]
fn charts_as_people_write_them() {
    let expected = value("dice design tournament -", CHART);
    for chart in [
        format!("\u{FEFF}Winner,Loser\r\n{}", CHART.replace('\n', "\r\n")),
        format!("from,to\n{CHART}{CHART}"),
        CHART.replace(',', " beats "),
        CHART.replace(',', " > "),
        "loser;winner\nscissors;rock\npaper;scissors\nrock;paper\n".to_owned(),
        "digraph { rock -> scissors -> paper -> rock }".to_owned(),
    ] {
        assert_eq!(value("dice design tournament", &chart), expected, "{chart}");
    }
    let spaced = value("dice design tournament", "fire mage beats ice\nice beats old monk\n");
    assert_eq!(spaced["names"], json!(["fire mage", "ice", "old monk"]));
    let slip = run(&words("dice design tournament"), "a,b\nb,A.\n");
    assert_eq!(slip.stderr, b"note: `a` and `A.` are taken for two names\n");
    let numbered = value("dice design tournament", "7 3\n3 5\n");
    assert_eq!(
        (&numbered["names"], &numbered["dice"]),
        (&json!(["7", "3", "5"]), &json!([[3], [2], [1]]))
    );
}

#[test]
fn no_dice_is_an_answer_and_no_time_is_not() {
    for (line, status, code) in [
        ("dice design cycle --dice 3 --faces 2 --json", "impossible", 0),
        ("dice design tournament paley:43 --faces 5 --time 0.05 --json", "unknown", 3),
    ] {
        let output = run(&words(line), "");
        let design: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(
            (&design["status"], &design["dice"], output.status.code()),
            (&json!(status), &json!([]), Some(code))
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_gives_the_best_so_far() {
    let child =
        start(&words("dice design tournament paley:43 --time 100 --json"), b"", Stdio::piped());
    let catches_it = || {
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        let mask = status.lines().find_map(|line| line.strip_prefix("SigCgt:")).unwrap();
        u64::from_str_radix(mask.trim(), 16).unwrap() & 2 != 0
    };
    while !catches_it() {
        std::thread::yield_now();
    }
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -INT {}", child.id())])
            .status()
            .unwrap()
            .success()
    );
    let output = child.wait_with_output().unwrap();
    assert!(
        output.status.success() && output.stdout.starts_with(br#"{"status": "found", "dice": [["#)
    );
}

#[test]
fn unfit_designs_and_censuses_are_refused() {
    for (line, input, part) in [
        (
            "dice design tournament",
            "winner,loser\na,b\n\nb,c\nb,a\n",
            "line 2 says that `a` beats `b`, and line 5 says that `b` beats `a`",
        ),
        ("dice design tournament", "a,b\nb,b\n", "line 2 says that `b` beats `b`"),
        (
            "dice design tournament",
            "a beats b\nb beats c, d\nc beats a\n",
            "line 2: this row seems",
        ),
        ("dice design tournament", "a beats b, c\nb beats c, d\n", "line 1: this row seems"),
        ("dice design tournament", "a beats b and c\n", "line 1: this row seems"),
        ("dice design tournament", "a,b\nb,c\nwinner,loser\nx,y\n", "could be a title"),
        ("solve", "a,b\nb,c\nfrom,to\nx,y\n", "could be a title"),
        ("dice design tournament paley:5", "", "leaves 3"),
        ("dice design tournament paley:x", "", "write a prime"),
        ("dice design cycle --dice 4 --faces 4,6,8", "", "--faces lists 3"),
        ("dice design cycle --dice 2 --faces 6", "", "3 to 100"),
        ("dice design cycle --faces 6 --time soon", "", "number of seconds"),
        ("dice census --faces 6", "", "--proper"),
        ("dice census --faces 20 --range 1..20", "", "use fewer faces"),
    ] {
        let message = refusal(&words(line), input);
        assert!(message.contains(part), "{message}");
    }
}
