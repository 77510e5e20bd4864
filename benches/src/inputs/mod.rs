//! The inputs that the benchmarks time. Each comes from a fixed seed, and so is the same every time.

pub mod dice;
pub mod graph;
pub mod ring;
