//! Why a request changed nothing, with its status.

use axum::{
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use battleship_app::json::{Rejection, RejectionKind};
use serde::Serialize;

/// Its body is that of the app's [`Rejection`]. It never names a path on the server.
#[derive(Clone, Debug, Serialize)]
pub struct HttpError {
    #[serde(skip)]
    status: StatusCode,
    #[serde(flatten)]
    body: Rejection,
}

impl HttpError {
    pub fn new(status: StatusCode, why: impl ToString) -> Self {
        Self { status, body: Rejection::new(RejectionKind::Invalid, why) }
    }

    /// The request makes no sense.
    pub fn bad(why: impl ToString) -> Self {
        Self::new(StatusCode::BAD_REQUEST, why)
    }

    /// Whoever asks may not do that.
    pub fn forbidden(why: impl ToString) -> Self {
        Self::new(StatusCode::FORBIDDEN, why)
    }

    /// The game does not allow that now.
    pub fn conflict(why: impl ToString) -> Self {
        Self::new(StatusCode::CONFLICT, why)
    }

    /// A limit is reached.
    pub fn too_many(why: impl ToString) -> Self {
        Self::new(StatusCode::TOO_MANY_REQUESTS, why)
    }

    /// The fault is the server's.
    pub fn unavailable(why: impl ToString) -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, why)
    }

    pub fn no_such_game() -> Self {
        Self::new(StatusCode::NOT_FOUND, "There is no such game. It may have expired.")
    }

    /// A task of ours ended without an answer.
    pub fn broken() -> Self {
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "The server failed at that.")
    }

    pub fn status(&self) -> StatusCode {
        self.status
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::to_value(self).unwrap_or_default()
    }
}

impl<E: Into<Rejection>> From<E> for HttpError {
    fn from(error: E) -> Self {
        let body: Rejection = error.into();
        let status = StatusCode::from_u16(body.kind().status());
        Self { status: status.unwrap_or(StatusCode::BAD_REQUEST), body }
    }
}

impl IntoResponse for HttpError {
    fn into_response(self) -> Response {
        let json = [(header::CONTENT_TYPE, "application/json")];
        let mut response = (self.status, json, self.json().to_string()).into_response();
        let advice = match self.status {
            StatusCode::UNAUTHORIZED => Some((header::WWW_AUTHENTICATE, "Bearer")),
            StatusCode::TOO_MANY_REQUESTS => Some((header::RETRY_AFTER, "1")),
            _ => None,
        };
        response
            .headers_mut()
            .extend(advice.map(|(name, value)| (name, HeaderValue::from_static(value))));
        response
    }
}
