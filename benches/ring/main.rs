//! Times `loopwise ring` against the textbook solver.

mod baseline;

use fastrand::Rng;
use loopwise_benches::Fallible;
use loopwise_benches::inputs::ring::{self, Family, Steps, band, random, scrambled, torus, up_to};
use loopwise_benches::judge::{self, Case};

fn main() -> Fallible {
    judge::main(&["ring"], baseline::main, cases)
}

fn cases() -> Vec<Case> {
    vec![
        case("full", 7_000, ring::full),
        case("lopsided", 100_000, ring::lopsided),
        case("near-full", 100_000, ring::near_full),
        case("banded", 300_000, ring::banded),
        case("banded", 1_000_000, ring::banded),
        case("scrambled", 300_000, scrambled_band),
        case("scrambled", 1_000_000, scrambled_band),
        case("deep", 10_000_000, ring::deep),
        case("all but one", 7_000, |n, _| up_to(n - 1, n - 2)),
        case("odd steps", 100_000, ring::odd_against_even),
        case("narrow band", 1_000_000, |n, rng| band(n / 4000, rng)),
        case("narrow scrambled band", 1_000_000, |n, rng| scrambled(band(n / 400, rng), n, rng)),
        case("scrambled band with strays", 300_000, scrambled_band_with_strays),
        case("band times six", 1_200_000, |n, rng| ring::times(band(n / 240, rng), 6, n)),
        case("torus", 1_000_000, |n, rng| torus(n, 100, rng)),
        case("fine torus", 1_000_000, |n, rng| torus(n, 24, rng)),
        case("random 2 and 1", 10_000_000, |n, rng| random(n, [2, 1], rng)),
        case("random 30 and 1", 1_000_000, |n, rng| random(n, [30, 1], rng)),
        case("random 2000 and 2", 1_000_000, |n, rng| random(n, [2000, 2], rng)),
        case("random 100 and 100", 10_000_000, |n, rng| random(n, [100, 100], rng)),
        case("deep 1 and 1", 10_000_000, |_, _| up_to(1, 1)),
        case("deep 3 and 2", 10_000_000, |_, _| up_to(3, 2)),
        case("deep 8 and 7", 10_000_000, |_, _| up_to(8, 7)),
        case("deep 20 and 19", 10_000_000, |_, _| up_to(20, 19)),
        case("deep 200 and 200", 1_000_000, |_, _| up_to(200, 200)),
        case("deep 3 and 3, at the limit", 100_000_000, ring::deep),
        case("random 30 and 1, at the limit", 100_000_000, |n, rng| random(n, [30, 1], rng)),
        case("scrambled deep", 10_000_000, |n, rng| scrambled(up_to(3, 3), n, rng)),
    ]
}

fn case(name: &str, n: u64, family: Family) -> Case {
    Case { name: format!("{name}, n = {n}"), input: Box::new(move || ring::judge_input(n, family)) }
}

fn scrambled_band(n: u64, rng: &mut Rng) -> Steps {
    scrambled(ring::banded(n, rng), n, rng)
}

/// Player 1 also has five steps that lie nowhere near the band.
fn scrambled_band_with_strays(n: u64, rng: &mut Rng) -> Steps {
    let [mut one, two] = band(n / 100, rng);
    one.extend(rng.choose_multiple(1..n, 5));
    scrambled([one, two], n, rng)
}
