//! The page's way in to `loopwise-answers`. A request is JSON, and its reply is bytes.
//!
//! `web/src/engine/protocol.ts` has the same requests and replies as TypeScript.

mod design;
mod dice;
mod failure;
mod games;
mod host;
mod judges;
mod play;
mod reply;
mod source;

use failure::Failure;
use reply::{Form, Reply};
use serde::Deserialize;
use wasm_bindgen::prelude::wasm_bindgen;

#[derive(Deserialize)]
#[serde(tag = "about", rename_all = "lowercase")]
enum Request {
    Dice(dice::Request),
    Design(design::Request),
    Game(games::Request),
    Judge(judges::Request),
}

/// One worker's copy of loopwise. It keeps the game that it last solved.
#[wasm_bindgen]
#[derive(Default)]
pub struct Engine {
    games: games::Games,
}

#[wasm_bindgen]
impl Engine {
    /// From now on the host is told of any panic, which it can't otherwise tell from a lack of memory.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        std::panic::set_hook(Box::new(|panic| host::note_panic(&panic.to_string())));
        Self::default()
    }

    /// The reply, which is JSON or a file to download. A failure is thrown as JSON.
    pub fn ask(&mut self, request: &str) -> Result<Vec<u8>, String> {
        self.answer(request).map_err(|failure| failure.to_json())
    }

    fn answer(&mut self, request: &str) -> Reply {
        match serde_json::from_str(request).map_err(Failure::of_request)? {
            Request::Dice(request) => request.answer(),
            Request::Design(request) => request.answer(),
            Request::Game(request) => self.games.answer(request),
            Request::Judge(request) => request.answer(),
        }
    }
}
