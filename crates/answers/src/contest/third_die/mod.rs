//! The inputs of USACO's "Non-Transitive Dice".

mod shrinking;
mod suite;

use std::fmt;
use std::io::Read;
use std::ops::RangeInclusive;

use fastrand::Rng;
use loopwise_dice::{Beats, Completions, Die, Judge};
use loopwise_text::ReadError;

use super::layout::Strict;
use super::{LimitError, spaced};
use crate::Report;
use crate::dice::ThirdDie;

/// A package whose inputs had more faces than this would take too long to make.
const MOST_FACES_AN_INPUT: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct DiceLimits {
    cases: usize,
    faces: usize,
    range: RangeInclusive<i64>,
}

/// The faces of A, and those of B.
type Case = [Vec<i64>; 2];

impl DiceLimits {
    pub(super) const JUDGES: Self = Self { cases: 10, faces: 4, range: 1..=10 };

    pub(super) fn new(
        cases: Option<usize>,
        faces: Option<usize>,
        range: Option<RangeInclusive<i64>>,
    ) -> Result<Self, LimitError> {
        let judges = Self::JUDGES;
        let (cases, faces, range) = (
            cases.unwrap_or(judges.cases),
            faces.unwrap_or(judges.faces),
            range.unwrap_or(judges.range),
        );
        Judge::new(faces, range.clone()).map_err(|error| LimitError(error.to_string()))?;
        let most = MOST_FACES_AN_INPUT / (2 * faces);
        if !(1..=most).contains(&cases) {
            return Err(LimitError(format!(
                "the limit on cases can't be {cases}; use 1 to {most} with so many faces"
            )));
        }
        Ok(Self { cases, faces, range })
    }

    fn input(&self, cases: Vec<Case>) -> DiceInput {
        DiceInput { limits: self.clone(), cases }
    }

    pub(super) fn validate(&self, input: &[u8]) -> Result<DiceInput, ReadError> {
        let mut strict = Strict::new(input)?;
        let count = strict.number(|| "the number of cases".to_owned(), 1..=self.cases as i64)?;
        strict.end_line("the number of cases")?;
        let mut cases = vec![Case::default(); count as usize];
        for (number, case) in (1..).zip(&mut cases) {
            for (name, faces) in ["A", "B"].iter().zip(case) {
                for place in 1..=self.faces {
                    faces.push(strict.number(
                        || format!("face {place} of {name} in case {number}"),
                        self.range.clone(),
                    )?);
                }
            }
            strict.end_line(&format!("its {} faces", 2 * self.faces))?;
        }
        strict.end_file()?;
        Ok(self.input(cases))
    }

    fn judge(&self) -> Judge {
        Judge::new(self.faces, self.range.clone()).expect("the limits were checked")
    }

    pub(super) fn read(&self, input: impl Read) -> Result<DiceInput, ReadError> {
        Ok(self.input(self.judge().cases(input)?))
    }

    /// The third dice of this problem's size, but in any `range` and under any `rule`.
    fn thirds(
        &self,
        [a, b]: &[Die; 2],
        range: RangeInclusive<i64>,
        rule: Beats,
    ) -> Option<Completions> {
        Completions::new(a, b, self.faces, range, rule).ok()
    }

    /// Half of the dice keep to a part of the range, or repeat faces, since even draws seldom give those.
    fn random_faces(&self, rng: &mut Rng) -> Vec<i64> {
        let ends = [(); 2].map(|()| rng.i64(self.range.clone()));
        let face = |rng: &mut Rng, style: u8| match style {
            0 => rng.i64(ends[0].min(ends[1])..=ends[0].max(ends[1])),
            1 if rng.u8(..4) > 0 => ends[usize::from(rng.bool())],
            _ => rng.i64(self.range.clone()),
        };
        let style = rng.u8(..4);
        (0..self.faces).map(|_| face(rng, style)).collect()
    }

    fn random_case(&self, rng: &mut Rng) -> Case {
        [(); 2].map(|()| self.random_faces(rng))
    }

    pub(super) fn random(&self, rng: &mut Rng) -> DiceInput {
        self.input((0..self.cases).map(|_| self.random_case(rng)).collect())
    }

    pub(super) fn smallest(&self, rng: &mut Rng) -> impl Iterator<Item = DiceInput> {
        const SINGLE_CASES: usize = 10;
        (0..SINGLE_CASES).map(|_| self.input(vec![self.random_case(rng)]))
    }
}

fn dice(case: &Case) -> [Die; 2] {
    case.each_ref()
        .map(|faces| Die::new(faces.iter().copied()).expect("the faces are within the limits"))
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct DiceInput {
    limits: DiceLimits,
    cases: Vec<Case>,
}

impl DiceInput {
    pub(super) fn answer(&self) -> String {
        let verdicts = self.limits.judge().answer(self.to_string().as_bytes());
        let mut output = Vec::new();
        verdicts
            .expect("the input is valid")
            .write_judge_output(&mut output)
            .expect("a vector takes any bytes");
        String::from_utf8_lossy(&output).into_owned()
    }

    /// Gives a case's third die with the counts of its three links, or says why there is none.
    pub(super) fn explain(&self, case: usize) -> Vec<String> {
        let [a, b] = dice(&self.cases[case]);
        let question = ThirdDie::new(&a, &b).range(Some(self.limits.range.clone()));
        question.first().expect("the dice are within the limits").proof()
    }
}

impl fmt::Display for DiceInput {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(formatter, "{}", self.cases.len())?;
        self.cases.iter().try_for_each(|[a, b]| writeln!(formatter, "{} {}", spaced(a), spaced(b)))
    }
}

/// Gives a report for each case of the judge's input: its `yes` or `no`, and indented lines that say why.
///
/// # Errors
///
/// As for [`Judge::answer`].
pub fn explain_judge(
    judge: &Judge,
    input: &mut dyn Read,
) -> Result<impl Iterator<Item = Report> + use<>, ReadError> {
    let limits = DiceLimits { cases: usize::MAX, faces: judge.faces(), range: judge.range() };
    let input = limits.read(input)?;
    let answer = input.answer();
    let words = Vec::from_iter(answer.lines().map(str::to_owned));
    Ok(words.into_iter().enumerate().map(move |(case, word)| {
        let mut report = Report::default();
        report.line(word);
        input.explain(case).iter().for_each(|sentence| report.line(format!("  {sentence}")));
        report
    }))
}
