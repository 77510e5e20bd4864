//! Reads the user's lines in `play`, with line editing on a terminal.

use std::io::{self, BufRead, IsTerminal, Read};

use rustyline::completion::Completer;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Context, Editor};

use crate::{Failure, output};

const PROMPT: &str = "> ";
const WORDS: [&str; 5] = ["help", "hint", "moves", "quit", "undo"];
/// A longer line is read in pieces, so that endless input can't fill memory.
const LONGEST_LINE: u64 = 1 << 20;

/// It has no editor if either stream is a pipe or a file, since a script wants the prompts as plain text.
pub(super) struct Prompt(Option<Editor<Completions, DefaultHistory>>);

/// What Tab may complete.
struct Completions(Vec<String>);

impl Prompt {
    pub(super) fn new() -> Self {
        let config = Config::builder().auto_add_history(true).completion_type(CompletionType::List);
        let is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        Self(is_terminal.then(|| Editor::with_config(config.build()).ok()).flatten())
    }

    /// The user's next line, unless the input has ended or Ctrl-C has come.
    pub(super) fn line(&mut self, mut moves: Vec<String>) -> Result<Option<String>, Failure> {
        if let Some(editor) = &mut self.0 {
            // A user's name for a move must not steer the terminal.
            moves.retain(|name| loopwise_text::printable(name) == *name);
            moves.extend(WORDS.map(str::to_owned));
            editor.set_helper(Some(Completions(moves)));
            return Ok(editor.readline(PROMPT).ok());
        }
        output::write(|output| write!(output, "{PROMPT}").and_then(|()| output.flush()))?;
        let mut line = Vec::new();
        let length =
            io::stdin().lock().take(LONGEST_LINE).read_until(b'\n', &mut line).unwrap_or(0);
        if length == 0 {
            output::write(|output| writeln!(output))?;
        }
        Ok((length > 0).then(|| String::from_utf8_lossy(&line).into_owned()))
    }
}

impl Completer for Completions {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let fits = self.0.iter().filter(|word| word.starts_with(&line[..cursor]));
        Ok((0, fits.cloned().collect()))
    }
}

impl rustyline::hint::Hinter for Completions {
    type Hint = String;
}

impl rustyline::highlight::Highlighter for Completions {}

impl rustyline::validate::Validator for Completions {}

impl rustyline::Helper for Completions {}
