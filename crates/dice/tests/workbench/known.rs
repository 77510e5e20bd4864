//! The famous sets, against their known answers.

use loopwise_dice::{Contest, DiceSet, FamousSet, Fate, Orders};

use super::*;

fn dice(name: &str) -> Vec<Die> {
    DiceSet::parse([name]).unwrap().dice().to_vec()
}

#[test]
fn links_of_the_famous_sets() {
    for record in records(include_str!("../data/links.txt")) {
        let [name, rolls, wins @ .., total] = &record[..] else { panic!("{record:?}") };
        let matrix = Contest::new(&dice(name)).rolls(rolls.parse().unwrap()).matrix().unwrap();
        for (die, expected) in wins.iter().enumerate() {
            let odds = matrix.odds(die, (die + 1) % matrix.dice_count());
            assert_eq!(format!("{}/{}", odds.wins(), odds.total()), format!("{expected}{total}"));
        }
    }
}

#[test]
fn many_rolls() {
    let pair = DiceSet::parse(["grime:blue", "grime:magenta"]).unwrap();
    for record in records(include_str!("../data/blue-over-magenta.txt")) {
        let rolls = record[0].parse().unwrap();
        let expected: f64 = record[1].parse().unwrap();
        let matrix = Contest::new(pair.dice()).rolls(rolls).matrix().unwrap();
        let chance = matrix.odds(0, 1).win_chance().to_f64();
        assert!((chance - expected).abs() < 1e-15, "{chance}");
    }
}

#[test]
fn best_mixes() {
    for record in records(include_str!("../data/mixes.txt")) {
        let strategy = Contest::new(&dice(record[0])).pick().unwrap();
        assert_eq!(strategy.is_unique().to_string(), record[1]);
        assert_eq!(Vec::from_iter(strategy.mix().iter().map(Chance::to_string)), record[2..]);
    }
}

#[test]
fn what_each_set_is_known_for() {
    assert!(FamousSet::all().iter().all(|set| set.set().dice() == dice(set.name())));

    let grime = Contest::new(&dice("grime")).trend(1..=2).unwrap();
    let given = &grime.first_cycles(Beats::MoreOften)[1];
    assert_eq!(
        grime.fates(given, Beats::MoreOften),
        [(1..=1, Fate::Holds), (2..=2, Fate::Reversed)]
    );

    let miwin = Contest::new(&dice("miwin")).matrix().unwrap();
    assert_eq!(RULES.map(|rule| miwin.tournament(rule).is_nontransitive()), [true, false]);

    let oskar = Contest::new(&dice("oskar")).matrix().unwrap();
    let beats = |a, b| oskar.odds(a, b).win_chance().to_string() == "5/9";
    for (a, b) in all_pairs(7) {
        assert!((0..7).any(|third| beats(third, a) && beats(third, b)), "{a} {b}");
    }

    let together = Contest::new(&dice("go-first")).together().unwrap();
    let Orders::Equal(chance) = together.orders() else { panic!("{together:?}") };
    assert_chance(chance, 864_u32, 20_736_u32);
    assert!(!together.can_tie());
}
