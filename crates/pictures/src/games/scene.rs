//! Chooses the positions and moves that a picture shows.

use std::collections::HashMap;
use std::hash::Hash;

use loopwise_games::table::Error;
use loopwise_games::{TryNamed, Value};

const MOST_POSITIONS: usize = 200;
/// Repeated moves could otherwise fill any picture.
const MOST_MOVES_A_PAIR: usize = 4;
const MOST_MOVES_A_POSITION: usize = 24;

pub(super) struct Scene {
    pub(super) nodes: Vec<Node>,
}

pub(super) struct Node {
    pub(super) name: String,
    pub(super) value: Value,
    /// Whether the name is a board's rows with slashes between.
    pub(super) is_board: bool,
    /// Whether play starts from it. Only the first can be.
    pub(super) is_start: bool,
    pub(super) ended: bool,
    pub(super) arrows: Vec<Arrow>,
    /// Moves that are not drawn.
    pub(super) hidden: usize,
}

pub(super) struct Arrow {
    pub(super) to: usize,
    pub(super) name: Option<String>,
    pub(super) again: bool,
    pub(super) best: bool,
    /// Further moves that it stands for.
    pub(super) others: usize,
}

/// The positions that are shown, in order, up to some number of them.
struct Shown<P> {
    positions: Vec<P>,
    places: HashMap<P, usize>,
    most: usize,
    /// How many of the positions have had their moves followed.
    followed: usize,
}

impl<P: Clone + Eq + Hash> Shown<P> {
    fn is_full(&self) -> bool {
        self.positions.len() >= self.most
    }

    fn add(&mut self, position: P) {
        if !self.is_full() && !self.places.contains_key(&position) {
            self.places.insert(position.clone(), self.positions.len());
            self.positions.push(position);
        }
    }

    /// Adds `root`, the start of its best line, and then the nearest positions.
    fn add_around(&mut self, solved: &impl TryNamed<Position = P>, root: &P) -> Result<(), Error> {
        self.add(root.clone());
        for best in solved.try_best_line(root).take(self.most / 3) {
            self.add(best?.to);
        }
        while self.followed < self.positions.len() && !self.is_full() {
            for choice in solved.try_ranked_moves(&self.positions[self.followed])? {
                self.add(choice.to);
            }
            self.followed += 1;
        }
        Ok(())
    }

    fn node(
        &self,
        solved: &impl TryNamed<Position = P>,
        position: &P,
        is_start: bool,
    ) -> Result<Node, Error> {
        let value = solved.try_value(position)?.ok_or(Error::Malformed)?;
        let moves = solved.try_ranked_moves(position)?;
        let mut arrows = Vec::<Arrow>::new();
        for choice in &moves {
            if let Some(&to) = self.places.get(&choice.to)
                && arrows.len() < MOST_MOVES_A_POSITION
                && arrows.iter().filter(|arrow| arrow.to == to).count() < MOST_MOVES_A_PAIR
            {
                let name = solved.try_move_name(position, choice, false)?;
                let best = choice.value == value;
                arrows.push(Arrow { to, name, again: choice.again, best, others: 0 });
            }
        }
        Ok(Node {
            name: solved.try_name(position)?,
            value,
            is_board: solved.try_picture(position, false)?.is_some(),
            is_start,
            ended: moves.is_empty(),
            hidden: moves.len() - arrows.len(),
            arrows,
        })
    }
}

impl Scene {
    pub(super) fn new<S: TryNamed>(
        solved: &S,
        from: Option<&S::Position>,
        most: usize,
    ) -> Result<Self, Error> {
        let most = most.clamp(1, MOST_POSITIONS);
        let mut shown = Shown { positions: Vec::new(), places: HashMap::new(), most, followed: 0 };
        let root = if from.is_some() { from.cloned() } else { solved.try_start()? };
        if let Some(root) = &root {
            shown.add_around(solved, root)?;
        }
        if from.is_none() {
            // Any room that is left goes to positions that play doesn't reach from the start.
            for position in solved.try_positions().take(2 * most) {
                shown.add_around(solved, &position?)?;
            }
        }
        let node = |position| shown.node(solved, position, root.as_ref() == Some(position));
        Ok(Self { nodes: shown.positions.iter().map(node).collect::<Result<_, _>>()? })
    }

    /// Where a position has many arrows, their labels would overlap, so those that go the same way become one.
    pub(super) fn bundled(mut self) -> Self {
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
    pub(super) fn caption(&self) -> String {
        if self.ended { format!("end: {}", self.value.outcome()) } else { self.value.to_string() }
    }

    /// The fill, and the colour of text on it.
    pub(super) fn colours(&self) -> (&'static str, &'static str) {
        match self.value {
            Value::Win(_) => (crate::svg::BLUE, "white"),
            Value::Lose(_) => ("#fbc98a", crate::svg::INK),
            Value::Draw => ("white", crate::svg::INK),
        }
    }
}
