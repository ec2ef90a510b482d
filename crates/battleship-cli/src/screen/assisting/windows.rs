//! The assistant's windows.

use crate::screen::{
    action::Action,
    canvas::Button,
    window::{Body, Window},
};
use battleship_app::{Answer, Assistant, AssistantError};
use battleship_core::Tile;

/// The key and the label of each answer.
pub const ANSWERS: [(char, &str, Answer); 3] =
    [('m', "Miss", Answer::Miss), ('x', "Hit", Answer::Hit), ('s', "Sunk", Answer::Sunk)];

/// What would let the assistant take `line`: the name of a ship, or the correction of a slip.
pub fn question(assistant: &Assistant, refused: &AssistantError, line: &str) -> Option<Window> {
    let remedies = assistant.remedies(refused, line).into_iter();
    let items =
        Vec::from_iter(remedies.map(|remedy| (remedy.label().into(), Action::Remedy(remedy))));
    let title = match refused.suspects() {
        Some(_) => "That contradicts earlier answers. Was one a slip?",
        None => "Which ship?",
    };

    (!items.is_empty()).then(|| Window::plain(title, Body::List(items)))
}

pub fn correction(assistant: &Assistant, tile: Tile) -> Window {
    let correct = |(key, label, answer)| {
        Button::new(key, label, Action::Tell(format!("correct {tile} {answer}")))
    };
    let mut buttons = vec![Button::close("Keep")];
    buttons.extend(ANSWERS.map(correct));
    buttons.push(Button::new('d', "Forget", Action::Tell(format!("forget {tile}"))));
    let text = format!("What was the answer at {} really?", assistant.notation().tile(tile));
    Window::new("Correct", Body::Text(text), buttons)
}

pub fn their_shot(assistant: &Assistant, tile: Tile) -> Window {
    let forget = Button::new('d', "Forget", Action::Tell(format!("forget they {tile}")));
    let text = format!("They have fired at {} already.", assistant.notation().tile(tile));
    Window::new("Correct", Body::Text(text), vec![Button::close("Keep"), forget])
}

/// The latest answer first.
pub fn history(assistant: &Assistant) -> Window {
    let lines = Vec::from_iter(assistant.history().into_iter().rev());
    let text = if lines.is_empty() { "No answers yet.".into() } else { lines.join("\n") };
    Window::plain("History", Body::Text(text))
}
