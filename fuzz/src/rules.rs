//! What the reader of rules files, and all that follows it, must do with any bytes.

use std::collections::HashSet;

use loopwise_games::slices::{Sliced, Solution};
use loopwise_games::table::{Error, Table};
use loopwise_games::{Game, Moves, Notation, Selection, TrySolved};
use loopwise_rules::{Rules, RulesFile};

/// Compiling a bigger board would slow the fuzzer, and find nothing new.
const LONGEST_START: usize = 40;

const TABLE: &[u8] = include_bytes!("../../crates/rules/tests/data/hexapawn.lw");

/// Rules that are accepted can be described, carried by a title, and played in both ways.
pub fn rules(bytes: &[u8]) -> bool {
    let rules = match RulesFile::read(bytes).and_then(|file| file.rules()) {
        Ok(rules) => rules,
        Err(error) => {
            super::check_message(&error.to_string());
            return false;
        }
    };
    let sentences = rules.describe();
    assert!(sentences.iter().flatten().all(|sentence| !sentence.contains(char::is_control)));
    assert_eq!(Rules::of_title(rules.title()).unwrap().unwrap().describe(), sentences);

    let start = Notation::name(&rules, &rules.start());
    assert_eq!(Notation::parse(&rules, &start), Ok(rules.start()));
    assert!(rules.picture(&rules.start(), false).is_some());
    if start.len() <= LONGEST_START {
        assert!(rules.warnings().iter().all(|warning| warning.line > 0));
        rules.compile().iter().for_each(play);
    }
    true
}

/// Changes the numbers in a table of all a game's slices, with checksums to match. Nothing may panic or hang.
pub fn forged_table(edits: &[u8]) -> bool {
    let ask = || {
        let table = Table::from_source(super::table::forge(TABLE, edits))?;
        let rules = Rules::of_title(table.title()).and_then(Result::ok).ok_or(Error::Malformed)?;
        let solved = Solution::in_table(table, rules.compile().map_err(|_| Error::Malformed)?)?;
        solved.try_count(Selection::all())?;
        solved.try_verify().map(drop)
    };
    ask().inspect_err(|error| super::check_message(&error.to_string())).is_ok()
}

/// Follows one line of play, on which the compiled moves must be the interpreter's.
fn play(game: &impl Sliced) {
    let mut position = game.start();
    for ply in 0..30 {
        let (mut quick, mut plain) = (Moves::default(), Moves::default());
        game.shortcuts().unwrap().list_moves(&position, &mut quick);
        if game.ending(&position).is_none() {
            game.moves(&position, &mut plain);
        }
        assert_eq!(HashSet::<_>::from_iter(quick.iter()), HashSet::from_iter(plain.iter()));
        let Some((next, _)) = plain.iter().nth(7 * ply % plain.iter().len().max(1)) else { return };
        position = next.clone();
    }
}
