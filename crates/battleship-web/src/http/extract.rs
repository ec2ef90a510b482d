//! The parts of a request, and JSON answers. Each failure is a [`HttpError`].

use super::context::Context;
use crate::{
    error::HttpError,
    game::{Holder, Role, Room},
    limits::{ARRIVAL_TIME, MAX_BODY_BYTES},
    token::{Digest, RoomId},
};
use axum::{
    body::{self, Bytes},
    extract::{FromRequest, FromRequestParts, Path, Query, Request},
    http::{StatusCode, header, request::Parts},
    response::{IntoResponse, Response},
};
use battleship_app::words;
use battleship_core::{Letters, printable};
use http_body_util::LengthLimitError;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::{error::Error, sync::Arc};

pub type Answer = Result<Response, HttpError>;

pub fn json(value: &impl Serialize) -> Answer {
    let body = serde_json::to_vec(value).map_err(|_| HttpError::broken())?;
    Ok(([(header::CONTENT_TYPE, "application/json")], body).into_response())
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

/// The query string.
pub struct Params<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Params<T> {
    type Rejection = HttpError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, HttpError> {
        let wrong = |why: String| HttpError::bad(words::fit(&printable(&why), 200));
        Query::try_from_uri(&parts.uri).map(|it| Self(it.0)).map_err(|it| {
            wrong(it.body_text().replace("Failed to deserialize query string", "wrong query"))
        })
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
    pub letters: Letters,
}

/// What a letter in a tile means is the choice of whoever asks.
#[derive(Deserialize)]
struct Reader {
    #[serde(default)]
    letters: Letters,
}

/// As [`Admitted`], for a list of games. That is no return to any, so a claim's clock runs on.
pub struct Glancing(pub Admitted);

impl FromRequestParts<Arc<Context>> for Admitted {
    type Rejection = HttpError;

    async fn from_request_parts(
        parts: &mut Parts,
        context: &Arc<Context>,
    ) -> Result<Self, HttpError> {
        let Glancing(admitted) = Glancing::from_request_parts(parts, context).await?;
        if let Ok(Role::Person(side)) = admitted.holder.role() {
            admitted.room.hear_from(side);
        }
        Ok(admitted)
    }
}

impl FromRequestParts<Arc<Context>> for Glancing {
    type Rejection = HttpError;

    async fn from_request_parts(
        parts: &mut Parts,
        context: &Arc<Context>,
    ) -> Result<Self, HttpError> {
        let id = RoomId::from_request_parts(parts, context).await?;
        let header = parts.headers.get(header::AUTHORIZATION).and_then(|it| it.to_str().ok());
        let token = match header.and_then(|it| it.split_once(' ')) {
            Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => {
                token.trim().to_owned()
            }
            _ => {
                let sentence = "A token is needed, as `Authorization: Bearer TOKEN`.";
                return Err(HttpError::new(StatusCode::UNAUTHORIZED, sentence));
            }
        };
        let room = context.rooms.get(id).await?;
        let holder = room.now().record.keys.holder(Digest::of(&token))?;
        let Params(Reader { letters }) = Params::from_request_parts(parts, context).await?;
        Ok(Self(Admitted { room, holder, token, letters }))
    }
}
