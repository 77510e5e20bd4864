//! What the worker does for us: it shows progress, and reads the user's files.

use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::ops::ControlFlow;

use loopwise_games::table::ReadAt;
use serde::Deserialize;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    #[wasm_bindgen(js_name = showProgress)]
    fn show_progress(step: &str, share: Option<f64>);
    #[wasm_bindgen(js_name = notePanic)]
    pub(crate) fn note_panic(message: &str);
    #[wasm_bindgen(js_name = fileSize)]
    fn file_size(file: u32) -> f64;
    #[wasm_bindgen(js_name = readFile)]
    fn read_file(file: u32, offset: f64, buffer: &mut [u8]) -> bool;
}

/// It always says to go on, since the page cancels by ending the whole worker.
pub(crate) fn progress(step: impl Display, share: Option<f64>) -> ControlFlow<()> {
    show_progress(&step.to_string(), share);
    ControlFlow::Continue(())
}

/// A file that the user chose, by the worker's number for it.
#[derive(Clone, Copy, Deserialize)]
pub(crate) struct File(u32);

impl File {
    /// All of it, unless it has more than so many megabytes.
    pub(crate) fn bytes(self, most_megabytes: u64) -> io::Result<Vec<u8>> {
        let size = self.size()?;
        if size > most_megabytes * 1_000_000 {
            let reason = format!("this file is over {most_megabytes} MB; open it with the command");
            return Err(io::Error::other(reason));
        }
        let mut bytes = vec![0; size as usize];
        self.fill_at(0, &mut bytes)?;
        Ok(bytes)
    }
}

impl ReadAt for File {
    fn size(&self) -> io::Result<u64> {
        Ok(file_size(self.0) as u64)
    }

    fn fill_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
        if offset.saturating_add(buffer.len() as u64) > self.size()? {
            return Err(ErrorKind::UnexpectedEof.into());
        }
        if !read_file(self.0, offset as f64, buffer) {
            return Err(io::Error::other("the file has changed or gone; open it again"));
        }
        Ok(())
    }
}
