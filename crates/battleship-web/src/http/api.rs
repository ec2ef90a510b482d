//! Starting, joining and playing a game.

use super::{
    connections::Peer,
    context::Context,
    extract::{Admitted, Answer, Body, Glancing, Params, json},
};
use crate::{error::HttpError, game::Holder, limits::JOIN_KEY_CHARS, pool::Lane, token::Token};
use axum::{Extension, extract::State};
use battleship_app::{
    Precondition, Screen,
    json::{self, Consultation, Fields, Form, Limits, Request},
};
use battleship_bots::{SharedCache, Tracker};
use battleship_core::ShipId;
use battleship_store::SystemRandom;
use serde::Deserialize;
use std::sync::Arc;

type Shared = State<Arc<Context>>;

pub async fn server(State(context): Shared) -> Answer {
    json(&serde_json::json!({ "shared_url": context.site.shared_url() }))
}

pub async fn panel(State(context): Shared, Body(body): Body) -> Answer {
    let form = Form::parse(&body, Limits::PAGE)?;
    json(&context.rooms.pool().ticket(Lane::Layouts)?.run(move || form.panel()).await?)
}

pub async fn assistant(State(context): Shared, Body(body): Body) -> Answer {
    let consultation = Consultation::parse(&body, Limits::PAGE)?;
    let work = move || {
        consultation.run(&mut Tracker::new().sharing(SharedCache::get()), &mut SystemRandom)
    };
    json(&context.rooms.pool().ticket(Lane::Hints)?.run(work).await??)
}

pub async fn scores(State(context): Shared) -> Answer {
    json(&json::scores(&context.rooms.high_scores().await?))
}

pub async fn create(
    State(context): Shared,
    Extension(peer): Extension<Arc<Peer>>,
    Body(body): Body,
) -> Answer {
    let form = Form::parse(&body, Limits::PAGE)?;
    context.count_new_game(peer.address)?;
    json(&context.rooms.create(form).await?)
}

pub async fn about(Admitted { room, .. }: Admitted) -> Answer {
    let about = json::about(&room.now().record.party);
    json(&about)
}

pub async fn join(Admitted { room, holder, token, .. }: Admitted, Body(body): Body) -> Answer {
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

pub async fn picture(Admitted { room, holder, letters, .. }: Admitted) -> Answer {
    let scene = room.now().scene(holder.role()?, Screen::default(), letters);
    json(&scene)
}

pub async fn glance(Glancing(Admitted { room, holder, letters, .. }): Glancing) -> Answer {
    let scene = room.now().glance(holder.role()?, letters);
    json(&scene)
}

pub async fn links(Admitted { room, holder, token, .. }: Admitted) -> Answer {
    holder.role()?.side()?;
    let known = room.now().record.known_links(&token);
    match known {
        Some(links) => json(&links),
        // The game is from a release whose links did not follow from the seat.
        None => json(&room.change(None, move |record| Ok(record.links(&token))).await?),
    }
}

#[derive(Deserialize)]
pub struct Curtain {
    /// Whether the one who is due holds a shared screen.
    #[serde(default)]
    look: bool,
}

pub async fn act(
    State(context): Shared,
    Admitted { room, holder, letters, .. }: Admitted,
    Params(precondition): Params<Precondition>,
    Params(curtain): Params<Curtain>,
    Body(body): Body,
) -> Answer {
    let role = holder.role()?;
    let (side, request) = (role.side()?, Request::parse(&body)?.only_if(precondition));
    let request = if curtain.look { request.from_holder() } else { request };
    // A hint costs the high score, so it is granted only if there is room to work it out.
    let ticket = request.is_hint().then(|| context.rooms.pool().ticket(Lane::Hints)).transpose()?;
    let applied = room.apply(side, request, letters).await?;
    room.await_computer().await;
    let scene = room.now().scene(role, applied.screen(), letters);
    match applied.hint().zip(ticket) {
        Some((job, ticket)) => json(
            &ticket
                .run(|| {
                    scene.with_hint(&job.run_with(&mut Tracker::new().sharing(SharedCache::get())))
                })
                .await?,
        ),
        None => json(&scene),
    }
}

#[derive(Deserialize)]
pub struct Held {
    ship: ShipId,
}

pub async fn places(Admitted { room, holder, .. }: Admitted, Params(held): Params<Held>) -> Answer {
    let places = json::places(&room.now().record.party, holder.role()?.side()?, held.ship);
    json(&places)
}
