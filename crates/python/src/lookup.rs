//! Any kind of solution behind one pointer. A position goes by a *key*, which is its name in Rust.

use std::path::{Path, PathBuf};

use loopwise_games::table::{self, Saved};
use loopwise_games::{Move, Named, Selection, Summary, Value};
use pyo3::exceptions::PyKeyError;

use crate::error::{Fallible, bad_value, of_table};

/// An outcome and a distance.
pub(crate) type Worth = (&'static str, Option<u32>);
/// Where a move leads, its worth, whether it keeps the turn, its name and its index.
pub(crate) type Row = (String, Worth, bool, Option<String>, usize);

fn worth(value: Value) -> Worth {
    let outcome = match value {
        Value::Win(_) => "win",
        Value::Lose(_) => "lose",
        Value::Draw => "draw",
    };
    (outcome, value.distance())
}

/// [`Named`], made fit for `dyn`.
pub(crate) trait Lookup {
    fn start_key(&self) -> Option<String>;
    fn keys(&self) -> Box<dyn Iterator<Item = String> + '_>;
    fn all_values(&self) -> Box<dyn Iterator<Item = Value> + '_>;
    /// With the key as the game itself writes it.
    fn worth(&self, key: &str) -> Fallible<(String, Worth)>;
    fn best(&self, key: &str) -> Fallible<Option<Row>>;
    fn moves(&self, key: &str) -> Fallible<Vec<Row>>;
    fn line(&self, key: &str) -> Fallible<Vec<Row>>;
    fn board(&self, key: &str) -> Fallible<Option<String>>;
    fn summary(&self) -> Fallible<Summary>;
    fn check(&self) -> Fallible<usize>;
    fn svg(&self, key: Option<&str>, most: usize) -> Fallible<String>;
}

fn find<S: Named>(solved: &S, key: &str) -> Fallible<S::Position> {
    Ok(solved.find(key).map_err(|error| PyKeyError::new_err(error.to_string()))?)
}

fn row<S: Named>(solved: &S, from: &S::Position, choice: &Move<S::Position>) -> Row {
    let name = solved.move_name(from, choice, false);
    (solved.name(&choice.to), worth(choice.value), choice.again, name, choice.index)
}

impl<S: Named> Lookup for S {
    fn start_key(&self) -> Option<String> {
        self.start().map(|start| self.name(&start))
    }

    fn keys(&self) -> Box<dyn Iterator<Item = String> + '_> {
        Box::new(self.positions().map(|position| self.name(&position)))
    }

    fn all_values(&self) -> Box<dyn Iterator<Item = Value> + '_> {
        Box::new(self.values())
    }

    fn worth(&self, key: &str) -> Fallible<(String, Worth)> {
        let position = find(self, key)?;
        let value = self.value(&position).ok_or_else(|| PyKeyError::new_err(key.to_owned()))?;
        Ok((self.name(&position), worth(value)))
    }

    fn best(&self, key: &str) -> Fallible<Option<Row>> {
        let from = find(self, key)?;
        Ok(self.best_move(&from).map(|best| row(self, &from, &best)))
    }

    fn moves(&self, key: &str) -> Fallible<Vec<Row>> {
        let from = find(self, key)?;
        Ok(self.ranked_moves(&from).iter().map(|choice| row(self, &from, choice)).collect())
    }

    fn line(&self, key: &str) -> Fallible<Vec<Row>> {
        let first = find(self, key)?;
        let step = |from: &mut S::Position, best: Move<S::Position>| {
            Some(row(self, &std::mem::replace(from, best.to.clone()), &best))
        };
        Ok(self.best_line(&first).scan(first.clone(), step).collect())
    }

    fn board(&self, key: &str) -> Fallible<Option<String>> {
        Ok(self.picture(&find(self, key)?, false))
    }

    fn summary(&self) -> Fallible<Summary> {
        Ok(self.count(Selection::all())?)
    }

    fn check(&self) -> Fallible<usize> {
        self.verify().map_err(|fault| {
            let name = loopwise_text::quote(&self.name(&fault.position));
            bad_value(format!("the value of `{name}` doesn't follow from the rules"))
        })
    }

    fn svg(&self, key: Option<&str>, most: usize) -> Fallible<String> {
        let from = key.map(|key| find(self, key)).transpose()?;
        Ok(loopwise_pictures::games::svg(self, from.as_ref(), most))
    }
}

/// Where a solution is kept.
pub(crate) trait Store: Send + Sync {
    fn lend(&self, work: &mut dyn FnMut(&dyn Lookup)) -> Fallible<()>;
    fn save(&self, path: &Path) -> Fallible<()>;
}

impl dyn Store {
    pub(crate) fn ask<T>(&self, question: impl FnOnce(&dyn Lookup) -> Fallible<T>) -> Fallible<T> {
        let (mut question, mut answer) = (Some(question), None);
        self.lend(&mut |lookup| answer = question.take().map(|question| question(lookup)))?;
        answer.expect("it was lent once")
    }
}

/// A solution, and how its kind is saved.
pub(crate) struct InMemory<S, F>(pub(crate) S, pub(crate) F);

impl<S, F> Store for InMemory<S, F>
where
    S: Named + Send + Sync,
    F: Fn(&S, &Path) -> Result<(), table::Error> + Send + Sync,
{
    fn lend(&self, work: &mut dyn FnMut(&dyn Lookup)) -> Fallible<()> {
        work(&self.0);
        Ok(())
    }

    fn save(&self, path: &Path) -> Fallible<()> {
        (self.1)(&self.0, path).map_err(|error| of_table(path, error))
    }
}

pub(crate) struct OnDisk<S>(pub(crate) Saved<S>, pub(crate) PathBuf);

impl<S: Named + Send + Sync> Store for OnDisk<S> {
    fn lend(&self, work: &mut dyn FnMut(&dyn Lookup)) -> Fallible<()> {
        self.0.read(|solved| work(solved)).map_err(|error| of_table(&self.1, error))
    }

    fn save(&self, _: &Path) -> Fallible<()> {
        Err(bad_value("this is a table already; copy its file"))
    }
}
