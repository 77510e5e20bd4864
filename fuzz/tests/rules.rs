//! A quick, seeded round of fuzzing for rules files: good ones with lines and words from others.

use fastrand::Rng;
use loopwise_rules::RulesFile;

#[test]
fn spliced_rules_are_followed_rightly_or_refused_clearly() {
    let file = |name| RulesFile::built_in(name).unwrap().unwrap().text().to_owned();
    let all = String::from_iter(RulesFile::built_in_names().map(file));
    let lines =
        Vec::from_iter(all.lines().filter(|line| line.contains(" = ") && !line.contains("\"\"\"")));
    let words = Vec::from_iter(all.split(|character: char| !character.is_alphanumeric()));
    let small =
        ["tapatan", "hexapawn", "dodgem:3", "hex:3", "connect-four:3x3", "fox-and-hounds:4"]
            .map(file);

    let mut rng = Rng::with_seed(1);
    let mut accepted = 0;
    for _ in 0..3000 {
        let mut text = Vec::from_iter(rng.choice(&small).unwrap().lines().map(str::to_owned));
        for _ in 0..rng.u8(1..3) {
            let place = rng.usize(..text.len());
            let own_words =
                Vec::from_iter(text[place].split(|character: char| !character.is_alphanumeric()));
            let word = *rng.choice(&own_words).unwrap();
            match rng.u8(..4) {
                0 => text[place].clear(),
                1 => text.insert(place, rng.choice(&lines).unwrap().to_string()),
                _ => text[place] = text[place].replacen(word, rng.choice(&words).unwrap(), 1),
            }
        }
        accepted += usize::from(loopwise_fuzz::rules::rules(text.join("\n").as_bytes()));
    }
    assert!((300..2700).contains(&accepted), "{accepted} accepted");
}

#[test]
fn a_forged_table_of_slices_is_refused_or_read_safely() {
    let mut rng = Rng::with_seed(2);
    let mut edit = || [rng.u8(1..), rng.u8(..4), rng.u8(..), rng.u8(..), rng.u8(..2), 0, 0];
    let accepted = (0..500).filter(|_| loopwise_fuzz::rules::forged_table(&edit())).count();
    assert!((1..400).contains(&accepted), "{accepted} accepted");
}
