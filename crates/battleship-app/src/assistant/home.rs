//! The other side of the paper: one's own fleet, the shots at it, and whose turn it is.

use super::notes::Notes;
use crate::picture::BoardPicture;
use alloc::{
    format,
    string::{String, ToString},
};
use battleship_core::{Game, Outcome, PerPlayer, Player, Turn};
use serde::Serialize;

/// One of the two who play a game on paper. [`Assistant::with_own_fleet`](crate::Assistant::with_own_fleet)
/// has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Shooter {
    /// Whoever uses the assistant.
    You,
    /// The opponent.
    They,
}

/// For the rules of turns, whoever fired first.
const YOU: Player = Player::First;

#[derive(Clone, Debug)]
pub(super) struct Home {
    /// The opponent's shots, as a solo game.
    pub game: Game,
    /// `None` before the first shot, which either may fire.
    turn: Option<Turn>,
    pub was_out_of_turn: bool,
}

impl Home {
    /// `None` without an own fleet.
    pub fn of(notes: &Notes) -> Result<Option<Self>, String> {
        let Some(layout) = &notes.own_fleet else { return Ok(None) };
        let rules = &notes.rules;
        let game =
            Game::new(&rules.to_solo(), [layout.clone()]).map_err(|error| error.to_string())?;
        let mut home = Self { game, turn: None, was_out_of_turn: false };
        let mut afloat = PerPlayer::from_fn(|_| rules.fleet().ships().len() as u16);
        let (mut answers, mut received) = (
            notes.answers.iter().enumerate().peekable(),
            notes.received.iter().zip(1..).peekable(),
        );
        loop {
            let answered = answers.peek().map_or(usize::MAX, |&(at, _)| at);
            let (player, outcome) = if let Some((&(_, tile), number)) =
                received.next_if(|&(&(after, _), _)| after <= answered)
            {
                let shot =
                    home.game.fire(tile).map_err(|why| format!("their shot {number}: {why}"))?;
                (YOU.other(), shot.outcome())
            } else if let Some((_, entry)) = answers.next() {
                (YOU, entry.outcome)
            } else {
                return Ok(Some(home));
            };
            // A shot out of turn starts a turn of its own.
            let own_turn = home.turn.filter(|turn| turn.player() == player);
            home.was_out_of_turn = home.turn.is_some() && own_turn.is_none();
            let turn = own_turn.unwrap_or(Turn::whole(rules, player, afloat[player]));
            afloat[player.other()] -= u16::from(matches!(outcome, Outcome::Sunk(_)));
            let next = || Turn::whole(rules, player.other(), afloat[player.other()]);
            home.turn = Some(turn.after(rules, outcome).unwrap_or_else(next));
        }
    }

    pub fn due(&self) -> Option<Shooter> {
        self.turn.map(|turn| if turn.player() == YOU { Shooter::You } else { Shooter::They })
    }

    /// The shots of your next whole turn.
    pub fn turn_size(&self, notes: &Notes) -> u16 {
        let view = self.game.view(Player::First);
        Turn::whole(&notes.rules, YOU, view.target().afloat().count() as u16).shots_left()
    }

    pub fn picture(&self) -> BoardPicture {
        let layout = self.game.reveal_target(Player::First);
        BoardPicture::of(&self.game.view(Player::First), Some(&|ship| layout.placement(ship)))
    }
}
