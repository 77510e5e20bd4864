//! The answers for a game with dice or scores, with the columns `position`, `value`, `low`, `high` and `best`.

use std::collections::{HashMap, HashSet};
use std::io::{BufWriter, Read, Write};

use loopwise_text::{Dialect, ReadError, Rows, quote};

use super::cells::{cell, name_in};
use crate::chance::{Branch, Branches, Notation, Solution, Turn};
use crate::table::Error;

const HEADER: &str = "position,value,low,high,best";

/// Writes a header, and then a row for each of `positions`. `best` is where the best move leads, and
/// is empty at a roll or an ending. `output` needs no buffer.
///
/// # Errors
///
/// [`Error::Write`] if `output` fails, and any other if a probe does.
pub fn write_bounds<G: Notation>(
    solution: &Solution<G>,
    positions: impl IntoIterator<Item = G::Position>,
    output: impl Write,
) -> Result<(), Error> {
    let game = solution.game();
    let mut output = BufWriter::with_capacity(64 * 1024, output);
    writeln!(output, "{HEADER}").map_err(Error::Write)?;
    for position in positions {
        let name = cell(game.name(&position));
        let value = solution.value(&position)?;
        let [value, low, high] = [value.estimate(), value.bounds().low(), value.bounds().high()];
        let best = solution
            .best_step(&position)?
            .map(|step| cell(game.name(&step.to)))
            .unwrap_or_default();
        writeln!(output, "{name},{value:?},{low:?},{high:?},{best}").map_err(Error::Write)?;
    }
    output.flush().map_err(Error::Write)
}

/// Someone's bounds for a game, to be held against proved ones.
#[derive(Clone, Debug)]
pub struct ClaimedBounds<P>(HashMap<P, Claim<P>, foldhash::fast::RandomState>);

#[derive(Clone, Debug)]
struct Claim<P> {
    low: f64,
    high: f64,
    value: Option<f64>,
    best: Option<P>,
}

/// What is certainly wrong with someone's row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Disagreement<P> {
    /// There is no row for this position.
    Missing(P),
    /// Its value is not between its bounds, or the true one isn't.
    Value(P),
    /// No move that may be best leads to its `best`, or that move circles for ever.
    BestMove(P),
}

impl<P> Disagreement<P> {
    /// The same, with its position in another form.
    pub fn map<Q>(self, convert: impl FnOnce(P) -> Q) -> Disagreement<Q> {
        match self {
            Self::Missing(position) => Disagreement::Missing(convert(position)),
            Self::Value(position) => Disagreement::Value(convert(position)),
            Self::BestMove(position) => Disagreement::BestMove(convert(position)),
        }
    }
}

impl<P: Clone + Eq + std::hash::Hash> ClaimedBounds<P> {
    /// Reads what [`write_bounds`] writes. The columns may come in any order, and `value` and `best` may be left out.
    ///
    /// # Errors
    ///
    /// If `input` fails or is malformed, or names a position twice or one that the game lacks.
    pub fn read<G: Notation<Position = P>>(
        solution: &Solution<G>,
        input: impl Read,
    ) -> Result<Self, ReadError> {
        let no_header = |line| {
            ReadError::at(
                line,
                "there is no header with position, low and high",
                format!("start with {HEADER}"),
            )
        };
        let mut claims = HashMap::default();
        let mut columns = None;
        let is_name = |cell: &str| solution.find(name_in(cell)).is_ok();
        Rows::new(input, &Dialect::default())?.each(&is_name, |line, cells| {
            let Some(columns) = columns else {
                let column = |name| cells.iter().position(|cell| cell.eq_ignore_ascii_case(name));
                columns = match ["position", "low", "high", "value", "best"].map(column) {
                    found @ [Some(_), Some(_), Some(_), ..] => Some(found),
                    [None, ..] => None,
                    _ => return Err(no_header(line)),
                };
                return Ok(());
            };
            let [position, low, high, value, best] = columns.map(|column: Option<usize>| {
                cells.get(column?).copied().filter(|cell| !cell.is_empty())
            });
            let find =
                |cell| solution.find(name_in(cell)).map_err(|error| error.problem().at(line));
            let claim = Claim {
                low: number(line, low.unwrap_or_default())?,
                high: number(line, high.unwrap_or_default())?,
                value: value.map(|value| number(line, value)).transpose()?,
                best: best.map(find).transpose()?,
            };
            let position = position.unwrap_or_default();
            if claims.insert(find(position)?, claim).is_some() {
                let cause = format!("`{}` has an answer already", quote(position));
                return Err(ReadError::at(line, cause, "give each position one row"));
            }
            Ok(())
        })?;
        columns.map(|_| Self(claims)).ok_or_else(|| no_header(1))
    }

    /// The first row that can't be right, if the solution's own bounds are.
    pub fn disagreement<G: Notation<Position = P>>(
        &self,
        solution: &Solution<G>,
    ) -> Result<Option<Disagreement<P>>, Error> {
        for position in solution.positions() {
            let Some(Claim { low, high, value, best }) = self.0.get(&position) else {
                return Ok(Some(Disagreement::Missing(position)));
            };
            let proved = solution.value(&position)?.bounds();
            // A spreadsheet keeps only 15 digits.
            let slack = 1e-14 * proved.low().abs().max(proved.high().abs());
            let overlaps = *low <= proved.high() + slack && proved.low() - slack <= *high;
            if !overlaps || !(*low..=*high).contains(value.as_ref().unwrap_or(low)) {
                return Ok(Some(Disagreement::Value(position)));
            }
            let Some(best) = best else { continue };
            let is_claimed = |choice: &Branch<P>| choice.may_be_best && choice.step.to == *best;
            if !matches!(solution.branches(&position)?, Branches::Moves(moves) if moves.iter().any(is_claimed))
            {
                return Ok(Some(Disagreement::BestMove(position)));
            }
        }
        Ok(self.circling(solution)?.map(Disagreement::BestMove))
    }

    /// A position that is worth more than 0, from which the claimed moves go round for ever.
    fn circling<G: Notation<Position = P>>(
        &self,
        solution: &Solution<G>,
    ) -> Result<Option<P>, Error> {
        let mut sources = HashMap::<P, Vec<P>>::new();
        // From these, play may end or score, or may leave the rows that say what to do.
        let mut free = Vec::new();
        for (position, claim) in &self.0 {
            let mut steps = Turn::at(solution.game(), position).into_steps();
            steps.retain(|step| claim.best.as_ref().is_none_or(|best| step.to == *best));
            if steps.is_empty()
                || steps.iter().any(|step| !step.points.is_zero() || !self.0.contains_key(&step.to))
            {
                free.push(position.clone());
            }
            steps
                .into_iter()
                .for_each(|step| sources.entry(step.to).or_default().push(position.clone()));
        }
        let mut is_free = HashSet::new();
        while let Some(position) = free.pop() {
            free.extend(sources.remove(&position).unwrap_or_default());
            is_free.insert(position);
        }
        for position in solution.positions().filter(|position| !is_free.contains(position)) {
            if self.0[&position].best.is_some() && solution.value(&position)?.bounds().low() > 0.0 {
                return Ok(Some(position));
            }
        }
        Ok(None)
    }

    /// How far apart the widest of the claimed bounds are.
    pub fn widest(&self) -> f64 {
        self.0.values().map(|claim| claim.high - claim.low).fold(0.0, f64::max)
    }
}

/// Where a spreadsheet has a decimal comma, it has split the cells by something else.
fn number(line: u64, cell: &str) -> Result<f64, ReadError> {
    let number = cell.replacen(',', ".", 1).parse().ok().filter(|number: &f64| !number.is_nan());
    number.ok_or_else(|| {
        ReadError::at(
            line,
            format!("`{}` is not a number", quote(cell)),
            "write one such as -0.25 or 1e-9",
        )
    })
}
