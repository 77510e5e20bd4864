//! All the dice rolled at once, for people.

use loopwise_dice::{DiceSet, Orders, Together};

use crate::dice::words::{chance, name};
use crate::words::listed;
use crate::{Column, Report};

/// The most dice in an order that is written out in full.
const LONGEST_ORDER: usize = 8;

pub(super) fn describe(report: &mut Report, set: &DiceSet, together: &Together, most_rows: usize) {
    report.gap();
    fairness(report, set, together);
    highest_table(report, set, together, most_rows);
}

/// Says whether every order is equally likely, as it is for go-first dice.
fn fairness(report: &mut Report, set: &DiceSet, together: &Together) {
    let mut verdict = |verdict: &str| report.line(format!("Rolled together, {verdict}."));
    match together.orders() {
        Orders::Equal(each) => {
            verdict(&format!("every order is equally likely, at {}", chance(each)));
            report.line(if together.can_tie() {
                "But they can tie, so they are not go-first dice unless ties are rolled again."
            } else {
                "They never tie, so they are go-first dice."
            });
        }
        Orders::Unequal([(first, first_chance), (second, second_chance)]) => {
            verdict("not every order is equally likely, so they are not go-first dice");
            report.line(format!(
                "For instance, {} has {}, and {} has {}.",
                order(set, first),
                chance(first_chance),
                order(set, second),
                chance(second_chance)
            ));
        }
        Orders::Missing(missing) => {
            verdict("not every order can come up, so they are not go-first dice");
            report.line(format!("For instance, {} never does.", order(set, missing)));
        }
        _ => verdict("they have too many orders to tell whether all are equally likely"),
    }
}

/// Such as `A > C > B`.
fn order(set: &DiceSet, dice: &[usize]) -> String {
    let names = dice.iter().map(|&die| name(set, die));
    if dice.len() <= LONGEST_ORDER {
        Vec::from_iter(names).join(" > ")
    } else {
        format!("the order that starts {}", listed(names))
    }
}

fn highest_table(report: &mut Report, set: &DiceSet, together: &Together, most_rows: usize) {
    let alone = together.highest_alone();
    let shared = together.highest_shared();
    let mut shown = Vec::from_iter(0..alone.len());
    if shown.len() > most_rows {
        // Floats are close enough for choosing rows, and far quicker than long fractions.
        shown.sort_by(|&a, &b| shared[b].to_f64().total_cmp(&shared[a].to_f64()));
        shown.truncate(most_rows);
    }
    let columns = [
        Column::text("Die"),
        Column::numbers("Highest alone"),
        Column::numbers("With ties shared"),
    ];
    let row = |&die: &usize| vec![name(set, die), chance(&alone[die]), chance(&shared[die])];
    report.table(columns, shown.iter().map(row));
    report.note_omissions(shown.len(), alone.len(), "dice, the likeliest first");
}
