//! The odds, for programs.

use loopwise_dice::{Lead, LongestCycle, Orders, Together};
use serde::Serialize;
use serde::ser::{SerializeMap, SerializeStruct, Serializer};

use super::OddsAnswer;
use super::lesson::Lesson;
use crate::dice::json::{Digits, fractions, named_dice, streamed};
use crate::dice::pairs;

impl Serialize for OddsAnswer<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("dice", &named_dice(self.set))?;
        self.serialize_findings(&mut object)?;
        object.end()
    }
}

/// A trend names its dice once, and not at each number of rolls.
struct WithoutNames<'a>(OddsAnswer<'a>);

impl Serialize for WithoutNames<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        self.0.serialize_findings(&mut object)?;
        object.end()
    }
}

impl OddsAnswer<'_> {
    pub(in crate::dice) fn without_names(self) -> impl Serialize {
        WithoutNames(self)
    }

    fn serialize_findings<M: SerializeMap>(&self, object: &mut M) -> Result<(), M::Error> {
        let dice = self.matrix.dice_count();
        let pairs = streamed(|| pairs::all(dice).map(|(a, b)| Pair { answer: self, a, b }));
        let counters = streamed(|| (0..dice).map(|die| self.tournament.best_counter(die)));
        let longest = self.tournament.longest_cycle();
        let longest = longest.as_ref();

        object.serialize_entry("rolls", &self.matrix.rolls())?;
        object.serialize_entry("pairs", &pairs)?;
        object.serialize_entry("nontransitive", &self.strongest_cycle.is_some())?;
        object.serialize_entry("strongest_cycle", &self.strongest_cycle)?;
        object.serialize_entry("longest_cycle", &longest.map(LongestCycle::dice))?;
        object
            .serialize_entry("longest_is_proved", &longest.is_none_or(LongestCycle::is_proved))?;
        object.serialize_entry("unbeaten", &self.tournament.unbeaten())?;
        object.serialize_entry("best_counters", &counters)?;
        if let Some(together) = self.together {
            object.serialize_entry("together", &TogetherJson(together))?;
        }
        if let Some(lesson) = &self.lesson {
            object.serialize_entry("explain", &LessonJson::new(lesson))?;
        }
        Ok(())
    }
}

struct Pair<'a> {
    answer: &'a OddsAnswer<'a>,
    a: usize,
    b: usize,
}

impl Serialize for Pair<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let odds = self.answer.matrix.odds(self.a, self.b);
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("a", &self.a)?;
        object.serialize_entry("b", &self.b)?;
        object.serialize_entry("wins", &Digits(odds.wins()))?;
        object.serialize_entry("ties", &Digits(odds.ties()))?;
        object.serialize_entry("losses", &Digits(odds.losses()))?;
        if let Some(best_of) = self.answer.best_of {
            let chance = best_of.matches.chance(self.a, self.b);
            object.serialize_entry("match", &chance.map(|chance| chance.to_string()))?;
        }
        object.end()
    }
}

struct TogetherJson<'a>(&'a Together);

impl Serialize for TogetherJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let together = self.0;
        let are_equally_likely = match together.orders() {
            Orders::Undecided => None,
            Orders::Equal(_) => Some(true),
            _ => Some(false),
        };
        let mut object = serializer.serialize_struct("Together", 4)?;
        object.serialize_field("alone", &fractions(together.highest_alone()))?;
        object.serialize_field("shared", &fractions(together.highest_shared()))?;
        object.serialize_field("can_tie", &together.can_tie())?;
        object.serialize_field("orders_equally_likely", &are_equally_likely)?;
        object.end()
    }
}

#[derive(Serialize)]
struct LessonJson {
    pair: [usize; 2],
    games_to_lead: Option<u32>,
    games_to_lead_counting_ties: Option<u32>,
}

impl LessonJson {
    fn new(lesson: &Lesson) -> Self {
        let games = |lead| match lead {
            Lead::After(games) => Some(games),
            _ => None,
        };
        Self {
            pair: lesson.pair,
            games_to_lead: games(lesson.lead),
            games_to_lead_counting_ties: games(lesson.lead_counting_ties),
        }
    }
}
