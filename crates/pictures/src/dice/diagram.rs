//! The dice in a ring, with an arrow from winner to loser.

use std::f64::consts::TAU;

use loopwise_dice::Tournament;
use loopwise_text::fit;

use super::{Scene, TOP, name};
use crate::svg::{FAINT, Font, INK, MARGIN, Point, Svg, between};

/// With more dice than these, there is no room for every link's odds, or for every link.
const MOST_TO_LABEL: usize = 5;
const MOST_TO_LINK: usize = 8;
const NODE: f64 = 9.0;
const BOLD_ARROW: f64 = 3.5;
const THIN_ARROW: f64 = 1.2;

pub(super) fn draw(svg: &mut Svg, scene: &Scene<'_>, tournament: &Tournament<'_>) {
    let Scene { set, matrix, .. } = scene;
    let ring = ring(scene, tournament);
    let labels = Vec::from_iter(ring.iter().map(|&die| [name(set, die), faces(&set.dice()[die])]));
    let width =
        |[name, faces]: &[String; 2]| Font::BOLD.width(name).max(Font::NOTE.width(faces) * 0.95);
    let room = labels.iter().map(width).fold(0.0, f64::max) + 2.0 * NODE;
    let places = places(ring.len(), MARGIN + room);
    let xs = || places.iter().map(|place| place.0);
    let centre = xs().fold(f64::MAX, f64::min).midpoint(xs().fold(0.0, f64::max));

    let every_link = ring.len() <= MOST_TO_LINK;
    let counters = Vec::from_iter(ring.iter().map(|&die| tournament.best_counter(die)));
    let mut arrows = Vec::new();
    for (from, &a) in ring.iter().enumerate() {
        for (to, &b) in ring.iter().enumerate() {
            let bold = scene.in_cycle((a, b));
            if bold || counters[to] == Some(a) || every_link && matrix.beats(a, b, scene.rule) {
                arrows.push((bold, from, to));
            }
        }
    }
    arrows.sort_unstable();
    let curve = |from: usize, to: usize| Curve::new(places[from], places[to], centre, !every_link);
    for &(bold, from, to) in &arrows {
        let (colour, width) = if bold { (INK, BOLD_ARROW) } else { (FAINT, THIN_ARROW) };
        svg.arrow(&curve(from, to).path(), colour, width, false);
    }
    for &(bold, from, to) in arrows.iter().filter(|arrow| arrow.0 || ring.len() <= MOST_TO_LABEL) {
        // Diameters all cross in the middle.
        let across = ring.len() > 2 && 2 * from.abs_diff(to) == ring.len();
        let chance = matrix.odds(ring[from], ring[to]).win_chance().percent(1);
        let (curve, font) = (
            curve(from, to),
            Font { size: 12.0, bold, ..if bold { Font::PLAIN } else { Font::NOTE } },
        );
        let (mut x, y) = curve.at(if across { 0.3 } else { 0.46 });
        if curve.length() < 100.0 {
            // The label would hide most of the arrow.
            x += (font.width(&chance) / 2.0 + 17.0) * (centre - x).signum();
        }
        svg.tag((x, y), font, &chance);
    }

    for ((&die, [name, faces]), &(x, y)) in ring.iter().zip(&labels).zip(&places) {
        let fill = if scene.cycle.contains(&die) { INK } else { "white" };
        svg.dot((x, y), NODE, &format!(r#"fill="{fill}" stroke="{INK}" stroke-width="1.5""#));
        let (at, anchor) = match x - centre {
            offset if offset.abs() < 1.0 => {
                ((x, if y < TOP + 50.0 { y - 28.0 } else { y + 28.0 }), "middle")
            }
            offset => {
                ((x + 1.8 * NODE * offset.signum(), y), if offset < 0.0 { "end" } else { "start" })
            }
        };
        svg.text((at.0, at.1 - 7.5), Font::BOLD.anchored(anchor), name);
        svg.text((at.0, at.1 + 7.5), Font::NOTE.anchored(anchor), faces);
    }

    let thin =
        if every_link { "beats, winning as often as shown" } else { "is the best counter to" };
    let thin = if ring.len() > MOST_TO_LABEL && every_link { "beats" } else { thin };
    let bold = (!scene.cycle.is_empty()).then_some((
        INK,
        BOLD_ARROW,
        if scene.is_strongest {
            "the strongest cycle, with chances of winning"
        } else {
            "the cycle, with chances of winning"
        },
    ));
    let mut y = svg.extent.1 + 12.0;
    for (colour, width, meaning) in bold
        .into_iter()
        .chain(arrows.iter().any(|arrow| !arrow.0).then_some((FAINT, THIN_ARROW, thin)))
    {
        y += 20.0;
        svg.arrow(&[(MARGIN, y), (MARGIN + 42.0, y)], colour, width, false);
        svg.text((MARGIN + 50.0, y), Font::NOTE, meaning);
    }
}

/// The dice in their order round the ring. Where every link is drawn, a long
/// cycle's order keeps the most arrows on the rim.
fn ring(scene: &Scene<'_>, tournament: &Tournament<'_>) -> Vec<usize> {
    let longest = (scene.shown.len() <= MOST_TO_LINK).then(|| tournament.longest_cycle()).flatten();
    let cycle = match longest.as_ref().map_or(&[][..], |cycle| cycle.dice()) {
        longest if longest.len() == scene.cycle.len() => &scene.cycle,
        longest => longest,
    };
    cycle.iter().chain(scene.shown.iter().filter(|die| !cycle.contains(die))).copied().collect()
}

fn faces(die: &loopwise_dice::Die) -> String {
    match die.counts().len() {
        ..=1000 if die.to_string().len() <= 36 => die.to_string(),
        _ => format!(
            "{} sides, {} to {}",
            fit(&die.sides().to_string(), 12),
            die.range().start(),
            die.range().end()
        ),
    }
}

/// Clockwise from the top, with the leftmost no further left than `left`.
fn places(dice: usize, left: f64) -> Vec<Point> {
    let top = TOP + 42.0;
    if dice == 2 {
        return vec![(left, top + 30.0), (left + 200.0, top + 30.0)];
    } else if dice <= MOST_TO_LINK {
        let radius = 95.0 + 12.0 * dice as f64;
        let place = |place: usize| (TAU * place as f64 / dice as f64).sin_cos();
        return (0..dice)
            .map(place)
            .map(|(x, y)| (left + radius * (1.0 + x), top + radius * (1.0 - y)))
            .collect();
    }
    // Even steps down each side, unlike even angles, leave room for every label.
    let rows = dice.div_ceil(2);
    let (height, radius) = ((52.0 * rows as f64).max(380.0), 120.0 + 9.0 * rows as f64);
    let place = |place: usize| {
        let (side, row) = if place < rows { (1.0, place) } else { (-1.0, 2 * rows - 1 - place) };
        let down = (row as f64 + 0.5) / rows as f64;
        let out = (1.0 - (2.0 * down - 1.0).powi(2)).sqrt();
        (left + radius * (1.0 + side * out), TOP + height * down)
    };
    (0..dice).map(place).collect()
}

/// A quadratic Bézier curve from one die to another.
struct Curve([Point; 3]);

impl Curve {
    /// On a `crowded` ring, a straight line along one side would graze the dice between.
    fn new(from: Point, to: Point, centre: f64, crowded: bool) -> Self {
        let (x, y) = between(from, to, 0.5);
        let (one_side, drop) = ((from.0 < centre) == (to.0 < centre), (to.1 - from.1).abs());
        let bend = if crowded && one_side && drop > 80.0 { 40.0 + 0.1 * drop } else { 0.0 };
        Self([from, (x + bend * (centre - x).signum(), y), to])
    }

    fn at(&self, share: f64) -> Point {
        let [from, bend, to] = self.0;
        between(between(from, bend, share), between(bend, to, share), share)
    }

    fn length(&self) -> f64 {
        let [from, _, to] = self.0;
        (to.0 - from.0).hypot(to.1 - from.1)
    }

    /// It stops short of both dice, and its last piece is longer than an arrow's head.
    fn path(&self) -> Vec<Point> {
        let (gap, head) = ((NODE + 3.0) / self.length(), 16.0 / self.length());
        let is_straight = self.0[1] == between(self.0[0], self.0[2], 0.5);
        let pieces = if is_straight { 1 } else { 16 };
        let share = |piece| gap + (1.0 - 2.0 * gap - head) * f64::from(piece) / f64::from(pieces);
        (0..=pieces).map(share).chain([1.0 - gap]).map(|share| self.at(share)).collect()
    }
}
