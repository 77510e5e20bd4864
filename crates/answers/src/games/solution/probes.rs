//! Hides a solution's type. A position goes by its name, so one trait object serves every game.
//!
//! This is the only code that is compiled for each kind of solution. A question that needs just a
//! few positions should be built from these probes. One that goes through them all needs a method
//! here, since looking each up by name would be slow.

use std::io::{Read, Write};
use std::sync::Arc;

use loopwise_games::answers::{self, Claims};
use loopwise_games::chance::{RandomPlay, Solver};
use loopwise_games::study::{OnDepth, Survey};
use loopwise_games::{Fault, Message, Move, Selection, Summary, TryNamed, Value};
use loopwise_pictures::games::{try_dot, try_svg};

use super::data::{Choice, Entry, Filter, Finding, LineEnd, PictureFormat, Ranking};
use super::grundy::{self, GrundyProbes};
use super::studying::{self, FoundPuzzles};
use crate::games::Error;

pub(in crate::games) type Names<'a> = Box<dyn Iterator<Item = Result<String, Error>> + 'a>;
/// Writes the rows of some positions that have been selected.
pub(in crate::games) type WriteRows<'a> = Box<dyn FnOnce(&mut dyn Write) -> Result<(), Error> + 'a>;
/// Checks some claims that have been read.
pub(in crate::games) type CheckClaims<'a> = Box<dyn FnOnce() -> Result<Finding, Error> + 'a>;

/// Wherever `swapped` is taken, it is as for [`Notation::picture`](loopwise_games::Notation::picture).
pub(in crate::games) trait Probes: Send + Sync {
    fn start(&self) -> Result<Option<String>, Error>;
    fn names(&self) -> Names<'_>;
    fn each_value(&self, each: &mut dyn FnMut(Value)) -> Result<(), Error>;

    fn entry(&self, name: &str) -> Result<Entry, Error>;
    fn is_over(&self, name: &str) -> Result<bool, Error>;
    fn board(&self, name: &str, swapped: bool) -> Result<Option<String>, Error>;
    fn ranking(&self, name: &str, swapped: bool, most: usize) -> Result<Ranking, Error>;
    fn best_move(&self, name: &str) -> Result<Option<Choice>, Error>;
    fn trickiest_move(&self, name: &str, swapped: bool) -> Result<Option<Choice>, Error>;
    /// Follows the whole of the best line, and shows `each` as many of its moves as `line` says.
    fn best_line(&self, line: Line<'_>, each: &mut dyn FnMut(Choice)) -> Result<LineEnd, Error>;
    fn draw(&self, from: Option<&str>, most: usize, format: PictureFormat)
    -> Result<String, Error>;

    /// `from` is where to reach from, if only the reachable positions are wanted.
    fn count(&self, from: Option<&str>, filter: Filter) -> Result<Summary, Error>;
    fn rows(&self, from: Option<&str>, filter: Filter) -> Result<WriteRows<'_>, Error>;
    fn verify(&self) -> Result<Finding, Error>;
    fn read_claims(&self, input: &mut dyn Read) -> Result<(CheckClaims<'_>, Vec<Message>), Error>;
    fn grundy(self: Arc<Self>) -> Result<Arc<dyn GrundyProbes>, Error>;

    fn survey(&self, start: Option<&str>, on_depth: OnDepth<'_>) -> Result<Survey<String>, Error>;
    /// With no solver, it samples.
    fn random_play(&self, start: &str, solver: Option<Solver<'_>>) -> Result<RandomPlay, Error>;
    /// With a `count` it takes the best so many, and prefers those that play can reach from `start`.
    fn puzzles(
        &self,
        plies: u32,
        count: Option<usize>,
        start: Option<&str>,
        on_depth: OnDepth<'_>,
    ) -> Result<FoundPuzzles<'_>, Error>;
}

/// Which best line to follow, and how to name its moves.
pub(in crate::games) struct Line<'a> {
    pub(in crate::games) from: &'a str,
    pub(in crate::games) most_named: usize,
    /// Whether all the moves are named on the first mover's board, or each on its own mover's.
    pub(in crate::games) keeps_sides: bool,
}

impl<S: TryNamed<Position: Send + Sync> + Send + Sync + 'static> Probes for S {
    fn start(&self) -> Result<Option<String>, Error> {
        Ok(self.try_start()?.map(|start| self.try_name(&start)).transpose()?)
    }

    fn names(&self) -> Names<'_> {
        Box::new(self.try_positions().map(|position| Ok(self.try_name(&position?)?)))
    }

    fn each_value(&self, each: &mut dyn FnMut(Value)) -> Result<(), Error> {
        Ok(self.try_values().try_for_each(|value| value.map(&mut *each))?)
    }

    fn entry(&self, name: &str) -> Result<Entry, Error> {
        let position = self.try_find(name)?;
        let value = self.try_value(&position)?.ok_or(loopwise_games::table::Error::Malformed)?;
        Ok(Entry { position: self.try_name(&position)?, value })
    }

    fn is_over(&self, name: &str) -> Result<bool, Error> {
        Ok(self.try_is_over(&self.try_find(name)?)?)
    }

    fn board(&self, name: &str, swapped: bool) -> Result<Option<String>, Error> {
        Ok(self.try_picture(&self.try_find(name)?, swapped)?)
    }

    fn ranking(&self, name: &str, swapped: bool, most: usize) -> Result<Ranking, Error> {
        let from = self.try_find(name)?;
        let moves = self.try_ranked_moves(&from)?;
        let best = moves.iter().take(most).map(|found| choice(self, &from, found, swapped));
        Ok(Ranking { best: best.collect::<Result<_, _>>()?, total: moves.len() })
    }

    fn best_move(&self, name: &str) -> Result<Option<Choice>, Error> {
        let from = self.try_find(name)?;
        self.try_best_move(&from)?.map(|best| choice(self, &from, &best, false)).transpose()
    }

    fn trickiest_move(&self, name: &str, swapped: bool) -> Result<Option<Choice>, Error> {
        let from = self.try_find(name)?;
        self.try_trickiest_move(&from)?.map(|best| choice(self, &from, &best, swapped)).transpose()
    }

    fn best_line(&self, line: Line<'_>, each: &mut dyn FnMut(Choice)) -> Result<LineEnd, Error> {
        let first = self.try_find(line.from)?;
        let mut at = first.clone();
        let mut plies = 0;
        let mut swapped = false;
        for best in self.try_best_line(&first) {
            let best = best?;
            if plies < line.most_named {
                each(choice(self, &at, &best, swapped && line.keeps_sides)?);
            }
            swapped ^= !best.again;
            plies += 1;
            at = best.to;
        }
        Ok(LineEnd { plies, position: self.try_name(&at)?, is_over: self.try_is_over(&at)? })
    }

    fn draw(
        &self,
        from: Option<&str>,
        most: usize,
        format: PictureFormat,
    ) -> Result<String, Error> {
        let from = from.map(|name| self.try_find(name)).transpose()?;
        Ok(match format {
            PictureFormat::Svg => try_svg(self, from.as_ref(), most)?,
            PictureFormat::Dot => try_dot(self, from.as_ref(), most)?,
        })
    }

    fn count(&self, from: Option<&str>, filter: Filter) -> Result<Summary, Error> {
        Ok(self.try_count(selection(self, from, filter)?)?)
    }

    fn rows(&self, from: Option<&str>, filter: Filter) -> Result<WriteRows<'_>, Error> {
        let positions = self.try_select(selection(self, from, filter)?)?;
        Ok(Box::new(|output| Ok(answers::try_write(self, positions, output)?)))
    }

    fn verify(&self) -> Result<Finding, Error> {
        finding(self, self.try_verify()?)
    }

    fn read_claims(&self, input: &mut dyn Read) -> Result<(CheckClaims<'_>, Vec<Message>), Error> {
        let claims = Claims::try_read(self, input)??;
        let notes = claims.note_messages().to_vec();
        let check = move || {
            let checked = self.try_verify_claims(|position| claims.value(position))?;
            if checked.is_ok()
                && let Some((position, best)) = claims.try_wrong_best_move(self)?
            {
                let position = self.try_name(&position)?;
                return Ok(Finding::WrongBestMove { position, best: self.try_name(&best)? });
            }
            finding(self, checked)
        };
        Ok((Box::new(check), notes))
    }

    fn grundy(self: Arc<Self>) -> Result<Arc<dyn GrundyProbes>, Error> {
        grundy::find(self)
    }

    fn survey(&self, start: Option<&str>, on_depth: OnDepth<'_>) -> Result<Survey<String>, Error> {
        studying::survey(self, start, on_depth)
    }

    fn random_play(&self, start: &str, solver: Option<Solver<'_>>) -> Result<RandomPlay, Error> {
        studying::random_play(self, start, solver)
    }

    fn puzzles(
        &self,
        plies: u32,
        count: Option<usize>,
        start: Option<&str>,
        on_depth: OnDepth<'_>,
    ) -> Result<FoundPuzzles<'_>, Error> {
        studying::puzzles(self, plies, count, start, on_depth)
    }
}

fn choice<S: TryNamed>(
    solved: &S,
    from: &S::Position,
    found: &Move<S::Position>,
    swapped: bool,
) -> Result<Choice, Error> {
    Ok(Choice {
        name: solved.try_move_name(from, found, swapped)?,
        to: solved.try_name(&found.to)?,
        again: found.again,
        value: found.value,
        index: found.index,
    })
}

pub(super) fn selection<S: TryNamed>(
    solved: &S,
    from: Option<&str>,
    filter: Filter,
) -> Result<Selection<S::Position>, Error> {
    let mut selection = match from {
        Some(name) => Selection::reachable_from(solved.try_find(name)?),
        None => Selection::all(),
    };
    if filter.folded {
        selection = selection.folded();
    }
    if filter.unended {
        selection = selection.unended();
    }
    Ok(selection)
}

pub(super) fn finding<S: TryNamed>(
    solved: &S,
    checked: Result<usize, Fault<S::Position>>,
) -> Result<Finding, Error> {
    let fault = match checked {
        Ok(positions) => return Ok(Finding::Right { positions }),
        Err(fault) => fault,
    };
    let position = solved.try_name(&fault.position)?;
    let Some((claimed, implied)) = fault.claimed.zip(fault.implied) else {
        return Ok(Finding::Missing { position });
    };
    let witness = fault.witness.map(|to| solved.try_name(&to)).transpose()?;
    Ok(Finding::WrongValue { position, claimed, implied, witness })
}
