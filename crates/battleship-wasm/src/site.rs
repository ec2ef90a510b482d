//! The app's routes for the static site, whose worker adds the storage.

use crate::{
    table,
    text::{JsonResult, TRACKER, read, refused, write, wrong},
};
use battleship_app::{
    Party, Ports, Presence, Progress, Review, Side, Table,
    json::{self, Applied, GameRoute, Rejection, RejectionKind, Response, Route},
};
use battleship_core::{
    Date, HighScore, HighScoreStore, HighScores, Letters, Match, MemoryScores, RandomSource,
    SeededRandom,
};
use serde::{Deserialize, Serialize};
use std::ops::ControlFlow;
use std::{cell::Cell, collections::BTreeMap, mem};
use wasm_bindgen::prelude::wasm_bindgen;

const SCORES: &str = "scores";

#[wasm_bindgen]
extern "C" {
    /// Anything with a method `report(done, total)`.
    pub type Listener;

    #[wasm_bindgen(method)]
    fn report(this: &Listener, done: usize, total: usize);
}

thread_local! {
    /// The last game with its id and revision, kept for what its computer has worked out.
    static LAST_GAME: Cell<Option<(String, u64, Party<()>)>> = const { Cell::new(None) };
}

/// Records of the browser's storage, by their keys.
#[derive(Default, Serialize, Deserialize)]
struct Records {
    /// The JSON of a list of high scores.
    #[serde(skip_serializing_if = "Option::is_none")]
    scores: Option<String>,
    #[serde(flatten)]
    games: BTreeMap<String, StoredGame>,
}

#[derive(Serialize, Deserialize)]
struct StoredGame {
    revision: u64,
    /// The JSON of a `Snapshot`.
    snapshot: String,
    #[serde(default)]
    archived: bool,
}

/// How a step ends. `site/messages.js` has the same type for JavaScript.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Outcome {
    Answered {
        status: u16,
        body: String,
        disposition: Option<String>,
    },
    /// The game has changed, and the call needs a further step.
    Changed {
        game: String,
        scene: String,
    },
    /// The answer is that of [`review`] to this job, which takes seconds.
    Review {
        game: String,
        job: String,
    },
    /// The answer is how far the review of this game has come.
    Progress {
        game: String,
    },
}

impl From<Response> for Outcome {
    fn from(Response { body, disposition, .. }: Response) -> Self {
        Self::Answered { status: 200, body, disposition }
    }
}

impl From<Rejection> for Outcome {
    fn from(rejection: Rejection) -> Self {
        let status = rejection.kind().status();
        Self::Answered { status, body: write(&rejection), disposition: None }
    }
}

/// One request to the API. It takes a step for each change of a game, so that a player's move is
/// stored and shown while the computer thinks.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Call {
    route: Result<Route, Rejection>,
    applied: Option<Applied>,
}

/// What one step has of the browser, and what it wants stored.
struct Step {
    stored: Records,
    changed: Records,
    today: Option<Date>,
    random: SeededRandom,
}

#[wasm_bindgen]
impl Call {
    /// `target` is what follows `/api/`.
    #[wasm_bindgen(constructor)]
    pub fn new(method: &str, target: &str, body: &str) -> Self {
        Self { route: Route::parse(method, target, body.as_bytes()), applied: None }
    }

    /// The keys of the records that its steps read. It has none if it never stores anything.
    pub fn keys(&self) -> Vec<String> {
        match &self.route {
            Ok(Route::Game { id, .. }) => vec![key(id), SCORES.into()],
            Ok(Route::Scores | Route::NewGame(_)) => vec![SCORES.into()],
            _ => Vec::new(),
        }
    }

    /// Returns the JSON of a pair: the records to store, and the outcome.
    pub fn step(&mut self, records: &str, today: &str, entropy: u64) -> JsonResult {
        let mut step = Step {
            stored: read(records, "stored game").map_err(refused)?,
            changed: Records::default(),
            today: today.parse().ok(),
            random: SeededRandom::new(entropy),
        };
        let outcome = self.answer(&mut step).unwrap_or_else(Outcome::from);
        Ok(write(&(step.changed, outcome)))
    }
}

impl Call {
    fn answer(&mut self, step: &mut Step) -> Result<Outcome, Rejection> {
        let answered = Rejection::new(RejectionKind::Conflict, "that request has been answered");
        let response = match mem::replace(&mut self.route, Err(answered))? {
            Route::Setup(form) => Response::of(&form.panel()),
            Route::Assistant(consultation) => Response::of(
                &TRACKER.with_borrow_mut(|tracker| consultation.run(tracker, &mut step.random))?,
            ),
            Route::Placing(placing) => Response::of(&placing.run(step.random.next_u64())?),
            Route::Scores => {
                Response::of(&json::scores(&HighScores::load(&step.scores()?).map_err(wrong)?))
            }
            Route::NewGame(form) => {
                let mut party =
                    table::seat(Table::new(&form.setup()?, table::ports(step.random.next_u64()))?)?;
                let game = format!("{:016x}", step.random.next_u64());
                step.store(&game, 1, &mut party);
                Response::of(&BTreeMap::from([("game", &game), ("seat", &game)]))
            }
            Route::Game { id, letters, route } => {
                let (mut revision, mut party) = step.open(&id)?;
                let outcome =
                    self.answer_game(step, &id, &mut revision, &mut party, letters, route);
                LAST_GAME.set(Some((id, revision, party)));
                return outcome;
            }
        };
        Ok(response.into())
    }

    fn answer_game(
        &mut self,
        step: &mut Step,
        id: &str,
        revision: &mut u64,
        party: &mut Party<()>,
        letters: Letters,
        route: GameRoute,
    ) -> Result<Outcome, Rejection> {
        let game = String::from(id);
        let job = matches!(route, GameRoute::Scene | GameRoute::Act(_))
            .then(|| party.table_mut().computer_job());
        let next = match (job.flatten(), route) {
            (Some(job), route) => {
                party.table_mut().play_computer(job.run());
                route
            }
            (None, GameRoute::Act(request)) if request.is_change() => {
                self.applied = Some(request.apply(party, Side::Host, &Presence::default())?);
                GameRoute::Scene
            }
            (None, GameRoute::Act(request)) => {
                let applied = request.apply(party, Side::Host, &Presence::default())?;
                return Ok(step.scene(party, Some(applied), letters, *revision).into());
            }
            (None, GameRoute::Scene | GameRoute::Glance) => {
                return Ok(step.scene(party, self.applied.take(), letters, *revision).into());
            }
            (None, route @ (GameRoute::Shots | GameRoute::Review)) => {
                let asks_expert = matches!(route, GameRoute::Review);
                let played = json::finished(party)?;
                Review::check(played)?;
                return Ok(Outcome::Review { game, job: write(&(played, letters, asks_expert)) });
            }
            (None, GameRoute::Progress) => {
                return json::finished(party).map(|_| Outcome::Progress { game });
            }
            (None, GameRoute::Query(query)) => {
                return Ok(query.answer(party, Some(Side::Host), letters)?.into());
            }
        };
        *revision += 1;
        step.store(id, *revision, party);
        self.route = Ok(Route::Game { id: id.into(), letters, route: next });
        Ok(Outcome::Changed { game, scene: step.scene(party, None, letters, *revision).body })
    }
}

fn key(game: &str) -> String {
    format!("game {game}")
}

impl Step {
    fn open(&mut self, game: &str) -> Result<(u64, Party<()>), Rejection> {
        let missing = || Rejection::new(RejectionKind::NotFound, "this browser has no such game");
        let stored = self.stored.games.get(&key(game)).ok_or_else(missing)?;
        let party = match LAST_GAME.take() {
            Some((id, revision, party)) if id == game && revision == stored.revision => party,
            _ => {
                let table = table::restore(&stored.snapshot, self.random.next_u64())?;
                if stored.archived { Party::archived(table) } else { Party::new(table) }
            }
        };
        Ok((stored.revision, party))
    }

    /// Stores the game, and any that a rematch has just replaced.
    fn store(&mut self, game: &str, revision: u64, party: &mut Party<()>) {
        let snapshot = write(&party.table().snapshot());
        self.changed.games.insert(key(game), StoredGame { revision, snapshot, archived: false });
        if let Some((round, snapshot)) = party.take_replaced() {
            let replaced = StoredGame { revision: 1, snapshot: write(&snapshot), archived: true };
            self.changed.games.insert(key(&format!("{game}-{round}")), replaced);
        }
    }

    fn scores(&self) -> Result<MemoryScores, Rejection> {
        let (entries, mut scores) = (self.stored.scores.as_deref(), MemoryScores::new());
        for entry in read::<Vec<HighScore>>(entries.unwrap_or("[]"), "list of high scores")? {
            scores.add(entry).map_err(wrong)?;
        }
        Ok(scores)
    }

    /// A finished game is first entered in the high scores, which ignore one that they have already.
    fn scene(
        &mut self,
        party: &mut Party<()>,
        applied: Option<Applied>,
        letters: Letters,
        revision: u64,
    ) -> Response {
        if party.is_unscored()
            && let Ok(scores) = self.scores()
        {
            let (entropy, today) = (SeededRandom::new(self.random.next_u64()), self.today);
            *party = party.copy(Ports::new((), scores, entropy, move || today));
            self.changed.scores = party.table().ranking().map(|ranking| write(&ranking.all()));
        }
        let scene = table::scene(party, applied, letters).with_revision(revision);
        Response::of(&scene.or_without_scores("This browser's high scores could not be read."))
    }
}

/// Does the `job` of a review, and tells the `listener` how far it has come.
#[wasm_bindgen]
pub fn review(job: &str, listener: &Listener) -> JsonResult {
    let (played, letters, asks_expert): (Match, Letters, bool) =
        read(job, "game to review").map_err(refused)?;
    let report = |progress: Progress| {
        listener.report(progress.done(), progress.total());
        ControlFlow::Continue(())
    };
    let review = match asks_expert {
        true => Review::of(&played, report),
        false => Review::of_shots(&played, report),
    };
    Ok(write(&json::review(&review.map_err(refused)?.with_letters(letters))))
}
