//! Chooses the positions and moves that a picture shows.

use std::collections::HashMap;
use std::hash::Hash;

use loopwise_games::table::Error;
use loopwise_games::{Outcome, TryNamed};

const MOST_POSITIONS: usize = 200;
/// Repeated moves could otherwise fill any picture.
const MOST_MOVES_A_PAIR: usize = 4;
const MOST_MOVES_A_POSITION: usize = 24;

pub(super) struct Scene {
    pub(super) nodes: Vec<Node>,
    /// How to read the boxes.
    pub(super) notes: &'static str,
    pub(super) has_chance: bool,
}

pub(super) struct Node {
    pub(super) name: String,
    /// Who wins or, with dice or scores, who is ahead.
    pub(super) outcome: Outcome,
    /// Its value in a few words.
    pub(super) caption: String,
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
    /// How much of that a chart has room for.
    pub(super) longest_name: usize,
    pub(super) again: bool,
    pub(super) best: bool,
    /// Further moves that it stands for.
    pub(super) others: usize,
}

/// The positions that are shown, in order, up to some number of them.
pub(super) struct Shown<P> {
    pub(super) positions: Vec<P>,
    places: HashMap<P, usize>,
    pub(super) most: usize,
    /// How many of the positions have had their moves followed.
    followed: usize,
}

impl<P: Clone + Eq + Hash> Shown<P> {
    pub(super) fn new(most: usize) -> Self {
        Self {
            positions: Vec::new(),
            places: HashMap::new(),
            most: most.clamp(1, MOST_POSITIONS),
            followed: 0,
        }
    }

    fn is_full(&self) -> bool {
        self.positions.len() >= self.most
    }

    pub(super) fn add(&mut self, position: P) {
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
        self.add_nearest(|position| {
            Ok(solved.try_ranked_moves(position)?.into_iter().map(|choice| choice.to).collect())
        })
    }

    /// Adds the positions that come `next` after those that are shown, breadth first.
    pub(super) fn add_nearest(
        &mut self,
        next: impl Fn(&P) -> Result<Vec<P>, Error>,
    ) -> Result<(), Error> {
        while self.followed < self.positions.len() && !self.is_full() {
            next(&self.positions[self.followed])?
                .into_iter()
                .for_each(|position| self.add(position));
            self.followed += 1;
        }
        Ok(())
    }

    /// A position's place, if it is shown and there is room for another arrow to it beside these.
    pub(super) fn place_with_room(&self, position: &P, arrows: &[Arrow]) -> Option<usize> {
        let place = *self.places.get(position)?;
        let has_room = arrows.len() < MOST_MOVES_A_POSITION
            && arrows.iter().filter(|arrow| arrow.to == place).count() < MOST_MOVES_A_PAIR;
        has_room.then_some(place)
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
            if let Some(to) = self.place_with_room(&choice.to, &arrows) {
                let name = solved.try_move_name(position, choice, false)?;
                let best = choice.value == value;
                arrows.push(Arrow {
                    to,
                    name,
                    longest_name: 14,
                    again: choice.again,
                    best,
                    others: 0,
                });
            }
        }
        Ok(Node {
            name: solved.try_name(position)?,
            outcome: value.outcome(),
            caption: if moves.is_empty() {
                format!("end: {}", value.outcome())
            } else {
                value.to_string()
            },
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
        let mut shown = Shown::new(most);
        let root = if from.is_some() { from.cloned() } else { solved.try_start()? };
        if let Some(root) = &root {
            shown.add_around(solved, root)?;
        }
        if from.is_none() {
            // Any room that is left goes to positions that play doesn't reach from the start.
            for position in solved.try_positions().take(2 * shown.most) {
                shown.add_around(solved, &position?)?;
            }
        }
        let node = |position| shown.node(solved, position, root.as_ref() == Some(position));
        let nodes = shown.positions.iter().map(node).collect::<Result<_, _>>()?;
        let notes =
            "Values are for the player to move. Wins are dark, losses light and draws dashed.";
        Ok(Self { nodes, notes, has_chance: false })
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
    /// The fill, and the colour of text on it.
    pub(super) fn colours(&self) -> (&'static str, &'static str) {
        match self.outcome {
            Outcome::Win => (crate::svg::BLUE, "white"),
            Outcome::Lose => ("#fbc98a", crate::svg::INK),
            Outcome::Draw => ("white", crate::svg::INK),
        }
    }
}
