//! Reads `material`, which asks for every placing of some pieces.

use loopwise_text::quote;

use super::node::Node;
use crate::error::Result;
use crate::model::{EMPTY, MOST_CELLS, Piece, Rules, State};

/// A position to start from, for letters such as `KQkr` or `2x 2o`.
///
/// It has the pieces spread over the board, and is one where play goes on if one is found.
pub(super) fn start(node: Node<'_>, rules: &Rules) -> Result<State> {
    if rules.start.cells != State::EMPTY.cells {
        return Err(node.error("`material` can't go with a piece's `start`", "keep one of them"));
    }
    let pieces = pieces(node, rules)?;
    let cells = rules.board.len();
    let strides = (1..=cells).map(|offset| (cells / pieces.len().max(1) + offset) % cells);
    let placings = strides.filter_map(|stride| spread(rules, &pieces, stride));
    let legal = Vec::from_iter(placings.filter(|state| rules.is_legal(state)));
    let is_calm =
        |state: &&State| rules.outcome(state).is_none() && !rules.is_in_check(state, state.turn);
    let start = legal.iter().find(is_calm).or(legal.first());
    start
        .copied()
        .ok_or_else(|| node.error("no legal place was found for these pieces", "use fewer"))
}

fn pieces(node: Node<'_>, rules: &Rules) -> Result<Vec<Piece>> {
    let text = node.words()?.concat();
    let mut pieces = Vec::new();
    for term in text.split_inclusive(|character: char| !character.is_ascii_digit()) {
        let letter = term.chars().next_back().unwrap_or_default();
        let count = term.strip_suffix(letter).unwrap_or_default();
        let count = if count.is_empty() { 1 } else { count.parse().unwrap_or(usize::MAX) };
        let Some(piece) = rules.pieces.iter().position(|piece| piece.letter == letter) else {
            let letters = String::from_iter(rules.pieces.iter().map(|piece| piece.letter));
            let remedy = format!("use the letters {letters}, each perhaps after a count");
            return Err(node.error(format!("`{}` is not a piece", quote(term)), remedy));
        };
        if count > MOST_CELLS || pieces.len() + count > rules.board.len() {
            return Err(node.error("there are more pieces than cells", "use fewer"));
        }
        pieces.extend(std::iter::repeat_n(piece, count));
    }
    Ok(pieces)
}

/// Puts each piece on the first cell that suits it, from a `stride` past the last.
fn spread(rules: &Rules, pieces: &[Piece], stride: usize) -> Option<State> {
    let cells = rules.board.len();
    let mut state = rules.start;
    for (place, &piece) in pieces.iter().enumerate() {
        let allowed = rules.pieces[piece].cells - rules.pieces[piece].promotes_at;
        let mut candidates = (0..cells).map(|offset| cells - 1 - (place * stride + offset) % cells);
        state.put(candidates.find(|&cell| allowed.has(cell) && state.at(cell) == EMPTY)?, piece);
    }
    Some(state)
}
