//! Starting, joining and playing a game.

use super::{
    connections::Peer,
    context::Context,
    extract::{Admitted, Answer, Body, Params, json},
};
use crate::{
    answers::{
        self,
        form::Panel,
        odds::Chances,
        scene::{About, Scene},
    },
    game::Holder,
    pool::Lane,
    refusal::Refusal,
    request::{self, Form, Move},
};
use axum::{Extension, extract::State};
use battleship_app::{Action, Reply};
use battleship_core::ShipId;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

type Shared = State<Arc<Context>>;

pub async fn server(State(context): Shared) -> Answer {
    json(&serde_json::json!({ "shared_url": context.site.shared_url() }))
}

pub async fn panel(State(context): Shared, Body(body): Body) -> Answer {
    let form = Form::parse(&body)?;
    json(&context.rooms.pool().ticket(Lane::Layouts)?.run(move || Panel::of(&form)).await?)
}

pub async fn scores(State(context): Shared) -> Answer {
    json(&answers::scores::rows(&context.rooms.high_scores().await?))
}

pub async fn create(
    State(context): Shared,
    Extension(peer): Extension<Arc<Peer>>,
    Body(body): Body,
) -> Answer {
    let form = Form::parse(&body)?;
    context.count_new_game(peer.address)?;
    json(&context.rooms.create(form).await?)
}

pub async fn about(Admitted(room, _): Admitted) -> Answer {
    let about = About::of(&room.now().party);
    json(&about)
}

pub async fn join(Admitted(room, holder): Admitted, Body(body): Body) -> Answer {
    if holder != Holder::Invited {
        return Err(Refusal::forbidden("Joining takes the invitation."));
    }
    let name = request::guest_name(&body)?;
    json(&room.change(None, |party| party.join(name)).await?)
}

pub async fn picture(Admitted(room, holder): Admitted) -> Answer {
    let scene = Scene::of(&room.now(), holder.role()?);
    json(&scene)
}

#[derive(Deserialize)]
pub struct Meant {
    round: Option<u32>,
}

#[derive(Serialize)]
struct Acted {
    #[serde(flatten)]
    scene: Scene,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<Chances>,
}

pub async fn act(
    State(context): Shared,
    Admitted(room, holder): Admitted,
    Params(meant): Params<Meant>,
    Body(body): Body,
) -> Answer {
    let role = holder.role()?;
    let (side, asked) = (role.side()?, Move::parse(&body)?);
    // A hint costs the high score, so it is granted only if there is room to work it out.
    let is_hint = matches!(asked, Move::Table(Action::Hint));
    let ticket = is_hint.then(|| context.rooms.pool().ticket(Lane::Hints)).transpose()?;
    let reply = room.play(side, meant.round, asked).await?;
    room.await_computer().await;
    let scene = Scene::of(&room.now(), role);
    let hint = match (reply, ticket) {
        (Some(Reply::Hint(job)), Some(ticket)) => {
            Some(ticket.run(|| Chances::of(&job.run())).await?)
        }
        _ => None,
    };
    json(&Acted { scene, hint })
}

#[derive(Deserialize)]
pub struct Held {
    ship: ShipId,
}

pub async fn places(Admitted(room, holder): Admitted, Params(held): Params<Held>) -> Answer {
    let places = answers::scene::places(&room.now().party, holder.role()?.side()?, held.ship);
    json(&places)
}
