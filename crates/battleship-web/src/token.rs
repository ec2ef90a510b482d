//! The secrets that open a game, and the id that names it.

use crate::error::HttpError;
use serde::{Deserialize, Serialize, Serializer};
use sha2::{Digest as _, Sha256};
use std::{fmt, str::FromStr};

/// 128 secret bits. Only its [`Digest`] is kept.
#[derive(Serialize)]
pub struct Token(#[serde(with = "hex")] [u8; 16]);

/// The SHA-256 of a token's text. A token is too long to guess, so this needs no salt; and how long
/// two digests take to compare tells nothing of a token.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Digest(#[serde(with = "hex")] [u8; 32]);

/// Names a game and its rematches. It is no secret.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct RoomId {
    series: [u8; 8],
    /// `ID-3` names the third game of `ID`, once a rematch has replaced it.
    pub archived_round: Option<u32>,
}

impl Token {
    pub fn fresh() -> Result<Self, HttpError> {
        system_bytes().map(Self)
    }

    /// The same every time, and no easier to guess than `secret`. So a token can be given out again
    /// though it is not kept.
    pub fn derived(secret: &str, purpose: &str) -> Self {
        let digest = Sha256::digest(format!("{secret} {purpose}"));
        Self(std::array::from_fn(|at| digest[at]))
    }

    pub fn digest(&self) -> Digest {
        Digest::of(&self.to_string())
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

impl Digest {
    pub fn of(token: &str) -> Self {
        Self(Sha256::digest(token).into())
    }
}

impl RoomId {
    pub fn fresh() -> Result<Self, HttpError> {
        system_bytes().map(|series| Self { series, archived_round: None })
    }

    /// The id without its round.
    pub fn series(self) -> String {
        hex::encode(self.series)
    }
}

impl Serialize for RoomId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl fmt::Display for RoomId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.archived_round {
            Some(round) => write!(f, "{}-{round}", self.series()),
            None => f.write_str(&self.series()),
        }
    }
}

impl FromStr for RoomId {
    type Err = HttpError;

    fn from_str(text: &str) -> Result<Self, HttpError> {
        let (series, round) = match text.split_once('-') {
            Some((series, round)) => (series, Some(round.parse())),
            None => (text, None),
        };
        match (hex::FromHex::from_hex(series), round.transpose()) {
            (Ok(series), Ok(archived_round)) => Ok(Self { series, archived_round }),
            _ => Err(HttpError::no_such_game()),
        }
    }
}

fn system_bytes<const N: usize>() -> Result<[u8; N], HttpError> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes)
        .map_err(|_| HttpError::unavailable("The server's system gives no random numbers."))?;
    Ok(bytes)
}
