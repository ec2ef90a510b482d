//! What a front-end may ask of a table, without changing the game.

use super::{
    Stage, Table,
    error::{TableCause, TableError},
    scoring::Standing,
    snapshot::{PendingForm, Snapshot, StageForm, Versioned},
    warning::Warning,
};
use crate::{
    picture::{Phase, Picture, Viewer},
    replay::Replay,
    setup::Seating,
};
use alloc::vec::Vec;
use battleship_core::{GameId, HighScores, LayoutParser, Match, Mode, Player, Rules, Seat, Shot};

impl<S> Table<S> {
    /// What `viewer`, a [`Player`] or a [`Viewer`], may see now.
    pub fn picture(&self, viewer: impl Into<Viewer>) -> Picture {
        match &self.stage {
            Stage::Placing(pending) => pending.picture(viewer.into(), self.earlier),
            Stage::Started(played) => {
                Picture::of_game(played, played.game(), viewer.into(), self.earlier)
            }
        }
    }

    /// Accepts the layouts that suit this game, with or without their size.
    pub fn parser(&self) -> LayoutParser {
        LayoutParser::for_rules(self.rules()).default_size(self.rules().size())
    }

    /// The rules of the game.
    pub fn rules(&self) -> &Rules {
        match &self.stage {
            Stage::Placing(pending) => pending.rules(),
            Stage::Started(played) => played.game().rules(),
        }
    }

    /// How far the game has come.
    pub fn phase(&self) -> Phase {
        match self.reveal_match().map(|played| played.game().ending()) {
            None if self.is_called_off() => Phase::Over,
            None => Phase::Placing,
            Some(None) => Phase::Playing,
            Some(Some(_)) => Phase::Over,
        }
    }

    /// The id of the game, once it has started.
    pub fn id(&self) -> Option<GameId> {
        self.reveal_match().map(Match::id)
    }

    /// The number of this game among its rematches, from 1.
    pub fn round(&self) -> u32 {
        self.earlier.games().wrapping_add(1)
    }

    /// The seat that whoever set the table up has in this game.
    pub fn host(&self) -> Player {
        self.host
    }

    /// The next person to place or to fire. `None` on a computer's turn, and at the end.
    pub fn person_due(&self) -> Option<Player> {
        match &self.stage {
            Stage::Placing(pending) => pending.next_to_place(),
            Stage::Started(played) => {
                Some(played.game().turn()?.player()).filter(|&player| self.is_person(player))
            }
        }
    }

    /// Whether the game waits for `player` to join, to place ships or to fire.
    /// Both may be placing at once.
    pub fn waits_for(&self, player: Player) -> bool {
        match &self.stage {
            Stage::Placing(pending) => {
                pending.to_place.contains(&player) || pending.vacancy == Some(player)
            }
            Stage::Started(played) => played.game().turn().is_some_and(|it| it.player() == player),
        }
    }

    /// The seat of a guest who has yet to [`Table::join`].
    pub fn vacancy(&self) -> Option<Player> {
        match &self.stage {
            Stage::Placing(pending) => pending.vacancy,
            Stage::Started(_) => None,
        }
    }

    /// Whether the game was given up before its guest joined. It is then over, and has no match.
    pub fn is_called_off(&self) -> bool {
        matches!(&self.stage, Stage::Placing(pending) if pending.is_called_off)
    }

    /// Whether a player may ask for [`Action::Hint`](crate::Action::Hint).
    pub fn gives_hints(&self) -> bool {
        self.seating == Seating::Together
    }

    /// The player whose picture can stay on a screen that everybody sees. It is `None` if two
    /// people have fleets to hide from each other. A [`Screen`](crate::Screen) then decides what
    /// shows.
    pub fn shown_player(&self) -> Option<Player> {
        match Player::BOTH.map(|player| self.is_person(player)) {
            [true, true] if self.rules().mode() == Mode::Classic => None,
            [false, true] => Some(Player::Second),
            _ => Some(Player::First),
        }
    }

    /// A replay of the game so far, once it has started.
    pub fn replay(&self) -> Option<Replay> {
        self.reveal_match().map(|played| Replay::new(played.clone()))
    }

    /// Where the game stands in the high scores, if it is over, has points and they could be read.
    pub fn standing(&self) -> Option<Standing> {
        self.keeper.result.as_ref().map(|(_, standing)| *standing)
    }

    /// The high scores as they stood when [`Table::standing`] was found.
    pub fn ranking(&self) -> Option<&HighScores> {
        self.keeper.result.as_ref().map(|(ranking, _)| ranking)
    }

    /// What went wrong since the last call, without stopping play.
    pub fn take_warnings(&mut self) -> Vec<Warning> {
        core::mem::take(&mut self.keeper.warnings)
    }

    /// The store that it saves to.
    pub fn saves(&self) -> &S {
        &self.keeper.ports.saves
    }

    /// The match with its hidden ships and its seed, once it has started. It is for storing: show
    /// it to no player before the end.
    pub fn reveal_match(&self) -> Option<&Match> {
        match &self.stage {
            Stage::Placing(_) => None,
            Stage::Started(played) => Some(played),
        }
    }

    /// The match once it is over, when it holds no secret any more.
    pub fn finished_match(&self) -> Option<&Match> {
        self.reveal_match().filter(|played| played.game().ending().is_some())
    }

    /// All of it as data, for [`Table::restore`].
    pub fn snapshot(&self) -> Snapshot {
        let stage = match &self.stage {
            Stage::Placing(pending) if pending.is_called_off => {
                StageForm::CalledOff(PendingForm::of(pending).into())
            }
            Stage::Placing(pending) => StageForm::Placing(PendingForm::of(pending).into()),
            Stage::Started(played) => StageForm::Started(played.clone()),
        };
        Snapshot(Versioned::V1 {
            stage,
            earlier: self.earlier,
            seating: self.seating,
            host: self.host,
        })
    }

    /// Who plays as `player`. Until a guest joins, the [vacancy](Table::vacancy) has a default name.
    pub fn seat(&self, player: Player) -> &Seat {
        match &self.stage {
            Stage::Placing(pending) => &pending.seats[player],
            Stage::Started(played) => played.seat(player),
        }
    }

    /// The [`Table::vacancy`], or why there is none.
    pub(crate) fn free_seat(&self) -> Result<Player, TableError> {
        let cause =
            if self.is_called_off() { TableCause::CalledOff } else { TableCause::NoVacancy };
        self.vacancy().ok_or_else(|| self.refused(cause))
    }

    pub(crate) fn shots(&self) -> &[Shot] {
        self.reveal_match().map_or(&[], |played| played.game().history())
    }

    pub(crate) fn sits_apart(&self) -> bool {
        self.seating == Seating::Apart
    }

    pub(crate) fn refused(&self, cause: TableCause) -> TableError {
        TableError::new(cause, || self.picture(Viewer::Spectator))
    }

    pub(crate) fn is_person(&self, player: Player) -> bool {
        self.rules().mode().players().contains(&player) && self.seat(player).bot().is_none()
    }
}
