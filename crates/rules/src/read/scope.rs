//! What words such as `mine`, `far` and `forward` mean for one side.

use loopwise_text::quote;

use super::directions;
use super::node::{Node, Section, suggest};
use super::regions::Regions;
use crate::error::Result;
use crate::model::{Board, CellSet, Contents, Direction, Directions, PieceType, Side};

/// The words that may stand beside the names of pieces and of sides.
pub(super) const PIECE_WORDS: &[&str] = &[
    "mine", "theirs", "neutral", "empty", "occupied", "any", "my", "their", "or", "and", "in",
    "on", "same", "both", "neither",
];

/// A move, a mill or an ending means nothing without one key from some of these sets.
const DEFINING_KEYS: [&[&str]; 3] =
    [&["move"], &["result"], &["line", "pattern", "cells", "reach", "connect", "no_move"]];

pub(super) struct Scope<'a> {
    pub(super) side: Side,
    pub(super) sides: &'a [String; 2],
    pub(super) forward: Direction,
    pub(super) board: &'a Board,
    pub(super) regions: Regions<'a>,
    pub(super) pieces: Vec<PieceType>,
}

impl<'a> Scope<'a> {
    /// The section as this side reads it, unless it is only for the other one. That is so if its `side`
    /// says so, or if it says what it is only for that side.
    pub(super) fn enter(&self, section: Section<'a>) -> Result<Option<Section<'a>>> {
        let [first, second] =
            Side::BOTH.map(|side| (self.sides[side as usize].as_str(), side == self.side));
        let applies = section.read("side", |node| node.choice(&[first, second, ("both", true)]))?;
        let own = section.for_side(self.side, self.sides)?;
        let is_left_out = |keys: &[&str]| {
            keys.iter().any(|key| section.is_by_side(key))
                && keys.iter().all(|key| own.get(key).is_none())
        };
        Ok((applies.unwrap_or(true) && !DEFINING_KEYS.into_iter().any(is_left_out)).then_some(own))
    }

    pub(super) fn region(&self, node: Node<'_>) -> Result<CellSet> {
        Ok(CellSet::of(&self.regions.cells(node)?))
    }

    /// A key's region, or else the whole board.
    pub(super) fn region_or_all(&self, section: Section<'_>, key: &str) -> Result<CellSet> {
        Ok(section.read(key, |node| self.region(node))?.unwrap_or(self.board.all()))
    }

    /// A section's `directions`, or else all.
    pub(super) fn directions(&self, section: Section<'_>) -> Result<Directions> {
        let read = |node| directions::on_board(node, self.forward, self.board);
        Ok(section.read("directions", read)?.unwrap_or_else(Direction::all))
    }

    pub(super) fn mine(&self) -> Contents {
        self.owned_by(Some(self.side))
    }

    pub(super) fn theirs(&self) -> Contents {
        self.owned_by(Some(self.side.other()))
    }

    fn owned_by(&self, owner: Option<Side>) -> Contents {
        (0..self.pieces.len()).filter(|&piece| self.pieces[piece].owner == owner).collect()
    }

    /// A section's `piece`, or else all this side's. A bare kind is never the opponent's here.
    pub(super) fn actors(&self, section: Section<'_>) -> Result<Contents> {
        let Some(node) = section.get("piece") else { return Ok(self.mine()) };
        let mut pieces = Contents::NONE;
        for item in node.items() {
            for phrase in item.words()?.split(|word| word == "or") {
                pieces |= match phrase {
                    [word] if !self.kind(word).is_empty() => self.kind(word) - self.theirs(),
                    _ => self.phrase(item, phrase)?,
                };
            }
        }
        if pieces.meets(Contents::VACANT) {
            return Err(node.error(
                "an empty cell is no piece",
                "name a kind of piece, or write `occupied` for any",
            ));
        }
        Ok(pieces)
    }

    /// What a value such as `empty or their king` allows. A list allows any of its items.
    pub(super) fn contents(&self, node: Node<'_>) -> Result<Contents> {
        let add = |all, item: Node<'_>| Ok(all | self.contents_in(item, &item.words()?)?);
        node.items().into_iter().try_fold(Contents::NONE, add)
    }

    /// What some of a value's words allow.
    pub(super) fn contents_in(&self, node: Node<'_>, words: &[String]) -> Result<Contents> {
        let add = |all, phrase| Ok(all | self.phrase(node, phrase)?);
        words.split(|word| word == "or").try_fold(Contents::NONE, add)
    }

    fn phrase(&self, node: Node<'_>, words: &[String]) -> Result<Contents> {
        let occupied = Contents::from_iter(0..self.pieces.len());
        let mut owners = Vec::from_iter(
            Side::BOTH.map(|side| (self.sides[side as usize].as_str(), self.owned_by(Some(side)))),
        );
        owners.push(("neutral", self.owned_by(None)));
        let mut kinds = Vec::from_iter(self.pieces.iter().map(|piece| piece.kind.as_str()));
        kinds.dedup();
        let unknown = |word: &str, known: &[&str]| {
            node.error(format!("`{}` is not a piece", quote(word)), suggest(word, known))
        };
        match words {
            [word] if self.kind(word).len() > 1 => {
                let remedy = format!("write `my {word}`, `their {word}` or `any {word}`");
                Err(node.error(format!("both sides have a `{word}`"), remedy))
            }
            [word] if !self.kind(word).is_empty() => Ok(self.kind(word)),
            [word] => {
                owners.extend([
                    ("mine", self.mine()),
                    ("theirs", self.theirs()),
                    ("empty", Contents::VACANT),
                ]);
                owners.extend([("occupied", occupied), ("any", occupied | Contents::VACANT)]);
                kinds.extend(owners.iter().map(|(name, _)| name));
                let found = owners.iter().find(|(name, _)| name == word);
                found.map(|&(_, contents)| contents).ok_or_else(|| unknown(word, &kinds))
            }
            [owner, kind] => {
                owners.extend([("my", self.mine()), ("their", self.theirs()), ("any", occupied)]);
                let Some(&(_, owned)) = owners.iter().find(|(name, _)| name == owner) else {
                    let remedy = "write `my king` or `their king`, and join choices with `or`";
                    return Err(node.error(format!("`{}` is not an owner", quote(owner)), remedy));
                };
                match self.kind(kind) {
                    Contents::NONE if kind == "piece" || kind == "pieces" => Ok(owned),
                    Contents::NONE => Err(unknown(kind, &kinds)),
                    pieces => Ok(pieces & owned),
                }
            }
            _ => Err(node.error(
                format!("`{}` doesn't name what a cell holds", quote(&words.join(" "))),
                "write it as in \"mine\", \"their king\" or \"empty or theirs\"",
            )),
        }
    }

    /// The pieces of a kind, which may be written as a plural.
    fn kind(&self, word: &str) -> Contents {
        let named = |kind: &str| {
            Contents::from_iter(
                (0..self.pieces.len()).filter(|&piece| self.pieces[piece].kind == kind),
            )
        };
        let singular = word.strip_suffix("men").map(|stem| format!("{stem}man"));
        match (named(word), singular.as_deref().or(word.strip_suffix('s'))) {
            (Contents::NONE, Some(singular)) if !self.sides.iter().any(|side| side == word) => {
                named(singular)
            }
            (pieces, _) => pieces,
        }
    }
}
