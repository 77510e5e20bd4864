//! The odds of every pair at one number of rolls, and the cycles in them.

mod json;
mod league;
mod lesson;
mod summary;
mod together;

use loopwise_dice::{Beats, DiceSet, Error, Matches, Matrix, Together, Tournament};
use loopwise_pictures::dice::who_beats_whom;

use super::Comparison;
use crate::Report;
use lesson::Lesson;

/// What to work out beside the odds of each pair. The default is nothing.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Extras {
    games: Option<u32>,
    together: bool,
    explained: Option<ExplainedPair>,
}

#[derive(Clone, Copy, Debug)]
enum ExplainedPair {
    /// The first link of the strongest cycle, or else the first two dice.
    Default,
    Chosen([usize; 2]),
}

impl Extras {
    /// Adds each pair's chances in a match of an odd number of `games`.
    pub fn best_of(self, games: u32) -> Self {
        Self { games: Some(games), ..self }
    }

    /// Adds what happens when all the dice are rolled at once.
    pub fn together(self) -> Self {
        Self { together: true, ..self }
    }

    /// Works one pair through, given by the dice's indexes.
    ///
    /// With none, it takes the first link of the strongest cycle, or else the first two dice.
    pub fn explain(self, pair: Option<[usize; 2]>) -> Self {
        let pair = pair.map_or(ExplainedPair::Default, ExplainedPair::Chosen);
        Self { explained: Some(pair), ..self }
    }
}

impl<'a> Comparison<'a> {
    /// Works out the odds of every pair. [`PairOdds::answer`] then finds the cycles.
    pub fn odds(&self, extras: Extras) -> Result<PairOdds<'a>, Error> {
        let together = if extras.together { Some(self.contest.together()?) } else { None };
        let play = match extras.games {
            Some(games) => Play::Matches(BestOf { games, matches: self.contest.best_of(games)? }),
            None => Play::SingleGames(self.contest.matrix()?),
        };
        Ok(PairOdds { set: self.set, rule: self.rule, play, together, explained: extras.explained })
    }
}

/// The odds of every pair, from [`Comparison::odds`].
///
/// They can run to gigabytes, so they are kept here and the answer borrows them.
#[derive(Clone, Debug)]
pub struct PairOdds<'a> {
    set: &'a DiceSet,
    rule: Beats,
    play: Play,
    together: Option<Together>,
    explained: Option<ExplainedPair>,
}

#[derive(Clone, Debug)]
enum Play {
    SingleGames(Matrix),
    /// These hold the matrix of single games too.
    Matches(BestOf),
}

#[derive(Clone, Debug)]
struct BestOf {
    games: u32,
    matches: Matches,
}

impl PairOdds<'_> {
    /// Finds the cycles, and works through the pair to [explain](Extras::explain).
    ///
    /// # Panics
    ///
    /// If the set has no such pair.
    pub fn answer(&self) -> Result<OddsAnswer<'_>, Error> {
        let mut answer = match &self.play {
            Play::SingleGames(matrix) => OddsAnswer::new(self.set, matrix, self.rule),
            Play::Matches(best_of) => OddsAnswer {
                best_of: Some(best_of),
                ..OddsAnswer::new(self.set, best_of.matches.matrix(), self.rule)
            },
        };
        answer.together = self.together.as_ref();
        if let Some(explained) = self.explained {
            let pair = match (explained, answer.strongest_cycle.as_deref()) {
                (ExplainedPair::Chosen(pair), _) => pair,
                (ExplainedPair::Default, Some(cycle)) => [cycle[0], cycle[1]],
                (ExplainedPair::Default, None) => [0, 1],
            };
            answer.lesson = Some(Lesson::new(self.set, answer.matrix, pair)?);
        }
        Ok(answer)
    }
}

/// The odds of every pair and the cycles in them, from [`PairOdds::answer`].
#[derive(Clone, Debug)]
pub struct OddsAnswer<'a> {
    set: &'a DiceSet,
    rule: Beats,
    matrix: &'a Matrix,
    tournament: Tournament<'a>,
    strongest_cycle: Option<Vec<usize>>,
    best_of: Option<&'a BestOf>,
    together: Option<&'a Together>,
    lesson: Option<Lesson>,
}

impl<'a> OddsAnswer<'a> {
    /// An answer with no extras.
    pub(super) fn new(set: &'a DiceSet, matrix: &'a Matrix, rule: Beats) -> Self {
        let tournament = matrix.tournament(rule);
        let strongest_cycle = tournament.strongest_cycle();
        Self {
            set,
            rule,
            matrix,
            tournament,
            strongest_cycle,
            best_of: None,
            together: None,
            lesson: None,
        }
    }

    /// A picture of who beats whom.
    pub fn svg(&self) -> String {
        who_beats_whom(self.set, self.matrix, self.rule)
    }

    /// The answer for people, with at most `most_rows` in each table of dice or of pairs.
    pub fn report(&self, most_rows: usize) -> Report {
        let mut report = Report::default();
        self.summarize(&mut report, most_rows);
        if let Some(together) = self.together {
            together::describe(&mut report, self.set, together, most_rows);
        }
        if let Some(lesson) = &self.lesson {
            lesson.describe(&mut report, self.set);
        }
        report
    }
}
