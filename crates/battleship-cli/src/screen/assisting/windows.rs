//! The assistant's windows.

use crate::{
    advisor::Advisor,
    screen::{
        action::Action,
        canvas::Button,
        window::{Body, Window},
    },
};
use battleship_app::{Answer, AssistantError, Command, Report, words};
use battleship_core::{Letters, Tile};

/// The key and the label of each answer.
pub const ANSWERS: [(char, &str, Answer); 3] =
    [('m', "Miss", Answer::Miss), ('x', "Hit", Answer::Hit), ('s', "Sunk", Answer::Sunk)];

/// Offers what would let the assistant go on: the name of a ship, or the correction of a slip.
pub fn question(refused: &AssistantError, letters: Letters) -> Option<Window> {
    let remedies = refused.remedies(letters).into_iter();
    let items =
        Vec::from_iter(remedies.map(|it| (it.label().into(), Action::Apply(it.commands().into()))));
    let title = match refused.suspects() {
        Some(_) => "That does not fit. Which of these is true?".into(),
        None => words::sentence(refused.headline(letters)),
    };
    (!items.is_empty()).then(|| Window::plain(&title, Body::List(items)))
}

pub fn correction(advisor: &Advisor, tile: Tile) -> Window {
    let correct = |(key, label, answer)| {
        Button::new(key, label, Action::Apply(vec![Command::Correct(Report::new(tile, answer))]))
    };
    let mut buttons = vec![Button::close("Keep")];
    buttons.extend(ANSWERS.map(correct));
    buttons.push(Button::new('d', "Forget", Action::Apply(vec![Command::Forget(tile)])));
    let text = format!("What was the answer at {} really?", advisor.words().notation().tile(tile));
    Window::new("Correct", Body::Text(text), buttons)
}

pub fn their_shot(advisor: &Advisor, tile: Tile) -> Window {
    let forget = Button::new('d', "Forget", Action::Apply(vec![Command::ForgetReceived(tile)]));
    let text = format!("They have fired at {} already.", advisor.words().notation().tile(tile));
    Window::new("Correct", Body::Text(text), vec![Button::close("Keep"), forget])
}

/// The latest answer first.
pub fn history(advisor: &Advisor) -> Window {
    let lines = Vec::from_iter(advisor.words().history().into_iter().rev());
    let text = if lines.is_empty() { "No answers yet.".into() } else { lines.join("\n") };
    Window::plain("History", Body::Text(text))
}
