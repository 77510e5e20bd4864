//! A die in paper: a net to fold, a spinner, or slips to draw from a bag.

use std::f64::consts::TAU;

use loopwise_dice::Die;
use loopwise_text::fit;

use super::net::{Net, centre};
use super::solids::{SHAPES, Solid};
use super::{BORDER, PAGE_WIDTH};
use crate::svg::{Anchor, Font, INK, MUTED, Point, Size, Stroke, Svg};

/// A sector that is any narrower has no room for its number.
const MOST_SECTORS: f64 = 40.0;
const MOST_SLIPS: usize = 240;
/// The drawing starts here, under the name.
const TOP: f64 = 34.0;
const CUT: Stroke = Stroke::solid(INK, 1.3);
const FOLD: Stroke = Stroke::dashed(MUTED, 0.8);
const NUMBER: Font = Font { size: 30.0, anchor: Anchor::Middle, ..Font::NAME };

/// A picture that rolls as a die does, once it is cut out.
pub enum Cutout {
    /// A net for a solid of so many faces.
    Net(usize, String),
    Spinner(String),
    Slips(String),
}

/// The best way to make a die, unless it has too many sides for any. `name` must be of a modest length.
pub fn cutout(name: &str, die: &Die) -> Option<Cutout> {
    let mut svg = Svg::default();
    let finish = |mut svg: Svg| {
        let font = Font { size: 15.0, ..Font::NAME }.shrunk_to(PAGE_WIDTH - 2.0 * BORDER, name);
        svg.text(Point::new(BORDER, 16.0), font, name);
        svg.finish_with_margin(&format!("The die {name}, to cut out"), BORDER)
    };
    let label = |face: i64| die.value(face).to_string().replace('-', "−");
    let sides = Vec::from_iter(die.faces().take(MOST_SLIPS + 1).map(label));

    let own_shape = SHAPES.into_iter().find(|&shape| shape == sides.len());
    if let Some(shape) =
        own_shape.or(SHAPES.into_iter().find(|shape| shape.is_multiple_of(sides.len())))
    {
        draw_net(&mut svg, &net_of(shape), name, &sides);
        return Some(Cutout::Net(shape, finish(svg)));
    }
    let sector = |(face, _)| (label(face), die.chance_of(face..=face).to_f64());
    if die.counts().map(sector).all(|(_, share)| share >= 1.0 / MOST_SECTORS) {
        draw_spinner(&mut svg, &Vec::from_iter(die.counts().map(sector)));
        return Some(Cutout::Spinner(finish(svg)));
    }
    (sides.len() <= MOST_SLIPS).then(|| {
        draw_slips(&mut svg, &sides);
        Cutout::Slips(finish(svg))
    })
}

/// Two nets of the simpler shapes fit side by side, and any two fit one above the other.
pub(super) fn net_of(shape: usize) -> Net {
    let size = match shape {
        4 | 6 => Size::new(PAGE_WIDTH / 2.0 - 2.0 * BORDER, 350.0),
        8 | 10 => Size::new(480.0, 300.0),
        _ => Size::new(PAGE_WIDTH - 2.0 * BORDER, 350.0),
    };
    Net::new(&Solid::new(shape), Point::new(BORDER, TOP), size)
}

fn draw_net(svg: &mut Svg, net: &Net, name: &str, sides: &[String]) {
    for tab in &net.tabs {
        svg.polygon(tab, r##"fill="#dcdcdc""##);
        svg.line(tab, CUT);
    }
    net.folds.iter().for_each(|fold| svg.line(fold, FOLD));
    net.cuts.iter().for_each(|cut| svg.line(cut, CUT));

    // Each face bears the name, so that the dice can be told apart with no colours.
    let name = fit(name, 12);
    for (corners, side) in net.faces.iter().zip(sides.iter().cycle()) {
        let middle = centre(corners);
        let next_corners = corners.iter().cycle().skip(1);
        let to_edge = |(a, b): (&Point, &Point)| {
            middle.distance_to(*a) * (a.angle_to(*b) - a.angle_to(middle)).sin().abs()
        };
        let room = corners.iter().zip(next_corners).map(to_edge).fold(f64::MAX, f64::min);
        let font = Font { size: (0.9 * room).round().min(NUMBER.size), ..NUMBER }
            .shrunk_to(1.6 * room, side);
        draw_number(svg, middle.offset(0.0, -0.2 * room), font, side);
        let font =
            Font { size: 9.0, anchor: Anchor::Middle, ..Font::NOTE }.shrunk_to(1.4 * room, &name);
        svg.text(middle.offset(0.0, 0.56 * room), font, &name);
    }
}

/// Each sector has a label and a share of the circle.
fn draw_spinner(svg: &mut Svg, sectors: &[(String, f64)]) {
    const RADIUS: f64 = 155.0;
    let middle = Point::new(BORDER + RADIUS, TOP + RADIUS);
    svg.circle(
        middle,
        RADIUS,
        &format!(r#"fill="none" stroke="{INK}" stroke-width="{}""#, CUT.width),
    );
    svg.circle(middle, 3.0, &format!(r#"fill="{INK}""#));
    let mut angle = -TAU / 4.0;
    for (label, share) in sectors {
        if sectors.len() > 1 {
            svg.line(&[middle, middle.at_angle(angle, RADIUS)], Stroke::solid(MUTED, 0.8));
        }
        // A label runs along its radius, and is turned so that it is never upside down.
        let direction = angle + share * TAU / 2.0;
        let rotation = (90.0 - (direction.to_degrees() + 90.0) % 180.0).round();
        let font = Font { size: (500.0 * share).round().min(22.0), rotation, ..NUMBER }
            .shrunk_to(60.0, label);
        svg.text(middle.at_angle(direction, RADIUS - 10.0 - font.width(label) / 2.0), font, label);
        angle += share * TAU;
    }
}

fn draw_slips(svg: &mut Svg, sides: &[String]) {
    const COLUMNS: usize = 12;
    let size = Size::new((PAGE_WIDTH - 2.0 * BORDER) / COLUMNS as f64, 38.0);
    for (place, side) in sides.iter().enumerate() {
        let (row, column) = ((place / COLUMNS) as f64, (place % COLUMNS) as f64);
        let corner = Point::new(BORDER + column * size.width, TOP + row * size.height);
        svg.rectangle(corner, size, &format!(r#"fill="none" stroke="{INK}""#));
        let font = Font { size: 18.0, ..NUMBER }.shrunk_to(size.width - 6.0, side);
        draw_number(svg, corner.offset(size.width / 2.0, size.height / 2.0), font, side);
    }
}

/// A number that could be taken for another when upside down is underlined.
fn draw_number(svg: &mut Svg, middle: Point, font: Font, number: &str) {
    svg.text(middle, font, number);
    if number.contains(['6', '9']) && number.chars().all(|digit| "0689".contains(digit)) {
        let start = middle.offset(-font.width(number) / 2.0, 0.47 * font.size);
        svg.line(&[start, start.offset(font.width(number), 0.0)], Stroke::solid(INK, 1.2));
    }
}
