//! How values with bounds are put into words. No more digits are shown than the bounds support.

use loopwise_games::chance::{Bounds, Payoff, Value};
use loopwise_text::{Message, Setting, message};

/// The most decimal places that are shown of a value.
const MOST_PLACES: usize = 9;

/// The decimal places of a value that its bounds leave in doubt by one unit at most.
fn places(bounds: Bounds) -> usize {
    (1..=MOST_PLACES)
        .take_while(|&places| bounds.width() <= 2.0 / 10_f64.powi(places as i32))
        .count()
}

/// A number with no needless zeros or sign.
fn decimal(number: f64, places: usize) -> String {
    let text = format!("{number:.places$}");
    let text = if places > 0 { text.trim_end_matches('0').trim_end_matches('.') } else { &text };
    if text == "-0" { "0" } else { text }.to_owned()
}

pub(super) fn number(value: &Value) -> String {
    decimal(value.estimate(), places(value.bounds()))
}

/// With every place, so that a column of them lines up.
pub(super) fn in_a_column(value: &Value) -> String {
    let places = places(value.bounds()).min(6);
    match value.win_chance() {
        Some(chance) => format!("{:.*}%", places.saturating_sub(2), 100.0 * chance),
        None if value.bounds().contains(0.0) => format!("{:.places$}", 0.0),
        None => format!("{:.places$}", value.estimate()),
    }
}

/// A difference between two values, in points or else as a chance of winning.
pub(super) fn difference(difference: f64, is_scored: bool) -> String {
    let (amount, unit) = if is_scored {
        (difference, " in expected score")
    } else {
        (50.0 * difference, " percentage points")
    };
    if amount < 0.001 {
        format!("{amount:.1e}{unit}")
    } else {
        format!("{}{unit}", decimal(amount, 3))
    }
}

/// What comes after "the player to move".
pub(super) fn prospect(value: &Value) -> String {
    match value.win_chance() {
        Some(chance) => format!(
            "wins {}% of the time, with any draw as half",
            decimal(100.0 * chance, places(value.bounds()).saturating_sub(2))
        ),
        None => format!("can expect to score {}", number(value)),
    }
}

/// A sentence on what is proved of a value.
pub(super) fn proof(value: &Value) -> Message {
    const LONGEST_FRACTION: usize = 200;
    let bounds = value.bounds();
    let subject = match value.win_chance() {
        Some(_) => "Its value, from -1 for a loss to 1 for a win,",
        None => "That",
    };
    if let Some(exact) = value.exact() {
        let [value_text, chance] = [exact, &exact.as_win_chance()]
            .map(|fraction| fraction.to_string().trim_end_matches("/1").to_owned());
        return match value.win_chance() {
            _ if value_text.len() > LONGEST_FRACTION => {
                message!["The exact value is a long fraction, which ", Setting::Json, " gives."]
            }
            Some(_) => format!("That is exactly {chance}. {subject} is {value_text}.").into(),
            None => format!("That is exactly {value_text}.").into(),
        };
    } else if bounds.width() == 0.0 {
        return format!("{subject} is exactly {}.", bounds.low()).into();
    }
    let places = places(bounds) + 3;
    let [low, high] = [rounded_down(bounds.low(), places), -rounded_down(-bounds.high(), places)];
    format!(
        "{subject} is proved to lie between {} and {}.",
        decimal(low, places),
        decimal(high, places)
    )
    .into()
}

/// A number that shows as no more than `bound`, with so many places.
fn rounded_down(bound: f64, places: usize) -> f64 {
    let nearest: f64 = format!("{bound:.places$}").parse().unwrap_or(bound);
    if nearest < bound {
        nearest
    } else {
        (nearest - 10_f64.powi(-(places as i32))).min(bound.next_down())
    }
}

/// How a game has ended, for the player to move.
pub(super) fn ending(payoff: Payoff) -> String {
    match payoff {
        Payoff::Win => "the player to move has won".to_owned(),
        Payoff::Lose => "the player to move has lost".to_owned(),
        Payoff::Draw => "the game has ended in a draw".to_owned(),
        Payoff::Score(score) => {
            format!("the game has ended, and the player to move scores {score}")
        }
    }
}

#[test]
fn bounds_are_rounded_outward() {
    let shown = |bound| decimal(rounded_down(bound, 3), 3);
    assert_eq!(
        [0.12351, 0.1234, -0.1234, -1e-9, 1e-9].map(shown),
        ["0.123", "0.123", "-0.124", "-0.001", "0"]
    );
}
