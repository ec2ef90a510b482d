//! What a command did.

use super::command::{Answer, Report};
use alloc::{collections::BTreeMap, vec::Vec};
use battleship_core::{ShipId, Tile};
use serde::{Deserialize, Serialize};

/// What an [`Assistant`](crate::Assistant) did when it took a command.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// It made these changes. There are none if a correction repeated the old answer.
    Done(Vec<Change>),
    /// It took these changes back.
    Undone(Vec<Change>),
    /// It made these changes again.
    Redone(Vec<Change>),
    /// It changed nothing, and the user wants to see the answers so far.
    History,
}

/// One change to a game on paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Change {
    /// This shot was added.
    Added(PaperShot),
    /// One of your shots has this answer now.
    Corrected(PaperShot),
    /// This shot was dropped.
    Forgot(PaperShot),
    /// A new volley of this many shots began.
    VolleySize(u16),
}

/// One of the two people who play a game on paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Shooter {
    /// Whoever uses the assistant.
    You,
    /// The opponent.
    They,
}

/// A shot of either side, as the assistant understands it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PaperShot {
    /// Who fired.
    pub shooter: Shooter,
    /// Where the shot fell.
    pub tile: Tile,
    /// Its answer.
    pub answer: Answer,
    /// The ship that the answer was about, if it was stated or follows from the other answers.
    pub ship: Option<ShipId>,
}

/// Each shot of a game, with what the user stated about it if it is one of theirs.
pub(super) type Shots<'a> = Vec<(PaperShot, Option<&'a Report>)>;

/// How the shots `after` differ from those `before`.
pub(super) fn changes(before: Shots<'_>, after: Shots<'_>) -> Vec<Change> {
    let mut old = BTreeMap::from_iter(before.into_iter().map(|it| ((it.0.shooter, it.0.tile), it)));
    let mut changes = Vec::new();
    for (shot, report) in after {
        match old.remove(&(shot.shooter, shot.tile)) {
            None => changes.push(Change::Added(shot)),
            Some((_, stated)) if stated != report => changes.push(Change::Corrected(shot)),
            Some(_) => {}
        }
    }
    changes.extend(old.into_values().map(|(shot, _)| Change::Forgot(shot)));
    changes
}
