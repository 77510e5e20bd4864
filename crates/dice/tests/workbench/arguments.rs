//! Dice as a shell hands them over.

use loopwise_dice::DiceSet;

/// The dice as `name=faces`, or the error.
fn parse<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    match DiceSet::parse(words) {
        Ok(set) => {
            let dice = set.names().iter().zip(set.dice());
            Vec::from_iter(dice.map(|(name, die)| format!("{name}={die}"))).join(" ")
        }
        Err(error) => error.to_string(),
    }
}

#[test]
fn a_die_may_be_spread_over_words() {
    for line in [
        "2,4,9 1,6,8 3,5,7",
        "2, 4, 9 1, 6, 8 3, 5, 7",
        "2 , 4 , 9 1 ,6 ,8 3,5,7",
        "2,4,9, 1,6,8, 3,5,7,",
        "2,4,9 , 1,6,8 ,3,5,7",
        "[2, 4, 9] [1, 6, 8] [3, 5, 7]",
        "[2, 4, 9], (1 6 8), { 3, 5, 7 }",
        "d{2, 4, 9} d{1, 6, 8}, d{3,5,7}",
        "A=2, 4, 9, B=1, 6, 8 C=[3 5 7]",
    ] {
        assert_eq!(parse(line.split(' ')), "A=2,4,9 B=1,6,8 C=3,5,7", "{line}");
    }
    for (line, dice) in [
        ("4:2, 9 -1, 0", "A=4,4,9 B=-1,0"),
        ("1..2, 2..3", "A=1,2 B=2,3"),
        ("d2, d3, 2d2", "d2=1,2 d3=1,2,3 2d2=2,3,3,4"),
        ("1, 5 three=3", "A=1,5 three=3"),
        ("3 -1 1,5", "A=3 B=-1 C=1,5"),
        (":(=1,2 :)=3", ":(=1,2 :)=3"),
    ] {
        assert_eq!(parse(line.split(' ')), dice, "{line}");
    }
    assert_eq!(parse(["2, 4, 9,", "1, 6, 8"]), "A=2,4,9 B=1,6,8");
}

#[test]
fn words_that_could_be_meant_two_ways_are_refused() {
    for (line, start) in [
        ("2,4, 9 1,6,8", "`2,4, 9` could be one die or two"),
        ("2, 4,9 1,6,8", "`2, 4,9` could be one die or two"),
        ("1..6, 8 d4", "`1..6, 8` could be one die or two"),
        ("2 4 9, 1 6 8", "`2` could be a die, or a face of one"),
        ("2d6 +1 d12", "`2d6 +1` could be one die or two"),
        ("red=d6 \u{2212}1", "`red=d6 \u{2212}1` could be one die or two"),
        ("[2, 4 1,6", "the face `[2` is not a number"),
    ] {
        let message = parse(line.split(' '));
        assert!(message.starts_with(start), "{line}: {message}");
    }
}

#[test]
fn blanks_and_commas_neither_join_nor_split_a_number() {
    for (word, cause) in [
        ("d6+1 2", "has more after the number added"),
        ("2d6 - 1\t0", "has more after the number added"),
        ("2,4,9 1,6,8", "could be one die or several"),
        ("1,000,2,500", "could have thousands"),
        ("5 12 050", "could have thousands"),
    ] {
        assert!(parse([word]).contains(cause), "{word}: {}", parse([word]));
    }
    assert_eq!(parse(["d2 +  12", "001,010,100", "00,10"]), "d2 +  12=13,14 B=1,10,100 C=0,10");
}
