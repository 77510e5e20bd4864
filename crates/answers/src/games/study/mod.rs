//! What does a designer want to know of a game, once it is solved?

pub(super) mod branching;
mod comparison;
mod json;
pub(super) mod random_play;
mod sections;

pub use comparison::Comparison;
use loopwise_games::study::Survey;
use random_play::RandomPlay;
pub use random_play::RandomPlayMethod;

use super::solution::Scope;
use super::words::{plies, positions};
use super::{Entry, Error, Query, Settings, Solution, Step};
use crate::Figure;

/// The most positions of the best line that a page draws.
const MOST_BOARDS_IN_A_LINE: usize = 12;

/// A game's result, its openings and its character, from [`Solution::study`].
pub struct Study {
    name: String,
    /// There is none if the game has no start.
    opening: Option<Opening>,
    survey: Survey<String>,
    scope: Scope,
    longest_wins: Vec<(Entry, Figure)>,
    random_play: Option<RandomPlay>,
}

struct Opening {
    query: Query,
    start: Figure,
    /// The start's board with its moves' values, if the game has boards.
    marked_board: Option<String>,
    line_boards: Vec<Figure>,
}

impl Solution {
    /// Surveys the game under a `name`, which may be a user's text. Of the settings, it heeds the memory
    /// for random play, and the callbacks. A note comes before any part that may take long.
    pub fn study(
        &self,
        name: &str,
        method: RandomPlayMethod,
        mut settings: Settings<'_>,
    ) -> Result<Study, Error> {
        self.check_moves_to_list("a report")?;
        let start = self.start()?;
        let survey = self
            .probes
            .survey(start.as_deref(), &mut |depth| (settings.callback)(Step::Depth(depth)))?;

        let mut random_play = None;
        if let Some(start) = &start {
            random_play =
                method.run(branching::total_moves(&survey.by_moves), &mut settings, |solver| {
                    self.probes.random_play(start, solver)
                })?;
        }
        let longest_win = |position: &String| {
            let entry = self.entry(position)?;
            let heading = format!("A win in {}", plies(entry.value.distance().unwrap_or(0)));
            Ok::<_, Error>((entry, self.figure(heading, position)?))
        };
        Ok(Study {
            name: name.to_owned(),
            opening: start.as_deref().map(|start| self.opening(start)).transpose()?,
            longest_wins: survey.longest_wins.iter().map(longest_win).collect::<Result<_, _>>()?,
            scope: self.scope,
            survey,
            random_play,
        })
    }

    fn opening(&self, start: &str) -> Result<Opening, Error> {
        let query = self.query(Some(start), usize::MAX)?;
        let mut line_boards = Vec::new();
        let mut swapped = false;
        for (place, choice) in
            self.line_on_one_board(start, MOST_BOARDS_IN_A_LINE)?.iter().enumerate()
        {
            swapped ^= !choice.again;
            let Some(svg) = self.board_svg(&choice.to, swapped, false)? else { break };
            let caption = vec![format!("{}. {}", place + 1, choice.shown(30))];
            line_boards.push(Figure { caption, svg: Some(svg), text: None });
        }
        Ok(Opening {
            query,
            start: self.figure("The start".to_owned(), start)?,
            marked_board: self.board_svg(start, false, true)?,
            line_boards,
        })
    }
}

impl Study {
    /// Which positions its figures count, as in `the 627 open positions that play can reach from the start`.
    fn counted(&self) -> String {
        let count = positions(self.survey.values.positions()).replacen(' ', " open ", 1);
        let which = match self.opening {
            Some(_) => "that play can reach from the start",
            None => self.scope.words(),
        };
        let folded = if self.survey.is_folded { ", with symmetric ones counted once" } else { "" };
        format!("the {count} {which}{folded}")
    }
}

/// A part of a whole in percent, which is 0 or 100 only if it is exactly so.
pub(super) fn percent(part: u64, whole: u64) -> String {
    let share = 100.0 * part as f64 / whole as f64;
    match part {
        _ if whole == 0 => "-".to_owned(),
        0 => "0%".to_owned(),
        _ if part == whole => "100%".to_owned(),
        _ if share < 0.05 => "<0.1%".to_owned(),
        _ if share >= 99.95 => ">99.9%".to_owned(),
        _ => format!("{share:.1}%"),
    }
}

/// Adds up runs of rows, so that there are at most `most`. Each is labelled with the places of its rows.
pub(super) fn grouped(rows: &[Vec<u64>], first: usize, most: usize) -> Vec<(String, Vec<u64>)> {
    let rows = rows.get(first..).unwrap_or_default();
    let width = rows.len().div_ceil(most).max(1);
    let group = |(first, run): (usize, &[Vec<u64>])| {
        let last = first + run.len() - 1;
        let label = if first == last { first.to_string() } else { format!("{first}..{last}") };
        (label, (0..run[0].len()).map(|column| run.iter().map(|row| row[column]).sum()).collect())
    };
    (first..).step_by(width).zip(rows.chunks(width)).map(group).collect()
}
