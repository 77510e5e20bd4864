//! The odds of pairs, of matches and of leads, against counting every roll.

use loopwise_dice::{Contest, Lead, Odds};

use super::*;

fn counts(odds: &Odds) -> [u64; 3] {
    [odds.wins(), odds.ties(), odds.losses()].map(|count| count.to_u64().unwrap())
}

fn odds_of(wins: u64, ties: u64, losses: u64) -> Odds {
    Die::from_counts([(1, wins), (0, ties), (-1, losses)]).unwrap().odds(&Die::new([0]).unwrap())
}

/// The sum of each sequence of so many rolls.
fn naive_sums(die: &Die, rolls: u32) -> Vec<i64> {
    let sequences = choices((0..rolls).map(|_| die.faces().collect()));
    sequences.iter().map(|faces| faces.iter().sum()).collect()
}

#[test]
fn sums_of_rolls() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..200 {
        let dice = random_dice(3, 4, 5, &mut rng);
        let rolls = rng.u32(1..=3);
        let matrix = Contest::new(&dice).rolls(rolls).matrix().unwrap();
        for (a, b) in all_pairs(3) {
            let [wins, ties, losses] =
                naive_odds(&naive_sums(&dice[a], rolls), &naive_sums(&dice[b], rolls));
            assert_eq!(counts(&matrix.odds(a, b)), [wins, ties, losses]);
            assert_eq!(matrix.beats(a, b, Beats::MoreOften), wins > losses);
            assert_eq!(matrix.beats(a, b, Beats::OverHalf), wins > ties + losses);

            let a_sum = dice[a].sum_of(rolls).unwrap();
            let b_sum = dice[b].sum_of(rolls).unwrap();
            assert_eq!(a_sum.odds(&b_sum), matrix.odds(a, b));
        }
    }
}

/// The numbers of sides are on either side of the limit of each width of word, and the numbers of
/// dice are on either side of a whole block.
#[test]
fn every_kind_of_matrix() {
    let mut rng = Rng::with_seed(3);
    let mut side_counts = Vec::new();
    for bits in [8, 16, 30, 32] {
        side_counts.extend([(63 << bits) / 64, (1 << bits) - 1, 1 << bits]);
    }
    side_counts.extend([6, u64::MAX]);
    let dice_counts = [2, 63, 64, 65, 130].into_iter().cycle();

    for (sides, dice_count) in side_counts.into_iter().zip(dice_counts) {
        let mut dice = Vec::new();
        for _ in 0..dice_count {
            let some = rng.u64(..=sides);
            let counts = [(rng.i64(-9..9), some), (rng.i64(-9..9), sides - some)];
            dice.push(Die::from_counts(counts).unwrap());
        }
        let matrix = Contest::new(&dice).matrix().unwrap();
        for (a, b) in all_pairs(dice_count) {
            let odds = dice[a].odds(&dice[b]);
            assert_eq!(matrix.odds(a, b), odds, "{sides} sides");
            for rule in RULES {
                assert_eq!(matrix.beats(a, b, rule), odds.beats(rule));
            }
        }
    }
}

#[test]
fn a_matrix_of_megabytes() {
    let mut rng = Rng::with_seed(3);
    let dice = random_dice(1500, 20, 50, &mut rng);
    let matrix = Contest::new(&dice).matrix().unwrap();
    let copy = matrix.clone();
    for a in 0..dice.len() {
        let b = rng.usize(..dice.len());
        let expected =
            naive_odds(&Vec::from_iter(dice[a].faces()), &Vec::from_iter(dice[b].faces()));
        assert_eq!(counts(&matrix.odds(a, b)), expected);
        assert_eq!(counts(&copy.odds(a, b)), expected);
    }
}

/// The ways to win most of so many games, by trying every sequence of won and lost games.
fn naive_match_wins(wins: u64, losses: u64, games: u32) -> u64 {
    let mut ways = 0;
    for sequence in 0..1_u32 << games {
        let won = sequence.count_ones();
        if 2 * won > games {
            ways += wins.pow(won) * losses.pow(games - won);
        }
    }
    ways
}

#[test]
fn matches() {
    for odds in choices([vec![0, 1, 2, 6], vec![0, 3], vec![0, 1, 4]]) {
        let [wins, ties, losses] = odds[..] else { unreachable!() };
        for games in [1, 3, 5, 9] {
            if wins + losses == 0 {
                assert_eq!(odds_of(0, 3, 0).best_of(games), Ok(None));
                continue;
            }
            let chance = odds_of(wins, ties, losses).best_of(games).unwrap().unwrap();
            let expected = naive_match_wins(wins, losses, games);
            assert_chance(&chance, expected, (wins + losses).pow(games));
        }
    }
    let dice = random_dice(9, 3, 2, &mut Rng::with_seed(3));
    let matches = Contest::new(&dice).best_of(5).unwrap();
    for (a, b) in all_pairs(dice.len()) {
        assert_eq!(Ok(matches.chance(a, b)), dice[a].odds(&dice[b]).best_of(5));
    }
}

/// Plays a game at a time, and keeps the ways to have each score. A win scores 2 and a tie 1.
fn naive_lead(wins: u64, ties: u64, losses: u64) -> u32 {
    let mut ways = vec![BigUint::from(1_u8)];
    let mut games = 0;
    loop {
        let mut next = vec![BigUint::ZERO; ways.len() + 2];
        for (score, count) in ways.iter().enumerate() {
            next[score] += count * losses;
            next[score + 1] += count * ties;
            next[score + 2] += count * wins;
        }
        ways = next;
        games += 1;

        let leading: BigUint = ways[games as usize + 1..].iter().sum();
        let all: BigUint = ways.iter().sum();
        if leading * 20_u8 >= all * 19_u8 {
            return games;
        }
    }
}

#[test]
fn games_to_lead() {
    let mut cases = choices([vec![3, 4, 7], vec![0, 1, 9], vec![0, 1, 2]]);
    // These win exactly 95% of their games, or differ from that by a tiny amount.
    let twentieth = u64::MAX / 20;
    cases.extend([
        vec![19, 0, 1],
        vec![19, 1, 0],
        vec![19 * twentieth - 1, 0, twentieth],
        vec![19 * twentieth + 1, 0, twentieth],
    ]);
    for case in cases {
        let [wins, ties, losses] = case[..] else { unreachable!() };
        let expected = Lead::After(naive_lead(wins, ties, losses));
        assert_eq!(odds_of(wins, ties, losses).games_to_lead(), expected, "{case:?}");
    }
    assert_eq!(odds_of(2, 1, 2).games_to_lead(), Lead::Never);
    assert_eq!(odds_of(0, 1, 0).games_to_lead(), Lead::Never);
}
