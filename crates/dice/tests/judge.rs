//! The judge's formats and shortcuts, and the limits of the public interface.

use std::ops::RangeInclusive;

use loopwise_dice::{Beats, Die, Error, Judge, complete};

fn records(file: &str) -> impl Iterator<Item = &str> {
    file.lines().filter(|line| !line.starts_with('#'))
}

/// The output or the error. `/` stands for a new line.
fn usaco(input: &str) -> String {
    let mut output = Vec::new();
    match Judge::new(4, 1..=10).unwrap().answer(input.replace('/', "\n").as_bytes()) {
        Ok(verdicts) => verdicts.write_judge_output(&mut output).unwrap(),
        Err(error) => return error.to_string(),
    }
    String::from_utf8(output).unwrap()
}

/// Holds the judge against the solver alone, and counts the cases that have a third die.
fn count_checked(cases: &[Vec<i64>], range: RangeInclusive<i64>) -> usize {
    let faces = cases[0].len() / 2;
    let line = |case: &Vec<i64>| Vec::from_iter(case.iter().map(i64::to_string)).join(" ") + "\n";
    let input = format!("{}\n{}", cases.len(), String::from_iter(cases.iter().map(line)));
    let verdicts = Judge::new(faces, range.clone()).unwrap().answer(input.as_bytes()).unwrap();
    assert_eq!(verdicts.iter().len(), cases.len());
    for (case, yes) in cases.iter().zip(verdicts.iter()) {
        let [a, b] = [&case[..faces], &case[faces..]].map(|die| Die::new(die.to_vec()).unwrap());
        let third = complete(&a, &b, faces, range.clone(), Beats::MoreOften).unwrap();
        assert_eq!(yes, third.is_some(), "{case:?} in {range:?}");
    }
    let mut output = Vec::new();
    verdicts.write_judge_output(&mut output).unwrap();
    assert!(
        output
            .into_iter()
            .eq(verdicts.iter().flat_map(|yes| if yes { "yes\n" } else { "no\n" }.bytes()))
    );
    verdicts.iter().filter(|&yes| yes).count()
}

#[test]
fn the_judges_sample() {
    for sample in records(include_str!("data/usaco.txt")) {
        let (input, expected) = sample.split_once(" => ").unwrap();
        assert_eq!(usaco(input), expected.replace(" / ", "\n") + "\n");
    }
}

#[test]
fn known_counts_of_pairs_with_a_third() {
    for record in records(include_str!("data/completable-pairs.txt")) {
        let numbers = Vec::from_iter(record.split(' ').map(|number| number.parse().unwrap()));
        let [faces, low, high, pairs]: [i64; 4] = numbers.try_into().unwrap();
        let mut dice = vec![vec![]];
        for _ in 0..faces {
            let longer =
                dice.iter().flat_map(|die| (low..=high).map(|face| [die, &[face][..]].concat()));
            dice = longer.filter(|die| die.is_sorted()).collect();
        }
        let cases = dice.iter().flat_map(|a| dice.iter().map(|b| [&a[..], b].concat()));
        assert_eq!(count_checked(&Vec::from_iter(cases), low..=high), 2 * pairs as usize);
    }
}

#[test]
fn other_sizes_and_ranges() {
    let mut rng = fastrand::Rng::with_seed(2022);
    let most = 1_000_000_000;
    for faces in (1..=8).chain([1000]) {
        for range in [0..=3, 1..=6, 7..=15, 90..=110, -4..=4, most - 8..=most, -most..=most] {
            let case = |_| Vec::from_iter((0..2 * faces).map(|_| rng.i64(range.clone())));
            let yes = count_checked(&Vec::from_iter((0..20_000 / faces).map(case)), range.clone());
            assert!(faces > 2 || yes == 0, "no dice of one face or two form a cycle");
        }
    }
}

#[test]
fn layouts_that_mean_the_same() {
    for input in [
        "2/4 5 6 7 2 4 5 10/2 2 2 2 1 1 1 1",
        "2 4 5 6 7 2 4 5 10 2 2 2 2 1 1 1 1/",
        "2/4 5 6 7 2 4 5 10 2 2 2 2 1 1 1 1",
        "2 4 5/6 7 2 4 5 10 2/2 2 2 1 1 1/1",
        "/2//4 5 6 7/2 4 5 10// 2\t2 2 2  1 1 1\u{A0}01 //",
    ] {
        assert_eq!(usaco(input), "yes\nno\n", "{input}");
    }
    assert_eq!(usaco("0/"), "");
}

#[test]
fn any_wrapping_of_many_cases_gives_the_same_answers() {
    let mut rng = fastrand::Rng::with_seed(12);
    let faces = Vec::from_iter((0..8 * 6000).map(|_| rng.u8(1..=10)));
    let wrapped = |ends_line: &mut dyn FnMut(usize) -> bool| {
        let mut input = "6000".to_owned();
        for (place, face) in faces.iter().enumerate() {
            input += if ends_line(place) { "/" } else { " " };
            input += &face.to_string();
        }
        usaco(&input)
    };
    let expected = wrapped(&mut |place| place % 8 == 0);
    assert_eq!(expected.lines().count(), 6000);
    for width in [1, 3, 4, 16, 100_000] {
        assert_eq!(wrapped(&mut |place| place % width == 0), expected, "{width} to a line");
    }
    // Lines of eight numbers that straddle two cases must not pass for cases.
    assert_eq!(wrapped(&mut |place| place % 8 == 3), expected);
    assert_eq!(wrapped(&mut |_| rng.u8(..8) == 0), expected);
}

#[test]
fn faults_are_placed_and_named() {
    let good = "4 5 6 7 2 4 5 10/".repeat(5000);
    for (fault, cause) in [
        (
            "1 2 3 4 5 6 7",
            "case 5001 needs 8 faces, but this line has 7, and the input ends inside case 10001",
        ),
        ("1 2 3 4 5 6 7 8 # x", "the face `#` is not a whole number"),
        (
            "1 2 3 4 5 6 7 8 9",
            "case 5001 needs 8 faces, but this line has more, and on line 10002 `10` is extra, after 10001 cases",
        ),
        ("1 2 3 4 5 6 7 11", "the face 11 is outside 1..10"),
        ("0 2 3 4 5 6 7 8", "the face 0 is outside 1..10"),
        ("1 2 3 4 5 6 7 110", "the face 110 is outside 1..10"),
        ("1 2 3 \u{2212}4 5 6 7 8", "the face \u{2212}4 is outside 1..10"),
        ("1 2 3 4 5 6 7 x", "the face `x` is not a whole number"),
    ] {
        let message = usaco(&format!("10001/{good}{fault}/{good}"));
        assert!(message.starts_with(&format!("line 5002: {cause}; ")), "{fault}: {message}");
    }
    assert!(
        usaco(&format!("4999/{good}")).starts_with("line 5001: `4` is extra, after 4999 cases")
    );
    let message = usaco(&format!("{}/{good}", i64::MAX));
    assert!(message.starts_with("line 5001: the input ends here, without case 5001"), "{message}");
    for (input, cause) in [
        ("1/4 5 6 7/2 4 5", "line 2: case 1 needs 8 faces, but lines 2 to 3 have 7, and"),
        ("4 5 6 7 2 4 5 10", "(taking the first 4 as the number of cases);"),
        (
            "2/4 5 6 7/2 4 5/2 2 2 2/1 1 1 1",
            "line 2: case 1 needs 8 faces, but lines 2 to 3 have 7",
        ),
        ("1/4 5 6 7 2 4 5 10 end", "line 2: `end` is extra, after 1 case; remove it, as"),
    ] {
        assert!(usaco(input).contains(cause), "{}", usaco(input));
    }
    assert!(usaco("-1").starts_with("line 1: the number of cases -1 is outside"));
}

#[test]
fn limits() {
    assert_eq!(Die::new([]), Err(Error::NoFaces));
    assert!(matches!(Die::new([1, i64::MIN]), Err(Error::FaceValue { face: i64::MIN, .. })));
    let (small, big) = (Die::new([1]).unwrap(), Die::new(0..1001).unwrap());
    let ask = |a, faces, low, high| complete(a, &small, faces, low..=high, Beats::MoreOften);
    assert!(matches!(ask(&big, 4, 1, 10), Err(Error::TooManyFaces)));
    assert!(matches!(ask(&small, 1001, 1, 10), Err(Error::TooManyFaces)));
    assert_eq!(ask(&small, 0, 1, 10), Err(Error::NoFaces));
    assert!(matches!(ask(&small, 4, 2, 1), Err(Error::EmptyRange { low: 2, high: 1, .. })));
    assert!(matches!(ask(&small, 4, 1, 1_000_000_001), Err(Error::FaceValue { .. })));
}
