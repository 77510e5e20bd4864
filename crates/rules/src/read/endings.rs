//! Reads `[[endings]]`.

use loopwise_games::Outcome;

use super::node::{Node, Section};
use super::scope::Scope;
use crate::error::Result;
use crate::model::{CellSet, Ending, Test};

const COMMON_KEYS: [&str; 3] = ["result", "side", "when"];

/// Each kind of test, and the other keys that it may have.
const TESTS: [(&str, &[&str]); 6] = [
    ("line", &["holding", "except", "directions"]),
    ("pattern", &["holding", "except"]),
    ("cells", &["holding", "except"]),
    ("reach", &["piece"]),
    ("connect", &["piece", "directions"]),
    ("no_move", &[]),
];

impl Scope<'_> {
    /// `number` is its place among the file's endings.
    pub(super) fn ending(&self, section: Section<'_>, number: usize) -> Result<Ending> {
        let test_keys = TESTS.map(|(key, _)| key);
        let node = section.one_of(&test_keys)?;
        match TESTS.iter().find(|(key, _)| node.is_some_and(|node| node.key == *key)) {
            Some((key, keys)) => section.allow(
                &format!("an ending by `{key}`"),
                &[&COMMON_KEYS, &[*key][..], keys].concat(),
            )?,
            None => {
                section.allow("an ending with no test", &[&COMMON_KEYS[..], &test_keys].concat())?
            }
        }
        let when = self.conditions(section)?;
        let test = match node {
            Some(node) => self.test(section, node)?,
            None if when.is_empty() => {
                let remedy = "add `line`, `pattern`, `cells`, `reach`, `connect`, `no_move` or `when`, \
                              and give `side` if it is for one side only";
                return Err(section.error("this ending doesn't say when it happens", remedy));
            }
            None => Test::Always,
        };
        let results = [("win", Outcome::Win), ("lose", Outcome::Lose), ("draw", Outcome::Draw)];
        let result = section.require("result", "result = \"win\"")?.choice(&results)?;
        Ok(Ending { number, line: section.line(), side: self.side, test, when, result })
    }

    fn test(&self, section: Section<'_>, node: Node<'_>) -> Result<Test> {
        match node.key {
            "no_move" if node.truth()? => Ok(Test::NoMove),
            "no_move" => Err(node.error("`no_move` can only be true", "leave this ending out")),
            "reach" => {
                Ok(Test::Reach { pieces: self.actors(section)?, region: self.region(node)? })
            }
            "connect" => {
                let regions = node
                    .items()
                    .into_iter()
                    .map(|item| self.region(item))
                    .collect::<Result<Vec<_>>>()?;
                if regions.len() < 2 {
                    let remedy = "list them, as in connect = [\"top\", \"bottom\"]";
                    return Err(node.error("a connection needs two regions or more", remedy));
                }
                Ok(Test::Connection {
                    pieces: self.actors(section)?,
                    regions,
                    directions: self.directions(section)?,
                })
            }
            _ => self.pattern(section, node),
        }
    }

    fn pattern(&self, section: Section<'_>, node: Node<'_>) -> Result<Test> {
        let mut sites = self.sites(section, node)?;
        let holding = match section.get("holding") {
            Some(node) if node.is_list() => self.contents_of_each(node, &sites)?,
            Some(node) => vec![self.contents(node)?],
            None => vec![self.mine()],
        };
        let mut words = sites.words;
        for item in section.get("except").map(Node::items).unwrap_or_default() {
            let region = self.region(item)?;
            let before = sites.all.len();
            sites.all.retain(|site| !region.covers(CellSet::of(site)));
            if sites.all.len() == before {
                let remedy = "list in one text all the cells of a line that doesn't count, as in \"a1 b1 c1\"";
                return Err(item.error("no line or pattern lies wholly in these cells", remedy));
            }
            words += &format!(", but not within {}", item.words()?.join(" "));
        }
        let with_contents = |site: Vec<_>| {
            let mut site = Vec::from_iter(site.into_iter().zip(holding.iter().copied().cycle()));
            site.sort();
            site
        };
        let mut sites = Vec::from_iter(sites.all.into_iter().map(with_contents));
        sites.sort();
        sites.dedup();
        Ok(Test::Pattern { sites, holding, words })
    }
}
