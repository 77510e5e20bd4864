//! Why some rules can't be compiled.

use super::ground::Ground;
use super::program::Program;
use super::stocks::MOST_STOCKS;
use crate::Rules;
use crate::model::{Action, Chain, Contents, MoveRule, Side};

/// What keeps some rules from having an index. It displays as a clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Obstacle {
    /// The file has `solver = "search"`.
    #[error("the file asks for that")]
    Asked,
    /// A change has too many cases and sites to list.
    #[error("the move on line {line} has too many cases to list")]
    #[non_exhaustive]
    TooManyMoves {
        /// The line of the move that went past the limit.
        line: usize,
    },
    /// The numbers of pieces can vary in too many ways.
    #[error("the numbers of pieces can vary in over {MOST_STOCKS} ways")]
    TooManySlices,
    /// One slice would have over 2^40 indexes.
    #[error("the pieces can be placed in too many ways to number")]
    TooManyPositions,
    /// A move or a mill depends on a count in a part of the board.
    #[error("the rule on line {line} depends on a count in a region")]
    #[non_exhaustive]
    CountInRegion {
        /// Its line.
        line: usize,
    },
    /// A side may have several royal pieces, or one that is promoted.
    #[error("a side can have more than one royal piece, or promote one")]
    ManyRoyals,
    /// A rule may give check in some other way than by a plain capture.
    #[error("the rule on line {line} may give check in an unusual way")]
    #[non_exhaustive]
    UnusualCheck {
        /// Its line.
        line: usize,
    },
}

/// Refuses rules that the tables can't follow exactly.
pub(super) fn check(rules: &Rules, ground: &Ground, programs: &[Program]) -> Result<(), Obstacle> {
    let moves = rules.moves.iter().map(|rule| (rule.line, &rule.when));
    for (line, conditions) in moves.chain(rules.mills.iter().map(|mill| (mill.line, &mill.when))) {
        if conditions
            .iter()
            .any(|&condition| programs[0].stock.decide(condition, rules.board.all()).is_none())
        {
            return Err(Obstacle::CountInRegion { line });
        }
    }
    let royal = rules.pieces_where(|piece| piece.is_royal);
    if royal.is_empty() {
        return Ok(());
    }
    let has_many = |side| {
        let own = rules.royal_pieces_of(side);
        own.len() > 1 || programs.iter().any(|program| program.stock.count(own) > 1)
    };
    let promotes_royalty = rules.pieces.iter().any(|piece| {
        !piece.promotes_to.is_empty()
            && (piece.is_royal || piece.promotes_to.iter().any(|&other| royal.has(other)))
    });
    if promotes_royalty || Side::BOTH.into_iter().any(has_many) {
        return Err(Obstacle::ManyRoyals);
    }
    let rewrites_enemy_royal = |number: usize| {
        let enemy = rules.royal_pieces_of(rules.moves[number].side.other());
        let mut writes = ground.rewrites[number].iter().flat_map(|rewrite| &rewrite.writes);
        writes.any(|write| enemy.has(write.was) || enemy.has(write.now))
    };
    let unusual = (0..rules.moves.len()).find(|&number| {
        rewrites_enemy_royal(number) || is_unusual(rules, &rules.moves[number], royal)
    });
    match unusual
        .map(|number| rules.moves[number].line)
        .or(rules.mills.first().map(|mill| mill.line))
    {
        Some(line) => Err(Obstacle::UnusualCheck { line }),
        None => Ok(()),
    }
}

/// The tables know only of check by a side's own piece, which could land on the other's royal piece
/// whatever the counts are.
fn is_unusual(rules: &Rules, rule: &MoveRule, royal: Contents) -> bool {
    let mine = rules.pieces_of(rule.side);
    let is_conditional = !rule.when.is_empty() || rule.action.is_placing();
    let is_complex_jump =
        matches!(rule.action, Action::Jump(jump) if jump.captures || jump.chain != Chain::Never);
    is_complex_jump
        || !mine.covers(rule.pieces)
        || rule.onto.meets(royal & mine)
        || rule.onto.meets(royal) && is_conditional
}
