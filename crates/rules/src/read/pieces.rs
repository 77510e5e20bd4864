//! Reads `[pieces]`, and the start that they make.

use loopwise_text::quote;

use super::node::{Node, Section, suggest};
use super::scope::{PIECE_WORDS, Scope};
use crate::error::Result;
use crate::model::{EMPTY, MOST_PIECE_TYPES, Piece, PieceType, Side, State};

const KEYS: [&str; 8] =
    ["side", "letter", "start", "hand", "royal", "cells", "promote_at", "promote_to"];
const MOST_IN_HAND: usize = 99;

/// One type of piece as the file has it. A neutral one is read as the first side sees it.
struct Entry<'a> {
    kind: &'a str,
    owner: Option<Side>,
    /// Whether the other side has this kind too.
    is_shared: bool,
    section: Section<'a>,
    scope: &'a Scope<'a>,
}

pub(super) fn read<'a>(
    section: Section<'a>,
    scopes: &'a [Scope<'a>; 2],
) -> Result<(Vec<PieceType>, State)> {
    let entries = entries(section, scopes)?;
    let mut pieces = Vec::<PieceType>::new();
    let mut start = State::EMPTY;
    for (piece, entry) in entries.iter().enumerate() {
        let piece_type = entry.piece_type(&entries)?;
        if let Some(other) = pieces.iter().find(|other| other.letter == piece_type.letter) {
            let cause = format!(
                "this piece and a `{}` would both be written `{}`",
                other.kind, other.letter
            );
            return Err(entry
                .section
                .error(cause, "give one another letter, as in letter = \"n\""));
        }
        entry.set_up(piece, &piece_type, &mut start)?;
        pieces.push(piece_type);
    }
    Ok((pieces, start))
}

fn entries<'a>(section: Section<'a>, scopes: &'a [Scope<'a>; 2]) -> Result<Vec<Entry<'a>>> {
    let sides = scopes[0].sides;
    let [first, second] = Side::BOTH.map(Some);
    let owners = [
        (sides[0].as_str(), vec![first]),
        (sides[1].as_str(), vec![second]),
        ("both", vec![first, second]),
        ("neither", vec![None]),
    ];
    let mut entries = Vec::new();
    for (kind, node) in section.entries() {
        if KEYS.contains(&kind) {
            return Err(node.error(
                format!("`{kind}` belongs to no kind of piece"),
                "name the kind in the heading, as in [pieces.man]",
            ));
        }
        node.check_name(kind, PIECE_WORDS)?;
        let section = node.section()?;
        section.allow("a piece", &KEYS)?;
        let owners =
            section.read("side", |node| node.choice(&owners))?.unwrap_or(vec![first, second]);
        for &owner in &owners {
            let section = owner.map_or(Ok(section), |side| section.for_side(side, sides))?;
            let scope = &scopes[owner.unwrap_or(Side::First) as usize];
            entries.push(Entry { kind, owner, is_shared: owners.len() == 2, section, scope });
        }
        if entries.len() > MOST_PIECE_TYPES {
            let cause = format!(
                "there are over {MOST_PIECE_TYPES} types of piece, counting each side's apart"
            );
            return Err(node.error(cause, "use fewer kinds"));
        }
    }
    if entries.is_empty() {
        return Err(section.error("there are no pieces", "add a kind, as in [pieces.man]"));
    }
    Ok(entries)
}

impl Entry<'_> {
    fn piece_type(&self, all: &[Self]) -> Result<PieceType> {
        let Self { section, scope, .. } = *self;
        let mut promotes_to = Vec::new();
        if section.get("promote_at").or(section.get("promote_to")).is_some() {
            section.require("promote_at", "promote_at = \"far\"")?;
            let node = section.require("promote_to", "promote_to = \"king\"")?;
            for kind in node.words()?.iter().filter(|word| *word != "or") {
                promotes_to.push(self.promotion(node, kind, all)?);
            }
            if promotes_to.is_empty() {
                return Err(node.error("`promote_to` names no piece", "name a kind of piece"));
            }
        }
        let is_royal = section.read("royal", Node::truth)?.unwrap_or(false);
        if is_royal && self.owner.is_none() {
            return Err(section.error("a neutral piece can't be royal", "give it a side"));
        }
        Ok(PieceType {
            kind: self.kind.to_owned(),
            owner: self.owner,
            letter: self.letter(all)?,
            has_hand: section.get("hand").is_some(),
            is_royal,
            cells: scope.region_or_all(section, "cells")?,
            promotes_at: section.read("promote_at", |node| scope.region(node))?.unwrap_or_default(),
            promotes_to,
        })
    }

    fn promotion(&self, node: Node<'_>, kind: &str, all: &[Self]) -> Result<Piece> {
        let is_allowed = |other: &Self| other.owner == self.owner && other.kind != self.kind;
        all.iter().position(|other| is_allowed(other) && other.kind == kind).ok_or_else(|| {
            let kinds = Vec::from_iter(
                all.iter().filter(|other| is_allowed(other)).map(|other| other.kind),
            );
            let remedy = if kinds.is_empty() {
                "add it under [pieces]".to_owned()
            } else {
                suggest(kind, &kinds)
            };
            node.error(
                format!("`{}` is not another kind of piece of this side", quote(kind)),
                remedy,
            )
        })
    }

    /// Where both sides have a kind with one letter, the first side's is the capital.
    fn letter(&self, all: &[Self]) -> Result<char> {
        let cased = |letter: char| match (self.is_shared, self.owner) {
            (true, Some(Side::First)) => letter.to_ascii_uppercase(),
            (true, _) => letter.to_ascii_lowercase(),
            (false, _) => letter,
        };
        let initial = |name: &str| name.chars().next().filter(char::is_ascii_alphabetic);
        if let Some(node) = self.section.get("letter") {
            let text = node.text()?;
            let misfit = || {
                node.error(
                    format!("`{}` is not one letter", quote(&text)),
                    "give one from a to z, or its capital",
                )
            };
            let letter = initial(&text).filter(|_| text.len() == 1).ok_or_else(misfit)?;
            return Ok(if self.section.is_by_side("letter") { letter } else { cased(letter) });
        }
        let is_the_only_kind =
            all.iter().all(|other| other.kind == self.kind || other.owner.is_none());
        let of_sides = self.scope.sides.each_ref().map(|side| initial(side));
        let letter = match of_sides {
            [Some(first), Some(second)]
                if self.is_shared && is_the_only_kind && first != second =>
            {
                of_sides[self.scope.side as usize]
            }
            _ => initial(self.kind).map(cased),
        };
        letter.ok_or_else(|| {
            self.section.error("this piece has no letter", "add one, as in letter = \"k\"")
        })
    }

    fn set_up(&self, piece: Piece, piece_type: &PieceType, start: &mut State) -> Result<()> {
        let hand = self.section.read("hand", |node| node.number(0..=MOST_IN_HAND))?;
        start.hands[piece] = hand.unwrap_or(0) as u8;
        let Some(node) = self.section.get("start") else { return Ok(()) };
        for cell in self.scope.region(node)?.iter() {
            let name = self.scope.board.name(cell);
            if start.at(cell) != EMPTY {
                let [first, second] = self.scope.sides;
                let remedy = format!(
                    "give each its own cells, as in start = {{ {first} = \"...\", {second} = \"...\" }}"
                );
                return Err(node.error(format!("two pieces start on {name}"), remedy));
            } else if !piece_type.cells.has(cell) {
                return Err(
                    node.error(format!("{name} is not among this piece's `cells`"), "add it there")
                );
            }
            start.put(cell, piece);
        }
        Ok(())
    }
}
