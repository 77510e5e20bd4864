//! The tests of a package. Most random pairs are easy, so many are drawn, and each test takes a rare kind from them.

use std::ops::RangeInclusive;

use fastrand::Rng;
use loopwise_dice::{Beats, Completions, Die};

use super::{Case, DiceLimits, dice};
use crate::contest::Test;

/// So many faces are drawn in all.
const FACES_DRAWN: usize = 320_000;
/// A pair with more third dice than this is too easy for any one of them to matter.
const FEW_THIRDS: usize = 12;
/// So many random dice are tried, in search of one that nearly closes a cycle.
const NEAR_MISS_TRIES: usize = 30;

/// A random case, with what is known about it.
struct Drawn<'a> {
    limits: &'a DiceLimits,
    case: Case,
    dice: [Die; 2],
    /// The faces of its first few third dice, and of one more if there are more.
    thirds: Vec<Vec<i64>>,
}

type Kind = (&'static str, &'static str, fn(&Drawn<'_>) -> bool);

const KINDS: [Kind; 22] = [
    ("a-beats-b", "A beats B, and there is a third die.", |pair| {
        pair.is_yes() && pair.winner() == Some(0)
    }),
    ("b-beats-a", "B beats A, so the cycle must run the other way.", |pair| {
        pair.is_yes() && pair.winner() == Some(1)
    }),
    (
        "level",
        "A and B are level, so the answer is no, though a die beats one and loses to the other.",
        |pair| pair.winner().is_none() && pair.has_near_miss(|first, second| first * second > 0),
    ),
    ("same-dice", "A and B have the same faces.", |pair| pair.dice[0] == pair.dice[1]),
    ("nearly", "There is no third die, but one is level on one link and wins the other.", |pair| {
        pair.winner().is_some()
            && !pair.is_yes()
            && pair.has_near_miss(|first, second| first + second == 1)
    }),
    (
        "no-die",
        "One die beats the other and no third exists, so a search must try every die.",
        |pair| pair.winner().is_some() && !pair.is_yes(),
    ),
    (
        "ties-count",
        "The cycle needs a link that wins more often than it loses, but not over half of all rolls.",
        |pair| pair.is_yes() && !pair.has_third(pair.limits.range.clone(), Beats::OverHalf),
    ),
    ("lower-sum-wins", "The die with the lower sum wins, and there is a third die.", |pair| {
        pair.is_yes() && pair.winner().is_some_and(|winner| pair.sum(winner) < pair.sum(1 - winner))
    }),
    ("equal-sums", "A and B have equal sums but aren't level, and there is a third die.", |pair| {
        pair.is_yes() && pair.sum(0) == pair.sum(1)
    }),
    ("one-die", "Just one third die exists, so skipping any die, or sampling, fails.", |pair| {
        pair.thirds.len() == 1
    }),
    (
        "one-plain-die",
        "Just one third die exists, and all or all but one of its faces are alike.",
        |pair| pair.thirds.len() == 1 && pair.needs(|third| most_alike(third) + 1 >= third.len()),
    ),
    ("needs-repeats", "Every third die repeats a face.", |pair| {
        pair.needs(|third| most_alike(third) > 1)
    }),
    ("needs-variety", "Every third die has at least three different faces.", |pair| {
        pair.needs(|third| third.chunk_by(PartialEq::eq).count() > 2)
    }),
    ("needs-no-repeats", "Every third die has all its faces different.", |pair| {
        pair.needs(|third| most_alike(third) == 1)
    }),
    ("needs-lowest", "Every third die has the lowest face allowed.", |pair| {
        pair.needs(|third| third.contains(pair.limits.range.start()))
    }),
    ("needs-highest", "Every third die has the highest face allowed.", |pair| {
        pair.needs(|third| third.contains(pair.limits.range.end()))
    }),
    ("needs-new-face", "Every third die has a face that neither A nor B has.", |pair| {
        pair.needs(|third| !third.iter().all(|face| pair.has_face(face)))
    }),
    ("needs-shared-face", "Every third die shares a face with A or B, and so can tie.", |pair| {
        pair.needs(|third| third.iter().any(|face| pair.has_face(face)))
    }),
    (
        "needs-outer-face",
        "Every third die has a face under or over all those of A and B.",
        |pair| pair.needs(|third| third.iter().any(|face| !pair.span().contains(face))),
    ),
    (
        "too-low",
        "The answer is no, and would be yes if a face could be one lower than allowed.",
        |pair| {
            !pair.is_yes()
                && pair.has_third(
                    pair.limits.range.start() - 1..=*pair.limits.range.end(),
                    Beats::MoreOften,
                )
        },
    ),
    (
        "too-high",
        "The answer is no, and would be yes if a face could be one higher than allowed.",
        |pair| {
            !pair.is_yes()
                && pair.has_third(
                    *pair.limits.range.start()..=pair.limits.range.end() + 1,
                    Beats::MoreOften,
                )
        },
    ),
    (
        "unsorted",
        "A's faces are nearly all at least B's in the order given, and yet there is a third die.",
        |pair| {
            pair.is_yes()
                && pair.case[0].iter().zip(&pair.case[1]).filter(|(a, b)| a < b).count() <= 1
        },
    ),
];

impl DiceLimits {
    pub(in crate::contest) fn tests(&self, rng: &mut Rng) -> Vec<Test> {
        let sample = [[[4, 5, 6, 7], [2, 4, 5, 10]], [[2; 4], [1; 4]], [[1; 4], [2; 4]]];
        let mut tests =
            vec![Test::sample(self.input(sample.map(|case| case.map(Vec::from)).into()))];
        let [low, high] =
            [self.range.start(), self.range.end()].map(|&face| vec![face; self.faces]);
        let extremes = [[&low, &low], [&high, &high], [&low, &high], [&high, &low]]
            .map(|case| case.map(Vec::clone));
        tests.push(Test::new(
            "extremes",
            "Each die has only the lowest face, or only the highest.",
            self.input(extremes.into_iter().take(self.cases).collect()),
        ));

        let drawn = Vec::from_iter(
            (0..FACES_DRAWN / (2 * self.faces)).map(|_| Drawn::new(self, self.random_case(rng))),
        );
        let mut rare = Vec::<&Drawn<'_>>::new();
        for (name, purpose, is_of_kind) in KINDS {
            let cases =
                Vec::from_iter(drawn.iter().filter(|pair| is_of_kind(pair)).take(2 * self.cases));
            let (own, spare) = cases.split_at(cases.len().min(self.cases));
            tests.push(Test::new(
                name,
                purpose,
                self.input(own.iter().map(|pair| pair.case.clone()).collect()),
            ));
            rare.extend(spare);
        }
        if let Some(pair) = drawn.iter().find(|pair| pair.thirds.len() == 1) {
            tests.push(Test::new(
                "single",
                "The fewest cases that an input may have.",
                self.input(vec![pair.case.clone()]),
            ));
        }
        rng.shuffle(&mut rare);
        for pairs in rare.chunks(self.cases) {
            let purpose = "Hard cases of every kind in a random order, so that nothing may be left over from one to the next.";
            tests.push(Test::new(
                "mixed",
                purpose,
                self.input(pairs.iter().map(|pair| pair.case.clone()).collect()),
            ));
        }
        tests.extend((0..3).map(|_| {
            Test::new("random", "Random dice, and as many cases as are allowed.", self.random(rng))
        }));
        tests
    }
}

impl<'a> Drawn<'a> {
    fn new(limits: &'a DiceLimits, case: Case) -> Self {
        let dice = dice(&case);
        let first_few = |thirds: Completions| {
            thirds.iter().take(FEW_THIRDS + 1).map(|die| die.faces().collect()).collect()
        };
        let thirds = limits
            .thirds(&dice, limits.range.clone(), Beats::MoreOften)
            .map(first_few)
            .unwrap_or_default();
        Self { limits, case, dice, thirds }
    }

    fn is_yes(&self) -> bool {
        !self.thirds.is_empty()
    }

    fn winner(&self) -> Option<usize> {
        (0..2).find(|&die| self.dice[die].beats(&self.dice[1 - die], Beats::MoreOften))
    }

    fn sum(&self, die: usize) -> i64 {
        self.case[die].iter().sum()
    }

    fn has_face(&self, face: &i64) -> bool {
        self.case.iter().any(|faces| faces.contains(face))
    }

    fn span(&self) -> RangeInclusive<i64> {
        let [a, b] = self.dice.each_ref().map(Die::range);
        *a.start().min(b.start())..=*a.end().max(b.end())
    }

    /// Whether there are a few third dice, and all of them are like this.
    fn needs(&self, is_like: impl Fn(&[i64]) -> bool) -> bool {
        (1..=FEW_THIRDS).contains(&self.thirds.len())
            && self.thirds.iter().all(|third| is_like(third))
    }

    fn has_third(&self, range: RangeInclusive<i64>, rule: Beats) -> bool {
        self.limits
            .thirds(&self.dice, range, rule)
            .is_some_and(|thirds| thirds.obstacle().is_none())
    }

    /// Whether a random die `is_near`, given the signs of its lead over the winner and of the loser's lead over it.
    fn has_near_miss(&self, is_near: fn(i8, i8) -> bool) -> bool {
        let winner = self.winner().unwrap_or(0);
        let lead = |a: &Die, b: &Die| {
            let odds = a.odds(b);
            odds.wins().cmp(odds.losses()) as i8
        };
        let mut rng = Rng::with_seed(0);
        let mut thirds =
            (0..NEAR_MISS_TRIES).flat_map(|_| Die::new(self.limits.random_faces(&mut rng)));
        thirds.any(|third| {
            is_near(lead(&third, &self.dice[winner]), lead(&self.dice[1 - winner], &third))
        })
    }
}

/// The most sides that show one face, of a die whose faces are sorted.
fn most_alike(faces: &[i64]) -> usize {
    faces.chunk_by(PartialEq::eq).map(<[i64]>::len).max().unwrap_or(0)
}
