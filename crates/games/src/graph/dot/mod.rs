//! Graphs in Graphviz's DOT language.
//!
//! The crates that parse it recurse without limit and keep no lines, which a
//! clear message needs.

mod scopes;
mod tokens;

use std::borrow::Cow;
use std::collections::BTreeMap;

use loopwise_text::{Problem, ReadError, quote};

use super::multigraph::{Mention, Multigraph, Walk};
use super::{Builder, Graph, again};
use crate::Outcome;
use scopes::{Dir, Given, Scopes};
use tokens::Tokens;

const MAX_DEPTH: usize = 100;
/// An arrow between two subgraphs is a move for every pair.
const MAX_MOVES_AN_ARROW: usize = 10_000_000;

/// Whether a text that begins with `head` is DOT.
pub(super) fn starts(head: &str) -> bool {
    let opens_a_graph = || -> Result<bool, ReadError> {
        let mut tokens = Tokens::new(head)?;
        tokens.accept("strict")?;
        if tokens.is_at("digraph") {
            // Even if its name is faulty, which then gets DOT's own message.
            return Ok(head.contains('{'));
        }
        let is_graph = tokens.accept("graph")?;
        tokens.accept_id()?;
        Ok(is_graph && tokens.is_at("{"))
    };
    opens_a_graph().unwrap_or(false)
}

pub(super) fn read(text: &str, walk: Walk) -> Result<Graph, ReadError> {
    let mut parser = Parser {
        tokens: Tokens::new(text)?,
        walk,
        builder: walk.builder(),
        edges: Multigraph::default(),
        scopes: Scopes::default(),
        outcomes: BTreeMap::new(),
        start: None,
        chance_line: None,
        ignored_outcome: None,
    };
    parser.graph()?;
    parser.finish()
}

/// A value, and the line that gives it.
struct Stated<T> {
    value: T,
    line: u64,
}

/// What stands on one side of an arrow.
enum Operand<'a> {
    /// Nodes that are listed by name.
    Nodes(Vec<u32>),
    /// The nodes of a subgraph with no name, in the order in which they were made.
    Anonymous(Vec<u32>),
    /// A subgraph that has a name, and so could gain nodes before the statement ends.
    Named(Cow<'a, str>),
}

struct Parser<'a> {
    tokens: Tokens<'a>,
    walk: Walk,
    builder: Builder,
    edges: Multigraph,
    scopes: Scopes<'a>,
    outcomes: BTreeMap<u32, Stated<Option<Outcome>>>,
    start: Option<Stated<Cow<'a, str>>>,
    /// The line that marks a picture of a game with dice or scores.
    chance_line: Option<u64>,
    /// The first line that puts an outcome after a subgraph.
    ignored_outcome: Option<u64>,
}

impl<'a> Parser<'a> {
    fn graph(&mut self) -> Result<(), ReadError> {
        self.edges.is_strict = self.tokens.accept("strict")?;
        let line = self.tokens.line;
        if self.tokens.accept("graph")? {
            let allowed = self.walk.allow_undirected("this graph is undirected");
            allowed.map_err(|problem| problem.at(line))?;
            self.edges.is_undirected = true;
        } else {
            self.tokens.expect("digraph")?;
        }
        self.tokens.accept_id()?;
        self.block()?;
        if !self.tokens.is_at_end() {
            let cause = "there is more after the graph";
            return Err(self.tokens.error(cause, "keep one game in a file"));
        }
        Ok(())
    }

    /// Statements in braces.
    fn block(&mut self) -> Result<(), ReadError> {
        self.tokens.expect("{")?;
        while !self.tokens.accept("}")? {
            if self.tokens.accept("node")? {
                let outcome = self.attributes(false)?.outcome;
                self.scopes.set_defaults(Given { outcome, ..Given::default() });
            } else if self.tokens.accept("edge")? {
                let given = self.attributes(false)?;
                self.scopes.set_defaults(Given { outcome: None, key: None, ..given });
            } else if self.tokens.accept("graph")? {
                self.attributes(true)?;
            } else if !self.tokens.accept(";")? {
                self.statement()?;
            }
        }
        Ok(())
    }

    /// An attribute of the graph, or else operands with any arrows between them.
    fn statement(&mut self) -> Result<(), ReadError> {
        let line = self.tokens.line;
        let first = self.tokens.accept_id()?;
        if let Some(key) = &first
            && self.tokens.accept("=")?
        {
            let value = self.tokens.expect_id()?;
            self.set_graph_attribute(key, value, line);
            return Ok(());
        }
        let mut operands = vec![self.operand(first)?];
        while self.accept_arrow()? {
            let name = self.tokens.accept_id()?;
            operands.push(self.operand(name)?);
        }
        let given = self.attributes(false)?;
        match (&operands[..], given.outcome) {
            ([_], None) => {}
            ([Operand::Nodes(nodes)], Some(value)) => {
                self.outcomes.extend(nodes.iter().map(|&node| (node, Stated { value, line })));
            }
            ([_], Some(_)) => self.ignored_outcome = self.ignored_outcome.or(Some(line)),
            (_, Some(Some(_))) => {
                let remedy = "give it to a position, as in `b [outcome=win]`";
                return Err(ReadError::at(line, "a move has an outcome", remedy));
            }
            _ => {
                for [tails, heads] in operands.array_windows() {
                    self.connect(tails, heads, given).map_err(|problem| problem.at(line))?;
                }
            }
        }
        Ok(())
    }

    fn accept_arrow(&mut self) -> Result<bool, ReadError> {
        let [arrow, other] = if self.edges.is_undirected { ["--", "->"] } else { ["->", "--"] };
        if self.tokens.is_at(other) {
            let remedy = "write `->` in a `digraph`, and `--` in an undirected `graph`";
            return Err(self.tokens.error(format!("`{other}` has no place in this graph"), remedy));
        }
        self.tokens.accept(arrow)
    }

    /// A list of nodes whose `first` name has been read, or else a subgraph.
    fn operand(&mut self, first: Option<Cow<'a, str>>) -> Result<Operand<'a>, ReadError> {
        let Some(first) = first else { return self.subgraph() };
        let mut nodes = vec![self.node(&first)?];
        while self.tokens.accept(",")? {
            let name = self.tokens.expect_id()?;
            nodes.push(self.node(&name)?);
        }
        Ok(Operand::Nodes(nodes))
    }

    fn node(&mut self, name: &str) -> Result<u32, ReadError> {
        if name.is_empty() {
            return Err(self.tokens.error("a position has an empty name", "give it one"));
        }
        let next_new = self.builder.names.len() as u32;
        let node = self.builder.names.number(name);
        // A default applies only where a node is first mentioned.
        if node == next_new
            && let Some(value) = self.scopes.defaults().outcome
        {
            self.outcomes.insert(node, Stated { value, line: self.tokens.line });
        }
        self.scopes.add_node(node);
        // A port only says where on a node an arrow touches.
        while self.tokens.accept(":")? {
            self.tokens.expect_id()?;
        }
        Ok(node)
    }

    fn subgraph(&mut self) -> Result<Operand<'a>, ReadError> {
        let name = if self.tokens.accept("subgraph")? { self.tokens.accept_id()? } else { None };
        if !self.tokens.is_at("{") {
            return Err(self.tokens.unexpected("a name or `{`"));
        }
        if self.scopes.depth() == MAX_DEPTH {
            let cause = format!("subgraphs are nested over {MAX_DEPTH} deep");
            return Err(self.tokens.error(cause, "flatten them"));
        }
        self.scopes.open(name.as_deref());
        self.block()?;
        let subgraph = self.scopes.close();
        let Some(name) = name else { return Ok(Operand::Anonymous(subgraph.sorted_nodes())) };
        self.scopes.keep(name.clone(), subgraph);
        Ok(Operand::Named(name))
    }

    /// Mentions an edge from each of the `tails` to each of the `heads`.
    fn connect(
        &mut self,
        tails: &Operand<'_>,
        heads: &Operand<'_>,
        given: Given,
    ) -> Result<(), Problem> {
        let moves = tails.len(&self.scopes).saturating_mul(heads.len(&self.scopes));
        if moves == 0 {
            // Listing the other side could take time that no move pays for.
            return Ok(());
        } else if moves > MAX_MOVES_AN_ARROW {
            let cause = format!("this arrow stands for over {MAX_MOVES_AN_ARROW} moves");
            return Err(Problem::new(cause, "use an edge list"));
        }
        let defaults = self.scopes.defaults();
        self.check_dir(given.dir.or(defaults.dir))?;
        let heads = heads.nodes(&self.scopes);
        for &from in tails.nodes(&self.scopes).iter() {
            for &to in heads.iter() {
                let mention = Mention { from, to, key: given.key, attributes: given.edge };
                self.edges.mention(mention, defaults.edge);
            }
        }
        Ok(())
    }

    /// Refuses an arrow that is drawn otherwise than its move goes.
    fn check_dir(&self, dir: Option<Dir>) -> Result<(), Problem> {
        match dir {
            Some(Dir::Both) => self.walk.allow_undirected("`dir=both` draws an arrow each way"),
            Some(Dir::None) => self.walk.allow_undirected("`dir=none` draws no arrow"),
            Some(Dir::Back) if self.walk != Walk::EitherWay => Err(Problem::new(
                "`dir=back` draws an arrow that the move doesn't follow",
                "remove it, and write the ends in the order of the move",
            )),
            _ => Ok(()),
        }
    }

    /// Any lists of attributes that come next.
    fn attributes(&mut self, are_of_the_graph: bool) -> Result<Given, ReadError> {
        let mut given = Given::default();
        while self.tokens.accept("[")? {
            while !self.tokens.accept("]")? {
                let line = self.tokens.line;
                let key = self.tokens.expect_id()?;
                let has_value = self.tokens.accept("=")?;
                let value = if has_value { self.tokens.expect_id()? } else { "true".into() };
                if are_of_the_graph {
                    self.set_graph_attribute(&key, value, line);
                } else {
                    self.set(&mut given, &key, &value).map_err(|problem| problem.at(line))?;
                }
                if !self.tokens.accept(",")? {
                    self.tokens.accept(";")?;
                }
            }
        }
        Ok(given)
    }

    /// Graphviz's own attributes are in lower case, and a game's may be in any.
    fn set(&mut self, given: &mut Given, key: &str, value: &str) -> Result<(), Problem> {
        match key.to_ascii_lowercase().as_str() {
            "outcome" if value.is_empty() => given.outcome = Some(None),
            "outcome" => given.outcome = Some(Some(Outcome::from_word(value)?)),
            "again" => given.edge.again = Some(again(value)?),
            "move" => given.edge.name = Some(self.edges.keep(value)),
            "label" => given.edge.label = Some(self.edges.keep(value)),
            "dir" => given.dir = Some(Dir::from_word(value)),
            _ if key == "key" => given.key = Some(self.edges.keep(value)),
            _ => {}
        }
        Ok(())
    }

    fn set_graph_attribute(&mut self, key: &str, value: Cow<'a, str>, line: u64) {
        if key.eq_ignore_ascii_case("start") && self.scopes.depth() == 0 {
            self.start = Some(Stated { value, line });
        } else if key == "class" && value == "loopwise-chance" {
            self.chance_line = Some(line);
        }
    }

    fn finish(mut self) -> Result<Graph, ReadError> {
        if let Some(line) = self.chance_line {
            let cause = "this is a picture of a game with dice or scores, which DOT can't hold";
            return Err(ReadError::at(line, cause, "give that game as JSON, or as a table"));
        }
        self.edges.add_to(&mut self.builder);
        let mut graph = self.builder.finish();
        for (node, Stated { value, line }) in self.outcomes {
            if let Some(outcome) = value {
                graph.end(node, outcome, line)?;
            }
        }
        if let Some(start) = self.start.filter(|start| !start.value.is_empty()) {
            set_start(&mut graph, &start.value, start.line)?;
        }
        if let Some(line) = self.ignored_outcome {
            graph.notes.push(format!(
                "line {line}: an outcome after a subgraph is taken for nothing, as in Graphviz; \
                 to give it to several positions, write `b, c [outcome=win]`"
            ));
        }
        if let Some(note) = self.tokens.note {
            graph.notes.push(note);
        }
        Ok(graph)
    }
}

impl Operand<'_> {
    fn len(&self, scopes: &Scopes<'_>) -> usize {
        match self {
            Self::Nodes(nodes) | Self::Anonymous(nodes) => nodes.len(),
            Self::Named(name) => scopes.child(name).node_count(),
        }
    }

    fn nodes(&self, scopes: &Scopes<'_>) -> Cow<'_, [u32]> {
        match self {
            Self::Nodes(nodes) | Self::Anonymous(nodes) => nodes.into(),
            Self::Named(name) => scopes.child(name).sorted_nodes().into(),
        }
    }
}

/// `start` is also Graphviz's attribute for the seed of a layout. It is taken for that if it
/// names no position, and is a number, or `random`, `regular` or `self` with any number after it.
fn set_start(graph: &mut Graph, name: &str, line: u64) -> Result<(), ReadError> {
    let Err(unknown) = graph.set_start(name) else { return Ok(()) };
    let style = name.trim_end_matches(|mark: char| mark.is_ascii_digit()).trim_end();
    if !["", "random", "regular", "self"].iter().any(|known| known.eq_ignore_ascii_case(style)) {
        return Err(unknown.problem().at(line));
    }
    graph.notes.push(format!(
        "line {line}: `start={}` is taken for the seed of a layout, as it names no position",
        quote(name)
    ));
    Ok(())
}
