//! Who a token is for. It is for a person and not a seat, because a rematch swaps the seats.

use crate::{refusal::Refusal, token::Digest};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    /// Whoever started the game. At one screen, this is both people.
    Host,
    Guest,
}

impl Side {
    pub fn other(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }
}

/// Somebody who may see the game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Person(Side),
    Spectator,
}

impl Role {
    /// From 0 to 2.
    pub fn index(self) -> usize {
        match self {
            Self::Person(side) => side as usize,
            Self::Spectator => 2,
        }
    }

    pub fn side(self) -> Result<Side, Refusal> {
        match self {
            Self::Person(side) => Ok(side),
            Self::Spectator => Err(Refusal::forbidden("A spectator can only watch.")),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Holder {
    Host,
    Guest,
    Spectator,
    Invited,
}

impl Holder {
    pub fn role(self) -> Result<Role, Refusal> {
        match self {
            Self::Host => Ok(Role::Person(Side::Host)),
            Self::Guest => Ok(Role::Person(Side::Guest)),
            Self::Spectator => Ok(Role::Spectator),
            Self::Invited => Err(Refusal::forbidden("An invitation is only for joining.")),
        }
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Keys(Vec<(Holder, Digest)>);

impl Keys {
    pub fn add(&mut self, holder: Holder, digest: Digest) {
        self.0.push((holder, digest));
    }

    pub fn holder(&self, digest: Digest) -> Result<Holder, Refusal> {
        let found = self.0.iter().find(|&&(_, it)| it == digest).map(|&(holder, _)| holder);
        found.ok_or_else(|| Refusal::forbidden("That link or token does not open this game."))
    }
}
