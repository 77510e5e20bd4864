//! The Grundy values of a subtraction game, and how they repeat.

use loopwise_games::grundy::{Subtraction, SubtractionError};
use loopwise_text::{Setting, message};
use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::Report;
use crate::words::{counted, listed};

const VALUES_A_ROW: usize = 20;
const MOST_ROWS: usize = 20;

/// Solves the game in which a move takes one of these numbers of counters from a heap.
pub fn subtraction(
    steps: impl IntoIterator<Item = usize>,
) -> Result<SubtractionAnswer, SubtractionError> {
    Subtraction::new(steps).map(SubtractionAnswer)
}

/// The answer of [`subtraction`].
#[derive(Clone, Debug)]
pub struct SubtractionAnswer(Subtraction);

impl SubtractionAnswer {
    /// The answer for people.
    pub fn report(&self) -> Report {
        let game = &self.0;
        let (preperiod, period) = (game.preperiod(), game.period());
        let (before, repeating) = game.values().split_at(preperiod);
        let window = counted(game.steps()[game.steps().len() - 1], "value", "values");

        let mut report = Report::default();
        report.line(format!("The Grundy values have the preperiod {preperiod} and the period {period}, and neither can be less."));
        report.line(format!("That is proved, since each follows from the {window} before it, and such a run came up twice."));
        report.line(self.lost_heaps());
        if preperiod > 0 {
            add_values(&mut report, "Before the period:", 0, before);
        }
        add_values(&mut report, "These then repeat for ever:", preperiod, repeating);
        report
    }

    fn lost_heaps(&self) -> String {
        let game = &self.0;
        let lost = (0..game.values().len()).filter(|&heap| game.values()[heap] == 0);
        let (early, repeating): (Vec<_>, Vec<_>) = lost.partition(|&heap| heap < game.preperiod());
        let list = |heaps: &[usize]| listed(heaps.iter().map(usize::to_string));
        let early =
            if early.is_empty() { String::new() } else { format!("at {}, and ", list(&early)) };
        format!(
            "The player to move loses {early}at {} plus any multiple of {}.",
            list(&repeating),
            game.period()
        )
    }
}

/// Adds rows of values, each of which starts with its first heap.
fn add_values(report: &mut Report, heading: &str, first_heap: usize, values: &[u32]) {
    let shown = &values[..values.len().min(VALUES_A_ROW * MOST_ROWS)];
    let heap_width = (first_heap + shown.len()).to_string().len();
    let width = shown.iter().max().unwrap_or(&0).to_string().len();
    let row = |(row, values): (usize, &[u32])| {
        let cells = String::from_iter(values.iter().map(|value| format!(" {value:width$}")));
        format!("from heap {:heap_width$}:{cells}", first_heap + row * VALUES_A_ROW)
    };
    report.gap();
    report.line(heading);
    report.diagram(Vec::from_iter(shown.chunks(VALUES_A_ROW).enumerate().map(row)).join("\n"));
    if shown.len() < values.len() {
        report.line(message![
            format!("Those are {} of the {}; ", shown.len(), values.len()),
            Setting::Json,
            " has all."
        ]);
    }
}

impl Serialize for SubtractionAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Subtraction", 3)?;
        object.serialize_field("preperiod", &self.0.preperiod())?;
        object.serialize_field("period", &self.0.period())?;
        object.serialize_field("values", self.0.values())?;
        object.end()
    }
}
