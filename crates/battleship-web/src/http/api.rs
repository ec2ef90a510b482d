//! The app's routes with tokens and threads around them, and the routes that only a server has.

use super::{
    connections::Peer,
    context::Context,
    extract::{Admitted, Body, HttpResult, json, respond},
};
use crate::{
    error::HttpError,
    game::{Holder, ReviewPart, Role},
    limits::JOIN_KEY_CHARS,
    pool::{Lane, Pool},
    token::Token,
};
use axum::{
    Extension,
    extract::State,
    http::{Method, request::Parts},
};
use battleship_app::{
    Screen,
    json::{self, Fields, GameRoute, Query, Route},
};
use battleship_bots::{SharedCache, Tracker};
use battleship_core::{Letters, RandomSource};
use battleship_store::SystemRandom;
use std::sync::Arc;

fn tracker() -> Tracker {
    Tracker::new().sharing(SharedCache::get())
}

pub async fn answer(
    State(context): State<Arc<Context>>,
    Extension(peer): Extension<Arc<Peer>>,
    head: Parts,
    Body(body): Body,
) -> HttpResult {
    let method = if head.method == Method::HEAD { "GET" } else { head.method.as_str() };
    let target = head.uri.path_and_query().and_then(|it| it.as_str().strip_prefix("/api/"));
    let (rooms, pool) = (&context.rooms, context.rooms.pool());
    match Route::parse(method, target.unwrap_or_default(), &body)? {
        Route::Setup(form) => json(&pool.ticket(Lane::Layouts)?.run(move || form.panel()).await?),
        Route::Assistant(consultation) => {
            let work = move || consultation.run(&mut tracker(), &mut SystemRandom);
            json(&pool.ticket(Lane::Hints)?.run(work).await??)
        }
        Route::Placing(placing) => {
            json(&pool.ticket(Lane::Layouts)?.run(|| placing.run(SystemRandom.next_u64())).await??)
        }
        Route::Scores => json(&json::scores(&rooms.high_scores().await?)),
        Route::NewGame(form) => {
            context.count_new_game(peer.address)?;
            json(&rooms.create(form).await?)
        }
        Route::Game { id, letters, route } => {
            let admitted = Admitted::to(id.parse()?, &head.headers, rooms).await?;
            if !matches!(route, GameRoute::Glance) {
                admitted.note_presence();
            }
            answer_game(admitted, letters, route, pool).await
        }
    }
}

async fn answer_game(
    Admitted { room, holder, .. }: Admitted,
    letters: Letters,
    route: GameRoute,
    pool: &Pool,
) -> HttpResult {
    let role = match route {
        // This is all that an invitation may ask.
        GameRoute::Query(Query::About) => Role::Spectator,
        _ => holder.role()?,
    };
    let finished = || json::finished(&room.now().record.party).cloned();
    match route {
        GameRoute::Scene | GameRoute::Glance => {
            let scene = match route {
                GameRoute::Glance => room.now().glance(role, letters),
                _ => room.now().scene(role, Screen::default(), letters),
            };
            json(&scene)
        }
        GameRoute::Act(request) => {
            // A hint costs the high score, so it is granted only if there is room to work it out.
            let ticket = request.is_hint().then(|| pool.ticket(Lane::Hints)).transpose()?;
            let applied = room.apply(role.side()?, request).await?;
            room.await_computer().await;
            let mut scene = room.now().scene(role, applied.screen(), letters);
            if let Some((job, ticket)) = applied.hint().zip(ticket) {
                scene = scene.with_hint(&ticket.run(|| job.run_with(&mut tracker())).await?);
            }
            json(&scene)
        }
        route @ (GameRoute::Shots | GameRoute::Review) => {
            let part = if matches!(route, GameRoute::Shots) {
                ReviewPart::Shots
            } else {
                ReviewPart::Whole
            };
            let review = room.reviews.of(finished()?, part, pool).await?;
            json(&json::review(&review.with_letters(letters)))
        }
        GameRoute::Progress => json(&room.reviews.progress(finished()?.id())),
        GameRoute::Query(query) => {
            respond(query.answer(&room.now().record.party, role.side().ok(), letters)?)
        }
    }
}

pub async fn server(State(context): State<Arc<Context>>) -> HttpResult {
    json(&serde_json::json!({ "shared_url": context.site.shared_url() }))
}

pub async fn join(Admitted { room, holder, token }: Admitted, Body(body): Body) -> HttpResult {
    if holder != Holder::Invited {
        return Err(HttpError::forbidden("Joining takes the invitation."));
    }
    let mut fields = Fields::parse(&body)?;
    let (name, key) = (fields.name("name")?, fields.take::<String>("key")?);
    fields.finish()?;
    let seat = match key {
        None => Token::fresh()?,
        Some(key) if JOIN_KEY_CHARS.contains(&key.chars().count()) => {
            Token::derived(&token, &format!("seat {key}"))
        }
        Some(_) => {
            let (least, most) = JOIN_KEY_CHARS.into_inner();
            return Err(HttpError::bad(format!(
                "Wrong `key`: it has {least} to {most} characters."
            )));
        }
    };
    json(&room.change(None, |record| record.join(name, seat)).await?)
}

pub async fn links(Admitted { room, holder, token }: Admitted) -> HttpResult {
    holder.role()?.side()?;
    let known = room.now().record.known_links(&token);
    match known {
        Some(links) => json(&links),
        // The game is from a release whose links did not follow from the seat.
        None => json(&room.change(None, move |record| Ok(record.links(&token))).await?),
    }
}
