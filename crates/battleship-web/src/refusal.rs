//! Why a request changed nothing.

use axum::{
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use battleship_app::{SetupError, TableCause, TableError, words};
use battleship_core::{ParseError, ParseFault, printable};
use serde::Serialize;

/// The characters of a faulty line that are shown before, in and after the place.
const QUOTED_WIDTH: usize = 60;

/// A status, and a sentence for the player. It never names a path on the server.
#[derive(Clone, Debug, Serialize)]
pub struct Refusal {
    #[serde(skip)]
    status: StatusCode,
    error: String,
    /// Those of a layout.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    faults: Vec<Fault>,
}

#[derive(Clone, Debug, Serialize)]
struct Fault {
    line: Option<usize>,
    cause: String,
    /// The line before the place, in it and after it.
    quote: Option<[String; 3]>,
}

impl Refusal {
    pub fn new(status: StatusCode, sentence: impl Into<String>) -> Self {
        Self { status, error: sentence.into(), faults: Vec::new() }
    }

    /// The request makes no sense.
    pub fn bad(sentence: impl Into<String>) -> Self {
        Self::new(StatusCode::BAD_REQUEST, sentence)
    }

    /// Whoever asks may not do that.
    pub fn forbidden(sentence: impl Into<String>) -> Self {
        Self::new(StatusCode::FORBIDDEN, sentence)
    }

    /// The game does not allow that now.
    pub fn conflict(sentence: impl Into<String>) -> Self {
        Self::new(StatusCode::CONFLICT, sentence)
    }

    /// A limit is reached.
    pub fn too_many(sentence: impl Into<String>) -> Self {
        Self::new(StatusCode::TOO_MANY_REQUESTS, sentence)
    }

    /// The fault is the server's.
    pub fn unavailable(sentence: impl Into<String>) -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, sentence)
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

    pub fn sentence(&self) -> &str {
        &self.error
    }

    pub fn json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}

impl From<TableError> for Refusal {
    fn from(refused: TableError) -> Self {
        match refused.cause() {
            TableCause::Layout(error) => error.into(),
            _ => Self::conflict(refused.to_string()),
        }
    }
}

impl From<SetupError> for Refusal {
    fn from(error: SetupError) -> Self {
        Self::bad(words::sentence(error.to_string().replace('\n', "; ")))
    }
}

impl From<&ParseError> for Refusal {
    fn from(error: &ParseError) -> Self {
        let mut faults = Vec::from_iter(error.faults().iter().map(Fault::of));
        if error.omitted() > 0 {
            let cause = format!("And {} more.", error.omitted());
            faults.push(Fault { line: None, cause, quote: None });
        }
        let all = error.to_string().replace('\n', "; ");
        Self { faults, ..Self::bad(format!("The layout was not read: {all}.")) }
    }
}

impl Fault {
    fn of(fault: &ParseFault) -> Self {
        let quote = fault.line_text().zip(fault.span()).map(|(line, span)| {
            let before = &line[..span.start];
            let before = match before.char_indices().nth_back(QUOTED_WIDTH) {
                Some((start, _)) => format!("…{}", &before[start..]),
                None => before.into(),
            };
            let [place, after] = [&line[span.clone()], &line[span.end..]]
                .map(|part| words::fit(&printable(part), QUOTED_WIDTH));
            [printable(&before).into_owned(), place, after]
        });
        Self { line: fault.line(), cause: words::sentence(fault.cause()), quote }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let json = [(header::CONTENT_TYPE, "application/json")];
        let mut response = (self.status, json, self.json()).into_response();
        let advice = match self.status {
            StatusCode::UNAUTHORIZED => Some((header::WWW_AUTHENTICATE, "Bearer")),
            StatusCode::TOO_MANY_REQUESTS => Some((header::RETRY_AFTER, "1")),
            _ => None,
        };
        response
            .headers_mut()
            .extend(advice.map(|(name, it)| (name, HeaderValue::from_static(it))));
        response
    }
}
