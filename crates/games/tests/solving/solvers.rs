//! The solvers that list a game's moves agree with the naive one, at any size and depth.

use std::cell::Cell;
use std::cmp::Reverse;
use std::ops::ControlFlow;

use loopwise_games::ring::{Player, Ring};
use loopwise_games::{Error, Explorer, Selection, Summary, solve, solve_numbered};

use super::*;

#[test]
fn better_values_are_greater() {
    assert!(
        [Value::Lose(0), Value::Lose(9), Value::Draw, Value::Win(9), Value::Win(0)].is_sorted()
    );
}

#[test]
fn random_games() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..2000 {
        let game = ListedGame::random(&mut rng);
        let expected = game.naive();
        assert_eq!(Vec::from_iter(solved(&game.json()).values()), expected, "{game:?}");

        let rules = |from: u32, moves: &mut Moves<u32>| {
            for &(to, again) in game.moves_from(from as usize) {
                add_move(moves, to as u32, again);
            }
            game.ending(&(from as usize))
        };
        assert_eq!(solve_numbered(game.len() as u32, rules), expected);

        let explored = solve(game.clone()).unwrap();
        assert!(explored.positions().eq(explored.select(Selection::reachable_from(0)).unwrap()));
        assert_eq!(explored.verify(), Ok(explored.positions().count()));
        for position in explored.positions() {
            assert_eq!(explored.value(&position), Some(expected[position]));
            check_ranked_moves(&explored, position);
            check_best_line(&explored, position);
        }
    }
}

fn check_ranked_moves(solution: &impl Solved<Position = usize>, position: usize) {
    let moves = solution.ranked_moves(&position);
    assert!(moves.is_sorted_by_key(|choice| (Reverse(choice.value), choice.index)));
    assert_eq!(solution.best_move(&position).as_ref(), moves.first());
    if let Some(best) = moves.first() {
        assert_eq!(Some(best.value), solution.value(&position));
    }
}

/// A best line is as long as the distance, and either ends the game or repeats a position.
fn check_best_line(solution: &impl Solved<Position = usize>, position: usize) {
    let mut line = vec![position];
    line.extend(solution.best_line(&position).map(|best| best.to));
    let (last, before) = line.split_last().unwrap();
    if let Some(distance) = solution.value(&position).unwrap().distance() {
        assert_eq!(distance as usize, before.len());
    }
    assert_ne!(solution.is_over(last), before.contains(last));
}

/// A ring's moves as an edge list.
fn edge_list(ring: &Ring) -> String {
    let mut text = "from to\n".to_owned();
    for cell in 1..ring.cells() {
        for mover in [Player::One, Player::Two] {
            for step in ring.steps(mover) {
                let target = (cell + step) % ring.cells();
                text += &format!("{cell}/{mover} {target}/{}\n", mover.opponent());
            }
        }
    }
    text
}

#[test]
fn rings_answer_as_their_graphs_do() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..200 {
        let cells = rng.usize(2..20);
        let mut random_steps = || Vec::from_iter((0..rng.usize(1..4)).map(|_| rng.usize(1..cells)));
        let ring = Ring::new(cells, random_steps(), random_steps()).unwrap();
        let solution = ring.solve_with_distances();
        assert_eq!(solution.verify(), Ok(2 * cells));

        let graph = solved(&edge_list(&ring));
        for position in graph.positions() {
            let same = solution.find(&graph.name(&position)).unwrap();
            assert_eq!(solution.value(&same), graph.value(&position));
            assert_eq!(solution.best_move(&same).as_ref(), solution.ranked_moves(&same).first());
        }
        assert!(solution.find(&format!("{cells}/1")).is_err());
        assert_eq!(solution.value(&(cells, Player::One)), None);
    }
}

/// The graph is big enough to fill several of the reader's batches and the solver's buckets,
/// and its names are a mix of numbers and text.
#[test]
fn big_graphs() {
    let mut rng = Rng::with_seed(4);
    let mut random_name = || {
        let number = rng.u32(..100_000);
        if number.is_multiple_of(3) { format!("p{number}") } else { (number * 200).to_string() }
    };
    let moves = Vec::from_iter((0..300_000).map(|_| [random_name(), random_name()]));
    let text: String = moves.iter().map(|[from, to]| format!("{from},{to}\n")).collect();
    let solution = solved(&text);

    let moves_found: usize =
        solution.positions().map(|from| solution.ranked_moves(&from).len()).sum();
    assert_eq!(moves_found, moves.len());
    for [from, to] in moves.iter().step_by(97) {
        let choices = solution.ranked_moves(&solution.find(from).unwrap());
        assert!(choices.iter().any(|choice| solution.name(&choice.to) == *to));
    }
}

/// The distances and the moves are more than 16 bits could count.
#[test]
fn a_deep_chain_and_a_wide_position() {
    let chain =
        solved(&String::from_iter((0..200_000).map(|from| format!("{from} {}\n", from + 1))));
    assert_eq!(value(&chain, "0"), Value::Lose(200_000));
    assert_eq!(chain.best_line(&chain.find("0").unwrap()).count(), 200_000);
    assert_eq!(Summary::from_iter(chain.values()).longest(), Some(200_000));

    let wide = String::from_iter((0..65_537).map(|to| format!("top {to}\n{to} end\n")));
    assert_eq!(value(&solved(&wide), "top"), Value::Lose(2));
    assert_eq!(value(&solved(&(wide + "top top\n")), "top"), Value::Draw);
}

#[test]
fn the_trickiest_draw_leaves_the_most_ways_to_lose() {
    let game = solved(
        "digraph { a -> {safe one two}; {safe one two} -> a; {one two} -> x; two -> y; {x y} -> end }",
    );
    let a = game.find("a").unwrap();
    assert_eq!(game.name(&game.best_move(&a).unwrap().to), "safe");
    assert_eq!(game.name(&game.trickiest_move(&a).unwrap().to), "two");
}

/// A walk on an endless grid, which counts how often it is asked for moves.
struct Endless<'a> {
    calls: &'a Cell<usize>,
}

impl Game for Endless<'_> {
    type Position = (u32, u32);

    fn start(&self) -> (u32, u32) {
        (0, 0)
    }

    fn moves(&self, &(x, y): &(u32, u32), moves: &mut Moves<(u32, u32)>) {
        self.calls.set(self.calls.get() + 1);
        moves.push((x + 1, y));
        moves.push((x, y + 1));
    }
}

#[test]
fn an_endless_game_stops_and_says_how_far_it_got() {
    let calls = Cell::new(0);
    let Err(Error::TooBig { megabytes, positions, explored, depth, .. }) =
        Explorer::new(Endless { calls: &calls }).megabytes(10).solve()
    else {
        panic!("the budget was ignored");
    };
    assert!((10..16).contains(&megabytes));
    assert!(positions > 100_000);
    assert_eq!(explored, calls.get());
    // The positions within d moves of the start form a triangle of about d² / 2.
    assert!((2 * explored).isqrt().abs_diff(depth as usize) <= 1);

    let stop =
        |found| if found > 1000 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
    assert_eq!(
        Explorer::new(Endless { calls: &calls }).on_progress(stop).solve().err(),
        Some(Error::Stopped)
    );
}
