//! Every pair's odds as a grid of shaded cells, to the right of what is already drawn.

use super::words::name;
use super::{Scene, TOP};
use crate::svg::{Anchor, FAINT, Font, INK, Point, Size, Svg};

// Every win is darker than any loss, so that the two can be told apart without colour.
const WINS: Gradient = Gradient { slight: [58.0, 123.0, 190.0], sure: [8.0, 40.0, 92.0] };
const LOSSES: Gradient = Gradient { slight: [254.0, 230.0, 196.0], sure: [247.0, 166.0, 72.0] };

const MOST_DICE_FOR_LARGE_CELLS: usize = 8;
const LARGE_CELLS: CellStyle = CellStyle { side: 56.0, decimals: 1, font_size: 13.0 };
const SMALL_CELLS: CellStyle = CellStyle { side: 30.0, decimals: 0, font_size: 11.0 };

#[derive(Clone, Copy)]
struct CellStyle {
    side: f64,
    decimals: u8,
    font_size: f64,
}

/// The colours of a slight edge and of a sure thing, as red, green and blue.
struct Gradient {
    slight: [f64; 3],
    sure: [f64; 3],
}

impl Gradient {
    /// The colour for an `edge` from 0 to 1.
    fn shade(&self, edge: f64) -> String {
        // The square root spreads out the small edges that most dice have.
        let share = edge.sqrt();
        let [red, green, blue] = std::array::from_fn(|channel| {
            let slight = self.slight[channel];
            (slight + share * (self.sure[channel] - slight)) as u8
        });
        format!("#{red:02x}{green:02x}{blue:02x}")
    }
}

pub(super) fn draw(svg: &mut Svg, scene: &Scene<'_>) {
    let shown = &scene.shown;
    let style = if shown.len() <= MOST_DICE_FOR_LARGE_CELLS { LARGE_CELLS } else { SMALL_CELLS };
    let names = Vec::from_iter(shown.iter().map(|&die| name(scene.set, die)));
    let widest_name = names.iter().map(|name| Font::NAME.width(name)).fold(0.0, f64::max);

    // Names that are wider than their columns are written at a slant.
    let (column_font, column_names_height) = if widest_name > style.side - 4.0 {
        (Font { rotation: 55.0, ..Font::NAME }, 0.85 * widest_name + 8.0)
    } else {
        (Font::NAME.anchored(Anchor::Middle), 20.0)
    };
    let left = svg.right() + 48.0 + widest_name;
    let top = TOP + 22.0 + column_names_height;
    let caption = "How often the row rolls higher than the column, in %";
    svg.text(Point::new(left, TOP), Font::NOTE, caption);

    let corner_of = |row: usize, column: usize| {
        Point::new(left + column as f64 * style.side, top + row as f64 * style.side)
    };
    let half_side = style.side / 2.0;
    for (row, &a) in shown.iter().enumerate() {
        let row_font = Font::NAME.anchored(Anchor::End);
        svg.text(corner_of(row, 0).offset(-8.0, half_side), row_font, &names[row]);
        svg.text(corner_of(0, row).offset(half_side, -12.0), column_font, &names[row]);
        for (column, &b) in shown.iter().enumerate() {
            if a != b {
                draw_cell(svg, scene, a, b, corner_of(row, column), style);
            }
        }
    }
    draw_legend(svg, scene, corner_of(shown.len(), 0).offset(0.0, 24.0));
}

/// Draws the odds of die `a` against die `b`, in the cell that has this top left `corner`.
fn draw_cell(
    svg: &mut Svg,
    scene: &Scene<'_>,
    a: usize,
    b: usize,
    corner: Point,
    style: CellStyle,
) {
    let odds = scene.matrix.odds(a, b);
    let edge = (odds.win_chance().to_f64() - odds.loss_chance().to_f64()).abs();
    let a_beats_b = odds.beats(scene.rule);
    let colour = if a_beats_b {
        Some(WINS.shade(edge))
    } else {
        odds.reversed().beats(scene.rule).then(|| LOSSES.shade(edge))
    };
    draw_square(svg, corner.offset(1.0, 1.0), style.side - 2.0, colour.as_deref());
    if scene.cycle_has_link(a, b) {
        draw_frame(svg, corner, style.side);
    }

    let mut font = Font { size: style.font_size, anchor: Anchor::Middle, ..Font::PLAIN };
    if a_beats_b {
        font.bold = true;
        font.colour = "white";
    }
    let percent = odds.win_chance().percent(style.decimals);
    let centre = corner.offset(style.side / 2.0, style.side / 2.0);
    svg.text(centre, font, percent.trim_end_matches('%'));
}

/// A square with no colour gets a dotted outline, since any shade could pass for a loss in black and white.
fn draw_square(svg: &mut Svg, corner: Point, side: f64, colour: Option<&str>) {
    let dotted = format!(r#"fill="none" stroke="{FAINT}" stroke-dasharray="2 2""#);
    match colour {
        Some(colour) => svg.fill(corner, Size::square(side), colour),
        None => svg.rectangle(corner.offset(0.5, 0.5), Size::square(side - 1.0), &dotted),
    }
}

/// Marks a square as a link of the cycle, with a dark line and a white one inside it.
fn draw_frame(svg: &mut Svg, corner: Point, side: f64) {
    let dark = format!(r#"fill="none" stroke="{INK}" stroke-width="2.5""#);
    let white = r#"fill="none" stroke="white""#;
    svg.rectangle(corner.offset(1.0, 1.0), Size::square(side - 2.0), &dark);
    svg.rectangle(corner.offset(3.0, 3.0), Size::square(side - 6.0), white);
}

/// Says what each kind of cell means, in a row that starts at `start`.
fn draw_legend(svg: &mut Svg, scene: &Scene<'_>, mut start: Point) {
    const SIDE: f64 = 18.0;
    const SAMPLE_EDGE: f64 = 0.3;
    struct Entry {
        colour: Option<String>,
        is_framed: bool,
        meaning: &'static str,
    }

    let mut entries = vec![
        Entry { colour: Some(WINS.shade(SAMPLE_EDGE)), is_framed: false, meaning: "beats" },
        Entry { colour: Some(LOSSES.shade(SAMPLE_EDGE)), is_framed: false, meaning: "is beaten" },
        Entry { colour: None, is_framed: false, meaning: "neither" },
    ];
    if !scene.cycle.is_empty() {
        let colour = Some(WINS.shade(SAMPLE_EDGE));
        entries.push(Entry { colour, is_framed: true, meaning: "in the cycle" });
    }
    for entry in entries {
        let corner = start.offset(0.0, -SIDE / 2.0);
        draw_square(svg, corner, SIDE, entry.colour.as_deref());
        if entry.is_framed {
            draw_frame(svg, corner, SIDE);
        }
        svg.text(start.offset(24.0, 0.0), Font::NOTE, entry.meaning);
        start.x += 34.0 + Font::NOTE.width(entry.meaning);
    }
}
