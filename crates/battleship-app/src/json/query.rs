//! The quick questions to a game, which change nothing.

use super::{
    form::Form,
    guide::Guide,
    rejection::Rejection,
    wording::{Wording, rules_text},
};
use crate::{
    party::{Party, Side},
    picture::Picture,
    replay::Replay,
    words,
};
use alloc::{
    collections::BTreeMap,
    format,
    string::{String, ToString},
    vec::Vec,
};
use battleship_core::{Firing, Letters, Match, MatchStore, Placement, Shape, ShipId, Tile};
use serde::Serialize;

/// A question that a game answers at once.
///
/// ```
/// use battleship_app::{Party, Ports, Setup, Table, json::Query};
/// use battleship_core::Letters;
///
/// let party = Party::new(Table::new(&Setup::default(), Ports::in_memory(7))?);
/// assert!(Query::About.answer(&party, None, Letters::Rows)?.body.contains(r#""host":"Player 1""#));
/// assert_eq!(Query::Save.answer(&party, None, Letters::Rows).unwrap_err().kind().status(), 409);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Query {
    /// What even an invitation may know: the rules, the host, and whether a seat is free.
    About,
    /// Each tile on which this ship may be put now, in this shape.
    Places(ShipId, Shape),
    /// One position of the finished game.
    Replay {
        /// The number of shots to start from.
        shot: usize,
        /// The moves to go on from there, each a shot or a whole volley.
        step: isize,
        /// Whether the fleets show.
        ships: bool,
    },
    /// The finished game as a file for `battleship replay`.
    Save,
}

/// The answer to a request that was not refused. [`Query`] has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Response {
    /// Its JSON.
    pub body: String,
    /// The value of `Content-Disposition`, if it is a file to download.
    pub disposition: Option<String>,
}

impl Response {
    /// One that holds `value`.
    pub fn of(value: &impl Serialize) -> Self {
        // Only a map whose keys are not texts can fail, and the API has none.
        Self { body: serde_json::to_string(value).unwrap_or_default(), disposition: None }
    }
}

/// What even an invitation may know of a game.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct About {
    game: String,
    rules: String,
    guide: Guide,
    /// The fields of a form for the same rules.
    form: BTreeMap<&'static str, String>,
    letters: &'static [Letters],
    host: String,
    /// Why nobody can join, if that is so.
    closed: Option<String>,
}

/// One position of a finished game.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Frame {
    #[serde(flatten)]
    picture: Picture,
    words: Wording,
    headline: String,
    /// The latest shot, or the whole of the latest volley.
    last_move: String,
    position: usize,
    length: usize,
}

#[derive(Serialize)]
struct Save<'a> {
    format: &'a str,
    version: u64,
    #[serde(rename = "match")]
    played: &'a Match,
}

/// The game to replay, review or save.
///
/// # Errors
/// If it is not over.
pub fn finished<S>(party: &Party<S>) -> Result<&Match, Rejection> {
    let unfinished = || Rejection::conflict("the game is not over yet");
    party.table().finished_match().ok_or_else(unfinished)
}

pub(super) fn places<S: MatchStore>(
    party: &Party<S>,
    side: Side,
    ship: ShipId,
    shape: Shape,
) -> Vec<Tile> {
    let (table, player) = (party.table(), party.player(side));
    let is_free =
        |&start: &Tile| table.check_put(player, ship, Placement::of(start, shape)).is_ok();
    table.rules().size().tiles().filter(is_free).collect()
}

fn last_move(picture: &Picture) -> Option<String> {
    let shot = *picture.shots().last()?;
    Some(match picture.rules().firing() {
        Firing::Volley => {
            format!(
                "{}: {}.",
                picture.name(shot.player()),
                words::last_turn(picture, shot.player())?
            )
        }
        _ => words::shot(picture, shot),
    })
}

impl Query {
    /// Answers `side`, or with `None` a spectator.
    ///
    /// # Errors
    /// If it needs a finished game or a seat, and there is none.
    pub fn answer<S: MatchStore>(
        self,
        party: &Party<S>,
        side: Option<Side>,
        letters: Letters,
    ) -> Result<Response, Rejection> {
        let table = party.table();
        Ok(match self {
            Self::About => Response::of(&About {
                form: Form::fields_for(table.rules()),
                game: words::title(table.rules()),
                rules: rules_text(table.rules()),
                guide: Guide::of(table.rules()),
                letters: Letters::ALL,
                host: table.seat(table.host()).name().to_string(),
                closed: table.free_seat().err().map(words::sentence),
            }),
            Self::Places(ship, shape) => {
                Response::of(&places(party, side.ok_or_else(Rejection::spectator)?, ship, shape))
            }
            Self::Replay { shot, step, ships } => {
                let mut replay = Replay::new(finished(party)?.clone()).with_letters(letters);
                replay.go_to(shot);
                replay.step(step);
                if ships {
                    replay.toggle_ships();
                }
                let picture = replay.picture().lettered();
                Response::of(&Frame {
                    words: Wording::of(&picture),
                    last_move: last_move(&picture).unwrap_or_default(),
                    picture,
                    headline: replay.headline(),
                    position: replay.position(),
                    length: replay.length(),
                })
            }
            Self::Save => {
                let played = finished(party)?;
                let save =
                    Save { format: Match::STORED_FORMAT, version: Match::STORED_VERSION, played };
                let name = format!("battleship-{:.8}.json", played.id().to_string());
                Response {
                    body: Response::of(&save).body + "\n",
                    disposition: Some(format!("attachment; filename=\"{name}\"")),
                }
            }
        })
    }
}
