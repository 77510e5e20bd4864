//! A study as JSON has it. `docs/studying.md` describes the keys.

use loopwise_games::Value;
use loopwise_games::study::{Choices, Outcomes};
use serde::{Serialize, Serializer};

use super::branching::Branching;
use super::{RandomPlay, Study};
use crate::games::Query;

#[derive(Serialize)]
struct Fields<'a> {
    name: &'a str,
    start: Option<&'a Query>,
    random_play: Option<RandomPlay>,
    counted: String,
    positions: u64,
    win: u64,
    lose: u64,
    draw: u64,
    by_depth: Vec<AtDepth>,
    by_distance: Vec<AtDistance>,
    branching: Option<Branching>,
    only_moves: OnlyMoves,
    longest_wins: Vec<LongWin<'a>>,
}

#[derive(Serialize)]
struct AtDepth {
    depth: usize,
    win: u64,
    lose: u64,
    draw: u64,
}

#[derive(Serialize)]
struct AtDistance {
    distance: u32,
    win: u64,
    lose: u64,
}

#[derive(Serialize)]
struct OnlyMoves {
    win: ChoiceCounts,
    draw: ChoiceCounts,
}

#[derive(Serialize)]
struct ChoiceCounts {
    with_a_choice: u64,
    with_one_good_move: u64,
}

#[derive(Serialize)]
struct LongWin<'a> {
    position: &'a str,
    distance: Option<u32>,
}

impl From<Choices> for ChoiceCounts {
    fn from(Choices { with_a_choice, with_one_good_move }: Choices) -> Self {
        Self { with_a_choice, with_one_good_move }
    }
}

impl Serialize for Study {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let survey = &self.survey;
        let values = &survey.values;
        let at_depth = |(depth, at): (usize, &Outcomes)| AtDepth {
            depth,
            win: at.wins,
            lose: at.losses,
            draw: at.draws,
        };
        let at_distance = |distance| AtDistance {
            distance,
            win: values.count(Value::Win(distance)),
            lose: values.count(Value::Lose(distance)),
        };
        let long_wins = self.longest_wins.iter().map(|(entry, _)| LongWin {
            position: &entry.position,
            distance: entry.value.distance(),
        });
        let fields = Fields {
            name: &self.name,
            start: self.opening.as_ref().map(|opening| &opening.query),
            random_play: self.random_play,
            counted: self.counted(),
            positions: values.positions(),
            win: values.wins(),
            lose: values.losses(),
            draw: values.draws(),
            by_depth: survey.by_depth.iter().enumerate().map(at_depth).collect(),
            by_distance: (1..=values.longest().unwrap_or(0)).map(at_distance).collect(),
            branching: Branching::of(&survey.by_moves),
            only_moves: OnlyMoves { win: survey.won.into(), draw: survey.drawn.into() },
            longest_wins: long_wins.collect(),
        };
        fields.serialize(serializer)
    }
}
