//! Graphs in JSON.

use loopwise_text::json::{Document, RawValue, Value};
use loopwise_text::{ReadError, nearest, quote};

use super::{Builder, Graph, again};
use crate::Outcome;

const SHAPE: &str = r#"write {"start": "a", "positions": {"a": ["b"], "b": "win"}}"#;

pub(super) fn read(text: &str) -> Result<Graph, ReadError> {
    let json = Json(Document::new(text));
    let mut values = json.0.values();
    let top =
        values.next().unwrap_or_else(|| Err(ReadError::at(1, "the input is empty", SHAPE)))?;
    if let Some(extra) = values.next() {
        return Err(json.at(extra?, "there is more after the game", "keep one game in a file"));
    }
    let [positions, start, ..] = json.fields(
        top,
        ["positions", "start", "name", "title", "description", "comment", "$schema"],
    )?;
    let positions = positions.ok_or_else(|| json.at(top, r#"there is no "positions""#, SHAPE))?;
    let Value::Object(positions) = json.0.open(positions)? else {
        return Err(json.at(positions, r#""positions" is not an object"#, SHAPE));
    };

    let mut builder = Builder::default();
    for (place, (name, raw)) in positions.iter().enumerate() {
        if name.is_empty() {
            return Err(json.at(raw, "a position has an empty name", "give it one"));
        } else if builder.names.number(name) as usize != place {
            return Err(json.repeated(raw, name));
        }
    }
    let mut endings = Vec::new();
    for (from, (_, raw)) in (0..).zip(positions) {
        match json.0.open(raw)? {
            Value::List(moves) => {
                moves.into_iter().try_for_each(|raw| json.add_move(&mut builder, from, raw))?
            }
            Value::Text(word) => {
                endings.push((
                    from,
                    Outcome::from_word(&word)
                        .map_err(|(cause, remedy)| json.at(raw, cause, remedy))?,
                ));
            }
            Value::Object(_) => {
                return Err(json.at(raw, "this is neither a list of moves nor an outcome", SHAPE));
            }
        }
    }
    let mut graph = builder.finish();
    graph.endings.extend(endings);
    if let Some(start) = start {
        graph
            .set_start(&json.text(start)?)
            .map_err(|error| error.problem().at(json.0.line(start)))?;
    }
    Ok(graph)
}

struct Json(Document);

impl Json {
    fn add_move(&self, builder: &mut Builder, from: u32, raw: &RawValue) -> Result<(), ReadError> {
        let [to, label, turn] = match raw.get().starts_with('{') {
            true => self.fields(raw, ["to", "move", "again"])?,
            false => [Some(raw), None, None],
        };
        let to =
            to.ok_or_else(|| self.at(raw, r#"this move has no "to""#, "say where it leads"))?;
        let name = self.text(to)?;
        let to = builder.names.get(&name).ok_or_else(|| {
            let advice = builder.names.nearest(&name).map(|nearest| format!(", or {nearest}"));
            let remedy = format!(r#"declare it under "positions"{}"#, advice.unwrap_or_default());
            self.at(
                to,
                format!("a move leads to {}, which is not declared", quote(to.get())),
                remedy,
            )
        })?;
        let text = |raw: Option<&RawValue>| raw.map_or(Ok(String::new()), |raw| self.text(raw));
        let again = again(&text(turn)?).map_err(|(cause, remedy)| self.at(raw, cause, remedy))?;
        builder.add_move(from, to, again, &text(label)?);
        Ok(())
    }

    /// The values of an object that has these keys and no others. A null is no value.
    fn fields<'a, const N: usize>(
        &self,
        raw: &'a RawValue,
        keys: [&str; N],
    ) -> Result<[Option<&'a RawValue>; N], ReadError> {
        let Value::Object(fields) = self.0.open(raw)? else {
            return Err(self.at(raw, "this is not an object", SHAPE));
        };
        let mut values = [None; N];
        for (key, value) in fields {
            let Some(place) = keys.iter().position(|known| *known == key) else {
                let remedy =
                    nearest(&key, keys).unwrap_or_else(|| format!("use only {}", keys.join(", ")));
                return Err(self.at(
                    value,
                    format!("the key `{}` is not known", quote(&key)),
                    remedy,
                ));
            };
            if values[place].replace(value).is_some() {
                return Err(self.repeated(value, &key));
            }
        }
        Ok(values.map(|value| value.filter(|value| value.get() != "null")))
    }

    fn text(&self, raw: &RawValue) -> Result<String, ReadError> {
        match self.0.open(raw)? {
            Value::Text(text) => Ok(text),
            _ => Err(self.at(
                raw,
                format!("`{}` is nested too deep", quote(raw.get())),
                "write a name here",
            )),
        }
    }

    fn repeated(&self, raw: &RawValue, key: &str) -> ReadError {
        self.at(
            raw,
            format!("the key `{}` is repeated", quote(key)),
            "give it once, with all that it has",
        )
    }

    fn at(
        &self,
        raw: &RawValue,
        cause: impl Into<String>,
        remedy: impl Into<loopwise_text::Message>,
    ) -> ReadError {
        ReadError::at(self.0.line(raw), cause, remedy)
    }
}
