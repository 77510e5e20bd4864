//! Whether a table may be saved to a path.

use std::fs::File;
use std::path::Path;

use loopwise_games::table::{self, is_table};
use loopwise_system::Replacement;

use super::Error;
use super::open::first_bytes;

/// Refuses a path that can't be written, or that has a file which is neither empty nor a table.
pub(super) fn check(path: &Path) -> Result<(), Error> {
    if path.is_file() {
        let start = File::open(path).and_then(|mut file| first_bytes(&mut file));
        let start = start.map_err(table::Error::Write)?;
        if !start.is_empty() && !is_table(&start) {
            return Err(Error::WouldOverwrite);
        }
    }
    Ok(Replacement::check(path).map_err(table::Error::Write)?)
}
