//! A problem's tests, and their files in the problem package format of the ICPC and Kattis.

use std::collections::HashSet;

use fastrand::Rng;

use super::{Input, Limits, Problem};

/// A test, from [`Problem::tests`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Test {
    /// It has only lower-case letters and hyphens. Tests of one kind share it.
    pub name: &'static str,
    /// One sentence on what it is for.
    pub purpose: &'static str,
    /// It is valid.
    pub input: Input,
}

const SAMPLE: &str = "sample";

impl Test {
    pub(super) fn new(name: &'static str, purpose: &'static str, input: impl Into<Input>) -> Self {
        Self { name, purpose, input: input.into() }
    }

    pub(super) fn sample(input: impl Into<Input>) -> Self {
        Self::new(SAMPLE, "A sample from the statement.", input)
    }

    /// Whether contestants are shown it.
    pub fn is_sample(&self) -> bool {
        self.name == SAMPLE
    }
}

/// A file of a package, from [`Problem::package`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PackageFile {
    /// Its place in the package, with `/` between the folders.
    pub path: String,
    /// All that it holds.
    pub text: String,
}

impl Problem {
    /// Samples, edge cases, random cases and worst cases, in that order. A seed always gives the same ones.
    pub fn tests(&self, seed: u64) -> Vec<Test> {
        let mut rng = Rng::with_seed(seed);
        let mut tests = match &self.0 {
            Limits::Ring(limits) => limits.tests(&mut rng),
            Limits::ThirdDie(limits) => limits.tests(&mut rng),
        };
        // Limits that are narrower than the judge's rule some tests out, and make others alike.
        let mut seen = HashSet::new();
        tests.retain(|test| {
            let text = test.input.to_string();
            self.validate(text.as_bytes()).is_ok() && seen.insert(text)
        });
        tests
    }

    /// `problem.yaml`, and each test's input, answer and description under `data/sample` or `data/secret`.
    pub fn package(&self, seed: u64) -> Vec<PackageFile> {
        let (name, source) = match self.0 {
            Limits::Ring(_) => ("Berzerk", "Codeforces, problem 786A"),
            Limits::ThirdDie(_) => ("Non-Transitive Dice", "USACO January 2022, Bronze"),
        };
        // The format's own checker ignores case unless it is told not to.
        let metadata = format!("name: {name}\nsource: {source}\nvalidator_flags: case_sensitive\n");
        let mut files = vec![PackageFile { path: "problem.yaml".to_owned(), text: metadata }];

        let (samples, secrets): (Vec<_>, Vec<_>) =
            self.tests(seed).into_iter().partition(Test::is_sample);
        for (folder, tests) in [("sample", samples), ("secret", secrets)] {
            for (number, Test { name, purpose, input }) in (1..).zip(tests) {
                for (extension, text) in [
                    ("in", input.to_string()),
                    ("ans", input.answer()),
                    ("desc", format!("{purpose}\n")),
                ] {
                    files.push(PackageFile {
                        path: format!("data/{folder}/{number:03}-{name}.{extension}"),
                        text,
                    });
                }
            }
        }
        files
    }
}
