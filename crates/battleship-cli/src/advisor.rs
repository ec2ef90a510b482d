//! The application's assistant with its file, which every front-end of `assist` drives.

use crate::failure::Failure;
use battleship_app::{Assistant, AssistantWords};
use battleship_core::Letters;
use battleship_store::StateFile;

pub struct Advisor {
    pub assistant: Assistant,
    /// How the user writes tiles.
    pub letters: Letters,
    pub file: Option<StateFile>,
}

impl Advisor {
    pub fn words(&self) -> AssistantWords<'_> {
        self.assistant.words(self.letters)
    }

    /// Call it after each change, before that is shown.
    pub fn save(&mut self) -> Result<(), Failure> {
        Ok(self.file.iter_mut().try_for_each(|file| file.write(&self.assistant))?)
    }
}
