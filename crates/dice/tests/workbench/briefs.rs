//! Designs to a brief, against a search of every set of small dice.

use loopwise_dice::{Brief, Chart, Constraint, Designer, Status};

use super::*;

/// A brief for dice with faces in `1..=top`.
#[derive(Debug)]
struct Terms {
    top: i64,
    rule: Beats,
    link: Option<(u64, u64)>,
    no_ties: bool,
    no_constant: bool,
    equal_means: bool,
    each_once: bool,
    reverses: bool,
    kept: Option<Vec<i64>>,
}

impl Terms {
    fn random(faces: &[usize], rng: &mut Rng) -> Self {
        let each_once = rng.u8(..6) == 0;
        let top = if each_once { faces.iter().sum::<usize>() as i64 } else { rng.i64(4..=7) };
        let mut rarely = || rng.u8(..4) == 0;
        let [no_ties, no_constant, equal_means, reverses, is_bounded, keeps] =
            [(); 6].map(|()| rarely());
        Self {
            top,
            rule: RULES[rng.usize(..2)],
            link: is_bounded.then(|| (rng.u64(30..=55), rng.u64(55..=80))),
            no_ties,
            no_constant,
            equal_means,
            each_once,
            reverses,
            kept: keeps.then(|| rng.choice(all_dice(faces[0], top)).unwrap()),
        }
    }

    fn brief(&self) -> Brief {
        let mut brief = Brief::new().range(1..=self.top).strongest();
        if let Some((low, high)) = self.link {
            brief = brief.link((low as i64).into()..=(high as i64).into());
        }
        if let Some(kept) = self.kept.clone() {
            brief = brief.keep(0, Die::new(kept).unwrap());
        }
        for (is_asked, ask) in [
            (self.no_ties, Brief::no_ties as fn(Brief) -> Brief),
            (self.no_constant, Brief::no_constant),
            (self.equal_means, Brief::equal_means),
            (self.each_once, Brief::each_once),
            (self.reverses, |brief| brief.reverses_at(2)),
        ] {
            brief = if is_asked { ask(brief) } else { brief };
        }
        brief
    }

    fn allows_die(&self, place: usize, die: &[i64]) -> bool {
        (!self.no_constant || die[0] < die[die.len() - 1])
            && (!self.each_once || die.is_sorted_by(|a, b| a < b))
            && (place > 0 || self.kept.as_ref().is_none_or(|kept| kept == die))
    }

    fn allows_pair(&self, a: &[i64], b: &[i64]) -> bool {
        let scaled_sum = |a: &[i64], b: &[i64]| a.iter().sum::<i64>() * b.len() as i64;
        (!(self.no_ties || self.each_once) || a.iter().all(|face| !b.contains(face)))
            && (!self.equal_means || scaled_sum(a, b) == scaled_sum(b, a))
    }

    /// The link's chance, if it is allowed.
    fn strength(&self, winner: &[i64], loser: &[i64]) -> Option<f64> {
        let twice =
            |die: &[i64]| Vec::from_iter(all_pairs(die.len()).map(|(a, b)| die[a] + die[b]));
        let wins = naive_odds(winner, loser)[0];
        let rolls = (winner.len() * loser.len()) as u64;
        let is_allowed = naive_beats(winner, loser, self.rule)
            && self
                .link
                .is_none_or(|(low, high)| (low * rolls..=high * rolls).contains(&(100 * wins)))
            && (!self.reverses || naive_beats(&twice(loser), &twice(winner), self.rule));
        is_allowed.then_some(wins as f64 / rolls as f64)
    }

    /// The best weakest link among the ways to go on from `dice`, by taking one from each of the `lists`.
    fn best<'a>(
        &self,
        links: &[(usize, usize)],
        dice: &mut Vec<&'a [i64]>,
        lists: &'a [Vec<Vec<i64>>],
    ) -> Option<f64> {
        let mut weakest = 1.0_f64;
        for &(winner, loser) in links.iter().filter(|(a, b)| *a.max(b) < dice.len()) {
            weakest = weakest.min(self.strength(dice[winner], dice[loser])?);
        }
        let Some(list) = lists.get(dice.len()) else { return Some(weakest) };
        let mut best = None;
        for die in list {
            if self.allows_die(dice.len(), die)
                && dice.iter().all(|other| self.allows_pair(die, other))
            {
                dice.push(die);
                let strength = self.best(links, dice, lists);
                best = if strength > best { strength } else { best };
                dice.pop();
            }
        }
        best
    }
}

#[test]
fn small_briefs_get_the_best_dice_or_a_true_proof() {
    let mut rng = Rng::with_seed(21);
    let mut possible = 0;
    for case in 0..300 {
        let is_cycle = case % 2 == 0;
        let faces = if is_cycle { vec![3, 3, rng.usize(3..=4)] } else { vec![rng.usize(2..=3); 3] };
        let links = if is_cycle { &[(0, 1), (1, 2), (2, 0)][..] } else { &[(0, 1), (1, 2)] };
        let terms = Terms::random(&faces, &mut rng);
        let designer = Designer::new().beats(terms.rule).with_brief(terms.brief());
        let design = match is_cycle {
            true => designer.cycle(&faces).unwrap(),
            false => designer
                .tournament_with_faces(&Chart::new(3, links.to_vec()).unwrap(), faces[0])
                .unwrap(),
        };

        let lists = Vec::from_iter(faces.iter().map(|&faces| all_dice(faces, terms.top)));
        let best = terms.best(links, &mut Vec::new(), &lists);
        let status = if best.is_some() { Status::Optimal } else { Status::Impossible };
        assert_eq!(design.status(), status, "{faces:?} {links:?} {terms:?}");
        if best.is_some() {
            let found = Vec::from_iter(design.dice().iter().map(|die| vec![die.faces().collect()]));
            assert_eq!(terms.best(links, &mut Vec::new(), &found), best, "{terms:?} {design:?}");
            assert!(found.iter().zip(&lists).all(|(die, list)| list.contains(&die[0])));
            possible += 1;
        }
    }
    assert!(possible > 80, "{possible}");
}

#[test]
fn grimes_chart() {
    let links = Vec::from_iter((0..5).flat_map(|die| [(die, (die + 1) % 5), (die, (die + 3) % 5)]));
    let brief = Brief::new().range(0..=9).no_ties().link(55.into()..=73.into());
    let chart = Chart::new(5, links.clone()).unwrap();
    let design = Designer::new().with_brief(brief).tournament_with_faces(&chart, 6).unwrap();
    let dice = Vec::from_iter(design.dice().iter().map(|die| Vec::from_iter(die.faces())));
    assert!(dice.concat().iter().all(|face| (0..=9).contains(face)));
    for (winner, loser) in links {
        assert!(matches!(naive_odds(&dice[winner], &dice[loser]), [20..=26, 0, _]));
    }
}

#[test]
fn an_impossible_brief_says_what_to_loosen() {
    let to_loosen =
        |brief| Designer::new().with_brief(brief).cycle(&[6; 3]).unwrap().to_loosen().to_vec();
    let link = 60.into()..=100.into();
    assert_eq!(
        to_loosen(Brief::new().link(link.clone()).no_ties()),
        [Constraint::Link(link), Constraint::Faces]
    );
    assert_eq!(
        to_loosen(Brief::new().range(1..=10).each_once()),
        [Constraint::Range(1..=10), Constraint::EachOnce]
    );
}
