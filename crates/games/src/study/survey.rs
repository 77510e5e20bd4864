//! Counts what a designer asks about: outcomes by depth, branching, only moves and the longest wins.

use std::cmp::Reverse;
use std::mem::take;
use std::ops::ControlFlow;

use super::classes::visit_all;
use super::{Depths, Node, OnDepth, Study};
use crate::table::Error;
use crate::{Outcome, Summary, TrySolved, Value};

/// How many of the longest wins are kept.
const LONGEST_WINS: usize = 3;

/// Figures for some classes in which play goes on, from [`Study::survey`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Survey<P> {
    /// Whether the game has symmetry, so that there are fewer classes than positions.
    pub is_folded: bool,
    pub values: Summary,
    /// The classes that are so many plies from the start, at the fewest. It is empty with no start.
    pub by_depth: Vec<Outcomes>,
    /// How many classes have each number of moves.
    pub by_moves: Vec<u64>,
    pub won: Choices,
    pub drawn: Choices,
    /// A few positions, with the longest win first.
    pub longest_wins: Vec<P>,
}

/// How many classes the player to move wins, loses and draws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcomes {
    pub wins: u64,
    pub losses: u64,
    pub draws: u64,
}

/// How hard it is to hold a result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    /// The classes with that result that have two moves or more.
    pub with_a_choice: u64,
    /// Those of them in which just one move holds it.
    pub with_one_good_move: u64,
}

/// One thread's share of a survey.
#[derive(Default)]
struct Tally {
    values: Summary,
    at_this_depth: Outcomes,
    by_moves: Vec<u64>,
    won: Choices,
    drawn: Choices,
    /// Distances and classes, in order. Of equal distances the least class is first, as on one thread.
    longest_wins: Vec<(Reverse<u32>, u64)>,
}

impl<S: TrySolved> Study<'_, S> {
    /// Surveys the open classes that play can reach from a position, or else all of them.
    pub fn survey(
        &self,
        start: Option<&S::Position>,
        on_depth: OnDepth<'_>,
    ) -> Result<Survey<S::Position>, Error> {
        let graph = self.classes.graph();
        let mut by_depth = Vec::new();
        let (depths, tallies) = match start {
            None => (None, visit_all(graph, None, Tally::count)?),
            Some(start) => {
                let end_depth = |depth, tallies: &mut dyn Iterator<Item = &mut Tally>| {
                    let shares = tallies.map(|tally| take(&mut tally.at_this_depth));
                    by_depth.push(shares.fold(Outcomes::default(), Outcomes::with));
                    super::go_on(on_depth(depth)).map(ControlFlow::Continue)
                };
                let root = self.classes.class(start)?;
                let (depths, tallies) = Depths::search(graph, root, Tally::count, end_depth)?;
                (Some(depths), tallies)
            }
        };
        // The deepest classes may all be endings, which aren't counted.
        by_depth.pop_if(|last| *last == Outcomes::default());

        let total = tallies.into_iter().fold(Tally::default(), Tally::with);
        let longest = Vec::from_iter(total.longest_wins.iter().map(|&(_, class)| class));
        Ok(Survey {
            is_folded: self.classes.is_folded(),
            values: total.values,
            by_depth,
            by_moves: total.by_moves,
            won: total.won,
            drawn: total.drawn,
            longest_wins: self.orient(&longest, start.zip(depths.as_ref()))?,
        })
    }
}

impl Tally {
    #[inline]
    fn count(&mut self, node: &Node<'_>) {
        self.values.add(node.value, 1);
        self.add_branching(node.edges.len(), 1);
        match node.value {
            Value::Win(distance) => {
                self.at_this_depth.wins += 1;
                self.won.count(node, Outcome::Win);
                self.add_win((Reverse(distance), node.class));
            }
            Value::Draw => {
                self.at_this_depth.draws += 1;
                self.drawn.count(node, Outcome::Draw);
            }
            Value::Lose(_) => self.at_this_depth.losses += 1,
        }
    }

    #[inline]
    fn add_branching(&mut self, moves: usize, classes: u64) {
        if self.by_moves.len() <= moves {
            self.by_moves.resize(moves + 1, 0);
        }
        self.by_moves[moves] += classes;
    }

    #[inline]
    fn add_win(&mut self, win: (Reverse<u32>, u64)) {
        if self.longest_wins.get(LONGEST_WINS - 1).is_none_or(|&shortest| win < shortest) {
            self.longest_wins.push(win);
            self.longest_wins.sort_unstable();
            self.longest_wins.truncate(LONGEST_WINS);
        }
    }

    fn with(mut self, other: Self) -> Self {
        self.values.merge(&other.values);
        self.won = self.won.with(other.won);
        self.drawn = self.drawn.with(other.drawn);
        for (moves, classes) in other.by_moves.into_iter().enumerate() {
            self.add_branching(moves, classes);
        }
        other.longest_wins.into_iter().for_each(|win| self.add_win(win));
        self
    }
}

impl Outcomes {
    /// The two counts added up.
    pub fn with(self, other: Self) -> Self {
        Self {
            wins: self.wins + other.wins,
            losses: self.losses + other.losses,
            draws: self.draws + other.draws,
        }
    }
}

impl Choices {
    #[inline]
    fn count(&mut self, node: &Node<'_>, result: Outcome) {
        if node.edges.len() > 1 {
            self.with_a_choice += 1;
            self.with_one_good_move += u64::from(node.moves_that(result) == 1);
        }
    }

    fn with(self, other: Self) -> Self {
        Self {
            with_a_choice: self.with_a_choice + other.with_a_choice,
            with_one_good_move: self.with_one_good_move + other.with_one_good_move,
        }
    }
}

impl<P> Survey<P> {
    /// The same, with its positions in another form.
    pub fn try_map<Q, E>(self, convert: impl FnMut(P) -> Result<Q, E>) -> Result<Survey<Q>, E> {
        let Self { is_folded, values, by_depth, by_moves, won, drawn, longest_wins } = self;
        let longest_wins = longest_wins.into_iter().map(convert).collect::<Result<_, _>>()?;
        Ok(Survey { is_folded, values, by_depth, by_moves, won, drawn, longest_wins })
    }
}
