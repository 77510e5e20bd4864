//! Inputs for the dice commands.

use fastrand::Rng;

const SEED: u64 = 2022;

/// The judge's input for the third die: so many cases, each of two random dice with four faces.
pub fn judge_input(cases: usize) -> String {
    let mut rng = Rng::with_seed(SEED);
    let mut text = format!("{cases}\n");
    for _ in 0..cases {
        let faces = [(); 8].map(|()| rng.u8(1..=10).to_string());
        text += &faces.join(" ");
        text.push('\n');
    }
    text
}

/// Three named dice as CSV, a die to a row, each with so many random faces.
pub fn csv(faces: usize) -> String {
    let mut rng = Rng::with_seed(SEED);
    let mut text = String::new();
    for name in ["ash", "elm", "oak"] {
        text += name;
        text.extend((0..faces).map(|_| format!(",{}", rng.u32(1..=1000))));
        text.push('\n');
    }
    text
}
