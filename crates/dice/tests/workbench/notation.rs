use loopwise_dice::DiceSet;

use super::*;

#[test]
fn every_form() {
    for (text, faces) in [
        ("2,2,4", &[2, 2, 4][..]),
        (" 4 2, 2 ", &[2, 2, 4]),
        ("[2, 2, 4]", &[2, 2, 4]),
        ("4:3,9,7:0", &[4, 4, 4, 9]),
        ("3..5", &[3, 4, 5]),
        ("-2..-1:2,0", &[-2, -2, -1, -1, 0]),
        ("\u{2212}1,+0,1.0,20e-1,3.00E+00", &[-1, 0, 1, 2, 3]),
        ("d4", &[1, 2, 3, 4]),
        ("D2 - 1", &[0, 1]),
        ("d{1,2,4,4}", &[1, 2, 4, 4]),
        ("d{1:4, 2, 3}", &[1, 1, 1, 1, 2, 3]),
        ("2d{0,3}", &[0, 3, 3, 6]),
        ("2d2+10", &[12, 13, 13, 14]),
        ("-1000000000,1000000000", &[-1_000_000_000, 1_000_000_000]),
    ] {
        assert_eq!(text.parse(), Die::new(faces.iter().copied()), "{text}");
    }
    assert_eq!("40d6".parse(), Die::new(1..=6).unwrap().sum_of(40));
}

#[test]
fn faults_are_named() {
    for (text, part) in [
        ("", "no faces"),
        ("4:0", "no faces"),
        ("red=1..2.5", "in the die `red`, the face `2.5` is not a whole number"),
        ("1,1e-999999999", "decimal places"),
        ("1,1.0000000000000000000001", "decimal places"),
        ("1/999983,1/999979", "no common denominator"),
        ("1,x\u{1b}", r"`x\u{1b}` is not a number"),
        ("1,,2", "a comma with no face"),
        ("1000000001", "too far from zero"),
        ("1e999999999", "too far from zero"),
        ("2d{1,900000000}", "too far from zero"),
        ("5..3", "is empty"),
        ("5..", "is not a range"),
        ("4:-1", "is not a face and a count"),
        ("d0", "`d0` is not a die"),
        ("d{1,2", "is not a die"),
        ("0d6", "can't sum 0 rolls"),
        ("99999999999d6", "sums too many rolls"),
        ("1000d1000", "sums too many rolls"),
        ("d1000000000", "too many different faces"),
        ("0..1000000", "too many different faces"),
        ("effron", "is neither a die nor a set; write faces such as 2,4,9, or one of efron,"),
        ("grime:green", "choose from red, blue, olive"),
    ] {
        let message = DiceSet::parse([text]).unwrap_err().to_string();
        assert!(message.contains(part), "{text}: {message}");
    }
}

#[test]
fn a_die_reads_back_as_it_displays() {
    let mut rng = Rng::with_seed(3);
    for die in random_dice(500, 40, 6, &mut rng) {
        for die in [die.sum_of(rng.u32(2..30)).unwrap(), die] {
            assert_eq!(die.to_string().parse(), Ok(die));
        }
    }
    assert_eq!("d20".parse::<Die>().unwrap().to_string(), "1..20");
}

#[test]
fn names() {
    let names = |words: &[&str]| DiceSet::parse(words).map(|set| set.names().join("|"));
    assert_eq!(
        names(&["1,2", "a=b=3", "d6", "d6", "grime:RED", "efron:B"]).unwrap(),
        "A|a=b|d6|d6 #4|red|efron:B"
    );
    assert_eq!(names(&["lo-shu"]).unwrap(), "A|B|C");
    assert_eq!(names(&["1", "lo-shu"]).unwrap(), "A|lo-shu:A|lo-shu:B|lo-shu:C");
    assert_eq!(names(&["1", "A=2"]).unwrap(), "A #1|A");
    assert!(names(&["1"; 28]).unwrap().ends_with("Y|Z|AA|AB"));
    assert!(names(&["red=1", "red=2"]).unwrap_err().to_string().contains("`red` names two dice"));
}
