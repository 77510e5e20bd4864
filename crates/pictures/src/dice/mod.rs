//! Pictures of dice.

mod axes;
mod diagram;
mod distributions;
mod heat_map;
mod trend;
mod words;

use loopwise_dice::{Beats, CommonScale, DiceSet, Error, Matrix, Trend};

use crate::svg::Svg;
use words::{cycle_text, rule_sentence};

/// More dice than this can't be read on a page.
const MOST_DICE: usize = 36;
/// The y at which the drawing starts, under the heading.
const TOP: f64 = 92.0;

/// A diagram of who beats whom, with the strongest cycle marked, beside a heat
/// map of every pair. If there are more than 36 dice, it shows 36, and takes those of the cycle first.
///
/// # Panics
///
/// If `matrix` has more dice than `set`.
pub fn who_beats_whom(set: &DiceSet, matrix: &Matrix, rule: Beats) -> String {
    draw_scene(set, matrix, rule, None)
}

/// As [`who_beats_whom`], but it marks the cycle in which each die beats the next, if that is one.
///
/// # Panics
///
/// If `matrix` has more dice than `set`.
pub fn cycle_in_order(set: &DiceSet, matrix: &Matrix, rule: Beats) -> String {
    let cycle = Vec::from_iter(0..matrix.dice_count());
    let holds = links(&cycle).all(|(a, b)| matrix.beats(a, b, rule));
    draw_scene(set, matrix, rule, holds.then_some(cycle))
}

/// Each pair's odds against the number of rolls, under strips that show what becomes of
/// the [first cycles](Trend::first_cycles). If there are more than 12 pairs, it shows 12, and
/// takes the links of the first cycle first.
///
/// # Panics
///
/// If `trend` has more dice than `set`.
pub fn odds_by_rolls(set: &DiceSet, trend: &Trend, rule: Beats) -> String {
    let mut svg = Svg::default();
    let left_out = trend::draw(&mut svg, set, trend, rule);
    let title = "The chance of the higher sum, by number of rolls";
    svg.heading(title, &format!("{}{left_out}", rule_sentence(rule)));
    svg.finish(title)
}

/// A histogram for each of the first 36 dice, all on the same axes.
///
/// # Errors
///
/// If there are no dice, or their faces have no [common scale](CommonScale::new).
pub fn distributions(set: &DiceSet) -> Result<String, Error> {
    if set.dice().is_empty() {
        return Err(Error::NoFaces);
    }
    let mut svg = Svg::default();
    let notes = distributions::draw(&mut svg, set, &CommonScale::new(set.dice())?);
    let title = "The chance of each result, in %";
    svg.heading(title, &notes);
    Ok(svg.finish(title))
}

/// Draws the diagram and the heat map. It marks the `given_cycle` or, failing that, the strongest.
fn draw_scene(
    set: &DiceSet,
    matrix: &Matrix,
    rule: Beats,
    given_cycle: Option<Vec<usize>>,
) -> String {
    let tournament = matrix.tournament(rule);
    let is_strongest = given_cycle.is_none();
    let cycle = given_cycle.or_else(|| tournament.strongest_cycle()).unwrap_or_default();
    let others = (0..matrix.dice_count()).filter(|die| !cycle.contains(die));
    let mut shown = Vec::from_iter(cycle.iter().copied().chain(others).take(MOST_DICE));
    shown.sort_unstable();
    let scene = Scene { set, matrix, rule, shown, cycle, is_strongest };

    let mut svg = Svg::default();
    diagram::draw(&mut svg, &scene, &tournament);
    heat_map::draw(&mut svg, &scene);
    let title = scene.title();
    svg.heading(&title, &scene.notes());
    svg.finish(&title)
}

/// What the diagram and the heat map both show.
struct Scene<'a> {
    set: &'a DiceSet,
    matrix: &'a Matrix,
    rule: Beats,
    /// The dice that are drawn, from the lowest index.
    shown: Vec<usize>,
    /// The cycle to mark. It is empty if there is none.
    cycle: Vec<usize>,
    /// Whether that cycle was chosen for being the strongest.
    is_strongest: bool,
}

impl Scene<'_> {
    fn cycle_has_link(&self, winner: usize, loser: usize) -> bool {
        links(&self.cycle).any(|link| link == (winner, loser))
    }

    fn title(&self) -> String {
        if self.cycle.is_empty() {
            return "These dice have no cycle".to_owned();
        }
        format!("Nontransitive: {}", cycle_text(self.set, &self.cycle))
    }

    fn notes(&self) -> String {
        let mut notes = rule_sentence(self.rule).to_owned();
        let rolls = self.matrix.rolls();
        if rolls > 1 {
            notes += &format!(" Each shows the sum of {rolls} rolls.");
        }
        let dice = self.matrix.dice_count();
        if self.shown.len() < dice {
            notes += &format!(" Only {} of the {dice} dice are drawn.", self.shown.len());
        }
        notes
    }
}

/// Each die of a cycle with the next, and the last with the first.
fn links(cycle: &[usize]) -> impl Iterator<Item = (usize, usize)> + '_ {
    let next_dice = cycle.iter().cycle().skip(1);
    cycle.iter().copied().zip(next_dice.copied())
}
