//! A table with its people.

use crate::text::{self, Answer, TRACKER, invalid, read, refused, write};
use battleship_app::{
    self as app, Party, Ports, Presence, Review, Screen, Side, Snapshot,
    json::{self, Rejection, RejectionKind, Request, Scene},
};
use battleship_core::{
    Date, HighScore, HighScoreStore, HighScores, Match, MemoryScores, SeededRandom,
};
use serde::Serialize;
use std::ops::ControlFlow;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// Anything with a method `report(done, total)`.
    pub type Listener;

    #[wasm_bindgen(method)]
    fn report(this: &Listener, done: usize, total: usize);
}

/// Games between the same two, on this machine.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Table(Party<()>);

/// Both objects of a review in one.
#[derive(Serialize)]
struct Reviewed<'a, T> {
    #[serde(flatten)]
    figures: &'a Review,
    #[serde(flatten)]
    words: T,
}

#[derive(Serialize)]
struct Save<'a> {
    format: &'a str,
    version: u64,
    #[serde(rename = "match")]
    played: Match,
}

fn ports(entropy: u64) -> Ports<()> {
    Ports::new((), (), SeededRandom::new(entropy), || None)
}

fn restored(snapshot: &str, entropy: u64) -> Answer<app::Table<()>> {
    let snapshot: Snapshot = read(snapshot, "snapshot of a table")?;
    app::Table::restore(snapshot, ports(entropy)).map_err(refused)
}

fn scores(entries: &str) -> Answer<MemoryScores> {
    let mut scores = MemoryScores::new();
    for entry in read::<Vec<HighScore>>(entries, "list of high scores")? {
        scores.add(entry).map_err(invalid)?;
    }
    Ok(scores)
}

/// The rows of the page's table, from the `entries` that [`Table::enter_score`] gave.
#[wasm_bindgen]
pub fn high_scores(entries: &str) -> Answer {
    Ok(write(&json::scores(&HighScores::load(&scores(entries)?).map_err(invalid)?)))
}

impl Table {
    fn scene(&self, screen: Screen) -> Scene {
        Scene::of(&self.0, Some(Side::Host), screen, &Presence::default())
    }

    fn finished(&self) -> Answer<&Match> {
        let played = self.0.table().finished_match();
        played.ok_or_else(|| {
            refused(Rejection::new(RejectionKind::Conflict, "the game is not over yet"))
        })
    }
}

#[wasm_bindgen]
impl Table {
    /// The computer has not moved yet.
    #[wasm_bindgen(constructor)]
    pub fn new(form: &str, seed: Option<u64>, entropy: u64, is_for_the_page: bool) -> Answer<Self> {
        let mut setup = text::form(form, is_for_the_page)?.setup().map_err(refused)?;
        setup.set_seed(seed);
        let table = app::Table::new(&setup, ports(entropy)).map_err(refused)?;
        if table.vacancy().is_some() {
            return Err(invalid("a friend by link needs a server: run battleship-web"));
        }
        Ok(Self(Party::new(table)))
    }

    /// Goes on from a snapshot.
    pub fn restore(snapshot: &str, entropy: u64) -> Answer<Self> {
        Ok(Self(Party::new(restored(snapshot, entropy)?)))
    }

    /// Opens a snapshot from [`Table::take_replaced`].
    pub fn archived(snapshot: &str, entropy: u64) -> Answer<Self> {
        Ok(Self(Party::archived(restored(snapshot, entropy)?)))
    }

    /// The round and the snapshot of the game that a rematch has just replaced, as a JSON pair.
    pub fn take_replaced(&mut self) -> Option<String> {
        self.0.take_replaced().map(|(round, snapshot)| write(&(round, write(&snapshot))))
    }

    /// The serde form of its `Snapshot`.
    pub fn snapshot(&self) -> String {
        write(&self.0.table().snapshot())
    }

    /// Says what a letter in a tile means.
    pub fn set_letters(&mut self, letters: &str) -> Answer<()> {
        letters.parse().map(|letters| self.0.table_mut().set_letters(letters)).map_err(invalid)
    }

    /// The scene behind any curtain.
    pub fn picture(&self) -> String {
        write(&self.scene(Screen::default()))
    }

    /// Returns the scene before the computer's reply.
    pub fn act(&mut self, action: &str, precondition: &str, holds_screen: bool) -> Answer {
        let request = Request::parse(action.as_bytes())
            .map_err(refused)?
            .only_if(read(precondition, "precondition")?);
        let request = if holds_screen { request.from_holder() } else { request };
        let applied =
            request.apply(&mut self.0, Side::Host, &Presence::default()).map_err(refused)?;
        let scene = self.scene(applied.screen());
        Ok(write(&match applied.hint() {
            Some(job) => scene.with_hint(&TRACKER.with_borrow_mut(|tracker| job.run_with(tracker))),
            None => scene,
        }))
    }

    /// Makes one move of the computer's, and tells whether one was due.
    pub fn move_computer(&mut self) -> bool {
        let table = self.0.table_mut();
        table.computer_job().is_some_and(|job| !table.play_computer(job.run()).is_empty())
    }

    /// Its rules, in words and as a form.
    pub fn about(&self) -> String {
        write(&json::about(&self.0))
    }

    /// Where `ship` may be put.
    pub fn places(&self, ship: &str) -> Answer {
        Ok(write(&json::places(&self.0, Side::Host, read(ship, "ship")?)))
    }

    /// The finished game after `shot` shots, and then `step` moves.
    pub fn replay(&self, shot: usize, step: isize, shows_ships: bool) -> Answer {
        let mut replay =
            app::Replay::new(self.finished()?.clone()).with_letters(self.0.table().letters());
        replay.go_to(shot);
        replay.step(step);
        if shows_ships {
            replay.toggle_ships();
        }
        Ok(write(&json::frame(&replay)))
    }

    /// Judges the finished game.
    pub fn review(&self, listener: &Listener) -> Answer {
        let review = Review::of(self.finished()?, |progress| {
            listener.report(progress.done(), progress.total());
            ControlFlow::Continue(())
        });
        let review = review.map_err(refused)?.with_letters(self.0.table().letters());
        Ok(write(&Reviewed { figures: &review, words: json::review(&review) }))
    }

    /// The finished game as a file for `battleship replay`.
    pub fn save(&self) -> Answer {
        let played = self.finished()?.clone();
        Ok(write(&Save { format: Match::STORED_FORMAT, version: Match::STORED_VERSION, played }))
    }

    /// Adds a finished game's winner to the `entries`, once, and returns them all.
    pub fn enter_score(&mut self, entries: &str, today: &str, entropy: u64) -> Answer {
        let today: Option<Date> = today.parse().ok();
        let ports = Ports::new((), scores(entries)?, SeededRandom::new(entropy), move || today);
        self.0 = self.0.copy(ports);
        Ok(self.0.table().ranking().map_or(entries.into(), |ranking| write(&ranking.all())))
    }
}
