//! A study in words, tables and pictures.

use loopwise_games::Value;
use loopwise_games::study::Choices;
use loopwise_pictures::bars::Bars;
use loopwise_text::{Setting, message};

use super::{Opening, Study, branching, grouped, percent};
use crate::games::Choice;
use crate::games::words::{first_players_fate, positions, shown};
use crate::{Column, Figure, Report};

/// The most rows in a table of counts, and the most bars in a chart.
const MOST_ROWS: usize = 16;
pub(in crate::games) const MOST_BARS: usize = 60;
/// The most opening moves, and plies of the best line, that are shown.
pub(in crate::games) const MOST_MOVES: usize = 300;

impl Study {
    /// The whole study, with a section for each question.
    pub fn report(&self) -> Report {
        let mut report = Report::titled(&self.name);
        match &self.opening {
            Some(opening) => opening.add_to(&mut report),
            None => report.line(message![
                "This game has no start. For its best line, openings, depths and random play, give ",
                Setting::Start,
                "."
            ]),
        }
        if let Some(random_play) = &self.random_play {
            random_play.add_to(&mut report);
        }
        self.add_positions(&mut report);
        if self.survey.values.positions() > 0 {
            self.add_depths(&mut report);
            self.add_distances(&mut report);
            branching::add_to(&mut report, &self.survey.by_moves, &self.these());
            self.add_only_moves(&mut report);
            self.add_longest_wins(&mut report);
        }
        report
    }

    /// The positions that are counted, in short.
    fn these(&self) -> String {
        format!("those {}", positions(self.survey.values.positions())).replace("those 1 ", "that ")
    }

    fn add_positions(&self, report: &mut Report) {
        let values = &self.survey.values;
        let share = |count| format!("{count} ({})", percent(count, values.positions()));
        report.heading("The positions");
        report.line(format!("The figures from here on count {}.", self.counted()));
        report.line(
            "A position is open unless the rules settle it, as they do when the game is over.",
        );
        if values.positions() > 0 {
            report.line(format!(
                "With best play the player to move wins {}, loses {} and draws {}.",
                share(values.wins()),
                share(values.losses()),
                share(values.draws())
            ));
        }
    }

    fn depth_rows(&self) -> Vec<Vec<u64>> {
        self.survey.by_depth.iter().map(|at| vec![at.wins, at.losses, at.draws]).collect()
    }

    pub(super) fn depth_chart(&self) -> String {
        let chart = Bars {
            title: "Outcomes by depth",
            axis: "Fewest plies from the start",
            series: &["The mover wins", "loses", "draws"],
            bars: &grouped(&self.depth_rows(), 0, MOST_BARS),
            shows_shares: true,
        };
        chart.svg()
    }

    fn add_depths(&self, report: &mut Report) {
        if self.survey.by_depth.is_empty() {
            return;
        }
        report.heading("Outcomes by depth");
        report.line(format!(
            "Each of {} is counted at the fewest plies that reach it. Outcomes are for the player to move.",
            self.these()
        ));
        report.chart(self.depth_chart());
        let row = |(depths, counts): (String, Vec<u64>)| {
            let total = counts.iter().sum();
            let shares = counts.into_iter().map(|count| percent(count, total));
            [depths, total.to_string()].into_iter().chain(shares).collect()
        };
        let columns = ["Depth", "Positions", "Wins", "Losses", "Draws"].map(Column::numbers);
        report.table(columns, grouped(&self.depth_rows(), 0, MOST_ROWS).into_iter().map(row));
    }

    fn add_distances(&self, report: &mut Report) {
        let values = &self.survey.values;
        let Some(longest) = values.longest() else { return };
        let counts =
            |plies| vec![values.count(Value::Win(plies)), values.count(Value::Lose(plies))];
        let rows = Vec::from_iter((0..=longest).map(counts));
        report.heading("Distances");
        report.line(format!(
            "Of {}, best play wins or loses {}, in so many plies.",
            self.these(),
            values.wins() + values.losses()
        ));
        let chart = Bars {
            title: "The spread of distances",
            axis: "Plies to the end",
            series: &["The mover wins", "loses"],
            bars: &grouped(&rows, 1, MOST_BARS),
            shows_shares: false,
        };
        report.chart(chart.svg());
        let row = |(plies, counts): (String, Vec<u64>)| {
            [plies].into_iter().chain(counts.iter().map(u64::to_string)).collect()
        };
        let columns = ["Plies", "Wins", "Losses"].map(Column::numbers);
        report.table(columns, grouped(&rows, 1, MOST_ROWS).into_iter().map(row));
    }

    fn add_only_moves(&self, report: &mut Report) {
        report.heading("Only moves");
        report.line(format!(
            "How often does just one move hold the result? Of {}, this counts the ones with two moves or more.",
            self.these()
        ));
        let row = |(result, choices): (&str, Choices)| {
            let Choices { with_a_choice, with_one_good_move } = choices;
            let share = percent(with_one_good_move, with_a_choice);
            vec![
                result.to_owned(),
                with_a_choice.to_string(),
                with_one_good_move.to_string(),
                share,
            ]
        };
        let counts = ["Positions", "With one good move", "Share"].map(Column::numbers);
        let rows = [("Won", self.survey.won), ("Drawn", self.survey.drawn)];
        report.table([Column::text("")].into_iter().chain(counts), rows.map(row));
    }

    fn add_longest_wins(&self, report: &mut Report) {
        if self.longest_wins.is_empty() {
            return;
        }
        report.heading("The longest wins");
        report.line(format!(
            "No other of {} takes longer for the player to move to win.",
            self.these()
        ));
        report.figures(self.longest_wins.iter().map(|(_, figure)| figure.clone()));
    }
}

impl Opening {
    fn add_to(&self, report: &mut Report) {
        let Self { query, start, marked_board, line_boards } = self;
        report.line(format!("With best play {}.", first_players_fate(query.entry.value)));
        if query.moves.is_empty() {
            return report.figures([start.clone()]);
        }
        let svg = marked_board.clone();
        report.figures([Figure { svg, ..start.clone() }]);

        report.heading("Opening moves");
        report.line(self.count_of_moves());
        let row =
            |choice: &Choice| vec![choice.shown(40), shown(&choice.to), choice.value.to_string()];
        let columns = ["Move", "Leads to", "For the first player"].map(Column::text);
        report.table(columns, query.moves.iter().take(MOST_MOVES).map(row));
        if query.moves.len() > MOST_MOVES {
            report.line(message![
                format!("Those are the best {MOST_MOVES}, and "),
                Setting::Json,
                " has all."
            ]);
        }

        report.heading("The best line");
        report.line(query.line_sentences(MOST_MOVES));
        report.figures(line_boards.iter().cloned());
    }

    /// How many of the moves win, draw and lose.
    pub(super) fn outcomes_of_moves(&self) -> [usize; 3] {
        use loopwise_games::Outcome::{Draw, Lose, Win};
        let moves = &self.query.moves;
        [Win, Draw, Lose]
            .map(|outcome| moves.iter().filter(|choice| choice.value.outcome() == outcome).count())
    }

    fn count_of_moves(&self) -> String {
        let [wins, draws, losses] = self.outcomes_of_moves();
        let moves = crate::words::counted(self.query.moves.len(), "move", "moves");
        format!(
            "The first player has {moves}: {wins} winning, {draws} drawing and {losses} losing."
        )
    }
}
