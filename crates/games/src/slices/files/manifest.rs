//! The file that says which game a folder holds, and from which position it is solved.

use std::path::Path;

use super::{Files, about_file};
use crate::slices::Sliced;
use crate::slices::span::Layout;
use crate::table::format::FACTS;
use crate::table::writer::{self, Head};
use crate::table::{Error, Kind, Table};
use crate::tablebase::indexed::symmetry_between;

/// No slice's file can have this name, as it doesn't end in `.lw`.
const NAME: &str = "manifest.loopwise";

/// The title of the game that a folder holds.
///
/// # Errors
///
/// [`Error::InFolder`] if its manifest is missing or unfit.
pub fn title_of(folder: impl AsRef<Path>) -> Result<String, Error> {
    Ok(open(folder.as_ref())?.title().to_owned())
}

fn open(folder: &Path) -> Result<Table, Error> {
    let open = || {
        let table = Table::open(folder.join(NAME))?;
        table.expect(Kind::Manifest, None)?;
        table.check()?;
        Ok(table)
    };
    open().map_err(|error| about_file(Some(NAME), error))
}

impl<G: Sliced> Files<G> {
    /// The position that the folder is solved from, unless it has every slice.
    pub(in crate::slices) fn read_manifest(
        &self,
        folder: &Path,
    ) -> Result<Option<G::Position>, Error> {
        let table = open(folder)?;
        table.expect(Kind::Manifest, Some(&self.game.title()))?;
        let facts = table.column(FACTS);
        let read = || {
            let slice = facts.get_under(self.game.slices() as u64, 0)? as usize;
            let index = u64::from(facts.get(2)?) << 32 | u64::from(facts.get(1)?);
            let symmetry = facts.get_under(self.game.symmetries() as u64, 3)?;
            let is_inside = index < self.game.slice_size(slice);
            let position = is_inside.then(|| self.game.position_in(slice, index)).flatten();
            Ok(self.game.image(&position.ok_or(Error::Malformed)?, symmetry as usize))
        };
        (facts.len() > 0).then(read).transpose().map_err(|error| about_file(Some(NAME), error))
    }

    /// Makes the folder if need be, and writes its manifest. It refuses another game's folder.
    pub(in crate::slices) fn write_manifest(
        &self,
        folder: &Path,
        from: Option<&G::Position>,
    ) -> Result<(), Error> {
        let facts = from.map_or(Ok(Vec::new()), |from| self.place_of(from))?;
        std::fs::create_dir_all(folder).map_err(Error::Write)?;
        match self.read_manifest(folder) {
            Ok(earlier) if earlier.as_ref() == from => return Ok(()),
            Ok(_) | Err(Error::InFolder { .. }) => {}
            Err(error) => return Err(error),
        }
        let head = Head { kind: Kind::Manifest, title: &self.game.title(), facts: &facts };
        writer::save(folder.join(NAME).as_path(), head, |_| Ok(()))
    }

    /// A position as its slice, the two halves of its index, and its symmetry.
    fn place_of(&self, position: &G::Position) -> Result<Vec<u32>, Error> {
        let place = || {
            let slice = self.game.slice_of(position)?;
            let index = self.game.index_in(slice, position)?;
            let layout = Layout::new(&self.game, [slice]);
            let stored = self.game.position_in(slice, index)?;
            let symmetry = symmetry_between(&self.span(&layout), &stored, position)?;
            Some(vec![slice as u32, index as u32, (index >> 32) as u32, symmetry as u32])
        };
        let unknown =
            || crate::Error::unknown(&format!("{position:?}"), "name one that has an index");
        Ok(place().ok_or_else(unknown)?)
    }
}
