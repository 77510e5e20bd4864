//! Graphs in Graphviz's DOT language.
//!
//! The crates that parse it recurse without limit and keep no lines, which a
//! clear message needs.

mod tokens;

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};

use loopwise_text::{ReadError, quote};

use super::{Builder, Graph, again};
use crate::Outcome;
use tokens::{Token, Tokens};

const MAX_DEPTH: usize = 100;
/// An arrow between two subgraphs is a move for every pair.
const MAX_MOVES_AN_ARROW: usize = 10_000_000;

pub(super) fn starts(head: &str) -> bool {
    let mut tokens = Tokens::new(head);
    let mut tokens = std::iter::from_fn(|| tokens.next().ok())
        .skip_while(|token| *token == Token::Mark("strict"));
    match tokens.next() {
        // Even with a faulty name, which then gets DOT's own message.
        Some(Token::Mark("digraph")) => head.contains('{'),
        Some(Token::Mark("graph")) => tokens.take(2).any(|token| token == Token::Mark("{")),
        _ => false,
    }
}

pub(super) fn read(text: &str) -> Result<Graph, ReadError> {
    let mut tokens = Tokens::new(text);
    let token = tokens.next()?;
    let (moves, endings, subgraphs) = Default::default();
    let mut parser = Parser {
        tokens,
        token,
        builder: Builder::default(),
        moves,
        merged: None,
        endings,
        subgraphs,
        start: None,
    };
    parser.merged = parser.eat("strict")?.then(HashMap::new);
    if parser.token == Token::Mark("graph") {
        return Err(parser.undirected());
    }
    parser.expect("digraph")?;
    parser.id()?;
    parser.block(Attributes::default(), 0)?;
    if parser.token != Token::End {
        return Err(ReadError::at(
            parser.tokens.line,
            "there is more after the graph",
            "keep one game in a file",
        ));
    }

    let Parser { mut builder, moves, endings, start, .. } = parser;
    for (from, to, Attributes { again, label, .. }) in moves {
        builder.add_move(from, to, again.unwrap_or(false), &label.unwrap_or_default());
    }
    let mut graph = builder.finish();
    for (position, (outcome, line)) in endings {
        outcome.map_or(Ok(()), |outcome| graph.end(position, outcome, line))?;
    }
    if let Some((name, line)) = start {
        graph.set_start(&name).map_err(|error| error.problem().at(line))?;
    }
    Ok(graph)
}

/// The attributes that bear on a game, where they were given.
#[derive(Clone, Default)]
struct Attributes<'a> {
    again: Option<bool>,
    label: Option<Cow<'a, str>>,
    /// An empty one takes back a default.
    outcome: Option<Option<Outcome>>,
}

impl Attributes<'_> {
    fn or(self, other: &Self) -> Self {
        Self {
            again: self.again.or(other.again),
            label: self.label.or_else(|| other.label.clone()),
            outcome: self.outcome.or(other.outcome),
        }
    }
}

struct Parser<'a> {
    tokens: Tokens<'a>,
    token: Token<'a>,
    builder: Builder,
    moves: Vec<(u32, u32, Attributes<'a>)>,
    /// In a strict graph, the one move between each two positions.
    merged: Option<HashMap<(u32, u32), usize>>,
    endings: BTreeMap<u32, (Option<Outcome>, u64)>,
    /// A named subgraph may be opened again.
    subgraphs: HashMap<Cow<'a, str>, Vec<u32>>,
    start: Option<(Cow<'a, str>, u64)>,
}

impl<'a> Parser<'a> {
    fn advance(&mut self) -> Result<Token<'a>, ReadError> {
        Ok(std::mem::replace(&mut self.token, self.tokens.next()?))
    }

    fn eat(&mut self, mark: &'static str) -> Result<bool, ReadError> {
        Ok(self.token == Token::Mark(mark) && self.advance().map(|_| true)?)
    }

    fn expect(&mut self, mark: &'static str) -> Result<(), ReadError> {
        if self.eat(mark)? { Ok(()) } else { Err(self.unexpected(&format!("`{mark}`"))) }
    }

    fn id(&mut self) -> Result<Option<Cow<'a, str>>, ReadError> {
        let Token::Id(id) = &mut self.token else { return Ok(None) };
        let id = std::mem::take(id);
        self.advance().map(|_| Some(id))
    }

    fn name(&mut self) -> Result<Cow<'a, str>, ReadError> {
        self.id()?.ok_or_else(|| self.unexpected("a name"))
    }

    fn unexpected(&self, wanted: &str) -> ReadError {
        let found = match &self.token {
            Token::Id(id) => format!("`{}`", quote(id)),
            Token::Mark(mark) => format!("`{mark}`"),
            Token::End => "the end".to_owned(),
        };
        ReadError::at(
            self.tokens.line,
            format!("DOT needs {wanted} here, not {found}"),
            "correct it, or put it in quotes if it is a name",
        )
    }

    fn undirected(&self) -> ReadError {
        ReadError::at(
            self.tokens.line,
            "this graph is undirected",
            "write `digraph`, and `->` for each move",
        )
    }

    /// Statements in braces. Below the top, it returns the positions that they mention.
    fn block(&mut self, mut defaults: Attributes<'a>, depth: usize) -> Result<Vec<u32>, ReadError> {
        if depth > MAX_DEPTH {
            return Err(ReadError::at(
                self.tokens.line,
                format!("subgraphs are nested over {MAX_DEPTH} deep"),
                "flatten them",
            ));
        }
        self.expect("{")?;
        let mut members = Vec::new();
        while !self.eat("}")? {
            if self.eat("node")? {
                defaults.outcome = self.attributes(false)?.outcome.or(defaults.outcome);
            } else if self.eat("edge")? {
                defaults = Attributes { outcome: None, ..self.attributes(false)? }.or(&defaults);
            } else if self.eat("graph")? {
                self.attributes(depth == 0)?;
            } else if !self.eat(";")? {
                let mentioned = self.statement(&defaults, depth)?;
                members.extend(mentioned.into_iter().flatten().filter(|_| depth > 0));
            }
        }
        members.sort_unstable();
        members.dedup();
        Ok(members)
    }

    /// An attribute of the graph, or ends with arrows between them, which it returns.
    fn statement(
        &mut self,
        defaults: &Attributes<'a>,
        depth: usize,
    ) -> Result<Vec<Vec<u32>>, ReadError> {
        let (line, first) = (self.tokens.line, self.id()?);
        if first.is_some() && self.eat("=")? {
            let value = self.name()?;
            if first.as_deref() == Some("start") && depth == 0 {
                self.start = Some((value, line));
            }
            return Ok(Vec::new());
        }
        let mut ends = vec![self.end(first, defaults, depth)?];
        while self.eat("->")? {
            let name = self.id()?;
            ends.push(self.end(name, defaults, depth)?);
        }
        if self.token == Token::Mark("--") {
            return Err(self.undirected());
        }
        let own = self.attributes(false)?;
        if let ([positions], Some(outcome)) = (&ends[..], own.outcome) {
            self.endings.extend(positions.iter().map(|&position| (position, (outcome, line))));
        }
        if ends.len() > 1 && own.outcome.is_some() {
            return Err(ReadError::at(
                line,
                "a move has an outcome",
                "give it to a position, as in `b [outcome=win]`",
            ));
        }
        for [tails, heads] in ends.array_windows() {
            if tails.len() * heads.len() > MAX_MOVES_AN_ARROW {
                return Err(ReadError::at(
                    line,
                    format!("this arrow stands for over {MAX_MOVES_AN_ARROW} moves"),
                    "use an edge list",
                ));
            }
            for (&from, &to) in tails.iter().flat_map(|from| heads.iter().map(move |to| (from, to)))
            {
                let next = self.moves.len();
                let place = self
                    .merged
                    .as_mut()
                    .map_or(next, |merged| *merged.entry((from, to)).or_insert(next));
                match self.moves.get_mut(place) {
                    Some((.., before)) => *before = own.clone().or(before),
                    None => self.moves.push((from, to, own.clone().or(defaults))),
                }
            }
        }
        Ok(ends)
    }

    /// A subgraph, or one or more positions of which the first `name` has been read.
    fn end(
        &mut self,
        name: Option<Cow<'a, str>>,
        defaults: &Attributes<'a>,
        depth: usize,
    ) -> Result<Vec<u32>, ReadError> {
        let Some(mut name) = name else {
            let name = if self.eat("subgraph")? { self.id()? } else { None };
            if self.token != Token::Mark("{") {
                return Err(self.unexpected("a name or `{`"));
            }
            let mut members = self.block(defaults.clone(), depth + 1)?;
            if let Some(name) = name {
                let all = self.subgraphs.entry(name).or_default();
                all.append(&mut members);
                all.sort_unstable();
                all.dedup();
                members.clone_from(all);
            }
            return Ok(members);
        };
        let mut positions = Vec::new();
        loop {
            if name.is_empty() {
                return Err(ReadError::at(
                    self.tokens.line,
                    "a position has an empty name",
                    "give it one",
                ));
            }
            let (known, position) = (self.builder.names.len(), self.builder.names.number(&name));
            if let Some(outcome) = defaults.outcome.filter(|_| position as usize == known) {
                self.endings.insert(position, (outcome, self.tokens.line));
            }
            positions.push(position);
            // A port only says where on a node an arrow touches.
            while self.eat(":")? {
                self.name()?;
            }
            if !self.eat(",")? {
                return Ok(positions);
            }
            name = self.name()?;
        }
    }

    fn attributes(&mut self, of_the_graph: bool) -> Result<Attributes<'a>, ReadError> {
        let mut found = Attributes::default();
        while self.eat("[")? {
            while !self.eat("]")? {
                let (line, key) = (self.tokens.line, self.name()?);
                let value = if self.eat("=")? { self.name()? } else { "true".into() };
                let fault = |(cause, remedy)| ReadError::at(line, cause, remedy);
                match &key.to_ascii_lowercase()[..] {
                    "again" => found.again = Some(again(&value).map_err(fault)?),
                    "outcome" if value.is_empty() => found.outcome = Some(None),
                    "outcome" => {
                        found.outcome = Some(Some(Outcome::from_word(&value).map_err(fault)?))
                    }
                    "move" => found.label = Some(value),
                    "label" => found.label = found.label.or(Some(value)),
                    "dir" if value != "forward" => {
                        return Err(fault((
                            format!(
                                "`dir={}` draws an arrow that the move doesn't follow",
                                quote(&value)
                            ),
                            "write each move as an arrow of its own",
                        )));
                    }
                    "start" if of_the_graph => self.start = Some((value, line)),
                    _ => {}
                }
                let _separated = self.eat(",")? || self.eat(";")?;
            }
        }
        Ok(found)
    }
}
