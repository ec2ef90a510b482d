//! The replay, the review and the save of a finished game.

use super::{
    context::Context,
    extract::{Admitted, Answer, Params, json},
};
use crate::{error::HttpError, limits::REVIEW_TIME, pool::Lane};
use axum::{extract::State, http::header, response::IntoResponse};
use battleship_app::{Progress, Replay, Review, json};
use battleship_core::Match;
use battleship_store::SaveFile;
use serde::Deserialize;
use std::{ops::ControlFlow, sync::Arc, time::Instant};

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
    let played = finished(&admitted)?;
    Review::check(&played)?;
    // This goes when the request is broken off, and the work then stops too.
    let interest = Arc::new(());
    let wanted = Arc::downgrade(&interest);
    let asked = Instant::now();
    let work = move || {
        let begun = Instant::now();
        let go_on = |progress: Progress| {
            // The later steps are the slower, so this forecast is on the low side.
            let (spent, done) = (begun.elapsed(), progress.done().max(1) as f64);
            let is_hopeless = spent > REVIEW_TIME / 10
                && spent.mul_f64(progress.total() as f64 / done) > REVIEW_TIME;
            match wanted.strong_count() == 0 || is_hopeless || asked.elapsed() > REVIEW_TIME {
                true => ControlFlow::Break(()),
                false => ControlFlow::Continue(()),
            }
        };
        Review::of(&played, go_on)
            .map(|review| json::review(&review.with_letters(admitted.letters)))
    };
    let judgement = context.rooms.pool().ticket(Lane::Reviews)?.run(work).await?;
    json(&judgement.map_err(|_| {
        HttpError::too_many(
            "This review would take too long here. Download it, and run `battleship review`.",
        )
    })?)
}

pub async fn save(admitted: Admitted) -> Answer {
    let (played, mut bytes) = (finished(&admitted)?, Vec::new());
    SaveFile::export(&played, &mut bytes).map_err(|_| HttpError::broken())?;
    let name = format!("attachment; filename=\"battleship-{:.8}.json\"", played.id().to_string());
    let headers =
        [(header::CONTENT_TYPE, "application/json"), (header::CONTENT_DISPOSITION, &name)];
    Ok((headers, bytes).into_response())
}
