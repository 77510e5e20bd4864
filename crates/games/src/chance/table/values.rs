//! The columns that every table with bounds has.

use std::collections::BTreeMap;

use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

use crate::chance::Bounds;
use crate::chance::fraction::ExactBounds;
use crate::chance::solution::{Details, Facts, Store, Values};
use crate::table::format::FACTS;
use crate::table::{Column, Error, Table};
#[cfg(feature = "tables")]
use {
    crate::chance::Fraction,
    crate::table::writer::{self, Head, Writer},
    crate::table::{Destination, Kind},
};

/// The halves of each lower bound's bits, and then the halves of how the upper bound's differ from those.
const BOUNDS: [usize; 4] = [2, 3, 4, 5];
const BEST_MOVES: usize = 6;
const FRACTIONS: usize = 7;

// The bits of the first fact.
const IS_SCORED: u64 = 1;
const IS_EXACT: u64 = 2;

/// Bounds that stay in their table until they are asked for.
pub(in crate::chance) struct SavedBounds {
    table: Table,
    columns: [Column; 4],
}

impl SavedBounds {
    pub(in crate::chance) fn len(&self) -> u64 {
        self.columns[0].len()
    }

    pub(in crate::chance) fn get(&self, number: u64) -> Result<Bounds, Error> {
        let [first, second, third, fourth] = &self.columns;
        bounds_from([
            first.get(number)?,
            second.get(number)?,
            third.get(number)?,
            fourth.get(number)?,
        ])
    }

    pub(in crate::chance) fn load(&self) -> Result<(), Error> {
        self.table.load()
    }

    /// Adds them all to `bounds`, and keeps none in the table's cache.
    #[cfg(feature = "tables")]
    pub(super) fn append_to(&self, bounds: &mut Vec<Bounds>) -> Result<(), Error> {
        use crate::table::format::BLOCK;
        for start in (0..self.len()).step_by(BLOCK) {
            let [first, second, third, fourth] =
                self.columns.each_ref().map(|column| column.read_once(start..start + 1));
            for (((first, second), third), fourth) in
                first?.into_iter().zip(second?).zip(third?).zip(fourth?)
            {
                bounds.push(bounds_from([first, second, third, fourth])?);
            }
        }
        Ok(())
    }
}

fn joined(low: u32, high: u32) -> u64 {
    u64::from(low) | u64::from(high) << 32
}

#[cfg(feature = "tables")]
fn halves(number: u64) -> [u32; 2] {
    [number as u32, (number >> 32) as u32]
}

fn bounds_from([first, second, third, fourth]: [u32; 4]) -> Result<Bounds, Error> {
    let low = f64::from_bits(joined(first, second));
    let high = f64::from_bits(low.to_bits() ^ joined(third, fourth));
    let is_sensible = low <= high && low < f64::INFINITY && high > f64::NEG_INFINITY;
    if is_sensible { Ok(Bounds { low, high }) } else { Err(Error::Malformed) }
}

/// Reads all but the bounds. It also gives the facts that only this kind of table has.
pub(super) fn read<const MORE: usize>(table: Table) -> Result<(Values, [u64; MORE]), Error> {
    let facts = table.read_whole(FACTS)?;
    let facts = Vec::from_iter(facts.as_chunks().0.iter().map(|&[low, high]| joined(low, high)));
    let Some((&[flags, positions, within, widest], more)) = facts.split_first_chunk() else {
        return Err(Error::Malformed);
    };
    let more = more.try_into().map_err(|_| Error::Malformed)?;
    let [within, widest] = [within, widest].map(f64::from_bits);
    let columns = BOUNDS.map(|number| table.column(number));
    let is_sensible = flags <= (IS_SCORED | IS_EXACT) && within > 0.0 && widest >= 0.0;
    if !is_sensible || columns.iter().any(|column| column.len() != columns[0].len()) {
        return Err(Error::Malformed);
    }
    let facts = Facts {
        positions,
        within,
        widest,
        is_scored: flags & IS_SCORED != 0,
        is_exact: flags & IS_EXACT != 0,
    };

    let best_moves = table.read_whole(BEST_MOVES)?;
    let best_moves = best_moves
        .as_chunks()
        .0
        .iter()
        .map(|&[low, high, best]| (joined(low, high), best))
        .collect();
    let fractions = read_fractions(&table.read_text(FRACTIONS)?).ok_or(Error::Malformed)?;
    let store = Store::Table(Box::new(SavedBounds { table, columns }));
    Ok((Values { store, details: Details { fractions, best_moves }, facts }, more))
}

fn read_fractions(text: &str) -> Option<BTreeMap<u64, ExactBounds>> {
    let fraction = |text: &str| {
        let (numerator, denominator) = text.split_once('/')?;
        let denominator =
            denominator.parse::<UBig>().ok().filter(|denominator| !denominator.is_zero())?;
        Some(RBig::from_parts(numerator.parse::<IBig>().ok()?, denominator))
    };
    let line = |line: &str| {
        let mut words = line.split(' ');
        let number = words.next()?.parse().ok()?;
        let low = fraction(words.next()?)?;
        let high = words.next().map_or_else(|| Some(low.clone()), fraction)?;
        Some((number, ExactBounds { low, high }))
    };
    text.lines().map(line).collect()
}

#[cfg(feature = "tables")]
pub(super) type BoundsAt<'a> = dyn Fn(u64) -> Result<Bounds, Error> + Sync + 'a;

/// What goes into these columns.
#[cfg(feature = "tables")]
pub(super) struct Contents<'a> {
    pub(super) size: u64,
    pub(super) bounds: &'a BoundsAt<'a>,
    pub(super) details: &'a Details,
    pub(super) facts: Facts,
    pub(super) more_facts: &'a [u64],
}

#[cfg(feature = "tables")]
impl Contents<'_> {
    /// `more_columns` adds any that follow these.
    pub(super) fn save(
        &self,
        destination: Destination<'_>,
        kind: Kind,
        title: &str,
        more_columns: impl FnOnce(&mut Writer<'_>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let Facts { positions, within, widest, is_scored, is_exact } = self.facts;
        let flags = (IS_SCORED * u64::from(is_scored)) | (IS_EXACT * u64::from(is_exact));
        let facts =
            [&[flags, positions, within.to_bits(), widest.to_bits()], self.more_facts].concat();
        let facts = Vec::from_iter(facts.into_iter().flat_map(halves));
        writer::save(destination, Head { kind, title, facts: &facts }, |writer| {
            (0..BOUNDS.len()).try_for_each(|quarter| self.write_bounds(writer, quarter))?;
            self.write_details(writer)?;
            more_columns(writer)
        })
    }

    fn write_bounds(&self, writer: &mut Writer<'_>, quarter: usize) -> Result<(), Error> {
        writer.column(self.size, &|numbers, block| {
            for number in numbers {
                let Bounds { low, high } = (self.bounds)(number)?;
                block.push(
                    [halves(low.to_bits()), halves(low.to_bits() ^ high.to_bits())].as_flattened()
                        [quarter],
                );
            }
            Ok(())
        })
    }

    fn write_details(&self, writer: &mut Writer<'_>) -> Result<(), Error> {
        let best_move = |(&number, &best)| halves(number).into_iter().chain([best]);
        writer.numbers(&Vec::from_iter(self.details.best_moves.iter().flat_map(best_move)))?;

        let mut text = String::new();
        for (number, ExactBounds { low, high }) in &self.details.fractions {
            text += &format!("{number} {}", Fraction(low.clone()));
            if high != low {
                text += &format!(" {}", Fraction(high.clone()));
            }
            text.push('\n');
        }
        writer.numbers(text.as_bytes())
    }
}
