//! The parts of a request, and JSON answers. Each failure is a [`HttpError`].

use super::context::Context;
use crate::{
    error::HttpError,
    game::{Holder, Role, Room, Rooms},
    limits::{ARRIVAL_TIME, MAX_BODY_BYTES},
    token::{Digest, RoomId},
};
use axum::{
    body::{self, Bytes},
    extract::{FromRequest, FromRequestParts, Path, Request},
    http::{HeaderMap, StatusCode, header, request::Parts},
    response::{AppendHeaders, IntoResponse, Response},
};
use battleship_app::json;
use http_body_util::LengthLimitError;
use serde::Serialize;
use std::{error::Error, sync::Arc};

pub type HttpResult = Result<Response, HttpError>;

pub fn json(value: &impl Serialize) -> HttpResult {
    respond(json::Response::of(value))
}

pub fn respond(json::Response { body, disposition, .. }: json::Response) -> HttpResult {
    let download = AppendHeaders(disposition.map(|it| (header::CONTENT_DISPOSITION, it)));
    Ok(([(header::CONTENT_TYPE, "application/json")], download, body).into_response())
}

pub struct Body(pub Bytes);

impl FromRequest<Arc<Context>> for Body {
    type Rejection = HttpError;

    async fn from_request(request: Request, context: &Arc<Context>) -> Result<Self, HttpError> {
        let too_large = || {
            let sentence = format!("A request has at most {} KiB.", MAX_BODY_BYTES >> 10);
            HttpError::new(StatusCode::PAYLOAD_TOO_LARGE, sentence)
        };
        let body = request.into_body();
        if body::HttpBody::size_hint(&body).lower() > MAX_BODY_BYTES as u64 {
            return Err(too_large());
        }
        let time = ARRIVAL_TIME.min(context.limits.idle_time);
        match tokio::time::timeout(time, body::to_bytes(body, MAX_BODY_BYTES)).await {
            Ok(Ok(bytes)) => Ok(Self(bytes)),
            Ok(Err(error))
                if error.source().is_some_and(|cause| cause.is::<LengthLimitError>()) =>
            {
                Err(too_large())
            }
            Ok(Err(_)) => {
                Err(HttpError::bad("The body is cut short, or its chunks are malformed."))
            }
            Err(_) => {
                Err(HttpError::new(StatusCode::REQUEST_TIMEOUT, "The body did not arrive in time."))
            }
        }
    }
}

impl<S: Send + Sync> FromRequestParts<S> for RoomId {
    type Rejection = HttpError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, HttpError> {
        let id = Path::<String>::from_request_parts(parts, state).await;
        id.map_err(|_| HttpError::no_such_game())?.parse()
    }
}

/// The game that the path names, and who holds the request's token.
pub struct Admitted {
    pub room: Arc<Room>,
    pub holder: Holder,
    pub token: String,
}

impl Admitted {
    pub async fn to(id: RoomId, headers: &HeaderMap, rooms: &Rooms) -> Result<Self, HttpError> {
        let header = headers.get(header::AUTHORIZATION).and_then(|it| it.to_str().ok());
        let token = match header.and_then(|it| it.split_once(' ')) {
            Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => {
                token.trim().to_owned()
            }
            _ => {
                let sentence = "A token is needed, as `Authorization: Bearer TOKEN`.";
                return Err(HttpError::new(StatusCode::UNAUTHORIZED, sentence));
            }
        };
        let room = rooms.get(id).await?;
        let holder = room.now().record.keys.holder(Digest::of(&token))?;
        Ok(Self { room, holder, token })
    }

    /// A player who asks is not away, so the clock for a claim starts afresh.
    pub fn note_presence(&self) {
        if let Ok(Role::Person(side)) = self.holder.role() {
            self.room.hear_from(side);
        }
    }
}

impl FromRequestParts<Arc<Context>> for Admitted {
    type Rejection = HttpError;

    async fn from_request_parts(
        parts: &mut Parts,
        context: &Arc<Context>,
    ) -> Result<Self, HttpError> {
        let id = RoomId::from_request_parts(parts, context).await?;
        let admitted = Self::to(id, &parts.headers, &context.rooms).await?;
        admitted.note_presence();
        Ok(admitted)
    }
}
