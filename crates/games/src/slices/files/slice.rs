//! One slice's file: a code for each index, the value of each code, and the slice's counts.

use std::ops::Range;

use loopwise_text::quote;

use super::store::Claim;
use super::{Files, Tally, about_file};
use crate::Value;
use crate::slices::Sliced;
use crate::slices::span::{Layout, Part};
use crate::table::format::{FACTS, encode};
use crate::table::writer::Head;
use crate::table::{Column, Error, Kind, Table};
use crate::tablebase::cells::Cells;
use crate::tablebase::search::MAX_LEVEL;

// The columns that follow the title and the facts.
const LEGEND: usize = 2;
const CODES: usize = 3;
const NAME: usize = 4;
const COUNTS: usize = 5;

/// A slice that is known to be the right one for its game. Its blocks are checked as they are read.
pub(in crate::slices) struct SliceFile {
    file_name: Option<String>,
    table: Table,
    codes: Column,
    pub(in crate::slices) legend: Vec<Value>,
}

impl SliceFile {
    /// The value of the open position with this index.
    #[inline]
    pub(in crate::slices) fn value(&self, index: u64) -> Result<Value, Error> {
        let code = self.codes.get_under(self.legend.len() as u64, index);
        Ok(self.legend[code.map_err(|error| self.blame(error))? as usize])
    }

    /// The codes of some whole blocks, which are not cached.
    pub(in crate::slices) fn read_once(&self, indexes: Range<u64>) -> Result<Vec<u32>, Error> {
        let codes = self.codes.read_once(indexes).map_err(|error| self.blame(error))?;
        let greatest = codes.iter().fold(0, |greatest, &code| code.max(greatest));
        if greatest as usize >= self.legend.len() {
            return Err(self.blame(Error::Malformed));
        }
        Ok(codes)
    }

    /// Reads the whole file, to check every byte.
    pub(in crate::slices) fn check(&self) -> Result<(), Error> {
        self.table.check().map_err(|error| self.blame(error))
    }

    #[cold]
    fn blame(&self, error: Error) -> Error {
        about_file(self.file_name.as_deref(), error)
    }
}

impl<G: Sliced> Files<G> {
    /// Opens a slice's file, which may cache so many bytes of its blocks.
    pub(in crate::slices) fn open(
        &self,
        slice: usize,
        cache_bytes: u64,
    ) -> Result<SliceFile, Error> {
        let file_name = self.own_file(slice);
        let open = || {
            let table = Table::from_source(self.source(slice)?)?;
            table.bound_cache(cache_bytes);
            self.check_identity(&table, slice)?;
            let values = table.column(LEGEND);
            let legend = (0..values.len()).map(|code| values.value(self.longest(), code));
            let legend = legend.collect::<Result<_, _>>()?;
            Ok(SliceFile {
                file_name: file_name.clone(),
                codes: table.column(CODES),
                table,
                legend,
            })
        };
        open().map_err(|error| about_file(file_name.as_deref(), error))
    }

    fn check_identity(&self, table: &Table, slice: usize) -> Result<(), Error> {
        table.expect(Kind::Slice, Some(&self.game.title()))?;
        let name = table.column(NAME);
        let found = name.text(0..name.len())?;
        let wanted = self.game.slice_name(slice);
        if found != wanted {
            let [found, wanted] =
                [found, wanted].map(|name| format!("the slice `{}`", quote(&name)));
            return Err(Error::OtherGame { found, wanted });
        }
        let has_its_size = table.column(CODES).len() == self.game.slice_size(slice);
        if !has_its_size || table.column(FACTS).get(0)? != self.stamp(self.plan.group_of[slice]) {
            return Err(Error::OtherRules { title: self.game.title() });
        }
        Ok(())
    }

    /// No win or loss can take more plies than this.
    fn longest(&self) -> u64 {
        (self.indexes + 2).min(MAX_LEVEL.into())
    }

    pub(in crate::slices) fn read_tally(&self, slice: usize) -> Result<Tally, Error> {
        let file = self.open(slice, 0)?;
        let positions = self.game.slice_size(slice).saturating_mul(self.game.symmetries() as u64);
        Tally::read(&file.table.column(COUNTS), positions, self.longest())
            .map_err(|error| file.blame(error))
    }

    /// Saves one part of a solved layout. `values` has the value of each low code.
    pub(in crate::slices) fn save(
        &self,
        claim: Claim<'_>,
        (layout, part): (&Layout, &Part),
        (cells, values): (&Cells, &[Value]),
    ) -> Result<(), Error> {
        let indexes = part.range();
        let value_of = |code: u32| {
            (code != 0).then(|| values.get(code as usize).copied().unwrap_or(Value::Draw))
        };
        let tally =
            Tally::of(&self.span(layout), indexes.clone(), |index| value_of(cells.get(index)));

        // The solver's own codes depend on how its work was shared out, so they are renumbered.
        let legend =
            Vec::from_iter(tally.legend(self.game.shortcuts().is_some()).into_iter().map(encode));
        let new_code =
            |&value: &Value| legend.partition_point(|&other| other < encode(value)) as u32;
        let new_codes = Vec::from_iter(values.iter().map(new_code));
        let renumber = |code: u32| new_codes.get(code as usize).copied().unwrap_or(0);

        let stamp = self.stamp(self.plan.group_of[part.slice]);
        let head = Head { kind: Kind::Slice, title: &self.game.title(), facts: &[stamp] };
        claim.save(head, |writer| {
            writer.numbers(&legend)?;
            writer.column(part.size, &|Range { start, end }, block| {
                block.extend(cells.range(indexes.start + start..indexes.start + end).map(renumber));
                Ok(())
            })?;
            writer.numbers(self.game.slice_name(part.slice).as_bytes())?;
            writer.numbers(&tally.to_numbers())
        })
    }
}
