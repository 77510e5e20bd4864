//! A ring's cells, each with both players' results and the rounds in which those were settled.

use std::f64::consts::TAU;

use loopwise_games::Outcome;
use loopwise_games::ring::{Player, Solution};

use crate::svg::{Anchor, BLUE, FAINT, Font, INK, MARGIN, Point, Size, Stroke, Svg};

const PLAYERS: [Player; 2] = [Player::One, Player::Two];
/// A longer ring is unrolled into rows.
const MOST_CELLS_IN_A_CIRCLE: usize = 40;
const CELLS_A_ROW: usize = 20;
const MOST_CELLS: usize = 1000;
const TOP: f64 = 132.0;
const TILE_HEIGHT: f64 = 24.0;
const LABEL: Font = Font { anchor: Anchor::Middle, ..Font::NOTE };

pub(super) fn draw(solution: &Solution, rounds: u32) -> String {
    let ring = solution.ring();
    let shown = ring.cells().min(MOST_CELLS);
    let tiles = Vec::from_iter(
        (0..shown).map(|cell| PLAYERS.map(|mover| Tile::new(solution, cell, mover, rounds))),
    );
    let widest =
        tiles.iter().flatten().map(|tile| Font::BOLD.width(&tile.text)).fold(0.0, f64::max);
    let size = Size::new((widest + 8.0).max(38.0), TILE_HEIGHT);

    let mut svg = Svg::default();
    let mut notes = if shown <= MOST_CELLS_IN_A_CIRCLE {
        draw_circle(&mut svg, &tiles, size);
        "The token moves clockwise. The outer tile is for player 1 to move, and the inner for player 2.".to_owned()
    } else {
        draw_rows(&mut svg, &tiles, size);
        "The token moves along the rows, and from the last cell on to the hole.".to_owned()
    };
    if shown < ring.cells() {
        notes += &format!(" Only the first {shown} cells are drawn.");
    }
    let title = format!("A ring of {} cells", ring.cells());
    svg.heading(&title, &notes);
    let steps =
        PLAYERS.map(|player| format!("Player {player} steps by {}.", steps_text(solution, player)));
    svg.text(Point::new(MARGIN, 76.0), Font::NOTE, &steps.join(" "));
    draw_legend(&mut svg, Point::new(MARGIN, 104.0));
    svg.finish(&title)
}

fn steps_text(solution: &Solution, player: Player) -> String {
    const MOST_STEPS: usize = 8;
    let steps = solution.ring().steps(player);
    let more = if steps.len() > MOST_STEPS {
        format!(" and {} more", steps.len() - MOST_STEPS)
    } else {
        String::new()
    };
    Vec::from_iter(steps.take(MOST_STEPS).map(|step| step.to_string())).join(", ") + &more
}

struct Tile {
    /// There is none until the position is settled.
    outcome: Option<Outcome>,
    text: String,
}

impl Tile {
    fn new(solution: &Solution, cell: usize, mover: Player, rounds: u32) -> Self {
        // A loop is known to be one only when the search has ended.
        let round = solution.distance(cell, mover).unwrap_or(u32::MAX);
        if round > rounds {
            return Self { outcome: None, text: String::new() };
        }
        Self::of(solution.outcome(cell, mover).unwrap_or(Outcome::Draw), round)
    }

    fn of(outcome: Outcome, round: u32) -> Self {
        let text = match outcome {
            Outcome::Win => format!("W{round}"),
            Outcome::Lose => format!("L{round}"),
            Outcome::Draw => "∞".to_owned(),
        };
        Self { outcome: Some(outcome), text }
    }

    /// Its shade and its outline both tell the outcome, as in the picture of any game.
    fn draw(&self, svg: &mut Svg, centre: Point, size: Size) {
        let (fill, colour, outline) = match self.outcome {
            None => ("white", INK, r#"rx="6" stroke-opacity="0.25""#),
            Some(Outcome::Win) => (BLUE, "white", r#"rx="2""#),
            Some(Outcome::Lose) => ("#fbc98a", INK, r#"rx="12""#),
            Some(Outcome::Draw) => ("white", INK, r#"rx="6" stroke-dasharray="4 3""#),
        };
        svg.rectangle(
            size.top_left_around(centre),
            size,
            &format!(r#"fill="{fill}" stroke="{INK}" {outline}"#),
        );
        svg.text(centre, Font { colour, anchor: Anchor::Middle, ..Font::BOLD }, &self.text);
    }
}

fn cell_name(cell: usize) -> String {
    if cell == 0 { "hole".to_owned() } else { cell.to_string() }
}

fn draw_circle(svg: &mut Svg, tiles: &[[Tile; 2]], size: Size) {
    // Two tiles that are this far apart can't overlap, whichever way they lie.
    let pitch = size.width.hypot(size.height) + 2.0;
    let inner = (pitch / (TAU / 2.0 / tiles.len() as f64).sin() / 2.0).max(1.2 * pitch);
    let radii = [inner + pitch, inner];
    let reach = radii[0] + pitch;
    let middle = Point::new(MARGIN + reach, TOP + reach);
    for radius in radii {
        svg.circle(middle, radius.round(), &format!(r#"fill="none" stroke="{FAINT}""#));
    }
    for (cell, pair) in tiles.iter().enumerate() {
        let angle = TAU * (cell as f64 / tiles.len() as f64 - 0.25);
        svg.line(&radii.map(|radius| middle.at_angle(angle, radius)), Stroke::solid(FAINT, 1.0));
        for (tile, radius) in pair.iter().zip(radii) {
            tile.draw(svg, middle.at_angle(angle, radius), size);
        }
        svg.text(middle.at_angle(angle, radii[0] + 0.8 * pitch), LABEL, &cell_name(cell));
    }
}

fn draw_rows(svg: &mut Svg, tiles: &[[Tile; 2]], size: Size) {
    for (row, pairs) in tiles.chunks(CELLS_A_ROW).enumerate() {
        let start = Point::new(MARGIN, TOP + 10.0 + 92.0 * row as f64);
        let down = |player: usize| 22.0 + (TILE_HEIGHT + 3.0) * player as f64;
        for (player, name) in PLAYERS.iter().enumerate() {
            svg.text(start.offset(0.0, down(player)), Font::NOTE, &format!("Player {name}"));
        }
        for (column, pair) in pairs.iter().enumerate() {
            let top = start.offset(62.0 + (size.width + 4.0) * (column as f64 + 0.5), 0.0);
            svg.text(top, LABEL, &cell_name(row * CELLS_A_ROW + column));
            for (player, tile) in pair.iter().enumerate() {
                tile.draw(svg, top.offset(0.0, down(player)), size);
            }
        }
    }
}

fn draw_legend(svg: &mut Svg, mut start: Point) {
    let size = Size::new(38.0, TILE_HEIGHT);
    for (tile, meaning) in [
        (Tile::of(Outcome::Win, 3), "Win, settled in round 3"),
        (Tile::of(Outcome::Lose, 2), "Lose, settled in round 2"),
        (Tile::of(Outcome::Draw, 0), "Loop, never settled"),
    ] {
        tile.draw(svg, start.offset(size.width / 2.0, 0.0), size);
        svg.text(start.offset(size.width + 6.0, 0.0), Font::NOTE, meaning);
        start.x += size.width + Font::NOTE.width(meaning) + 8.0;
    }
}
