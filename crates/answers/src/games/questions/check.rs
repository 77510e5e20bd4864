//! How were the rules understood, and what will a solve cost?

use loopwise_games::slices::{Sliced, Task};
use loopwise_games::{Game as _, Notation};
use loopwise_text::printable;
use serde::Serialize;

use crate::Report;
use crate::games::Estimate;
use crate::games::built_in::Description;
use crate::games::estimate::roughly;
use crate::games::rules::RulesGame;
use crate::words::counted;

/// The most of the start's moves that a report names.
const MOST_MOVES: usize = 40;

/// A game's rules in sentences, and the size of its solve, from [`Game::check`](crate::games::Game::check).
#[derive(Clone, Debug, Serialize)]
pub struct Check {
    name: String,
    #[serde(skip)]
    about: String,
    /// Paragraphs of sentences.
    rules: Vec<Vec<String>>,
    notation: String,
    start: String,
    board: String,
    /// The start's moves, if the game comes from a rules file.
    moves: Option<Vec<String>>,
    symmetries: Option<usize>,
    #[serde(skip)]
    symmetry_sentence: Option<String>,
    /// What is slower than it might be, and why.
    fallback: Option<String>,
    cost: Option<Cost>,
    warnings: Vec<Warning>,
}

#[derive(Clone, Debug, Default, Serialize)]
struct Cost {
    positions: Option<u64>,
    indexes: u64,
    slices: Option<usize>,
    /// For a solve in memory, and for one into a folder.
    megabytes: u64,
    folder_megabytes: Option<u64>,
    seconds: f64,
    threads: usize,
}

#[derive(Clone, Debug, Serialize)]
struct Warning {
    line: usize,
    text: String,
}

impl Check {
    pub(in crate::games) fn of_rules(game: &RulesGame, threads: usize) -> Self {
        let rules = &game.rules;
        let start = rules.start();
        let compiled = game.compiled().ok();
        let fallback = match game.compiled() {
            Err(obstacle) => Some(format!(
                "It is solved by a search from the start, since {obstacle}. That is as exact, but far slower, \
                 takes about 200 bytes a position, and uses no symmetry and no folder."
            )),
            Ok(compiled) if !compiled.has_unmoves() => Some(
                "Some moves that can recur can't be taken back, so each distance takes a pass over its slices. \
                 That is as exact, but may take many times as long."
                    .to_owned(),
            ),
            Ok(_) => None,
        };
        let cost = game.estimate().zip(game.tasks()).map(|(estimate, tasks)| Cost {
            positions: compiled.map(|game| game.estimate_positions()),
            slices: compiled.map(Sliced::slices),
            megabytes: Task::megabytes_in_memory(&tasks),
            folder_megabytes: tasks.iter().map(Task::megabytes).max(),
            ..Cost::of(&estimate, threads)
        });
        Self {
            name: rules.name().to_owned(),
            about: rules.about().to_owned(),
            rules: rules.describe(),
            notation: rules.describe_notation(),
            start: Notation::name(rules, &start),
            board: rules.picture(&start, false).unwrap_or_default(),
            moves: Some(rules.move_names(&start)),
            symmetries: compiled.map(Sliced::symmetries),
            symmetry_sentence: compiled.map(|game| game.describe_symmetries()),
            fallback,
            cost,
            warnings: rules
                .warnings()
                .into_iter()
                .map(|warning| Warning { line: warning.line, text: warning.text })
                .collect(),
        }
    }

    pub(in crate::games) fn of_built_in(
        game: Description,
        estimate: Option<Estimate>,
        threads: usize,
    ) -> Self {
        Self {
            name: game.name,
            about: String::new(),
            rules: vec![vec![game.rules.replace('\n', " ")]],
            notation: game.notation.replace('\n', " "),
            start: game.start,
            board: game.board,
            moves: None,
            symmetries: None,
            symmetry_sentence: None,
            fallback: None,
            cost: estimate.map(|estimate| Cost::of(&estimate, threads)),
            warnings: Vec::new(),
        }
    }

    /// The rules, the start, the cost, and then any warnings.
    pub fn report(&self) -> Report {
        let mut report = Report::default();
        report.line(printable(&self.name));
        self.about.lines().for_each(|line| report.line(printable(line)));
        for paragraph in &self.rules {
            report.gap();
            paragraph.iter().for_each(|sentence| report.line(sentence.as_str()));
        }
        report.gap();
        report.diagram(self.board.clone());
        report.gap();
        report.line(self.notation.as_str());
        report.line(format!("The start is {}", self.start));
        if let Some(moves) = &self.moves {
            let more = if moves.len() > MOST_MOVES { " ..." } else { "" };
            let names =
                String::from_iter(moves.iter().take(MOST_MOVES).map(|name| format!(" {name}")));
            report.line(format!("It has {}:{names}{more}", counted(moves.len(), "move", "moves")));
        }

        let cost = self.cost.iter().flat_map(Cost::sentences);
        let solving = Vec::from_iter(
            self.symmetry_sentence.iter().cloned().chain(cost).chain(self.fallback.clone()),
        );
        let warnings = self
            .warnings
            .iter()
            .map(|Warning { line, text }| format!("Warning: line {line}: {text}."));
        for paragraph in [solving, warnings.collect()].into_iter().filter(|lines| !lines.is_empty())
        {
            report.gap();
            paragraph.into_iter().for_each(|line| report.line(line));
        }
        report
    }
}

impl Cost {
    /// That of a game which takes a byte an index.
    fn of(estimate: &Estimate, threads: usize) -> Self {
        let indexes = estimate.indexes();
        let seconds = estimate.seconds(threads);
        Self {
            indexes,
            megabytes: indexes.saturating_mul(estimate.bytes_an_index).div_ceil(1_000_000),
            seconds,
            threads,
            ..Self::default()
        }
    }

    fn sentences(&self) -> [String; 2] {
        let positions = self
            .positions
            .map(|count| format!("about {count} positions, reachable or not, which take "));
        let slices = self.slices.map(|count| format!(" in {}", counted(count, "slice", "slices")));
        let [positions, slices] = [positions, slices].map(Option::unwrap_or_default);
        let time = if self.seconds < 1.0 {
            "under a second".to_owned()
        } else {
            format!("about {}", roughly(self.seconds))
        };
        let in_folder = self.folder_megabytes.filter(|&megabytes| 2 * megabytes < self.megabytes);
        let in_folder =
            in_folder.map(|megabytes| format!(", or {megabytes} MB if it is solved into a folder"));
        [
            format!("It has {positions}{} indexes{slices}.", self.indexes),
            format!(
                "A solve may take {time} on {}, and {} MB of memory{}.",
                counted(self.threads, "thread", "threads"),
                self.megabytes,
                in_folder.unwrap_or_default()
            ),
        ]
    }
}
