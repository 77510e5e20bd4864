//! The solver of indexed games agrees with the naive one, and the built-in indexes are true.

use std::collections::HashSet;
use std::ops::ControlFlow;

use loopwise_games::catalog::{Dobutsu, Quixo};
use loopwise_games::tablebase::{self, Indexed, Solver, Stage, self_test};
use loopwise_games::{Error, Explorer, Notation, Selection, Summary};

use super::cover::{Bug, Cover, Place};
use super::*;

/// A game in which each position leads to the next, and the last is lost.
pub(crate) fn chain(length: usize) -> ListedGame {
    let mut entries = Vec::from_iter((1..length).map(|next| passing_to([next])));
    entries.push(passing_to([]));
    ListedGame(entries)
}

/// A position whose moves all pass the turn. It is lost if it has none.
fn passing_to(targets: impl IntoIterator<Item = usize>) -> Entry {
    (targets.into_iter().map(|to| (to, false)).collect(), Outcome::Lose)
}

/// A stride that spreads even a small game over several pages.
const WIDE_STRIDE: u64 = 1009;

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
        let stride = if round % 50 == 0 { WIDE_STRIDE } else { 1 };
        let game = Cover::new(ListedGame::random(&mut rng), stride);
        assert_eq!(self_test(&game, 40), Ok(()));
        assert_values(game.clone(), &game.table.naive());
    }
}

#[test]
fn an_extra_turn_into_a_dead_end_is_weighed_against_a_win_at_once() {
    for (moves, value) in [
        (vec![(3, true), (1, false)], Value::Win(1)),
        (vec![(3, true), (1, true)], Value::Win(2)),
        (vec![(3, false), (1, true)], Value::Lose(2)),
    ] {
        // Node 1 is open but has no move, node 2 has ended, and node 3 wins at once.
        let start = (moves, Outcome::Lose);
        let game = ListedGame(vec![start, passing_to([]), passing_to([]), passing_to([2])]);
        assert_values(Cover::new(game, 1), &[value, Value::Lose(0), Value::Lose(0), Value::Win(1)]);
    }
}

#[test]
fn cells_widen_for_distances() {
    let value =
        |plies: u32| if plies.is_multiple_of(2) { Value::Lose(plies) } else { Value::Win(plies) };
    for length in [250, 251, 252, 253, 254, 255, 256, 257, 70_000] {
        let expected = Vec::from_iter((0..length as u32).rev().map(value));
        assert_values(Cover::new(chain(length), 1), &expected);
    }
}

#[test]
fn cells_widen_for_counts_of_moves() {
    for moves in [249, 250, 251, 256, 600] {
        // Each of the start's moves leads to a win in 3, and those all join one chain.
        let joint = moves + 1;
        let mut entries = vec![passing_to(1..=moves)];
        entries.extend((0..moves).map(|_| passing_to([joint])));
        entries.extend([passing_to([joint + 1]), passing_to([joint + 2]), passing_to([])]);
        let game = ListedGame(entries);
        let expected = game.naive();
        assert_eq!(expected[0], Value::Lose(4));
        assert_values(Cover::new(game, 13), &expected);
    }
}

#[test]
fn memory_is_checked_first_and_before_widening() {
    // The index has eight million cells. A chain of 400 has too many distances for one byte.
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
    let mut expected = vec![Stage::Survey];
    expected.extend((0..=4).map(Stage::Level));
    assert_eq!(stages, expected);
}

/// The places that play can reach, if it stops at settled ones.
pub(crate) fn reachable_places(game: &Cover, start: Place) -> HashSet<Place> {
    let mut reached = HashSet::from([start]);
    let mut stack = vec![start];
    while let Some(place) = stack.pop() {
        if game.is_settled(&place) {
            continue;
        }
        let mut moves = Moves::default();
        game.moves(&place, &mut moves);
        for (&to, _) in moves.iter() {
            if reached.insert(to) {
                stack.push(to);
            }
        }
    }
    reached
}

#[test]
fn selections_match_a_plain_walk() {
    const START: Place = (0, 1);
    let mut rng = Rng::with_seed(6);
    for round in 0..1600 {
        let stride = if round % 100 < 8 { WIDE_STRIDE } else { 1 };
        let game = Cover::new(ListedGame::random(&mut rng), stride);
        let solution = tablebase::solve(game.clone()).unwrap();
        // Any eight rounds in a row try every mix of the three options.
        let [reachable, folded, unended] = [1, 2, 4].map(|bit| round & bit != 0);

        let mut selection = Selection::all();
        let mut places = HashSet::from_iter(solution.positions());
        if reachable {
            selection = Selection::reachable_from(START);
            places = reachable_places(&game, START);
        }
        if unended {
            selection = selection.unended();
            places.retain(|place| !game.is_settled(place));
        }
        if folded {
            selection = selection.folded();
        }
        let class = |(node, sheet): Place| (node, if folded { 0 } else { sheet });
        let expected: HashSet<_> = places.into_iter().map(class).collect();

        let selected = Vec::from_iter(solution.select(selection.clone()).unwrap().map(class));
        assert_eq!(selected.len(), expected.len());
        assert_eq!(HashSet::from_iter(selected), expected);
        let summary =
            expected.iter().map(|place| solution.value(place).unwrap()).collect::<Summary>();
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
        (Bug::FalseCount, "`count_open_moves` gives 7, but there are 1"),
    ] {
        let mut game = Cover::new(chain(6), 1);
        game.bug = Some(bug);
        let flaw = self_test(&game, 100).unwrap_err();
        assert!(matches!(flaw.position, (1, _)), "{bug:?}: {flaw}");
        assert!(flaw.to_string().contains(words), "{bug:?}: {flaw}");
        // Some of the bugs are also caught by the solver, or by the checker.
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
    let all = solution.count(Selection::all()).unwrap();
    let start = solution.value(&game.start()).unwrap();
    let counts =
        format!("{} {} {} {} {start}", all.positions(), all.wins(), all.losses(), all.draws());
    assert_eq!(Some(counts.as_str()), known);
    assert_eq!(solution.verify(), Ok(19_683));
}

/// What saved tables rely on in a game's index.
#[derive(Debug, PartialEq)]
struct IndexDigest {
    size: u64,
    /// A checksum of the names of the positions at a thousand evenly spaced indexes.
    checksum: u32,
}

/// Checks a built-in game's index and notation, and gives a digest of the index.
fn check_built_in<G: Indexed + Notation>(game: G, samples: u64) -> IndexDigest {
    assert_eq!(self_test(&game, samples), Ok(()));
    let mut names = String::new();
    let mut moves = Moves::default();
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
    IndexDigest { size: game.size(), checksum: crc32fast::hash(names.as_bytes()) }
}

#[test]
fn built_in_indexes_are_true_and_never_change() {
    assert_eq!(
        check_built_in(Quixo::new(3).unwrap(), 1000),
        IndexDigest { size: 4599, checksum: 3_352_354_024 }
    );
    assert_eq!(
        check_built_in(Quixo::new(4).unwrap(), 300),
        IndexDigest { size: 5_864_611, checksum: 1_368_658_649 }
    );
    assert_eq!(
        check_built_in(Dobutsu::default(), 20_000),
        IndexDigest { size: 249_442_767, checksum: 1_301_827_399 }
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
    // Each move is given by its name and then the name of the position that it leads to.
    let moves = |name: &str, swapped| {
        let from = game.parse(name).unwrap();
        let mut moves = Moves::default();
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
    assert!(both.contains(&"c3c4 l--/---/---/h-L/ggeec".to_owned()), "{both:?}");
    assert!(both.contains(&"C*c4 l--/---/c--/c-L/ggee".to_owned()), "{both:?}");

    let board = |name| game.parse(name).unwrap();
    assert_eq!(game.ending(&board("--L/---/---/l--/GGEECC")), Some(Outcome::Win));
    let lion_is_safe = board("---/--L/---/l--/GGEECC");
    assert_eq!(game.ending(&lion_is_safe), Some(Outcome::Lose));
    assert!(!game.wins_at_once(&lion_is_safe));
    let lion_is_attacked = board("---/--L/---/lG-/GEECC");
    assert_eq!(game.ending(&lion_is_attacked), None);
    assert!(game.wins_at_once(&lion_is_attacked));

    for (name, words) in [
        ("gle/-c-/-C-/EL-", "two giraffes"),
        ("gle/-c-/---/ELG/H", "as a chick"),
        ("gLe/-c-/-C-/ELG", "a lion"),
    ] {
        assert!(game.parse(name).unwrap_err().contains(words), "{name}");
    }
}
