//! The secrets that open a game, and the id that names it.

use crate::refusal::Refusal;
use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};
use std::{fmt, str::FromStr};

/// 128 bits from the system. It is given out once, and only its [`Digest`] is kept.
#[derive(Serialize)]
pub struct Token(#[serde(with = "hex")] [u8; 16]);

/// The SHA-256 of a token's text. A token is too long to guess, so this needs no salt; and how long
/// two digests take to compare tells nothing of a token.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Digest(#[serde(with = "hex")] [u8; 32]);

/// Names a game and its rematches. It is no secret.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize)]
pub struct RoomId(#[serde(with = "hex")] [u8; 8]);

impl Token {
    pub fn fresh() -> Result<Self, Refusal> {
        system_bytes().map(Self)
    }

    pub fn digest(&self) -> Digest {
        Digest::of(&hex::encode(self.0))
    }
}

impl Digest {
    pub fn of(token: &str) -> Self {
        Self(Sha256::digest(token).into())
    }
}

impl RoomId {
    pub fn fresh() -> Result<Self, Refusal> {
        system_bytes().map(Self)
    }
}

impl fmt::Display for RoomId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

impl FromStr for RoomId {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        hex::FromHex::from_hex(text).map(Self).map_err(|_| Refusal::no_such_game())
    }
}

fn system_bytes<const N: usize>() -> Result<[u8; N], Refusal> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes)
        .map_err(|_| Refusal::unavailable("The server's system gives no random numbers."))?;
    Ok(bytes)
}
