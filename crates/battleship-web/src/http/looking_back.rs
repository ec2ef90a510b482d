//! The replay, the review and the save of a finished game.

use super::{
    context::Context,
    extract::{Admitted, Answer, Params, json},
};
use crate::error::HttpError;
use axum::{extract::State, http::header, response::IntoResponse};
use battleship_app::{Replay, json};
use battleship_core::Match;
use battleship_store::SaveFile;
use serde::Deserialize;
use std::sync::Arc;

fn finished(Admitted { room, holder, .. }: &Admitted) -> Result<Match, HttpError> {
    holder.role()?;
    let played = room.now().record.party.table().finished_match().cloned();
    played.ok_or_else(|| HttpError::conflict("The game is not over yet."))
}

#[derive(Deserialize)]
pub struct Position {
    #[serde(default)]
    shot: usize,
    /// Moves to go on from there, each a shot or a whole volley.
    #[serde(default)]
    step: isize,
    #[serde(default)]
    ships: bool,
}

pub async fn replay(admitted: Admitted, Params(position): Params<Position>) -> Answer {
    let mut replay = Replay::new(finished(&admitted)?).with_letters(admitted.letters);
    replay.go_to(position.shot);
    replay.step(position.step);
    if position.ships {
        replay.toggle_ships();
    }
    json(&json::frame(&replay))
}

pub async fn review(State(context): State<Arc<Context>>, admitted: Admitted) -> Answer {
    let review = admitted.room.reviews.of(finished(&admitted)?, context.rooms.pool()).await?;
    json(&json::review(&review.with_letters(admitted.letters)))
}

pub async fn progress(admitted: Admitted) -> Answer {
    json(&admitted.room.reviews.progress(finished(&admitted)?.id()))
}

pub async fn save(admitted: Admitted) -> Answer {
    let (played, mut bytes) = (finished(&admitted)?, Vec::new());
    SaveFile::export(&played, &mut bytes).map_err(|_| HttpError::broken())?;
    let name = format!("attachment; filename=\"battleship-{:.8}.json\"", played.id().to_string());
    let headers =
        [(header::CONTENT_TYPE, "application/json"), (header::CONTENT_DISPOSITION, &name)];
    Ok((headers, bytes).into_response())
}
