//! Reads someone's answers, so that they can be checked.

use std::collections::HashMap;
use std::hash::Hash;
use std::io::Read;

use loopwise_text::{Dialect, Message, Notes, ReadError, Rows, quote};

use super::cells::name_in;
use crate::graph::plain_spelling;
use crate::solution::fallible::infallibly;
use crate::table::Error;
use crate::{Move, Named, Outcome, Solved, TryNamed, TrySolved, Value};

const HEADER_REMEDY: &str = "start with the header position,outcome,distance,best";

/// Someone's answers for a game, to be [checked](Solved::verify_claims).
#[derive(Clone, Debug)]
pub struct Claims<P> {
    rows: HashMap<P, Claim<P>, foldhash::fast::RandomState>,
    notes: Notes,
}

#[derive(Clone, Debug)]
struct Claim<P> {
    value: Value,
    /// Where a best move leads, if that was given.
    best: Option<P>,
}

impl<P: Clone + Eq + Hash> Claims<P> {
    /// Reads what [`write`](super::write()) writes, as a spreadsheet may have saved it again.
    /// The columns may come in any order, and `best` may be left out.
    ///
    /// # Errors
    ///
    /// If `input` fails or is malformed, or names a position twice or one that the game lacks.
    pub fn read(game: &impl Named<Position = P>, input: impl Read) -> Result<Self, ReadError> {
        infallibly(Self::try_read(game, input))
    }

    /// As [`read`](Self::read), for a game that may be in a table. The outer error is the table's.
    pub fn try_read(
        game: &impl TryNamed<Position = P>,
        mut input: impl Read,
    ) -> Result<Result<Self, ReadError>, Error> {
        let mut rows = HashMap::default();
        let mut failed_probe = None;
        let mut find = |line, cell: &str| {
            let name = name_in(cell);
            game.try_find(name).or_else(|_| game.try_find(&plain_spelling(name))).map_err(|error| {
                let misread = error.problem().at(line);
                if !matches!(error, Error::Game(crate::Error::UnknownPosition { .. })) {
                    failed_probe = Some(error);
                }
                misread
            })
        };
        let is_name = |cell: &str| game.try_find(name_in(cell)).is_ok();
        let read = each_row(&mut input, &is_name, &mut |Row { line, position, value, best }| {
            let best = best.map(|best| find(line, best)).transpose()?;
            if rows.insert(find(line, position)?, Claim { value, best }).is_some() {
                let cause = format!("`{}` has an answer already", quote(position));
                return Err(ReadError::at(line, cause, "give each position one row"));
            }
            Ok(())
        });
        failed_probe.map_or(Ok(read.map(|notes| Self { rows, notes })), Err)
    }

    /// Says which columns were left unread.
    pub fn note_messages(&self) -> &[Message] {
        self.notes.messages()
    }

    /// The value that is claimed for a position.
    pub fn value(&self, position: &P) -> Option<Value> {
        self.rows.get(position).map(|claim| claim.value)
    }

    /// The first position whose `best` is not where any best move leads, with that `best`.
    pub fn wrong_best_move(&self, solved: &impl Solved<Position = P>) -> Option<(P, P)> {
        infallibly(self.try_wrong_best_move(solved))
    }

    /// As [`wrong_best_move`](Self::wrong_best_move), for a game that may be in a table.
    pub fn try_wrong_best_move(
        &self,
        solved: &impl TrySolved<Position = P>,
    ) -> Result<Option<(P, P)>, Error> {
        for position in solved.try_positions() {
            let position = position?;
            let Some(Claim { value, best: Some(best) }) = self.rows.get(&position) else {
                continue;
            };
            let is_claimed = |choice: &Move<P>| choice.to == *best && choice.value == *value;
            if !solved.try_ranked_moves(&position)?.iter().any(is_claimed) {
                return Ok(Some((position, best.clone())));
            }
        }
        Ok(None)
    }
}

/// A claim whose positions are still cells.
struct Row<'a> {
    line: u64,
    position: &'a str,
    value: Value,
    best: Option<&'a str>,
}

/// This is not generic, so that the reader is compiled once and not for each game.
fn each_row(
    input: &mut dyn Read,
    is_name: &dyn Fn(&str) -> bool,
    each: &mut dyn FnMut(Row<'_>) -> Result<(), ReadError>,
) -> Result<Notes, ReadError> {
    let mut header = None::<Header>;
    let mut rows = Rows::new(input, &Dialect::default())?;
    rows.each(is_name, |line, cells| match &header {
        Some(header) => each(header.row(line, cells)?),
        None => Header::find(line, cells).map(|found| header = found),
    })?;
    let header = header.ok_or_else(|| ReadError::at(1, "there is no header", HEADER_REMEDY))?;
    let mut notes = Notes::default();
    if !header.unused.is_empty() {
        notes.push(format!("the answers' `{}` is not checked", header.unused.join("`, `")));
    }
    Ok(notes)
}

/// Which column holds what.
struct Header {
    position: usize,
    outcome: usize,
    distance: usize,
    best: Option<usize>,
    /// The other headings.
    unused: Vec<String>,
}

impl Header {
    /// The header is the first row with a cell that says `position`.
    fn find(line: u64, cells: &[&str]) -> Result<Option<Self>, ReadError> {
        let column = |name| cells.iter().position(|cell| cell.eq_ignore_ascii_case(name));
        let Some(position) = column("position") else { return Ok(None) };
        let Some((outcome, distance)) = column("outcome").zip(column("distance")) else {
            let cause = "the outcome or the distance has no column";
            return Err(ReadError::at(line, cause, HEADER_REMEDY));
        };
        let is_best_move =
            |cell: &&str| cell.to_lowercase().replace([' ', '_', '-'], "") == "bestmove";
        let best = column("best").or_else(|| cells.iter().position(is_best_move));
        let used = [Some(position), Some(outcome), Some(distance), best];
        let is_unused = |&(column, heading): &(usize, &&str)| {
            !heading.is_empty() && !used.contains(&Some(column))
        };
        let unused = cells.iter().enumerate().filter(is_unused).map(|(_, heading)| quote(heading));
        Ok(Some(Self { position, outcome, distance, best, unused: unused.collect() }))
    }

    fn row<'a>(&self, line: u64, cells: &[&'a str]) -> Result<Row<'a>, ReadError> {
        let cell = |column: usize| cells.get(column).copied().unwrap_or("");
        let outcome = Outcome::from_word(cell(self.outcome))
            .map_err(|(cause, remedy)| ReadError::at(line, cause, remedy))?;
        let distance = cell(self.distance);
        // pandas writes a column of whole numbers with gaps in it as decimals.
        let value = match (outcome, plain_spelling(distance).parse()) {
            (Outcome::Win, Ok(distance)) => Value::Win(distance),
            (Outcome::Lose, Ok(distance)) => Value::Lose(distance),
            (Outcome::Draw, _) if distance.is_empty() => Value::Draw,
            _ => {
                let cause = format!("`{}` is not the distance of a {outcome}", quote(distance));
                let remedy = "give a win or a loss its plies, and a draw none";
                return Err(ReadError::at(line, cause, remedy));
            }
        };
        let best = self.best.map(cell).filter(|best| !best.is_empty());
        Ok(Row { line, position: cell(self.position), value, best })
    }
}
