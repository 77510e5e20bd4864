//! A sentence for each way to move.

use super::words::Speaker;
use crate::model::{
    Action, After, Chain, Change, Contents, Distance, Jump, MOST_CELLS, Mill, MoveRule,
};

impl Speaker<'_> {
    /// There is none if the side has no piece that could make the move.
    pub(super) fn move_sentence(&self, rule: &MoveRule) -> Option<String> {
        if rule.pieces.is_empty() && !matches!(rule.action, Action::Pass | Action::Change(_)) {
            return None;
        }
        let piece = self.one_of(rule.pieces) + &self.limit("from", rule.from);
        let way = self.directions(&rule.directions);
        let onto = self.one_of(rule.onto) + &self.limit("at", rule.to);
        let capture = if rule.onto.pieces().is_empty() { "" } else { ", capturing what is there" };
        let deed = match &rule.action {
            Action::Place => format!("place {piece} on {onto}{capture}"),
            Action::Drop => format!(
                "drop {piece} {way} a column, as far as it goes{}",
                self.limit("if it lands on", rule.to)
            ),
            Action::Slide(Distance::Furthest) => format!(
                "slide {piece} {way}, as far as it can go{}",
                self.limit("if it lands on", rule.to)
            ),
            Action::Slide(Distance::Between(1, 1)) => {
                format!("step {piece} {way}, to {onto}{capture}")
            }
            Action::Slide(Distance::Between(least, most)) => {
                let distance = match (least, most) {
                    (1, &MOST_CELLS) => "any distance".to_owned(),
                    _ if least == most => format!("exactly {least} cells"),
                    _ => format!("{least} to {most} cells"),
                };
                format!("slide {piece} {distance} {way}, to {onto}{capture}")
            }
            Action::Fly => format!("fly {piece} to {onto} anywhere{capture}"),
            Action::Jump(jump) => format!(
                "jump {piece} {way} over {}, to {onto} just beyond{}",
                self.one_of(jump.over),
                sequel(*jump)
            ),
            Action::Leave => format!("take {piece} off the board"),
            Action::Pass => "pass".to_owned(),
            Action::Change(change) => self.change(change),
        };
        let duty = if rule.is_compulsory { " This is compulsory." } else { "" };
        Some(format!("{} may {deed}{}.{duty}", self.subject(), self.proviso(&rule.when)))
    }

    fn change(&self, change: &Change) -> String {
        let after = change.after.iter().enumerate().map(|(place, &after)| match after {
            After::Piece(piece) => self.one_of(Contents::only(piece)),
            After::WhatWasAt(source) if source == place => "the same".to_owned(),
            After::WhatWasAt(source) => format!("what was in cell {}", source + 1),
        });
        let before = change.before.iter().map(|&contents| self.one_of(contents));
        let [before, after] =
            [Vec::from_iter(before), Vec::from_iter(after)].map(|items| items.join(", "));
        format!(
            "change ({before}) to ({after}) in {}, which fits in {} ways",
            change.words,
            change.sites.len()
        )
    }

    pub(super) fn mill_sentence(&self, mill: &Mill) -> Option<String> {
        let deed = format!("takes an enemy piece on filling one of the {} mills", mill.sites.len());
        let protection =
            if mill.protects { " A piece in a mill is safe, unless all are." } else { "" };
        Some(format!("{} {deed}{}.{protection}", self.subject(), self.proviso(&mill.when)))
    }
}

/// What comes of a jump.
fn sequel(jump: Jump) -> String {
    let capture = if jump.captures { ", capturing it" } else { ", without capturing" };
    let chain = match jump.chain {
        Chain::Never => "",
        Chain::May => ", and may go on jumping",
        Chain::Must => ", and must go on while it can",
    };
    format!("{capture}{chain}")
}
