//! The command's own words for the settings that the libraries' messages mention.

use loopwise_text::{Message, Setting};

/// The message, with each setting as its flag.
pub(crate) fn worded(message: &Message) -> String {
    message.worded(flag)
}

pub(crate) fn flag(setting: &Setting) -> String {
    match setting {
        Setting::Header(true) => "--header".into(),
        Setting::Header(false) => "--no-header".into(),
        Setting::DiceInRows => "--dice-in rows".into(),
        Setting::DiceInColumns => "--dice-in columns".into(),
        Setting::Columns(columns) => format!("--columns {columns}"),
        Setting::Comments(true) => "--comments on".into(),
        Setting::Comments(false) => "--comments off".into(),
        Setting::Encoding => "--encoding LABEL".into(),
        Setting::Sheet => "--sheet NAME".into(),
        Setting::Adjacency => "--format adjacency".into(),
        Setting::Contest => "--format contest".into(),
        Setting::Undirected => "--undirected".into(),
        Setting::BeatsMoreOften => "--beats more-often".into(),
        Setting::BeatsOverHalf => "--beats over-half".into(),
        Setting::Start => "--start POSITION".into(),
        Setting::Reachable => "--reachable".into(),
        Setting::Memory => "--memory".into(),
        Setting::Show => "--show N".into(),
        Setting::Json => "--json".into(),
        Setting::RandomPlay(method) => format!("--random-play {method}"),
        Setting::Count => "--count K".into(),
        other => other.to_string(),
    }
}
