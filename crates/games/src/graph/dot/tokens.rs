//! From DOT's text to its tokens.

use std::borrow::Cow;

use loopwise_text::{ReadError, quote};

#[derive(Debug, PartialEq)]
enum Token<'a> {
    /// A name or a value, without its quotes.
    Id(Cow<'a, str>),
    /// A keyword, in lower case, or punctuation.
    Mark(&'static str),
    End,
}

const KEYWORDS: [&str; 6] = ["strict", "digraph", "graph", "subgraph", "node", "edge"];
const PUNCTUATION: [&str; 10] = ["->", "--", "{", "}", "[", "]", ";", ",", "=", ":"];
/// The last is the fence around a graph that was copied out of Markdown.
const LINE_COMMENTS: [&str; 3] = ["#", "//", "```"];

/// Streams tokens, with one of lookahead.
pub(super) struct Tokens<'a> {
    next: Token<'a>,
    /// The text after the next token.
    rest: &'a str,
    /// The line on which the next token ends.
    pub(super) line: u64,
    /// A remark on the first word that Graphviz would split in two.
    pub(super) note: Option<String>,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str) -> Result<Self, ReadError> {
        let mut tokens = Self { next: Token::End, rest: text, line: 1, note: None };
        tokens.advance()?;
        Ok(tokens)
    }

    pub(super) fn is_at(&self, mark: &'static str) -> bool {
        self.next == Token::Mark(mark)
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.next == Token::End
    }

    /// Takes a keyword or punctuation if it comes next, and tells whether it did.
    pub(super) fn accept(&mut self, mark: &'static str) -> Result<bool, ReadError> {
        let is_next = self.is_at(mark);
        if is_next {
            self.advance()?;
        }
        Ok(is_next)
    }

    pub(super) fn expect(&mut self, mark: &'static str) -> Result<(), ReadError> {
        if self.accept(mark)? { Ok(()) } else { Err(self.unexpected(&format!("`{mark}`"))) }
    }

    /// Takes a name or a value if one comes next.
    pub(super) fn accept_id(&mut self) -> Result<Option<Cow<'a, str>>, ReadError> {
        let Token::Id(id) = &mut self.next else { return Ok(None) };
        let id = std::mem::take(id);
        self.advance()?;
        Ok(Some(id))
    }

    pub(super) fn expect_id(&mut self) -> Result<Cow<'a, str>, ReadError> {
        self.accept_id()?.ok_or_else(|| self.unexpected("a name"))
    }

    pub(super) fn unexpected(&self, wanted: &str) -> ReadError {
        let found = match &self.next {
            Token::Id(id) => format!("`{}`", quote(id)),
            Token::Mark(mark) => format!("`{mark}`"),
            Token::End => "the end".to_owned(),
        };
        let cause = format!("DOT needs {wanted} here, not {found}");
        self.error(cause, "correct it, or put it in quotes if it is a name")
    }

    pub(super) fn error(&self, cause: impl Into<String>, remedy: &str) -> ReadError {
        ReadError::at(self.line, cause, remedy)
    }

    fn advance(&mut self) -> Result<(), ReadError> {
        self.skip_blanks()?;
        if let Some(mark) = PUNCTUATION.iter().find(|&mark| self.rest.starts_with(mark)) {
            self.take(mark.len());
            self.next = Token::Mark(mark);
            return Ok(());
        }
        self.next = match self.rest.bytes().next() {
            None => Token::End,
            Some(b'"') => Token::Id(self.quoted()?.into()),
            Some(b'<') => Token::Id(self.html()?.into()),
            Some(_) => self.word()?,
        };
        Ok(())
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count() as u64;
        self.rest = rest;
        taken
    }

    fn unclosed(&self, what: &str) -> ReadError {
        self.error(format!("{what} is never closed"), "close it")
    }

    fn skip_blanks(&mut self) -> Result<(), ReadError> {
        loop {
            self.take(self.rest.len() - self.rest.trim_start().len());
            if LINE_COMMENTS.iter().any(|start| self.rest.starts_with(start)) {
                self.take(self.rest.find('\n').unwrap_or(self.rest.len()));
            } else if let Some(comment) = self.rest.strip_prefix("/*") {
                let length = comment.find("*/").ok_or_else(|| self.unclosed("a comment"))?;
                self.take(length + "/**/".len());
            } else {
                return Ok(());
            }
        }
    }

    /// A keyword, or a name or a number with no quotes.
    fn word(&mut self) -> Result<Token<'a>, ReadError> {
        let sign = usize::from(matches!(self.rest.as_bytes(), [b'-', b'0'..=b'9' | b'.', ..]));
        let unsigned = &self.rest[sign..];
        let length = unsigned.find(|mark| !is_in_word(mark)).unwrap_or(unsigned.len());
        if length == 0 {
            let mark = quote(&self.rest[..self.rest.ceil_char_boundary(1)]);
            let cause = format!("`{mark}` has no place here");
            return Err(self.error(cause, "put a name that has it in quotes"));
        }
        let word = self.take(sign + length);
        if self.note.is_none() && is_split_by_graphviz(&word[sign..]) {
            self.note = Some(format!(
                "line {}: `{}` is taken for one name, but Graphviz splits it unless it is in quotes",
                self.line,
                quote(word)
            ));
        }
        match KEYWORDS.iter().find(|keyword| keyword.eq_ignore_ascii_case(word)) {
            Some(keyword) => Ok(Token::Mark(keyword)),
            None => Ok(Token::Id(word.into())),
        }
    }

    /// A string in quotes, and any others that `+` joins to it.
    fn quoted(&mut self) -> Result<String, ReadError> {
        let mut text = String::new();
        loop {
            self.unquote_into(&mut text)?;
            let after_plus = self.rest.trim_start().strip_prefix('+').map(str::trim_start);
            match after_plus {
                Some(more) if more.starts_with('"') => self.take(self.rest.len() - more.len()),
                _ => return Ok(text),
            };
        }
    }

    /// Only a quotation mark and a line end can be escaped. Any other backslash stays.
    fn unquote_into(&mut self, text: &mut String) -> Result<(), ReadError> {
        let mut marks = self.rest.char_indices().skip(1);
        while let Some((place, mark)) = marks.next() {
            match mark {
                '"' => {
                    self.take(place + 1);
                    return Ok(());
                }
                '\\' => match marks.next() {
                    Some((_, '"')) => text.push('"'),
                    Some((_, '\n')) | None => {}
                    Some((_, other)) => text.extend(['\\', other]),
                },
                _ => text.push(mark),
            }
        }
        Err(self.unclosed("a quotation mark"))
    }

    /// A string in angle brackets, which may nest.
    fn html(&mut self) -> Result<&'a str, ReadError> {
        let mut depth = 0_usize;
        for (place, byte) in self.rest.bytes().enumerate() {
            match byte {
                b'<' => depth += 1,
                b'>' if depth == 1 => return Ok(&self.take(place + 1)[1..place]),
                b'>' => depth -= 1,
                _ => {}
            }
        }
        Err(self.unclosed("a `<`"))
    }
}

fn is_in_word(mark: char) -> bool {
    if mark.is_ascii() {
        mark.is_ascii_alphanumeric() || mark == '_' || mark == '.'
    } else {
        !mark.is_whitespace()
    }
}

/// Graphviz ends a number where its digits do, so to it `2b` and `1.2.3` are two names each.
fn is_split_by_graphviz(word: &str) -> bool {
    let is_digit = |mark: char| mark.is_ascii_digit();
    let after_whole = word.trim_start_matches(is_digit);
    let after_point = after_whole.strip_prefix('.').unwrap_or(after_whole);
    word.starts_with(is_digit) && !after_point.trim_start_matches(is_digit).is_empty()
}
