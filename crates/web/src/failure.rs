//! Why a request has no answer, in the page's own terms.

use loopwise_answers::dice::{ChartError, PrintoutError};
use loopwise_answers::{Setting, games};
use loopwise_text::ReadError;
use serde::Serialize;

#[derive(Default, Serialize)]
pub(crate) struct Failure {
    pub(crate) message: String,
    /// The line and the column of a fault in a rules file, from 1.
    pub(crate) place: Option<[usize; 2]>,
    /// What to run instead, if the work is too much for a browser.
    pub(crate) command: Option<String>,
}

impl Failure {
    pub(crate) fn new(message: impl ToString) -> Self {
        Self { message: message.to_string(), ..Self::default() }
    }

    /// The page's forms check their numbers, so only a link can hold one that doesn't fit.
    pub(crate) fn of_request(error: serde_json::Error) -> Self {
        Self::new(format!("a setting makes no sense ({error}); mend it, or ask for a new link"))
    }

    pub(crate) fn to_json(&self) -> String {
        serde_json::to_string(self).expect("text and numbers can always be written")
    }
}

/// A setting that the page lacks is named as the command's.
pub(crate) fn terms(setting: &Setting) -> String {
    match setting {
        Setting::DiceInRows => "“Dice are in” set to rows".into(),
        Setting::DiceInColumns => "“Dice are in” set to columns".into(),
        Setting::Sheet => "the “Sheet” field".into(),
        Setting::BeatsMoreOften => "“Wins more often”".into(),
        Setting::BeatsOverHalf => "“Wins over half”".into(),
        Setting::Start => "a position to start from".into(),
        Setting::Show => "the command".into(),
        Setting::Json => "the JSON download".into(),
        Setting::Adjacency => "“Graph format” set to adjacency".into(),
        Setting::Contest => "“Graph format” set to contest".into(),
        other => format!("{other}, in the command"),
    }
}

impl From<games::Error> for Failure {
    fn from(error: games::Error) -> Self {
        let place = match error {
            games::Error::Rules(loopwise_rules::Error::Invalid { line, column, .. }) => {
                Some([line, column])
            }
            _ => None,
        };
        Self { place, ..Self::new(error.message().worded(terms)) }
    }
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        Self::new(error.message().worded(terms))
    }
}

macro_rules! from_what_it_displays {
    ($($error:ty),*) => {$(
        impl From<$error> for Failure {
            fn from(error: $error) -> Self {
                Self::new(error)
            }
        }
    )*};
}

from_what_it_displays!(ChartError, PrintoutError, loopwise_dice::Error, std::io::Error);
