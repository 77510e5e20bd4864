//! The dice in a ring, with an arrow from each winner to its loser.

use std::f64::consts::TAU;

use loopwise_dice::{Die, Tournament};
use loopwise_text::fit;

use super::words::name;
use super::{Scene, TOP};
use crate::svg::{Anchor, FAINT, Font, INK, MARGIN, Point, Size, Stroke, Svg};

/// With more dice than this, only the cycle's arrows have room for their odds.
const MOST_DICE_FOR_ALL_ODDS: usize = 5;
/// With more dice than this, the only arrows are the cycle's and those of the best counters.
const MOST_DICE_FOR_ALL_LINKS: usize = 8;
/// Each die is drawn as a dot of this radius.
const DOT_RADIUS: f64 = 9.0;
const CYCLE_STROKE: Stroke = Stroke::solid(INK, 3.5);
const OTHER_STROKE: Stroke = Stroke::solid(FAINT, 1.2);

pub(super) fn draw(svg: &mut Svg, scene: &Scene<'_>, tournament: &Tournament<'_>) {
    let ring = Ring::new(scene, tournament);
    let arrows = arrows(&ring, scene, tournament);
    for arrow in &arrows {
        let stroke = if arrow.is_in_cycle { CYCLE_STROKE } else { OTHER_STROKE };
        svg.arrow(&ring.curve(arrow).path(), stroke);
    }
    let mut taken =
        Vec::from_iter(ring.nodes.iter().map(|node| (node.centre, Size::square(2.0 * DOT_RADIUS))));
    // The cycle's labels get the first choice of places.
    for arrow in arrows.iter().rev() {
        if arrow.is_in_cycle || ring.has_all_odds() {
            draw_odds(svg, &ring, arrow, scene, &mut taken);
        }
    }
    for node in &ring.nodes {
        draw_die(svg, node, ring.middle_x, scene);
    }
    draw_legend(svg, &ring, &arrows, scene);
}

/// The dice, laid out.
struct Ring {
    /// They go clockwise from the top.
    nodes: Vec<Node>,
    middle_x: f64,
}

struct Node {
    die: usize,
    name: String,
    faces: String,
    centre: Point,
}

/// An arrow between two places on the ring. The cycle's arrows sort last, to be drawn on top.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Arrow {
    is_in_cycle: bool,
    from: usize,
    to: usize,
}

impl Ring {
    fn new(scene: &Scene<'_>, tournament: &Tournament<'_>) -> Self {
        let mut nodes = Vec::new();
        let mut widest_text = 0.0_f64;
        for die in order_round_ring(scene, tournament) {
            let name = name(scene.set, die);
            let faces = faces_text(&scene.set.dice()[die]);
            let width = Font::NAME.width(&name).max(Font::NOTE.width(&faces));
            widest_text = widest_text.max(width);
            nodes.push(Node { die, name, faces, centre: Point::default() });
        }

        let left = MARGIN + (widest_text + 2.0 * DOT_RADIUS);
        let dice = nodes.len();
        for (place, node) in nodes.iter_mut().enumerate() {
            node.centre = centre_of(place, dice, left);
        }
        let leftmost = nodes.iter().map(|node| node.centre.x).fold(f64::MAX, f64::min);
        let rightmost = nodes.iter().map(|node| node.centre.x).fold(0.0, f64::max);
        Self { nodes, middle_x: leftmost.midpoint(rightmost) }
    }

    fn has_all_odds(&self) -> bool {
        self.nodes.len() <= MOST_DICE_FOR_ALL_ODDS
    }

    fn has_all_links(&self) -> bool {
        self.nodes.len() <= MOST_DICE_FOR_ALL_LINKS
    }

    /// It is 1 if the middle of the ring is to the right of `x`, and −1 if it is to the left.
    fn inwards_from(&self, x: f64) -> f64 {
        (self.middle_x - x).signum()
    }

    fn curve(&self, arrow: &Arrow) -> Curve {
        let from = self.nodes[arrow.from].centre;
        let to = self.nodes[arrow.to].centre;
        let mut control = from.towards(to, 0.5);
        // On a crowded ring, a long straight line down one side would graze the dice between.
        let is_on_one_side = (from.x < self.middle_x) == (to.x < self.middle_x);
        let height = (to.y - from.y).abs();
        if !self.has_all_links() && is_on_one_side && height > 80.0 {
            control.x += (40.0 + 0.1 * height) * self.inwards_from(control.x);
        }
        Curve { from, control, to }
    }
}

/// The dice in their order round the ring. Where every link is drawn, following the longest cycle
/// keeps the most arrows on the rim.
fn order_round_ring(scene: &Scene<'_>, tournament: &Tournament<'_>) -> Vec<usize> {
    let mut order = Vec::new();
    if scene.shown.len() <= MOST_DICE_FOR_ALL_LINKS
        && let Some(longest) = tournament.longest_cycle()
    {
        let marked_is_as_long = scene.cycle.len() == longest.dice().len();
        order.extend(if marked_is_as_long { &scene.cycle } else { longest.dice() });
    }
    for &die in &scene.shown {
        if !order.contains(&die) {
            order.push(die);
        }
    }
    order
}

/// Where the die at this place goes, on a ring of so many `dice` whose left edge is at `left`.
fn centre_of(place: usize, dice: usize, left: f64) -> Point {
    let top = TOP + 42.0;
    if dice == 2 {
        return Point::new(left + 200.0 * place as f64, top + 30.0);
    }
    if dice <= MOST_DICE_FOR_ALL_LINKS {
        let radius = 95.0 + 12.0 * dice as f64;
        let (sin, cos) = (TAU * place as f64 / dice as f64).sin_cos();
        return Point::new(left + radius * (1.0 + sin), top + radius * (1.0 - cos));
    }

    // Many dice go on an ellipse. Even steps down its sides, unlike even angles, leave room for
    // every name.
    let rows = dice.div_ceil(2);
    let height = (52.0 * rows as f64).max(380.0);
    let half_width = 120.0 + 9.0 * rows as f64;
    let is_on_right = place < rows;
    let row = if is_on_right { place } else { 2 * rows - 1 - place };
    let share_down = (row as f64 + 0.5) / rows as f64;
    let share_out = (1.0 - (2.0 * share_down - 1.0).powi(2)).sqrt();
    let share_right = if is_on_right { share_out } else { -share_out };
    Point::new(left + half_width * (1.0 + share_right), TOP + height * share_down)
}

/// A die's faces or, if they would be too long to write, a summary of them.
fn faces_text(die: &Die) -> String {
    // Writing out a huge die would take long, only to find that it doesn't fit.
    if die.counts().len() <= 1000 {
        let text = die.to_string();
        if text.len() <= 36 {
            return text;
        }
    }
    let sides = fit(&die.sides().to_string(), 12);
    let (lowest, highest) = die.range().into_inner();
    format!("{sides} sides, {} to {}", die.value(lowest), die.value(highest))
}

/// The arrows, in the order in which they are drawn.
fn arrows(ring: &Ring, scene: &Scene<'_>, tournament: &Tournament<'_>) -> Vec<Arrow> {
    let mut arrows = Vec::new();
    for (to, loser) in ring.nodes.iter().enumerate() {
        let best_counter = tournament.best_counter(loser.die);
        for (from, winner) in ring.nodes.iter().enumerate() {
            let is_in_cycle = scene.cycle_has_link(winner.die, loser.die);
            let is_wanted = if ring.has_all_links() {
                scene.matrix.beats(winner.die, loser.die, scene.rule)
            } else {
                best_counter == Some(winner.die)
            };
            if is_in_cycle || is_wanted {
                arrows.push(Arrow { is_in_cycle, from, to });
            }
        }
    }
    arrows.sort_unstable();
    arrows
}

/// Writes the winner's chance on an arrow, clear of the boxes that are `taken`. Each is a centre and a size.
fn draw_odds(
    svg: &mut Svg,
    ring: &Ring,
    arrow: &Arrow,
    scene: &Scene<'_>,
    taken: &mut Vec<(Point, Size)>,
) {
    let odds = scene.matrix.odds(ring.nodes[arrow.from].die, ring.nodes[arrow.to].die);
    let text = odds.win_chance().percent(1);
    let font = if arrow.is_in_cycle { Font { size: 12.0, ..Font::BOLD } } else { Font::NOTE };

    // Diameters all cross in the middle, so their labels go nearer their start.
    let dice = ring.nodes.len();
    let is_diameter = dice > 2 && 2 * arrow.from.abs_diff(arrow.to) == dice;
    let curve = ring.curve(arrow);
    let place = |share: f64| {
        let mut centre = curve.at(share);
        if curve.span() < 100.0 {
            // The label would hide most of a short arrow, so it goes beside it.
            centre.x += (font.width(&text) / 2.0 + 17.0) * ring.inwards_from(centre.x);
        }
        centre
    };
    let size = Size::new(font.width(&text) + 8.0, 20.0);
    let is_clear = |centre: &Point| {
        taken.iter().all(|(other, its)| {
            (centre.x - other.x).abs() >= size.width.midpoint(its.width)
                || (centre.y - other.y).abs() >= size.height.midpoint(its.height)
        })
    };
    let shares = [if is_diameter { 0.3 } else { 0.46 }, 0.56, 0.38, 0.64, 0.3, 0.72, 0.22];
    // A label that has no room is left out, since the heat map has its figure too.
    if let Some(centre) = shares.into_iter().map(place).find(is_clear) {
        svg.label(centre, font, &text);
        taken.push((centre, size));
    }
}

/// Draws a die's dot, with its name and faces on the outer side.
fn draw_die(svg: &mut Svg, node: &Node, middle_x: f64, scene: &Scene<'_>) {
    let fill = if scene.cycle.contains(&node.die) { INK } else { "white" };
    let attributes = format!(r#"fill="{fill}" stroke="{INK}" stroke-width="1.5""#);
    svg.circle(node.centre, DOT_RADIUS, &attributes);

    let right_of_middle = node.centre.x - middle_x;
    let (at, anchor) = if right_of_middle >= 1.0 {
        (node.centre.offset(1.8 * DOT_RADIUS, 0.0), Anchor::Start)
    } else if right_of_middle <= -1.0 {
        (node.centre.offset(-1.8 * DOT_RADIUS, 0.0), Anchor::End)
    } else if node.centre.y < TOP + 50.0 {
        (node.centre.offset(0.0, -28.0), Anchor::Middle)
    } else {
        (node.centre.offset(0.0, 28.0), Anchor::Middle)
    };
    svg.text(at.offset(0.0, -7.5), Font::NAME.anchored(anchor), &node.name);
    svg.text(at.offset(0.0, 7.5), Font::NOTE.anchored(anchor), &node.faces);
}

/// Says, under the ring, what each kind of arrow that was drawn means.
fn draw_legend(svg: &mut Svg, ring: &Ring, arrows: &[Arrow], scene: &Scene<'_>) {
    let mut entries = Vec::new();
    if !scene.cycle.is_empty() {
        let meaning = if scene.is_strongest {
            "the strongest cycle, with chances of winning"
        } else {
            "the cycle, with chances of winning"
        };
        entries.push((CYCLE_STROKE, meaning));
    }
    if arrows.iter().any(|arrow| !arrow.is_in_cycle) {
        let meaning = if ring.has_all_odds() {
            "beats, winning as often as shown"
        } else if ring.has_all_links() {
            "beats"
        } else {
            "is the best counter to"
        };
        entries.push((OTHER_STROKE, meaning));
    }

    let mut start = Point::new(MARGIN, svg.bottom() + 12.0);
    for (stroke, meaning) in entries {
        start.y += 20.0;
        svg.arrow(&[start, start.offset(42.0, 0.0)], stroke);
        svg.text(start.offset(50.0, 0.0), Font::NOTE, meaning);
    }
}

/// A quadratic Bézier curve from the centre of one die to that of another.
struct Curve {
    from: Point,
    control: Point,
    to: Point,
}

impl Curve {
    /// The point that is this `share` of the way along, by de Casteljau's algorithm.
    fn at(&self, share: f64) -> Point {
        let early = self.from.towards(self.control, share);
        let late = self.control.towards(self.to, share);
        early.towards(late, share)
    }

    /// The straight distance between its ends.
    fn span(&self) -> f64 {
        self.from.distance_to(self.to)
    }

    /// The points of its arrow. That stops short of both dice, and its last straight piece is
    /// longer than an arrow's head.
    fn path(&self) -> Vec<Point> {
        // These two are shares of the whole curve.
        let gap = (DOT_RADIUS + 3.0) / self.span();
        let head = 16.0 / self.span();
        let is_straight = self.control == self.from.towards(self.to, 0.5);
        let pieces = if is_straight { 1 } else { 16 };

        let shaft = 1.0 - 2.0 * gap - head;
        let mut path = Vec::new();
        for piece in 0..=pieces {
            path.push(self.at(gap + shaft * f64::from(piece) / f64::from(pieces)));
        }
        path.push(self.at(1.0 - gap));
        path
    }
}
