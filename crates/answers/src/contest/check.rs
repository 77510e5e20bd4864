//! Compares an output with the answer, word by word, and explains the first difference.

use std::io::Read;

use loopwise_text::{Decoder, ReadError, quote};

use super::{Content, Input};
use crate::Report;
use crate::words::counted;

/// The first fault of an output, from [`Input::check`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrongAnswer {
    /// The first says what is wrong, and any others say why.
    pub(super) sentences: Vec<String>,
}

impl WrongAnswer {
    /// What is wrong, and why.
    pub fn report(&self) -> Report {
        let mut report = Report::default();
        self.sentences.iter().for_each(|sentence| report.line(sentence.clone()));
        report
    }
}

impl Input {
    /// Finds the first fault of an output, if it has one. Case matters, but blanks and line ends only part the words.
    pub fn check(&self, output: &str) -> Option<WrongAnswer> {
        self.check_against(&self.answer(), output)
    }

    /// The same for an output that was saved, in any encoding. It reads no further than a right one could go.
    pub fn check_saved(&self, output: impl Read) -> Result<Option<WrongAnswer>, ReadError> {
        let answer = self.answer();
        let mut decoder = Decoder::new(output);
        let mut text = String::new();
        let mut piece = String::new();
        let mut letters = 0;
        while letters <= answer.len() {
            decoder.next_piece(&mut piece)?;
            if piece.is_empty() {
                break;
            }
            letters += piece.bytes().filter(|byte| !byte.is_ascii_whitespace()).count();
            text += &piece;
        }
        Ok(self.check_against(&answer, &text))
    }

    pub(super) fn check_against(&self, answer: &str, output: &str) -> Option<WrongAnswer> {
        let total = || counted(answer.split_ascii_whitespace().count(), "word", "words");
        let mut got = output.split_ascii_whitespace();
        for (index, expected) in answer.split_ascii_whitespace().enumerate() {
            let sentences = match got.next() {
                Some(word) if word == expected => continue,
                Some(word) => self.explain(index, expected, word),
                None if index == 0 => {
                    vec![format!("The output is empty, and should have {}.", total())]
                }
                None => vec![format!(
                    "The output ends before {}. It has {index} of {}.",
                    self.place(index),
                    total()
                )],
            };
            return Some(WrongAnswer { sentences });
        }
        let sentence = format!(
            "The output should end after {}, and goes on with `{}`.",
            total(),
            quote(got.next()?)
        );
        Some(WrongAnswer { sentences: vec![sentence] })
    }

    fn explain(&self, index: usize, expected: &str, got: &str) -> Vec<String> {
        let vocabulary = match self.0 {
            Content::Ring(_) => &["Win", "Lose", "Loop"][..],
            Content::ThirdDie(_) => &["yes", "no"],
        };
        let mut sentences = vec![format!(
            "The output has `{}` for {}, and the answer is `{expected}`.",
            quote(got),
            self.place(index)
        )];
        if !vocabulary.contains(&got) {
            sentences.push(format!(
                "The judge takes only these words, in just this case: {}.",
                vocabulary.join(", ")
            ));
            return sentences;
        }
        sentences.extend(match &self.0 {
            Content::Ring(input) => input.refute(index, got),
            Content::ThirdDie(input) => input.explain(index),
        });
        sentences
    }

    /// What the word at an index of the answer is about.
    fn place(&self, index: usize) -> String {
        match &self.0 {
            Content::Ring(input) => input.place(index),
            Content::ThirdDie(_) => format!("case {}", index + 1),
        }
    }
}
