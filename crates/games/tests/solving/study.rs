//! Surveys, puzzles and random play, against plain searches that use no index and no numbering.

use std::collections::HashSet;
use std::ops::ControlFlow;

use loopwise_games::chance::Solver;
use loopwise_games::study::{self, Choices, Outcomes, Study};
use loopwise_games::{Selection, Summary, TrySolved, slices, solve, tablebase};

use super::cover::Cover;
use super::sliced_cover::SlicedCover;
use super::tablebases::chain;
use super::*;

fn go_on(_depth: u32) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

/// One open position from each class that play can reach, with its depth.
fn reachable<S: TrySolved>(
    solved: &S,
    is_open: &impl Fn(&S::Position) -> bool,
) -> Vec<(S::Position, usize)> {
    let mut seen = HashSet::new();
    let mut found = Vec::new();
    let mut queue = std::collections::VecDeque::from([(solved.try_start().unwrap().unwrap(), 0)]);
    while let Some((position, depth)) = queue.pop_front() {
        let is_open = is_open(&position) && !solved.try_is_over(&position).unwrap();
        if is_open && seen.insert(solved.try_canonical(position.clone()).unwrap()) {
            let moves = solved.try_ranked_moves(&position).unwrap();
            queue.extend(moves.into_iter().map(|choice| (choice.to, depth + 1)));
            found.push((position, depth));
        }
    }
    found
}

fn moves_that<S: TrySolved>(solved: &S, position: &S::Position, outcome: Outcome) -> usize {
    let moves = solved.try_ranked_moves(position).unwrap();
    moves.iter().filter(|choice| choice.value.outcome() == outcome).count()
}

fn check_survey<S: TrySolved>(solved: &S, is_open: impl Fn(&S::Position) -> bool) {
    let start = solved.try_start().unwrap().unwrap();
    let survey = Study::new(solved).unwrap().survey(Some(&start), &mut go_on).unwrap();

    let value = |position: &S::Position| solved.try_value(position).unwrap().unwrap();
    let positions = reachable(solved, &is_open);
    let mut by_depth = Vec::new();
    let mut by_moves = Vec::new();
    let [mut won, mut drawn, mut lost] = [Choices::default(); 3];
    for (position, depth) in &positions {
        let moves = solved.try_ranked_moves(position).unwrap().len();
        by_moves.resize(by_moves.len().max(moves + 1), 0);
        by_moves[moves] += 1;
        by_depth.resize(depth + 1, Outcomes::default());
        let outcome = value(position).outcome();
        let (count, choices) = match outcome {
            Outcome::Win => (&mut by_depth[*depth].wins, &mut won),
            Outcome::Lose => (&mut by_depth[*depth].losses, &mut lost),
            Outcome::Draw => (&mut by_depth[*depth].draws, &mut drawn),
        };
        *count += 1;
        choices.with_a_choice += u64::from(moves > 1);
        choices.with_one_good_move +=
            u64::from(moves > 1 && moves_that(solved, position, outcome) == 1);
    }
    let values = Vec::from_iter(positions.iter().map(|(position, _)| value(position)));
    assert_eq!(survey.values, Summary::from_iter(values.iter().copied()));
    assert_eq!(
        (survey.by_depth, survey.by_moves, survey.won, survey.drawn),
        (by_depth, by_moves, won, drawn)
    );

    // A longer win is a lesser value.
    let mut wins =
        Vec::from_iter(values.into_iter().filter(|value| value.outcome() == Outcome::Win));
    wins.sort();
    wins.truncate(3);
    assert_eq!(Vec::from_iter(survey.longest_wins.iter().map(value)), wins);
    let in_play = solved.try_select(Selection::reachable_from(start)).unwrap();
    let in_play = HashSet::<_>::from_iter(in_play.map(Result::unwrap));
    assert!(survey.longest_wins.iter().all(|position| in_play.contains(position)));
}

fn check_puzzles<S: TrySolved>(solved: &S, plies: u32) {
    let class = |position: &S::Position| solved.try_canonical(position.clone()).unwrap();
    let is_puzzle = |position: &S::Position| {
        solved.try_value(position).unwrap() == Some(Value::Win(plies))
            && moves_that(solved, position, Outcome::Win) == 1
    };
    let all = solved.try_positions().map(Result::unwrap);
    let expected = HashSet::<_>::from_iter(all.filter(is_puzzle).map(|position| class(&position)));

    let study = Study::new(solved).unwrap();
    let set = study.find_puzzles(plies).unwrap();
    let start = solved.try_start().unwrap();
    let listed = Vec::from_iter(study.puzzles(&set).map(Result::unwrap));
    let best = study.best_puzzles(&set, 1000, start.as_ref(), &mut go_on).unwrap();
    for puzzles in [listed, best] {
        assert_eq!(puzzles.len(), expected.len());
        assert!(expected == puzzles.iter().map(|puzzle| class(&puzzle.position)).collect());
        for puzzle in puzzles {
            assert!(solved.try_best_move(&puzzle.position).unwrap().unwrap().to == puzzle.to);
        }
    }
}

#[test]
fn every_kind_of_solution_has_the_plain_survey_and_puzzles() {
    let mut rng = Rng::with_seed(16);
    for round in 0..400 {
        let game = ListedGame::random(&mut rng);
        let searched = solve(game.clone()).unwrap();
        let cover = Cover::new(game.clone(), if round % 20 == 0 { 1009 } else { 1 });
        let indexed = tablebase::TryTablebase::from(tablebase::solve(cover.clone()).unwrap());
        let slice_of = Vec::from_iter((0..game.len()).map(|node| node % 3));
        let sliced = slices::Solver::new(SlicedCover::new(game, slice_of, 1)).solve().unwrap();

        check_survey(&searched, |_| true);
        check_survey(&indexed, |place| !cover.is_settled(place));
        check_survey(&sliced, |place| !cover.is_settled(place));
        for plies in 1..4 {
            check_puzzles(&searched, plies);
            check_puzzles(&indexed, plies);
            check_puzzles(&sliced, plies);
        }
    }
}

#[test]
fn a_line_too_deep_for_a_byte_is_surveyed_whole() {
    let mut game = chain(3000);
    // Moves back to the start, and to the last position but one, must not be counted again.
    (1..2999).for_each(|node| game.0[node].0.extend([(0, false), (node - 1, false)]));
    check_survey(&solve(game).unwrap(), |_| true);
}

#[test]
fn puzzles_that_play_reaches_come_first_and_then_those_with_tries() {
    let game = solved(
        r#"{"start": "s", "positions": {
            "s": ["plain", "tempting"],
            "plain": ["lost", "easy", "easy"], "tempting": ["lost", "try"], "unreached": ["lost", "try", "try"],
            "easy": ["lost", "lost"], "try": ["lost", "won"], "won": "win", "lost": []}}"#,
    );
    let study = Study::new(&game).unwrap();
    let set = study.find_puzzles(1).unwrap();
    let best = study.best_puzzles(&set, 4, game.start().as_ref(), &mut go_on).unwrap();
    let names = Vec::from_iter(best.iter().map(|puzzle| game.name(&puzzle.position)));
    assert_eq!(names, ["tempting", "plain", "try", "unreached"]);
}

/// The chances of a win and of a loss for the player to move, by following a great many plies.
fn naive_random_play(game: &ListedGame) -> [f64; 2] {
    let mut chances = vec![[0.0; 2]; game.len()];
    loop {
        let before = chances.clone();
        for position in 0..game.len() {
            let moves = game.moves_from(position);
            let after =
                |&(to, again): &ListedMove, side: usize| chances[to][side ^ usize::from(!again)];
            let mean =
                |side| moves.iter().map(|step| after(step, side)).sum::<f64>() / moves.len() as f64;
            chances[position] = match game.listed_ending(position) {
                Some(Outcome::Win) => [1.0, 0.0],
                Some(Outcome::Lose) => [0.0, 1.0],
                Some(Outcome::Draw) => [0.0, 0.0],
                None => [0, 1].map(mean),
            };
        }
        if before == chances {
            return chances[0];
        }
    }
}

#[test]
fn random_play_has_the_chances_that_plain_iteration_gives() {
    let mut rng = Rng::with_seed(17);
    let mut kinds = HashSet::new();
    for _ in 0..1000 {
        let game = ListedGame::random(&mut rng);
        let [wins, losses] = naive_random_play(&game);
        let expected = [wins, losses, 1.0 - wins - losses];
        let solved = solve(game).unwrap();
        let found = study::solve_random_play(&solved, &0, Solver::new()).unwrap();
        assert!(found.error <= 1e-9);
        for (found_chance, expected) in found.chances.unwrap().into_iter().zip(expected) {
            assert!(
                (found_chance - expected).abs() <= found.error + 1e-12,
                "{found:?} for {:?}",
                solved.game()
            );
        }
        kinds.insert(expected.map(|chance| chance > 1e-9));
    }
    assert_eq!(kinds.len(), 7);
}

/// These are big enough to be solved as linear systems.
#[test]
fn random_play_in_long_games_with_one_big_cycle() {
    let mut rng = Rng::with_seed(18);
    for round in 0..8 {
        const SIZE: usize = 1500;
        let endings = [
            Outcome::Win,
            Outcome::Lose,
            if round % 2 == 0 { Outcome::Lose } else { Outcome::Draw },
        ];
        // In some rounds every move changes the position's parity, as when the sides differ.
        let step = |rng: &mut Rng, from: usize| match round % 4 {
            0 | 1 => (rng.usize(..SIZE), rng.u8(..6) == 0),
            _ => (2 * rng.usize(..SIZE / 2) + 1 - from % 2, false),
        };
        let entry = |position: usize| {
            let moves = if position % 49 == 48 { 0 } else { rng.usize(2..6) };
            ((0..moves).map(|_| step(&mut rng, position)).collect(), endings[position % 3])
        };
        let game = ListedGame((0..SIZE).map(entry).collect());
        let expected = naive_random_play(&game);
        let found = study::solve_random_play(&solve(game).unwrap(), &0, Solver::new()).unwrap();
        let [wins, losses, _] = found.chances.unwrap();
        assert!((wins - expected[0]).abs().max((losses - expected[1]).abs()) < found.error + 1e-12);
        assert!(found.error < 1e-9 && wins > 0.1);
    }
}

#[test]
fn a_sample_owns_up_to_its_error_and_to_endless_games() {
    let game = solved(
        r#"{"start": "a", "positions": {"a": ["b", "c", "c"], "b": ["a", "d"], "c": [], "d": "draw"}}"#,
    );
    let sampled = study::sample_random_play(&game, &game.start().unwrap()).unwrap();
    // The chance w of a win is 2/3 + w/6.
    let [wins, losses, _] = sampled.chances.unwrap();
    assert!((wins - 0.8).abs() < sampled.error && losses == 0.0 && sampled.error < 0.005);

    let endless = solved(r#"{"start": "a", "positions": {"a": ["a"]}}"#);
    let sampled = study::sample_random_play(&endless, &endless.start().unwrap()).unwrap();
    let sample = sampled.sample.unwrap();
    assert!(sample.unfinished == sample.games && sampled.error > 1.0);
}
