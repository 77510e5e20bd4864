//! How does a game end between two players who pick their moves at random?

use loopwise_games::chance::{self, Solver};
use loopwise_text::{Setting, message};
use serde::{Serialize, Serializer};

use crate::games::chance::game::solver;
use crate::games::estimate::roughly;
use crate::games::{Error, Settings};
use crate::{Column, Report};

/// A game with more moves than this is sampled, unless the user insists. They take some 500 MB.
const MOST_MOVES: u64 = 40_000_000;
/// Roughly the time for each move, on the benchmarks' machine. It is much less if positions never repeat.
const SECONDS_A_MOVE: f64 = 500e-9;
/// Work that takes fewer seconds than this is not worth a warning.
const NOTICEABLE: f64 = 2.0;

/// How the chances of random play are to be found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum RandomPlayMethod {
    /// Exactly, unless the game is too big for that, and otherwise from a sample.
    #[default]
    Auto,
    /// With proved bounds, however long that takes.
    Exact,
    /// From a sample of games.
    Sample,
    /// Not at all.
    Off,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::games) struct RandomPlay(chance::RandomPlay);

impl RandomPlayMethod {
    /// Whether a game of so many moves is to have them all listed.
    pub(in crate::games) fn lists(self, moves: u64) -> bool {
        self == Self::Exact || moves <= MOST_MOVES
    }

    /// `find` gives the exact result if it has a solver, and otherwise samples.
    pub(in crate::games) fn run(
        self,
        moves: u64,
        settings: &mut Settings<'_>,
        mut find: impl FnMut(Option<Solver<'_>>) -> Result<chance::RandomPlay, Error>,
    ) -> Result<Option<RandomPlay>, Error> {
        let seconds = moves as f64 * SECONDS_A_MOVE;
        let cost =
            format!("exact random play may take about {}, for {moves} moves", roughly(seconds));
        let setting = |method: &str| Setting::RandomPlay(method.to_owned());
        let or_off = message![", and ", setting("off"), " leaves it out"];
        match self {
            Self::Off => return Ok(None),
            Self::Sample => {}
            Self::Auto if !self.lists(moves) => {
                (settings.advice)(&message![
                    cost,
                    ", so it is sampled; ",
                    setting("exact"),
                    " insists",
                    or_off
                ]);
            }
            Self::Auto | Self::Exact => {
                if seconds >= NOTICEABLE {
                    (settings.advice)(&message![
                        cost,
                        "; ",
                        setting("sample"),
                        " estimates it",
                        or_off
                    ]);
                }
                match find(Some(solver(settings))) {
                    Err(Error::Game(loopwise_games::Error::TooBig { .. }))
                        if self == Self::Auto =>
                    {
                        (settings.advice)(
                            &"exact random play needs too much memory, so it is sampled".into(),
                        );
                    }
                    exact => return exact.map(|found| Some(RandomPlay(found))),
                }
            }
        }
        settings.announce(crate::games::Step::Sampling);
        find(None).map(|found| Some(RandomPlay(found)))
    }
}

impl RandomPlay {
    /// The first player's chance, the second's and that of a draw, in percent. A sample's say so.
    pub(super) fn percentages(&self) -> Option<[String; 3]> {
        let chance::RandomPlay { chances, error, sample, .. } = self.0;
        let shown = |chance: f64| match sample {
            None => format!("{:.4}%", 100.0 * chance),
            Some(_) => format!("{:.1}% ± {:.1}", 100.0 * chance, (1000.0 * error).ceil() / 10.0),
        };
        Some(chances?.map(shown))
    }

    /// Says how the figures were found, and how far off they may be.
    pub(super) fn method(&self) -> String {
        let Some(chance::Sample { games, unfinished }) = self.0.sample else {
            let error = self.0.error.max(1e-15) * 2.0;
            return format!(
                "This is worked out over every line of play, and is proved to within {error:.0e}."
            );
        };
        let given_up = match unfinished {
            0 => String::new(),
            _ => format!(
                " The {unfinished} that were given up as too long count as draws, and widen it."
            ),
        };
        format!(
            "This is an estimate from {games} sampled games, with its error at a confidence of 95%.{given_up}"
        )
    }

    pub(in crate::games) fn add_to(&self, report: &mut Report) {
        report.heading("Random play");
        report.line("From the start, each move is picked evenly among the legal ones. Endless play is a draw.");
        report.line(self.method());
        let chance::RandomPlay { value, error, sample, .. } = self.0;
        match (self.percentages(), sample) {
            (Some(row), _) => {
                let columns = ["First player wins", "First player loses", "Draws"];
                report.table(columns.map(Column::numbers), [row.to_vec()]);
            }
            (None, None) => {
                report.line(format!("The first player can expect to score {value:.6}."))
            }
            (None, Some(_)) => {
                report
                    .line(format!("The first player can expect to score {value:.3} ± {error:.3}."));
            }
        }
    }
}

impl Serialize for RandomPlay {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields {
            first_wins: Option<f64>,
            second_wins: Option<f64>,
            draws: Option<f64>,
            value: f64,
            error: f64,
            sampled_games: Option<u64>,
        }
        let chance::RandomPlay { value, chances, error, sample } = self.0;
        let [first_wins, second_wins, draws] = [0, 1, 2].map(|place| Some(chances?[place]));
        let sampled_games = sample.map(|sample| sample.games);
        Fields { first_wins, second_wins, draws, value, error, sampled_games }.serialize(serializer)
    }
}
