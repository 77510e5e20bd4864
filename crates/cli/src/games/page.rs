//! The flags of an answer that may be text, JSON or a page.

use std::path::{Path, PathBuf};

use loopwise_answers::Report;
use serde::Serialize;

use super::source::Source;
use crate::destination::Destination;
use crate::{Failure, output, print, terms};

#[derive(clap::Args)]
pub(super) struct PageFlags {
    /// Print one JSON value
    #[arg(long)]
    json: bool,

    /// Write one page that needs no other file, in place of the text; - is standard output
    #[arg(short, long, value_name = "FILE.html")]
    output: Option<PathBuf>,
}

impl PageFlags {
    /// Refuses a page that can't be written, before the work is done.
    pub(super) fn check(&self, source: &Source) -> Result<(), Failure> {
        let refuse = |message: &str| Err(Failure::Refused(message.to_owned()));
        match self.output.as_deref() {
            None => Ok(()),
            Some(path) if path == "-" && self.json => {
                refuse("--json and -o - can't share standard output; name a file")
            }
            Some(path) if path == "-" => Ok(()),
            Some(path) if is_html(path) => {
                Destination::new("-o", path).check_for_picture(&source.files())
            }
            Some(_) => refuse(
                "-o writes a web page; end it in .html, or redirect the text or the JSON with >",
            ),
        }
    }

    pub(super) fn deliver(
        &self,
        answer: &impl Serialize,
        report: impl FnOnce() -> Result<Report, Failure>,
    ) -> Result<(), Failure> {
        match self.output.as_deref() {
            Some(path) => {
                let page = report()?.html_page(terms::flag);
                if path == "-" {
                    return output::write(|output| output.write_all(page.as_bytes()));
                }
                Destination::new("-o", path).save(page)?;
            }
            None if !self.json => print::report(&report()?)?,
            None => {}
        }
        if self.json { print::json(answer) } else { Ok(()) }
    }
}

fn is_html(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    extension.eq_ignore_ascii_case("html") || extension.eq_ignore_ascii_case("htm")
}
