//! Reads `[[moves]]` and `[mill]`.

use loopwise_text::quote;

use super::node::{Node, Section};
use super::scope::Scope;
use super::sites::{SITE_KEYS, check_length};
use crate::error::Result;
use crate::model::{
    Action, After, CellSet, Chain, Change, Contents, Direction, Distance, Jump, MOST_CELLS, Mill,
    MoveRule,
};

const COMMON_KEYS: [&str; 4] = ["move", "side", "when", "compulsory"];

/// Each kind of move, and the other keys that it may have.
const KINDS: [(&str, &[&str]); 9] = [
    ("place", &["piece", "to", "onto"]),
    ("drop", &["piece", "to", "directions"]),
    ("step", &["piece", "from", "to", "onto", "directions"]),
    ("slide", &["piece", "from", "to", "onto", "directions", "distance"]),
    ("fly", &["piece", "from", "to", "onto"]),
    ("jump", &["piece", "from", "to", "directions", "over", "capture", "chain"]),
    ("leave", &["piece", "from"]),
    ("pass", &[]),
    ("change", &["line", "pattern", "cells", "directions", "from", "to", "before", "after"]),
];

impl Scope<'_> {
    /// `number` is its place among the file's moves.
    pub(super) fn move_rule(&self, section: Section<'_>, number: usize) -> Result<MoveRule> {
        if section.get("move").is_none() {
            let mut every_key =
                Vec::from_iter(COMMON_KEYS.iter().chain(KINDS.iter().flat_map(|(_, keys)| *keys)));
            every_key.sort();
            every_key.dedup();
            section.allow("a move", &every_key)?;
        }
        let choices = KINDS.map(|(kind, keys)| (kind, (kind, keys)));
        let (kind, keys) = section.require("move", "move = \"step\"")?.choice(&choices)?;
        if let (Some(node), true) = (section.get("capture"), keys.contains(&"onto")) {
            let remedy = "to capture what it lands on, write onto = \"empty or theirs\"";
            return Err(node.error("only a jump has `capture`", remedy));
        }
        section.allow(&format!("a {kind}"), &[&COMMON_KEYS, keys].concat())?;

        let action = match kind {
            "place" => Action::Place,
            "drop" => Action::Drop,
            "step" => Action::Slide(Distance::Between(1, 1)),
            "slide" => Action::Slide(distance(section)?),
            "fly" => Action::Fly,
            "jump" => Action::Jump(self.jump(section)?),
            "leave" => section.require("from", "from = \"far\"").map(|_| Action::Leave)?,
            "pass" => Action::Pass,
            _ => Action::Change(self.change(section)?),
        };
        Ok(MoveRule {
            number,
            line: section.line(),
            side: self.side,
            action,
            pieces: self.actors(section)?,
            directions: if kind == "drop" {
                vec![self.fall(section)?]
            } else {
                self.directions(section)?
            },
            from: self.region_or_all(section, "from")?,
            to: self.region_or_all(section, "to")?,
            onto: section.read("onto", |node| self.contents(node))?.unwrap_or(Contents::VACANT),
            when: self.move_conditions(section)?,
            is_compulsory: section.read("compulsory", Node::truth)?.unwrap_or(false),
        })
    }

    /// The direction in which a dropped piece falls.
    fn fall(&self, section: Section<'_>) -> Result<Direction> {
        match (section.get("directions"), &self.directions(section)?[..]) {
            (None, _) => Ok(Direction::DOWN),
            (Some(_), &[direction @ Direction::Compass(_)]) => Ok(direction),
            (Some(node), _) => Err(node
                .error("a piece can fall only one way", "name one, and add a move for each other")),
        }
    }

    fn jump(&self, section: Section<'_>) -> Result<Jump> {
        let over = section.read("over", |node| self.contents(node))?.unwrap_or(self.theirs());
        if let Some(node) = section.get("over").filter(|_| over.meets(Contents::VACANT)) {
            let remedy = "write `occupied` for any piece, and use a slide to cross an empty cell";
            return Err(node.error("a jump must be over a piece", remedy));
        }
        let chains = [("no", Chain::Never), ("may", Chain::May), ("must", Chain::Must)];
        let captures = section.read("capture", Node::truth)?.unwrap_or(true);
        let chain = section.read("chain", |node| node.choice(&chains))?.unwrap_or(Chain::Never);
        if chain == Chain::Must && !captures {
            let cause =
                "a piece that must go on, and captures nothing, could jump to and fro for ever";
            return Err(section.error(cause, "write chain = \"may\""));
        }
        Ok(Jump { over, captures, chain })
    }

    fn change(&self, section: Section<'_>) -> Result<Change> {
        let missing =
            || section.error("this change doesn't say where", "add `line`, `pattern` or `cells`");
        let mut sites = self.sites(section, section.one_of(&SITE_KEYS)?.ok_or_else(missing)?)?;
        let before = section.require("before", "before = [\"mine\", \"empty\"]")?;
        let before = self.contents_of_each(before, &sites)?;
        let after = section.require("after", "after = [\"empty\", \"mine\"]")?;
        check_length(after, &sites)?;
        let length = after.items().len();
        let after = after
            .items()
            .into_iter()
            .enumerate()
            .map(|(place, item)| self.after(item, place, length));
        let after = after.collect::<Result<_>>()?;

        let from = self.region_or_all(section, "from")?;
        let to = self.region_or_all(section, "to")?;
        sites.all.retain(|site| from.has(site[0]) && to.has(site[site.len() - 1]));
        Ok(Change { sites: sites.all, words: sites.words, before, after })
    }

    /// The item at a `place` in an `after` list of some `length`.
    fn after(&self, item: Node<'_>, place: usize, length: usize) -> Result<After> {
        let text = item.text()?;
        if text == "same" {
            return Ok(After::WhatWasAt(place));
        } else if text.parse::<i64>().is_ok() {
            return Ok(After::WhatWasAt(item.number(1..=length)? - 1));
        }
        match Vec::from_iter(self.contents(item)?.iter())[..] {
            [piece] => Ok(After::Piece(piece)),
            _ => Err(item.error(
                format!(
                    "`{}` is not exactly one thing for {}",
                    quote(&text),
                    self.sides[self.side as usize]
                ),
                "name one piece, `empty`, `same`, or the number of the cell whose piece comes here",
            )),
        }
    }

    pub(super) fn mill(&self, section: Section<'_>) -> Result<Mill> {
        section.allow(
            "[mill]",
            &["line", "pattern", "cells", "directions", "protects", "side", "when"],
        )?;
        let node =
            section.one_of(&SITE_KEYS)?.map_or_else(|| section.require("line", "line = 3"), Ok)?;
        let mut sites =
            Vec::from_iter(self.sites(section, node)?.all.iter().map(|site| CellSet::of(site)));
        sites.sort();
        sites.dedup();
        Ok(Mill {
            line: section.line(),
            side: self.side,
            sites,
            protects: section.read("protects", Node::truth)?.unwrap_or(true),
            when: self.move_conditions(section)?,
        })
    }
}

fn distance(section: Section<'_>) -> Result<Distance> {
    let Some(node) = section.get("distance") else { return Ok(Distance::Between(1, MOST_CELLS)) };
    let text = node.text()?;
    let (least, most) = text.split_once('-').unwrap_or((&text, &text));
    match (text.as_str(), least.trim().parse(), most.trim().parse()) {
        ("any", ..) => Ok(Distance::Between(1, MOST_CELLS)),
        ("furthest" | "farthest", ..) => match section.get("onto") {
            Some(onto) => {
                Err(onto.error("the furthest slide stops before any piece", "leave `onto` out"))
            }
            None => Ok(Distance::Furthest),
        },
        (_, Ok(least @ 1..), Ok(most @ ..=MOST_CELLS)) if least <= most => {
            Ok(Distance::Between(least, most))
        }
        _ => {
            let remedy =
                "write \"any\", \"furthest\", a number of cells, or a range such as \"1-3\"";
            Err(node.error(format!("`{}` is not a distance", quote(&text)), remedy))
        }
    }
}
