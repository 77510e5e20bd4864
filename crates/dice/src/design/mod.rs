//! Designing dice: the strongest [`cycle`] of given shapes, or dice that fit a [`chart`].
//!
//! Each has quick methods of its own, and both fall back on [`sat`] for proofs. A search is given
//! a [`spec`], and hands what it finds to a [`session`], which checks the dice and keeps the time.
//! A [`brief`] adds constraints to either, and [`go_first`] dice have a search of their own.

mod brief;
mod chart;
mod cycle;
mod go_first;
mod sat;
mod session;
mod spec;

use std::fmt;
use std::ops::{ControlFlow, RangeInclusive};
use std::sync::Arc;
use std::time::Duration;

use brief::Request;
pub use brief::{Brief, Constraint};
pub use chart::Chart;
pub use cycle::cycle_ceiling;

use crate::limits::{MAX_CYCLE, MAX_GO_FIRST, MAX_VALUE};
use crate::support::checks::check_faces;
use crate::{Beats, Chance, Die, Error};

type Callback = dyn Fn(&Design) -> ControlFlow<()> + Send + Sync;

/// Searches for dice, for a limited time.
///
/// A search that ends in time gives the same dice for the same seed and number of threads.
///
/// ```
/// use loopwise_dice::{Chart, Designer, Status};
///
/// let cycle = Designer::new().cycle(&[20, 20, 20])?;
/// assert_eq!(cycle.status(), Status::Optimal);
/// assert_eq!(cycle.weakest_link().unwrap().to_string(), "61/100");
///
/// let paley = Designer::new().tournament(&Chart::paley(7)?)?;
/// assert_eq!(*paley.dice()[0].sides(), 3);
/// # Ok::<(), loopwise_dice::Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Designer {
    rule: Beats,
    time: Duration,
    seed: u64,
    brief: Brief,
    callback: Arc<Callback>,
}

impl Default for Designer {
    fn default() -> Self {
        Self {
            rule: Beats::default(),
            time: Duration::from_secs(60),
            seed: 0,
            brief: Brief::default(),
            callback: Arc::new(|_| ControlFlow::Continue(())),
        }
    }
}

impl Designer {
    /// A designer that searches for a minute, and for which a die beats another if it wins more
    /// often than it loses.
    pub fn new() -> Self {
        Self::default()
    }

    /// Says when one die beats another.
    pub fn beats(self, rule: Beats) -> Self {
        Self { rule, ..self }
    }

    /// Sets the time after which it gives the best that it has found.
    pub fn time(self, time: Duration) -> Self {
        Self { time, ..self }
    }

    /// Sets where the random part of a search starts.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Holds its cycles and its dice for charts to a brief.
    pub fn with_brief(self, brief: Brief) -> Self {
        Self { brief, ..self }
    }

    /// The brief that it was given, or else an empty one.
    pub fn brief(&self) -> &Brief {
        &self.brief
    }

    /// Shows `callback` the best design so far, often and on any thread. If the callback
    /// breaks, the search ends as if its time were up.
    pub fn on_progress(
        self,
        callback: impl Fn(&Design) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Self {
        Self { callback: Arc::new(callback), ..self }
    }

    /// Designs a cycle whose [weakest link](Design::weakest_link) is as strong as possible. Each
    /// die beats the next, and the last beats the first. `faces` says how many faces each die has,
    /// and their values start at 1.
    ///
    /// # Errors
    ///
    /// Unless there are 3 to 100 dice of 1 to 1,000 faces, and any brief makes sense.
    pub fn cycle(&self, faces: &[usize]) -> Result<Design, Error> {
        if !(3..=MAX_CYCLE).contains(&faces.len()) {
            return Err(Error::CycleLength { dice: faces.len() });
        }
        faces.iter().copied().try_for_each(check_faces)?;
        let links = cycle::links(faces.len());
        let brief = self.brief.clone().strongest();
        let request = Request::new(&brief, faces.len(), &links, self.rule)?;
        let range = match &brief.constraints()[..] {
            [] => return cycle::strongest(self, faces, 1..=MAX_VALUE),
            [Constraint::Range(range)] => range.clone(),
            _ => return brief::design(self, &request, Some(faces)),
        };
        Ok(brief::advise(cycle::strongest(self, faces, range)?, self, &request, Some(faces)))
    }

    /// As [`cycle`](Self::cycle), with every face in `range`.
    ///
    /// # Errors
    ///
    /// As for [`cycle`](Self::cycle). Also if the range is empty or passes ±1,000,000,000, or if
    /// it is so narrow that a full search is needed and the dice are too big for one.
    pub fn cycle_within(
        &self,
        faces: &[usize],
        range: RangeInclusive<i64>,
    ) -> Result<Design, Error> {
        self.clone().with_brief(self.brief.clone().range(range)).cycle(faces)
    }

    /// Designs dice for a chart, with the same number of faces on each, and as few as it can
    /// find. With no brief, there is always an answer.
    pub fn tournament(&self, chart: &Chart) -> Result<Design, Error> {
        if self.brief == Brief::default() {
            return chart::with_fewest_faces(self, chart);
        }
        brief::design(self, &self.request(chart)?, None)
    }

    /// Designs dice for a chart, with so many faces each.
    ///
    /// # Errors
    ///
    /// Unless `faces` is 1 to 1,000.
    pub fn tournament_with_faces(&self, chart: &Chart, faces: usize) -> Result<Design, Error> {
        check_faces(faces)?;
        if self.brief == Brief::default() {
            return chart::with_faces(self, chart, faces);
        }
        brief::design(self, &self.request(chart)?, Some(&vec![faces; chart.dice_count()]))
    }

    /// Designs dice that never tie, and make every order equally likely when all are rolled.
    /// `faces` says how many faces each has. They use each number from 1 once, and heed no brief.
    ///
    /// # Errors
    ///
    /// Unless there are 2 to 6 dice of 1 to 1,000 faces.
    pub fn go_first(&self, faces: &[usize]) -> Result<Design, Error> {
        if !(2..=MAX_GO_FIRST).contains(&faces.len()) {
            return Err(Error::Dice { dice: faces.len(), most: MAX_GO_FIRST });
        }
        faces.iter().copied().try_for_each(check_faces)?;
        go_first::design(self, faces)
    }

    fn request<'a>(&'a self, chart: &'a Chart) -> Result<Request<'a>, Error> {
        Request::new(&self.brief, chart.dice_count(), chart.links(), self.rule)
    }
}

impl fmt::Debug for Designer {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Designer")
            .field("rule", &self.rule)
            .field("time", &self.time)
            .field("seed", &self.seed)
            .field("brief", &self.brief)
            .finish_non_exhaustive()
    }
}

/// What a search came to. It displays in lower case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Status {
    /// It is proved that no dice are stronger, or that none for the chart have fewer faces, or
    /// both if both were asked for.
    Optimal,
    /// The dice do what was asked, and there may be better.
    Found,
    /// It is proved that there are no such dice.
    Impossible,
    /// The time ran out with neither dice nor a proof.
    #[default]
    Unknown,
}

impl fmt::Display for Status {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Optimal => "optimal",
            Self::Found => "found",
            Self::Impossible => "impossible",
            Self::Unknown => "unknown",
        })
    }
}

/// A [`Designer`]'s answer. Its dice have been checked by [`Contest`](crate::Contest).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Design {
    status: Status,
    dice: Vec<Die>,
    weakest_link: Option<Chance>,
    to_loosen: Vec<Constraint>,
}

impl Design {
    /// Whether there are dice, and whether anything is proved.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The dice in the order asked for, or an empty list if there are none. With no brief, their
    /// faces are as low as they can be without changing the odds of any link.
    pub fn dice(&self) -> &[Die] {
        &self.dice
    }

    /// The least chance of winning one roll, among the links that were asked for.
    pub fn weakest_link(&self) -> Option<&Chance> {
        self.weakest_link.as_ref()
    }

    /// If there are no such dice, the constraints of which any one could be dropped or loosened so
    /// that there are. It has only those that a short search could tell.
    pub fn to_loosen(&self) -> &[Constraint] {
        &self.to_loosen
    }

    /// The same, once it is proved that there is nothing better.
    fn proved(self) -> Self {
        Self {
            status: if self.dice.is_empty() { Status::Impossible } else { Status::Optimal },
            ..self
        }
    }
}
