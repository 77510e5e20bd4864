//! The built-in games that are rules files.

use loopwise_text::quote;

use crate::RulesFile;
use crate::error::{Error, Result};

/// Gives the parameters that the part of a name after its colon stands for, if it is well formed.
type Settings = fn(&str) -> Option<Vec<(&'static str, String)>>;

/// A name whose file takes its parameters from what follows a colon, or else a whole name.
struct Entry {
    /// One full name that it answers to.
    example: &'static str,
    text: &'static str,
    settings: Option<Settings>,
}

macro_rules! entry {
    ($example:literal, $file:literal, $settings:expr) => {
        Entry {
            example: $example,
            text: include_str!(concat!("../games/", $file, ".toml")),
            settings: $settings,
        }
    };
}

const ENTRIES: &[Entry] = &[
    entry!("tapatan", "tapatan", None),
    entry!("hexapawn", "hexapawn", None),
    entry!("dodgem:4", "dodgem", Some(size)),
    entry!("dao", "dao", None),
    entry!("neutreeko", "neutreeko", None),
    entry!("teeko", "teeko", None),
    entry!("teeko:advanced", "teeko-advanced", None),
    entry!("connect-four:5x4", "connect-four", Some(|text| pair(text, 'x', ["width", "height"]))),
    entry!("hex:4", "hex", Some(size)),
    entry!("fox-and-hounds:8", "fox-and-hounds", Some(size)),
    entry!("morris:6", "morris-6", None),
    entry!("morris:9", "morris-9", None),
    entry!("bagh-chal", "bagh-chal", None),
    entry!("draughts:2v2", "draughts", Some(|text| pair(text, 'v', ["black", "white"]))),
    entry!("chess:KQKR", "chess", Some(chess_pieces)),
];

impl RulesFile {
    /// A name for each built-in file. Where a size or some pieces follow the colon, others may too.
    pub fn built_in_names() -> impl Iterator<Item = &'static str> {
        ENTRIES.iter().map(|entry| entry.example)
    }

    /// The built-in file with this name, if there is one of its family. Its parameters are set.
    ///
    /// # Errors
    ///
    /// If what follows the colon is not of the family's form.
    pub fn built_in(name: &str) -> Option<Result<Self>> {
        if let Some(entry) =
            ENTRIES.iter().find(|entry| entry.example == name && entry.settings.is_none())
        {
            return Some(Ok(Self::new(entry.text)));
        }
        let (family, argument) = name.split_once(':')?;
        let is_of_family = |entry: &&Entry| entry.example.split(':').next() == Some(family);
        let entry = ENTRIES.iter().find(is_of_family)?;
        let Some(settings) = entry.settings?(argument) else {
            let cause = format!("`{}` is not of the form that {family} takes", quote(argument));
            return Some(Err(Error::parameter(cause, format!("write it as in {}", entry.example))));
        };
        let mut file = Self::new(entry.text);
        Some(settings.iter().try_for_each(|(name, value)| file.set(name, value)).map(|()| file))
    }
}

fn size(text: &str) -> Option<Vec<(&'static str, String)>> {
    Some(vec![("size", text.parse::<u8>().ok()?.to_string())])
}

fn pair(text: &str, joint: char, names: [&'static str; 2]) -> Option<Vec<(&'static str, String)>> {
    let (first, second) = text.split_once(joint)?;
    let numbers = [first.parse::<u8>().ok()?, second.parse().ok()?];
    Some(names.into_iter().zip(numbers.map(|number| number.to_string())).collect())
}

/// Each side's pieces start with its king, and a `v` may stand between the sides.
fn chess_pieces(text: &str) -> Option<Vec<(&'static str, String)>> {
    let letters = text.to_ascii_uppercase().replacen("VK", "K", 1);
    let (white, black) = letters.strip_prefix('K')?.split_once('K')?;
    let are_pieces = white.chars().chain(black.chars()).all(|letter| "QRBNP".contains(letter));
    are_pieces.then(|| vec![("pieces", format!("K{white}k{}", black.to_ascii_lowercase()))])
}
