//! Many dice, as a class would bring: how they rank, and how often they go round in circles.

use loopwise_dice::Standing;

use super::OddsAnswer;
use crate::dice::words;
use crate::{Column, Report};

/// With fewer dice than this, every pair fits on a screen, and a ranking adds little.
const LEAST_DICE: usize = 8;
/// Counting the cycles of three takes time that is cubic in the dice.
const MOST_DICE_TO_COUNT: usize = 1000;

impl OddsAnswer<'_> {
    pub(super) fn has_league(&self) -> bool {
        self.matrix.dice_count() >= LEAST_DICE
    }

    pub(super) fn count_cycles_of_three(&self, report: &mut Report) {
        let dice = self.matrix.dice_count();
        if self.has_league() && dice <= MOST_DICE_TO_COUNT {
            let sets = dice * (dice - 1) * (dice - 2) / 6;
            let cycles = self.tournament.cycles_of_three();
            let form = if cycles == 1 { "forms" } else { "form" };
            report.line(format!("Of the {sets} sets of three dice, {cycles} {form} a cycle."));
        }
    }

    pub(super) fn league_table(&self, report: &mut Report, most_rows: usize) {
        let dice = self.matrix.dice_count();
        let mut columns = vec![Column::numbers("Place")];
        columns.extend(words::die_columns());
        columns.extend(["Beats", "Level with", "Loses to", "Points"].map(Column::numbers));
        columns.push(Column::text("Best counter"));

        let row = |Standing { die, place, wins, losses, .. }| {
            let mut row = vec![format!("{place}")];
            row.extend(words::die_row(self.set, die));
            let level = dice - 1 - wins - losses;
            row.extend([wins, level, losses, 2 * wins + level].map(|count| count.to_string()));
            row.push(self.best_counter(die));
            row
        };
        report.table(columns, self.tournament.league().into_iter().take(most_rows).map(row));
        report.note_omissions(most_rows, dice, "dice");
        report.line(
            "A die gets 2 points for each die that it beats, and 1 for each that it is level with.",
        );
    }
}
