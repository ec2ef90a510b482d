//! What a seat asks for.

use super::{
    fields::{Fields, short, wrong},
    rejection::Rejection,
};
use crate::{
    hint::HintJob,
    party::{Party, Precondition, Presence, Screen, Side},
    table::{Action, Reply, TableError},
};
use alloc::{string::String, vec::Vec};
use battleship_core::{
    LayoutFault, Letters, MatchStore, Orientation, Placement, Shape, ShipId, Tile,
};
use serde::{Deserialize, Deserializer, de::Error};

/// One action of a seat, as JSON. Most stand for the [`Action`] of the same name, with any layout as text.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Ask {
    /// Hides the whole fleet as a layout's text says, or with `null` at random, and is ready.
    Place(Option<String>),
    /// Puts one ship on the board. The tile is the top left of the rectangle around it.
    Put(ShipId, Tile, Way),
    /// Takes one ship off the board.
    Lift(ShipId),
    /// Places the other ships at random.
    Fill(Yes),
    /// Takes every ship off the board.
    Clear(Yes),
    /// Puts the ships where a layout's text says, still free to be moved.
    Load(String),
    /// As `load`, from the bytes of a file.
    File(Vec<u8>),
    /// Keeps the ships where they are.
    Ready(Yes),
    /// Fires at these tiles.
    Fire(Vec<Tile>),
    /// Asks for the odds.
    Hint(Yes),
    /// Gives the game up.
    Resign(Yes),
    /// Changes nothing, and says whether the one who is due holds a shared screen.
    Look(bool),
    /// Asks for a rematch, or declines one.
    Rematch(bool),
    /// Claims the game from a friend who is away.
    Claim(Yes),
}

/// How a ship is to lie.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(untagged, expecting = "expected horizontal, vertical, or a shape like xxx/.x.")]
pub enum Way {
    /// As it is drawn, or after a quarter turn.
    Orientation(Orientation),
    /// In this shape.
    Shape(Shape),
}

/// The value of an action that needs none.
#[derive(Debug)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "true"))]
pub struct Yes;

impl<'de> Deserialize<'de> for Yes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let is_true = bool::deserialize(deserializer)?;
        is_true.then_some(Self).ok_or_else(|| D::Error::custom("expected true"))
    }
}

/// An [`Ask`] that was read from a request. The [module](super) has an example.
#[derive(Debug)]
pub struct Request {
    ask: Ask,
    letters: Letters,
    pub(super) precondition: Precondition,
    /// Whether the one who is due holds the shared screen.
    pub(super) holds_screen: bool,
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
        let fields = Fields::parse(body)?;
        let (Some(key), 1) = (fields.0.keys().next().map(short), fields.0.len()) else {
            return Err(Rejection::invalid(r#"an action has one field, as in {"fire": [[0, 0]]}"#));
        };
        let ask = serde_json::from_value(fields.0.into()).map_err(|error| match key.as_str() {
            "fire" => {
                wrong(&key, "expected a list of tiles, each [row, column] from 0, as in [[0, 0]]")
            }
            _ => wrong(&key, short(error)),
        })?;
        let holds_screen = matches!(ask, Ask::Look(true));
        Ok(Self {
            ask,
            letters: Letters::default(),
            precondition: Precondition::default(),
            holds_screen,
        })
    }

    /// Says what a letter in a tile means, in its layout and in a refusal.
    #[must_use]
    pub fn with_letters(self, letters: Letters) -> Self {
        Self { letters, ..self }
    }

    /// Whether it can change the game.
    pub fn is_change(&self) -> bool {
        !matches!(self.ask, Ask::Look(_))
    }

    /// Whether it asks for a hint.
    pub fn is_hint(&self) -> bool {
        matches!(self.ask, Ask::Hint(_))
    }

    /// Whether it can place ships at random, which on a tight board is a search.
    pub fn draws_layouts(&self) -> bool {
        matches!(self.ask, Ask::Fill(_) | Ask::Rematch(true))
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
        let refused =
            |error: TableError| Rejection::conflict(error.lettered().message(self.letters));
        self.precondition.check(party, side)?;
        let screen = match self.holds_screen {
            true => Screen::held_by(party.player(side), party.table())?,
            false => Screen::default(),
        };
        let (parser, done) =
            (party.table().parser().letters(self.letters), Applied { screen, hint: None });
        let action = match self.ask {
            Ask::Place(text) => Action::Place(text.map(|text| parser.parse(&text)).transpose()?),
            Ask::Put(ship, start, Way::Shape(shape)) => {
                Action::Put(ship, Placement::of(start, shape))
            }
            Ask::Put(id, start, Way::Orientation(way)) => {
                let ship = party.table().rules().fleet().ship(id);
                let shape =
                    ship.ok_or_else(|| wrong("put", LayoutFault::NoSuchShip))?.shape_for(way);
                Action::Put(id, Placement::of(start, shape))
            }
            Ask::Lift(ship) if party.table().rules().fleet().ship(ship).is_none() => {
                return Err(wrong("lift", LayoutFault::NoSuchShip));
            }
            Ask::Lift(ship) => Action::Lift(ship),
            Ask::Fill(Yes) => Action::Fill,
            Ask::Clear(Yes) => Action::Clear,
            Ask::Load(text) => Action::Load(parser.parse(&text)?),
            Ask::File(bytes) => Action::Load(parser.parse_bytes(&bytes)?),
            Ask::Ready(Yes) => Action::Ready,
            Ask::Fire(tiles) => Action::Fire(tiles),
            Ask::Hint(Yes) => Action::Hint,
            Ask::Resign(Yes) => Action::Resign,
            Ask::Look(_) => return Ok(done),
            Ask::Rematch(true) => return Ok(party.ask_rematch(side).map(|()| done)?),
            Ask::Rematch(false) => return Ok(party.decline_rematch(side).map(|()| done)?),
            Ask::Claim(Yes) => return Ok(party.claim(side, presence).map(|()| done)?),
        };
        Ok(match party.act(side, action).map_err(refused)? {
            Reply::Hint(job) => Applied { hint: Some(job), ..done },
            _ => done,
        })
    }
}
