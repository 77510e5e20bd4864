//! Answers as CSV, with the columns `position`, `outcome`, `distance` and `best`.
//!
//! A name that a spreadsheet would run as a formula is written with an apostrophe
//! before it, and so is one that starts with an apostrophe. Reading takes it off.

mod bounds;
mod cells;
mod claims;

use std::io::{self, BufWriter, Write};
use std::ops::Deref;

pub use bounds::{ClaimedBounds, Disagreement, write_bounds};
#[doc(hidden)]
pub use cells::cell;
pub use claims::Claims;

use crate::grundy::Grundy;
use crate::solution::fallible::infallibly;
use crate::table::Error;
use crate::{Named, TryNamed};

/// Writes a header, and then a row for each of `positions`. `best` is where the
/// [best move](crate::Solved::best_move) leads. `output` needs no buffer.
pub fn write<S: Named>(
    solved: &S,
    positions: impl IntoIterator<Item = S::Position>,
    output: impl Write,
) -> io::Result<()> {
    match try_write(solved, positions.into_iter().map(Ok), output) {
        Err(Error::Write(error)) => Err(error),
        written => {
            infallibly(written);
            Ok(())
        }
    }
}

/// As [`write()`], for a solution that may be in a table.
///
/// # Errors
///
/// [`Error::Write`] if `output` fails, and any other if a probe does.
pub fn try_write<S: TryNamed>(
    solved: &S,
    positions: impl IntoIterator<Item = Result<S::Position, Error>>,
    output: impl Write,
) -> Result<(), Error> {
    write_rows(solved, positions, "", |_| Ok(String::new()), output)
}

/// As [`try_write`], with a last column `grundy` of each position's value.
pub fn try_write_grundy<S: Deref<Target = T>, T: TryNamed>(
    grundy: &Grundy<S>,
    positions: impl IntoIterator<Item = Result<T::Position, Error>>,
    output: impl Write,
) -> Result<(), Error> {
    let ending = |position: &T::Position| {
        Ok(format!(",{}", grundy.value(position)?.ok_or(Error::Malformed)?))
    };
    write_rows(grundy.solved(), positions, ",grundy", ending, output)
}

/// The header and each row end with any further cells, and the commas before those.
fn write_rows<S: TryNamed>(
    solved: &S,
    positions: impl IntoIterator<Item = Result<S::Position, Error>>,
    header_ending: &str,
    ending: impl Fn(&S::Position) -> Result<String, Error>,
    output: impl Write,
) -> Result<(), Error> {
    let mut output = BufWriter::with_capacity(64 * 1024, output);
    writeln!(output, "position,outcome,distance,best{header_ending}").map_err(Error::Write)?;
    for position in positions {
        let position = position?;
        let Some(value) = solved.try_value(&position)? else { continue };
        let name = cell(solved.try_name(&position)?);
        let outcome = value.outcome();
        let distance = value.distance().map(|plies| plies.to_string()).unwrap_or_default();
        let best = match solved.try_best_move(&position)? {
            Some(best) => cell(solved.try_name(&best.to)?),
            None => String::new(),
        };
        let ending = ending(&position)?;
        writeln!(output, "{name},{outcome},{distance},{best}{ending}").map_err(Error::Write)?;
    }
    output.flush().map_err(Error::Write)
}
