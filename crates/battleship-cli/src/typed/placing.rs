//! Placing a fleet by typing.

use super::{Console, boards};
use crate::{face::Face, lineup::Lineup, wording};
use battleship_core::{Draft, Layout, LayoutParser, Orientation, Player, Rules, Ship, Tile};
use battleship_store::LayoutFile;
use std::io;

const HELP: &str = "Give the ship's top or left tile and a direction: B2 across, or B2 down.\n  \
    random     place the rest at random\n  \
    undo       take back the last ship\n  \
    file PATH  read the whole fleet from a layout file";

/// The layout that `player` settles on, or `None` for quit.
pub fn place(
    console: &mut Console<'_>,
    lineup: &mut Lineup,
    player: Player,
) -> io::Result<Option<Layout>> {
    let (rules, name) = (lineup.rules.clone(), lineup.seats[player].name().clone());
    if lineup.has_secrets() && console.hand_over(&name, &rules)?.is_none() {
        return Ok(None);
    }
    console.say(format_args!("\n{name}, place your ships. {HELP}"))?;
    let (mut draft, mut shown) = (Draft::new(&rules), None);
    let layout = loop {
        if shown.as_ref() != Some(&draft) {
            let face = |tile| draft.ship_at(tile).map_or(Face::Unshot, Face::Afloat);
            let lines = boards::faces(&rules, console.has_colour, face);
            console.say(format_args!("\n{}\n", boards::joined(&lines)))?;
            shown = Some(draft.clone());
        }
        let next = draft.unplaced().next().cloned();
        let prompt = match &next {
            Some(ship) => format!("{ship}, {}", wording::counted(ship.length().into(), "tile")),
            None => "Enter to keep this fleet, or random or undo".into(),
        };
        let Some(line) = console.ask(&prompt, &rules, HELP)? else { break None };
        let (word, rest) = line.split_once(' ').unwrap_or((&line, ""));
        let done = match (word.to_lowercase().as_str(), next) {
            ("", None) => break draft.finish().ok(),
            ("random", _) => lineup.fill(&mut draft).map_err(wording::sentence),
            ("undo", _) => {
                rules.fleet().ships().iter().rev().find_map(|ship| draft.remove(ship.id()));
                Ok(())
            }
            ("file", _) if !rest.is_empty() => {
                let layout = LayoutFile::new(rest.trim()).read(&LayoutParser::for_rules(&rules));
                layout
                    .map(|layout| draft = Draft::from_layout(&rules, &layout))
                    .map_err(|error| error.report())
            }
            (_, Some(ship)) => put(&mut draft, &rules, &ship, &line),
            (_, None) => Err("Every ship is placed.".into()),
        };
        done.or_else(|why| console.say(why))?;
    };
    if lineup.has_secrets() {
        console.wipe()?;
    }
    Ok(layout)
}

fn put(draft: &mut Draft, rules: &Rules, ship: &Ship, line: &str) -> Result<(), String> {
    let line = line.to_lowercase();
    let tile = line.trim_end_matches(char::is_alphabetic);
    let orientation = match &line[tile.len()..] {
        "across" | "a" | "right" | "r" | "horizontal" | "h" => Orientation::Horizontal,
        "down" | "d" | "vertical" | "v" => Orientation::Vertical,
        _ => return Err(HELP.into()),
    };
    let start = Tile::parse(&tile.to_uppercase(), rules.size()).map_err(wording::sentence)?;
    draft.place(ship.id(), start, orientation).map_err(|fault| wording::misplacement(&fault))
}
