//! Wrong solutions to the third die.

use super::*;

type Die = [usize; 4];

/// A solution as a set of choices, each of which can be made wrongly.
#[derive(Clone, Copy)]
struct Program {
    beats: fn(&Die, &Die) -> bool,
    /// This stands in for `beats` between the first two dice.
    leads: fn(&Die, &Die) -> bool,
    faces: (usize, usize),
    /// Which third dice it tries, given the first two.
    tries: fn(&Die, &[usize]) -> bool,
    tries_both_ways: bool,
    forgets_between_cases: bool,
}

const RIGHT: Program = Program {
    beats: |a, b| wins(a, b) > wins(b, a),
    leads: |a, b| wins(a, b) > wins(b, a),
    faces: (1, 10),
    tries: |_, _| true,
    tries_both_ways: true,
    forgets_between_cases: true,
};

fn wins(a: &Die, b: &Die) -> usize {
    a.iter().map(|a| b.iter().filter(|b| a > b).count()).sum()
}

fn solution(program: Program) -> Solution {
    let Program { beats, leads, faces: (low, high), tries, .. } = program;
    let from = move |low: usize| low..=high;
    let thirds = Vec::from_iter(from(low).flat_map(|a| {
        from(a).flat_map(move |b| from(b).flat_map(move |c| from(c).map(move |d| [a, b, c, d])))
    }));
    Box::new(move |numbers| {
        let mut found = false;
        let line = |case: &[usize]| {
            let [a, b] = case.as_chunks().0 else { unreachable!() };
            let closes = |a, b| {
                leads(a, b) && thirds.iter().any(|c| tries(c, case) && beats(b, c) && beats(c, a))
            };
            found = found && !program.forgets_between_cases
                || closes(a, b)
                || program.tries_both_ways && closes(b, a);
            if found { "yes\n" } else { "no\n" }
        };
        Some(numbers[1..].chunks(8).map(line).collect())
    })
}

#[test]
fn the_package_fails_each() {
    let over_half: fn(&Die, &Die) -> bool = |a, b| wins(a, b) > 8;
    let level_or_better: fn(&Die, &Die) -> bool = |a, b| wins(a, b) >= wins(b, a);
    let trying = |tries| Program { tries, ..RIGHT };
    let wrong = [
        ("needs over half", Program { beats: over_half, leads: over_half, ..RIGHT }),
        ("needs over half of A and B alone", Program { leads: over_half, ..RIGHT }),
        ("lets the third die be level", Program { beats: level_or_better, ..RIGHT }),
        ("lets A and B be level", Program { leads: level_or_better, ..RIGHT }),
        ("counts ties as wins", Program { beats: |a, b| 16 - wins(b, a) > 8, ..RIGHT }),
        (
            "ranks A and B by their sums",
            Program { leads: |a, b| a.iter().sum::<usize>() > b.iter().sum(), ..RIGHT },
        ),
        (
            "compares face by face",
            Program {
                leads: |a, b| a.iter().zip(b).map(|(a, b)| a.cmp(b) as i8).sum::<i8>() > 0,
                ..RIGHT
            },
        ),
        ("assumes that A beats B", Program { tries_both_ways: false, ..RIGHT }),
        ("keeps a flag between cases", Program { forgets_between_cases: false, ..RIGHT }),
        ("stops at 9", Program { faces: (1, 9), ..RIGHT }),
        ("starts at 2", Program { faces: (2, 10), ..RIGHT }),
        ("starts at 0", Program { faces: (0, 10), ..RIGHT }),
        ("goes on to 11", Program { faces: (1, 11), ..RIGHT }),
        ("repeats no face", trying(|c, _| c.is_sorted_by(|a, b| a < b))),
        ("has no face three times", trying(|c, _| c[0] < c[2] && c[1] < c[3])),
        ("tries two values", trying(|c, _| c.chunk_by(PartialEq::eq).count() <= 2)),
        (
            "tries only the given faces",
            trying(|c, given| c.iter().all(|face| given.contains(face))),
        ),
        ("avoids the given faces", trying(|c, given| !c.iter().any(|face| given.contains(face)))),
        (
            "samples nine dice in ten",
            trying(|c, _| (c[0] + 3 * c[1] + 7 * c[2] + 9 * c[3]) % 10 > 0),
        ),
    ];
    let mut wrong = Vec::from(wrong.map(|(name, program)| (name, solution(program))));
    let right = solution(RIGHT);
    wrong.push((
        "has room for nine cases",
        Box::new(move |numbers| right(numbers).filter(|_| numbers[0] < 10)),
    ));
    for seed in 0..3 {
        assert_strong(&Problem::third_die(), seed, solution(RIGHT), &wrong);
    }
}
