//! Holds the DOT reader against Graphviz itself, on generated graphs.
//!
//! It needs Graphviz's `gvpr`: `cargo test -p loopwise-games --test graphviz -- --ignored`.

use std::process::Command;

use fastrand::Rng;
use loopwise_games::graph::Reader;
use loopwise_games::{Named, Solved};

const GRAPHS: usize = 5000;

/// Prints a line for each node and each edge, and `.` after each graph.
const LIST_FACTS: &str = r#"
BEGIN { string of(obj_t it, string key) { if (hasAttr(it, key)) return aget(it, key); return ""; } }
BEG_G { printf("start|%s\n", of($G, "start")); }
N { printf("node|%s|%s\n", $.name, of($, "outcome")); }
E { printf("edge|%s|%s|%s|%s|%s\n", $.tail.name, $.head.name, of($, "again"), of($, "move"), of($, "label")); }
END_G { printf(".\n"); }
"#;

/// Writes a random graph. It draws on few names, so that they meet often.
struct Generator<'a> {
    rng: &'a mut Rng,
    is_strict: bool,
    is_undirected: bool,
    has_outcomes: bool,
}

impl Generator<'_> {
    fn pick(&mut self, choices: &[&'static str]) -> &'static str {
        self.rng.choice(choices).unwrap()
    }

    fn graph(&mut self) -> String {
        let strict = if self.is_strict { "strict" } else { "" };
        let kind = if self.is_undirected { "graph" } else { "digraph" };
        format!("{strict} {kind} {} {}\n", self.pick(&["", "s", "G"]), self.block(0))
    }

    fn block(&mut self, depth: usize) -> String {
        let mut block = "{ ".to_owned();
        for _ in 0..self.rng.usize(..if depth == 0 { 9 } else { 4 }) {
            block += &self.statement(depth);
            block += self.pick(&["; ", "\n", " /* */ ", " // note\n"]);
        }
        block + "}"
    }

    fn statement(&mut self, depth: usize) -> String {
        match self.rng.u8(..12) {
            0 => format!("node [{}]", self.node_attribute()),
            1 | 2 => format!("edge {}", self.edge_attributes(true)),
            3 => self.pick(&["start=a", "graph [start=b]", "start=random", "rank=same"]).to_owned(),
            4 | 5 => format!("{} [{}]", self.operand(depth), self.node_attribute()),
            6..=8 => self.subgraph(depth),
            _ => self.edges(depth),
        }
    }

    fn edges(&mut self, depth: usize) -> String {
        let mut statement = self.operand(depth);
        for _ in 0..self.rng.usize(1..3) {
            statement += if self.is_undirected { " -- " } else { " -> " };
            statement += &self.operand(depth);
        }
        // Given a new key in a subgraph, or with the ends swapped, Graphviz breaks `strict`.
        let may_have_key = !self.is_strict || depth == 0 && !self.is_undirected;
        statement + &self.edge_attributes(may_have_key)
    }

    fn operand(&mut self, depth: usize) -> String {
        let names = ["a", "b", "c", "d", "e", "\"a\"", "<b>", "c:n", "\"x\" + \"y\"", "-1.5", "07"];
        match self.rng.u8(..6) {
            0 | 1 => self.subgraph(depth),
            2 => format!("{}, {}", self.pick(&names), self.pick(&names)),
            _ => self.pick(&names).to_owned(),
        }
    }

    fn subgraph(&mut self, depth: usize) -> String {
        let head = self.pick(&["", "subgraph", "subgraph s", "subgraph \"s\"", "SubGraph t"]);
        let block = if depth < 3 { self.block(depth + 1) } else { "{}".to_owned() };
        format!("{head} {block}")
    }

    fn node_attribute(&mut self) -> &'static str {
        if !self.has_outcomes {
            return "shape=box";
        }
        self.pick(&["outcome=win", "outcome=draw", "outcome=\"\"", "label=x"])
    }

    fn edge_attributes(&mut self, may_have_key: bool) -> String {
        let mut lists = " [".to_owned();
        for _ in 0..self.rng.usize(..3) {
            lists += match self.rng.u8(..3) {
                0 if may_have_key => self.pick(&["key=0", "key=1"]),
                1 => self.pick(&["again=true", "again=false", "again=\"\""]),
                _ => self.pick(&["label=x", "label=y", "move=m", "move=\"\"", "color=red"]),
            };
            lists += self.pick(&[", ", "; ", " ", "]["]);
        }
        lists + "]"
    }
}

/// A game as sorted facts. It is `None` for a graph that is no game.
type Facts = Option<Vec<String>>;

fn our_facts(text: &str, is_undirected: bool) -> Facts {
    let game = Reader::new().undirected(is_undirected).read(text.as_bytes()).ok()?.solve();
    let mut facts =
        Vec::from_iter(game.start().map(|start| format!("start {}", game.name(&start))));
    for position in game.positions() {
        let name = game.name(&position);
        let moves = game.ranked_moves(&position);
        if moves.is_empty() {
            facts.push(format!("{name} is a {}", game.value(&position).unwrap().outcome()));
        }
        for choice in &moves {
            let label = game.move_name(&position, choice, false).unwrap_or_default();
            facts.push(format!("{name} to {}, {}, {label}", game.name(&choice.to), choice.again));
        }
    }
    facts.sort();
    Some(facts)
}

/// The game that Graphviz's `listing` of a graph stands for.
fn their_facts(listing: &str, is_undirected: bool) -> Facts {
    let mut facts = Vec::new();
    let mut start = "";
    let mut nodes = Vec::new();
    let mut movers = Vec::new();
    for line in listing.lines() {
        match Vec::from_iter(line.split('|'))[..] {
            ["start", name] => start = name,
            ["node", name, outcome] => nodes.push((name, outcome)),
            ["edge", tail, head, again, name, label] => {
                let label = if name.is_empty() { label } else { name };
                let ways = if is_undirected && tail != head { 2 } else { 1 };
                for (from, to) in [(tail, head), (head, tail)].into_iter().take(ways) {
                    facts.push(format!("{from} to {to}, {}, {label}", again == "true"));
                    movers.push(from);
                }
            }
            _ => panic!("gvpr printed {line}"),
        }
    }
    for &(name, outcome) in &nodes {
        match outcome {
            "" if movers.contains(&name) => {}
            "" => facts.push(format!("{name} is a lose")),
            _ if movers.contains(&name) => return None,
            _ => facts.push(format!("{name} is a {outcome}")),
        }
    }
    if nodes.iter().any(|&(name, _)| name == start) {
        facts.push(format!("start {start}"));
    } else if nodes.is_empty() || !["", "random"].contains(&start) {
        return None;
    }
    facts.sort();
    Some(facts)
}

#[test]
#[ignore = "needs Graphviz"]
fn generated_graphs_mean_what_they_do_to_graphviz() {
    let mut rng = Rng::with_seed(1991);
    let mut graphs = Vec::new();
    for _ in 0..GRAPHS {
        let is_strict = rng.u8(..3) == 0;
        let is_undirected = rng.u8(..4) == 0;
        let has_outcomes = rng.bool();
        let text = Generator { rng: &mut rng, is_strict, is_undirected, has_outcomes }.graph();
        graphs.push((text, is_undirected));
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, String::from_iter(graphs.iter().map(|(text, _)| text.as_str()))).unwrap();
    let output = Command::new("gvpr").arg(LIST_FACTS).arg(file.path()).output().expect("gvpr runs");
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    let listings = String::from_utf8(output.stdout).unwrap();
    let listings = Vec::from_iter(listings.split_terminator(".\n"));
    assert_eq!(listings.len(), GRAPHS);

    let mut games = 0;
    for ((text, is_undirected), listing) in graphs.iter().zip(listings) {
        let expected = their_facts(listing, *is_undirected);
        assert_eq!(our_facts(text, *is_undirected), expected, "{text}");
        games += usize::from(expected.is_some());
    }
    assert!(games > GRAPHS / 2, "only {games} of the graphs were games");
}
