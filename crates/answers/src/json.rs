//! Answers as JSON, in the same bytes from every front end.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use serde_json::ser::Formatter;

/// Writes an answer on one line, with a space after each comma and colon, in ASCII alone.
///
/// It is written as it is made, so its size doesn't matter. `output` should have a buffer.
pub fn write_json(answer: &impl Serialize, output: impl Write) -> io::Result<()> {
    let mut serializer = serde_json::Serializer::with_formatter(output, OneLine);
    Ok(answer.serialize(&mut serializer)?)
}

struct OneLine;

impl Formatter for OneLine {
    fn begin_array_value<W: Write + ?Sized>(
        &mut self,
        output: &mut W,
        is_first: bool,
    ) -> io::Result<()> {
        if is_first { Ok(()) } else { output.write_all(b", ") }
    }

    fn begin_object_key<W: Write + ?Sized>(
        &mut self,
        output: &mut W,
        is_first: bool,
    ) -> io::Result<()> {
        self.begin_array_value(output, is_first)
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, output: &mut W) -> io::Result<()> {
        output.write_all(b": ")
    }

    /// JSON allows some raw characters that steer a terminal, so all but plain ASCII is escaped.
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        output: &mut W,
        text: &str,
    ) -> io::Result<()> {
        const DELETE: u8 = 0x7F;
        if text.bytes().all(|byte| byte < DELETE) {
            return output.write_all(text.as_bytes());
        }
        text.encode_utf16().try_for_each(|unit| match u8::try_from(unit) {
            Ok(byte @ ..DELETE) => output.write_all(&[byte]),
            _ => write!(output, "\\u{unit:04x}"),
        })
    }
}

/// For `serialize_with`: writes a value as the string that it displays.
pub(crate) fn as_text<S: Serializer>(
    value: &impl std::fmt::Display,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_str(value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spacing_and_escapes() {
        let value = serde_json::json!({"a": [1, null], "é": "\"\\\n\u{1b}\u{7f}😀"});
        let mut output = Vec::new();
        write_json(&value, &mut output).unwrap();
        let expected = r#"{"a": [1, null], "\u00e9": "\"\\\n\u001b\u007f\ud83d\ude00"}"#;
        assert_eq!(String::from_utf8(output).unwrap(), expected);
    }
}
