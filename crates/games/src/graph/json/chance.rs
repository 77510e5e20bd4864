//! An object of positions in which some have a roll or a score, or some steps have points.

use dashu_ratio::RBig;
use loopwise_text::json::{Document, Object, RawValue, Value};
use loopwise_text::{ReadError, quote};

use super::{NAME, declare, find, undeclared};
use crate::Outcome;
use crate::chance::{Graph, GraphBuilder, Payoff, Score, ScoreError, exact_decimal};
use crate::graph::{Names, again};

const POSITION: &str = r#"give it a list of moves, an outcome, {"roll": [...]} or {"score": 3}"#;
const ROLL: &str = r#"list its outcomes, as in {"roll": [{"to": "a", "weight": 2}, "b"]}"#;
const WEIGHT: &str =
    "give a whole number from 1 up, as in weights of 1 and 5 for one chance in six";

/// Whether the positions have what only a game with dice or scores does.
pub(super) fn fits(document: &Document, positions: &Object<'_>, is_bare: bool) -> bool {
    // In a bare dict of dicts, these words may be the names of positions, and then have objects under them.
    let has_any = |raw: &RawValue, keys: &[&str]| match document.open(raw) {
        Ok(Value::Object(fields)) => keys
            .iter()
            .filter_map(|key| stated(&fields, key))
            .any(|value| !is_bare || !value.get().starts_with('{')),
        _ => false,
    };
    let has_points = |raw: &RawValue| {
        let is_likely = raw.get().contains(r#""points""#);
        is_likely
            && document
                .list(raw, "")
                .is_ok_and(|moves| moves.iter().any(|raw| has_any(raw, &["points"])))
    };
    positions.iter().any(|(_, raw)| {
        raw.get().starts_with('{') && has_any(raw, &["roll", "score"]) || has_points(raw)
    })
}

/// Reads them. Every position must be declared.
pub(super) fn read(document: &Document, positions: &Object<'_>) -> Result<Graph, ReadError> {
    let mut reader = Reader { document, names: Names::default(), builder: GraphBuilder::default() };
    for (name, raw) in positions.iter() {
        declare(&mut reader.names, name, document, raw)?;
    }
    for (name, raw) in positions.iter() {
        reader.add_position(name, raw)?;
    }
    Ok(reader.builder.finish_with(reader.names, None))
}

/// The value under a key, even if it is `null`, which a failed calculation may have left there.
fn stated<'a>(fields: &Object<'a>, key: &str) -> Option<&'a RawValue> {
    fields.iter().find(|(other, _)| *other == key).map(|(_, raw)| raw)
}

struct Reader<'a> {
    document: &'a Document,
    names: Names,
    builder: GraphBuilder,
}

impl Reader<'_> {
    fn add_position(&mut self, name: &str, raw: &RawValue) -> Result<(), ReadError> {
        let document = self.document;
        let fields = match document.open(raw)? {
            Value::Object(fields) => fields,
            Value::List(moves) => return self.add_steps(&moves, false),
            Value::Text(word) => {
                let cause = |_| (format!("`{}` is not an outcome", quote(&word)), POSITION);
                let outcome = document.place(raw, Outcome::from_word(&word).map_err(cause))?;
                self.builder.add_ending(outcome.into());
                return Ok(());
            }
        };
        document.check_keys(&fields, &["roll", "score"])?;
        let refuse =
            |fault, remedy| Err(document.error(raw, format!("`{}` {fault}", quote(name)), remedy));
        match (fields.get("roll"), fields.get("score")) {
            (Some(roll), None) => match &document.list(roll, ROLL)?[..] {
                [] => refuse("has an empty roll", ROLL),
                outcomes => self.add_steps(outcomes, true),
            },
            (None, Some(score)) => {
                self.builder.add_ending(Payoff::Score(self.score(score)?));
                Ok(())
            }
            (Some(_), Some(_)) => {
                refuse("has both a roll and a score", r#"keep one, or give the outcomes "points""#)
            }
            (None, None) => refuse("has no roll, and no number for a score", POSITION),
        }
    }

    fn add_steps(&mut self, steps: &[&RawValue], is_roll: bool) -> Result<(), ReadError> {
        steps.iter().try_for_each(|raw| self.add_step(raw, is_roll))?;
        self.builder.end_steps(is_roll);
        Ok(())
    }

    /// Reads a position's name, or an object with `"to"`. Unless it says, a roll keeps the turn and a move passes it.
    fn add_step(&mut self, raw: &RawValue, is_roll: bool) -> Result<(), ReadError> {
        let document = self.document;
        if !raw.get().starts_with('{') {
            self.builder.add_step(1, Score::ZERO, "");
            self.builder.add_link(self.target(raw)?, is_roll);
            return Ok(());
        }
        let fields = document.object(raw, ROLL)?;
        document.check_keys(&fields, &["to", "move", "again", "points", "weight"])?;
        let Some(to) = fields.get("to") else {
            return Err(document.error(raw, r#"this has no "to""#, "say where it leads"));
        };
        let weight = match stated(&fields, "weight") {
            Some(weight) if is_roll => self.weight(weight)?,
            Some(weight) => {
                let remedy = r#"remove it, or put the list under "roll" if chance picks"#;
                return Err(document.error(
                    weight,
                    "a move that a player chooses has a weight",
                    remedy,
                ));
            }
            None => 1,
        };
        let keeps_turn = match fields.get("again") {
            Some(raw) => document.place(raw, again(&document.text(raw, "write true or false")?))?,
            None => is_roll,
        };
        let points = stated(&fields, "points").map_or(Ok(Score::ZERO), |raw| self.score(raw))?;
        let label = fields.get("move").map_or(Ok(String::new()), |raw| document.text(raw, NAME))?;
        self.builder.add_step(weight, points, &label);
        self.builder.add_link(self.target(to)?, keeps_turn);
        Ok(())
    }

    fn target(&self, raw: &RawValue) -> Result<u32, ReadError> {
        let name = self.document.text(raw, NAME)?;
        find(&self.names, &name, raw)
            .ok_or_else(|| undeclared(&self.names, &name, "positions", self.document, raw))
    }

    fn score(&self, raw: &RawValue) -> Result<Score, ReadError> {
        let score = self.document.text(raw, "write a number")?.parse();
        self.document.place(raw, score.map_err(|ScoreError { cause, remedy }| (cause, remedy)))
    }

    fn weight(&self, raw: &RawValue) -> Result<u128, ReadError> {
        let text = self.document.text(raw, WEIGHT)?;
        let (fault, remedy) = match exact_decimal(&text) {
            Some(weight) if weight.is_zero() => {
                ("is zero", "leave that outcome out, or give it a weight of 1 or more")
            }
            Some(weight) if weight < RBig::ZERO => ("is negative", WEIGHT),
            Some(weight) if weight.is_int() => match weight.numerator().try_into() {
                Ok(weight) => return Ok(weight),
                Err(_) => ("is too big", "use at most 38 digits"),
            },
            _ => ("is not a whole number", WEIGHT),
        };
        Err(self.document.error(raw, format!("the weight `{}` {fault}", quote(&text)), remedy))
    }
}
