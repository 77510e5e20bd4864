//! Why there is no third die, which the points' convex hull shows.

use super::points::Point;
use super::question::Question;
use crate::Beats;

/// Why no die makes a cycle with two others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Obstacle {
    /// Neither of the two beats the other.
    Level,
    /// No die in the range beats the winner of the two.
    TooLow,
    /// The loser of the two beats no die in the range.
    TooHigh,
    /// Some dice in the range beat the winner and some lose to the loser, but none does both,
    /// whatever its number of faces.
    TradeOff,
    /// Only dice with some other number of faces do both.
    Faces,
}

/// What keeps `question` from having an answer, if anything does.
pub(super) fn find(question: &Question) -> Option<Obstacle> {
    let hull = Vec::from_iter(question.hulls.starting_at(0).map(|point| margins(question, point)));
    let Some(first_winning) = hull.iter().position(|point| point.x > 0) else {
        return Some(Obstacle::TooLow);
    };
    if hull[0].y <= 0 {
        return Some(Obstacle::TooHigh);
    }
    // Some mix of faces has both margins positive just when the hull passes over the origin.
    let left = hull[first_winning.saturating_sub(1)];
    let right = hull[first_winning];
    let passes_over_origin = right.y > 0 || right.x * left.y > left.x * right.y;
    if !passes_over_origin {
        Some(Obstacle::TradeOff)
    } else if !question.has_answer() {
        Some(Obstacle::Faces)
    } else {
        None
    }
}

/// Shifts a point's scores so that a link holds just when their sum is positive, whatever the
/// number of faces.
fn margins(question: &Question, point: Point) -> Point {
    match question.rule {
        Beats::MoreOften => point,
        Beats::OverHalf => Point {
            x: 2 * point.x - question.winner_sides,
            y: 2 * point.y - question.loser_sides,
            ..point
        },
    }
}
