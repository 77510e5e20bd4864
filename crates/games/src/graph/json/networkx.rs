//! The JSON of networkx's `node_link_data` and `adjacency_data`.

use loopwise_text::json::{Document, Object, RawValue, Value};
use loopwise_text::{ReadError, quote};

use super::attributes::AttributeReader;
use super::{Ending, NAME, REMARKS, declare, end_all, find, set_start, undeclared};
use crate::graph::multigraph::{Attributes, Mention, Multigraph, Walk};
use crate::graph::{Builder, Graph};

const SHAPE: &str =
    r#"write {"nodes": [{"id": "a"}, {"id": "b"}], "edges": [{"source": "a", "target": "b"}]}"#;
/// A file gives its links under one of these keys.
const LINKS: [&str; 3] = ["edges", "links", "adjacency"];
const OTHER_KEYS: [&str; 5] = ["nodes", "directed", "multigraph", "graph", "start"];
/// How deep the tuples in a node's name may nest.
const MAX_DEPTH: usize = 10;

pub(super) fn fits(top: &Object<'_>) -> bool {
    top.get("nodes").is_some() && LINKS.iter().any(|key| top.get(key).is_some())
}

pub(super) fn read(document: &Document, top: &Object<'_>, walk: Walk) -> Result<Graph, ReadError> {
    let mut reader = Reader {
        document,
        builder: walk.builder(),
        edges: Multigraph::default(),
        attributes: AttributeReader::new(document, walk),
    };
    let mut endings = Vec::new();
    reader.kind(top, walk)?;
    for node in reader.list(top, "nodes")? {
        endings.extend(reader.node(node)?);
    }
    for (key, raw) in top.iter() {
        match key {
            "edges" | "links" => reader.links(raw)?,
            "adjacency" => reader.adjacency(raw)?,
            _ => {}
        }
    }
    let start = reader.start(top)?;

    reader.edges.add_to(&mut reader.builder);
    let mut graph = reader.builder.finish();
    end_all(&mut graph, &endings, document)?;
    if let Some(start) = start {
        set_start(&mut graph, &node_name(document, start)?, document, start)?;
    }
    if top.get("directed").is_none() && walk != Walk::EitherWay {
        graph
            .notes
            .push(r#"each link is taken for a move to its target, as there is no "directed""#);
    }
    reader.attributes.add_note(&mut graph);
    Ok(graph)
}

struct Reader<'a> {
    document: &'a Document,
    builder: Builder,
    edges: Multigraph,
    attributes: AttributeReader<'a>,
}

impl Reader<'_> {
    /// Checks the keys at the top, and reads what kind of graph they say it is.
    fn kind(&mut self, top: &Object<'_>, walk: Walk) -> Result<(), ReadError> {
        let document = self.document;
        document.check_keys(top, &[&LINKS[..], &OTHER_KEYS, &REMARKS].concat())?;
        if let Some((key, raw)) = top.iter().filter(|(key, _)| LINKS.contains(key)).nth(1) {
            let cause = format!("`{key}` is a second list of links");
            return Err(document.error(raw, cause, "put them all in one"));
        }
        if let Some(directed) = top.get("directed")
            && !self.flag(directed)?
        {
            document.place(directed, walk.allow_undirected("this graph is undirected"))?;
            self.edges.is_undirected = true;
        }
        if let Some(multigraph) = top.get("multigraph") {
            self.edges.is_strict = !self.flag(multigraph)?;
        }
        Ok(())
    }

    fn flag(&self, raw: &RawValue) -> Result<bool, ReadError> {
        raw.get().parse().map_err(|_| {
            let cause = format!("`{}` is neither true nor false", quote(raw.get()));
            self.document.error(raw, cause, "write one of those, with no quotes")
        })
    }

    fn list<'b>(&self, top: &Object<'b>, key: &str) -> Result<Vec<&'b RawValue>, ReadError> {
        top.get(key).map_or(Ok(Vec::new()), |raw| self.document.list(raw, SHAPE))
    }

    /// Declares a node, and returns its ending if it has one. A mere name will do for a node.
    fn node<'b>(&mut self, raw: &'b RawValue) -> Result<Option<Ending<'b>>, ReadError> {
        let document = self.document;
        let mut id = raw;
        let mut outcome = None;
        if let Value::Object(node) = document.open(raw)? {
            id = self.required(&node, "id", raw)?;
            outcome = self.attributes.of_node(&node)?;
        }
        let position = declare(&mut self.builder.names, &node_name(document, id)?, document, id)?;
        Ok(outcome.map(|outcome| Ending { position, outcome, raw }))
    }

    /// Reads a list of links, each with its source and its target.
    fn links(&mut self, links: &RawValue) -> Result<(), ReadError> {
        for raw in self.document.list(links, SHAPE)? {
            let link = self.document.object(raw, SHAPE)?;
            let from = self.position(self.required(&link, "source", raw)?)?;
            let to = self.position(self.required(&link, "target", raw)?)?;
            self.mention(from, to, &link, &["source", "target", "key"])?;
        }
        Ok(())
    }

    /// Reads a list of links for each node, in the order of the nodes.
    fn adjacency(&mut self, adjacency: &RawValue) -> Result<(), ReadError> {
        let document = self.document;
        let remedy = r#"give each node a list such as [{"id": "b"}], in the order of "nodes""#;
        let lists = document.list(adjacency, remedy)?;
        let nodes = self.builder.names.len();
        if lists.len() != nodes {
            let cause = format!("`adjacency` has {} lists for {nodes} nodes", lists.len());
            return Err(document.error(adjacency, cause, remedy));
        }
        for (from, list) in (0..).zip(lists) {
            for raw in document.list(list, remedy)? {
                let link = document.object(raw, remedy)?;
                let to = self.position(self.required(&link, "id", raw)?)?;
                self.mention(from, to, &link, &["id", "key"])?;
            }
        }
        Ok(())
    }

    fn mention(
        &mut self,
        from: u32,
        to: u32,
        link: &Object<'_>,
        structural: &[&str],
    ) -> Result<(), ReadError> {
        let found = self.attributes.of_link(link, structural)?;
        let attributes = Attributes {
            again: found.again,
            name: found.name.map(|name| self.edges.keep(&name)),
            label: found.label.map(|label| self.edges.keep(&label)),
        };
        // Only a multigraph's links have keys.
        let key = link.get("key").filter(|_| !self.edges.is_strict);
        let key = key.map(|key| self.edges.keep(key.get()));
        self.edges.mention(Mention { from, to, key, attributes }, Attributes::default());
        Ok(())
    }

    /// The start, which may be among the graph's attributes or beside them.
    fn start<'b>(&mut self, top: &Object<'b>) -> Result<Option<&'b RawValue>, ReadError> {
        let mut start = top.get("start");
        let Some(graph) = top.get("graph") else { return Ok(start) };
        for (key, raw) in graph_attributes(self.document, graph)? {
            if key != "start" {
                self.attributes.pass_over(&key, raw)?;
            } else if raw.get() != "null" && start.replace(raw).is_some() {
                return Err(self.document.repeated(raw, "start"));
            }
        }
        Ok(start)
    }

    fn position(&self, raw: &RawValue) -> Result<u32, ReadError> {
        let names = &self.builder.names;
        let name = node_name(self.document, raw)?;
        find(names, &name, raw).ok_or_else(|| undeclared(names, &name, "nodes", self.document, raw))
    }

    /// The value of a `key` of the `object` that `raw` spells.
    fn required<'b>(
        &self,
        object: &Object<'b>,
        key: &str,
        raw: &RawValue,
    ) -> Result<&'b RawValue, ReadError> {
        let lacking = || format!(r#"`{}` has no "{key}""#, quote(raw.get()));
        object.get(key).ok_or_else(|| self.document.error(raw, lacking(), SHAPE))
    }
}

/// `node_link_data` saves them as an object, and `adjacency_data` as a list of pairs.
fn graph_attributes<'a>(
    document: &Document,
    graph: &'a RawValue,
) -> Result<Vec<(String, &'a RawValue)>, ReadError> {
    let remedy = r#"write "graph": {"start": "a"}"#;
    let mut attributes = Vec::new();
    if let Value::Object(object) = document.open(graph)? {
        attributes.extend(object.iter().map(|(key, raw)| (key.to_owned(), raw)));
        return Ok(attributes);
    }
    for pair in document.list(graph, remedy)? {
        let [key, raw] = document.list(pair, remedy)?[..] else {
            return Err(document.error(pair, "this is not a key and a value", remedy));
        };
        attributes.push((document.text(key, remedy)?, raw));
    }
    Ok(attributes)
}

/// JSON saves a tuple as a list. It is named as Python prints it, such as `(0, 1)`.
fn node_name(document: &Document, raw: &RawValue) -> Result<String, ReadError> {
    if raw.get().starts_with('[') { tuple_name(document, raw, 0) } else { document.text(raw, NAME) }
}

fn tuple_name(document: &Document, raw: &RawValue, depth: usize) -> Result<String, ReadError> {
    let mut parts = Vec::new();
    for item in document.list(raw, NAME)? {
        parts.push(match item.get() {
            "true" => "True".to_owned(),
            "false" => "False".to_owned(),
            "null" => "None".to_owned(),
            text if text.starts_with('"') => format!("'{}'", document.text(item, NAME)?),
            text if text.starts_with('[') && depth < MAX_DEPTH => {
                tuple_name(document, item, depth + 1)?
            }
            _ => document.text(item, NAME)?,
        });
    }
    let last_comma = if parts.len() == 1 { "," } else { "" };
    Ok(format!("({}{last_comma})", parts.join(", ")))
}
