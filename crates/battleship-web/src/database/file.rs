//! Opening and upgrading the file, and refusing one that is not whole or not ours.

use rusqlite::{Connection, ErrorCode, config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE};
use std::{error::Error, fs, path::Path, time::Duration};

/// "BSHP", which tells our file from another program's.
const APPLICATION_ID: i32 = 0x4253_4850;
pub(super) const VERSION: i32 = 2;
/// Each step leads from one version to the next. A new file takes them all.
const UPGRADES: [&str; VERSION as usize] = [
    "CREATE TABLE games (
        id TEXT PRIMARY KEY NOT NULL,
        revision INTEGER NOT NULL,
        touched INTEGER NOT NULL,
        party TEXT NOT NULL
    ) STRICT;
    CREATE INDEX games_by_age ON games (touched);",
    "ALTER TABLE games ADD COLUMN finished INTEGER NOT NULL DEFAULT FALSE;
    CREATE INDEX games_by_state ON games (finished, touched);
    CREATE TABLE archive (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        round INTEGER NOT NULL,
        party TEXT NOT NULL,
        PRIMARY KEY (game, round)
    ) STRICT;",
];
/// SQLite's header.
const LEAST_BYTES: u64 = 100;

type Outcome<T> = Result<T, Box<dyn Error>>;

/// A file that is refused stays as it is, and so does its log.
pub(super) fn connect(path: &Path, is_finished: fn(&str) -> bool) -> Outcome<Connection> {
    let mut log = path.as_os_str().to_owned();
    log.push("-wal");
    let length = |path: &Path| fs::metadata(path).map_or(0, |file| file.len());
    let (has_log, log) = (length(log.as_ref()) > 0, log.display());
    // SQLite would take this for a new database, and delete the log.
    if has_log && length(path) < LEAST_BYTES {
        return Err(format!(
            "it is empty or missing, and {log} holds games that need it; restore it, or move that \
             file away"
        )
        .into());
    }
    let mut connection = Connection::open(path)?;
    connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    connection.busy_timeout(Duration::from_secs(1))?;
    // A log can hide that the file is cut short, until the missing games are asked for.
    if has_log && !is_whole(&connection)? {
        if is_whole(&open_without_log(path)?)? {
            return Err(format!(
                "it is whole, but {log} belongs to another copy of it, as when a backup is restored \
                 after a crash; move that file away"
            )
            .into());
        }
        return Err("it is damaged; restore it, and move its -wal file away".into());
    }
    let version = version(&connection)?;
    // Without `fullfsync`, a sync on macOS does not reach the disk.
    connection.execute_batch(
        "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;",
    )?;
    if version < VERSION {
        upgrade(&mut connection, version, is_finished)?;
    }
    connection.execute_batch("PRAGMA journal_mode = WAL")?;
    connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    Ok(connection)
}

/// A new file has version 0.
fn version(connection: &Connection) -> Outcome<i32> {
    let number = |query: &str| connection.query_row(query, [], |row| row.get::<_, i32>(0));
    let tables = number("SELECT count(*) FROM sqlite_schema")?;
    match (number("PRAGMA application_id")?, number("PRAGMA user_version")?) {
        (0, 0) if tables == 0 => Ok(0),
        (APPLICATION_ID, version @ 1..=VERSION) => Ok(version),
        (APPLICATION_ID, version) => {
            Err(format!("it has version {version}, and needs a newer battleship-web").into())
        }
        _ => Err("it is another program's database".into()),
    }
}

fn upgrade(
    connection: &mut Connection,
    from: i32,
    is_finished: fn(&str) -> bool,
) -> rusqlite::Result<()> {
    let batch = connection.transaction()?;
    batch.execute_batch(&UPGRADES[from as usize..].concat())?;
    let mut finished: Vec<String> = Vec::new();
    let read = |row: &rusqlite::Row<'_>| Ok((row.get(0)?, row.get::<_, String>(1)?));
    for game in batch.prepare("SELECT id, party FROM games")?.query_map([], read)? {
        let (id, party) = game?;
        if is_finished(&party) {
            finished.push(id);
        }
    }
    for id in finished {
        batch.execute("UPDATE games SET finished = TRUE WHERE id = ?", [id])?;
    }
    batch.pragma_update(None, "application_id", APPLICATION_ID)?;
    batch.pragma_update(None, "user_version", VERSION)?;
    batch.commit()
}

fn is_whole(connection: &Connection) -> rusqlite::Result<bool> {
    let verdict = connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0));
    match verdict.map(|verdict: String| verdict == "ok") {
        Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseCorrupt) => Ok(false),
        verdict => verdict,
    }
}

/// SQLite neither writes to an `immutable` file nor looks beside it.
fn open_without_log(path: &Path) -> rusqlite::Result<Connection> {
    let bytes = path.as_os_str().as_encoded_bytes();
    let escaped: String = bytes.iter().map(|byte| format!("%{byte:02x}")).collect();
    Connection::open(format!("file:{escaped}?immutable=1"))
}
