//! One pair, worked through for a class.

use loopwise_dice::{Beats, CommonScale, DiceSet, Error, Lead, Matrix, Odds};

use crate::Report;
use crate::dice::grid::Grid;
use crate::dice::histogram;
use crate::dice::words::{count, name};
use crate::words::counted;

const HISTOGRAM_ROWS: usize = 24;

#[derive(Clone, Debug)]
pub(super) struct Lesson {
    /// The die that wins more often comes first.
    pub(super) pair: [usize; 2],
    /// When the first die is likely to be ahead, if ties are rolled again.
    pub(super) lead: Lead,
    /// The same, if a tie counts as a game.
    pub(super) lead_counting_ties: Lead,
    rolls: u32,
    /// Each die's sum over that many rolls, as a die of its own.
    sums: CommonScale<'static>,
    odds: Odds,
}

impl Lesson {
    pub(super) fn new(set: &DiceSet, matrix: &Matrix, [a, b]: [usize; 2]) -> Result<Self, Error> {
        let [a, b] = if matrix.beats(b, a, Beats::MoreOften) { [b, a] } else { [a, b] };
        let rolls = matrix.rolls();
        let odds = matrix.odds(a, b);
        let lead = odds.without_ties().map_or(Lead::Never, |odds| odds.games_to_lead());
        let lead_counting_ties = if odds.ties().is_zero() { lead } else { odds.games_to_lead() };
        let sums = [set.dice()[a].sum_of(rolls)?, set.dice()[b].sum_of(rolls)?];
        let sums = CommonScale::new(&sums)?.into_owned();
        Ok(Self { pair: [a, b], lead, lead_counting_ties, rolls, sums, odds })
    }

    pub(super) fn describe(&self, report: &mut Report, set: &DiceSet) {
        let names = self.pair.map(|die| name(set, die));
        let heading = if self.rolls == 1 { "Face" } else { "Sum" };
        report.gap();
        self.grid(report, &names, &heading.to_lowercase());
        report.line(self.totals(&names[0]));
        histogram::add(report, heading, &names, &self.sums, HISTOGRAM_ROWS);
        report.gap();
        self.games_to_lead(report, &names[0]);
    }

    /// `face` is what to call the result of a roll.
    fn grid(&self, report: &mut Report, [a, b]: &[String; 2], face: &str) {
        let Some(grid) = Grid::new(&self.sums, [0, 1]) else {
            report.line(format!("{a} and {b} have too many different {face}s for a grid."));
            return;
        };
        report.line(format!(
            "{a} down the side and {b} along the top, {face} by {face}: \
             W where {a} wins, = for a tie."
        ));
        grid.add_to(report);
        report.gap();
    }

    fn totals(&self, leader: &str) -> String {
        format!(
            "Of {}, {leader} wins {}, ties {} and loses {}.",
            counted(count(&self.odds.total()), "roll", "equally likely rolls"),
            count(self.odds.wins()),
            count(self.odds.ties()),
            count(self.odds.losses()),
        )
    }

    fn games_to_lead(&self, report: &mut Report, leader: &str) {
        if self.lead == Lead::Never {
            report.line(
                "Each wins as often as the other, \
                 so no number of games puts one ahead with 95% probability.",
            );
            return;
        }
        let wait =
            format!("It takes {} before {leader} is ahead with 95% probability", games(self.lead));
        if self.odds.ties().is_zero() {
            report.line(format!("{wait}."));
        } else {
            report.line(format!("{wait}, if ties are rolled again."));
            let games = games(self.lead_counting_ties);
            report.line(format!("If a tie counts as a game, it takes {games}."));
        }
    }
}

fn games(lead: Lead) -> String {
    match lead {
        Lead::After(games) => counted(games, "game", "games"),
        Lead::Beyond(games) => format!("over {games} games"),
        _ => String::new(),
    }
}
