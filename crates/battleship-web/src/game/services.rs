//! What all games share.

use super::record::Record;
use crate::{
    database::Database,
    error::HttpError,
    limits::ServerLimits,
    pool::{Lane, Pool},
};
use battleship_store::ScoreFile;

pub struct Services {
    pub database: Database,
    pub scores: ScoreFile,
    pub pool: Pool,
    pub limits: ServerLimits,
}

impl Services {
    /// Enters the result of a game that is stored as finished. A kill before this loses nothing,
    /// because it is done again when the game is next read.
    pub async fn scored(&self, record: Record) -> Result<Record, HttpError> {
        let ticket =
            record.party.is_unscored().then(|| self.pool.ticket(Lane::Scores).ok()).flatten();
        let Some(ticket) = ticket else { return Ok(record) };
        let scores = self.scores.clone();
        ticket.run(move || record.scored(scores)).await
    }
}
