//! Files as people save them decode to the same text.

use std::io::{self, Read};

use loopwise_text::{Decoder, ReadError};

/// Hands out a few bytes at a time, as a pipe may.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = buffer.len().min(self.1);
        self.0.read(&mut buffer[..most])
    }
}

fn decode_from(source: impl Read) -> Result<String, ReadError> {
    let (mut decoder, mut text, mut piece) = (Decoder::new(source), String::new(), String::new());
    loop {
        decoder.next_piece(&mut piece)?;
        if piece.is_empty() {
            return Ok(text);
        }
        text += &piece;
    }
}

/// The text or the error, which must not depend on how the bytes arrive.
fn decode(bytes: &[u8]) -> String {
    let shown = |size| decode_from(Trickle(bytes, size)).unwrap_or_else(|error| error.to_string());
    for size in [1, 2, 3, 5] {
        assert_eq!(shown(size), shown(usize::MAX), "{size} bytes at a time");
    }
    shown(usize::MAX)
}

#[test]
fn every_encoding_with_every_line_end() {
    let clean = "5\n\ncafé 1\u{A0}€ 2\n3";
    for end in ["\n", "\r\n", "\r"] {
        for mark in ["", "\u{FEFF}"] {
            let text = format!("{mark}{}", clean.replace('\n', end));
            assert_eq!(decode(text.as_bytes()), clean);
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                assert_eq!(decode(&Vec::from_iter(text.encode_utf16().flat_map(order))), clean);
            }
        }
        let text = clean.replace('\n', end);
        assert_eq!(decode(&encoding_rs::WINDOWS_1252.encode(&text).0), clean);
    }
}

#[test]
fn the_shortest_inputs() {
    assert_eq!(decode(b""), "");
    assert_eq!(decode(b"5"), "5");
    assert_eq!(decode(b"\xEF\xBB\xBF"), "");
    assert_eq!(decode(b"\xFF\xFE"), "");
    assert_eq!(decode(b"caf\xE9"), "café");
    assert_eq!(decode("🎲".as_bytes()), "🎲");
}

#[test]
fn the_encoding_may_show_late() {
    let ascii = "1 2 3\n".repeat(20_000);
    for space in [&b"\xA0"[..], b"\xC2\xA0"] {
        assert_eq!(decode(&[ascii.as_bytes(), space, b"4"].concat()), format!("{ascii}\u{A0}4"));
    }
}

#[test]
fn what_is_not_text_is_refused_with_its_line() {
    let spoiled = ["é".repeat(5000).as_bytes(), b"\n\n\xE9 "].concat();
    for (bytes, start) in [
        (&spoiled[..], "line 3: this is not valid UTF-8"),
        (b"\xFF\xFE5\0\n\0\x00\xD85\0", "line 2: this is not valid UTF-16LE"),
        (b"\xFE\xFF\x005\0", "line 1: this is not valid UTF-16BE"),
        (b"12\r\n3\0", "line 2: this is not plain text"),
        (b"\xFF\xFE\0\x005\0\0\0", "line 1: this is not plain text"),
    ] {
        assert!(decode(bytes).starts_with(start), "{}", decode(bytes));
    }
    assert!(matches!(decode_from(io::repeat(0)), Err(ReadError::Invalid { line: 1, .. })));
}
