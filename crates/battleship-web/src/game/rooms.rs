//! The games in memory, which are those in use. The rest are only in the store.

use super::{
    record::{Record, Tokens},
    room::Room,
    services::Services,
};
use crate::{
    database::{Database, Revision, StoreError},
    error::HttpError,
    limits::ServerLimits,
    pool::{Lane, Pool},
    token::RoomId,
};
use battleship_app::json::Form;
use battleship_console as console;
use battleship_core::HighScores;
use battleship_store::ScoreFile;
use serde::Serialize;
use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

const TIDYING_INTERVAL: Duration = Duration::from_secs(30);

pub struct Rooms {
    open: Mutex<HashMap<RoomId, Arc<Room>>>,
    services: Arc<Services>,
    started: Instant,
}

#[derive(Serialize)]
pub struct NewGame {
    game: RoomId,
    #[serde(flatten)]
    tokens: Tokens,
}

impl Rooms {
    pub fn new(
        database: Database,
        scores: ScoreFile,
        pool: Pool,
        limits: ServerLimits,
    ) -> Arc<Self> {
        let services = Arc::new(Services { database, scores, pool, limits });
        Arc::new(Self { open: Mutex::default(), services, started: Instant::now() })
    }

    pub fn pool(&self) -> &Pool {
        &self.services.pool
    }

    pub async fn create(&self, form: Form) -> Result<NewGame, HttpError> {
        let Services { database, pool, limits, .. } = &*self.services;
        let (mut record, tokens) =
            pool.ticket(Lane::Layouts)?.run(move || Record::new(&form)).await??;
        let id = RoomId::fresh()?;
        database.insert(id, record.take_row()?, limits.capacity()).await?;
        let room = Room::new(id, (record, Revision::FIRST), Instant::now(), self.services.clone());
        self.open().insert(id, room.clone());
        room.await_computer().await;
        Ok(NewGame { game: id, tokens })
    }

    pub async fn get(&self, id: RoomId) -> Result<Arc<Room>, HttpError> {
        let known = self.open().get(&id).cloned().filter(|room| !room.now().is_stale);
        let room = match known {
            Some(room) => room,
            None => self.read(id).await?,
        };
        room.wake_computer();
        Ok(room)
    }

    async fn read(&self, id: RoomId) -> Result<Arc<Room>, HttpError> {
        let stored = self.services.database.read(id).await?;
        let (revision, json) = stored.ok_or_else(HttpError::no_such_game)?;
        let record = Record::from_json(&json).map_err(|error| {
            console::complain(&format!("error: the stored game {id} is damaged: {error}"));
            StoreError::NotRead
        })?;
        let record = self.services.scored(record).await?;
        // A game leaves memory only after it could be claimed, so this makes no absence longer.
        let room = Room::new(id, (record, revision), self.started, self.services.clone());
        let mut open = self.open();
        let kept = open.entry(id).or_insert_with(|| room.clone());
        if kept.now().is_stale {
            *kept = room;
        }
        Ok(kept.clone())
    }

    pub async fn high_scores(&self) -> Result<HighScores, HttpError> {
        let file = self.services.scores.clone();
        let ranking =
            self.pool().ticket(Lane::Scores)?.run(move || HighScores::load(&file)).await?;
        ranking.map_err(|error| {
            console::complain(&format!("warning: the high scores could not be read: {error}"));
            HttpError::unavailable("The server could not read its high scores.")
        })
    }

    pub async fn close(&self) -> Result<(), String> {
        self.services.database.close().await
    }

    /// For as long as the server runs, lets go of quiet games, and deletes those past `--keep-days`.
    pub async fn keep_tidy(&self) {
        let Services { database, limits, .. } = &*self.services;
        loop {
            if let Some(age) = limits.keep_for {
                // The store has told of a failure, and the next round tries again.
                let _ = database.expire(age).await;
            }
            tokio::time::sleep(TIDYING_INTERVAL).await;
            self.open().retain(|_, room| {
                Arc::strong_count(room) > 1 || room.now().quiet_for() < limits.claim_after
            });
        }
    }

    fn open(&self) -> MutexGuard<'_, HashMap<RoomId, Arc<Room>>> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
