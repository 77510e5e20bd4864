//! The naive twin of the solver: every pair of strategies, each evaluated in fractions.

use dashu_ratio::RBig;
use loopwise_games::chance::{Game, Graph, Score, Step};

fn exactly(score: Score) -> RBig {
    RBig::from_parts(score.numerator().into(), score.denominator().into())
}

/// A move for each position. It is 0 where there is no choice.
pub(crate) type Strategy = Vec<usize>;

fn moves(game: &Graph, position: u32) -> Vec<Step<u32>> {
    let mut is_roll = false;
    game.roll(&position, |_, _| is_roll = true);
    let mut moves = Vec::new();
    if !is_roll {
        game.moves(&position, |step| moves.push(step));
    }
    moves
}

pub(crate) fn all_strategies(game: &Graph, positions: u32) -> Vec<Strategy> {
    (0..positions).fold(vec![Vec::new()], |strategies, position| {
        let choices = 0..moves(game, position).len().max(1);
        let extended = |strategy: &Strategy| {
            Vec::from_iter(choices.clone().map(|choice| [&strategy[..], &[choice]].concat()))
        };
        strategies.iter().flat_map(extended).collect()
    })
}

/// What each position is worth to its mover, who plays `ours` against `theirs`. There is no answer
/// if play can stay for ever where points change hands.
pub(crate) fn payoffs(game: &Graph, ours: &Strategy, theirs: &Strategy) -> Option<Vec<RBig>> {
    // State 2p is position p with us to move, and 2p + 1 with them. The last column is a constant.
    let states = 2 * ours.len();
    let mut rows = vec![vec![RBig::ZERO; states + 1]; states];
    let mut reaches = Vec::from_iter((0..states).map(|state| 1_u32 << state));
    let mut has_points = vec![false; states];
    let mut ended = 0_u32;
    for (state, row) in rows.iter_mut().enumerate() {
        let position = (state / 2) as u32;
        let sign = RBig::from([1, -1][state % 2]);
        if let Some(payoff) = game.ending(&position) {
            row[state] = RBig::ONE;
            row[states] = sign * exactly(payoff.score());
            ended |= 1 << state;
            continue;
        }
        let mut steps = Vec::from_iter(
            moves(game, position).get([ours, theirs][state % 2][state / 2]).map(|&step| (1, step)),
        );
        game.roll(&position, |weight, step| steps.push((weight, step)));
        for (weight, step) in steps {
            let next = 2 * step.to as usize + (state + usize::from(!step.again)) % 2;
            row[state] += RBig::from(weight);
            row[next] -= RBig::from(weight);
            row[states] += RBig::from(weight) * &sign * exactly(step.points);
            reaches[state] |= 1 << next;
            has_points[state] |= !step.points.is_zero();
        }
    }

    for via in 0..states {
        let onward = reaches[via];
        reaches.iter_mut().filter(|set| **set >> via & 1 == 1).for_each(|set| *set |= onward);
    }
    for state in 0..states {
        let always_returns = (0..states)
            .all(|other| reaches[state] >> other & 1 == 0 || reaches[other] >> state & 1 == 1);
        if always_returns && reaches[state] & ended == 0 {
            if has_points[state] {
                return None;
            }
            rows[state].fill(RBig::ZERO);
            rows[state][state] = RBig::ONE;
        }
    }
    Some(gauss_jordan(rows).into_iter().step_by(2).collect())
}

/// The matrix of a chain that is sure to be left needs no exchange of rows.
fn gauss_jordan(mut rows: Vec<Vec<RBig>>) -> Vec<RBig> {
    for pivot in 0..rows.len() {
        let unit = Vec::from_iter(rows[pivot].iter().map(|entry| entry / &rows[pivot][pivot]));
        for row in rows.iter_mut().filter(|row| !row[pivot].is_zero()) {
            let factor = row[pivot].clone();
            row.iter_mut()
                .zip(&unit)
                .filter(|(_, unit)| !unit.is_zero())
                .for_each(|(entry, unit)| *entry -= unit * &factor);
        }
        rows[pivot] = unit;
    }
    rows.into_iter().filter_map(|mut row| row.pop()).collect()
}

/// What `ours` is sure of at each position, against every strategy.
pub(crate) fn worst_case(game: &Graph, ours: &Strategy, all: &[Strategy]) -> Option<Vec<RBig>> {
    each_position(all.iter().map(|theirs| payoffs(game, ours, theirs)), RBig::min)
}

pub(crate) fn values(game: &Graph, all: &[Strategy]) -> Option<Vec<RBig>> {
    each_position(all.iter().map(|ours| worst_case(game, ours, all)), RBig::max)
}

fn each_position(
    lists: impl Iterator<Item = Option<Vec<RBig>>>,
    pick: fn(RBig, RBig) -> RBig,
) -> Option<Vec<RBig>> {
    let lists: Vec<_> = lists.collect::<Option<_>>()?;
    lists.into_iter().reduce(|one, other| {
        one.into_iter().zip(other).map(|(one, other)| pick(one, other)).collect()
    })
}
