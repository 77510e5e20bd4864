//! What the readers must do with any bytes at all. Each check panics on a
//! fault, and tells whether the input was accepted.

pub mod chance;
pub mod folder;
pub mod rules;
pub mod table;

use std::collections::BTreeSet;
use std::fmt::Debug;
use std::io::{self, Read};

use loopwise_dice::{Beats, DiceSet, Die, Judge, Layout, complete};
use loopwise_games::answers::{self, Claims};
use loopwise_games::graph::{Format, Reader};
use loopwise_games::ring::{Player, Ring};
use loopwise_games::{Named, Solved};
use loopwise_text::{Decoder, ReadError};

/// An accepted ring is the one that a reader on trust would see.
pub fn ring(bytes: &[u8]) -> bool {
    let Some(ring) = read(bytes, |input| Ring::read_judge_input(input)) else { return false };
    let mut numbers = numbers(bytes).into_iter().map(|number| number as usize);
    assert_eq!(numbers.next(), Some(ring.cells()));
    for player in [Player::One, Player::Two] {
        let count = numbers.next().unwrap();
        let steps = Vec::from_iter(numbers.by_ref().take(count));
        assert!(steps.len() == count && steps.iter().all(|step| (1..ring.cells()).contains(step)));
        assert!(ring.steps(player).eq(BTreeSet::from_iter(steps)));
    }
    assert_eq!(numbers.next(), None);
    if ring.cells() < 1000 {
        assert_eq!(&ring.solve(), ring.solve_with_distances().outcomes());
    }
    true
}

/// Accepted cases get the answers that the solver gives for their numbers.
pub fn dice(bytes: &[u8]) -> bool {
    let accepted = [(4, 1..=10), (3, -20..=120)].map(|(faces, range)| {
        let judge = Judge::new(faces, range.clone()).unwrap();
        let Some(verdicts) = read(bytes, |input| judge.answer(input)) else { return false };
        let numbers = numbers(bytes);
        assert_eq!(numbers.len(), 1 + 2 * faces * numbers[0] as usize);
        assert!(numbers[1..].iter().all(|face| range.contains(face)));
        assert!(verdicts.iter().eq(numbers[1..].chunks(2 * faces).map(|case| {
            let [a, b] =
                [&case[..faces], &case[faces..]].map(|die| Die::new(die.to_vec()).unwrap());
            complete(&a, &b, faces, range.clone(), Beats::MoreOften).unwrap().is_some()
        })));
        true
    });
    accepted.contains(&true)
}

/// A die that is accepted reads back as it displays, and any message is safe to print.
pub fn notation(bytes: &[u8]) -> bool {
    match DiceSet::parse(String::from_utf8_lossy(bytes).split('\n')) {
        Ok(set) => check_set(&set),
        Err(error) => {
            check_message(&error.to_string());
            return false;
        }
    }
    true
}

/// The same for a file of dice, whichever way they are said to run.
pub fn dice_file(bytes: &[u8]) -> bool {
    let sets = [Layout::Detect, Layout::Rows, Layout::Columns]
        .map(|layout| read(bytes, |input| DiceSet::read(input, layout)));
    sets.iter().flatten().for_each(check_set);
    assert!(sets[0].is_none() || sets[1..].contains(&sets[0]));
    sets[0].is_some()
}

/// A graph that is accepted passes the checker, and its answers read back.
pub fn graph(bytes: &[u8]) -> bool {
    let readers =
        [Format::Edges, Format::Json, Format::Dot].map(|format| Reader::new().format(format));
    let answers = |reader: &Reader| {
        read(bytes, |input| {
            let solution = reader.read(input)?.solve();
            assert_eq!(solution.verify(), Ok(solution.positions().count()));
            let mut rows = Vec::new();
            answers::write(&solution, solution.positions(), &mut rows)?;
            // No text file can hold these as they are, though JSON can spell them.
            if solution.positions().all(|position| !solution.name(&position).contains(['\0', '\r']))
            {
                let claims = Claims::read(&solution, &rows[..]).unwrap();
                assert!(
                    solution
                        .positions()
                        .all(|position| claims.value(&position) == solution.value(&position))
                );
                assert_eq!(claims.wrong_best_move(&solution), None);
            }
            Ok(rows)
        })
    };
    let (told, given) = (answers(&Reader::new()), readers.each_ref().map(answers));
    assert!(told.is_none() || given.contains(&told));
    told.is_some()
}

/// Endings and answers are read against a small game.
pub fn endings_and_answers(bytes: &[u8]) -> bool {
    let graph = || Reader::new().read("a,b\nb,a\nb,c\na,d\n".as_bytes()).unwrap();
    let ended = read(bytes, |input| {
        let mut graph = graph();
        graph.read_endings(input).map(|()| graph.solve().verify())
    });
    assert!(matches!(ended, None | Some(Ok(4))));
    let solution = graph().solve();
    let claimed = read(bytes, |input| {
        let claims = Claims::read(&solution, input)?;
        let right = solution
            .positions()
            .all(|position| claims.value(&position) == solution.value(&position));
        assert_eq!(solution.verify_claims(|position| claims.value(position)).is_ok(), right);
        Ok(())
    });
    ended.is_some() || claimed.is_some()
}

fn check_set(set: &DiceSet) {
    assert_eq!(BTreeSet::from_iter(set.names()).len(), set.dice().len());
    assert!(set.names().iter().all(|name| !name.is_empty()));
    assert!(set.notes().iter().all(|note| !note.contains(char::is_control)));
    for die in set.dice().iter().filter(|die| die.sides().to_u64().is_some()) {
        assert_eq!(die.to_string().parse().as_ref(), Ok(die));
    }
}

fn check_message(message: &str) {
    assert!(message.contains("; ") && !message.ends_with("; "), "{message}");
    assert!(message.len() < 1500 && !message.contains(char::is_control), "{message:?}");
}

/// Reads the bytes whole, and again one at a time, which no fast path can take.
fn read<T: PartialEq + Debug>(
    bytes: &[u8],
    reader: impl Fn(&mut dyn Read) -> Result<T, ReadError>,
) -> Option<T> {
    let message = |error: ReadError| error.to_string();
    let result = reader(&mut &*bytes).map_err(message);
    assert_eq!(result, reader(&mut Trickle(bytes)).map_err(message));
    if let Err(message) = &result {
        assert!(message.starts_with("line "), "{message}");
        check_message(message);
    }
    result.ok()
}

struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

fn numbers(bytes: &[u8]) -> Vec<i64> {
    let (mut decoder, mut text, mut piece) = (Decoder::new(bytes), String::new(), String::new());
    while decoder.next_piece(&mut piece).map(|()| !piece.is_empty()).unwrap() {
        text += &piece;
    }
    let text = text.replace(['\u{FEFF}', '\u{1A}'], " ").replace('\u{2212}', "-");
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

/// The README's Rust runs here, in the one library that has both of its crates.
#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;
