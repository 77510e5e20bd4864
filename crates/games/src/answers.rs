//! Answers as CSV, with the columns `position`, `outcome`, `distance` and `best`.
//!
//! A name that a spreadsheet would run as a formula is written with an apostrophe
//! before it, and so is one that starts with an apostrophe. Reading takes it off.

use std::collections::HashMap;
use std::io::{self, BufWriter, Read, Write};

use loopwise_text::{ReadError, Rows, quote};

use crate::{Named, Outcome, Solved, Value};

/// Writes a header, and then a row for each of `positions`. `best` is where the
/// [best move](Solved::best_move) leads. `output` needs no buffer.
pub fn write<S: Named>(
    solved: &S,
    positions: impl IntoIterator<Item = S::Position>,
    output: impl Write,
) -> io::Result<()> {
    let mut output = BufWriter::with_capacity(64 * 1024, output);
    writeln!(output, "position,outcome,distance,best")?;
    for position in positions {
        let Some(value) = solved.value(&position) else { continue };
        let best = solved.best_move(&position).map(|best| cell(solved.name(&best.to)));
        let distance = value.distance().map(|distance| distance.to_string());
        let (name, [distance, best]) =
            (cell(solved.name(&position)), [distance, best].map(Option::unwrap_or_default));
        writeln!(output, "{name},{},{distance},{best}", value.outcome())?;
    }
    output.flush()
}

fn is_escaped(name: &str) -> bool {
    let is_number = name.strip_prefix('-').is_some_and(|rest| rest.parse::<u64>().is_ok());
    !is_number && name.trim_start_matches(' ').starts_with(['=', '+', '-', '@', '\t', '\r', '\''])
}

fn cell(name: String) -> String {
    let name = if is_escaped(&name) { format!("'{name}") } else { name };
    let is_plain = |mark: char| mark.is_ascii_alphanumeric() || "./-_'+=@:".contains(mark);
    if name.chars().all(is_plain) { name } else { format!("\"{}\"", name.replace('"', "\"\"")) }
}

fn name(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|name| is_escaped(name)).unwrap_or(cell)
}

/// Someone's answers for a game, to be [checked](Solved::verify_claims).
#[derive(Clone, Debug)]
pub struct Claims<P> {
    /// Each with its best move's target, if that was given.
    rows: HashMap<P, (Value, Option<P>), foldhash::fast::RandomState>,
}

impl<P: Clone + Eq + std::hash::Hash> Claims<P> {
    /// Reads what [`write()`] writes, as a spreadsheet may have saved it again.
    /// The columns may come in any order, and `best` may be left out.
    ///
    /// # Errors
    ///
    /// If `input` fails or is malformed, or names a position twice or one that the game lacks.
    pub fn read(game: &impl Named<Position = P>, input: impl Read) -> Result<Self, ReadError> {
        const HEADER: &str = "start with the header position,outcome,distance,best";
        let (mut columns, mut rows) = (None::<[Option<usize>; 4]>, HashMap::default());
        Rows::new(input)?.each(|line, cells| {
            let Some([position, outcome, distance, best]) = columns else {
                let column = |name| cells.iter().position(|cell| cell.eq_ignore_ascii_case(name));
                columns = Some(["position", "outcome", "distance", "best"].map(column))
                    .filter(|found| found[0].is_some());
                return match columns {
                    Some([_, None, ..] | [_, _, None, _]) => Err(ReadError::at(
                        line,
                        "the outcome or the distance has no column",
                        HEADER,
                    )),
                    _ => Ok(()),
                };
            };
            let cell = |column: Option<usize>| {
                column.and_then(|column| cells.get(column)).copied().unwrap_or("")
            };
            let find = |cell| game.find(name(cell)).map_err(|error| error.problem().at(line));
            let outcome = Outcome::from_word(cell(outcome))
                .map_err(|(cause, remedy)| ReadError::at(line, cause, remedy))?;
            let value = match (outcome, cell(distance).trim_end_matches(".0").parse()) {
                (Outcome::Win, Ok(distance)) => Value::Win(distance),
                (Outcome::Lose, Ok(distance)) => Value::Lose(distance),
                (Outcome::Draw, _) if cell(distance).is_empty() => Value::Draw,
                _ => {
                    let cause =
                        format!("`{}` is not the distance of a {outcome}", quote(cell(distance)));
                    return Err(ReadError::at(
                        line,
                        cause,
                        "give a win or a loss its plies, and a draw none",
                    ));
                }
            };
            let best = Some(cell(best)).filter(|best| !best.is_empty()).map(find).transpose()?;
            if rows.insert(find(cell(position))?, (value, best)).is_some() {
                let cause = format!("`{}` has an answer already", quote(cell(position)));
                return Err(ReadError::at(line, cause, "give each position one row"));
            }
            Ok(())
        })?;
        columns.map(|_| Self { rows }).ok_or_else(|| ReadError::at(1, "there is no header", HEADER))
    }

    /// The value that is claimed for a position.
    pub fn value(&self, position: &P) -> Option<Value> {
        self.rows.get(position).map(|&(value, _)| value)
    }

    /// The first position whose `best` is not where any best move leads, with that `best`.
    pub fn wrong_best_move(&self, solved: &impl Solved<Position = P>) -> Option<(P, P)> {
        solved.positions().find_map(|position| {
            let (value, best) = self.rows.get(&position)?;
            let best = best.clone()?;
            let is_it = |choice: &crate::Move<P>| choice.to == best && choice.value == *value;
            (!solved.ranked_moves(&position).iter().any(is_it)).then_some((position, best))
        })
    }
}
