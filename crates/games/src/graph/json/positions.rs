//! An object that gives each position its moves or its outcome.

use loopwise_text::json::{Document, Object, RawValue, Value};
use loopwise_text::{ReadError, quote};

use super::attributes::AttributeReader;
use super::{Ending, NAME, SHAPE, declare, end_all, find, undeclared};
use crate::Outcome;
use crate::graph::multigraph::Walk;
use crate::graph::{Builder, Graph, again};

/// Reads the object under `"positions"`, which declares every position.
pub(super) fn read(
    document: &Document,
    positions: &Object<'_>,
    walk: Walk,
) -> Result<Graph, ReadError> {
    Reader::new(document, walk, false).read(positions)
}

/// Reads a dict as Python saves it. Positions with no move are often left out of one.
pub(super) fn read_bare(
    document: &Document,
    positions: &Object<'_>,
    walk: Walk,
) -> Result<Graph, ReadError> {
    refuse_columns(document, positions)?;
    let mut graph = Reader::new(document, walk, true).read(positions)?;
    let declared = positions.iter().count();
    if graph.names.len() > declared && walk != Walk::Chart {
        let name = quote(graph.names.name(declared as u32));
        graph.notes.push(format!(
            "`{name}` is taken for a position with no move, like any name that is not a key"
        ));
    }
    Ok(graph)
}

/// A table of moves is also saved as a dict of lists, with a column under each heading.
fn refuse_columns(document: &Document, positions: &Object<'_>) -> Result<(), ReadError> {
    for [from, to] in [["from", "to"], ["source", "target"], ["winner", "loser"]] {
        if let (Some(tails), Some(heads)) = (positions.get(from), positions.get(to))
            && let (Value::List(tail_list), Value::List(head_list)) =
                (document.open(tails)?, document.open(heads)?)
            && tail_list.len() == head_list.len()
        {
            let cause = format!("`{from}` and `{to}` could be positions, or a table's columns");
            let remedy = r#"save a table as CSV, or put positions under "positions""#;
            return Err(document.error(tails, cause, remedy));
        }
    }
    Ok(())
}

struct Reader<'a> {
    document: &'a Document,
    is_bare: bool,
    builder: Builder,
    attributes: AttributeReader<'a>,
}

impl<'a> Reader<'a> {
    fn new(document: &'a Document, walk: Walk, is_bare: bool) -> Self {
        let attributes = AttributeReader::new(document, walk);
        Self { document, is_bare, builder: walk.builder(), attributes }
    }

    fn read(mut self, positions: &Object<'_>) -> Result<Graph, ReadError> {
        let document = self.document;
        for (name, raw) in positions.iter() {
            declare(&mut self.builder.names, name, document, raw)?;
        }
        let mut endings = Vec::new();
        for (from, (name, raw)) in (0..).zip(positions.iter()) {
            match document.open(raw)? {
                Value::List(moves) => {
                    moves.into_iter().try_for_each(|raw| self.add_move(from, raw))?
                }
                Value::Object(targets) if self.is_bare => self.add_targets(from, &targets)?,
                Value::Object(_) => {
                    let cause = "this is neither a list of moves nor an outcome";
                    return Err(document.error(raw, cause, SHAPE));
                }
                Value::Text(word) => {
                    let outcome = self.outcome(name, &word, raw)?;
                    endings.push(Ending { position: from, outcome, raw });
                }
            }
        }

        let mut graph = self.builder.finish();
        end_all(&mut graph, &endings, document)?;
        self.attributes.add_note(&mut graph);
        Ok(graph)
    }

    /// Reads the `word` that stands under a `key` in place of a list.
    fn outcome(&self, key: &str, word: &str, raw: &RawValue) -> Result<Outcome, ReadError> {
        let outcome = Outcome::from_word(word);
        if self.is_bare && outcome.is_err() {
            let cause = format!("`{}` has `{}`, which is no outcome", quote(key), quote(word));
            let remedy = r#"give each key a list such as ["b"], or else win, lose or draw"#;
            return Err(self.document.error(raw, cause, remedy));
        }
        self.document.place(raw, outcome)
    }

    /// Reads a move that is a position's name, or an object with `"to"`.
    fn add_move(&mut self, from: u32, raw: &RawValue) -> Result<(), ReadError> {
        let document = self.document;
        if !raw.get().starts_with('{') {
            let to = self.target(&document.text(raw, NAME)?, raw)?;
            self.builder.add_link(from, to, false, "");
            return Ok(());
        }
        let fields = document.object(raw, SHAPE)?;
        document.check_keys(&fields, &["to", "move", "again"])?;
        let Some(to) = fields.get("to") else {
            return Err(document.error(raw, r#"this move has no "to""#, "say where it leads"));
        };
        let to = self.target(&document.text(to, NAME)?, to)?;
        let text = |key| fields.get(key).map_or(Ok(String::new()), |raw| document.text(raw, NAME));
        let again = document.place(raw, again(&text("again")?))?;
        self.builder.add_link(from, to, again, &text("move")?);
        Ok(())
    }

    /// Reads the inner dict of networkx's dict of dicts, which gives each target its attributes.
    fn add_targets(&mut self, from: u32, targets: &Object<'_>) -> Result<(), ReadError> {
        let document = self.document;
        document.check_repeats(targets)?;
        for (name, raw) in targets.iter() {
            let fields = match document.open(raw)? {
                Value::Object(fields) if fields.iter().all(|(_, value)| is_flat(value)) => fields,
                _ => {
                    let cause = format!("the key `{}` is not known", quote(name));
                    return Err(document.error(raw, cause, SHAPE));
                }
            };
            let to = self.target(name, raw)?;
            let link = self.attributes.of_link(&fields, &[])?;
            let name = link.name.or(link.label).unwrap_or_default();
            self.builder.add_link(from, to, link.again.unwrap_or(false), &name);
        }
        Ok(())
    }

    /// The position that a move leads to.
    fn target(&mut self, name: &str, raw: &RawValue) -> Result<u32, ReadError> {
        let names = &mut self.builder.names;
        match find(names, name, raw) {
            Some(position) => Ok(position),
            None if self.is_bare && raw.get() != "null" => declare(names, name, self.document, raw),
            None => Err(undeclared(names, name, "positions", self.document, raw)),
        }
    }
}

fn is_flat(raw: &RawValue) -> bool {
    !raw.get().starts_with(['[', '{'])
}
