//! All that needs no table.

use crate::text::{self, Answer, TRACKER, invalid, read, refused, write};
use battleship_app::{
    self as app,
    json::{self, Consultation, Limits},
};
use battleship_core::{Letters, Player, SeededRandom, View};
use wasm_bindgen::prelude::wasm_bindgen;

/// The odds of the empty board of a `form`.
#[wasm_bindgen]
pub fn odds(form: &str) -> Answer {
    let rules = text::form(form, false)?.setup().map_err(refused)?.rules().map_err(refused)?;
    let odds =
        TRACKER.with_borrow_mut(|tracker| tracker.odds(&View::opening(&rules, Player::First)));
    Ok(write(&json::odds(&odds)))
}

/// The canonical text of a `layout`.
#[wasm_bindgen]
pub fn check_layout(layout: &[u8], form: &str) -> Answer {
    const MOST_BYTES: usize = 1 << 20;
    let setup = text::form(form, false)?.setup().map_err(refused)?;
    if layout.len() > MOST_BYTES {
        return Err(invalid("a layout has at most 1 MiB"));
    }
    let parser = setup.parser().map_err(refused)?.default_size(setup.nearest_rules().size());
    Ok(parser.parse_bytes(layout).map_err(refused)?.to_string())
}

/// The page's start panel.
#[wasm_bindgen]
pub fn panel(form: &str) -> Answer {
    Ok(write(&text::form(form, true)?.panel()))
}

/// What the page's assistant asks of a server.
#[wasm_bindgen]
pub fn consult(body: &str, entropy: u64) -> Answer {
    let consultation = Consultation::parse(body.as_bytes(), Limits::PAGE).map_err(refused)?;
    let sheet = TRACKER
        .with_borrow_mut(|tracker| consultation.run(tracker, &mut SeededRandom::new(entropy)));
    Ok(write(&sheet.map_err(refused)?))
}

/// Advice in a game on paper.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Assistant(app::Assistant, Letters);

#[wasm_bindgen]
impl Assistant {
    /// The layout of the `form` is the own fleet.
    #[wasm_bindgen(constructor)]
    pub fn new(form: &str) -> Answer<Self> {
        let form = text::form(form, false)?;
        Ok(Self(form.assistant().map_err(refused)?, form.setup().map_err(refused)?.letters()))
    }

    /// Goes on from a snapshot.
    pub fn restore(snapshot: &str, letters: &str) -> Answer<Self> {
        let assistant: app::Assistant = read(snapshot, "snapshot of an assistant")?;
        Ok(Self(assistant, letters.parse().map_err(invalid)?))
    }

    /// Its serde form.
    pub fn snapshot(&self) -> String {
        write(&self.0)
    }

    /// Takes a line of `battleship assist`.
    pub fn tell(&mut self, line: &str) -> Answer {
        self.0.tell(line, self.1).map_err(|error| write(&json::not_taken(&error, self.1)))?;
        Ok(write(&json::advice(&self.0, self.1)))
    }
}
