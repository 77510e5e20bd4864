//! One handle on the solution of any game with dice or scores.

use std::any::Any;
use std::fmt;
use std::io::Write;
use std::sync::Arc;

use loopwise_games::chance::{self, Fraction, Graph, Notation, Payoff, Score, Value};
use loopwise_text::fit;

use super::probes::{Facts, Probes, Selection};
use crate::games::words::shown;
use crate::games::{Error, Filter, PictureFormat};

/// A solved game with dice or scores, from [`Game::solve_for_bounds`](crate::games::Game::solve_for_bounds).
///
/// A position goes by its name. Any method may fail, since a table is read as it is needed.
/// Clones share the solution, and threads may too.
#[derive(Clone)]
pub struct Solution {
    pub(super) probes: Arc<dyn Probes>,
    /// The start that was asked for, if it is not the game's own.
    other_start: Option<String>,
    #[cfg_attr(not(feature = "files"), expect(dead_code))]
    is_in_a_table: bool,
    /// Draws the boards of a game that is kept as a graph, which has none of its own.
    boards: Option<Boards>,
}

type Boards = Arc<dyn Fn(&str, bool) -> Result<Option<String>, Error> + Send + Sync>;

/// What happens at a position.
#[derive(Clone, Debug, PartialEq)]
pub enum Next {
    /// The game has ended.
    Over(Payoff),
    /// Dice are rolled. The outcomes are in the rules' order.
    Roll(Vec<Choice>),
    /// A move is chosen. The best is first.
    Moves(Vec<Choice>),
}

impl Next {
    /// The moves or the outcomes.
    pub fn choices(&self) -> &[Choice] {
        match self {
            Self::Over(_) => &[],
            Self::Roll(choices) | Self::Moves(choices) => choices,
        }
    }
}

/// A move, or one outcome of a roll.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// What a player would call it, if the game says.
    pub name: Option<String>,
    /// The name of the position that it leads to.
    pub to: String,
    /// Whether the same player is then to move.
    pub again: bool,
    /// What the player to move gains by it.
    pub points: Score,
    /// Its place among the position's steps as the rules gave them, from 0.
    pub index: usize,
    /// What it is worth to the player to move, with its points.
    pub value: Value,
    /// How likely it is, if it is an outcome.
    pub chance: Option<Fraction>,
    /// Whether it is the best move, or too close to that to tell apart.
    pub may_be_best: bool,
}

impl Choice {
    /// Its name, or else where it leads.
    pub fn label(&self) -> &str {
        self.name.as_deref().unwrap_or(&self.to)
    }

    /// That, made safe to print and short enough for a sentence.
    pub(super) fn shown(&self) -> String {
        fit(self.label(), 40)
    }
}

impl<G: Notation<Position: Send + Sync> + Send + Sync + 'static> From<chance::Solution<G>>
    for Solution
{
    fn from(solution: chance::Solution<G>) -> Self {
        Self { probes: Arc::new(solution), other_start: None, is_in_a_table: false, boards: None }
    }
}

impl Solution {
    pub(super) fn in_a_table(self) -> Self {
        Self { is_in_a_table: true, ..self }
    }

    pub(super) fn starting_from(self, start: Option<&str>) -> Result<Self, Error> {
        let other_start = start.map(|start| self.entry(start)).transpose()?.map(|(name, _)| name);
        Ok(Self { other_start, ..self })
    }

    /// The name of the position where play starts, if there is one.
    pub fn start(&self) -> Option<String> {
        self.other_start.clone().or_else(|| self.probes.start_name())
    }

    /// The name of every position that has bounds of its own, in a fixed order.
    pub fn names(&self) -> impl Iterator<Item = String> {
        self.probes.names()
    }

    /// How many of those there are.
    pub fn position_count(&self) -> u64 {
        self.probes.facts().positions
    }

    /// A position's name as the game itself writes it, and its value.
    pub fn entry(&self, position: &str) -> Result<(String, Value), Error> {
        self.probes.entry(position)
    }

    /// Its moves or its outcomes, with what each is worth.
    pub fn next(&self, position: &str) -> Result<Next, Error> {
        self.probes.next(position)
    }

    /// Its board as lines of text, if the game has one.
    pub fn board(&self, position: &str) -> Result<Option<String>, Error> {
        self.board_as_seen(position, false)
    }

    /// `swapped` says that the turn has passed an odd number of times.
    pub(super) fn board_as_seen(
        &self,
        position: &str,
        swapped: bool,
    ) -> Result<Option<String>, Error> {
        match &self.boards {
            Some(board) => board(position, swapped),
            None => self.probes.board(position, swapped),
        }
    }

    /// The same solution, with a function that gives the board for a name, and for whether the turn is swapped.
    #[must_use]
    pub fn with_boards(
        self,
        boards: impl Fn(&str, bool) -> Result<Option<String>, Error> + Send + Sync + 'static,
    ) -> Self {
        Self { boards: Some(Arc::new(boards)), ..self }
    }

    /// Says so if some bounds could not be brought as close as was asked. They are true all the same.
    pub fn shortfall(&self) -> Option<String> {
        let Facts { within, widest, is_exact, .. } = self.probes.facts();
        (widest > within && !is_exact).then(|| {
            format!(
                "the bounds could not all be brought within {within:e}, and the widest are {widest:.1e} apart; \
                 they are true all the same, so settle for them or ask for exact values"
            )
        })
    }

    /// Writes a header, and a row of bounds for each position. `output` needs no buffer.
    pub fn write_csv(&self, filter: Filter, mut output: impl Write) -> Result<(), Error> {
        self.with_selection(filter, |selection| self.probes.write_csv(selection, &mut output))
    }

    /// Draws up to `most` positions round one. With none, it draws the start and then the rest.
    pub fn draw(
        &self,
        position: Option<&str>,
        most: usize,
        format: PictureFormat,
    ) -> Result<String, Error> {
        self.probes.draw(position.or(self.other_start.as_deref()), most, format)
    }

    /// If the solution is in a table, reads, checks and keeps all of it.
    pub fn load(&self) -> Result<(), Error> {
        self.probes.load_table()
    }

    /// Saves it as a table, in place of any earlier table or empty file.
    #[cfg(feature = "files")]
    pub fn save(&self, path: &std::path::Path) -> Result<(), Error> {
        if self.is_in_a_table {
            return Err(Error::AlreadySaved);
        }
        crate::games::destination::check(path)?;
        self.probes.save_table(path.into())
    }

    /// The bytes of such a table.
    #[cfg(feature = "files")]
    pub fn table_bytes(&self) -> Result<Vec<u8>, Error> {
        if self.is_in_a_table {
            return Err(Error::AlreadySaved);
        }
        let mut bytes = Vec::new();
        self.probes.save_table(loopwise_games::table::Destination::Memory(&mut bytes))?;
        Ok(bytes)
    }

    /// A graph's solution, with another name for each position in turn. Any other game keeps its names.
    #[doc(hidden)]
    pub fn renamed(&self, names: Vec<String>) -> Result<Self, Error> {
        match (&*self.probes as &dyn Any).downcast_ref::<chance::Solution<Graph>>() {
            Some(solution) => Ok(solution.renamed(names)?.into()),
            None => Ok(self.clone()),
        }
    }

    /// No two of these games' positions are symmetric, so folding changes nothing.
    pub(super) fn with_selection<T>(
        &self,
        filter: Filter,
        answer: impl FnOnce(Selection<'_>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let start =
            filter.reachable.then(|| self.start().ok_or(Error::NothingToReachFrom)).transpose()?;
        answer(Selection { reachable_from: start.as_deref(), is_unended: filter.unended })
    }

    /// The position that was named, or else the start.
    pub(super) fn named_or_start(&self, position: Option<&str>) -> Result<(String, Value), Error> {
        match position.map(str::to_owned).or_else(|| self.start()) {
            Some(position) => self.entry(&position),
            None => Err(Error::NoStart { example: self.names().next().as_deref().map(shown) }),
        }
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Solution")
            .field("facts", &self.probes.facts())
            .finish_non_exhaustive()
    }
}
