//! What is a position worth, which are its best moves, and how does best play go on?

use loopwise_games::Value;
use serde::{Serialize, Serializer};

use super::ValueFields;
use crate::games::solution::{Line, LineEnd};
use crate::games::words::{fate, plies, shown};
use crate::games::{Choice, Entry, Error, Solution};
use crate::{Column, Report};

/// The widest that a move's name is shown.
const MOVE_WIDTH: usize = 40;
/// No one reads more of a line than this, so a report stops here whatever was asked for.
const MOST_IN_A_REPORT: usize = 100_000;

/// A position's value, its moves and its best line, from [`Solution::query`].
pub struct Query {
    pub(in crate::games) entry: Entry,
    board: Option<String>,
    pub(in crate::games) moves: Vec<Choice>,
    total_moves: usize,
    line_moves: Vec<String>,
    line_positions: Texts,
    line_end: LineEnd,
}

impl Solution {
    /// Looks at a position, or at the start.
    ///
    /// The answer holds the best `most` of its moves, and as many plies of its best line.
    pub fn query(&self, position: Option<&str>, most: usize) -> Result<Query, Error> {
        let entry = self.named_or_start(position)?;
        let board = self.board(&entry.position)?;
        let ranking = self.probes.ranking(&entry.position, false, most)?;

        let mut line_moves = Vec::new();
        let mut line_positions = Texts::default();
        let line = Line { from: &entry.position, most_named: most, keeps_sides: true };
        let line_end = self.probes.best_line(line, &mut |choice| {
            line_positions.push(&choice.to);
            if line_moves.len() < MOST_IN_A_REPORT {
                line_moves.push(choice.shown(MOVE_WIDTH));
            }
        })?;
        Ok(Query {
            entry,
            board,
            moves: ranking.best,
            total_moves: ranking.total,
            line_moves,
            line_positions,
            line_end,
        })
    }
}

impl Query {
    /// The value and the board, and then the moves and the line unless the game is over.
    pub fn report(&self) -> Report {
        let is_over = self.total_moves == 0;
        let position = shown(&self.entry.position);
        let mut report = Report::default();
        report.line(match self.entry.value {
            Value::Draw if is_over => format!("At {position} the game has ended in a draw."),
            value => format!("At {position} the player to move {}.", fate(value)),
        });
        if let Some(board) = &self.board {
            report.gap();
            report.board(board);
        }
        if is_over {
            return report;
        }

        let row = |choice: &Choice| {
            vec![choice.shown(MOVE_WIDTH), shown(&choice.to), choice.value.to_string()]
        };
        let columns = ["Move", "Leads to", "For the mover"].map(Column::text);
        report.table(columns, self.moves.iter().map(row));
        report.note_omissions(self.moves.len(), self.total_moves, "moves");
        report.gap();
        report.line(self.line_sentences(MOST_IN_A_REPORT));
        report
    }

    /// Up to `most` plies of the best line, and where it ends.
    pub(in crate::games) fn line_sentences(&self, most: usize) -> String {
        let end = &self.line_end;
        let named = most.min(self.line_moves.len());
        let mut moves = self.line_moves[..named].join(", ");
        if named < end.plies {
            moves += &format!(", … ({} in all)", plies(end.plies));
        }
        let verb = if end.is_over { "ends at" } else { "comes back to" };
        format!("Best line: {moves}. It {verb} {}.", shown(&end.position))
    }
}

impl Serialize for Query {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a> {
            position: &'a str,
            #[serde(flatten)]
            value: ValueFields,
            moves: &'a [Choice],
            line: &'a Texts,
        }
        let fields = Fields {
            position: &self.entry.position,
            value: self.entry.value.into(),
            moves: &self.moves,
            line: &self.line_positions,
        };
        fields.serialize(serializer)
    }
}

impl Serialize for Choice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a> {
            r#move: &'a str,
            to: &'a str,
            #[serde(flatten)]
            value: ValueFields,
            again: bool,
        }
        let value = self.value.into();
        Fields { r#move: self.label(), to: &self.to, value, again: self.again }
            .serialize(serializer)
    }
}

/// A list of texts in one buffer, since a ring's best line may have millions of positions.
#[derive(Default)]
struct Texts {
    buffer: String,
    lengths: Vec<u32>,
}

impl Texts {
    fn push(&mut self, text: &str) {
        self.buffer += text;
        self.lengths.push(text.len() as u32);
    }
}

impl Serialize for Texts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut rest = self.buffer.as_str();
        serializer.collect_seq(self.lengths.iter().map(|&length| {
            let (text, after) = rest.split_at(length as usize);
            rest = after;
            text
        }))
    }
}
