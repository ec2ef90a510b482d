//! Why a request changed nothing.

use crate::{
    assistant::AssistantError, review::ReviewError, setup::SetupError, table::TableError, words,
};
use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use battleship_core::{ParseError, ParseFault, printable};
use serde::{Serialize, Serializer};

/// The characters of a faulty line that are shown before, in and after the place.
const QUOTED_WIDTH: usize = 60;

/// A request changed nothing. Its JSON is `{"error": SENTENCE}`, with `faults` for a layout.
///
/// ```
/// use battleship_app::json::{RejectionKind, Request};
///
/// let rejection = Request::parse(br#"{"resign": false}"#).unwrap_err();
/// assert_eq!(rejection.kind(), RejectionKind::Invalid);
/// assert_eq!(serde_json::to_string(&rejection)?, r#"{"error":"Wrong `resign`: expected true."}"#);
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[error("{error}")]
pub struct Rejection {
    #[serde(skip)]
    kind: RejectionKind,
    #[serde(serialize_with = "as_sentence")]
    error: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    faults: Vec<Fault>,
}

/// What is wrong with a request. [`Rejection`] has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RejectionKind {
    /// It makes no sense.
    Invalid,
    /// Whoever asks may not do that.
    Forbidden,
    /// There is no such address or game.
    NotFound,
    /// Its address takes another method.
    WrongMethod,
    /// The game does not allow that now.
    Conflict,
}

impl RejectionKind {
    /// Its HTTP status.
    pub const fn status(self) -> u16 {
        match self {
            Self::Invalid => 400,
            Self::Forbidden => 403,
            Self::NotFound => 404,
            Self::WrongMethod => 405,
            Self::Conflict => 409,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Fault {
    line: Option<usize>,
    cause: String,
    /// The line before the place, in it and after it.
    quote: Option<[String; 3]>,
}

fn as_sentence<S: Serializer>(error: &str, serializer: S) -> Result<S::Ok, S::Error> {
    words::sentence(error).serialize(serializer)
}

impl Rejection {
    /// One for a reason of the front-end's own.
    pub fn new(kind: RejectionKind, why: impl ToString) -> Self {
        Self { kind, error: why.to_string().replace('\n', "; "), faults: Vec::new() }
    }

    /// A spectator has asked for what takes a seat.
    pub fn spectator() -> Self {
        Self::new(RejectionKind::Forbidden, "a spectator can only watch")
    }

    pub(super) fn no_such_page() -> Self {
        Self::new(RejectionKind::NotFound, "there is no such page")
    }

    pub(super) fn invalid(why: impl ToString) -> Self {
        Self::new(RejectionKind::Invalid, why)
    }

    pub(super) fn conflict(why: impl ToString) -> Self {
        Self::new(RejectionKind::Conflict, why)
    }

    /// What is wrong with the request.
    pub fn kind(&self) -> RejectionKind {
        self.kind
    }
}

impl From<TableError> for Rejection {
    fn from(refused: TableError) -> Self {
        Self::conflict(refused)
    }
}

impl From<SetupError> for Rejection {
    fn from(error: SetupError) -> Self {
        Self::invalid(error)
    }
}

impl From<AssistantError> for Rejection {
    fn from(error: AssistantError) -> Self {
        Self::invalid(error)
    }
}

impl From<ReviewError> for Rejection {
    fn from(error: ReviewError) -> Self {
        Self::conflict(error)
    }
}

impl From<ParseError> for Rejection {
    fn from(error: ParseError) -> Self {
        let mut faults = Vec::from_iter(error.faults().iter().map(Fault::of));
        if error.omitted() > 0 {
            let cause = format!("And {} more.", error.omitted());
            faults.push(Fault { line: None, cause, quote: None });
        }
        Self { faults, ..Self::invalid(format!("the layout was not read: {error}")) }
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
