//! Reads `when`, such as `mine in hand = 0` or `in check`.

use std::cmp::Ordering::{Equal, Greater, Less};

use loopwise_text::quote;

use super::node::{Node, Section};
use super::scope::Scope;
use crate::error::Result;
use crate::model::{CellSet, Condition, Count, Relation};

/// Each sign comes before any that is a part of it.
const SIGNS: [(&str, Relation); 7] = [
    ("<=", Relation::IsNot(Greater)),
    (">=", Relation::IsNot(Less)),
    ("!=", Relation::IsNot(Equal)),
    ("==", Relation::Is(Equal)),
    ("<", Relation::Is(Less)),
    (">", Relation::Is(Greater)),
    ("=", Relation::Is(Equal)),
];
const MOST_CONDITIONS: usize = 20;

impl Scope<'_> {
    /// The conditions of an ending, all of which must hold.
    pub(super) fn conditions(&self, section: Section<'_>) -> Result<Vec<Condition>> {
        let mut conditions = Vec::new();
        for item in section.get("when").map(Node::items).unwrap_or_default() {
            for text in item.words()?.join(" ").split(" and ") {
                conditions.push(self.condition(item, text)?);
                if conditions.len() > MOST_CONDITIONS {
                    return Err(item.error(
                        format!("there are over {MOST_CONDITIONS} conditions"),
                        "use fewer",
                    ));
                }
            }
        }
        Ok(conditions)
    }

    /// Those of a move, which can only count. Whether a side is in check depends on the moves.
    pub(super) fn move_conditions(&self, section: Section<'_>) -> Result<Vec<Condition>> {
        let conditions = self.conditions(section)?;
        match section.get("when") {
            Some(node)
                if !conditions
                    .iter()
                    .all(|condition| matches!(condition, Condition::Compare(..))) =>
            {
                let remedy = "compare counts here, as in \"mine in hand = 0\"";
                Err(node.error("only an ending can ask about check or the turn", remedy))
            }
            _ => Ok(conditions),
        }
    }

    fn condition(&self, node: Node<'_>, text: &str) -> Result<Condition> {
        match text {
            "in check" | "not in check" => {
                if !self.pieces.iter().any(|piece| piece.is_royal) {
                    return Err(node.error("no piece can be in check", "give one royal = true"));
                }
                return Ok(Condition::InCheck(self.side, text == "in check"));
            }
            "my turn" => return Ok(Condition::Turn(self.side)),
            "their turn" => return Ok(Condition::Turn(self.side.other())),
            _ => {}
        }
        if text.split(" or ").filter(|part| part.contains(['<', '>', '='])).count() > 1 {
            return Err(node.error(
                "conditions can't be joined by `or`",
                "write the rule twice, once with each",
            ));
        }
        for (sign, relation) in SIGNS {
            if let Some((left, right)) = text.split_once(sign) {
                return Ok(Condition::Compare(
                    self.count(node, left)?,
                    relation,
                    self.count(node, right)?,
                ));
            }
        }
        let remedy = "compare counts, as in \"mine in hand = 0\" or \"mine < theirs\", \
                      or write `in check`, `not in check`, `my turn` or `their turn`";
        Err(node.error(format!("`{}` is not a condition", quote(text)), remedy))
    }

    fn count(&self, node: Node<'_>, text: &str) -> Result<Count> {
        if let Ok(number) = text.trim().parse() {
            return Ok(Count::Number(number));
        }
        let words = Vec::from_iter(text.split_whitespace().map(str::to_owned));
        let end = words.iter().position(|word| word == "in" || word == "on").unwrap_or(words.len());
        let contents = self.contents_in(node, &words[..end])?;
        let place = Vec::from_iter(words[end..].iter().skip(1).map(String::as_str));
        let (region, adds_hands) = match place[..] {
            [] if end == words.len() => (self.board.all(), true),
            [] => {
                return Err(node.error(
                    "the place to count in is missing",
                    "write `in hand`, `on board` or `in` a region",
                ));
            }
            ["board"] | ["the", "board"] => (self.board.all(), false),
            ["hand"] if !self.pieces.iter().any(|piece| piece.has_hand) => {
                return Err(
                    node.error("no piece is ever in hand", "give one a `hand` under [pieces]")
                );
            }
            ["hand"] => (CellSet::NONE, true),
            _ => (CellSet::of(&self.regions.cells_in(node, &place)?), false),
        };
        Ok(Count::Of { contents, region, adds_hands })
    }
}
