//! Pictures of solved games.
//!
//! Each shows at most `most` positions, of up to 200. They are the start of the
//! best line from `from`, and then those nearest to it. With no `from`, they start
//! from the game's start if it has one, and go on to any that play doesn't reach.

mod chance;
mod chart;
mod dot;
mod layout;
mod ring;
mod scene;

use loopwise_games::chance::{Notation, Solution};
use loopwise_games::table::Error;
use loopwise_games::{Named, TryNamed};
use scene::{Arrow, Node, Scene};

/// The positions from left to right, each marked with its value, and their best moves in bold.
///
/// # Panics
///
/// If `from` was not solved.
pub fn svg<S: Named>(solved: &S, from: Option<&S::Position>, most: usize) -> String {
    try_svg(solved, from, most).expect("the position was solved")
}

/// The same for Graphviz. If nothing is left out, it reads back as the same game.
///
/// # Panics
///
/// If `from` was not solved.
pub fn dot<S: Named>(solved: &S, from: Option<&S::Position>, most: usize) -> String {
    try_dot(solved, from, most).expect("the position was solved")
}

/// As [`svg`], for a solution that may be in a table.
pub fn try_svg<S: TryNamed>(
    solved: &S,
    from: Option<&S::Position>,
    most: usize,
) -> Result<String, Error> {
    Ok(chart::draw(&Scene::new(solved, from, most)?.bundled()))
}

/// As [`dot()`], for a solution that may be in a table.
pub fn try_dot<S: TryNamed>(
    solved: &S,
    from: Option<&S::Position>,
    most: usize,
) -> Result<String, Error> {
    Ok(dot::draw(&Scene::new(solved, from, most)?))
}

/// A ring with both players' results, and the rounds in which they were settled. It shows up to 1,000 cells.
pub fn ring_svg(solution: &loopwise_games::ring::Solution) -> String {
    ring_svg_after(solution, u32::MAX)
}

/// The same part of the way through the backward search, when so many `rounds` are done.
pub fn ring_svg_after(solution: &loopwise_games::ring::Solution, rounds: u32) -> String {
    ring::draw(solution, rounds)
}

/// As [`svg`], for a game with dice or scores. It shows the positions that are nearest to `from`.
pub fn chance_svg<G: Notation>(
    solution: &Solution<G>,
    from: Option<&G::Position>,
    most: usize,
) -> Result<String, Error> {
    Ok(chart::draw(&Scene::of_chance(solution, from, most)?))
}

/// The same for Graphviz. DOT has no way to say what a roll is, so this can't be read back as the game.
pub fn chance_dot<G: Notation>(
    solution: &Solution<G>,
    from: Option<&G::Position>,
    most: usize,
) -> Result<String, Error> {
    Ok(dot::draw(&Scene::of_chance(solution, from, most)?))
}
