//! The assistant, for the npm package.

use crate::text::{self, Arguments, JsonResult, invalid, read, refused, write};
use battleship_app::{self as app, AssistantError, Command, json, words};
use battleship_core::Letters;
use wasm_bindgen::prelude::wasm_bindgen;

/// Advice in a game on paper.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Assistant(app::Assistant, Letters);

impl Assistant {
    fn advice<T>(&self, change: Result<T, AssistantError>) -> JsonResult {
        change.map_err(|error| write(&json::not_taken(&error, self.1)))?;
        Ok(write(&json::advice(&self.0, self.1)))
    }

    fn apply(
        &mut self,
        arguments: &str,
        command: impl FnOnce(&mut Arguments<'_>) -> JsonResult<Command>,
    ) -> JsonResult {
        let command = command(&mut Arguments::parse(arguments, self.0.rules(), self.1)?)?;
        let change = self.0.apply(&[command]).map(drop);
        self.advice(change)
    }
}

#[wasm_bindgen]
impl Assistant {
    /// The layout of the `form` is the own fleet.
    #[wasm_bindgen(constructor)]
    pub fn new(form: &str) -> JsonResult<Self> {
        let form = text::form(form)?;
        Ok(Self(form.assistant().map_err(refused)?, form.setup().map_err(refused)?.letters()))
    }

    /// Goes on from a snapshot.
    pub fn restore(snapshot: &str, letters: &str) -> JsonResult<Self> {
        let assistant = read(snapshot, "snapshot of an assistant").map_err(refused)?;
        Ok(Self(assistant, letters.parse().map_err(invalid)?))
    }

    /// Its serde form.
    pub fn snapshot(&self) -> String {
        write(&self.0)
    }

    /// Takes a line of `battleship assist`.
    pub fn tell(&mut self, line: &str) -> JsonResult {
        if words::has_printed_pair(line) {
            return Err(invalid(words::PRINTED_PAIR));
        }
        let change = self.0.tell(line, self.1).map(drop);
        self.advice(change)
    }

    /// Takes the `tile`, `outcome` and any `ship` of a shot.
    pub fn answer(&mut self, arguments: &str) -> JsonResult {
        self.apply(arguments, |given| given.report().map(Command::Answer))
    }

    /// Takes the same for an earlier shot.
    pub fn correct(&mut self, arguments: &str) -> JsonResult {
        self.apply(arguments, |given| given.report().map(Command::Correct))
    }

    /// Takes the `tile` of a shot that was not fired after all.
    pub fn forget(&mut self, arguments: &str) -> JsonResult {
        self.apply(arguments, |given| given.tile().map(Command::Forget))
    }

    /// Takes the `tile` of a shot of the opponent's.
    pub fn receive(&mut self, arguments: &str) -> JsonResult {
        self.apply(arguments, |given| given.tile().map(Command::Receive))
    }
}
