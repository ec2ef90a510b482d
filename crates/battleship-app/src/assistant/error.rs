use alloc::{format, string::String, vec::Vec};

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
    /// The tile and the answer that wait for a name.
    pub(super) answer: String,
}

impl AssistantError {
    /// If the answer needs a ship's name, those that it could have.
    pub fn readings(&self) -> &[String] {
        &self.readings
    }

    /// The line that gives the same answer with `name`, such as one of the readings.
    pub fn line_with(&self, name: &str) -> String {
        format!("{} {name}", self.answer)
    }
}

pub(super) fn not_taken(message: impl Into<String>) -> AssistantError {
    AssistantError { message: message.into(), readings: Vec::new(), answer: String::new() }
}
