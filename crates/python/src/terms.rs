//! Python's own words for the settings that the libraries' messages mention.

use loopwise_text::{Message, Setting};

/// The message, with each setting as its keyword argument.
pub(crate) fn worded(message: &Message) -> String {
    message.worded(argument)
}

pub(crate) fn argument(setting: &Setting) -> String {
    match setting {
        Setting::Header(true) => "header=True".into(),
        Setting::Header(false) => "header=False".into(),
        Setting::DiceInRows => r#"dice_in="rows""#.into(),
        Setting::DiceInColumns => r#"dice_in="columns""#.into(),
        Setting::Columns(columns) => format!(r#"columns="{columns}""#),
        Setting::Comments(true) => "comments=True".into(),
        Setting::Comments(false) => "comments=False".into(),
        Setting::Encoding => "`encoding`".into(),
        Setting::Sheet => "`sheet`".into(),
        Setting::Show => "`rows`".into(),
        Setting::Adjacency => r#"format="adjacency""#.into(),
        Setting::Contest => r#"format="contest""#.into(),
        Setting::Undirected => "undirected=True".into(),
        Setting::Memory => "`megabytes`".into(),
        Setting::Bounds => "the same function in loopwise.chance".into(),
        Setting::Outcomes => "the same function in loopwise itself".into(),
        Setting::RandomPlay(method) => format!(r#"random_play="{method}""#),
        Setting::Count => "`count`".into(),
        Setting::Json => "`data`".into(),
        other => other.to_string(),
    }
}
