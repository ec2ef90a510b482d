//! The games in a SQLite file. One thread owns it, and commits together all the writes that are
//! waiting, so that they share one sync to the disk.

mod file;

use crate::{error::HttpError, token::RoomId};
use battleship_store::console;
use rusqlite::{Connection, OptionalExtension, TransactionBehavior, ffi, params};
use std::{
    num::NonZeroU32,
    path::Path,
    sync::mpsc,
    thread,
    time::{Duration, SystemTime},
};
use tokio::sync::oneshot;

/// Few enough that moves do not wait long behind them.
const EXPIRED_AT_ONCE: u32 = 200;

/// Counts the changes of a game, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Revision(i64);

impl Revision {
    pub const FIRST: Self = Self(1);

    pub fn next(self) -> Self {
        Self(self.0.wrapping_add(1))
    }
}

/// The details go to standard error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoreError {
    Full,
    /// The stored game is not at the revision before this one.
    Overtaken,
    NotWritten,
    /// The write failed so late that it may be found after a crash.
    InDoubt,
    NotRead,
}

impl From<StoreError> for HttpError {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Full => Self::too_many("This server holds all the games that it can."),
            StoreError::Overtaken => {
                Self::conflict("The game was changed elsewhere, so that was not taken. Try again.")
            }
            StoreError::NotWritten => Self::unavailable(
                "The server could not store that, so nothing has changed. Try again.",
            ),
            StoreError::InDoubt => Self::unavailable(
                "The server's disk is failing. That does not count for now, but may after a restart.",
            ),
            StoreError::NotRead => Self::unavailable("The server could not read this game."),
        }
    }
}

enum Write {
    Insert { id: RoomId, party: String, most: NonZeroU32 },
    Update { id: RoomId, party: String, from: Revision },
    Expire { older_than: Duration },
}

type Answer<T> = oneshot::Sender<Result<T, StoreError>>;

enum Order {
    Read(RoomId, Answer<Option<(Revision, String)>>),
    /// Answered with the number of rows that it changed.
    Write(Write, Answer<usize>),
    /// Moves all games from the log into the file. Every later order fails.
    Close(oneshot::Sender<Result<(), String>>),
}

pub struct Database(mpsc::Sender<Order>);

impl Database {
    /// A file that is damaged, another program's or from a later version is left as it is.
    pub fn open(path: &Path) -> Result<Self, String> {
        let connection = file::connect(path)
            .map_err(|error| format!("cannot use {}: {error}", path.display()))?;
        let (orders, queue) = mpsc::channel();
        let mut clerk = Clerk { connection, name: path.display().to_string(), is_failing: false };
        thread::spawn(move || {
            while let Ok(first) = queue.recv() {
                if let Some(answer) =
                    clerk.serve([first].into_iter().chain(queue.try_iter()).collect())
                {
                    let _ = answer.send(clerk.close());
                    return;
                }
            }
        });
        Ok(Self(orders))
    }

    pub async fn read(&self, id: RoomId) -> Result<Option<(Revision, String)>, StoreError> {
        self.order(|answer| Order::Read(id, answer)).await.ok_or(StoreError::NotRead)?
    }

    /// Unless there are `most` games already.
    pub async fn insert(
        &self,
        id: RoomId,
        party: String,
        most: NonZeroU32,
    ) -> Result<(), StoreError> {
        let rows = self.write(Write::Insert { id, party, most }).await?;
        (rows > 0).then_some(()).ok_or(StoreError::Full)
    }

    /// Returns once the change is on the disk.
    pub async fn update(
        &self,
        id: RoomId,
        party: String,
        from: Revision,
    ) -> Result<(), StoreError> {
        let rows = self.write(Write::Update { id, party, from }).await?;
        (rows > 0).then_some(()).ok_or(StoreError::Overtaken)
    }

    pub async fn expire(&self, older_than: Duration) -> Result<(), StoreError> {
        while self.write(Write::Expire { older_than }).await? > 0 {}
        Ok(())
    }

    /// Finishes the writes that are waiting, and leaves the one file holding every game.
    pub async fn close(&self) -> Result<(), String> {
        self.order(Order::Close).await.unwrap_or(Ok(()))
    }

    async fn write(&self, write: Write) -> Result<usize, StoreError> {
        self.order(|answer| Order::Write(write, answer)).await.ok_or(StoreError::NotWritten)?
    }

    async fn order<T>(&self, order: impl FnOnce(oneshot::Sender<T>) -> Order) -> Option<T> {
        let (answer, answered) = oneshot::channel();
        self.0.send(order(answer)).ok()?;
        answered.await.ok()
    }
}

struct Clerk {
    connection: Connection,
    name: String,
    is_failing: bool,
}

impl Clerk {
    /// Returns an order to close, if there is one. An answer that nobody waits for is dropped.
    fn serve(&mut self, orders: Vec<Order>) -> Option<oneshot::Sender<Result<(), String>>> {
        let (mut writes, mut answers, mut closing) = (Vec::new(), Vec::new(), None);
        for order in orders {
            match order {
                Order::Read(id, answer) => {
                    let row = self.read(id).inspect_err(|error| self.complain("read", error));
                    let _ = answer.send(row.map_err(|_| StoreError::NotRead));
                }
                Order::Write(write, answer) => {
                    writes.push(write);
                    answers.push(answer);
                }
                Order::Close(answer) => closing = Some(answer),
            }
        }
        if writes.is_empty() {
            return closing;
        }
        let rows = self.commit(&writes);
        if let (Err(error), false) = (&rows, self.is_failing) {
            self.complain("write to", error);
        }
        self.is_failing = rows.is_err();
        let rows = rows.map_err(|error| self.take_back(&error));
        for (index, answer) in answers.into_iter().enumerate() {
            let _ = answer.send(rows.as_ref().map(|rows| rows[index]).map_err(|&error| error));
        }
        closing
    }

    /// A commit that failed after its last write is whole in the log, where a restart would find it.
    /// The next commit overwrites it, so this makes one that changes nothing.
    fn take_back(&self, error: &rusqlite::Error) -> StoreError {
        let failed_late = error.sqlite_error().is_some_and(|error| {
            error.code == ffi::ErrorCode::SystemIoFailure
                && error.extended_code.get() != ffi::SQLITE_IOERR_WRITE
        });
        if failed_late
            && self.connection.pragma_update(None, "user_version", file::VERSION).is_err()
        {
            StoreError::InDoubt
        } else {
            StoreError::NotWritten
        }
    }

    fn close(self) -> Result<(), String> {
        let is_busy =
            self.connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0));
        let why = match is_busy {
            Ok(false) => return Ok(()),
            Ok(true) => "another program is using it".into(),
            Err(error) => error.to_string(),
        };
        Err(format!(
            "cannot finish {0}: {why}; no game is lost while {0}-wal stays beside it",
            self.name
        ))
    }

    fn read(&self, id: RoomId) -> rusqlite::Result<Option<(Revision, String)>> {
        let mut query =
            self.connection.prepare_cached("SELECT revision, party FROM games WHERE id = ?")?;
        query.query_row([id.to_string()], |row| Ok((Revision(row.get(0)?), row.get(1)?))).optional()
    }

    fn commit(&mut self, writes: &[Write]) -> rusqlite::Result<Vec<usize>> {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs().cast_signed();
        let batch = self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let apply = |write: &Write| match write {
            Write::Insert { id, party, most } => batch
                .prepare_cached(
                    "INSERT INTO games SELECT ?, ?, ?, ? WHERE (SELECT count(*) FROM games) < ?",
                )?
                .execute(params![id.to_string(), Revision::FIRST.0, now, party, most.get()]),
            Write::Update { id, party, from } => batch
                .prepare_cached(
                    "UPDATE games SET revision = ?, touched = ?, party = ? \
                     WHERE id = ? AND revision = ?",
                )?
                .execute(params![from.next().0, now, party, id.to_string(), from.0]),
            Write::Expire { older_than } => batch.execute(
                "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE touched < ? LIMIT ?)",
                params![now - older_than.as_secs().cast_signed(), EXPIRED_AT_ONCE],
            ),
        };
        let rows = writes.iter().map(apply).collect::<Result<_, _>>()?;
        batch.commit()?;
        Ok(rows)
    }

    fn complain(&self, verb: &str, error: &rusqlite::Error) {
        console::complain(&format!("error: cannot {verb} {}: {error}", self.name));
    }
}
