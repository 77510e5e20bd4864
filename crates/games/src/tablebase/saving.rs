//! A tablebase's table: a code for each index, and the value of each code.

use super::indexed::{Indexed, is_open, sample_indexes, settled};
use super::probes::{Codes, TryTablebase};
use crate::table::format::{FACTS, encode};
use crate::table::{Error, Kind, Table};
use crate::{Moves, Value};

// The columns that follow the title and the facts.
pub(super) const LEGEND: usize = 2;
pub(super) const CODES: usize = 3;

/// A draw and the values within two plies, which every legend has whether or not they occur.
#[cfg(feature = "tables")]
pub(super) const EARLY: [Value; 6] =
    [Value::Draw, Value::Lose(0), Value::Win(1), Value::Lose(1), Value::Win(2), Value::Lose(2)];

/// A checksum of the rules and the index at some hundreds of positions.
///
/// It catches most changes to a game whose title was left as it was. The order of moves doesn't count.
pub(super) fn fingerprint<G: Indexed>(game: &G) -> u32 {
    fingerprint_of_first(game, game.size())
}

/// The same, with positions from only the first so many `indexes`.
pub(crate) fn fingerprint_of_first<G: Indexed>(game: &G, indexes: u64) -> u32 {
    // The numbers up to 4 are the values that the rules can settle.
    const NO_INDEX: u64 = 5;
    let describe = |position: &G::Position| match settled(game, position) {
        Some(value) => encode(value).into(),
        None => game.index(position).map_or(NO_INDEX, |index| index.wrapping_add(NO_INDEX + 1)),
    };
    let describe_move = |(to, again): (&G::Position, bool)| describe(to) << 1 | u64::from(again);

    let mut checksum = crc32fast::Hasher::new();
    let positions = sample_indexes(indexes).filter_map(|index| game.position(index));
    for position in positions.filter(|position| is_open(game, position)) {
        let mut moves = Moves::default();
        game.moves(&position, &mut moves);
        let mut targets = Vec::from_iter(moves.iter().map(describe_move));
        targets.sort_unstable();
        targets.dedup();
        for number in [describe(&position), targets.len() as u64].into_iter().chain(targets) {
            checksum.update(&number.to_le_bytes());
        }
    }
    checksum.finalize()
}

/// Refuses a table or a checkpoint that was not made for this game as it now is.
pub(super) fn check_game<G: Indexed>(table: &Table, kind: Kind, game: &G) -> Result<(), Error> {
    table.expect(kind, Some(&game.title()))?;
    // A checkpoint may not have reached every index yet.
    let has_its_size = kind == Kind::Checkpoint || table.column(CODES).len() == game.size();
    let found = table.column(FACTS).get(0)?;
    let wanted = fingerprint(game);
    if has_its_size && (found == wanted || kind == Kind::Checkpoint && found == !wanted) {
        return Ok(());
    }
    Err(Error::OtherRules { title: game.title() })
}

fn read_legend(table: &Table) -> Result<Vec<Value>, Error> {
    let values = table.column(LEGEND);
    // Every distance up to the longest has a code, but for the first few.
    let longest = values.len() + 3;
    (0..values.len()).map(|code| values.value(longest, code)).collect()
}

impl Table {
    /// The solution of an indexed game.
    ///
    /// # Errors
    ///
    /// If it was saved for another game or other rules, or a part that is needed is damaged.
    pub fn try_tablebase<G: Indexed>(&self, game: G) -> Result<TryTablebase<G>, Error> {
        check_game(self, Kind::Indexed, &game)?;
        Ok(TryTablebase {
            size: game.size(),
            game,
            legend: read_legend(self)?,
            codes: Codes::InTable(self.column(CODES)),
            budget: self.budget,
        })
    }
}

#[cfg(feature = "tables")]
mod writing {
    use std::path::Path;

    use super::*;
    use crate::table::Destination;
    use crate::table::writer::{self, Head};
    use crate::tablebase::Tablebase;

    impl<G: Indexed> Tablebase<G> {
        /// Saves the values, but not the rules. [`Table::try_tablebase`] reads them.
        ///
        /// # Errors
        ///
        /// If the file can't be written.
        pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
            self.0.save(path)
        }
    }

    impl<G: Indexed> TryTablebase<G> {
        /// As [`Tablebase::save`].
        pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
            self.save_to(path.as_ref().into())
        }

        #[doc(hidden)]
        pub fn save_to(&self, destination: Destination<'_>) -> Result<(), Error> {
            // The solver's own codes depend on how its work was shared out, so they are renumbered.
            let mut legend = Vec::from_iter(self.legend.iter().chain(&EARLY).copied().map(encode));
            legend.sort_unstable();
            legend.dedup();
            if let Codes::InTable(_) = self.codes {
                legend = self.legend.iter().copied().map(encode).collect();
            }
            let new_code = |&value: &Value| legend.partition_point(|&other| other < encode(value));
            let new_codes = Vec::from_iter(self.legend.iter().map(|value| new_code(value) as u32));

            let title = &self.game.title();
            let head = Head { kind: Kind::Indexed, title, facts: &[fingerprint(&self.game)] };
            writer::save(destination, head, |writer| {
                writer.numbers(&legend)?;
                writer.column(self.size, &|indexes, block| {
                    match &self.codes {
                        Codes::InMemory(cells) => {
                            // The draw is the first value, and is also that of every count.
                            let renumber =
                                |code| new_codes.get(code as usize).copied().unwrap_or(0);
                            block.extend(cells.range(indexes).map(renumber));
                        }
                        Codes::InTable(column) => block.extend(column.read_once(indexes)?),
                    }
                    Ok(())
                })
            })
        }
    }
}
