//! The best way to pick a die, in secret or first.

use loopwise_dice::{Beats, DiceSet, Error, Strategy};
use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::words::{self, chance, name};
use super::{Comparison, json, rule};
use crate::words::counted;
use crate::{Column, Report};

impl<'a> Comparison<'a> {
    /// Finds the best mix when both players pick in secret, and the best die to pick first.
    pub fn pick(&self) -> Result<PickAnswer<'a>, Error> {
        Ok(PickAnswer { set: self.set, rule: self.rule, strategy: self.contest.pick()? })
    }
}

/// The answer of [`Comparison::pick`].
#[derive(Clone, Debug)]
pub struct PickAnswer<'a> {
    set: &'a DiceSet,
    rule: Beats,
    strategy: Strategy,
}

impl PickAnswer<'_> {
    /// The best mix.
    pub fn strategy(&self) -> &Strategy {
        &self.strategy
    }

    /// The answer for people, with at most `most_rows` in its table.
    pub fn report(&self, most_rows: usize) -> Report {
        let mut report = Report::default();
        self.picking_in_secret(&mut report, most_rows);
        report.gap();
        self.picking_first(&mut report);
        report
    }

    fn picking_in_secret(&self, report: &mut Report, most_rows: usize) {
        let mix = self.strategy.mix();
        let (used, unused): (Vec<_>, Vec<_>) = (0..mix.len()).partition(|&die| !mix[die].is_zero());
        if let [die] = used[..] {
            let die = name(self.set, die);
            report.line(format!("Picking in secret, always take {die}: no die gains on it."));
        } else {
            let dice = counted(used.len(), "die", "dice");
            report.line(format!("Picking in secret, mix {dice} as below: no die gains on that."));
        }
        if self.strategy.is_unique() {
            report.line("No other mix is optimal.");
        } else {
            report.line("Other mixes are optimal too; this one leans most on the earlier dice.");
        }
        words::note_rolls(report, self.strategy.matrix().rolls());
        words::note_explosions(report, self.set);

        // If some dice must be left out, those that are never picked go first.
        let mut shown = Vec::from_iter(used.into_iter().chain(unused).take(most_rows));
        shown.sort_unstable();
        let mut columns = words::die_columns();
        columns.push(Column::numbers("Pick it"));
        let row = |&die: &usize| {
            let mut row = words::die_row(self.set, die);
            row.push(chance(&mix[die]));
            row
        };
        report.table(columns, shown.iter().map(row));
        report.note_omissions(shown.len(), mix.len(), "dice");
    }

    fn picking_first(&self, report: &mut Report) {
        let matrix = self.strategy.matrix();
        let tournament = matrix.tournament(self.rule);
        let first = tournament.best_first_pick();
        let reply = tournament.best_reply(first);
        let odds = matrix.odds(reply, first);
        let reply_wins = odds.beats(self.rule);
        report.line(format!(
            "Picking first, take {}. The best reply, {}, {} it: it wins {} and loses {}.",
            name(self.set, first),
            name(self.set, reply),
            if reply_wins { "beats" } else { "doesn't beat" },
            chance(&odds.win_chance()),
            chance(&odds.loss_chance()),
        ));
        report.line(rule::definition(self.rule));

        let other_rule = rule::other(self.rule);
        let other_first = matrix.tournament(other_rule).best_first_pick();
        let under_other = rule::under_other(self.rule);
        if other_first != first {
            let die = name(self.set, other_first);
            report.line(under_other.then(format!(" the first pick would be {die}.")));
        } else if odds.beats(other_rule) != reply_wins {
            let would = if reply_wins { "would not" } else { "would" };
            report.line(under_other.then(format!(" that reply {would} beat it.")));
        }
    }
}

impl Serialize for PickAnswer<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let first_pick = self.strategy.matrix().tournament(self.rule).best_first_pick();
        let mut object = serializer.serialize_struct("Pick", 3)?;
        object.serialize_field("mix", &json::fractions(self.strategy.mix()))?;
        object.serialize_field("unique", &self.strategy.is_unique())?;
        object.serialize_field("first_pick", &first_pick)?;
        object.end()
    }
}
