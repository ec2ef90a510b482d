//! Placing a fleet by typing.

use super::console::Console;
use crate::boards;
use crate::table::Table;
use battleship_app::{Action, Reply, Screen, ShipPicture, Viewer, words};
use battleship_core::{Placement, Player, Tile};
use battleship_store::LayoutFile;
use std::io;

fn help(table: &Table) -> String {
    let tile = table.letters.notation().tile(Tile::new(1, 1));
    let shapes = match table.rules().fleet().is_straight() {
        true => "",
        false => "\nFor a ship with a shape, list all its tiles, with any head first.",
    };
    format!(
        "Give the ship's top or left tile and a direction: {tile} across, or {tile} down.{shapes}\n  \
         random     place the rest at random\n  \
         undo       take back the last ship\n  \
         file PATH  read the whole fleet from a layout file"
    )
}

/// Lets `player` place a fleet. `None` means quit.
pub fn place(
    console: &mut Console<'_>,
    table: &mut Table,
    player: Player,
) -> io::Result<Option<()>> {
    let (rules, name) =
        (table.rules().clone(), table.picture(Viewer::Spectator).name(player).to_owned());
    let Some(screen) = console.hand_over(Screen::default(), table)? else { return Ok(None) };
    let help = help(table);
    console.say(format_args!("\n{name}, place your ships. {help}"))?;
    let mut shown = None;
    while table.picture(Viewer::Spectator).to_place().contains(&player) {
        let picture = table.picture(screen.viewer(table));
        let board = picture.target(player.other()).clone();
        if shown.replace(board.clone()).as_ref() != Some(&board) {
            console
                .say(format_args!("\n{}\n", boards::board(&picture, &board, console.colours)))?;
        }
        let next = board.ships().iter().find(|ship| ship.placement().is_none());
        let prompt = match next {
            Some(ship) => {
                format!("{}, {}", ship.name(), words::counted(ship.length().into(), "tile"))
            }
            None => "Enter to keep this fleet, or random or undo".into(),
        };
        let Some(line) = console.ask(&prompt, &rules, &help)? else { break };
        let (word, rest) = line.split_once(' ').unwrap_or((&line, ""));
        let action = match (word.to_lowercase().as_str(), next) {
            ("", None) => Ok(Action::Ready),
            ("random", _) => Ok(Action::Fill),
            ("undo", _) => {
                let last = board.ships().iter().rfind(|ship| ship.placement().is_some());
                Ok(last.map_or(Action::Clear, |ship| Action::Lift(ship.id())))
            }
            ("file", _) if !rest.is_empty() => {
                let layout = LayoutFile::new(rest.trim()).read(&table.parser());
                layout.map(Action::Load).map_err(|error| error.report())
            }
            (_, Some(ship)) => put(table, ship, &line),
            (_, None) => Err("Every ship is placed.".into()),
        };
        let done: Result<Reply, String> =
            action.and_then(|action| table.act(player, action).map_err(words::sentence));
        done.map(drop).or_else(|why| console.say(why))?;
    }
    if Screen::has_curtain(table) {
        console.wipe()?;
    }
    Ok((!table.picture(Viewer::Spectator).to_place().contains(&player)).then_some(()))
}

fn put(table: &Table, ship: &ShipPicture, line: &str) -> Result<Action, String> {
    let (id, size) = (ship.id(), table.rules().size());
    let ship = &table.rules().fleet().ships()[id.index()];
    let tile = line.trim_end_matches(char::is_alphabetic);
    let placement = match line[tile.len()..].parse() {
        Ok(way) => {
            let start = table.letters.tile(tile.trim_end_matches([' ', ',', ';']), size);
            Placement::of(start.map_err(words::sentence)?, ship.shape_for(way))
        }
        Err(_) if ship.is_straight() => return Err(help(table)),
        Err(_) => {
            let tiles = words::read_tiles(line, size, table.letters).map_err(words::sentence)?;
            let misfit = || {
                format!("Those tiles do not have the shape of the {ship}. Type rules to see it.")
            };
            ship.placement_on(&tiles).ok_or_else(misfit)?
        }
    };
    Ok(Action::Put(id, placement))
}
