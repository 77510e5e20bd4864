//! What a stress test tries, how it judges a run, and how it shrinks a failure. A front end runs the program.

use std::collections::HashSet;
use std::time::Duration;

use fastrand::Rng;
use loopwise_text::{Setting, fit, message};
use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::{Content, Input, Limits, Problem};
use crate::Report;
use crate::words::counted;

/// A report shows so much of a text, and the JSON has more.
const MOST_LINES: usize = 12;
const LONGEST_LINE: usize = 160;

/// How a run of a program ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// It ended with the status 0.
    Finished,
    /// It ended in another way, which this describes.
    Crashed(String),
    /// It was stopped after this long.
    TimedOut(Duration),
    /// It was stopped once it had written this many bytes.
    Flooded(u64),
}

/// What a program did with an input.
#[derive(Clone, Debug)]
pub struct Run {
    ending: Ending,
    output: String,
    errors: String,
}

impl Run {
    /// It wrote `output` to standard output, and its standard error ended with `errors`.
    pub fn new(ending: Ending, output: String, errors: String) -> Self {
        Self { ending, output, errors }
    }
}

/// An input on which a program fails.
#[derive(Clone, Debug)]
pub struct Failure {
    input: Input,
    expected: String,
    run: Run,
    /// The first says what went wrong, and any others say why.
    reasons: Vec<String>,
}

impl Input {
    /// Judges a run on this input, whose [answer](Self::answer) is `expected`.
    pub fn judge(self, expected: String, run: Run) -> Option<Failure> {
        let reasons = match &run.ending {
            Ending::Finished => self.check_against(&expected, &run.output)?.sentences,
            Ending::Crashed(how) => vec![format!("The program crashed, with {how}.")],
            Ending::TimedOut(limit) => {
                vec![format!(
                    "The program hangs or is too slow: it was stopped at the time limit of {} s.",
                    limit.as_secs_f64()
                )]
            }
            Ending::Flooded(limit) => {
                vec![format!(
                    "The program floods its output: it was stopped past the limit of {} MB.",
                    limit / 1_000_000
                )]
            }
        };
        Some(Failure { input: self, expected, run, reasons })
    }

    /// Valid inputs that are smaller than this one, with the boldest changes first.
    fn smaller(&self) -> Box<dyn Iterator<Item = Self> + Send + '_> {
        match &self.0 {
            Content::Ring(input) => Box::new(input.smaller().map(Self::from)),
            Content::ThirdDie(input) => Box::new(input.smaller().map(Self::from)),
        }
    }
}

impl Problem {
    /// Inputs without end: the very smallest, then the [tests](Self::tests) from the shortest, and then random ones.
    pub fn stress_inputs(&self, seed: u64) -> impl Iterator<Item = Input> + Send + '_ {
        let mut rng = Rng::with_seed(seed);
        let smallest = match &self.0 {
            Limits::Ring(limits) => Vec::from_iter(limits.smallest().map(Input::from)),
            Limits::ThirdDie(limits) => Vec::from_iter(limits.smallest(&mut rng).map(Input::from)),
        };
        let tests = std::iter::once_with(move || {
            let mut inputs = Vec::from_iter(self.tests(seed).into_iter().map(|test| test.input));
            inputs.sort_by_cached_key(|input| match &input.0 {
                Content::Ring(input) => input.size().0,
                Content::ThirdDie(input) => input.size().0,
            });
            inputs
        });
        let random = std::iter::repeat_with(move || match &self.0 {
            Limits::Ring(limits) => limits.random(&mut rng).into(),
            Limits::ThirdDie(limits) => limits.random(&mut rng).into(),
        });
        smallest.into_iter().chain(tests.flatten()).chain(random)
    }
}

/// What came of running a program on some inputs, in order.
#[derive(Clone, Debug)]
pub enum Trial {
    /// It passed them all.
    Passed,
    /// This is the first that it failed.
    Failed(Box<Failure>),
    /// The time ran out first.
    Unfinished,
}

/// The outcome of a stress test.
#[derive(Clone, Debug)]
pub struct Stress {
    tried: u64,
    failure: Option<Failure>,
    /// Whether every smaller input that was to be tried passed.
    is_minimal: bool,
}

impl Stress {
    /// The program passed so many inputs, and failed none.
    pub fn passed(tried: u64) -> Self {
        Self { tried, failure: None, is_minimal: false }
    }

    /// Shrinks the `failure` that came after so many inputs were `tried`. `try_all` runs the program.
    pub fn shrink<E>(
        tried: u64,
        mut failure: Failure,
        mut try_all: impl FnMut(&mut (dyn Iterator<Item = Input> + Send)) -> Result<Trial, E>,
    ) -> Result<Self, E> {
        let mut seen = HashSet::new();
        loop {
            let mut offered = Vec::new();
            let is_new = |input: &Input| !seen.contains(input);
            let trial = try_all(
                &mut failure
                    .input
                    .smaller()
                    .filter(is_new)
                    .inspect(|input| offered.push(input.clone())),
            )?;
            let Trial::Failed(smaller) = trial else {
                return Ok(Self {
                    tried,
                    failure: Some(failure),
                    is_minimal: matches!(trial, Trial::Passed),
                });
            };
            // Any that came after the failure may not have been run.
            seen.extend(offered.into_iter().take_while(|input| *input != smaller.input));
            failure = *smaller;
        }
    }

    /// The smallest input that the program was seen to fail on.
    pub fn failing_input(&self) -> Option<&Input> {
        self.failure.as_ref().map(|failure| &failure.input)
    }

    /// The answer for people.
    pub fn report(&self) -> Report {
        let mut report = Report::default();
        let Some(Failure { input, expected, run, reasons }) = &self.failure else {
            report.line(format!(
                "The program passed {}, and failed none.",
                counted(self.tried, "input", "inputs")
            ));
            return report;
        };
        report.line(format!(
            "The program failed on input {}. {}",
            self.tried,
            match self.is_minimal {
                true => "This is the smallest failure that was found.",
                false =>
                    "Shrinking it ran out of time, so there may be a smaller failure than this.",
            }
        ));
        let mut is_cut = false;
        for (heading, text) in
            [("Input:", &input.to_string()), ("Expected:", expected), ("Got:", &run.output)]
        {
            is_cut |= add_text(&mut report, heading, text);
        }
        if !run.errors.is_empty() {
            let lines = Vec::from_iter(run.errors.lines());
            add_text(
                &mut report,
                "The end of its standard error:",
                &lines[lines.len().saturating_sub(MOST_LINES)..].join("\n"),
            );
        }
        report.gap();
        reasons.iter().for_each(|reason| report.line(reason.clone()));
        if is_cut {
            report.line(message![
                "Long texts are cut short here; ",
                Setting::Json,
                " has the whole input."
            ]);
        }
        report
    }
}

/// Tells whether the text was cut short.
fn add_text(report: &mut Report, heading: &str, text: &str) -> bool {
    let mut lines =
        Vec::from_iter(text.lines().take(MOST_LINES).map(|line| fit(line, LONGEST_LINE)));
    if text.lines().nth(MOST_LINES).is_some() {
        lines.push("…".to_owned());
    }
    report.gap();
    report.line(heading);
    report.diagram(if lines.is_empty() { "(nothing)".to_owned() } else { lines.join("\n") });
    lines.iter().any(|line| line.ends_with('…'))
}

impl Serialize for Stress {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(serde::Serialize)]
        struct Fields<'a> {
            input: String,
            expected: &'a str,
            got: &'a str,
            kind: &'a str,
            reason: String,
            fully_shrunk: bool,
        }
        let failure = self.failure.as_ref().map(|failure| Fields {
            input: failure.input.to_string(),
            expected: &failure.expected,
            got: &failure.run.output,
            kind: match failure.run.ending {
                Ending::Finished => "wrong-answer",
                Ending::Crashed(_) => "crash",
                Ending::TimedOut(_) => "timeout",
                Ending::Flooded(_) => "flood",
            },
            reason: failure.reasons.join(" "),
            fully_shrunk: self.is_minimal,
        });
        let mut object = serializer.serialize_struct("Stress", 2)?;
        object.serialize_field("tried", &self.tried)?;
        object.serialize_field("failure", &failure)?;
        object.end()
    }
}
