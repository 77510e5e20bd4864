//! From bytes to text.

use std::io::{self, ErrorKind, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{DecoderResult, UTF_8, UTF_16BE, UTF_16LE};
use memchr::{memchr, memchr_iter};

use crate::{Message, ReadError, Setting, message};

/// Bytes asked of the source at a time.
const PIECE: usize = 32 * 1024;
/// The detector is shown this many bytes, from the first that is not ASCII.
const SAMPLE: usize = 4 * 1024;
/// The detector takes its prior from a country's domain. This one favours Windows-1252.
const WESTERN_EUROPE: &[u8] = b"fr";
const SAVE_AS_UTF_8: &str = "save the input as plain text in UTF-8";

/// A way to store text as bytes, such as UTF-8 or Shift_JIS.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl Encoding {
    pub(crate) const UTF_8: Self = Self(&encoding_rs::UTF_8_INIT);
}

/// It is parsed from its [WHATWG label](https://encoding.spec.whatwg.org/#names-and-labels).
impl std::str::FromStr for Encoding {
    type Err = UnknownEncoding;

    fn from_str(label: &str) -> Result<Self, UnknownEncoding> {
        let encoding = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        encoding.map(Self).ok_or(UnknownEncoding(()))
    }
}

/// A label is not that of any [`Encoding`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this is no encoding's label; use one such as utf-8, windows-1251, shift_jis or gbk")]
pub struct UnknownEncoding(());

/// Decodes a stream a piece at a time, in constant memory.
///
/// A byte-order mark settles the encoding, and is dropped. CRLF and a lone CR become LF.
/// How the source cuts up its bytes changes nothing.
///
/// ```
/// let mut decoder = loopwise_text::Decoder::new(&b"\xFF\xFE5\0\r\0\n\0"[..]);
/// let mut text = String::new();
/// decoder.next_piece(&mut text)?;
/// assert_eq!(text, "5\n");
/// # Ok::<(), loopwise_text::ReadError>(())
/// ```
pub struct Decoder<R> {
    source: R,
    /// Bytes read and not yet decoded.
    bytes: Vec<u8>,
    decoder: encoding_rs::Decoder,
    /// Whether the encoding is still to be guessed, as all has been ASCII so far.
    is_open: bool,
    is_guessed: bool,
    at_start: bool,
    after_cr: bool,
    line: u64,
    has_ended: bool,
    /// What is wrong with the next byte. It is told once the text before it is out.
    fault: Option<String>,
    remedy: Message,
}

impl<R: Read> Decoder<R> {
    /// Wraps a source, which needs no buffer.
    pub fn new(source: R) -> Self {
        Self { remedy: SAVE_AS_UTF_8.into(), ..Self::with_encoding(source, None) }
    }

    /// Wraps a source whose `encoding` the user has a way to name.
    pub(crate) fn with_encoding(source: R, encoding: Option<Encoding>) -> Self {
        Self {
            source,
            bytes: Vec::new(),
            decoder: encoding.map_or(UTF_8, |encoding| encoding.0).new_decoder(),
            is_open: encoding.is_none(),
            is_guessed: false,
            at_start: true,
            after_cr: false,
            line: 1,
            has_ended: false,
            fault: None,
            remedy: message![SAVE_AS_UTF_8, ", or name its encoding with ", Setting::Encoding],
        }
    }

    /// Replaces `text` with the next piece, which is empty only at the end.
    ///
    /// # Errors
    ///
    /// If the source fails, breaks its encoding or holds a NUL character.
    pub fn next_piece(&mut self, text: &mut String) -> Result<(), ReadError> {
        text.clear();
        while text.is_empty() {
            if let Some(cause) = &self.fault {
                return Err(ReadError::at(self.line, cause, self.remedy.clone()));
            } else if self.has_ended {
                break;
            }
            self.fetch()?;
            self.guess_encoding()?;
            self.decode(text);
            self.mend_line_ends(text);
        }
        self.line += memchr_iter(b'\n', text.as_bytes()).count() as u64;
        Ok(())
    }

    /// The line that the next piece starts on.
    pub(crate) fn line(&self) -> u64 {
        self.line
    }

    /// Says what was assumed, if the encoding is a guess at a legacy one.
    pub(crate) fn note(&self) -> Option<Message> {
        let encoding = self.decoder.encoding();
        let is_unicode = encoding.output_encoding() == UTF_8;
        let assumed = format!("the input is taken for {}, as it is not UTF-8", encoding.name());
        let note = message![assumed, "; if names look wrong, use ", Setting::Encoding];
        (self.is_guessed && !is_unicode).then_some(note)
    }

    /// Reads only once, so that a fault is told even if the source then stalls.
    fn fetch(&mut self) -> io::Result<()> {
        self.bytes.resize(PIECE, 0);
        let length = loop {
            match self.source.read(&mut self.bytes) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.bytes.truncate(length);
        self.has_ended = length == 0;
        Ok(())
    }

    /// Reads on until so many bytes are held, or the source ends.
    fn fill(&mut self, length: usize) -> io::Result<()> {
        if !self.has_ended {
            let missing = length.saturating_sub(self.bytes.len());
            self.source.by_ref().take(missing as u64).read_to_end(&mut self.bytes)?;
            self.has_ended = self.bytes.len() < length;
        }
        Ok(())
    }

    fn guess_encoding(&mut self) -> io::Result<()> {
        let at_start = std::mem::take(&mut self.at_start);
        if !self.is_open {
            return Ok(());
        } else if at_start {
            self.fill(2)?;
        }
        let ascii = encoding_rs::Encoding::ascii_valid_up_to(&self.bytes);
        let encoding = match self.bytes[..] {
            // The manual promises UTF-16 with no byte-order mark, which the detector leaves out.
            [1..=0xFF, 0, ..] if at_start => UTF_16LE,
            [0, 1..=0xFF, ..] if at_start => UTF_16BE,
            _ if ascii == self.bytes.len() => return Ok(()),
            _ => {
                self.fill(ascii + SAMPLE)?;
                let sample = &self.bytes[ascii..self.bytes.len().min(ascii + SAMPLE)];
                let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
                detector.feed(sample, self.has_ended);
                detector.guess(Some(WESTERN_EUROPE), Utf8Detection::Allow)
            }
        };
        self.decoder = match at_start {
            true => encoding.new_decoder(),
            false => encoding.new_decoder_without_bom_handling(),
        };
        self.is_open = false;
        self.is_guessed = true;
        Ok(())
    }

    fn decode(&mut self, text: &mut String) {
        // No byte grows past three, and a few may be held from the last piece.
        text.reserve(3 * self.bytes.len() + 16);
        // A replacement character in place of bad bytes could merge two names.
        let (result, _) =
            self.decoder.decode_to_string_without_replacement(&self.bytes, text, self.has_ended);
        if let Some(nul) = memchr(0, text.as_bytes()) {
            text.truncate(nul);
            self.fault = Some("this is not plain text: it has a NUL character".to_owned());
        } else if result != DecoderResult::InputEmpty {
            self.fault = Some(format!("this is not valid {}", self.decoder.encoding().name()));
        }
    }

    fn mend_line_ends(&mut self, text: &mut String) {
        if text.is_empty() {
            return;
        }
        let was_after_cr = std::mem::replace(&mut self.after_cr, text.ends_with('\r'));
        if was_after_cr && text.starts_with('\n') {
            text.remove(0);
        }
        if memchr(b'\r', text.as_bytes()).is_some() {
            *text = text.replace("\r\n", "\n").replace('\r', "\n");
        }
    }
}
