//! Goes through the statements in order, to find the answers to the opponent's shots, whose turn it
//! is, and what is left of a volley.

use super::{
    command::Answer,
    error::Cause,
    event::Shooter,
    notes::{Notes, Statement},
};
use alloc::{collections::BTreeSet, string::ToString, vec::Vec};
use battleship_core::{Firing, Game, Mode, Outcome, PerPlayer, Player, Rules, Tile, Turn};

const YOU: Player = Player::First;

#[derive(Clone, Debug)]
pub(super) struct Turns {
    /// The opponent's shots at the own fleet, as a solo game.
    pub home: Option<Game>,
    /// `None` without an own fleet, and before the first shot if either may fire it.
    turn: Option<Turn>,
    afloat: PerPlayer<u16>,
    pub was_out_of_turn: bool,
    /// How many shots the opponent has fired in their last turn, unless you have fired since.
    pub just_received: usize,
    /// The shots of your next whole move.
    pub volley_size: u16,
    /// The tiles of the called volley that have no answer yet.
    pub standing: Vec<Tile>,
}

impl Turns {
    /// It also checks that every tile is on the board, and is shot only once.
    pub fn of(notes: &Notes) -> Result<Self, Cause> {
        let rules = &notes.rules;
        if notes.own_fleet.is_some() && rules.mode() != Mode::Classic {
            return Err(Cause::NoFleetsInMode);
        }
        let home = notes.own_fleet.clone().map(|layout| Game::new(&rules.to_solo(), [layout]));
        let ships = rules.fleet().ships().len() as u16;
        let first = notes.first.filter(|_| home.is_some()).map(|shooter| match shooter {
            Shooter::You => YOU,
            Shooter::They => YOU.other(),
        });
        let mut turns = Self {
            home: home.transpose().map_err(|why| Cause::OwnFleet(why.to_string()))?,
            turn: first.map(|player| Turn::whole(rules, player, ships)),
            afloat: PerPlayer::from_fn(|_| ships),
            was_out_of_turn: false,
            just_received: 0,
            volley_size: Turn::whole(rules, YOU, ships).shots_left(),
            standing: Vec::new(),
        };
        let mut answered = BTreeSet::new();
        for statement in &notes.statements {
            match *statement {
                Statement::Answer(ref report) => {
                    check_on_board(rules, report.tile)?;
                    if !answered.insert(report.tile) {
                        return Err(Cause::AlreadyAnswered(report.tile, report.answer));
                    }
                    answer_in_volley(&mut turns.standing, report.tile);
                    turns.take_shot(rules, YOU, report.answer);
                }
                Statement::Received(tile) => turns.receive(rules, tile)?,
                _ if rules.firing() != Firing::Volley => return Err(Cause::NoVolleys),
                Statement::Volley(ref tiles) => {
                    let mut called = BTreeSet::new();
                    let is_open = |&tile: &Tile| {
                        rules.size().contains(tile)
                            && !answered.contains(&tile)
                            && called.insert(tile)
                    };
                    if !tiles.iter().all(is_open) {
                        return Err(Cause::Damaged);
                    }
                    turns.standing.clone_from(tiles);
                }
                Statement::VolleySize(shots) => turns.start_volley(shots.get()),
            }
        }
        Ok(turns)
    }

    fn receive(&mut self, rules: &Rules, tile: Tile) -> Result<(), Cause> {
        let home = self.home.as_mut().ok_or(Cause::NoOwnFleet)?;
        check_on_board(rules, tile)?;
        if home.ending().is_some() {
            return Err(Cause::Over(Shooter::They));
        }
        let outcome = home.fire(tile).map_err(|_| Cause::AlreadyReceived(tile))?.outcome();
        let whole_move = |turns: &Self| Turn::whole(rules, YOU, turns.afloat[YOU]).shots_left();
        let before = whole_move(self);
        self.take_shot(rules, YOU.other(), outcome.into());
        // Your volleys shrink with your fleet.
        if rules.firing() == Firing::Volley && whole_move(self) != before {
            self.start_volley(whole_move(self));
        }
        Ok(())
    }

    fn start_volley(&mut self, shots: u16) {
        (self.volley_size, self.standing) = (shots, Vec::new());
    }

    fn take_shot(&mut self, rules: &Rules, player: Player, answer: Answer) {
        if self.home.is_none() {
            return;
        }
        // A shot out of turn starts a turn of its own.
        let own_turn = self.turn.filter(|turn| turn.player() == player);
        self.was_out_of_turn = self.turn.is_some() && own_turn.is_none();
        let turn = own_turn.unwrap_or(Turn::whole(rules, player, self.afloat[player]));
        self.just_received = match own_turn {
            _ if player == YOU => 0,
            Some(_) => self.just_received + 1,
            None => 1,
        };
        let afloat = &mut self.afloat[player.other()];
        *afloat = afloat.saturating_sub((answer == Answer::Sunk).into());
        let outcome = if answer == Answer::Miss { Outcome::Miss } else { Outcome::Hit(None) };
        let next = Turn::whole(rules, player.other(), *afloat);
        self.turn = Some(turn.after(rules, outcome).unwrap_or(next));
    }

    pub fn due(&self) -> Option<Shooter> {
        self.turn.map(|turn| if turn.player() == YOU { Shooter::You } else { Shooter::They })
    }
}

/// Takes `tile` out of the `standing` volley. A shot that was not advised takes the place of the last
/// one that was.
pub(super) fn answer_in_volley(standing: &mut Vec<Tile>, tile: Tile) {
    match standing.iter().position(|&advised| advised == tile) {
        Some(at) => standing.remove(at),
        None => standing.pop().unwrap_or(tile),
    };
}

fn check_on_board(rules: &Rules, tile: Tile) -> Result<(), Cause> {
    match rules.size().contains(tile) {
        true if rules.is_island(tile) => Err(Cause::Island(tile)),
        true => Ok(()),
        false => Err(Cause::OffBoard(tile)),
    }
}
