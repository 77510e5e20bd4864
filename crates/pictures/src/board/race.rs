//! Scores in a race to a goal, as in Pig. Each is written as a bar, such as `x [###++.....] 3 + 2 of 10`.

use loopwise_text::fit;

use crate::svg::{FAINT, Font, INK, MARGIN, PALE, Point, Size, Svg};

const MOST_LANES: usize = 8;
const BAR: Size = Size::new(320.0, 30.0);
const LANE_HEIGHT: f64 = 74.0;

/// One player's score.
#[derive(Clone, Debug, PartialEq)]
pub struct Lane {
    name: String,
    /// The shares of the way to the goal that are safe, and that could still be lost.
    banked: f64,
    at_stake: f64,
    score: String,
}

pub(super) fn read(text: &str) -> Option<Vec<Lane>> {
    let lanes: Vec<Lane> = text.lines().map(read_lane).collect::<Option<_>>()?;
    (2..=MOST_LANES).contains(&lanes.len()).then_some(lanes)
}

fn read_lane(line: &str) -> Option<Lane> {
    let (name, rest) = line.split_once(" [")?;
    let (bar, score) = rest.split_once("] ")?;
    let after_banked = bar.trim_start_matches('#');
    let still_to_go = after_banked.trim_start_matches('+');
    if bar.is_empty() || still_to_go.contains(|letter| letter != '.') {
        return None;
    }
    let share = |letters: usize| letters as f64 / bar.len() as f64;
    Some(Lane {
        name: name.to_owned(),
        banked: share(bar.len() - after_banked.len()),
        at_stake: share(after_banked.len() - still_to_go.len()),
        score: score.to_owned(),
    })
}

impl Lane {
    pub(super) fn words(&self) -> String {
        format!("{}: {}", self.name, self.score)
    }
}

pub(super) fn draw(svg: &mut Svg, lanes: &[Lane]) {
    let font = Font { size: 17.0, ..Font::BOLD };
    for (row, lane) in lanes.iter().enumerate() {
        let words = Point::new(MARGIN, MARGIN + 8.0 + LANE_HEIGHT * row as f64);
        svg.text(words, font, &fit(&lane.words(), super::MOST_COLUMNS));
        let corner = words.offset(0.0, 16.0);
        for (share, colour) in
            [(1.0, PALE), (lane.banked + lane.at_stake, FAINT), (lane.banked, INK)]
        {
            svg.fill(corner, Size::new(share * BAR.width, BAR.height), colour);
        }
        svg.rectangle(corner, BAR, &format!(r#"fill="none" stroke="{INK}" stroke-width="1.2""#));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bar_gives_its_shares() {
        let lanes = read("x [##+.] 2 + 1 of 4\no [....] 0 of 4").unwrap();
        assert_eq!((lanes[0].banked, lanes[0].at_stake), (0.5, 0.25));
        assert_eq!(lanes[1].words(), "o: 0 of 4");
    }

    #[test]
    fn anything_else_is_no_race() {
        for text in ["", "x [#.#] 2\no [...] 0", "x [] 2\no [] 0", "x [#.] 1\no [..] 0\nx to move"]
        {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
