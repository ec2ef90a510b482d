//! The stored form of a seat.

use super::growing::{Form, Growing};
use crate::{PastGame, PlayerName, Seat};
use alloc::{string::String, vec::Vec};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub(super) struct SeatForm {
    pub name: PlayerName,
    pub bot: Option<String>,
    #[serde(default)]
    pub memory: Vec<PastGame>,
}

impl Form for SeatForm {
    const FIELDS: usize = 3;
}

stored_as!(
    Seat,
    Growing<SeatForm>,
    write: |seat| Growing(SeatForm {
        name: seat.name().clone(),
        bot: seat.bot().map(String::from),
        memory: seat.memory().into(),
    }),
    read: |Growing(form)| Ok(match form.bot {
        Some(bot) => Seat::computer(form.name, bot).with_memory(form.memory),
        None => Seat::person(form.name),
    }),
);
