//! The cycles, counters and trends of a set, against a list of every cycle.

use std::cmp::Reverse;
use std::collections::HashSet;

use loopwise_dice::{Contest, Fate, Matrix, Tournament};

use super::*;

/// For each two dice, the strength of the link between them. It is positive if the first wins.
type Strengths = Vec<Vec<i64>>;

fn naive_strengths(dice: &[Die], rule: Beats) -> Strengths {
    /// The rolls of any two dice of up to six faces divide this.
    const COMMON_DENOMINATOR: u64 = 3600;

    let faces = Vec::from_iter(dice.iter().map(|die| Vec::from_iter(die.faces())));
    let mut strengths = vec![vec![0; dice.len()]; dice.len()];
    for (a, b) in all_pairs(dice.len()) {
        let [wins, ties, losses] = naive_odds(&faces[a], &faces[b]);
        let against = if rule == Beats::MoreOften { losses } else { ties + losses };
        let scale = COMMON_DENOMINATOR / (wins + ties + losses);
        strengths[a][b] = (wins as i64 - against as i64) * scale as i64;
    }
    strengths
}

fn links(cycle: &[usize]) -> impl Iterator<Item = (usize, usize)> {
    (0..cycle.len()).map(|place| (cycle[place], cycle[(place + 1) % cycle.len()]))
}

/// Every cycle, each starting from its lowest die.
fn all_cycles(strengths: &Strengths) -> Vec<Vec<usize>> {
    let dice = strengths.len();
    let mut paths = Vec::from_iter((0..dice).map(|die| vec![die]));
    let mut cycles = Vec::new();
    while let Some(path) = paths.pop() {
        let first = path[0];
        let last = path[path.len() - 1];
        for next in (first..dice).filter(|&next| strengths[last][next] > 0) {
            if next == first {
                cycles.push(path.clone());
            } else if !path.contains(&next) {
                paths.push([&path[..], &[next]].concat());
            }
        }
    }
    cycles
}

/// Dice of 2 to 6 faces that all have a mean of zero, which makes for cycles and for ties.
fn rivals(count: usize, rng: &mut Rng) -> Vec<Die> {
    let mut dice = Vec::new();
    for _ in 0..count {
        let mut faces = Vec::from_iter((0..rng.usize(1..6)).map(|_| rng.i64(-4..=4)));
        faces.push(-faces.iter().sum::<i64>());
        dice.push(Die::new(faces).unwrap());
    }
    dice
}

#[track_caller]
fn check_cycles(tournament: &Tournament<'_>, strengths: &Strengths) {
    let link_count = strengths.iter().flatten().filter(|&&strength| strength > 0).count();
    assert_eq!(tournament.links(), link_count);

    let cycles = all_cycles(strengths);
    let weakest = |cycle: &[usize]| links(cycle).map(|(a, b)| strengths[a][b]).min();
    let strongest =
        cycles.iter().min_by_key(|&cycle| (Reverse(weakest(cycle)), cycle.len(), cycle));
    assert_eq!(tournament.strongest_cycle().as_ref(), strongest, "{strengths:?}");
    assert_eq!(tournament.is_nontransitive(), strongest.is_some());

    let longest = tournament.longest_cycle();
    let length = longest.as_ref().map(|cycle| cycle.dice().len());
    assert_eq!(length, cycles.iter().map(Vec::len).max());
    if let Some(longest) = longest {
        assert!(longest.is_proved());
        assert!(cycles.contains(&longest.dice().to_vec()));
    }
}

#[track_caller]
fn check_counters(tournament: &Tournament<'_>, strengths: &Strengths) {
    let dice = 0..strengths.len();
    let best_reply = |die: usize| {
        let others = dice.clone().filter(|&other| other != die);
        others.min_by_key(|&other| -strengths[other][die]).unwrap()
    };
    let threat = |die: usize| strengths[best_reply(die)][die];
    for die in dice.clone() {
        assert_eq!(tournament.best_counter(die), (threat(die) > 0).then(|| best_reply(die)));
    }
    let unbeaten = Vec::from_iter(dice.clone().filter(|&die| threat(die) <= 0));
    assert_eq!(tournament.unbeaten(), unbeaten);
    assert_eq!(Some(tournament.best_first_pick()), dice.clone().min_by_key(|&die| threat(die)));
}

#[test]
fn small_sets() {
    let mut rng = Rng::with_seed(3);
    let mut cases_by_length = [0; 11];
    for case in 0..3000 {
        let dice = rivals(rng.usize(2..=10), &mut rng);
        let rule = RULES[case % 2];
        // In every third case each side has so many copies that the odds need big numbers.
        let copies: u64 = if case % 3 == 2 { 1 << 40 } else { 1 };
        let scaled = |die: &Die| Die::from_counts(die.faces().map(|face| (face, copies))).unwrap();
        let matrix = Contest::new(&Vec::from_iter(dice.iter().map(scaled))).matrix().unwrap();
        let tournament = matrix.tournament(rule);

        let strengths = naive_strengths(&dice, rule);
        check_cycles(&tournament, &strengths);
        check_counters(&tournament, &strengths);
        cases_by_length[tournament.strongest_cycle().map_or(0, |cycle| cycle.len())] += 1;
    }
    let [no_cycle, _, _, of_three, of_four, ..] = cases_by_length;
    assert!(no_cycle > 100 && of_three > 100 && of_four > 20, "{cases_by_length:?}");
}

/// Checks that the longest cycle is a cycle, and gives its length and whether it is proved.
#[track_caller]
fn check_longest(dice: &[Die]) -> (usize, bool) {
    let matrix = Contest::new(dice).matrix().unwrap();
    let longest = matrix.tournament(Beats::MoreOften).longest_cycle().unwrap();
    let distinct = HashSet::<&usize>::from_iter(longest.dice());
    assert_eq!(distinct.len(), longest.dice().len());
    assert!(links(longest.dice()).all(|(a, b)| matrix.beats(a, b, Beats::MoreOften)));
    (distinct.len(), longest.is_proved())
}

/// So many copies of each of the three dice of the Lo Shu square.
fn lo_shu(copies: [usize; 3]) -> Vec<Die> {
    let mut dice = Vec::new();
    for (faces, copies) in [[2, 4, 9], [1, 6, 8], [3, 5, 7]].into_iter().zip(copies) {
        dice.extend(vec![Die::new(faces).unwrap(); copies]);
    }
    dice
}

#[test]
fn a_long_cycle_is_called_longest_only_if_proved() {
    assert_eq!(check_longest(&lo_shu([30, 30, 30])), (90, true));
    assert_eq!(check_longest(&lo_shu([4, 6, 7])), (12, true));
    assert_eq!(check_longest(&lo_shu([20, 30, 40])), (60, false));
}

#[test]
fn a_big_set_where_every_pair_has_a_winner() {
    // Each die has a face in each of three bands, and of two dice the winner is higher in two.
    let mut rng = Rng::with_seed(3);
    let mut bands = [0, 1000, 2000].map(|start| Vec::from_iter(start..start + 150));
    for band in &mut bands {
        rng.shuffle(band);
    }
    let die = |die: usize| Die::new(bands.iter().map(|band| band[die])).unwrap();
    let (length, is_proved) = check_longest(&Vec::from_iter((0..150).map(die)));
    assert!(is_proved && length > 140, "{length}");
}

#[track_caller]
fn check_fate(fate: Fate, cycle: &[usize], matrix: &Matrix, rule: Beats) {
    let holds = links(cycle).all(|(a, b)| matrix.beats(a, b, rule));
    let is_reversed = links(cycle).all(|(a, b)| matrix.beats(b, a, rule));
    let has_no_cycle = matrix.tournament(rule).strongest_cycle().is_none();
    assert_eq!(fate == Fate::Holds, holds);
    assert_eq!(fate == Fate::Reversed, is_reversed);
    assert_eq!(fate == Fate::Vanished, has_no_cycle);
}

#[test]
fn trends_agree_with_each_number_of_rolls() {
    let mut rng = Rng::with_seed(3);
    let rule = Beats::MoreOften;
    let mut fates_seen = HashSet::new();
    for _ in 0..300 {
        let dice = rivals(6, &mut rng);
        let trend = Contest::new(&dice).trend(1..=5).unwrap();
        let matrix_at = |rolls| Contest::new(&dice).rolls(rolls).matrix().unwrap();

        let winners = trend.winners(0, 1, rule);
        assert!(winners.iter().flat_map(|(rolls, _)| rolls.clone()).eq(1..=5));
        assert!(winners.array_windows().all(|[(_, winner), (_, next)]| winner != next));
        for (rolls, winner) in winners {
            for matrix in rolls.map(matrix_at) {
                assert_eq!(matrix.beats(0, 1, rule), winner == Some(0));
                assert_eq!(matrix.beats(1, 0, rule), winner == Some(1));
            }
        }

        let Some(cycle) = trend.first_cycles(rule).pop() else { continue };
        for (rolls, fate) in trend.fates(&cycle, rule) {
            check_fate(fate, &cycle, &matrix_at(*rolls.end()), rule);
            fates_seen.insert(fate);
        }
    }
    assert_eq!(fates_seen.len(), 4);
}
