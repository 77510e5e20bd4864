//! What the reader of a folder of slices must do when one of its files is damaged, or forged.

use std::fs;

use loopwise_games::catalog::Quixo;
use loopwise_games::slices::Solution;
use loopwise_games::table::Error;
use loopwise_games::{Selection, TryNamed, TrySolved};

use crate::table::{damage, forge};

const SAMPLE: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../crates/games/tests/data/format-1/quixo3-ending");
const FILES: [&str; 4] = ["manifest.loopwise", "4v4.lw", "4v5.lw", "5v4.lw"];

/// Changes a file's bytes as `script` says. The folder then gives the sample's answers or none.
pub fn damaged(script: &[u8]) -> bool {
    let found = answers_after(script, damage);
    assert!(found.is_none() || found == answers_after(&[0], damage));
    found.is_some()
}

/// Changes a file's numbers as `script` says, with checksums to match. Nothing may panic or hang.
pub fn forged(script: &[u8]) -> bool {
    answers_after(script, forge).is_some()
}

fn answers_after(script: &[u8], spoil: fn(&[u8], &[u8]) -> Vec<u8>) -> Option<String> {
    let (chosen, edits) = script.split_first()?;
    let folder = tempfile::tempdir().unwrap();
    for name in FILES {
        let mut bytes = fs::read(format!("{SAMPLE}/{name}")).unwrap();
        if name == FILES[usize::from(*chosen) % FILES.len()] {
            bytes = spoil(&bytes, edits);
        }
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    let answers = Solution::open(&folder, Quixo::new(3).unwrap()).and_then(|folder| ask(&folder));
    answers.inspect_err(|error| super::check_message(&error.to_string())).ok()
}

fn ask(folder: &Solution<Quixo>) -> Result<String, Error> {
    let mut answers = format!("{:?}", folder.try_count_slices(Selection::all())?);
    for position in
        folder.try_start()?.map(Ok).into_iter().chain(folder.try_positions().step_by(50))
    {
        let position = position?;
        let line = folder.try_best_line(&position).map(|best| Ok(best?.value));
        let line = line.collect::<Result<Vec<_>, Error>>()?;
        answers += &format!("{} {line:?}\n", folder.try_name(&position)?);
    }
    Ok(answers)
}
