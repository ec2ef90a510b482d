//! Placing a fleet for a game on paper. The screen keeps the state, and sends it with each request.

use super::{
    fields::{Fields, short, wrong},
    form::{Form, Limits},
    query::places,
    rejection::Rejection,
    request::Request,
    scene::Scene,
};
use crate::{
    party::{Party, Presence, Screen, Side},
    ports::Ports,
    setup::Choice,
    table::{Snapshot, Table},
};
use alloc::{
    boxed::Box,
    string::{String, ToString},
    vec::Vec,
};
use battleship_bots::Level;
use battleship_core::{Letters, Player, SeededRandom, Shape, ShipId, Tile};
use serde::Serialize;
use serde_json::Value;

/// One step of placing a fleet that belongs to no game of the host's.
///
/// It is `{"form": FORM}` to start, or `{"state": TEXT}` to go on from the last answer. Either may
/// have `letters`, an `action` of placing, and a `ship` and `shape` whose free places are wanted.
///
/// ```
/// use battleship_app::json::{Limits, Placing};
///
/// let body = br#"{"form": {"rules": "classic"}, "action": {"place": null}}"#;
/// let answer = serde_json::to_value(Placing::parse(body, Limits::NONE)?.run(7)?)?;
/// assert!(answer["layout"].as_str().unwrap().contains("Carrier;"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Placing {
    start: Start,
    limits: Limits,
    letters: Letters,
    action: Option<Request>,
    ship: Option<(ShipId, Shape)>,
}

#[derive(Debug)]
enum Start {
    Form(Box<Form>),
    State(Box<Snapshot>),
}

/// The answer to a [`Placing`].
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Placed {
    /// To send with the next request.
    state: String,
    scene: Scene,
    /// Where the `ship` of the request may be put.
    places: Vec<Tile>,
    /// The fleet as text, once it is ready.
    layout: Option<String>,
}

impl Placing {
    /// Reads `body`, which is quick.
    ///
    /// # Errors
    /// If it is no such request, or its form passes `limits`.
    pub fn parse(body: &[u8], limits: Limits) -> Result<Self, Rejection> {
        let mut fields = Fields::parse(body)?;
        let start = match (fields.take::<Value>("form")?, fields.take::<String>("state")?) {
            (Some(form), None) => {
                Start::Form(Form::parse(form.to_string().as_bytes(), limits)?.into())
            }
            (None, Some(text)) => {
                Start::State(serde_json::from_str(&text).map_err(|why| wrong("state", short(why)))?)
            }
            _ => return Err(Rejection::invalid("give either `form` or `state`")),
        };
        let (letters, ship) = (
            fields.take("letters")?.unwrap_or_default(),
            fields.take("ship")?.zip(fields.take("shape")?),
        );
        let action =
            fields.take::<Value>("action")?.map(|it| Request::parse(it.to_string().as_bytes()));
        fields.finish()?;
        Ok(Self { start, limits, letters, action: action.transpose()?, ship })
    }

    /// Carries it out. `entropy` is for the ships that are placed at random.
    ///
    /// # Errors
    /// If the form or the state describes no game, or the action is refused.
    pub fn run(self, entropy: u64) -> Result<Placed, Rejection> {
        let ports = Ports::new((), (), SeededRandom::new(entropy), || None);
        let mut party = Party::new(match self.start {
            Start::State(snapshot) => Table::restore(*snapshot, ports)?,
            Start::Form(form) => {
                // Against a computer there is no curtain. It never gets a move.
                let mut setup = form.setup()?;
                setup.choose(Choice::Bot(Some(Level::Easy)));
                Table::new(&setup, ports)?
            }
        });
        self.limits.check_rules(party.table().rules())?;
        let presence = Presence::default();
        if let Some(action) = self.action {
            action.with_letters(self.letters).apply(&mut party, Side::Host, &presence)?;
        }
        let own_layout = party.table().reveal_match().and_then(|played| {
            played.game().view(Player::First).own_layout().map(ToString::to_string)
        });
        Ok(Placed {
            state: serde_json::to_string(&party.table().snapshot()).unwrap_or_default(),
            scene: Scene::in_letters(
                &party,
                Some(Side::Host),
                Screen::default(),
                &presence,
                self.letters,
            ),
            places: self
                .ship
                .map(|(ship, shape)| places(&party, Side::Host, ship, shape))
                .unwrap_or_default(),
            layout: own_layout,
        })
    }
}
