//! Pictures of dice.

mod diagram;
mod heat_map;
mod trend;

use loopwise_dice::{Beats, DiceSet, Matrix, Trend};
use loopwise_text::fit;

use crate::svg::{Font, MARGIN, Svg};

/// More dice than this can't be read on a page.
const MOST_DICE: usize = 24;
/// Where the drawing starts, under the heading.
const TOP: f64 = 92.0;

/// A diagram of who beats whom, with the strongest cycle marked, beside a heat
/// map of every pair. Of more than 24 dice it shows 24, that cycle's first.
///
/// # Panics
///
/// If `matrix` has more dice than `set`.
pub fn who_beats_whom(set: &DiceSet, matrix: &Matrix, rule: Beats) -> String {
    draw(set, matrix, rule, None)
}

/// As [`who_beats_whom`], but it marks the cycle in which each die beats the next, if that is one.
///
/// # Panics
///
/// If `matrix` has more dice than `set`.
pub fn cycle_in_order(set: &DiceSet, matrix: &Matrix, rule: Beats) -> String {
    let cycle = Vec::from_iter(0..matrix.dice_count());
    let holds = links(&cycle).all(|(a, b)| matrix.beats(a, b, rule));
    draw(set, matrix, rule, holds.then_some(cycle))
}

fn draw(set: &DiceSet, matrix: &Matrix, rule: Beats, cycle: Option<Vec<usize>>) -> String {
    let (tournament, is_strongest) = (matrix.tournament(rule), cycle.is_none());
    let cycle = cycle.or_else(|| tournament.strongest_cycle()).unwrap_or_default();
    let others = (0..matrix.dice_count()).filter(|die| !cycle.contains(die));
    let mut shown = Vec::from_iter(cycle.iter().copied().chain(others).take(MOST_DICE));
    shown.sort_unstable();

    let title = match cycle[..] {
        [] => "These dice have no cycle".to_owned(),
        _ => format!("Nontransitive: {}", chain(set, &cycle)),
    };
    let mut notes = rule_sentence(rule).to_owned();
    if matrix.rolls() > 1 {
        notes += &format!(" Each shows the sum of {} rolls.", matrix.rolls());
    }
    if shown.len() < matrix.dice_count() {
        notes += &format!(" Only {} of the {} dice are drawn.", shown.len(), matrix.dice_count());
    }
    let scene = Scene { set, matrix, rule, shown, cycle, is_strongest };
    let mut svg = Svg::default();
    diagram::draw(&mut svg, &scene, &tournament);
    heat_map::draw(&mut svg, &scene);
    heading(svg, &title, &notes)
}

/// Each pair's odds against the number of rolls, under strips that show what becomes of
/// the [first cycles](Trend::first_cycles). Of more than 12 pairs it shows 12, a cycle's first.
///
/// # Panics
///
/// If `trend` has more dice than `set`.
pub fn odds_by_rolls(set: &DiceSet, trend: &Trend, rule: Beats) -> String {
    let mut svg = Svg::default();
    let left_out = trend::draw(&mut svg, set, trend, rule);
    heading(
        svg,
        "The chance of the higher sum, by number of rolls",
        &format!("{}{left_out}", rule_sentence(rule)),
    )
}

struct Scene<'a> {
    set: &'a DiceSet,
    matrix: &'a Matrix,
    rule: Beats,
    shown: Vec<usize>,
    /// The one to mark, or none.
    cycle: Vec<usize>,
    is_strongest: bool,
}

impl Scene<'_> {
    fn in_cycle(&self, link: (usize, usize)) -> bool {
        links(&self.cycle).any(|other| other == link)
    }
}

fn heading(mut svg: Svg, title: &str, notes: &str) -> String {
    svg.text((MARGIN, 32.0), Font::TITLE, title);
    svg.text((MARGIN, 57.0), Font::NOTE, notes);
    svg.finish(title)
}

fn name(set: &DiceSet, die: usize) -> String {
    fit(&set.names()[die], 16)
}

fn links(cycle: &[usize]) -> impl Iterator<Item = (usize, usize)> + '_ {
    cycle.iter().copied().zip(cycle.iter().copied().cycle().skip(1))
}

fn chain(set: &DiceSet, cycle: &[usize]) -> String {
    let chain =
        Vec::from_iter(cycle.iter().chain(cycle.first()).map(|&die| name(set, die))).join(" → ");
    if chain.chars().count() <= 60 { chain } else { format!("a cycle of {} dice", cycle.len()) }
}

fn rule_sentence(rule: Beats) -> &'static str {
    match rule {
        Beats::OverHalf => "A die beats another when it wins over half of all rolls.",
        _ => "A die beats another when it wins more often than it loses.",
    }
}
