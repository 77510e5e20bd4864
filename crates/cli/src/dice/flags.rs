//! The arguments that several commands share.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use loopwise_answers::dice::explosion_note;
use loopwise_dice::{Beats, DiceSet, Judge, Layout};
use loopwise_text::printable;

use super::shell;
use crate::input::Input;
use crate::print::Format;
use crate::reading::TextFlags;
use crate::{Failure, output};

#[derive(clap::Args)]
pub(super) struct Dice {
    /// Dice such as 2,4,9 or red=4:5,9 or 3..22 or 4d6dl1, or a set such as efron
    #[arg(value_name = "DICE", required_unless_present = "file")]
    words: Vec<String>,

    /// Read the dice from text, CSV, JSON or a workbook, a die a row; - is standard input
    #[arg(long, conflicts_with = "words")]
    file: Option<PathBuf>,

    /// Which way the dice run in the file, if its header doesn't tell
    #[arg(long, value_name = "WAY", requires = "file", conflicts_with = "words")]
    dice_in: Option<Way>,

    #[command(flatten)]
    text: TextFlags,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Way {
    Rows,
    Columns,
}

impl Dice {
    /// The file that holds the dice, if one does. It is `-` for standard input.
    pub(super) fn file(&self) -> Option<&Path> {
        let is_piped = self.words == ["-"];
        self.file.as_deref().or(is_piped.then_some(Path::new("-")))
    }

    /// Reads them for an answer in this `format`.
    pub(super) fn read(&self, format: &Format) -> Result<DiceSet, Failure> {
        let set = self.read_set()?;
        if format.json {
            note_explosions(&set);
        }
        Ok(set)
    }

    pub(super) fn read_set(&self) -> Result<DiceSet, Failure> {
        let Some(file) = self.file() else { return parse_dice(&self.words) };
        let layout = match self.dice_in {
            None => Layout::Detect,
            Some(Way::Rows) => Layout::Rows,
            Some(Way::Columns) => Layout::Columns,
        };
        let reader = self.text.dice_reader().layout(layout);
        let set = Input::from(file.to_owned()).read(|input| reader.read(input))?;
        output::notes(set.note_messages());
        Ok(set)
    }
}

/// This is for answers that have no room to say it themselves.
pub(crate) fn note_explosions(set: &DiceSet) {
    if let Some(note) = explosion_note(set) {
        output::note(&note);
    }
}

pub(super) fn parse_dice(words: &[String]) -> Result<DiceSet, Failure> {
    if let Some(note) = shell::expansion_note(words) {
        output::note(&note);
    }
    DiceSet::parse(words).map_err(|error| match words.iter().find(|word| is_file_not_die(word)) {
        Some(file) => {
            let file = printable(file);
            Failure::Refused(format!(
                "{file} is a file, not a die; `odds` and `pick` read it with --file {file}"
            ))
        }
        None => error.into(),
    })
}

fn is_file_not_die(word: &str) -> bool {
    Path::new(word).is_file() && DiceSet::parse([word]).is_err()
}

#[derive(clap::Args)]
pub(super) struct Rule {
    /// When one die beats another
    #[arg(long, value_name = "RULE", default_value = "more-often")]
    beats: RuleName,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum RuleName {
    /// It wins more often than it loses, as if ties were rolled again
    MoreOften,
    /// It wins more than half of all rolls
    OverHalf,
}

impl Rule {
    pub(super) fn beats(&self) -> Beats {
        match self.beats {
            RuleName::MoreOften => Beats::MoreOften,
            RuleName::OverHalf => Beats::OverHalf,
        }
    }
}

pub(crate) fn parse_faces(text: &str) -> Result<usize, String> {
    let faces = text.parse().map_err(|_| "write a whole number from 1 to 1000")?;
    check_limits(faces, 0..=0)?;
    Ok(faces)
}

pub(crate) fn parse_range(text: &str) -> Result<RangeInclusive<i64>, String> {
    const REMEDY: &str =
        "write two whole numbers within ±1000000000 as LO..HI, such as 1..10 or -5..5";
    let number = |text: &str| text.trim().replace(shell::MINUS, "-").parse().map_err(|_| REMEDY);
    let (low, high) = text.split_once("..").ok_or(REMEDY)?;
    let range = number(low)?..=number(high)?;
    check_limits(1, range.clone())?;
    Ok(range)
}

/// The library knows the limits. Asking it while a flag is parsed puts that flag in the message.
fn check_limits(faces: usize, range: RangeInclusive<i64>) -> Result<(), String> {
    Judge::new(faces, range).map(drop).map_err(|error| error.to_string())
}

pub(super) fn parse_rolls(text: &str) -> Result<u32, &'static str> {
    text.trim().parse().map_err(|_| "write a whole number from 1 to 100000")
}
