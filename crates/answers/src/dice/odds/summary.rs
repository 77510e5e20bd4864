//! The cycles, the dice and the odds of each pair, for people.

use loopwise_text::{Setting, message};

use super::OddsAnswer;
use crate::dice::words::{self, chain, chance, name};
use crate::dice::{pairs, rule};
use crate::words::{counted, listed};
use crate::{Column, Report};

impl OddsAnswer<'_> {
    pub(super) fn summarize(&self, report: &mut Report, most_rows: usize) {
        self.verdict(report);
        words::note_rolls(report, self.matrix.rolls());
        words::note_explosions(report, self.set);
        report.line(rule::definition(self.rule));
        if let Some(difference) = self.difference_under_other_rule() {
            report.line(rule::under_other(self.rule).then(difference));
        }
        self.dice_table(report, most_rows);
        self.pair_table(report, most_rows);
    }

    /// A shorter summary for paper, which has every die and just these `pairs`.
    pub(in crate::dice) fn summarize_for_print(&self, report: &mut Report, pairs: &[[usize; 2]]) {
        self.verdict(report);
        report.line(rule::meaning(self.rule) + ".");
        self.dice_table(report, self.matrix.dice_count());
        report.table(words::odds_columns(), pairs.iter().map(|&[a, b]| self.pair_row(a, b)));
    }

    fn verdict(&self, report: &mut Report) {
        if self.matrix.dice_count() == 2 {
            report.line(self.verdict_on_two());
        } else {
            self.cycles(report);
            report.line(self.unbeaten());
        }
    }

    fn verdict_on_two(&self) -> String {
        if let [winner] = self.tournament.unbeaten()[..] {
            let loser = 1 - winner;
            return format!(
                "{} beats {}, winning {}. A cycle takes a third die.",
                name(self.set, winner),
                name(self.set, loser),
                chance(&self.matrix.odds(winner, loser).win_chance()),
            );
        }
        let always_tie = self.matrix.odds(0, 1).without_ties().is_none();
        format!(
            "Neither of {} and {} beats the other{}.",
            name(self.set, 0),
            name(self.set, 1),
            if always_tie { ": they always tie" } else { "" },
        )
    }

    fn cycles(&self, report: &mut Report) {
        let dice = self.matrix.dice_count();
        let Some(strongest) = &self.strongest_cycle else {
            report.line(format!("These {dice} dice have no cycle, so they are not nontransitive."));
            return;
        };
        report.line(format!("These {dice} dice are nontransitive."));
        report.line(format!("Strongest cycle: {}.", chain(self.set, strongest)));

        let Some(longest) = self.tournament.longest_cycle() else { return };
        let label = if longest.is_proved() {
            "Longest cycle"
        } else {
            "Longest cycle found, with no proof that none is longer"
        };
        let cycle = longest.dice();
        if cycle.len() == strongest.len() {
            report.line(format!("{label}: the same."));
        } else {
            report.line(format!("{label}: {} ({} dice).", chain(self.set, cycle), cycle.len()));
        }
        self.count_cycles_of_three(report);
    }

    fn unbeaten(&self) -> String {
        let unbeaten = self.tournament.unbeaten();
        if unbeaten.is_empty() {
            return "Every die is beaten by another.".to_owned();
        }
        format!("Unbeaten: {}.", listed(unbeaten.iter().map(|&die| name(self.set, die))))
    }

    /// The end of a sentence on what the other rule would change, if it would change anything.
    fn difference_under_other_rule(&self) -> Option<String> {
        let other = self.matrix.tournament(rule::other(self.rule));
        // A die that wins over half of all rolls also wins more often than it loses. So one
        // rule's links are among the other's, and counting them tells whether they differ.
        let links = self.tournament.links();
        let other_links = other.links();
        if links == other_links {
            return None;
        }
        let result = if other_links < links { "no winner" } else { "a winner" };
        Some(match (self.strongest_cycle.is_some(), other.is_nontransitive()) {
            (true, false) => " they would have no cycle.".to_owned(),
            (false, true) => " they would be nontransitive.".to_owned(),
            _ if self.matrix.dice_count() == 2 => format!(" they would have {result}."),
            _ => {
                let pairs = counted(links.abs_diff(other_links), "more pair", "more pairs");
                format!(", {pairs} would have {result}.")
            }
        })
    }

    /// The dice of the strongest cycle, which are the last to be left out of a table.
    fn featured(&self) -> &[usize] {
        self.strongest_cycle.as_deref().unwrap_or_default()
    }

    fn dice_table(&self, report: &mut Report, most_rows: usize) {
        if self.has_league() {
            return self.league_table(report, most_rows);
        }
        let dice = self.matrix.dice_count();
        let featured = self.featured();
        let others = (0..dice).filter(|die| !featured.contains(die));
        let mut shown = Vec::from_iter(featured.iter().copied().chain(others).take(most_rows));
        shown.sort_unstable();

        let mut columns = words::die_columns();
        columns.push(Column::text("Best counter"));
        report.table(columns, shown.iter().map(|&die| self.die_row(die)));
        report.note_omissions(shown.len(), dice, "dice");
    }

    fn die_row(&self, die: usize) -> Vec<String> {
        let mut row = words::die_row(self.set, die);
        row.push(self.best_counter(die));
        row
    }

    pub(super) fn best_counter(&self, die: usize) -> String {
        match self.tournament.best_counter(die) {
            Some(counter) => name(self.set, counter),
            None => "none".to_owned(),
        }
    }

    fn pair_table(&self, report: &mut Report, most_rows: usize) {
        let dice = self.matrix.dice_count();
        let mut columns = words::odds_columns();
        if let Some(best_of) = self.best_of {
            columns.push(Column::numbers(format!("Takes best of {}", best_of.games)));
        }
        let shown = pairs::cycle_first(self.featured(), dice).take(most_rows);
        let rows = Vec::from_iter(shown.map(|(a, b)| self.pair_row(a, b)));
        // A chance that has its fraction ends with a bracket.
        let lacks_fraction = |cell: &String| cell.ends_with('%');
        let is_shortened = rows.iter().any(|row| row[1..].iter().any(lacks_fraction));

        report.table(columns, rows);
        report.note_omissions(most_rows, pairs::count(dice), "pairs");
        if is_shortened {
            report.line(message![
                "Fractions too long to read are left out; ",
                Setting::Json,
                " has them in full."
            ]);
        }
    }

    /// The row is from the winner's side, if there is a winner.
    fn pair_row(&self, a: usize, b: usize) -> Vec<String> {
        if self.matrix.beats(b, a, self.rule) {
            return self.pair_row(b, a);
        }
        let verb = if self.matrix.beats(a, b, self.rule) { "beats" } else { "against" };
        let pair = format!("{} {verb} {}", name(self.set, a), name(self.set, b));
        let mut row = words::odds_row(pair, &self.matrix.odds(a, b));
        if let Some(best_of) = self.best_of {
            row.push(match best_of.matches.chance(a, b) {
                Some(takes_match) => chance(&takes_match),
                None => "never ends: they always tie".to_owned(),
            });
        }
        row
    }
}
