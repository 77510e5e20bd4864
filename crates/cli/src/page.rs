//! The flags of an answer that may be text, JSON or a page.

use std::path::{Path, PathBuf};

use loopwise_answers::Report;
use serde::Serialize;

use crate::destination::Destination;
use crate::{Failure, output, print, terms};

#[derive(clap::Args)]
pub(crate) struct PageFlags {
    /// Print one JSON value
    #[arg(long)]
    json: bool,

    /// Write one page that needs no other file, in place of the text; - is standard output
    #[arg(short, long, value_name = "FILE.html")]
    output: Option<PathBuf>,
}

impl PageFlags {
    /// Refuses a page that can't be written, before the work is done.
    pub(crate) fn check(&self, inputs: &[&Path]) -> Result<(), Failure> {
        match self.output.as_deref() {
            None => Ok(()),
            Some(path) if path == "-" && self.json => Err(Failure::Refused(
                "--json and -o - can't share standard output; name a file".to_owned(),
            )),
            Some(path) => check(path, inputs, ", or redirect the text or the JSON with >"),
        }
    }

    pub(crate) fn deliver(
        &self,
        answer: &impl Serialize,
        report: impl FnOnce() -> Result<Report, Failure>,
    ) -> Result<(), Failure> {
        match self.output.as_deref() {
            Some(path) => write(path, &report()?)?,
            None if !self.json => print::report(&report()?)?,
            None => {}
        }
        if self.json { print::json(answer) } else { Ok(()) }
    }
}

/// Refuses a page that can't be written. `other_remedy` ends the message if it is not named for HTML.
pub(crate) fn check(path: &Path, inputs: &[&Path], other_remedy: &str) -> Result<(), Failure> {
    if path == "-" {
        Ok(())
    } else if is_html(path) {
        Destination::new("-o", path).check_for_picture(inputs)
    } else {
        Err(Failure::Refused(format!("-o writes a web page; end it in .html{other_remedy}")))
    }
}

pub(crate) fn write(path: &Path, report: &Report) -> Result<(), Failure> {
    let page = report.html_page(terms::flag);
    if path == "-" {
        return output::write(|output| output.write_all(page.as_bytes()));
    }
    Destination::new("-o", path).save(page)
}

fn is_html(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    extension.eq_ignore_ascii_case("html") || extension.eq_ignore_ascii_case("htm")
}
