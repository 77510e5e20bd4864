//! The columns that hold a game's own positions and steps.

#[cfg(feature = "tables")]
mod listing;

#[cfg(feature = "tables")]
pub(super) use listing::Listing;

use crate::chance::graph::distinct_names;
use crate::chance::{Graph, GraphBuilder, Payoff, Score};
use crate::explicit::link::Link;
use crate::table::{Error, Table};

const POSITIONS: usize = 8;
const TEXT_ENDS: usize = 9;
const TEXTS: usize = 10;

// Each position's record starts with one of these.
const MOVES: u32 = 0;
const ROLL: u32 = 1;
const WIN: u32 = 2;
const LOSE: u32 = 3;
const DRAW: u32 = 4;
const SCORE: u32 = 5;

/// The graph, with no start.
pub(super) fn read(table: &Table) -> Result<Graph, Error> {
    let all_texts = table.read_text(TEXTS)?;
    let ends = table.read_whole(TEXT_ENDS)?;
    let spans = [&0].into_iter().chain(&ends).zip(&ends);
    let texts: Option<Vec<_>> =
        spans.map(|(&start, &end)| all_texts.get(start as usize..end as usize)).collect();
    let records = table.read_whole(POSITIONS)?;
    texts.and_then(|texts| read_records(&records, &texts)).ok_or(Error::Malformed)
}

fn read_records(records: &[u32], texts: &[&str]) -> Option<Graph> {
    let mut numbers = records.iter().copied();
    let text = |number: Option<u32>| texts.get(number? as usize).copied();
    let mut builder = GraphBuilder::default();
    let mut names = Vec::new();
    let mut furthest = 0;
    while let Some(kind) = numbers.next() {
        names.push(text(numbers.next())?.to_owned());
        match kind {
            WIN => builder.add_ending(Payoff::Win),
            LOSE => builder.add_ending(Payoff::Lose),
            DRAW => builder.add_ending(Payoff::Draw),
            SCORE => builder.add_ending(Payoff::Score(text(numbers.next())?.parse().ok()?)),
            MOVES | ROLL => {
                for _ in 0..numbers.next()? {
                    let link = Link::from_bits(numbers.next()?);
                    let weight = text(numbers.next())?.parse().ok().filter(|&weight| weight > 0)?;
                    let points = text(numbers.next())?;
                    let points = if points == "0" { Score::ZERO } else { points.parse().ok()? };
                    builder.add_step(weight, points, text(numbers.next())?);
                    builder.add_link(link.position(), link.again());
                    furthest = furthest.max(link.position() as usize);
                }
                builder.end_steps(kind == ROLL);
            }
            _ => return None,
        }
    }
    let names = distinct_names(names).ok().filter(|names| furthest < names.len())?;
    Some(builder.finish_with(names, None))
}
