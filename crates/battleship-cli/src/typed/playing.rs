//! The loop of a typed game.

use super::{Console, boards, heat_map, placing};
use crate::{
    failure::Failure,
    lineup::Lineup,
    session::{self, Session},
    wording,
};
use battleship_bots::Odds;
use battleship_core::{Notation, Player, Rules, Tile};
use std::io;

/// Lets people at a terminal place their ships, and plays the game.
pub fn start(console: &mut Console<'_>, mut lineup: Lineup) -> Result<(), Failure> {
    while let Some(player) = lineup.next_to_place().filter(|_| console.is_interactive) {
        let Some(layout) = placing::place(console, &mut lineup, player)? else { return Ok(()) };
        lineup.place(player, layout);
    }
    let session = lineup.start(console.ports)?;
    play(console, session)
}

pub fn play(console: &mut Console<'_>, mut session: Session) -> Result<(), Failure> {
    let rules = session.game().rules().clone();
    let variants = wording::variants(&rules);
    console
        .say(format_args!("Battleship, {variants}. {} Type help for more.", how_to_fire(&rules)))?;
    let mut table = Table { console, session: &mut session, viewer: None };
    table.run()?;
    session.take_warnings().into_iter().for_each(|warning| console.warn(warning));
    if let Some(result) = wording::result(session.played()) {
        console.say(format_args!("\n{result}"))?;
    }
    if let Some((ranking, standing)) = session.ranking().zip(wording::standing(&session)) {
        let table = wording::score_table(
            ranking,
            ranking.top().len(),
            Some(session.played().id()),
            usize::MAX,
        );
        console.say(format_args!("{standing}\n\n{table}"))?;
    }
    // An automatic save has a random name, which would make piped output differ from run to run.
    let is_repeatable = session.game().ending().is_none() || session.chosen_path().is_some();
    if let Some(farewell) =
        wording::farewell(&session).filter(|_| console.is_interactive || is_repeatable)
    {
        console.say(farewell)?;
    }
    session.close()
}

fn how_to_fire(rules: &Rules) -> &'static str {
    match wording::notation(rules) {
        Notation::Lettered => "Fire with a row and a column, like B7.",
        _ => "Fire with row*column, like 3*2.",
    }
}

fn help(rules: &Rules) -> String {
    format!(
        "{} 3 2 and 3,2 work too.\n\
         Marks: . not shot, ~ miss, X hit, a capital letter a hit on that ship,\n\
         a small letter an unhit tile of it.\n  \
         board   show the game again\n  \
         hint    show the odds; the game then enters no high score\n  \
         rules   explain this game\n  \
         scores  show the high scores\n  \
         quit    stop; the game is saved",
        how_to_fire(rules)
    )
}

struct Table<'a, 'b> {
    console: &'a mut Console<'b>,
    session: &'a mut Session,
    /// Whose own ships are on show.
    viewer: Option<Player>,
}

impl Table<'_, '_> {
    /// Returns at the end of the game, or when the player quits.
    fn run(&mut self) -> io::Result<()> {
        self.viewer = (!self.session.has_secrets()).then(|| self.session.viewer());
        while let Some(turn) = self.session.game().turn() {
            self.session.take_warnings().into_iter().for_each(|warning| self.console.warn(warning));
            let tile = match session::computer_shot(self.session.played()) {
                Some(tile) => Some(tile),
                None => self.persons_shot(turn.player())?,
            };
            let Some(tile) = tile else {
                return if self.hands_over() { self.console.wipe() } else { Ok(()) };
            };
            let Ok(shot) = self.session.fire(tile, self.console.ports) else { continue };
            if self.hands_over() && self.session.person_to_move() != self.viewer {
                self.viewer = None;
                self.console.wipe()?;
            }
            self.console.say(format_args!("\n{}", wording::shot(self.session.played(), shot)))?;
        }
        self.show()
    }

    fn hands_over(&self) -> bool {
        self.console.is_interactive && self.session.has_secrets()
    }

    fn show(&mut self) -> io::Result<()> {
        let (played, game) = (self.session.played(), self.session.game());
        let position = boards::position(played, game, self.viewer, self.console.has_colour);
        self.console.say(format_args!("\n{position}"))?;
        game.turn().map_or(Ok(()), |turn| {
            self.console.say(format_args!("{}.", wording::turn(played, turn)))
        })
    }

    /// Asks until there is a legal shot. `None` means quit.
    fn persons_shot(&mut self, player: Player) -> io::Result<Option<Tile>> {
        let rules = self.session.game().rules().clone();
        let name = self.session.played().seat(player).name().to_string();
        if self.hands_over() && self.viewer != Some(player) {
            if self.console.hand_over(&name, &rules)?.is_none() {
                return Ok(None);
            }
            self.viewer = Some(player);
        }
        self.show()?;
        while let Some(line) = self.console.ask(&name, &rules, &help(&rules))? {
            match (line.to_lowercase().as_str(), Tile::parse(&line, rules.size())) {
                ("board", _) => self.show()?,
                ("hint", _) => self.hint()?,
                ("", _) => self.console.say(how_to_fire(&rules))?,
                (_, Err(error)) => self.console.say(format_args!(
                    "{} {}",
                    wording::sentence(error),
                    how_to_fire(&rules)
                ))?,
                (_, Ok(tile)) => match self.session.game().check(tile) {
                    Ok(()) => return Ok(Some(tile)),
                    Err(refusal) => self.console.say(format_args!(
                        "{} Try another tile.",
                        wording::refusal(&rules, refusal)
                    ))?,
                },
            }
        }
        Ok(None)
    }

    fn hint(&mut self) -> io::Result<()> {
        let Some(view) = self.session.ask_hint() else { return Ok(()) };
        self.console.say(heat_map(&view, &Odds::of(&view), self.console.has_colour))
    }
}
