use super::told::Answer;
use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use battleship_core::Tile;

/// A call changed nothing.
///
/// ```
/// use battleship_app::Assistant;
///
/// let mut assistant = Assistant::new(&battleship_core::Rules::shared())?;
/// let refused = assistant.tell("4*4 hit").unwrap_err();
/// assert_eq!(refused.readings(), ["Carrier", "Battleship", "Submarine", "Destroyer"]);
/// # Ok::<(), battleship_app::AssistantError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct AssistantError {
    pub(super) message: String,
    pub(super) readings: Vec<String>,
    /// The line that waits for a name.
    pub(super) line: String,
    pub(super) suspects: Option<Vec<Suspect>>,
}

/// An earlier answer that could be the slip behind a contradiction. [`Assistant::correct`](crate::Assistant::correct)
/// has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suspect {
    pub(super) tile: Tile,
    pub(super) answer: Answer,
}

impl Suspect {
    /// Where it was given.
    pub fn tile(self) -> Tile {
        self.tile
    }

    /// What would explain everything there. It is the answer that was given if only the ship's name
    /// is in doubt.
    pub fn answer(self) -> Answer {
        self.answer
    }
}

/// A way on from a line that was not taken, to offer as a choice. [`Assistant::remedies`](crate::Assistant::remedies)
/// has an example.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Remedy {
    pub(super) label: String,
    pub(super) lines: Vec<String>,
}

impl Remedy {
    /// A ship's name, or `B7 was really hit (answer 12: miss)`.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// What to tell for it, in order.
    pub fn lines(&self) -> &[String] {
        &self.lines
    }
}

impl AssistantError {
    /// The message without its advice on what to type, for a screen that offers the remedies.
    pub fn headline(&self) -> &str {
        let has_advice = self.suspects.as_ref().is_some_and(|suspects| !suspects.is_empty());
        self.message
            .split("; if it is right")
            .next()
            .filter(|_| has_advice)
            .unwrap_or(&self.message)
    }

    /// If the answer needs a ship's name, those that it could have.
    pub fn readings(&self) -> &[String] {
        &self.readings
    }

    /// The line that gives the same answer with `name`, such as one of the readings.
    pub fn line_with(&self, name: &str) -> String {
        format!("{} {name}", self.line)
    }

    /// If the answer contradicts earlier ones, each correction of a single one that would explain
    /// everything, oldest first. A tile can come twice.
    pub fn suspects(&self) -> Option<&[Suspect]> {
        self.suspects.as_deref()
    }
}

pub(super) fn not_taken(message: impl ToString) -> AssistantError {
    AssistantError {
        message: message.to_string(),
        readings: Vec::new(),
        line: String::new(),
        suspects: None,
    }
}
