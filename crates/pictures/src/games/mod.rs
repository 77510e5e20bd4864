//! Pictures of solved games.
//!
//! Each shows at most `most` positions, of up to 200. They are the start of the
//! best line from `from`, and then those nearest to it. With no `from`, they start
//! from the game's start if it has one, and go on to any that play doesn't reach.

mod chart;
mod dot;
mod layout;

use std::collections::HashMap;

use loopwise_games::{Named, Value};

/// The positions from left to right, each marked with its value, and their best moves in bold.
///
/// # Panics
///
/// If `from` was not solved.
pub fn svg<S: Named>(solved: &S, from: Option<&S::Position>, most: usize) -> String {
    chart::draw(&Scene::new(solved, from, most).bundled())
}

/// The same for Graphviz. If nothing is left out, it reads back as the same game.
///
/// # Panics
///
/// If `from` was not solved.
pub fn dot<S: Named>(solved: &S, from: Option<&S::Position>, most: usize) -> String {
    dot::draw(&Scene::new(solved, from, most))
}

const MOST_POSITIONS: usize = 200;
/// Repeated moves could otherwise fill any picture.
const MOST_MOVES_A_PAIR: usize = 4;
const MOST_MOVES_A_POSITION: usize = 24;

struct Scene {
    nodes: Vec<Node>,
}

struct Node {
    name: String,
    value: Value,
    /// Whether the name is a board's rows with slashes between.
    is_board: bool,
    /// Whether play starts from it. Only the first can be.
    is_start: bool,
    ended: bool,
    arrows: Vec<Arrow>,
    /// Moves that are not drawn.
    hidden: usize,
}

struct Arrow {
    to: usize,
    name: Option<String>,
    again: bool,
    best: bool,
    /// Further moves that it stands for.
    others: usize,
}

impl Scene {
    fn new<S: Named>(solved: &S, from: Option<&S::Position>, most: usize) -> Self {
        let (most, root) =
            (most.clamp(1, MOST_POSITIONS), from.cloned().or_else(|| solved.start()));
        let (mut shown, mut places) = (Vec::new(), HashMap::new());
        let mut show = |shown: &mut Vec<_>, position: S::Position| {
            if shown.len() < most && !places.contains_key(&position) {
                places.insert(position.clone(), shown.len());
                shown.push(position);
            }
        };
        let mut next = 0;
        for root in root.clone().into_iter().chain(solved.positions().take(if from.is_some() {
            0
        } else {
            2 * most
        })) {
            let line = solved.best_line(&root).take(most / 3).map(|best| best.to);
            [root.clone()].into_iter().chain(line).for_each(|position| show(&mut shown, position));
            while next < shown.len() && shown.len() < most {
                solved
                    .ranked_moves(&shown[next])
                    .into_iter()
                    .for_each(|choice| show(&mut shown, choice.to));
                next += 1;
            }
        }

        let node = |position: &S::Position| {
            let (value, moves) = (
                solved.value(position).expect("the position was solved"),
                solved.ranked_moves(position),
            );
            let mut arrows = Vec::<Arrow>::new();
            for choice in &moves {
                if let Some(&to) = places.get(&choice.to)
                    && arrows.len() < MOST_MOVES_A_POSITION
                    && arrows.iter().filter(|arrow| arrow.to == to).count() < MOST_MOVES_A_PAIR
                {
                    let name = solved.move_name(position, choice, false);
                    arrows.push(Arrow {
                        to,
                        name,
                        again: choice.again,
                        best: choice.value == value,
                        others: 0,
                    });
                }
            }
            let is_board = solved.picture(position, false).is_some();
            Node {
                name: solved.name(position),
                value,
                is_board,
                is_start: root.as_ref() == Some(position),
                ended: moves.is_empty(),
                hidden: moves.len() - arrows.len(),
                arrows,
            }
        };
        Self { nodes: shown.iter().map(node).collect() }
    }

    /// Where a position has many arrows, their labels would overlap, so those that go the same way become one.
    fn bundled(mut self) -> Self {
        for node in self.nodes.iter_mut().filter(|node| node.arrows.len() > MOST_MOVES_A_PAIR) {
            for arrow in std::mem::take(&mut node.arrows) {
                let is_twin = |twin: &&mut Arrow| (twin.to, twin.again) == (arrow.to, arrow.again);
                match node.arrows.iter_mut().find(is_twin) {
                    Some(twin) => twin.others += 1,
                    None => node.arrows.push(arrow),
                }
            }
        }
        self
    }
}

impl Node {
    fn caption(&self) -> String {
        if self.ended { format!("end: {}", self.value.outcome()) } else { self.value.to_string() }
    }

    /// The fill, and the colour of text on it.
    fn colours(&self) -> (&'static str, &'static str) {
        match self.value {
            Value::Win(_) => (crate::svg::BLUE, "white"),
            Value::Lose(_) => ("#fbc98a", crate::svg::INK),
            Value::Draw => ("white", crate::svg::INK),
        }
    }
}
