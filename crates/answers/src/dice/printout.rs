//! A lesson to print: dice to make, grids to fill in, a tally sheet, and the answers.

use loopwise_dice::{Beats, CommonScale, Contest, DiceSet, Error, Matrix};
use loopwise_pictures::printout::{Cutout, OutcomeGrid, cutout, tally_sheet};

use super::grid::Grid;
use super::words::{self, count, name};
use super::{OddsAnswer, pairs};
use crate::Report;
use crate::words::listed;

const MOST_DICE: usize = 100;
/// With more dice than this, a grid for every pair would take over twenty pages.
const MOST_DICE_FOR_ALL_PAIRS: usize = 12;

/// Why there is no [`printout`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PrintoutError {
    /// There are no dice, or over 100.
    #[error("a printout takes 1 to {MOST_DICE} dice, not {0}; split them into groups")]
    Dice(usize),
    /// Their odds can't be worked out.
    #[error(transparent)]
    Odds(#[from] Error),
}

/// Lays out the sheets for some dice. Print its [page](Report::html_page) from a browser.
pub fn printout(set: &DiceSet, rule: Beats) -> Result<Report, PrintoutError> {
    let dice = set.dice().len();
    if !(1..=MOST_DICE).contains(&dice) {
        return Err(PrintoutError::Dice(dice));
    }
    let mut report = Report::titled(if dice == 1 { "Make the die" } else { "Which die wins?" });
    add_cutouts(&mut report, set);
    if dice > 1 {
        let matrix = Contest::new(set.dice()).matrix()?;
        let pairs = chosen_pairs(&matrix, rule);
        let sheets = Sheets { set, scale: CommonScale::new(set.dice())?, matrix: &matrix, pairs };
        sheets.add_blank_grids(&mut report);
        sheets.add_tally(&mut report);
        sheets.add_answers(&mut report, rule);
    }
    Ok(report)
}

fn add_cutouts(report: &mut Report, set: &DiceSet) {
    const NET: &str = "Cut round each net on the solid lines, fold on the dashed ones, and glue the grey tabs inside. Card rolls better than paper.";
    const TETRAHEDRON: &str = "On a die of four faces, read the one that lands face down.";
    const SPINNER: &str =
        "To use a spinner, hold a paper clip at its centre with a pencil, and flick the clip.";
    const SLIPS: &str =
        "Cut the slips apart, draw one from a bag, and put it back. They also serve as labels.";

    let mut pictures = Vec::new();
    let mut instructions = Vec::new();
    let mut left_out = Vec::new();
    for (index, die) in set.dice().iter().enumerate() {
        let (picture, steps) = match cutout(&name(set, index), die) {
            Some(Cutout::Net(4, svg)) => (svg, &[NET, TETRAHEDRON][..]),
            Some(Cutout::Net(_, svg)) => (svg, &[NET][..]),
            Some(Cutout::Spinner(svg)) => (svg, &[SPINNER][..]),
            Some(Cutout::Slips(svg)) => (svg, &[SLIPS][..]),
            None => {
                left_out.push(name(set, index));
                continue;
            }
        };
        pictures.push(picture);
        for &step in steps {
            if !instructions.contains(&step) {
                instructions.push(step);
            }
        }
    }
    report.line(instructions.join(" "));
    if !left_out.is_empty() {
        let names = listed(left_out.into_iter());
        report.line(format!(
            "Paper can't hold all the sides of {names}, so roll ordinary dice instead."
        ));
    }
    report.pictures(pictures);
}

/// Every pair or, among many dice, the strongest cycle's links and each die with its best counter.
fn chosen_pairs(matrix: &Matrix, rule: Beats) -> Vec<[usize; 2]> {
    let dice = matrix.dice_count();
    let tournament = matrix.tournament(rule);
    let cycle = tournament.strongest_cycle().unwrap_or_default();
    let is_chosen = |&(a, b): &(usize, usize)| {
        dice <= MOST_DICE_FOR_ALL_PAIRS
            || pairs::links(&cycle).any(|link| link == (a, b) || link == (b, a))
            || tournament.best_counter(a) == Some(b)
            || tournament.best_counter(b) == Some(a)
    };
    // These are in the order given, so that no blank sheet gives away a winner.
    pairs::all(dice).filter(is_chosen).map(<[usize; 2]>::from).collect()
}

struct Sheets<'a> {
    set: &'a DiceSet,
    scale: CommonScale<'a>,
    matrix: &'a Matrix,
    pairs: Vec<[usize; 2]>,
}

impl Sheets<'_> {
    fn add_blank_grids(&self, report: &mut Report) {
        report.heading("Work it out");
        report.line(
            "Each square is one way for the two dice to land. Write W if the die down the side is higher, \
             L if it is lower, and = for a tie. Then count each kind.",
        );
        let mut grids = self.pairs.iter().filter_map(|&pair| Grid::new(&self.scale, pair));
        if grids.any(|grid| grid.labels().concat().iter().any(|label| label.contains('×'))) {
            report.line("A heading such as 7×6 means that six sides show a 7, so its squares count six times.");
        }
        let all = pairs::count(self.set.dice().len());
        if self.pairs.len() < all {
            report.line(format!(
                "These are {} of the {all} pairs: those of the strongest cycle, and each die with its best counter.",
                self.pairs.len()
            ));
        }
        let grids = self.grids(|picture, _, _| picture.blank());
        if grids.len() < self.pairs.len() {
            report.line("A die with over 24 different faces has no grid.");
        }
        report.pictures(grids);
    }

    fn add_tally(&self, report: &mut Report) {
        report.heading("Try it");
        report.line("Roll two dice together, and make a mark for the higher. Write each total in the small box.");
        let row = |pair: &[usize; 2]| {
            tally_sheet(pair.map(|die| name(self.set, die)).each_ref().map(String::as_str))
        };
        report.pictures(self.pairs.iter().map(row).collect());
    }

    fn add_answers(&self, report: &mut Report, rule: Beats) {
        report.heading("Answers");
        OddsAnswer::new(self.set, self.matrix, rule).summarize_for_print(report, &self.pairs);
        words::note_explosions(report, self.set);
        report.pictures(self.grids(|picture, grid, [a, b]| {
            let odds = self.matrix.odds(a, b);
            let totals = [odds.wins(), odds.ties(), odds.losses()].map(count);
            picture.filled(
                |row, column| grid.outcome(row, column),
                totals.each_ref().map(String::as_str),
            )
        }));
    }

    /// Draws the grid of each pair that has one.
    fn grids(&self, draw: impl Fn(&OutcomeGrid<'_>, &Grid, [usize; 2]) -> String) -> Vec<String> {
        let picture = |&pair: &[usize; 2]| {
            let grid = Grid::new(&self.scale, pair)?;
            let names = pair.map(|die| name(self.set, die));
            let picture = OutcomeGrid {
                names: names.each_ref().map(String::as_str),
                headings: grid.labels(),
            };
            Some(draw(&picture, &grid, pair))
        };
        self.pairs.iter().filter_map(picture).collect()
    }
}
