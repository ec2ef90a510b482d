//! Who a token is for. It is for a person and not a seat, because a rematch swaps the seats.

use crate::{
    error::HttpError,
    token::{Digest, Token},
};
use battleship_app::{Side, json::Rejection};
use serde::{Deserialize, Serialize};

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

    pub fn side(self) -> Result<Side, HttpError> {
        match self {
            Self::Person(side) => Ok(side),
            Self::Spectator => Err(Rejection::spectator().into()),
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
    pub fn role(self) -> Result<Role, HttpError> {
        match self {
            Self::Host => Ok(Role::Person(Side::Host)),
            Self::Guest => Ok(Role::Person(Side::Guest)),
            Self::Spectator => Ok(Role::Spectator),
            Self::Invited => Err(HttpError::forbidden("An invitation is only for joining.")),
        }
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Keys(Vec<(Holder, Digest)>);

impl Keys {
    /// Lets `token` open the game for `holder`, and hands it back.
    pub fn issue(&mut self, holder: Holder, token: Token) -> Token {
        if !self.opens(&token) {
            self.0.push((holder, token.digest()));
        }
        token
    }

    pub fn opens(&self, token: &Token) -> bool {
        self.holder(token.digest()).is_ok()
    }

    pub fn holder(&self, digest: Digest) -> Result<Holder, HttpError> {
        let found = self.0.iter().find(|&&(_, it)| it == digest).map(|&(holder, _)| holder);
        found.ok_or_else(|| HttpError::forbidden("That link or token does not open this game."))
    }
}
