//! What all games share.

use super::party::Party;
use crate::{
    database::Database,
    limits::Limits,
    pool::{Lane, Pool},
    refusal::Refusal,
};
use battleship_store::ScoreFile;

pub struct Services {
    pub database: Database,
    pub scores: ScoreFile,
    pub pool: Pool,
    pub limits: Limits,
}

impl Services {
    /// Enters the result of a game that is stored as finished. A kill before this loses nothing,
    /// because it is done again when the game is next read.
    pub async fn scored(&self, mut party: Party) -> Result<Party, Refusal> {
        let ticket = party.is_unscored().then(|| self.pool.ticket(Lane::Scores).ok()).flatten();
        let Some(ticket) = ticket else { return Ok(party) };
        let scores = self.scores.clone();
        ticket
            .run(move || {
                party.score(scores);
                party
            })
            .await
    }
}
