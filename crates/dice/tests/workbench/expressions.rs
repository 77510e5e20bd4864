//! Pools, explosions, sums and fractions, against their rolls listed one by one.

use loopwise_dice::{Contest, DiceSet, Fraction};

use super::*;

fn die(text: &str) -> Die {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn rolls_of(faces: &[i64], rolls: usize) -> Vec<Vec<i64>> {
    choices(vec![faces.to_vec(); rolls])
}

#[test]
fn pools_are_their_sorted_rolls() {
    let mut rng = Rng::with_seed(17);
    for base in random_dice(150, 5, 4, &mut rng) {
        let rolls = rng.usize(1..=5);
        let kept = rng.usize(1..=rolls);
        let dropped = rolls - kept;
        let mut all = rolls_of(&Vec::from_iter(base.faces()), rolls);
        all.iter_mut().for_each(|roll| roll.sort_unstable());
        let highest = Die::new(all.iter().map(|roll| roll[dropped..].iter().sum())).unwrap();
        let lowest = Die::new(all.iter().map(|roll| roll[..kept].iter().sum())).unwrap();
        let pool = format!("{rolls}d{{{base}}}");
        assert_eq!(die(&format!("{pool}kh{kept}")), highest);
        assert_eq!(die(&format!("{pool}dl{dropped}")), highest);
        assert_eq!(die(&format!("{pool}kl{kept}")), lowest);
        assert_eq!(die(&format!("{pool}dh{dropped}")), lowest);
    }
}

#[test]
fn explosions_stop_at_the_first_lower_face() {
    let mut rng = Rng::with_seed(18);
    for base in random_dice(100, 4, 4, &mut rng) {
        let depth = rng.usize(..4);
        let top = *base.range().end();
        let total = |roll: &Vec<i64>| {
            let last = roll.iter().position(|&face| face < top).unwrap_or(depth);
            roll[..=last].iter().sum()
        };
        let all = rolls_of(&Vec::from_iter(base.faces()), depth + 1);
        assert_eq!(
            die(&format!("d{{{base}}}!depth{depth}")),
            Die::new(all.iter().map(total)).unwrap()
        );
    }
    assert_eq!(DiceSet::parse(["d6!", "d6"]).unwrap().explosion_limits(), [Some(9), None]);
}

#[test]
fn differences_and_statistics() {
    let mut rng = Rng::with_seed(19);
    for pair in random_dice(200, 6, 9, &mut rng).chunks(2) {
        let all = choices(pair.iter().map(|die| die.faces().collect()));
        let mut totals = Vec::from_iter(all.iter().map(|roll| roll[0] - roll[1] + 2));
        totals.sort_unstable();
        let difference = die(&format!("d{{{}}}-d{{{}}}+2", pair[0], pair[1]));
        assert_eq!(difference, Die::new(totals.clone()).unwrap());

        let sides = totals.len() as i64;
        let sum: i64 = totals.iter().sum();
        let squares: i64 = totals.iter().map(|total| total * total).sum();
        let ratio = |top: i64, bottom: i64| format!("{top}/{bottom}").parse::<Fraction>().unwrap();
        assert_eq!(difference.mean(), ratio(sum, sides));
        assert_eq!(difference.variance(), ratio(sides * squares - sum * sum, sides * sides));
        assert_eq!(
            difference.median(),
            ratio(totals[(totals.len() - 1) / 2] + totals[totals.len() / 2], 2)
        );
        let under_3 = totals.partition_point(|&total| total < 3);
        assert_chance(&difference.at_most(&ratio(5, 2)), under_3, totals.len());
        assert_chance(&difference.at_least(&3.into()), totals.len() - under_3, totals.len());
    }
}

/// These chances of winning outright were worked out with icepool.
#[test]
fn known_odds() {
    for (a, b, chance) in [
        ("2d6+d4", "d20", "17/40"),
        ("d6-d4", "d4", "5/24"),
        ("2d20kh1", "d20", "513/800"),
        ("4d6dl1", "3d6", "29029/46656"),
        ("4dF", "d4", "7/108"),
        ("d%", "d20", "179/200"),
        ("d6!", "d8", "35/96"),
    ] {
        assert_eq!(die(a).odds(&die(b)).win_chance().to_string(), chance, "{a}");
    }
}

#[test]
fn other_spellings() {
    for text in [
        "4d6k3",
        "4D6D1",
        "4d6dl",
        "4d6 drop lowest",
        "4d6 keep the highest 3",
        "output [highest 3 of 4d6]",
    ] {
        assert_eq!(die(text), die("4d6kh3"), "{text}");
        assert_eq!(DiceSet::parse(text.split(' ')).unwrap().dice(), [die(text)], "{text}");
    }
    assert_eq!(die("[explode d6]"), die("d6!!"));
    assert_eq!(DiceSet::parse(["2d6", "+", "d4", "d8"]).unwrap().names(), ["2d6 + d4", "d8"]);
}

#[test]
fn what_is_lacking_is_named() {
    for (text, part) in [
        ("4d6r1", "rerolling"),
        ("5d10>7", "counting successes"),
        ("5d10>=7", "counting successes"),
        ("2*d6", "multiplication"),
        ("d6/2", "division"),
        ("d6!p", "penetrating"),
        ("d6!>4", "chosen face"),
        ("4d6!kh3", "write !!"),
        ("(d6+1)", "brackets"),
        ("[middle 1 of 3d6]", "a function other than"),
        ("4d6kh5", "would keep 5 of its 4"),
        ("9999d999kh500", "too many rolls"),
    ] {
        let message = DiceSet::parse([text]).unwrap_err().to_string();
        assert!(message.contains(part), "{text}: {message}");
    }
}

#[test]
fn fractions_have_the_odds_of_their_multiples() {
    let mut rng = Rng::with_seed(20);
    for whole in random_dice(180, 5, 12, &mut rng).chunks(3) {
        let in_twelfths = |whole: &Die| {
            die(&Vec::from_iter(whole.faces().map(|face| format!("{face}/12"))).join(","))
        };
        let parts = Vec::from_iter(whole.iter().map(in_twelfths));
        assert_eq!(die(&parts[0].to_string()), parts[0]);
        assert_eq!(parts[0].odds(&parts[1]), whole[0].odds(&whole[1]));
        let [ours, theirs] = [&parts[..], whole].map(|dice| Contest::new(dice).rolls(2));
        assert_eq!(ours.matrix().unwrap().odds(0, 2), theirs.matrix().unwrap().odds(0, 2));
        assert_eq!(
            ours.together().unwrap().highest_alone(),
            theirs.together().unwrap().highest_alone()
        );
    }
    assert_eq!(die("d2+0.5").to_string(), "1.5,2.5");
}
