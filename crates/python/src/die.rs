//! A die, and the ways to make one or several.

use std::fs::File;
use std::hash::{Hash, Hasher};
use std::path::PathBuf;
use std::sync::Arc;

use loopwise_dice::{self as library, DiceSet};
use pyo3::prelude::*;

use crate::error::{Fallible, of_system, of_text};
use crate::job;
use crate::numbers::{Big, Face, Ratio, Small, ratio};
use crate::reading::DiceOptions;
use crate::terms::worded;

/// Names, dice, and notes on how they were read.
type Named = (Vec<String>, Vec<Die>, Vec<String>);

/// It is shared, so that handing it to a job on another thread copies nothing.
#[pyclass(frozen, eq, hash, from_py_object, module = "loopwise._native")]
#[derive(Clone)]
pub(crate) struct Die {
    pub(crate) die: Arc<library::Die>,
    /// This tells only how it was written, so it plays no part in comparisons.
    explosion_limit: Option<u32>,
}

impl PartialEq for Die {
    fn eq(&self, other: &Self) -> bool {
        self.die == other.die
    }
}

impl Hash for Die {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.die.hash(hasher);
    }
}

impl From<library::Die> for Die {
    fn from(die: library::Die) -> Self {
        Self { die: Arc::new(die), explosion_limit: None }
    }
}

impl Die {
    /// Whether work on it is about as quick as starting a thread for that work.
    pub(crate) fn is_small(&self) -> bool {
        const MOST_FACES: usize = 10_000;
        self.die.counts().len() <= MOST_FACES && self.die.sides().to_u64().is_some()
    }
}

#[pymethods]
impl Die {
    /// From pairs of a face and its count, taken one at a time in case they are endless.
    #[new]
    fn new(counts: Bound<'_, PyAny>) -> Fallible<Self> {
        let py = counts.py();
        let extract = |pair: PyResult<Bound<'_, PyAny>>| {
            py.check_signals()?;
            pair?.extract().map(|(Face(face), Big(count))| (face, count))
        };
        // The library takes plain pairs, so an exception ends them and is raised afterwards.
        let mut exception = None;
        let pairs = counts.try_iter()?.map_while(|pair| match extract(pair) {
            Ok(pair) => Some(pair),
            Err(error) => {
                exception = Some(error);
                None
            }
        });
        let die = library::Die::from_fractions(pairs);
        match exception {
            Some(exception) => Err(exception.into()),
            None => Ok(die?.into()),
        }
    }

    /// Each face is a numerator over the `denominator`.
    fn counts(&self) -> Vec<(i64, Big)> {
        self.die.counts().map(|(face, count)| (face, Big(count.clone()))).collect()
    }

    fn denominator(&self) -> u64 {
        self.die.denominator()
    }

    /// The mean, the variance and the median, each as `p/q`.
    fn statistics(&self, py: Python<'_>) -> Fallible<(String, String, String)> {
        let die = self.die.clone();
        job::run_unless(self.is_small(), py, move || {
            Ok((die.mean().to_ratio(), die.variance().to_ratio(), die.median().to_ratio()))
        })
    }

    fn at_least(&self, value: Face) -> Ratio {
        ratio(&self.die.at_least(&value.0))
    }

    fn at_most(&self, value: Face) -> Ratio {
        ratio(&self.die.at_most(&value.0))
    }

    fn sum_of(&self, py: Python<'_>, rolls: Small<u32>) -> Fallible<Self> {
        let die = self.die.clone();
        job::run(py, move |_| Ok(die.sum_of(rolls.get())?.into()))
    }

    fn __str__(&self, py: Python<'_>) -> Fallible<String> {
        let die = self.die.clone();
        job::run_unless(self.is_small(), py, move || Ok(die.to_string()))
    }
}

pub(crate) fn owned(dice: &[Die]) -> Vec<library::Die> {
    dice.iter().map(|die| library::Die::clone(&die.die)).collect()
}

pub(crate) fn set_of(names: &[String], dice: &[Die]) -> Fallible<DiceSet> {
    let set = DiceSet::new(names.iter().zip(owned(dice)))?;
    Ok(set.with_explosion_limits(dice.iter().map(|die| die.explosion_limit)))
}

fn named(set: &DiceSet) -> Named {
    let written = set.dice().iter().cloned().zip(set.explosion_limits());
    let dice =
        written.map(|(die, &explosion_limit)| Die { explosion_limit, ..die.into() }).collect();
    (set.names().to_vec(), dice, set.note_messages().iter().map(worded).collect())
}

#[pyfunction]
pub(crate) fn parse_dice(py: Python<'_>, words: Vec<String>) -> Fallible<Named> {
    let is_quick = are_quick_to_parse(&words);
    job::run_unless(is_quick, py, || Ok(named(&DiceSet::parse(words)?)))
}

fn are_quick_to_parse(words: &[String]) -> bool {
    const MANY_WORDS: usize = 100;
    const LONG_WORD: usize = 10_000;
    // A sum such as 9d1000, or a range such as 1..1000000, is short but has many faces.
    let is_short_list = |word: &String| word.len() < LONG_WORD && !word.contains(['d', 'D', '.']);
    words.len() < MANY_WORDS && words.iter().all(is_short_list)
}

#[pyfunction]
pub(crate) fn read_dice(py: Python<'_>, path: PathBuf, options: DiceOptions) -> Fallible<Named> {
    let reader = options.reader()?;
    job::run(py, move |_| {
        let file = File::open(&path).map_err(|error| of_system(&path, error))?;
        let set = reader.read(file).map_err(|error| of_text(&path, error))?;
        Ok(named(&set))
    })
}

/// Fills in the names that are empty.
#[pyfunction]
pub(crate) fn name_dice(names: Vec<String>, dice: Vec<Die>) -> Fallible<Vec<String>> {
    Ok(set_of(&names, &dice)?.names().to_vec())
}
