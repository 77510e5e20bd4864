//! Rules files, from their text to their solutions.

mod figures;
mod language;
mod mistakes;
mod random;
mod tables;
mod twins;

use loopwise_games::slices::{Solution, Solver};
use loopwise_rules::{Compiled, Rules, RulesFile};

fn built_in(name: &str) -> Rules {
    RulesFile::built_in(name).unwrap().unwrap().rules().unwrap()
}

fn solve(rules: &Rules) -> Solution<Compiled> {
    Solver::new(rules.compile().unwrap()).solve().unwrap()
}
