//! The validator, the checker and the shrinker.

use std::convert::Infallible;

use loopwise_answers::contest::{Ending, Input, Run, Stress, Trial};

use super::*;

#[test]
fn each_breach_is_placed_and_named() {
    let ring = [
        ("", "line 1: the file ends before n"),
        ("\u{feff}2\n1 1\n1 1\n", "line 1: the file starts with a byte-order mark"),
        ("2\r\n1 1\r\n1 1\r\n", "line 1: the line has a carriage return"),
        ("7001\n1 1\n1 1\n", "line 1: n is 7001, which is past its limits"),
        ("2 1 1 1 1\n", "line 1: the line goes on after n"),
        ("3\n2 1 1\n1 1\n", "line 2: player 1 has the step 1 twice"),
        ("3\n1 1\n1 3\n", "line 3: step 1 of 1 is 3"),
        ("3\n0\n1 1\n", "line 2: player 1's count of steps is 0"),
        ("3\n2 1\n1 1\n", "line 2: the line ends before step 2 of 2"),
        ("3\n1 01\n1 1\n", "line 2: step 1 of 1 is `01`, which is not a plain"),
        ("3\n1 +1\n1 1\n", "line 2: step 1 of 1 is `+1`"),
        ("3\n1  1\n1 1\n", "line 2: there is an extra space before step 1"),
        ("3\n1\t1\n1 1\n", "line 2: there is a tab"),
        ("3\n1 1 \n1 1\n", "line 2: there is an extra space before the line's end"),
        ("3\n\n1 1\n1 1\n", "line 2: the line ends before player 1's count"),
        ("3\n1 1\n1 1", "line 3: the last line has no line end"),
        ("3\n1 1\n1 1\n\n", "line 4: there is a blank line at the end"),
        ("99999999999999999999\n", "line 1: n is 99999999999999999999"),
    ];
    let dice = [
        ("0\n", "line 1: the number of cases is 0"),
        ("11\n", "line 1: the number of cases is 11"),
        ("1\n1 1 1 1 1 1 1 11\n", "line 2: face 4 of B in case 1 is 11"),
        ("1\n1 1 1 1\n1 1 1 1\n", "line 2: the line ends before face 1 of B"),
        ("1\n1 1 1 1 1 1 1 1\n1\n", "line 3: the file goes on"),
    ];
    for (problem, cases) in [(Problem::ring(), &ring[..]), (Problem::third_die(), &dice)] {
        for (input, start) in cases {
            let message = problem.validate(input.as_bytes()).unwrap_err().to_string();
            assert!(message.starts_with(start), "{input:?}: {message}");
        }
    }
}

#[test]
fn a_wrong_answer_is_refuted() {
    let ring = Problem::ring().read("5 2 3 2 3 1 2 3".as_bytes()).unwrap();
    let dice = Problem::third_die().read("2 4 5 6 7 2 4 5 10 2 2 2 2 1 1 1 1".as_bytes()).unwrap();
    for (input, output, part) in [
        (&ring, "Win", "player 2 wins: 2 to cell 3 (Win in 1) and 3 to cell 4 (Win in 1)."),
        (&ring, "Lose Loop", "A step of 3 lands on the hole"),
        (&ring, "Lose Win Win Lose", "A step of 2 goes to cell 1, where player 2 can't win"),
        (&ring, "Lose Win Win Win", "No step goes to a cell where player 2 loses"),
        (&ring, "lose", "in just this case: Win, Lose, Loop"),
        (&ring, "Lose Win Win Loop", "ends before word 1 of line 2. It has 4 of 8"),
        (&ring, "Lose Win Win Loop Loop Win Win Win \u{1b}", r"goes on with `\u{1b}`"),
        (&dice, "no no", "C = 1,4,8,8 beats A = 4,5,6,7: it wins 8, ties 1 and loses 7."),
        (&dice, "yes yes", "No die of 4 faces in 1..10 closes the cycle."),
        (&dice, "\n", "The output is empty"),
    ] {
        let text = input.check(output).unwrap().report().text(ToString::to_string);
        assert!(text.contains(part), "{output}: {text}");
    }
    assert_eq!(dice.check_saved(&b"\xEF\xBB\xBFyes \r\nno"[..]).unwrap(), None);
    assert!(dice.check_saved(std::io::repeat(b'y')).unwrap().is_some());
}

/// The input that a stress test gives, for a program that crashes just when `fails`.
fn shrunk(problem: &Problem, fails: impl Fn(&[usize]) -> bool) -> String {
    let try_all = |inputs: &mut (dyn Iterator<Item = Input> + Send)| {
        for input in inputs {
            let text = input.to_string();
            assert!(problem.validate(text.as_bytes()).is_ok(), "{text}");
            if fails(&numbers(&text)) {
                let run = Run::new(Ending::Crashed(String::new()), String::new(), String::new());
                return Ok(Trial::Failed(Box::new(input.judge(String::new(), run).unwrap())));
            }
        }
        Ok::<_, Infallible>(Trial::Passed)
    };
    let Ok(Trial::Failed(failure)) = try_all(&mut problem.stress_inputs(0).take(5000)) else {
        panic!("nothing failed")
    };
    let Ok(stress) = Stress::shrink(1, *failure, try_all);
    stress.failing_input().unwrap().to_string()
}

#[test]
fn a_failure_shrinks_to_the_smallest_input() {
    let ring = Problem::ring_within(400).unwrap();
    assert_eq!(shrunk(&ring, |input| input[0] > 321), "322\n1 1\n1 1\n");
    assert_eq!(shrunk(&ring, |input| input[1] >= 9), "10\n9 1 2 3 4 5 6 7 8 9\n1 1\n");
    assert_eq!(shrunk(&ring, |input| input[input.len() - 1] == 37), "38\n1 1\n1 37\n");
    assert_eq!(shrunk(&ring, |input| !input[2..2 + input[1]].is_sorted()), "3\n2 2 1\n1 1\n");

    let dice = Problem::third_die();
    assert_eq!(shrunk(&dice, |input| input[0] > 1), "2\n1 1 1 1 1 1 1 1\n1 1 1 1 1 1 1 1\n");
    assert_eq!(
        shrunk(&dice, |input| input[1..].chunks(8).any(|case| case[5] == 7)),
        "1\n1 1 1 1 1 7 1 1\n"
    );
}
