//! Python's own words for the settings that the libraries' messages mention.

use loopwise_text::{Message, Setting};

/// The message, with each setting as its keyword argument.
pub(crate) fn worded(message: &Message) -> String {
    message.worded(argument)
}

fn argument(setting: &Setting) -> String {
    match setting {
        Setting::Header(true) => "header=True".into(),
        Setting::Header(false) => "header=False".into(),
        Setting::DiceInRows => r#"dice_in="rows""#.into(),
        Setting::DiceInColumns => r#"dice_in="columns""#.into(),
        Setting::Memory => "`megabytes`".into(),
        other => other.to_string(),
    }
}
