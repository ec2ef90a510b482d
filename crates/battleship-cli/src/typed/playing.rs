//! The loop of a typed game.

use super::{console::Console, placing};
use crate::{
    boards::{self, WIDEST_NAME},
    failure::Failure,
    files,
    table::Table,
};
use battleship_app::{Action, Phase, Picture, Reply, Screen, Viewer, words};
use battleship_core::{Firing, Letters, Notation, Player, Shot, Tile, Volley};
use std::io;

/// Lets people at a terminal place their ships, and plays the game.
pub fn play(console: &mut Console<'_>, mut table: Table) -> Result<(), Failure> {
    while let Some(player) = table.person_due().filter(|_| table.phase() == Phase::Placing) {
        if !console.is_interactive {
            table
                .act(player, Action::Place(None))
                .map_err(|it| Failure::Refused(it.to_string()))?;
        } else if placing::place(console, &mut table, player)?.is_none() {
            return Ok(());
        }
    }
    let (variants, how) = (words::variants(table.rules()), how_to_fire(&table));
    console.say(format_args!("Battleship, {variants}. {how} Type help for more."))?;
    Sitting { console, table: &mut table, screen: Screen::default() }.run()?;
    files::take_warnings(&mut table).into_iter().for_each(|warning| console.warn(warning));
    let picture = table.picture(Viewer::Spectator);
    if let Some(result) = words::result(&picture) {
        console.say(format_args!("\n{result}"))?;
        let players = picture.rules().mode().players();
        players.iter().try_for_each(|&it| console.say(words::accuracy(&picture, it)))?;
    }
    if let Some((ranking, standing)) = table.ranking().zip(table.standing()) {
        let scores = words::high_scores(ranking, ranking.top().len(), table.id(), WIDEST_NAME);
        console.say(format_args!("{standing}\n\n{scores}"))?;
    }
    // An automatic save has a random name, which would make piped output differ from run to run.
    let is_repeatable = table.phase() != Phase::Over || table.saves().chosen_path().is_some();
    if let Some(farewell) =
        files::farewell(&table).filter(|_| console.is_interactive || is_repeatable)
    {
        console.say(farewell)?;
    }
    files::require_saved(&table)
}

fn how_to_fire(table: &Table) -> String {
    let notation = words::notation(table.rules(), table.letters);
    let [one, other] = if notation == Notation::Cyrillic { ["Б7", "В3"] } else { ["B7", "C3"] };
    match notation {
        _ if table.rules().firing() == Firing::Volley => format!(
            "Name a volley a tile a line, or on one line like {one} {other}; undo takes a tile back."
        ),
        Notation::Numbered => "Fire with row*column, like 3*2.".into(),
        Notation::Lettered => format!("Fire with a row and a column, like {one}."),
        _ => format!("Fire with a column and a row, like {one}."),
    }
}

fn help(table: &Table) -> String {
    let (tile, notation) = (Tile::new(2, 1), table.letters.notation());
    let (row, column) = (notation.row(tile), notation.column(tile));
    let turned = if table.letters == Letters::Rows { column + &row } else { row + &column };
    format!(
        "{} {}, {turned}, 3 2 and 3-2 are all read.\n\
         Marks: . not shot, - known water, # island, ~ miss, X hit, a capital letter\n\
         a hit on that ship, a small letter an unhit tile of it.\n  \
         board   show the game again\n  \
         hint    show the odds; the game then enters no high score\n  \
         rules   explain this game\n  \
         scores  show the high scores; scores 8x8 those of one size\n  \
         resign  give the game up\n  \
         quit    stop; the game is saved",
        how_to_fire(table),
        notation.tile(tile)
    )
}

struct Sitting<'a, 'b> {
    console: &'a mut Console<'b>,
    table: &'a mut Table,
    screen: Screen,
}

impl Sitting<'_, '_> {
    /// Returns at the end of the game, or when the player quits.
    fn run(&mut self) -> io::Result<()> {
        while self.table.phase() == Phase::Playing {
            files::take_warnings(self.table).into_iter().for_each(|it| self.console.warn(it));
            let shots = match self.table.person_due() {
                Some(player) => self.persons_move(player)?,
                None => Some(self.table.let_computers_move()),
            };
            let Some(shots) = shots else {
                return if self.hands_over() { self.console.wipe() } else { Ok(()) };
            };
            if self.hands_over() && self.screen.viewer(self.table) == Viewer::Spectator {
                self.console.wipe()?;
            }
            let picture = self.picture();
            for shot in shots {
                self.console.say(format_args!("\n{}", words::shot(&picture, shot)))?;
            }
        }
        self.show()
    }

    fn hands_over(&self) -> bool {
        self.console.is_interactive && Screen::has_curtain(self.table)
    }

    fn picture(&self) -> Picture {
        self.table.picture(self.screen.viewer(self.table))
    }

    fn show(&mut self) -> io::Result<()> {
        let picture = self.picture();
        let position = boards::position(&picture, self.console.colours);
        self.console.say(format_args!("\n{position}"))?;
        words::turn(&picture).map_or(Ok(()), |turn| self.console.say(format_args!("{turn}.")))
    }

    /// Asks until `player` has fired or resigned, and returns the shots. `None` means quit.
    fn persons_move(&mut self, player: Player) -> io::Result<Option<Vec<Shot>>> {
        let rules = self.table.rules().clone();
        let name = self.picture().name(player).to_owned();
        let Some(screen) = self.console.hand_over(self.screen, self.table)? else {
            return Ok(None);
        };
        self.screen = screen;
        self.show()?;
        // The tiles of a volley so far. They are not saved, and nothing is known of them yet.
        let (due, mut named) = (self.picture().tiles_due(), Volley::default());
        let prompt = |named: &[Tile]| match due {
            1 => name.clone(),
            _ => format!("{name}, tile {} of {due}", named.len() + 1),
        };
        while let Some(line) =
            self.console.ask(&prompt(named.tiles()), &rules, &help(self.table))?
        {
            let action = match line.to_lowercase().as_str() {
                "board" => self.show().map(|()| None)?,
                "undo" if named.undo().is_some() => None,
                "hint" => Some(Action::Hint),
                "resign" => Some(Action::Resign),
                _ => {
                    self.name_tiles(player, &line, &mut named)
                        .or_else(|why| self.console.say(why))?;
                    (named.tiles().len() == due)
                        .then(|| Action::Fire(std::mem::take(&mut named).tiles().into()))
                }
            };
            match action.map(|action| self.table.act(player, action)) {
                None => {}
                Some(Ok(Reply::Hint(job))) => self.console.say(boards::heat_map(
                    &job.run(),
                    self.table.letters,
                    self.console.colours,
                ))?,
                Some(Ok(Reply::Fired(shots))) => return Ok(Some(shots)),
                Some(Ok(_)) => return Ok(Some(Vec::new())),
                Some(Err(refused)) => self.console.say(self.table.sentence(&refused))?,
            }
        }
        Ok(None)
    }

    /// Adds the tiles on `line` to `named`, all or none.
    fn name_tiles(&self, player: Player, line: &str, named: &mut Volley) -> Result<(), String> {
        let (rules, how) = (self.table.rules(), how_to_fire(self.table));
        if line.is_empty() {
            return Err(how);
        }
        let more = words::read_tiles(line, rules.size(), self.table.letters)
            .map_err(|why| format!("{} {how}", words::sentence(why)))?;
        self.table
            .aim(player, named, &more)
            .map_err(|why| format!("{} Try another tile.", self.table.sentence(&why)))
    }
}
