//! From text to an [`Expression`], by recursive descent. Case and blanks don't matter.
//!
//! ```text
//! expression = ["output"] [sign] term {sign term}
//! term       = number | roll
//! roll       = call | [digits] "d" (digits | "%" | "F" | "{" faces "}" | call) [explosion] [selection]
//! call       = "[" ("explode" | ("highest" | "lowest") digits "of") roll "]"
//! explosion  = ("!" | "!!") ["depth" digits]
//! selection  = ("kh" | "kl" | "dh" | "dl") [digits] | ("k" | "d") digits
//!            | ("keep" | "drop") ["the"] [digits] ("highest" | "lowest") [digits]
//! ```

use super::EXAMPLES;
use super::expression::{Action, End, Expression, Roll, Selection, Shape, Term, too_many_rolls};
use crate::Error;
use crate::limits::MAX_EXPLOSIONS;
use crate::set::number::MINUSES;

const USUAL_EXPLOSIONS: u32 = 9;
/// Calls are nested by recursion, which must not run out of stack.
const MOST_CALLS: usize = 50;

/// What other programs may write after a roll, with its name. `#` stands for any digit.
const LACKING: [(&[&str], &str); 9] = [
    (&["r#", "r<", "r>", "r=", "ro#", "ro<", "ro>", "ro=", "reroll"], "rerolling"),
    (&[">", "<", "=", "f#", "f<", "f>"], "comparing, or counting successes"),
    (&["cs#", "cs<", "cs>", "cs=", "cf#", "cf<", "cf>", "cf="], "marking critical rolls"),
    (&["*", "×", "x#", "^"], "multiplication"),
    (&["/", "÷"], "division"),
    (&["sa+", "sd+", "sa-", "sd-", "mt"], "sorting or matching"),
    (&["kh", "kl", "dh#", "dl#", "k#", "d#", "keep", "drop"], "a second keep or drop"),
    (&["!"], "an explosion after a keep or drop"),
    (&["named"], "AnyDice's `named`"),
];

/// It is `None` for a text that isn't meant for an expression, such as a list of faces or a name.
pub(super) fn parse(text: &str) -> Option<Result<Expression<'_>, Error>> {
    if !text.contains(['d', 'D']) {
        return None;
    }
    let mut parser = Parser { text, rest: text, has_dice: false, explosion_limit: None };
    match parser.expression() {
        Ok(expression) => Some(Ok(expression)),
        Err(Fault::Named(error)) => Some(Err(error)),
        Err(Fault::Unknown) => parser.operator_outside_rolls().map(Err),
    }
}

enum Fault {
    /// The text is surely an expression, and this is wrong with it.
    Named(Error),
    /// The text may be something else.
    Unknown,
}

struct Parser<'a> {
    text: &'a str,
    /// What is still to be read.
    rest: &'a str,
    has_dice: bool,
    explosion_limit: Option<u32>,
}

impl<'a> Parser<'a> {
    fn expression(&mut self) -> Result<Expression<'a>, Fault> {
        self.take("output");
        let is_subtracted = self.sign().unwrap_or(false);
        let mut terms = vec![Term { is_subtracted, roll: self.term()? }];
        while let Some(is_subtracted) = self.sign() {
            let roll = match self.term() {
                Err(Fault::Unknown) if self.has_dice => return Err(self.bad_addend()),
                roll => roll?,
            };
            terms.push(Term { is_subtracted, roll });
        }
        if !self.has_dice {
            return Err(Fault::Unknown);
        } else if self.rest.trim().is_empty() {
            return Ok(Expression {
                text: self.text,
                terms,
                explosion_limit: self.explosion_limit,
            });
        }
        let found = LACKING.iter().find(|(marks, _)| marks.iter().any(|mark| self.is_at(mark)));
        Err(match found {
            Some((_, feature)) => Fault::Named(self.lacking(feature)),
            None if terms.len() == 1 => Fault::Unknown,
            None => self.fault(
                "has more after the number added",
                "add one number, as in 2d6+1, and give any other die apart",
            ),
        })
    }

    /// Whether the sign that comes next is a minus.
    fn sign(&mut self) -> Option<bool> {
        if self.take("+") {
            return Some(false);
        }
        self.rest = self.rest.trim_start().strip_prefix(MINUSES)?;
        Some(true)
    }

    fn term(&mut self) -> Result<Roll<'a>, Fault> {
        self.rest = self.rest.trim_start();
        let after_digits = self.rest.trim_start_matches(|mark: char| mark.is_ascii_digit());
        if after_digits.starts_with(['d', 'D']) || self.rest.starts_with('[') {
            return self.roll();
        }
        // A sign belongs to the number only after the `e` of an exponent.
        let mut previous = ' ';
        let number = self.take_while(|mark| {
            let follows_e = matches!(std::mem::replace(&mut previous, mark), 'e' | 'E');
            mark.is_numeric() || "./eE".contains(mark) || follows_e && "+-".contains(mark)
        });
        if !number.contains(char::is_numeric) {
            return Err(Fault::Unknown);
        }
        Ok(Roll::one(Shape::Faces(number)))
    }

    fn roll(&mut self) -> Result<Roll<'a>, Fault> {
        if self.take("[") {
            return self.call();
        }
        self.rest = self.rest.trim_start();
        let count = self.count();
        self.rest = self.rest.strip_prefix(['d', 'D']).ok_or(Fault::Unknown)?;
        let die = self.shape()?;
        let count = count?.unwrap_or(1);
        self.has_dice = true;

        let is_compounding = self.is_at("!!");
        let explosion_limit = self.explosion()?;
        let selection = self.selection()?;
        if explosion_limit.is_some() && selection.is_some() && !is_compounding {
            return Err(self.fault(
                "keeps or drops each explosion as a die of its own, which is not supported",
                "write !! to add each die's explosions to it first",
            ));
        }
        Ok(Roll { count, die, explosion_limit, selection })
    }

    /// Reads what follows the `d`, with no blank between.
    fn shape(&mut self) -> Result<Shape<'a>, Fault> {
        let mut marks = self.rest.chars();
        let first = marks.next().ok_or(Fault::Unknown)?;
        if first.is_ascii_digit() {
            return Ok(Shape::Sides(self.take_while(|mark| mark.is_ascii_digit())));
        }
        self.rest = marks.as_str();
        match first {
            '%' => Ok(Shape::Sides("100")),
            'F' | 'f' => Ok(Shape::Faces("-1,0,1")),
            '[' => Ok(Shape::Result(Box::new(self.call()?))),
            '{' => {
                let unclosed = self.fault("is not a die", EXAMPLES);
                let (faces, rest) = self.rest.split_once('}').ok_or(unclosed)?;
                self.rest = rest;
                Ok(Shape::Faces(faces))
            }
            _ => Err(Fault::Unknown),
        }
    }

    /// Reads one of AnyDice's functions, from after its opening bracket.
    fn call(&mut self) -> Result<Roll<'a>, Fault> {
        if self.text.matches('[').count() > MOST_CALLS {
            return Err(Fault::Unknown);
        }
        let roll = if self.take("explode") {
            let exploded = Roll::one(Shape::Result(Box::new(self.roll()?)));
            Roll { explosion_limit: Some(self.note_limit(USUAL_EXPLOSIONS)), ..exploded }
        } else {
            let end = self.end().ok_or(Fault::Unknown)?;
            let dice = self.spaced_count()?.filter(|_| self.take("of")).ok_or(Fault::Unknown)?;
            let roll = self.roll()?;
            if roll.selection.is_some() {
                return Err(Fault::Named(self.lacking("a second keep or drop")));
            }
            Roll { selection: Some(Selection { action: Action::Keep, end, dice }), ..roll }
        };
        if self.take("]") { Ok(roll) } else { Err(Fault::Unknown) }
    }

    fn explosion(&mut self) -> Result<Option<u32>, Fault> {
        if !self.take("!!") && !self.take("!") {
            return Ok(None);
        } else if self.rest.starts_with(['p', 'P']) {
            return Err(Fault::Named(self.lacking("penetrating dice")));
        } else if self.rest.starts_with(|mark: char| mark.is_ascii_digit() || "<>=".contains(mark))
        {
            return Err(Fault::Named(self.lacking("exploding on a chosen face")));
        }
        let limit = if self.take("depth") { self.spaced_count()? } else { Some(USUAL_EXPLOSIONS) };
        match limit {
            Some(limit @ ..=MAX_EXPLOSIONS) => Ok(Some(self.note_limit(limit))),
            _ => {
                let remedy = format!("write a number up to {MAX_EXPLOSIONS}, as in d6!depth2");
                Err(self.fault("has no depth that can be used", &remedy))
            }
        }
    }

    fn note_limit(&mut self, limit: u32) -> u32 {
        self.explosion_limit = self.explosion_limit.max(Some(limit));
        limit
    }

    fn selection(&mut self) -> Result<Option<Selection>, Fault> {
        for (word, action) in [("keep", Action::Keep), ("drop", Action::Drop)] {
            if self.take(word) {
                return self.selection_in_words(action).map(Some);
            }
        }
        for (letters, action, end) in [
            ("kh", Action::Keep, End::Highest),
            ("kl", Action::Keep, End::Lowest),
            ("dh", Action::Drop, End::Highest),
            ("dl", Action::Drop, End::Lowest),
            ("k#", Action::Keep, End::Highest),
            ("d#", Action::Drop, End::Lowest),
        ] {
            // After a blank, `d1` is another die.
            let is_apart = letters == "d#" && self.rest.starts_with(char::is_whitespace);
            if self.is_at(letters) && !is_apart {
                self.take(letters.trim_end_matches('#'));
                return Ok(Some(Selection { action, end, dice: self.count()?.unwrap_or(1) }));
            }
        }
        Ok(None)
    }

    fn selection_in_words(&mut self, action: Action) -> Result<Selection, Fault> {
        self.take("the");
        let before = self.spaced_count()?;
        let Some(end) = self.end() else {
            let remedy = "write it like 4d6 drop lowest, or 4d6 keep highest 3";
            return Err(self.fault("doesn't say highest or lowest", remedy));
        };
        let dice = if before.is_some() { before } else { self.spaced_count()? };
        Ok(Selection { action, end, dice: dice.unwrap_or(1) })
    }

    fn end(&mut self) -> Option<End> {
        if self.take("highest") {
            return Some(End::Highest);
        }
        self.take("lowest").then_some(End::Lowest)
    }

    fn count(&mut self) -> Result<Option<u32>, Fault> {
        match self.take_while(|mark| mark.is_ascii_digit()) {
            "" => Ok(None),
            digits => digits.parse().map(Some).map_err(|_| Fault::Named(too_many_rolls(self.text))),
        }
    }

    fn spaced_count(&mut self) -> Result<Option<u32>, Fault> {
        self.rest = self.rest.trim_start();
        self.count()
    }

    /// Whether `pattern` comes next, after any blanks. In it, `#` stands for any digit.
    fn is_at(&self, pattern: &str) -> bool {
        let mut marks = self.rest.trim_start().chars();
        pattern.chars().all(|wanted| match marks.next() {
            Some(mark) if wanted == '#' => mark.is_ascii_digit(),
            Some(mark) => mark.eq_ignore_ascii_case(&wanted),
            None => false,
        })
    }

    /// Reads `word` if it comes next, and tells whether it did.
    fn take(&mut self, word: &str) -> bool {
        let is_next = self.is_at(word);
        if is_next {
            self.rest = &self.rest.trim_start()[word.len()..];
        }
        is_next
    }

    fn take_while(&mut self, mut is_wanted: impl FnMut(char) -> bool) -> &'a str {
        let length = self.rest.find(|mark| !is_wanted(mark)).unwrap_or(self.rest.len());
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    /// Names notation that holds a roll but doesn't start with one, such as `2*d6` or `[middle 1 of 3d6]`.
    fn operator_outside_rolls(&self) -> Option<Error> {
        let is_roll =
            |bytes: &[u8]| bytes[0].eq_ignore_ascii_case(&b'd') && bytes[1].is_ascii_digit();
        let roll = self.text.as_bytes().windows(2).position(is_roll)?;
        let before = self.text[..roll].trim_end_matches(|mark: char| mark.is_ascii_digit());
        let has_no_words = !before.contains(char::is_alphabetic);
        let feature = match before.trim_end().chars().last()? {
            _ if before.contains('[') && self.text.ends_with(']') && !has_no_words => {
                "a function other than highest, lowest or explode"
            }
            '(' | '{' if has_no_words => "grouping in brackets",
            '*' | '×' if has_no_words => "multiplication",
            '@' if has_no_words => "picking a die by its place",
            _ => return None,
        };
        Some(self.lacking(feature))
    }

    fn bad_addend(&self) -> Fault {
        let unknown =
            || self.fault("has no number or die after its sign", "write it like 2d6+d4-1");
        match self.rest.trim_start().chars().next() {
            Some('(' | '{') => Fault::Named(self.lacking("grouping in brackets")),
            _ => unknown(),
        }
    }

    fn lacking(&self, feature: &str) -> Error {
        let remedy = "write out its faces with their counts, as in 1:2,2:7,3:7";
        Error::notation(self.text, &format!("uses {feature}, which is not supported"), remedy)
    }

    fn fault(&self, fault: &str, remedy: &str) -> Fault {
        Fault::Named(Error::notation(self.text, fault, remedy))
    }
}
