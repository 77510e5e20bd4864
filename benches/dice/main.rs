//! Times `loopwise dice judge` against trying every die.

mod baseline;

use loopwise_benches::judge::{self, Case};
use loopwise_benches::{Fallible, inputs};

const CASES: usize = 200_000;

fn main() -> Fallible {
    judge::main(&["dice", "judge"], baseline::main, cases)
}

fn cases() -> Vec<Case> {
    let input = Box::new(|| inputs::dice::judge_input(CASES));
    vec![Case { name: format!("{CASES} random cases"), input }]
}
