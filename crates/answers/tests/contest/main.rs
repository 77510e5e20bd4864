//! The contest kit: its packages fail wrong solutions, and its validator, checker and shrinker say what is true.

mod checking;
mod wrong_dice;
mod wrong_rings;

use loopwise_answers::contest::Problem;

/// A solution takes the numbers of an input. It gives `None` if it crashes or runs out of time.
type Solution = Box<dyn Fn(&[usize]) -> Option<String>>;

fn numbers(input: &str) -> Vec<usize> {
    input.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

/// The `right` solution must pass every test, and each `wrong` one must fail a secret test.
fn assert_strong(problem: &Problem, seed: u64, right: Solution, wrong: &[(&str, Solution)]) {
    let tests = problem.tests(seed);
    let cases = Vec::from_iter(
        tests.iter().map(|test| (test, numbers(&test.input.to_string()), test.input.answer())),
    );
    for (test, input, answer) in &cases {
        assert_eq!(right(input).as_ref(), Some(answer), "{}", test.name);
    }
    let passes = |solve: &Solution| {
        cases
            .iter()
            .all(|(test, input, answer)| test.is_sample() || solve(input).as_ref() == Some(answer))
    };
    let survivors =
        Vec::from_iter(wrong.iter().filter(|(_, solve)| passes(solve)).map(|(name, _)| name));
    assert!(survivors.is_empty(), "with the seed {seed}: {survivors:?}");
}

#[test]
fn a_package_depends_on_its_seed_alone_and_has_only_valid_inputs() {
    let wide = Problem::third_die_within(Some(3), Some(7), Some(-5..=20)).unwrap();
    let narrow = Problem::third_die_within(Some(1), Some(1), Some(1..=1)).unwrap();
    let rings = (2..=14).chain([300]).map(|cells| Problem::ring_within(cells).unwrap());
    for problem in rings.chain([wide, narrow]) {
        let files = problem.package(1);
        assert!(
            files
                .iter()
                .map(|file| &file.text)
                .eq(problem.package(1).iter().map(|file| &file.text))
        );
        assert!(files.len() >= 4);
        for test in files[1..].chunks(3) {
            assert_eq!(problem.validate(test[0].text.as_bytes()).unwrap().answer(), test[1].text);
            assert!(test[2].path.ends_with(".desc") && test[2].text.lines().count() == 1);
        }
        for input in problem.stress_inputs(1).take(400) {
            assert_eq!(problem.validate(input.to_string().as_bytes()).unwrap(), input);
        }
    }
    let inputs = |seed| {
        Vec::from_iter(
            Problem::ring_within(50).unwrap().tests(seed).into_iter().map(|test| test.input),
        )
    };
    assert_ne!(inputs(1), inputs(2));
}
