//! The games in a SQLite file. One thread owns it, and commits together all the writes that are
//! waiting, so that they share one sync to the disk.

use crate::{error::HttpError, token::RoomId};
use battleship_store::console;
use rusqlite::{Connection, OptionalExtension, TransactionBehavior, params};
use std::{
    error::Error,
    num::NonZeroU32,
    path::Path,
    sync::mpsc,
    thread,
    time::{Duration, SystemTime},
};
use tokio::sync::oneshot;

/// "BSHP", which tells our file from another program's.
const APPLICATION_ID: i32 = 0x4253_4850;
const VERSION: i32 = 1;
const SCHEMA: &str = "
    CREATE TABLE games (
        id TEXT PRIMARY KEY NOT NULL,
        revision INTEGER NOT NULL,
        touched INTEGER NOT NULL,
        party TEXT NOT NULL
    ) STRICT;
    CREATE INDEX games_by_age ON games (touched);";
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
}

pub struct Database(mpsc::Sender<Order>);

impl Database {
    /// A file that is damaged, another program's or from a later version is left as it is.
    pub fn open(path: &Path) -> Result<Self, String> {
        let connection =
            connect(path).map_err(|error| format!("cannot use {}: {error}", path.display()))?;
        let (orders, queue) = mpsc::channel();
        let mut clerk = Clerk { connection, name: path.display().to_string(), is_failing: false };
        thread::spawn(move || {
            while let Ok(first) = queue.recv() {
                clerk.serve([first].into_iter().chain(queue.try_iter()).collect());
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

    async fn write(&self, write: Write) -> Result<usize, StoreError> {
        self.order(|answer| Order::Write(write, answer)).await.ok_or(StoreError::NotWritten)?
    }

    async fn order<T>(&self, order: impl FnOnce(oneshot::Sender<T>) -> Order) -> Option<T> {
        let (answer, answered) = oneshot::channel();
        self.0.send(order(answer)).ok()?;
        answered.await.ok()
    }
}

fn connect(path: &Path) -> Result<Connection, Box<dyn Error>> {
    let connection = Connection::open(path)?;
    connection.busy_timeout(Duration::from_secs(1))?;
    let number = |query: &str| connection.query_row(query, [], |row| row.get::<_, i32>(0));
    let tables = number("SELECT count(*) FROM sqlite_schema")?;
    match (number("PRAGMA application_id")?, number("PRAGMA user_version")?) {
        (0, 0) if tables == 0 => connection.execute_batch(&format!(
            "BEGIN; {SCHEMA}
             PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {VERSION}; COMMIT;"
        ))?,
        (APPLICATION_ID, VERSION) => {}
        (APPLICATION_ID, version) => {
            return Err(
                format!("it has version {version}, and needs a newer battleship-web").into()
            );
        }
        _ => return Err("it is another program's database".into()),
    }
    connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;")?;
    Ok(connection)
}

struct Clerk {
    connection: Connection,
    name: String,
    is_failing: bool,
}

impl Clerk {
    /// An answer that nobody waits for any more is dropped.
    fn serve(&mut self, orders: Vec<Order>) {
        let (mut writes, mut answers) = (Vec::new(), Vec::new());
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
            }
        }
        if writes.is_empty() {
            return;
        }
        let rows = self.commit(&writes);
        if let (Err(error), false) = (&rows, self.is_failing) {
            self.complain("write to", error);
        }
        self.is_failing = rows.is_err();
        for (index, answer) in answers.into_iter().enumerate() {
            let _ = answer.send(rows.as_ref().map(|it| it[index]).or(Err(StoreError::NotWritten)));
        }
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
