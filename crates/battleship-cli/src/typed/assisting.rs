//! The assistant, typed.

use super::console::{Console, numbered};
use crate::{advisor::Advisor, boards, failure::Failure};
use battleship_app::{Assistant, words};
use std::io;

const HELP: &str = "Tell me each answer: B7 miss, B7 hit or B7 sunk, with the ship's name if you were told it.\n\
    Without a tile it is the answer to my shot. Or: undo, shots N for a volley, rules, quit.";

const WHICH: &str = "A number or a name, or Enter to cancel";

pub fn assist(console: &mut Console<'_>, mut advisor: Advisor) -> Result<(), Failure> {
    let rules = advisor.assistant.hint().rules().clone();
    console.say(format_args!("Assistant, {}.\n{HELP}", words::variants(&rules)))?;
    show(console, &advisor.assistant)?;
    while let Some(line) = console.ask("", &rules, HELP)? {
        let mut told = advisor.assistant.tell(&line);
        if let Some(question) =
            told.clone().err().filter(|it| console.is_interactive && !it.readings().is_empty())
        {
            let list = (1..)
                .zip(question.readings())
                .map(|(number, name)| format!("\n{number:3}  {name}"));
            console.say(format_args!(
                "{}{}",
                words::sentence(&question),
                String::from_iter(list)
            ))?;
            let Some(name) = console.ask(WHICH, &rules, HELP)? else { break };
            if name.is_empty() || name.eq_ignore_ascii_case("undo") {
                continue;
            }
            let name = numbered(question.readings(), &name).unwrap_or(&name);
            told = advisor.assistant.tell(&question.line_with(name));
        }
        match told {
            Ok(()) => {
                advisor.save()?;
                show(console, &advisor.assistant)?;
            }
            Err(refused) => writeln!(console.err, "{}", words::sentence(refused))?,
        }
    }
    Ok(())
}

fn show(console: &mut Console<'_>, assistant: &Assistant) -> io::Result<()> {
    let last = assistant.last_told().map_or(String::new(), |last| last + "\n");
    let map = boards::heat_map(assistant.hint(), console.colours);
    console.say(format_args!("\n{last}{}\n{}", map.trim_end(), assistant.advice()))
}
