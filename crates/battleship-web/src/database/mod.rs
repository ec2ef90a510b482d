//! The games in a SQLite file. One thread owns it, and commits together all the writes that are
//! waiting, so that they share one sync to the disk.

mod file;
mod queries;

pub use queries::Row;

use crate::{error::HttpError, limits::Capacity, token::RoomId};
use battleship_console as console;
use queries::Write;
use rusqlite::{Connection, TransactionBehavior, ffi};
use std::{
    path::Path,
    sync::mpsc,
    thread,
    time::{Duration, SystemTime},
};
use tokio::sync::oneshot;

/// Counts the changes of a game, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revision(i64);

impl Revision {
    pub const FIRST: Self = Self(1);

    pub fn number(self) -> u64 {
        self.0.cast_unsigned()
    }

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

type Reply<T> = oneshot::Sender<Result<T, StoreError>>;

enum Order {
    Read(RoomId, Reply<Option<(Revision, String)>>),
    /// Answered with the number of rows that it changed.
    Write(Write, Reply<usize>),
    /// Moves all games from the log into the file. Every later order fails.
    Close(oneshot::Sender<Result<(), String>>),
}

pub struct Database(mpsc::Sender<Order>);

impl Database {
    /// A file that is damaged, another program's or from a later version is left as it is. One from an
    /// earlier version is upgraded, for which `is_finished` reads each game's JSON.
    pub fn open(path: &Path, is_finished: fn(&str) -> bool) -> Result<Self, String> {
        let connection = file::connect(path, is_finished)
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

    /// In a full store it takes the place of an old game, or else is refused.
    pub async fn insert(&self, id: RoomId, row: Row, capacity: Capacity) -> Result<(), StoreError> {
        let rows = self.write(Write::Insert { id, row, capacity }).await?;
        (rows > 0).then_some(()).ok_or(StoreError::Full)
    }

    /// Returns once the change is on the disk.
    pub async fn update(&self, id: RoomId, row: Row, from: Revision) -> Result<(), StoreError> {
        let rows = self.write(Write::Update { id, row, from }).await?;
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
                    let row = queries::read(&self.connection, id)
                        .inspect_err(|error| self.complain("read", error));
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

    fn commit(&mut self, writes: &[Write]) -> rusqlite::Result<Vec<usize>> {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs().cast_signed();
        let batch = self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let rows = writes.iter().map(|write| write.apply(&batch, now)).collect::<Result<_, _>>()?;
        batch.commit()?;
        Ok(rows)
    }

    fn complain(&self, verb: &str, error: &rusqlite::Error) {
        console::complain(&format!("error: cannot {verb} {}: {error}", self.name));
    }
}
