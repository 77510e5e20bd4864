use std::collections::HashSet;
use std::ops::ControlFlow;

use loopwise_games::catalog::{Dobutsu, Quixo};
use loopwise_games::tablebase::{self, Indexed, Solver, Stage, self_test};
use loopwise_games::{Error, Explorer, Notation, Selection, Summary};

use super::cover::{Bug, Cover, Place};
use super::*;

/// Each position leads to the next, and the last is lost.
pub(crate) fn chain(length: usize) -> ListedGame {
    ListedGame(
        (1..=length)
            .map(|next| (Vec::from_iter((next < length).then_some((next, false))), Outcome::Lose))
            .collect(),
    )
}

#[track_caller]
fn assert_values(game: Cover, expected: &[Value]) {
    let solution = tablebase::solve(game).unwrap();
    let values =
        Vec::from_iter((0..expected.len()).map(|node| solution.value(&(node, 0)).unwrap()));
    assert!(values == expected, "{values:?} of {:?}", solution.game().table);
    assert_eq!(solution.verify(), Ok(solution.positions().count()));
}

#[test]
fn random_games() {
    let mut rng = Rng::with_seed(5);
    for round in 0..3000 {
        let game = Cover::new(ListedGame::random(&mut rng), if round % 50 == 0 { 1009 } else { 1 });
        assert_eq!(self_test(&game, 40), Ok(()));
        assert_values(game.clone(), &game.table.naive());
    }
}

#[test]
fn an_extra_turn_into_a_dead_end_is_weighed_against_a_win_at_once() {
    // 1 has no move, 2 has ended, and 3 wins at once.
    let rest = [vec![], vec![], vec![(2, false)]];
    for (moves, value) in [
        (vec![(3, true), (1, false)], Value::Win(1)),
        (vec![(3, true), (1, true)], Value::Win(2)),
        (vec![(3, false), (1, true)], Value::Lose(2)),
    ] {
        let table = ListedGame(
            [moves].into_iter().chain(rest.clone()).map(|moves| (moves, Outcome::Lose)).collect(),
        );
        assert_values(
            Cover::new(table, 1),
            &[value, Value::Lose(0), Value::Lose(0), Value::Win(1)],
        );
    }
}

#[test]
fn cells_widen_for_distances_and_for_moves() {
    for length in [250, 251, 252, 253, 254, 255, 256, 257, 70_000] {
        let value =
            |left: u32| if left.is_multiple_of(2) { Value::Lose(left) } else { Value::Win(left) };
        assert_values(
            Cover::new(chain(length), 1),
            &Vec::from_iter((0..length as u32).rev().map(value)),
        );
    }
    for moves in [249, 250, 251, 256, 600] {
        // The start has so many moves, each to a win in 3.
        let mut table =
            ListedGame(vec![((1..=moves).map(|to| (to, false)).collect(), Outcome::Lose)]);
        table.0.extend((0..moves).map(|_| (vec![(moves + 1, false)], Outcome::Lose)));
        table.0.extend(chain(3).0.into_iter().map(|(next, ending)| {
            (next.iter().map(|(to, _)| (to + moves + 1, false)).collect(), ending)
        }));
        assert_eq!(table.naive()[0], Value::Lose(4));
        assert_values(Cover::new(table.clone(), 13), &table.naive());
    }
}

#[test]
fn memory_is_checked_first_and_before_widening() {
    let solve = |length, megabytes| {
        let game = Cover::new(chain(length), 8_000_000 / length as u64);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
        pool.install(|| Solver::new(game).megabytes(megabytes).solve().map(drop))
    };
    assert!(matches!(solve(100, 5), Err(Error::Memory { megabytes: 9..12, allowed: Some(5), .. })));
    assert_eq!(solve(100, 12), Ok(()));
    assert!(matches!(solve(400, 12), Err(Error::Memory { megabytes: 17..20, .. })));
    let message = Solver::new(Quixo::new(5).unwrap())
        .megabytes(64_000)
        .check_memory()
        .unwrap_err()
        .to_string();
    assert!(message.contains(" GB of memory, and may have 64 GB;"), "{message}");
}

#[test]
fn progress_goes_by_level_and_can_stop_it() {
    let mut stages = Vec::new();
    let solver = Solver::new(Cover::new(chain(9), 1)).on_progress(|stage, _| {
        stages.push(stage);
        if stage == Stage::Level(4) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    assert_eq!(solver.solve().map(drop), Err(Error::Stopped));
    stages.dedup();
    assert!(stages.into_iter().eq([Stage::Survey].into_iter().chain((0..=4).map(Stage::Level))));
}

#[test]
fn selections_match_a_plain_walk() {
    let mut rng = Rng::with_seed(6);
    for round in 0..1600 {
        let game = Cover::new(ListedGame::random(&mut rng), if round % 100 < 8 { 1009 } else { 1 });
        let (solution, [reachable, folded, unended]) =
            (tablebase::solve(game.clone()).unwrap(), [1, 2, 4].map(|bit| round & bit != 0));
        let mut expected =
            if reachable { vec![(0, 1)] } else { Vec::from_iter(solution.positions()) };
        for next in 0.. {
            let Some(&place) = expected.get(next).filter(|_| reachable) else { break };
            let mut moves = Moves::default();
            if !game.is_settled(&place) {
                game.moves(&place, &mut moves);
            }
            let new = HashSet::<_>::from_iter(
                moves.iter().map(|(to, _)| *to).filter(|to| !expected.contains(to)),
            );
            expected.extend(new);
        }
        expected.retain(|place| !unended || !game.is_settled(place));
        let class = |(node, sheet): Place| (node, if folded { 0 } else { sheet });
        let expected = HashSet::<_>::from_iter(expected.into_iter().map(class));

        let selection =
            if reachable { Selection::reachable_from((0, 1)) } else { Selection::all() };
        let selection = if folded { selection.folded() } else { selection };
        let selection = if unended { selection.unended() } else { selection };
        let selected = Vec::from_iter(solution.select(selection.clone()).unwrap().map(class));
        assert_eq!(
            (selected.len(), HashSet::from_iter(selected)),
            (expected.len(), expected.clone())
        );
        let summary =
            Summary::from_iter(expected.iter().map(|place| solution.value(place).unwrap()));
        assert_eq!(solution.count(selection), Ok(summary));
    }
}

#[test]
fn the_self_test_names_each_kind_of_flaw() {
    for (bug, words) in [
        (Bug::NoIndex, "`index` gives None"),
        (Bug::SharedIndex, "no image of it"),
        (Bug::IndexTooBig, "but `size` is 6"),
        (Bug::MissingUnmove, "`unmoves` lacks the move from (0, 0)"),
        (Bug::ExtraUnmove, "has no move that keeps the turn"),
        (Bug::FalseSymmetry, "differs in its ending"),
        (Bug::FalseWin, "`wins_at_once` is true"),
    ] {
        let mut game = Cover::new(chain(6), 1);
        game.bug = Some(bug);
        let flaw = self_test(&game, 100).unwrap_err();
        assert!(flaw.position.0 == 1 && flaw.to_string().contains(words), "{bug:?}: {flaw}");
        match bug {
            Bug::NoIndex | Bug::IndexTooBig => {
                assert!(matches!(tablebase::solve(game), Err(Error::Index { .. })))
            }
            Bug::MissingUnmove => {
                assert_eq!(tablebase::solve(game).unwrap().verify().unwrap_err().position.0, 0)
            }
            _ => {}
        }
    }
}

#[test]
fn quixo_3_matches_the_explorer_and_the_known_counts() {
    let game = Quixo::new(3).unwrap();
    let solution = tablebase::solve(game.clone()).unwrap();
    let explored = Explorer::new(game.clone())
        .also_from(solution.positions())
        .without_symmetry()
        .solve()
        .unwrap();
    assert!(explored.positions().all(|board| explored.value(&board) == solution.value(&board)));
    for selection in [Selection::all(), Selection::reachable_from(game.start())] {
        for selection in
            [selection.clone(), selection.clone().folded(), selection.folded().unended()]
        {
            assert_eq!(solution.count(selection.clone()), explored.count(selection));
        }
    }
    let known = include_str!("../data/tablebases.txt")
        .lines()
        .find_map(|line| line.strip_prefix("quixo:3 = "));
    let (all, start) =
        (solution.count(Selection::all()).unwrap(), solution.value(&game.start()).unwrap());
    let counts =
        format!("{} {} {} {} {start}", all.positions(), all.wins(), all.losses(), all.draws());
    assert_eq!((Some(&counts[..]), solution.verify()), (known, Ok(19_683)));
}

/// Gives a digest of which position has which index, on which saved tables depend.
fn check_built_in<G: Indexed + Notation>(game: G, samples: u64) -> (u64, u32) {
    assert_eq!(self_test(&game, samples), Ok(()));
    let (mut names, mut moves) = (String::new(), Moves::default());
    for board in (0..1000).filter_map(|sample| game.position((game.size() - 1) * sample / 999)) {
        names += &game.name(&board);
        moves.clear();
        game.moves(&board, &mut moves);
        let mut move_names = HashSet::new();
        for (index, (to, _)) in moves.iter().enumerate() {
            assert_eq!(game.parse(&game.name(to)).as_ref(), Ok(to));
            assert!(move_names.insert(game.move_name(&board, to, index, false).unwrap()));
        }
    }
    for text in
        ["", "x", "é/é/é/é", "éx/éx/éx/éx", "lll/lll/lll/lll", "---/---/---/---", &"-".repeat(999)]
    {
        assert!(game.parse(text).is_err(), "{text}");
    }
    (game.size(), crc32fast::hash(names.as_bytes()))
}

#[test]
fn built_in_indexes_are_true_and_never_change() {
    let found = [
        check_built_in(Quixo::new(3).unwrap(), 1000),
        check_built_in(Quixo::new(4).unwrap(), 300),
        check_built_in(Dobutsu::default(), 20_000),
    ];
    assert_eq!(
        found,
        [(4599, 3_352_354_024), (5_864_611, 1_368_658_649), (249_442_767, 1_301_827_399)]
    );
}

#[test]
#[ignore = "takes 200 MB and some seconds"]
fn the_index_of_quixo_5_is_true() {
    assert_eq!(self_test(&Quixo::new(5).unwrap(), 300), Ok(()));
}

#[test]
fn dobutsu_rules_and_notation() {
    let game = Dobutsu::default();
    let moves = |name: &str, swapped| {
        let (from, mut moves) = (game.parse(name).unwrap(), Moves::default());
        game.moves(&from, &mut moves);
        let named = |(to, _)| {
            format!("{} {}", game.move_name(&from, to, 0, swapped).unwrap(), game.name(to))
        };
        Vec::from_iter(moves.iter().map(named))
    };
    assert_eq!(
        moves("gle/-c-/-C-/ELG", false),
        [
            "b1a2 g-e/-cl/-C-/ELG",
            "b1c2 g-e/lc-/-C-/ELG",
            "c1c2 -le/gc-/-C-/ELG",
            "b2b3 gle/---/-c-/ELG/c"
        ]
    );
    assert_eq!(moves("gle/-c-/-C-/ELG", true)[3], "b3b2 gle/---/-c-/ELG/c");
    // A chick that is moved to the last rank is promoted, and one that is dropped there is not.
    let both = moves("l../..C/.../..L CGGEE", false);
    assert!(
        both.contains(&"c3c4 l--/---/---/h-L/ggeec".to_owned())
            && both.contains(&"C*c4 l--/---/c--/c-L/ggee".to_owned()),
        "{both:?}"
    );
    let ending =
        |name| game.parse(name).map(|board| (game.ending(&board), game.wins_at_once(&board)));
    assert_eq!(ending("--L/---/---/l--/GGEECC").unwrap().0, Some(Outcome::Win));
    assert_eq!(ending("---/--L/---/l--/GGEECC"), Ok((Some(Outcome::Lose), false)));
    assert_eq!(ending("---/--L/---/lG-/GEECC"), Ok((None, true)));
    for (name, words) in [
        ("gle/-c-/-C-/EL-", "two giraffes"),
        ("gle/-c-/---/ELG/H", "as a chick"),
        ("gLe/-c-/-C-/ELG", "a lion"),
    ] {
        assert!(game.parse(name).unwrap_err().contains(words), "{name}");
    }
}
