//! What each die rolls: its distribution, its middle and its spread.

use loopwise_dice::{CommonScale, DiceSet, Die, Error, Fraction};
use loopwise_pictures::dice::distributions;
use loopwise_text::{Setting, message};
use serde::Serialize;
use serde::ser::{SerializeStruct, Serializer};

use super::histogram;
use super::json::{Digits, streamed};
use super::words::{self, chance, name};
use crate::{Column, Report};

/// No more dice than this fit side by side in a terminal.
const DICE_A_HISTOGRAM: usize = 4;
const LONGEST_BAR: f64 = 30.0;

/// Describes each die of a set.
///
/// ```
/// let set = loopwise_dice::DiceSet::parse(["2d2"])?;
/// let report = loopwise_answers::dice::show(&set)?.report(30)?;
/// assert!(report.text(|setting| setting.to_string()).contains("1/2 (50.00%)"));
/// # Ok::<(), loopwise_dice::Error>(())
/// ```
pub fn show(set: &DiceSet) -> Result<ShowAnswer<'_>, Error> {
    if set.dice().is_empty() {
        return Err(Error::NoFaces);
    }
    Ok(ShowAnswer { set })
}

/// The answer of [`show`].
#[derive(Clone, Debug)]
pub struct ShowAnswer<'a> {
    set: &'a DiceSet,
}

impl ShowAnswer<'_> {
    /// The dice's histograms, in one chart.
    pub fn svg(&self) -> Result<String, Error> {
        distributions(self.set)
    }

    /// The answer for people, with at most `most_rows` in each table.
    pub fn report(&self, most_rows: usize) -> Result<Report, Error> {
        let all = self.set.dice();
        let dice = &all[..all.len().min(most_rows)];
        let names = Vec::from_iter((0..dice.len()).map(|die| name(self.set, die)));

        let mut report = Report::default();
        report.line(self.headline());
        words::note_explosions(&mut report, self.set);
        let figures = ["Mean", "Variance", "Std. dev.", "Median"].map(Column::numbers);
        let columns = words::die_columns().into_iter().chain(figures);
        report.table(columns, (0..dice.len()).map(|die| self.summary_row(die)));
        report.note_omissions(dice.len(), all.len(), "dice");
        report.chart(self.svg()?);

        let is_alone = dice.len() == 1;
        if !is_alone {
            for (names, dice) in names.chunks(DICE_A_HISTOGRAM).zip(dice.chunks(DICE_A_HISTOGRAM)) {
                histogram::add(&mut report, "Result", names, &CommonScale::new(dice)?, most_rows);
            }
        }
        for (name, die) in names.iter().zip(dice) {
            add_distribution(
                &mut report,
                if is_alone { "Result" } else { name },
                die,
                most_rows,
                is_alone,
            );
        }
        if dice.iter().any(|die| die.counts().len() > most_rows) {
            report.line(message![
                "Some results share a row; ",
                Setting::Show,
                " allows more rows, and ",
                Setting::Json,
                " has every result."
            ]);
        }
        Ok(report)
    }

    fn headline(&self) -> String {
        let dice = self.set.dice();
        let means = Vec::from_iter(dice.iter().map(Die::mean));
        let highest = (0..dice.len()).rev().max_by_key(|&die| &means[die]).unwrap_or(0);
        let (leader, mean) = (name(self.set, highest), rounded(&means[highest]));
        match means.iter().filter(|mean| **mean == means[highest]).count() {
            _ if dice.len() == 1 => {
                format!("{leader} rolls {}, with a mean of {mean}.", words::reach(&dice[0]))
            }
            1 => format!("{leader} has the highest mean, {mean}."),
            level if level == dice.len() => format!("The dice have the same mean, {mean}."),
            level => format!("{level} dice share the highest mean, {mean}."),
        }
    }

    fn summary_row(&self, index: usize) -> Vec<String> {
        let die = &self.set.dice()[index];
        let variance = die.variance();
        let deviation = format!("{:.2}", variance.to_f64().sqrt());
        let mut row = words::die_row(self.set, index);
        row.extend([exact(&die.mean()), exact(&variance), deviation, die.median().to_string()]);
        row
    }
}

/// Adds a table of one die's chances. `heading` goes over its results.
fn add_distribution(
    report: &mut Report,
    heading: &str,
    die: &Die,
    most_rows: usize,
    has_bars: bool,
) {
    let bins = histogram::bins(std::slice::from_ref(die), most_rows);
    let tallest = bins.iter().map(|bin| die.chance_of(bin.clone()).to_f64()).fold(0.0, f64::max);
    let mut columns = Vec::from([heading, "Chance", "At least", "At most"].map(Column::numbers));
    columns.extend(has_bars.then(Column::bars));

    let mut rows = Vec::new();
    for bin in bins {
        let own = die.chance_of(bin.clone());
        let at_least = die.chance_of(*bin.start()..=i64::MAX).percent(2);
        let at_most = die.chance_of(i64::MIN..=*bin.end()).percent(2);
        let mut row =
            vec![histogram::label(&bin, |face| die.value(face)), chance(&own), at_least, at_most];
        row.extend(has_bars.then(|| histogram::bar(own.to_f64() / tallest, LONGEST_BAR)));
        rows.push(row);
    }
    report.table(columns, rows);
}

/// `3.5`, or `about 12.24` if that isn't exact.
fn rounded(number: &Fraction) -> String {
    let text = number.to_string();
    if text.contains('/') { format!("about {}", number.to_decimal(2)) } else { text }
}

/// `3.5`, or `35/12 (2.92)`, or only a rounded decimal if the fraction is too long.
fn exact(number: &Fraction) -> String {
    match number.to_string() {
        text if text.len() > words::LONGEST_NUMBER => format!("about {}", number.to_decimal(4)),
        text if text.contains('/') => format!("{text} ({})", number.to_decimal(2)),
        text => text,
    }
}

impl Serialize for ShowAnswer<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let dice = streamed(|| (0..self.set.dice().len()).map(|die| die_json(self.set, die)));
        let mut object = serializer.serialize_struct("Show", 1)?;
        object.serialize_field("dice", &dice)?;
        object.end()
    }
}

#[derive(Serialize)]
struct DieJson<'a, F> {
    name: &'a str,
    faces: F,
    mean: String,
    variance: String,
    median: String,
    explosion_limit: Option<u32>,
}

#[derive(Serialize)]
struct FaceJson<'a> {
    value: ValueJson,
    count: Digits<'a>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum ValueJson {
    Whole(i64),
    Ratio(String),
}

fn die_json(set: &DiceSet, index: usize) -> impl Serialize {
    let die = &set.dice()[index];
    let face_json = move |(face, count)| {
        let value = die.value(face);
        let value =
            value.to_i64().map_or_else(|| ValueJson::Ratio(value.to_ratio()), ValueJson::Whole);
        FaceJson { value, count: Digits(count) }
    };
    DieJson {
        name: &set.names()[index],
        faces: streamed(move || die.counts().map(face_json)),
        mean: die.mean().to_ratio(),
        variance: die.variance().to_ratio(),
        median: die.median().to_ratio(),
        explosion_limit: set.explosion_limits()[index],
    }
}
