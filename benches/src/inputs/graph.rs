//! Game graphs, and their text in each format.

use fastrand::Rng;

/// A move between two numbered positions.
#[derive(Clone, Copy)]
pub struct Move {
    /// The position that it leaves.
    pub from: u32,
    /// The position that it leads to.
    pub to: u32,
}

/// A random graph, in which one position in 20 has no move and the rest have 1 to 7. That makes
/// 3.8 moves for each position.
pub fn random(positions: u32) -> Vec<Move> {
    let mut rng = Rng::with_seed(209);
    let mut moves = Vec::new();
    for from in 0..positions {
        let count = if rng.u8(..20) == 0 { 0 } else { rng.u8(1..=7) };
        moves.extend((0..count).map(|_| Move { from, to: rng.u32(..positions) }));
    }
    moves
}

/// So many moves in a line.
pub fn chain(length: u32) -> Vec<Move> {
    (0..length).map(|from| Move { from, to: from + 1 }).collect()
}

/// So many moves from one position.
pub fn star(moves: u32) -> Vec<Move> {
    (1..=moves).map(|to| Move { from: 0, to }).collect()
}

/// An edge list in which a position's name is its number.
pub fn numbered_edge_list(moves: &[Move]) -> String {
    moves.iter().map(|Move { from, to }| format!("{from} {to}\n")).collect()
}

/// An edge list in which a position's name is a text, such as `node-7`.
pub fn named_edge_list(moves: &[Move]) -> String {
    moves.iter().map(|Move { from, to }| format!("node-{from} node-{to}\n")).collect()
}

/// For each position up to the greatest that a move names, where its moves lead.
pub fn adjacency_lists(moves: &[Move]) -> Vec<Vec<u32>> {
    let positions = moves.iter().map(|Move { from, to }| from.max(to) + 1).max().unwrap_or(0);
    let mut lists = vec![Vec::new(); positions as usize];
    for &Move { from, to } in moves {
        lists[from as usize].push(to);
    }
    lists
}

/// A JSON graph, with a line for each position.
pub fn json(moves: &[Move]) -> String {
    let mut members = Vec::new();
    for (from, targets) in adjacency_lists(moves).iter().enumerate() {
        let names = Vec::from_iter(targets.iter().map(|to| format!("\"n{to}\"")));
        members.push(format!("\"n{from}\": [{}]", names.join(", ")));
    }
    format!("{{\"positions\": {{\n{}\n}}}}\n", members.join(",\n"))
}

/// A DOT graph, with a line for each move.
pub fn dot(moves: &[Move]) -> String {
    digraph(moves.iter().map(|Move { from, to }| format!("n{from} -> n{to};\n")))
}

/// A DOT graph in which one subgraph is opened again for each move.
pub fn dot_reopening_a_subgraph(moves: &[Move]) -> String {
    digraph(moves.iter().map(|Move { from, to }| format!("subgraph s {{ n{from} -> n{to} }}\n")))
}

fn digraph(statements: impl Iterator<Item = String>) -> String {
    format!("digraph {{\n{}}}\n", String::from_iter(statements))
}
