//! What a player asks for, and what came of it.

use crate::hint::HintJob;
use alloc::{string::String, vec::Vec};
use battleship_core::{Ending, Orientation, ShipId, Shot, Tile};
use serde::{Deserialize, Deserializer, de::Error};

/// What a person does at a [`Table`](crate::Table).
///
/// It is read from JSON such as `{"fire": [[1, 6]]}`, `{"place": null}` or `{"resign": true}`.
///
/// ```
/// use battleship_app::Action;
/// use battleship_core::Tile;
///
/// let action: Action = serde_json::from_str(r#"{"fire": [[1, 6]]}"#)?;
/// assert_eq!(action, Action::Fire(vec![Tile::new(1, 6)]));
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Action {
    /// Hides the whole fleet afresh, as a text in the layout format says or with `None` at random,
    /// and is ready. The text may leave out its size line.
    Place(Option<String>),
    /// Puts one ship with its top or left end on a tile, moving it if it was placed.
    Put(ShipId, Tile, Orientation),
    /// Takes one ship off the board.
    Lift(ShipId),
    /// Places the other ships at random. Asked again, it places those same ships anew.
    #[serde(deserialize_with = "yes")]
    #[cfg_attr(feature = "typescript", ts(untagged, type = "{ fill: true }"))]
    Fill,
    /// Takes every ship off the board.
    #[serde(deserialize_with = "yes")]
    #[cfg_attr(feature = "typescript", ts(untagged, type = "{ clear: true }"))]
    Clear,
    /// Puts the ships where a text says, as for [`Action::Place`], but still free to be moved.
    Load(String),
    /// Keeps the ships where they are. The game starts when every fleet is ready.
    #[serde(deserialize_with = "yes")]
    #[cfg_attr(feature = "typescript", ts(untagged, type = "{ ready: true }"))]
    Ready,
    /// Fires at these tiles, as many as the turn takes at once.
    Fire(Vec<Tile>),
    /// Asks for the odds, on the player's own turn. The game then enters no high score.
    #[serde(deserialize_with = "yes")]
    #[cfg_attr(feature = "typescript", ts(untagged, type = "{ hint: true }"))]
    Hint,
    /// Gives the game up, whoever has the turn, or before it starts. Ships that are not placed yet
    /// are then placed at random, to make its record.
    #[serde(deserialize_with = "yes")]
    #[cfg_attr(feature = "typescript", ts(untagged, type = "{ resign: true }"))]
    Resign,
}

fn yes<'de, D: Deserializer<'de>>(deserializer: D) -> Result<(), D::Error> {
    bool::deserialize(deserializer)?.then_some(()).ok_or_else(|| D::Error::custom("expected true"))
}

/// What an [`Action`] did.
///
/// ```
/// use battleship_app::{Action, Ports, Reply, Setup, Table};
/// use battleship_core::Player;
///
/// let mut table = Table::new(&Setup::default(), Ports::in_memory(7))?;
/// let reply = table.act(Player::First, Action::Resign)?;
/// assert!(matches!(reply, Reply::Forfeited(ending) if ending.winner() == Some(Player::Second)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reply {
    /// The player's ships were put, lifted or moved.
    Placed,
    /// The player's fleet is ready.
    Ready,
    /// These shots were fired and answered.
    Fired(Vec<Shot>),
    /// The hint is granted.
    Hint(HintJob),
    /// The game was given up.
    Forfeited(Ending),
    /// The game was given up before its guest joined, and nobody wins.
    CalledOff,
}
