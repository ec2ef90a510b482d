//! Opening the file, and refusing one that is not whole or not ours.

use rusqlite::{Connection, config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE};
use std::{error::Error, fs, path::Path, time::Duration};

/// "BSHP", which tells our file from another program's.
const APPLICATION_ID: i32 = 0x4253_4850;
pub(super) const VERSION: i32 = 1;
const SCHEMA: &str = "
    CREATE TABLE games (
        id TEXT PRIMARY KEY NOT NULL,
        revision INTEGER NOT NULL,
        touched INTEGER NOT NULL,
        party TEXT NOT NULL
    ) STRICT;
    CREATE INDEX games_by_age ON games (touched);";
/// SQLite's header.
const LEAST_BYTES: u64 = 100;

/// A file that is refused stays as it is, and so does its log.
pub(super) fn connect(path: &Path) -> Result<Connection, Box<dyn Error>> {
    let mut log = path.as_os_str().to_owned();
    log.push("-wal");
    let length = |path: &Path| fs::metadata(path).map_or(0, |file| file.len());
    let has_log = length(log.as_ref()) > 0;
    // SQLite would take this for a new database, and delete the log.
    if has_log && length(path) < LEAST_BYTES {
        return Err(format!(
            "it is empty or missing, and {} holds games that need it; restore it, or move that file away",
            log.display()
        )
        .into());
    }
    let connection = Connection::open(path)?;
    connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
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
    // A log can hide that the file is cut short, until the missing games are asked for.
    if has_log
        && number("SELECT count(*) FROM pragma_quick_check(1) WHERE quick_check != 'ok'")? > 0
    {
        return Err("it is damaged; restore it, or move it and its -wal file away".into());
    }
    // Without `fullfsync`, a sync on macOS does not reach the disk.
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;",
    )?;
    connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    Ok(connection)
}
