//! The assistant, typed.

use super::console::{Console, numbered};
use crate::{advisor::Advisor, boards, failure::Failure};
use battleship_app::{Assistant, AssistantError, Command, words};
use battleship_core::Notation;
use std::io;

fn help(advisor: &Advisor) -> String {
    let tile = if advisor.words().notation() == Notation::Cyrillic { "Б7" } else { "B7" };
    let theirs =
        advisor.assistant.own_fleet().map(|_| format!("\nTell me their shots too: they {tile}."));
    format!(
        "Tell me each answer: {tile} miss, {tile} hit or {tile} sunk, with the ship's name or length if you were told it.\n\
         Without a tile it is the answer to my shot. Or: undo, redo, history, correct {tile} hit, forget {tile},\n\
         shots N for a volley, rules, quit.{}",
        theirs.unwrap_or_default()
    )
}

pub fn assist(console: &mut Console<'_>, mut advisor: Advisor) -> Result<(), Failure> {
    let (rules, help) = (advisor.assistant.rules().clone(), help(&advisor));
    console.say(format_args!("Assistant, {}.\n{help}", words::variants(&rules)))?;
    show(console, &advisor, None)?;
    while let Some(line) = console.ask("", &rules, &help)? {
        let mut commands = advisor.assistant.read(&line, advisor.letters);
        while commands != Ok(Vec::new()) {
            let before = advisor.assistant.clone();
            let Err(refused) = commands.and_then(|it| advisor.assistant.apply(&it).map(drop))
            else {
                advisor.save()?;
                show(console, &advisor, Some(&before))?;
                break;
            };
            let Some(reply) = follow_up(console, &advisor, &refused)? else { return Ok(()) };
            commands = reply;
        }
    }
    Ok(())
}

/// Says why a line was not taken, and asks a person what would mend it. Returns the commands to try
/// instead, which may be none. `None` means quit.
fn follow_up(
    console: &mut Console<'_>,
    advisor: &Advisor,
    refused: &AssistantError,
) -> io::Result<Option<Result<Vec<Command>, AssistantError>>> {
    let (remedies, is_slip) = (refused.remedies(advisor.letters), refused.suspects().is_some());
    if remedies.is_empty() || !console.is_interactive {
        writeln!(console.err, "{}", words::sentence(refused.message(advisor.letters)))?;
        return Ok(Some(Ok(Vec::new())));
    }
    let headline = words::sentence(refused.headline(advisor.letters));
    let lead = if is_slip { " One of these would explain it:" } else { "" };
    let list = (1..).zip(&remedies).map(|(number, it)| format!("\n{number:3}  {}", it.label()));
    console.say(format_args!("{headline}{lead}{}", String::from_iter(list)))?;
    let question = match is_slip {
        true => "The number of the one that is true, or Enter for none",
        false => "A number from the list or a name, or Enter to cancel",
    };
    let reply = console.ask(question, advisor.assistant.rules(), &help(advisor))?;
    Ok(reply.map(|reply| match numbered(&remedies, &reply) {
        Some(remedy) => Ok(remedy.commands().into()),
        None if is_slip => advisor.assistant.read(&reply, advisor.letters),
        None if reply.is_empty() || reply.eq_ignore_ascii_case("undo") => Ok(Vec::new()),
        None => refused.with_name(&reply),
    }))
}

/// Of the two boards, shows those that are not as they were `before`.
fn show(
    console: &mut Console<'_>,
    advisor: &Advisor,
    before: Option<&Assistant>,
) -> io::Result<()> {
    let (assistant, said) = (&advisor.assistant, advisor.words());
    let own = boards::own_board(assistant, advisor.letters, console.colours)
        .filter(|_| before.is_none_or(|before| before.own_board() != assistant.own_board()))
        .map(|board| format!("Your fleet\n\n{}\n", board.trim_end()));
    let map = before.is_none_or(|before| before.hint() != assistant.hint()).then(|| {
        boards::heat_map(assistant.hint(), advisor.letters, console.colours).trim_end().into()
    });
    let (last, advice) = (said.last(), Some(said.advice()));
    // What to answer the opponent is the last thing on the screen.
    let parts = match own {
        Some(_) => [own, map, last, said.warning(), advice],
        None => [last, map, said.warning(), advice, None],
    };
    let parts = Vec::from_iter(parts.into_iter().flatten());
    console.say(format_args!("\n{}", parts.join("\n")))
}
