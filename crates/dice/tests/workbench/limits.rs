//! Questions past the limits are refused, and long ones report their progress.

use std::ops::ControlFlow::{Break, Continue};
use std::sync::{Arc, Mutex};

use loopwise_dice::{Completions, Contest, DiceSet, Error};

use super::*;

fn dice(words: &[&str]) -> Vec<Die> {
    DiceSet::parse(words).unwrap().dice().to_vec()
}

#[test]
fn stated_limits() {
    let two = dice(&["d6", "d8"]);
    let contest = Contest::new(&two);
    assert!(matches!(Contest::new(&two[..1]).matrix(), Err(Error::Dice { dice: 1, .. })));
    for rolls in [0, 100_001, u32::MAX] {
        assert!(matches!(contest.clone().rolls(rolls).matrix(), Err(Error::Rolls { .. })));
        assert!(matches!(contest.trend(rolls.min(1)..=rolls), Err(Error::Rolls { .. })));
    }
    for games in [0, 4, 100_003] {
        assert!(matches!(contest.best_of(games), Err(Error::Games { .. })));
    }
    let many = vec![two[0].clone(); 10_001];
    assert!(matches!(Contest::new(&many).together(), Err(Error::Dice { most: 10_000, .. })));
    let pick = Contest::new(&many[..1001]).pick();
    assert!(matches!(pick, Err(Error::Dice { most: 1000, .. })));
    assert_eq!(Die::new(0..), Err(Error::TooManyValues));
    let huge = Die::new([1_000_000_000]).unwrap().sum_of(100_000).unwrap();
    assert!(matches!(huge.sum_of(100_000), Err(Error::Rolls { .. })));
}

#[test]
fn costly_questions_are_refused_before_they_start() {
    let costly = |error| matches!(error, Some(Error::TooSlow { .. } | Error::TooBig { .. }));
    let wide = dice(&["d1000", "1,7,3000,90001,5000000,900000000"]);
    let contest = Contest::new(&wide).on_progress(|_| panic!("the work was started"));
    assert!(costly(contest.clone().rolls(100_000).matrix().err()));
    assert!(costly(contest.clone().rolls(500).together().err()));
    assert!(costly(contest.trend(1..=100_000).err()));
    assert!(costly(contest.clone().rolls(20).best_of(99_999).err()));
    assert!(costly(wide[1].sum_of(1000).err()));
    assert!(costly(wide[0].sum_of(20).unwrap().odds(&wide[1]).best_of(100_001).err()));

    let pair = dice(&["2:300,400:300,900:300", "1:300,600:300,800:300"]);
    let thirds = Completions::new(&pair[0], &pair[1], 900, 1..=1000, Beats::MoreOften).unwrap();
    assert!(thirds.best().is_some() && costly(thirds.count().err()));
}

#[test]
fn far_apart_faces_are_cheap() {
    let far = dice(&["1,2,900000000", "-900000000,3,900000000"]);
    let near = dice(&["1,2,9000", "-9000,3,9000"]);
    let odds = |dice| Contest::new(dice).rolls(40).matrix().unwrap().odds(0, 1);
    assert_eq!(odds(&far), odds(&near));
}

#[test]
fn progress_is_told_and_can_stop_the_work() {
    let two = dice(&["1,2,5,7,11,20", "d12"]);
    let heard = Arc::new(Mutex::new(Vec::new()));
    let shares = Arc::clone(&heard);
    let contest = Contest::new(&two).rolls(1500).on_progress(move |share| {
        shares.lock().unwrap().push(share);
        Continue(())
    });
    contest.matrix().unwrap();
    let heard = heard.lock().unwrap();
    assert!(heard.len() > 2 && heard.iter().all(|share| (0.0..=1.0).contains(share)), "{heard:?}");
    assert_eq!(contest.on_progress(|_| Break(())).matrix().err(), Some(Error::Stopped));
}
