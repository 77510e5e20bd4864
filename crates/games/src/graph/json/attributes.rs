//! The attributes that networkx keeps on a node or a link.
//!
//! They may be anything. Those that bear on a game are obeyed or refused, and a note lists the rest.

use loopwise_text::json::{Document, Object, RawValue};
use loopwise_text::{ReadError, nearest, quote};

use super::NAME;
use crate::Outcome;
use crate::graph::multigraph::Walk;
use crate::graph::{Graph, again};

/// A game that has these is not one of win, lose or draw.
const CHANCE_AND_SCORES: [&str; 3] = ["roll", "score", "points"];
/// The most keys that the note lists.
const MOST_NOTED: usize = 8;

/// What a link's attributes say of its move.
#[derive(Default)]
pub(super) struct LinkAttributes {
    pub(super) again: Option<bool>,
    pub(super) name: Option<String>,
    pub(super) label: Option<String>,
}

pub(super) struct AttributeReader<'a> {
    document: &'a Document,
    walk: Walk,
    /// The first keys that bore on nothing.
    unused: Vec<String>,
}

impl<'a> AttributeReader<'a> {
    pub(super) fn new(document: &'a Document, walk: Walk) -> Self {
        Self { document, walk, unused: Vec::new() }
    }

    /// A node's outcome, if it has one.
    pub(super) fn of_node(&mut self, node: &Object<'_>) -> Result<Option<Outcome>, ReadError> {
        let document = self.document;
        document.check_repeats(node)?;
        let mut outcome = None;
        for (key, raw) in node.iter().filter(|&(key, raw)| key != "id" && is_given(raw)) {
            if key.eq_ignore_ascii_case("outcome") {
                outcome =
                    Some(document.place(raw, Outcome::from_word(&document.text(raw, NAME)?))?);
            } else {
                self.pass_over(key, raw)?;
            }
        }
        Ok(outcome)
    }

    /// The caller reads the keys that are `structural`, such as `source`.
    pub(super) fn of_link(
        &mut self,
        link: &Object<'_>,
        structural: &[&str],
    ) -> Result<LinkAttributes, ReadError> {
        let document = self.document;
        document.check_repeats(link)?;
        let mut found = LinkAttributes::default();
        for (key, raw) in
            link.iter().filter(|(key, raw)| !structural.contains(key) && is_given(raw))
        {
            let text = || document.text(raw, NAME);
            match key.to_ascii_lowercase().as_str() {
                "again" | "extra_turn" | "extra turn" => {
                    found.again = Some(document.place(raw, again(&text()?))?);
                }
                "move" => found.name = Some(text()?),
                "label" => found.label = Some(text()?),
                lower if is_two_way(lower, raw) => {
                    let cause = format!("`{}` makes this link undirected", quote(key));
                    document.place(raw, self.walk.allow_undirected(&cause))?;
                }
                "dir" | "direction" if raw.get() != r#""forward""# => {
                    let cause = format!("`{}` may turn this link round", quote(key));
                    let remedy = "remove it, and give the ends in the order of the move";
                    return Err(document.error(raw, cause, remedy));
                }
                _ => self.pass_over(key, raw)?,
            }
        }
        Ok(found)
    }

    /// Notes a key that is not read, unless leaving it out could change the game.
    pub(super) fn pass_over(&mut self, key: &str, raw: &RawValue) -> Result<(), ReadError> {
        if self.unused.iter().any(|unused| unused == key) {
            return Ok(());
        }
        if CHANCE_AND_SCORES.iter().any(|known| known.eq_ignore_ascii_case(key)) {
            let cause =
                format!("the key `{}` is for chance or scores, which are not read", quote(key));
            return Err(self.document.error(raw, cause, "remove it, or rename it"));
        }
        if nearest(key, ["again", "outcome"]).is_some() {
            let cause = format!("the key `{}` is not known here", quote(key));
            let remedy = "write `again` on a link and `outcome` on a node, or rename it";
            return Err(self.document.error(raw, cause, remedy));
        }
        if self.unused.len() < MOST_NOTED {
            self.unused.push(key.to_owned());
        }
        Ok(())
    }

    pub(super) fn add_note(&self, graph: &mut Graph) {
        if !self.unused.is_empty() {
            let keys = Vec::from_iter(self.unused.iter().map(|key| quote(key))).join("`, `");
            graph.notes.push(format!("`{keys}` is taken for nothing that bears on the game"));
        }
    }
}

/// An empty cell of a table becomes a null or an empty string.
fn is_given(raw: &RawValue) -> bool {
    !matches!(raw.get(), "null" | r#""""#)
}

/// Whether an attribute says, in the words of Gephi, Graphviz or the like, that a link goes both ways.
fn is_two_way(key: &str, raw: &RawValue) -> bool {
    let is = |words: &[&str]| {
        words.iter().any(|word| word.eq_ignore_ascii_case(raw.get().trim_matches('"')))
    };
    match key {
        "directed" => is(&["false", "0"]),
        "undirected" | "bidirectional" => is(&["true", "1"]),
        "type" => is(&["undirected", "mutual"]),
        "dir" | "direction" => is(&["both", "none", "undirected"]),
        _ => false,
    }
}
