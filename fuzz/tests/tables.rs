//! A quick, seeded round of fuzzing for the table reader.

use fastrand::Rng;
use loopwise_fuzz::table::{Contents, SAMPLES, answers, damaged, forged};

#[test]
fn the_documented_format_is_the_one_that_is_read() {
    for sample in SAMPLES {
        let again = answers(Contents::unpack(sample).pack(), true);
        assert!(again.is_some() && again == answers(sample.to_vec(), true));
    }
}

#[test]
fn spoiled_tables_are_read_rightly_or_refused_clearly() {
    let mut rng = Rng::with_seed(5);
    for (check, edit) in [(damaged as fn(&[u8]) -> bool, 4), (forged, 7)] {
        let mut script = || Vec::from_iter((0..1 + edit * rng.usize(1..3)).map(|_| rng.u8(..)));
        let accepted = (0..1000).filter(|_| check(&script())).count();
        assert!((20..980).contains(&accepted), "{accepted} accepted");
    }
}

#[test]
fn spoiled_folders_are_read_rightly_or_refused_clearly() {
    use loopwise_fuzz::folder::{damaged, forged};

    // With no edits, this packs each file afresh from the documented format.
    assert!((0..4).all(|file| forged(&[file])));
    let mut rng = Rng::with_seed(6);
    for (check, edit) in [(damaged as fn(&[u8]) -> bool, 4), (forged, 7)] {
        let mut script = || Vec::from_iter((0..1 + edit * rng.usize(1..3)).map(|_| rng.u8(..)));
        let refused = (0..200).filter(|_| !check(&script())).count();
        assert!(refused > 20, "{refused} refused");
    }
}
