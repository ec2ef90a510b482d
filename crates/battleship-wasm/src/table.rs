//! A table with its people, for the npm package.

use crate::text::{self, JsonResult, TRACKER, invalid, read, refused, write};
use battleship_app::{
    self as app, Party, Ports, Presence, Review, Screen, Side, Snapshot,
    json::{self, Applied, Query, Rejection, RejectionKind, Request, Scene},
};
use battleship_core::{Letters, SeededRandom};
use serde::Serialize;
use std::ops::ControlFlow;
use wasm_bindgen::prelude::wasm_bindgen;

/// Games between the same two, on this machine.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Table(Party<()>, Letters);

/// Both objects of a review in one.
#[derive(Serialize)]
struct Reviewed<'a> {
    #[serde(flatten)]
    figures: &'a Review,
    #[serde(flatten)]
    words: json::Judgement,
}

pub fn ports(entropy: u64) -> Ports<()> {
    Ports::new((), (), SeededRandom::new(entropy), || None)
}

/// Seats the people of a new `table`, who must all be on this machine.
pub fn seat(table: app::Table<()>) -> Result<Party<()>, Rejection> {
    let why = "a friend by link needs a server: run battleship-web";
    match table.vacancy() {
        Some(_) => Err(Rejection::new(RejectionKind::Invalid, why)),
        None => Ok(Party::new(table)),
    }
}

pub fn restore(snapshot: &str, entropy: u64) -> Result<app::Table<()>, Rejection> {
    let snapshot: Snapshot = read(snapshot, "snapshot of a table")?;
    Ok(app::Table::restore(snapshot, ports(entropy))?)
}

/// The scene of the host, with the hint that an action has `applied` for.
pub fn scene(party: &Party<()>, applied: Option<Applied>, letters: Letters) -> Scene {
    let screen = applied.as_ref().map_or(Screen::default(), Applied::screen);
    let scene = Scene::in_letters(party, Some(Side::Host), screen, &Presence::default(), letters);
    match applied.and_then(Applied::hint) {
        Some(job) => scene.with_hint(&TRACKER.with_borrow_mut(|tracker| job.run_with(tracker))),
        None => scene,
    }
}

impl Table {
    fn ask(&self, query: Query) -> JsonResult {
        Ok(query.answer(&self.0, Some(Side::Host), self.1).map_err(refused)?.body)
    }
}

#[wasm_bindgen]
impl Table {
    /// Starts a game, and lets the computer move if it begins.
    #[wasm_bindgen(constructor)]
    pub fn new(form: &str, seed: Option<u64>, entropy: u64) -> JsonResult<Self> {
        let mut setup = text::form(form)?.setup().map_err(refused)?;
        setup.set_seed(seed);
        let table = app::Table::new(&setup, ports(entropy)).map_err(refused)?;
        let mut party = seat(table).map_err(refused)?;
        party.table_mut().let_computers_move();
        Ok(Self(party, setup.letters()))
    }

    /// Goes on from a snapshot.
    pub fn restore(snapshot: &str, letters: &str, entropy: u64) -> JsonResult<Self> {
        let mut table = restore(snapshot, entropy).map_err(refused)?;
        table.let_computers_move();
        Ok(Self(Party::new(table), letters.parse().map_err(invalid)?))
    }

    /// The serde form of its `Snapshot`.
    pub fn snapshot(&self) -> String {
        write(&self.0.table().snapshot())
    }

    /// The scene behind any curtain.
    pub fn picture(&self) -> String {
        write(&scene(&self.0, None, self.1))
    }

    /// Returns the scene after the computer's reply.
    pub fn act(&mut self, action: &str) -> JsonResult {
        let request = Request::parse(action.as_bytes()).map_err(refused)?.with_letters(self.1);
        let applied =
            request.apply(&mut self.0, Side::Host, &Presence::default()).map_err(refused)?;
        self.0.table_mut().let_computers_move();
        Ok(write(&scene(&self.0, Some(applied), self.1)))
    }

    /// The finished game after `shot` shots.
    pub fn replay(&self, shot: usize, ships: bool) -> JsonResult {
        self.ask(Query::Replay { shot, step: 0, ships })
    }

    /// Judges the finished game.
    pub fn review(&self) -> JsonResult {
        let review = json::finished(&self.0).and_then(|played| {
            Ok(Review::of(played, |_| ControlFlow::Continue(()))?.with_letters(self.1))
        });
        let review = review.map_err(refused)?;
        Ok(write(&Reviewed { figures: &review, words: json::review(&review) }))
    }

    /// The finished game as a file for `battleship replay`.
    pub fn save(&self) -> JsonResult {
        self.ask(Query::Save)
    }
}
