//! The SQL that reads, writes and deletes games.

use super::Revision;
use crate::{
    limits::{Capacity, MAX_ARCHIVED_ROUNDS},
    token::RoomId,
};
use rusqlite::{Connection, OptionalExtension, Result, params};
use std::time::Duration;

/// Few enough that moves do not wait long behind them.
const EXPIRED_AT_ONCE: u32 = 200;

/// One game as it is stored.
pub struct Row {
    /// Its JSON.
    pub party: String,
    pub is_finished: bool,
    /// The round and the JSON of the game that it has just replaced, as a rematch.
    pub replaced: Option<(u32, String)>,
}

pub(super) enum Write {
    Insert { id: RoomId, row: Row, capacity: Capacity },
    Update { id: RoomId, row: Row, from: Revision },
    Expire { older_than: Duration },
}

pub(super) fn read(connection: &Connection, id: RoomId) -> Result<Option<(Revision, String)>> {
    let found = match id.archived_round {
        None => connection
            .prepare_cached("SELECT revision, party FROM games WHERE id = ?")?
            .query_row([id.series()], |row| Ok((Revision(row.get(0)?), row.get(1)?))),
        Some(round) => connection
            .prepare_cached("SELECT party FROM archive WHERE game = ? AND round = ?")?
            .query_row(params![id.series(), round], |row| Ok((Revision::FIRST, row.get(0)?))),
    };
    found.optional()
}

impl Write {
    /// Returns the number of games that it wrote or expired. `now` is in Unix seconds.
    pub(super) fn apply(&self, batch: &Connection, now: i64) -> Result<usize> {
        let ago = |age: &Duration| now - age.as_secs().cast_signed();
        match self {
            Self::Insert { id, row, capacity } => {
                if !make_room(batch, capacity.games.get(), ago(&capacity.safe_for))? {
                    return Ok(0);
                }
                let first = Revision::FIRST.0;
                batch.prepare_cached("INSERT INTO games VALUES (?, ?, ?, ?, ?)")?.execute(params![
                    id.to_string(),
                    first,
                    now,
                    row.party,
                    row.is_finished
                ])
            }
            Self::Update { id, row, from } => {
                let (id, next) = (id.to_string(), from.next().0);
                let changed = batch
                    .prepare_cached(
                        "UPDATE games SET revision = ?, touched = ?, party = ?, finished = ? \
                         WHERE id = ? AND revision = ?",
                    )?
                    .execute(params![next, now, row.party, row.is_finished, id, from.0])?;
                if let (1, Some((round, party))) = (changed, &row.replaced) {
                    archive(batch, &id, *round, party)?;
                }
                Ok(changed)
            }
            Self::Expire { older_than } => batch.execute(
                "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE touched < ? LIMIT ?)",
                params![ago(older_than), EXPIRED_AT_ONCE],
            ),
        }
    }
}

/// Tells whether there is room for one more game. If there are `most` already, it deletes one that
/// was last touched before `cutoff`: a finished one if there is any, and the oldest first.
fn make_room(batch: &Connection, most: u32, cutoff: i64) -> Result<bool> {
    let mut count = batch.prepare_cached("SELECT count(*) FROM games")?;
    if count.query_row([], |row| row.get::<_, u32>(0))? < most {
        return Ok(true);
    }
    let mut delete = batch.prepare_cached(
        "DELETE FROM games WHERE id = \
         (SELECT id FROM games WHERE finished = ? AND touched < ? ORDER BY touched LIMIT 1)",
    )?;
    Ok(delete.execute(params![true, cutoff])? > 0 || delete.execute(params![false, cutoff])? > 0)
}

fn archive(batch: &Connection, game: &str, round: u32, party: &str) -> Result<usize> {
    batch.execute("INSERT INTO archive VALUES (?, ?, ?)", params![game, round, party])?;
    let dropped = round.saturating_sub(MAX_ARCHIVED_ROUNDS);
    batch.execute("DELETE FROM archive WHERE game = ? AND round <= ?", params![game, dropped])
}
