//! Pushes each new picture to a page. Actions come by plain requests, so this only listens for life.

use super::{connections::Peer, context::Context, extract::HttpResult};
use crate::{
    error::HttpError,
    limits::ARRIVAL_TIME,
    token::{Digest, RoomId},
};
use axum::{
    Extension,
    extract::{
        State, WebSocketUpgrade,
        ws::{Message, WebSocket, rejection::WebSocketUpgradeRejection},
    },
};
use battleship_app::{Screen, json::Fields};
use serde_json::json;
use std::{sync::Arc, time::Duration};
use tokio::time::{Instant, interval_at, timeout};

/// A page sends only its token. The usual buffer of 128 KiB would be most of the server's memory.
const MAX_MESSAGE_BYTES: usize = 1024;

pub async fn open(
    State(context): State<Arc<Context>>,
    Extension(peer): Extension<Arc<Peer>>,
    id: RoomId,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> HttpResult {
    let upgrade = (upgrade.map_err(|_| HttpError::bad("This address is for a WebSocket."))?)
        .read_buffer_size(MAX_MESSAGE_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES)
        .max_message_size(MAX_MESSAGE_BYTES);
    Ok(upgrade.on_upgrade(async move |socket| {
        let mut line = Line { socket, patience: context.limits.idle_time };
        if let Err(error) = line.attend(&context, &peer, id).await {
            let mut last = error.json();
            last["status"] = error.status().as_u16().into();
            line.send(Message::text(last.to_string())).await;
        }
        line.send(Message::Close(None)).await;
    }))
}

struct Line {
    socket: WebSocket,
    patience: Duration,
}

impl Line {
    /// Returns when the page has gone, or is to connect again.
    async fn attend(
        &mut self,
        context: &Context,
        peer: &Peer,
        id: RoomId,
    ) -> Result<(), HttpError> {
        // A browser cannot give a socket a header, and an address would end up in logs.
        let first = timeout(ARRIVAL_TIME.min(self.patience), self.socket.recv()).await;
        let (token, letters) = match first {
            Ok(Some(Ok(Message::Text(first)))) => {
                let mut fields = Fields::parse(first.as_bytes())?;
                (fields.take::<String>("token")?, fields.take("letters")?)
            }
            _ => (None, None),
        };
        let token =
            token.ok_or_else(|| HttpError::bad(r#"The first message is {"token": TOKEN}."#))?;
        let room = context.rooms.get(id).await?;
        let role = room.now().record.keys.holder(Digest::of(&token))?.role()?;
        let _visit = room.visit(role)?;
        let (mut news, mut last_heard) = (room.news(), Instant::now());
        let pause = self.patience / 3;
        let mut beats = interval_at(last_heard + pause, pause);
        news.mark_changed();
        loop {
            let is_open = tokio::select! {
                _ = news.changed() => {
                    let scene = Some(room.now()).filter(|now| !now.is_stale).map(|mut now| now.scene(role, Screen::default(), letters.unwrap_or_default()));
                    let Some(scene) = scene else { return Ok(()) };
                    let text = serde_json::to_string(&scene).map_err(|_| HttpError::broken())?;
                    drop(scene);
                    self.send(Message::text(text)).await
                }
                heard = self.socket.recv() => {
                    last_heard = Instant::now();
                    if !matches!(heard, Some(Ok(Message::Text(_) | Message::Binary(_) | Message::Ping(_) | Message::Pong(_)))) {
                        return Ok(());
                    }
                    context.count_request(peer.address).map(|()| true)?
                }
                _ = beats.tick() => last_heard.elapsed() < self.patience && self.beat().await,
            };
            if !is_open {
                return Ok(());
            }
        }
    }

    /// The ping finds a page that has gone. A script sees no pings, so the text does the same for it.
    async fn beat(&mut self) -> bool {
        let text = json!({ "silent_for_at_most": self.patience.as_secs() }).to_string();
        self.send(Message::Ping(Default::default())).await && self.send(Message::text(text)).await
    }

    /// Whether the page took it in time.
    async fn send(&mut self, message: Message) -> bool {
        matches!(timeout(self.patience, self.socket.send(message)).await, Ok(Ok(())))
    }
}
