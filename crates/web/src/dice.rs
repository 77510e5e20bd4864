//! Questions about dice that were typed, pasted or dropped.

use std::io::Write;

use loopwise_answers::Report;
use loopwise_answers::dice::{Comparison, Extras, printout, show};
use loopwise_dice::{Beats, Contest, DiceSet, Layout, SetReader};
use loopwise_games::answers::cell;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::reply::{MOST_ROWS, blocks, json, page, worded};
use crate::{Failure, Form, Reply, host};

/// A file's dice are put in the page's text box, which is slow with more.
const MOST_MEGABYTES: u64 = 20;
const MOST_TEXT: usize = 200_000;

#[derive(Deserialize)]
pub(crate) struct Request {
    ask: Question,
    #[serde(flatten)]
    source: Source,
    #[serde(default)]
    sheet: String,
    layout: Option<Way>,
    rolls: Option<u32>,
    #[serde(default)]
    beats: Rule,
    #[serde(default)]
    form: Form,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Question {
    /// Any doubts about how the dice were read.
    Notes,
    /// The dice as text, with those doubts.
    Text,
    Odds,
    Show,
    Pick,
    Print,
    Csv,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Source {
    Text(String),
    File(host::File),
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Way {
    Rows,
    Columns,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Rule {
    #[default]
    MoreOften,
    OverHalf,
}

impl From<Rule> for Beats {
    fn from(rule: Rule) -> Self {
        match rule {
            Rule::MoreOften => Self::MoreOften,
            Rule::OverHalf => Self::OverHalf,
        }
    }
}

impl Request {
    pub(crate) fn answer(self) -> Reply {
        let set = self.read()?;
        let rolls = self.rolls.unwrap_or(1);
        let comparison = Comparison::new(&set)
            .rolls(rolls)
            .beats(self.beats.into())
            .on_progress(|share| host::progress("Working out the odds", Some(share)));
        match self.ask {
            Question::Notes => json(&worded(set.note_messages())),
            Question::Text => {
                json(&json!({"text": as_text(&set)?, "notes": worded(set.note_messages())}))
            }
            Question::Odds => {
                let odds = comparison.odds(Extras::default())?;
                let answer = odds.answer()?;
                self.reply(&answer, || Ok((answer.report(MOST_ROWS), Some(answer.svg()))))
            }
            Question::Show => {
                let answer = show(&set)?;
                self.reply(&answer, || Ok((answer.report(MOST_ROWS)?, None)))
            }
            Question::Pick => {
                let answer = comparison.pick()?;
                self.reply(&answer, || Ok((answer.report(MOST_ROWS), None)))
            }
            Question::Print => Ok(page(&printout(&set, self.beats.into())?)),
            Question::Csv => csv(&set, rolls),
        }
    }

    fn reply(
        &self,
        answer: &impl Serialize,
        shown: impl FnOnce() -> Result<(Report, Option<String>), Failure>,
    ) -> Reply {
        if self.form == Form::Json {
            return json(answer);
        }
        let (report, svg) = shown()?;
        json(&json!({"blocks": blocks(&report), "svg": svg}))
    }

    fn read(&self) -> Result<DiceSet, Failure> {
        let reader = SetReader::new().layout(match self.layout {
            None => Layout::Detect,
            Some(Way::Rows) => Layout::Rows,
            Some(Way::Columns) => Layout::Columns,
        });
        match &self.source {
            Source::Text(text) if self.layout.is_none() => read_typed(text),
            Source::Text(text) => Ok(reader.read(text.as_bytes())?),
            Source::File(file) => {
                let reader = if self.sheet.is_empty() { reader } else { reader.sheet(&self.sheet) };
                Ok(reader.read(&file.bytes(MOST_MEGABYTES)?[..])?)
            }
        }
    }
}

pub(crate) fn filled_lines(text: &str) -> Vec<&str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty()).collect()
}

/// Each line is one of the command's arguments or, failing that, all are a file's rows.
fn read_typed(text: &str) -> Result<DiceSet, Failure> {
    let lines = filled_lines(text);
    match DiceSet::parse(&lines) {
        Ok(set) if !text.contains('\t') => Ok(set),
        Err(error) if lines.len() == 1 => {
            DiceSet::read(text.as_bytes(), Layout::Detect).map_err(|_| error.into())
        }
        _ => Ok(DiceSet::read(text.as_bytes(), Layout::Detect)?),
    }
}

/// Text that is read back as the same dice, with the same names.
pub(crate) fn as_text(set: &DiceSet) -> Result<String, Failure> {
    let named = || set.names().iter().zip(set.dice());
    let plain = named().map(|(name, die)| format!("{name}={die}\n")).collect();
    let quoted =
        named().map(|(name, die)| format!("\"{}\",{die}\n", name.replace('"', "\"\""))).collect();
    let is_faithful = |text: &String| {
        text.len() <= MOST_TEXT
            && read_typed(text)
                .is_ok_and(|read| read.names() == set.names() && read.dice() == set.dice())
    };
    [plain, quoted].into_iter().find(is_faithful).ok_or_else(|| Failure {
        command: Some("loopwise dice odds --file FILE".to_owned()),
        ..Failure::new("these dice are too many for the page, or their names can't be typed")
    })
}

/// The odds are counts, since a spreadsheet would take a fraction for a date.
fn csv(set: &DiceSet, rolls: u32) -> Reply {
    let matrix = Contest::new(set.dice()).rolls(rolls).matrix()?;
    let names = Vec::from_iter(set.names().iter().cloned().map(cell));
    let mut csv = b"die,against,wins,ties,losses\n".to_vec();
    for (one, name) in names.iter().enumerate() {
        for (other, rival) in names.iter().enumerate().filter(|&(other, _)| other != one) {
            let odds = matrix.odds(one, other);
            writeln!(csv, "{name},{rival},{},{},{}", odds.wins(), odds.ties(), odds.losses())?;
        }
    }
    Ok(csv)
}
