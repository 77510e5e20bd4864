//! A tablebase's table: a code for each index, and the value of each code.

use std::path::Path;

use super::indexed::{Indexed, is_open, settled};
use super::{Cells, Tablebase};
use crate::table::format::{FACTS, encode};
use crate::table::{Error, Kind, Saved, Table, attempt, writer};
use crate::{Moves, Value};

const LEGEND: usize = 2;
pub(super) const CODES: usize = 3;

/// A checksum of the rules and the index at some hundreds of positions, which catches
/// most changes that the title doesn't own up to. The order of moves doesn't count.
pub(super) fn fingerprint<G: Indexed>(game: &G) -> u32 {
    const SAMPLES: u64 = 512;
    let (size, mut moves, mut checksum) = (game.size(), Moves::default(), crc32fast::Hasher::new());
    let describe = |position: &G::Position| match settled(game, position) {
        Some(value) => encode(value).into(),
        None => game.index(position).map_or(5, |index| index.wrapping_add(6)),
    };
    let spread = |sample: u64| {
        (u128::from(sample.wrapping_mul(0x9E37_79B9_7F4A_7C15)) * u128::from(size)) >> 64
    };
    let indexes = (0..SAMPLES.min(size))
        .map(|sample| if size <= SAMPLES { sample } else { spread(sample) as u64 });
    for position in
        indexes.filter_map(|index| game.position(index)).filter(|position| is_open(game, position))
    {
        moves.clear();
        game.moves(&position, &mut moves);
        let mut links =
            Vec::from_iter(moves.iter().map(|(to, again)| describe(to) << 1 | u64::from(again)));
        links.sort_unstable();
        links.dedup();
        for number in [describe(&position), links.len() as u64].into_iter().chain(links) {
            checksum.update(&number.to_le_bytes());
        }
    }
    checksum.finalize()
}

/// Refuses a table or a checkpoint that was not made for this game as it now is.
pub(super) fn check_game<G: Indexed>(table: &Table, kind: Kind, game: &G) -> Result<(), Error> {
    table.expect(kind, Some(&game.title()))?;
    let is_same = (kind == Kind::Checkpoint || table.column(CODES).len() == game.size())
        && table.column(FACTS).get(0) == fingerprint(game);
    if is_same { Ok(()) } else { Err(Error::OtherRules { title: game.title() }) }
}

pub(super) fn read_legend(table: &Table) -> Vec<Value> {
    let values = table.column(LEGEND);
    // Every distance up to the longest has a code, but for the first few.
    (0..values.len()).map(|code| values.value(values.len() + 3, code)).collect()
}

impl<G: Indexed> Tablebase<G> {
    /// Saves the values, but not the rules. [`Table::tablebase`] reads them.
    ///
    /// # Errors
    ///
    /// If the file can't be written.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        // The solver's own codes depend on how its work was shared out.
        let mut legend = Vec::from_iter(self.legend.iter().copied().map(encode));
        legend.sort_unstable();
        legend.dedup();
        let place = |&value: &Value| legend.partition_point(|&other| other < encode(value)) as u32;
        let codes = Vec::from_iter(self.legend.iter().map(place));
        let head = (Kind::Indexed, &self.game.title()[..], &[fingerprint(&self.game)][..]);
        writer::save(path.as_ref(), head, |writer| {
            writer.numbers(&legend)?;
            writer.column(self.size, &|indexes, block| match &self.cells {
                Cells::Saved(column) => block.extend(indexes.map(|index| column.get(index))),
                Cells::Solved(shards) => {
                    shards.copy(indexes, block);
                    block.iter_mut().for_each(|code| *code = codes[*code as usize]);
                }
            })
        })
    }
}

impl Table {
    /// The solution of an indexed game.
    ///
    /// # Errors
    ///
    /// If it was saved for another game or other rules, or a part that is needed is damaged.
    pub fn tablebase<G: Indexed>(&self, game: G) -> Result<Saved<Tablebase<G>>, Error> {
        attempt(|| {
            check_game(self, Kind::Indexed, &game)?;
            let (legend, cells) = (read_legend(self), Cells::Saved(self.column(CODES)));
            Ok(Saved(Tablebase { size: game.size(), game, legend, cells, budget: self.budget }))
        })
    }
}
