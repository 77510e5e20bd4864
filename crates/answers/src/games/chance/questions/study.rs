//! The parts of a study that apply to a game with dice or scores.

use loopwise_pictures::board::{Board, Mark};
use loopwise_text::{Setting, message};
use serde::{Serialize, Serializer};

use crate::Report;
use crate::games::board::figure;
use crate::games::chance::game::solver;
use crate::games::chance::words::{in_a_column, proof, prospect};
use crate::games::chance::{Choice, Query, Solution};
use crate::games::study::branching::{self, Branching};
use crate::games::study::random_play::RandomPlay;
use crate::games::words::positions;
use crate::games::{Error, RandomPlayMethod, Settings};

/// A guess at the steps for each solved position, with those of the unnumbered ones that follow it.
const STEPS_A_POSITION: u64 = 12;
/// The most of the start's moves or outcomes that are shown.
const MOST_STEPS: usize = 300;

/// A game's value, its openings, its branching and its random play, from [`Solution::study`].
pub struct Study {
    name: String,
    start: Query,
    positions: u64,
    /// How many of the positions that play can reach have each number of moves, unless they are too many.
    by_moves: Option<Vec<u64>>,
    random_play: Option<RandomPlay>,
}

impl Solution {
    /// As [`games::Solution::study`](crate::games::Solution::study). The game must have a start.
    pub fn study(
        &self,
        name: &str,
        method: RandomPlayMethod,
        mut settings: Settings<'_>,
    ) -> Result<Study, Error> {
        let start = self.start().ok_or(Error::NothingToReachFrom)?;
        let steps = STEPS_A_POSITION * self.position_count();
        let random_play =
            method.run(steps, &mut settings, |solver| self.probes.random_play(&start, solver))?;

        let mut by_moves = None;
        if method.lists(steps) {
            by_moves = match self.probes.list_steps(&start, &mut solver(&mut settings)) {
                Err(Error::Game(loopwise_games::Error::TooBig { .. })) => None,
                steps => Some(steps?.by_moves()),
            };
        }
        let start = self.query(Some(&start), MOST_STEPS)?;
        Ok(Study {
            name: name.to_owned(),
            start,
            positions: self.position_count(),
            by_moves,
            random_play,
        })
    }

    /// The board of a position or of the start, as SVG. It may list what each move or outcome is worth.
    pub fn draw_board(&self, position: Option<&str>, shows_values: bool) -> Result<String, Error> {
        let (position, _) = self.named_or_start(position)?;
        let board = Board::of_text(&self.board(&position)?.ok_or(Error::NoBoard)?);
        let mark = |choice: &Choice| Mark {
            name: choice.label().to_owned(),
            worth: in_a_column(&choice.value),
            value: None,
            after: None,
        };
        let next = self.next(&position)?;
        let choices = if shows_values { next.choices() } else { &[] };
        Ok(board.svg(&position, &Vec::from_iter(choices.iter().map(mark))))
    }
}

impl Study {
    /// The whole study, with a section for each question.
    pub fn report(&self) -> Report {
        let Query { position, value, board, next, .. } = &self.start;
        let mut report = Report::titled(&self.name);
        report.line(format!("With best play the first player {}.", prospect(value)));
        report.line(proof(value));
        let svg = board.as_deref().map(|board| Board::of_text(board).svg(position, &[]));
        report.figures([figure("The start".to_owned(), position, board.as_deref(), svg)]);
        if !next.choices().is_empty() {
            report.heading("The opening");
            report.line(
                "These are the start's moves or, if it begins with a roll, what that may give.",
            );
            self.start.add_steps(&mut report);
        }
        if let Some(random_play) = &self.random_play {
            random_play.add_to(&mut report);
        }
        match &self.by_moves {
            Some(by_moves) => {
                let count = positions(by_moves.iter().sum::<u64>());
                let counted = format!(
                    "the {count} that play can reach from the start and that have no roll or ending"
                );
                branching::add_to(&mut report, by_moves, &counted);
            }
            None => {
                report.heading("Branching");
                let exact = Setting::RandomPlay("exact".to_owned());
                report.line(message![
                    "The game has too many steps to list; ",
                    exact,
                    " insists on that."
                ]);
            }
        }
        report
    }
}

impl Serialize for Study {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a> {
            name: &'a str,
            start: &'a Query,
            random_play: Option<RandomPlay>,
            positions: u64,
            branching: Option<Branching>,
        }
        let Self { name, start, positions, random_play, by_moves } = self;
        let branching = by_moves.as_deref().and_then(Branching::of);
        Fields { name, start, random_play: *random_play, positions: *positions, branching }
            .serialize(serializer)
    }
}
