//! Reads words such as `forward` and `diagonal`.

use super::node::Node;
use crate::error::Result;
use crate::model::{Board, Direction, Directions};

/// Each of these is so many turns of 45 degrees from a side's `forward`.
const RELATIVE: [(&str, &[u8]); 5] = [
    ("forward", &[0]),
    ("backward", &[4]),
    ("sideways", &[2, 6]),
    ("forward-diagonal", &[1, 7]),
    ("backward-diagonal", &[3, 5]),
];

/// The directions that a value names. Some words need to know a side's `forward`.
pub(super) fn named(node: Node<'_>, forward: Option<Direction>) -> Result<Directions> {
    let compass = |points: &[u8]| Vec::from_iter(points.iter().copied().map(Direction::Compass));
    let mut choices = vec![
        ("all", Direction::all()),
        ("orthogonal", compass(&[0, 2, 4, 6])),
        ("diagonal", compass(&[1, 3, 5, 7])),
        ("knight", vec![Direction::Knight]),
    ];
    choices.extend(Direction::NAMES.into_iter().zip((0..8).map(|point| compass(&[point]))));
    if let Some(forward) = forward {
        let turn = |turns: &[u8]| turns.iter().map(|&turns| forward.turned(turns)).collect();
        choices.extend(RELATIVE.map(|(name, turns)| (name, turn(turns))));
    }
    let mut directions = Vec::new();
    for item in node.items() {
        let text = item.text()?;
        let joined = text.trim().replace(' ', "-");
        if joined != text.trim() && choices.iter().any(|(name, _)| *name == joined) {
            let remedy = format!("write \"{joined}\" for the one, or put a comma between the two");
            return Err(
                item.error(format!("`{}` could be one direction or two", text.trim()), remedy)
            );
        }
        for word in item.words()? {
            directions.extend(item.choose(&word, &choices)?);
        }
    }
    Ok(directions)
}

/// As [`named`], but it refuses directions in which no line of the board runs.
pub(super) fn on_board(node: Node<'_>, forward: Direction, board: &Board) -> Result<Directions> {
    let directions = named(node, Some(forward))?;
    if (0..board.len()).all(|cell| board.rays_from(cell, &directions).next().is_none()) {
        let remedy = "name others, or leave `directions` out to allow all";
        return Err(node.error("no line of the board runs in these directions", remedy));
    }
    Ok(directions)
}
