//! The ring's public interface, and the judge's formats.

use std::io::{self, Read};

use loopwise_games::Outcome;
use loopwise_games::ring::{Error, Outcomes, Player, Ring};

/// `/` stands for a new line.
fn read(input: &str) -> Result<Ring, String> {
    Ring::read_judge_input(input.replace('/', "\n").as_bytes()).map_err(|error| error.to_string())
}

fn output(outcomes: &Outcomes) -> String {
    let mut output = Vec::new();
    outcomes.write_judge_output(&mut output).unwrap();
    String::from_utf8(output).unwrap()
}

#[test]
fn the_judges_samples() {
    for sample in include_str!("data/berzerk.txt").lines().filter(|line| !line.starts_with('#')) {
        let (input, expected) = sample.split_once(" => ").unwrap();
        assert_eq!(output(&read(input).unwrap().solve()), expected.replace(" / ", "\n") + "\n");
    }
}

#[test]
fn output_matches_a_word_at_a_time() {
    let word = |outcome| match outcome {
        Outcome::Win => "Win",
        Outcome::Lose => "Lose",
        Outcome::Draw => "Loop",
    };
    // Sizes either side of the ends of words, and of the output's buffer.
    for n in (2..200).chain(13_050..13_200).chain([40_000]) {
        for steps in [[2, 4], [2, 3]] {
            let steps = steps.map(|step: usize| step.min(n - 1));
            let outcomes = Ring::new(n, steps, [steps[0]]).unwrap().solve();
            let line = |mover| Vec::from_iter(outcomes.iter(mover).skip(1).map(word)).join(" ");
            assert_eq!(output(&outcomes), line(Player::One) + "\n" + &line(Player::Two) + "\n");
        }
    }
}

#[test]
fn layouts_that_mean_the_same() {
    for input in [
        "5/2 3 2/3 1 2 3",
        "//  5 //2\t3\u{A0}2  /3 1 2 3 //\u{1A}",
        "5 2 3 2 3 1 2 3/",
        "5/2/3 2/3/1/2/3/",
        "5 2 3 2/3 1 2 3",
        "5/2 3/2 3 1/2 3",
        "+5/02 003 +2/3 1 2 3/",
        "5/7 2 3 2 3 3 3 2/4 3 2 1 1/",
    ] {
        assert_eq!(read(input), Ok(Ring::new(5, [2, 3], [1, 2, 3]).unwrap()), "{input}");
    }
}

#[test]
fn every_wrapping_of_the_numbers_is_the_same_ring() {
    let numbers = ["9", "3", "1", "4", "8", "2", "7", "2"];
    for line_ends in 0..1 << numbers.len() {
        let mut input = String::new();
        for (place, number) in numbers.iter().enumerate() {
            input += number;
            input += if line_ends >> place & 1 == 1 { "/" } else { " " };
        }
        assert_eq!(read(&input), Ok(Ring::new(9, [1, 4, 8], [7, 2]).unwrap()), "{input}");
    }
}

#[test]
fn faults_are_placed_and_named() {
    for (input, start) in [
        ("", "line 1: the input is empty"),
        ("1/1 1/1 1", "line 1: the ring size 1 is outside 2..100000000"),
        ("/100000001/", "line 2: the ring size 100000001 is outside"),
        ("99999999999999999999", "line 1: the ring size 99999999999999999999 is outside"),
        ("5 7/2 3 2/3 1 2 3", "line 3: the input ends here, without player 2's list"),
        ("5", "line 1: the input ends here, without player 1's list"),
        ("5/2 3 2//", "line 2: the input ends here, without player 2's list"),
        ("5/0/1 1", "line 2: the step count 0 is outside"),
        ("5/100000001 1/1 1", "line 2: the step count 100000001 is outside"),
        ("5/2 3 2/3 1 2 5", "line 3: the step 5 is outside 1..4"),
        ("5/2 3 -2/1 1", "line 2: the step -2 is outside 1..4"),
        ("5/2 3 two/1 1", "line 2: the step `two` is not a whole number"),
        ("5/2 3 2.5/1 1", "line 2: the step `2.5` is not a whole number"),
        ("50/1 3\u{200B}2/1 1", r"line 2: the step `3\u{200b}2` is not a whole number"),
        ("5/3 3 2/3 1 2 3", "line 2: player 1's list needs 3 steps, but this line has 2"),
        ("5/2 3 2 1/3 1 2 3", "line 2: player 1's list needs 2 steps, but this line has more"),
        ("5/2 3 2/3 1 2", "line 3: player 2's list needs 3 steps, but this line has 2"),
        ("5/100000000 1/1 1", "line 2: player 1's list needs 100000000 steps, but lines 2 to 3"),
        ("5/1 1/4/1/2/3", "line 3: player 2's list needs 4 steps, but lines 3 to 6 have 3"),
        (
            "5/2 3/5 1 1 1 1 1",
            "line 3: the step 5 is outside 1..4 (player 1's list runs on from line 2)",
        ),
        ("5/3 3/1 1", "line 3: the input ends here, without player 2's list (player 1's list runs"),
        ("5/1 1/1 1//7", "line 5: `7` is extra"),
    ] {
        let message = read(input).unwrap_err();
        assert!(message.starts_with(start) && message.contains("; "), "{input}: {message}");
    }
}

#[test]
fn an_endless_word_is_refused_at_once() {
    for byte in [b'0', b'7', b'x'] {
        let error = Ring::read_judge_input(b"5\n1 ".chain(io::repeat(byte))).unwrap_err();
        assert!(error.to_string().starts_with("line 2: the step "), "{error}");
    }
}

#[test]
fn the_limits_of_a_ring() {
    assert!(matches!(Ring::new(1, [1], [1]), Err(Error::Cells { cells: 1, .. })));
    assert!(matches!(Ring::new(100_000_001, [1], [1]), Err(Error::Cells { .. })));
    assert!(matches!(Ring::new(5, [0], [1]), Err(Error::Step { step: 0, .. })));
    assert!(matches!(Ring::new(5, [1], [5]), Err(Error::Step { player: Player::Two, .. })));
    assert!(matches!(Ring::new(5, [], [1]), Err(Error::NoSteps { player: Player::One, .. })));
}

#[test]
fn the_largest_ring() {
    let n = 100_000_000;
    let outcomes = Ring::new(n, [n - 1, 1000], [50_000_000, 7]).unwrap().solve();
    assert_eq!(outcomes.outcome(1, Player::One), Some(Outcome::Win));
    assert_eq!(outcomes.outcome(n - 7, Player::Two), Some(Outcome::Win));
    assert_eq!(outcomes.outcome(n - 1, Player::One), Some(Outcome::Draw));
}

#[test]
fn distances_outgrow_sixteen_bits() {
    let solution = Ring::new(200_001, [1], [1]).unwrap().solve_with_distances();
    assert_eq!(solution.distance(1, Player::Two), Some(200_000));
}

#[test]
fn the_hole_and_cells_off_the_ring() {
    let solution = Ring::new(5, [2, 3], [1, 2, 3]).unwrap().solve_with_distances();
    let at = |cell| {
        let mover = Player::Two;
        (
            solution.outcome(cell, mover),
            solution.distance(cell, mover),
            solution.best_step(cell, mover),
        )
    };
    assert_eq!(at(0), (Some(Outcome::Lose), Some(0), None));
    assert_eq!(at(5), (None, None, None));
    assert_eq!(at(usize::MAX), (None, None, None));
}
