//! The compiler, against the interpreter.

use std::collections::HashSet;
use std::ops::ControlFlow;

use loopwise_games::slices::{Sliced, Solver, tasks};
use loopwise_games::study::{Study, solve_random_play};
use loopwise_games::{
    Game, Moves, Named, Notation, Selection, Solved, TryNamed, TrySolved, chance,
};
use loopwise_rules::{Compiled, Rules};

use crate::{built_in, random};

/// Larger games are left out, to keep the test quick.
const MOST_INDEXES: u64 = 20_000;

fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("RULES_CASES").map_or(500, |cases| cases.parse().unwrap())
}

#[test]
fn random_rules_have_the_same_values_both_ways() {
    let mut compared = 0;
    for seed in seeds() {
        let text = random::rules_file(seed);
        let Ok(rules) = Rules::parse(&text) else { continue };
        let Ok(game) = rules.compile() else { continue };
        if tasks(&game, None).unwrap().iter().map(|task| task.indexes()).sum::<u64>()
            <= MOST_INDEXES
        {
            let outcome = std::panic::catch_unwind(|| compare(rules, game));
            assert!(outcome.is_ok(), "seed {seed}:\n{text}");
            compared += 1;
        }
    }
    assert!(3 * compared > seeds().end, "only {compared} were compared");
}

fn compare(rules: Rules, game: Compiled) {
    let solved = Solver::new(game).solve().unwrap();
    let checked = solved.try_verify().unwrap().unwrap_or_else(|fault| {
        panic!("{}: {fault}", solved.game().name(&fault.position));
    });
    assert_eq!(solved.try_count(Selection::all()).unwrap().positions(), checked as u64);
    for selection in [Selection::all().unended(), Selection::all().folded()] {
        let listed = solved.try_select(selection.clone()).unwrap().count();
        assert_eq!(solved.try_count(selection).unwrap().positions(), listed as u64);
    }

    // A search uses no index and no symmetry.
    let searched = loopwise_games::solve(rules).unwrap();
    for state in searched.positions() {
        let name = searched.name(&state);
        let position = solved.try_find(&name).unwrap();
        assert_eq!(solved.try_name(&position).unwrap(), name);
        assert_eq!(solved.try_value(&position).unwrap(), searched.value(&state), "{name}");
    }
    let reachable = Selection::reachable_from(solved.game().start());
    assert_eq!(
        solved.try_count(reachable.clone()).unwrap(),
        searched.count(Selection::all()).unwrap()
    );
    assert_eq!(
        solved.try_count(reachable.unended()).unwrap(),
        searched.count(Selection::all().unended()).unwrap()
    );
    compare_studies(&solved, &searched);
}

/// The compiler's quick moves may repeat, which would show in the branching and in random play.
fn compare_studies(solved: &impl TrySolved, searched: &impl TrySolved) {
    fn random_play(solved: &impl TrySolved) -> f64 {
        let start = solved.try_start().unwrap().unwrap();
        solve_random_play(solved, &start, chance::Solver::new()).unwrap().value
    }
    assert!((random_play(solved) - random_play(searched)).abs() < 2e-9);

    let start = solved.try_start().unwrap().unwrap();
    let survey =
        Study::new(solved).unwrap().survey(Some(&start), &mut |_| ControlFlow::Continue(()));
    let mut by_moves = Vec::new();
    for position in solved.try_select(Selection::reachable_from(start).folded().unended()).unwrap()
    {
        let moves = solved.try_ranked_moves(&position.unwrap()).unwrap().len();
        by_moves.resize(by_moves.len().max(moves + 1), 0);
        by_moves[moves] += 1;
    }
    assert_eq!(survey.unwrap().by_moves, by_moves);
}

#[test]
fn the_large_games_have_the_same_moves_both_ways() {
    let mut rng = fastrand::Rng::with_seed(1);
    for name in ["morris:6", "teeko", "draughts:3v3", "chess:KQPKRN", "connect-four:6x4", "hex:4"] {
        let game = built_in(name).compile().unwrap();
        let mut compared = 0;
        for _ in 0..4000 {
            let slice = rng.usize(..game.slices());
            let Some(position) = game.position_in(slice, rng.u64(..=game.slice_size(slice))) else {
                continue;
            };
            let position = game.image(&position, rng.usize(..game.symmetries()));
            assert_eq!(game.parse(&Notation::name(&game, &position)), Ok(position));

            let (mut quick, mut plain) = (Moves::default(), Moves::default());
            if game.ending(&position).is_none() {
                game.moves(&position, &mut plain);
            }
            game.shortcuts().unwrap().list_moves(&position, &mut quick);
            let [quick, plain] =
                [&quick, &plain].map(|moves| HashSet::<_>::from_iter(moves.iter()));
            assert_eq!(quick, plain, "{name}: {}", Notation::name(&game, &position));
            compared += 1;
        }
        assert!(compared > 1000, "{name}");
    }
}
