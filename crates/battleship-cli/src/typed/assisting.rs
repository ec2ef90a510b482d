//! The assistant, typed.

use super::console::{Console, numbered};
use crate::{advisor::Advisor, boards, failure::Failure};
use battleship_app::{Assistant, AssistantError, words};
use battleship_core::Notation;
use std::io;

fn help(assistant: &Assistant) -> String {
    let tile = if assistant.notation() == Notation::Cyrillic { "Б7" } else { "B7" };
    let theirs = assistant.own_fleet().map(|_| format!("\nTell me their shots too: they {tile}."));
    format!(
        "Tell me each answer: {tile} miss, {tile} hit or {tile} sunk, with the ship's name or length if you were told it.\n\
         Without a tile it is the answer to my shot. Or: undo, redo, history, correct {tile} hit, forget {tile},\n\
         shots N for a volley, rules, quit.{}",
        theirs.unwrap_or_default()
    )
}

pub fn assist(console: &mut Console<'_>, mut advisor: Advisor) -> Result<(), Failure> {
    let (rules, help) = (advisor.assistant.hint().rules().clone(), help(&advisor.assistant));
    console.say(format_args!("Assistant, {}.\n{help}", words::variants(&rules)))?;
    show(console, &advisor.assistant, None)?;
    while let Some(line) = console.ask("", &rules, &help)? {
        // A correction goes before the line that it makes room for.
        let mut lines = vec![line];
        while let Some(line) = lines.pop().filter(|line| !line.is_empty()) {
            let before = advisor.assistant.clone();
            match advisor.assistant.tell(&line) {
                Ok(()) if lines.is_empty() => {
                    advisor.save()?;
                    show(console, &advisor.assistant, Some(&before))?;
                }
                Ok(()) => {
                    advisor.save()?;
                    console.say(advisor.assistant.last_told().unwrap_or_default())?;
                }
                Err(refused) => match follow_up(console, &before, &refused, line)? {
                    Some(more) => lines.extend(more),
                    None => return Ok(()),
                },
            }
        }
    }
    Ok(())
}

/// Says why `line` was not taken, and asks a person what would mend it. Returns the lines to tell
/// instead, the first one last. `None` means quit.
fn follow_up(
    console: &mut Console<'_>,
    assistant: &Assistant,
    refused: &AssistantError,
    line: String,
) -> io::Result<Option<Vec<String>>> {
    let (remedies, is_slip) = (assistant.remedies(refused, &line), refused.suspects().is_some());
    if remedies.is_empty() || !console.is_interactive {
        return writeln!(console.err, "{}", words::sentence(refused)).map(|()| Some(Vec::new()));
    }
    let list =
        (1..).zip(&remedies).map(|(number, remedy)| format!("\n{number:3}  {}", remedy.label()));
    console.say(format_args!(
        "{}{}",
        words::sentence(refused.headline()),
        String::from_iter(list)
    ))?;
    let question = match is_slip {
        true => "Was one of these a slip? Its number, or Enter for none",
        false => "A number or a name, or Enter to cancel",
    };
    let reply = console.ask(question, assistant.hint().rules(), &help(assistant))?;
    Ok(reply.map(|reply| match numbered(&remedies, &reply) {
        Some(remedy) => remedy.lines().iter().rev().cloned().collect(),
        None if is_slip => vec![reply],
        None if reply.is_empty() || reply.eq_ignore_ascii_case("undo") => Vec::new(),
        None => vec![refused.line_with(&reply)],
    }))
}

/// Of the two boards, shows those that are not as they were `before`.
fn show(
    console: &mut Console<'_>,
    assistant: &Assistant,
    before: Option<&Assistant>,
) -> io::Result<()> {
    let own = boards::own_board(assistant, console.colours)
        .filter(|_| before.is_none_or(|before| before.own_board() != assistant.own_board()))
        .map(|board| format!("Your fleet\n\n{}\n", board.trim_end()));
    let map = before.is_none_or(|before| before.hint() != assistant.hint()).then(|| {
        boards::heat_map(assistant.hint(), assistant.letters(), console.colours).trim_end().into()
    });
    let (last, advice) = (assistant.last_told(), Some(assistant.advice()));
    // What to answer the opponent is the last thing on the screen.
    let parts = match own {
        Some(_) => [own, map, last, assistant.warning(), advice],
        None => [last, map, assistant.warning(), advice, None],
    };
    let parts = Vec::from_iter(parts.into_iter().flatten());
    console.say(format_args!("\n{}", parts.join("\n")))
}
