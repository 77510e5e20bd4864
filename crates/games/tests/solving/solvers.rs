use std::cell::Cell;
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
        let table = ListedGame::random(&mut rng);
        let expected = table.naive();
        assert!(solved(&table.json()).values().eq(expected.iter().copied()), "{table:?}");
        let rules = |from: u32, moves: &mut Moves<u32>| {
            let mut own = Moves::default();
            table.moves(&(from as usize), &mut own);
            for (&to, again) in own.iter() {
                if again { moves.push_again(to as u32) } else { moves.push(to as u32) }
            }
            table.ending(&(from as usize))
        };
        assert_eq!(solve_numbered(expected.len() as u32, rules), expected);

        let explored = solve(table.clone()).unwrap();
        assert!(explored.positions().eq(explored.select(Selection::reachable_from(0)).unwrap()));
        assert_eq!(explored.verify(), Ok(explored.positions().count()));
        for position in explored.positions() {
            let value = expected[position];
            assert_eq!(explored.value(&position), Some(value));
            let moves = explored.ranked_moves(&position);
            assert!(
                moves.is_sorted_by_key(|choice| (std::cmp::Reverse(choice.value), choice.index))
            );
            assert_eq!(explored.best_move(&position).as_ref(), moves.first());
            assert!(moves.first().is_none_or(|best| best.value == value));

            let line = Vec::from_iter(
                [position].into_iter().chain(explored.best_line(&position).map(|best| best.to)),
            );
            let (last, before) = line.split_last().unwrap();
            assert!(value.distance().is_none_or(|distance| distance as usize == before.len()));
            assert!(explored.is_over(last) != before.contains(last));
        }
    }
}

#[test]
fn rings_answer_as_their_graphs_do() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..200 {
        let cells = rng.usize(2..20);
        let steps =
            [(); 2].map(|()| Vec::from_iter((0..rng.usize(1..4)).map(|_| rng.usize(1..cells))));
        let ring = Ring::new(cells, steps[0].clone(), steps[1].clone()).unwrap();
        let solution = ring.solve_with_distances();
        assert_eq!(solution.verify(), Ok(2 * cells));
        let mut text = "from to\n".to_owned();
        for (cell, mover) in solution.positions().filter(|&(cell, _)| cell > 0) {
            text.extend(ring.steps(mover).map(|step| {
                format!("{cell}/{mover} {}/{}\n", (cell + step) % cells, mover.opponent())
            }));
        }
        let graph = solved(&text);
        for position in graph.positions() {
            let same = solution.find(&graph.name(&position)).unwrap();
            assert_eq!(solution.value(&same), graph.value(&position));
            assert_eq!(solution.best_move(&same).as_ref(), solution.ranked_moves(&same).first());
        }
        assert!(
            solution.find(&format!("{cells}/1")).is_err()
                && solution.value(&(cells, Player::One)).is_none()
        );
    }
}

/// Several buckets and batches, with both kinds of name.
#[test]
fn big_graphs() {
    let mut rng = Rng::with_seed(4);
    let name = |number: u32| {
        if number.is_multiple_of(3) { format!("p{number}") } else { (number * 200).to_string() }
    };
    let moves = Vec::from_iter((0..300_000).map(|_| [(); 2].map(|()| name(rng.u32(..100_000)))));
    let solution =
        solved(&String::from_iter(moves.iter().map(|[from, to]| format!("{from},{to}\n"))));
    assert_eq!(
        solution.positions().map(|position| solution.ranked_moves(&position).len()).sum::<usize>(),
        moves.len()
    );
    for [from, to] in moves.iter().step_by(97) {
        assert!(
            solution
                .ranked_moves(&solution.find(from).unwrap())
                .iter()
                .any(|choice| solution.name(&choice.to) == *to)
        );
    }
}

/// Past what 8 or 16 bits could count.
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
    assert_eq!(
        [game.best_move(&a), game.trickiest_move(&a)].map(|choice| game.name(&choice.unwrap().to)),
        ["safe", "two"]
    );
}

/// It never ends, and counts how often it is asked for moves.
struct Endless<'a>(&'a Cell<usize>);

impl Game for Endless<'_> {
    type Position = (u32, u32);

    fn start(&self) -> (u32, u32) {
        (0, 0)
    }

    fn moves(&self, &(x, y): &(u32, u32), moves: &mut Moves<(u32, u32)>) {
        self.0.set(self.0.get() + 1);
        [(x + 1, y), (x, y + 1)].into_iter().for_each(|to| moves.push(to));
    }
}

#[test]
fn an_endless_game_stops_and_says_how_far_it_got() {
    let calls = Cell::new(0);
    let Err(Error::TooBig { megabytes, positions, explored, depth, .. }) =
        Explorer::new(Endless(&calls)).megabytes(10).solve()
    else {
        panic!("the budget was ignored");
    };
    assert!((10..16).contains(&megabytes) && positions > 100_000 && explored == calls.get());
    assert_eq!((2 * explored).isqrt().abs_diff(depth as usize) / 2, 0);

    let stop =
        |found| if found > 1000 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
    assert_eq!(
        Explorer::new(Endless(&calls)).on_progress(stop).solve().err(),
        Some(Error::Stopped)
    );
}
