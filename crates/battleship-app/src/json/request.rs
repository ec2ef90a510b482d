//! What a seat asks for.

use super::{
    fields::{Fields, short, wrong},
    rejection::Rejection,
};
use crate::{
    hint::HintJob,
    party::{Party, Precondition, Presence, Screen, Side},
    table::{Action, Reply},
};
use alloc::{string::ToString, vec::Vec};
use battleship_core::{LayoutFault, MatchStore};

#[derive(Debug)]
enum Command {
    Act(Action),
    /// As [`Action::Load`], from the bytes of a file.
    LoadFile(Vec<u8>),
    /// Only shows the game, as the request's curtain says.
    Look,
    AskRematch,
    DeclineRematch,
    Claim,
}

/// One action of a seat, as the web API takes it. The [module](super) has an example.
///
/// It is the JSON of an [`Action`], or one of `{"file": BYTES}`, `{"claim": true}`, and `rematch` and
/// `look` with `true` or `false`. `look` changes nothing: it says whether the one who is due holds a
/// shared [`Screen`].
#[derive(Debug)]
pub struct Request {
    command: Command,
    precondition: Precondition,
    holds_screen: bool,
}

/// What a [`Request`] leaves to be answered. The [module](super) has an example.
#[derive(Debug)]
pub struct Applied {
    screen: Screen,
    hint: Option<HintJob>,
}

impl Applied {
    /// The screen that asked, for the [`Scene`](super::Scene) that answers it.
    pub fn screen(&self) -> Screen {
        self.screen
    }

    /// The work for [`Scene::with_hint`](super::Scene::with_hint), if a hint was granted.
    pub fn hint(self) -> Option<HintJob> {
        self.hint
    }
}

impl Request {
    /// Reads `body`.
    ///
    /// # Errors
    /// If it is not exactly one action.
    pub fn parse(body: &[u8]) -> Result<Self, Rejection> {
        let mut fields = Fields::parse(body)?;
        let (Some(key), 1) = (fields.0.keys().next().map(short), fields.0.len()) else {
            return Err(Rejection::invalid(r#"an action has one field, as in {"fire": [[0, 0]]}"#));
        };
        let nothing = || wrong(&key, "that value asks for nothing");
        let mut holds_screen = false;
        let command = match key.as_str() {
            "file" => Command::LoadFile(fields.take(&key)?.ok_or_else(nothing)?),
            "look" => {
                holds_screen = fields.take(&key)?.ok_or_else(nothing)?;
                Command::Look
            }
            "rematch" => match fields.take(&key)?.ok_or_else(nothing)? {
                true => Command::AskRematch,
                false => Command::DeclineRematch,
            },
            "claim" if fields.take(&key)? == Some(true) => Command::Claim,
            "claim" => return Err(nothing()),
            "fire" => {
                let tiles = fields.take(&key).ok().flatten();
                let form = "expected a list of tiles, each [row, column] from 0, as in [[0, 0]]";
                Command::Act(Action::Fire(tiles.ok_or_else(|| wrong(&key, form))?))
            }
            _ => {
                let action = serde_json::from_value(fields.0.into());
                Command::Act(action.map_err(|error| wrong(&key, short(error)))?)
            }
        };
        Ok(Self { command, precondition: Precondition::default(), holds_screen })
    }

    /// Makes it count only in the position that it was meant for.
    #[must_use]
    pub fn only_if(self, precondition: Precondition) -> Self {
        Self { precondition, ..self }
    }

    /// Says that the one who is due holds the shared screen, as they told with an earlier `look`.
    #[must_use]
    pub fn from_holder(self) -> Self {
        Self { holds_screen: true, ..self }
    }

    /// Whether it can change the game.
    pub fn is_change(&self) -> bool {
        !matches!(self.command, Command::Look)
    }

    /// Whether it asks for a hint.
    pub fn is_hint(&self) -> bool {
        matches!(self.command, Command::Act(Action::Hint))
    }

    /// Whether it can place ships at random, which on a tight board is a search.
    pub fn draws_layouts(&self) -> bool {
        matches!(self.command, Command::Act(Action::Fill) | Command::AskRematch)
    }

    /// Does what `side` asks for.
    ///
    /// # Errors
    /// If that is not allowed now. Nothing changes then.
    pub fn apply<S: MatchStore>(
        self,
        party: &mut Party<S>,
        side: Side,
        presence: &Presence,
    ) -> Result<Applied, Rejection> {
        self.precondition.check(party, side)?;
        let screen = match self.holds_screen {
            true => Screen::held_by(party.player(side), party.table())?,
            false => Screen::default(),
        };
        if let Command::Act(Action::Lift(ship)) = self.command
            && party.table().rules().fleet().ship(ship).is_none()
        {
            return Err(wrong("lift", LayoutFault::NoSuchShip));
        }
        let mut hint = None;
        match self.command {
            Command::Act(action) => {
                if let Reply::Hint(job) = party.act(side, action)? {
                    hint = Some(job);
                }
            }
            Command::LoadFile(bytes) => {
                let layout = party.table().parser().parse_bytes(&bytes)?;
                party.act(side, Action::Load(layout.to_string()))?;
            }
            Command::Look => {}
            Command::AskRematch => party.ask_rematch(side)?,
            Command::DeclineRematch => party.decline_rematch(side)?,
            Command::Claim => party.claim(side, presence)?,
        }
        Ok(Applied { screen, hint })
    }
}
