//! A picture, with what the page needs to know of the people around it.

use super::wording::{Wording, rules_text};
use crate::{
    database::Revision,
    game::{Attendance, Company, Party, Role, Side},
};
use battleship_app::{Phase, Picture, Replay, words};
use battleship_core::{Orientation, PerPlayer, Player, ShipId, Tile};
use serde::Serialize;

#[derive(Serialize)]
pub struct Scene {
    #[serde(flatten)]
    picture: Picture,
    words: Wording,
    revision: Revision,
    round: u32,
    company: Company,
    /// Whom this token's actions are for. `None` for a spectator.
    you: Option<Player>,
    may: Allowed,
    gives_hints: bool,
    /// In a game with a friend, who is connected.
    here: Option<PerPlayer<bool>>,
    /// The seconds until the game may be claimed.
    claim_in: Option<f64>,
    /// Who has asked for one.
    rematch: Option<Player>,
    standing: Option<String>,
    /// Who chose the ships that both fire at, and so knows them.
    laid_out_by: Option<Player>,
}

/// What to offer. The server checks each action again.
#[derive(Default, Serialize)]
struct Allowed {
    place: bool,
    fire: bool,
    look: bool,
    hint: bool,
    resign: bool,
    rematch: bool,
}

impl Scene {
    pub fn of(now: &Attendance, role: Role) -> Self {
        let (party, table, side) = (&now.party, now.party.table(), role.side().ok());
        let picture = table.picture(party.viewer(role));
        let is_here =
            |player| now.is_here(if player == table.host() { Side::Host } else { Side::Guest });
        Self {
            words: Wording::of(&picture),
            picture,
            revision: now.revision,
            round: table.round(),
            company: party.company(),
            you: side.map(|side| party.actor(side)),
            may: side.map(|side| Allowed::of(party, side)).unwrap_or_default(),
            gives_hints: table.gives_hints(),
            here: (party.company() == Company::Friend).then(|| PerPlayer::from_fn(is_here)),
            claim_in: side.and_then(|side| now.claim_in(side)).map(|left| left.as_secs_f64()),
            rematch: party.asked_for_rematch(),
            standing: party.standing().map(Into::into),
            laid_out_by: party.is_laid_out().then(|| table.host()),
        }
    }
}

impl Allowed {
    fn of(party: &Party, side: Side) -> Self {
        let table = party.table();
        let is_due_in = |phase| table.phase() == phase && table.waits_for(party.actor(side));
        Self {
            place: is_due_in(Phase::Placing),
            fire: is_due_in(Phase::Playing),
            look: party.can_look(),
            hint: is_due_in(Phase::Playing) && table.gives_hints(),
            resign: table.phase() != Phase::Over,
            rematch: party.can_rematch(),
        }
    }
}

/// One position of a replay.
#[derive(Serialize)]
pub struct Frame {
    #[serde(flatten)]
    picture: Picture,
    words: Wording,
    headline: String,
    position: usize,
    length: usize,
}

impl Frame {
    pub fn of(replay: &Replay) -> Self {
        let (picture, headline) = (replay.picture(), replay.headline());
        let (position, length) = (replay.position(), replay.length());
        Self { words: Wording::of(&picture), picture, headline, position, length }
    }
}

/// What even an invitation may know of a game.
#[derive(Serialize)]
pub struct About {
    game: String,
    rules: String,
    host: String,
    /// Why nobody can join, if that is so.
    closed: Option<String>,
}

impl About {
    pub fn of(party: &Party) -> Self {
        let table = party.table();
        Self {
            game: words::variants(table.rules()),
            rules: rules_text(table.rules()),
            host: table.seat(table.host()).name().to_string(),
            closed: party.require_vacancy().err().map(|refusal| refusal.sentence().into()),
        }
    }
}

/// Where `ship` may be put now, so that the page can show that before it is dropped.
pub fn places(party: &Party, side: Side, ship: ShipId) -> Vec<(Tile, Orientation)> {
    let (table, player) = (party.table(), party.actor(side));
    let both_ways = |tile| [Orientation::Horizontal, Orientation::Vertical].map(|way| (tile, way));
    let all = table.rules().size().tiles().flat_map(both_ways);
    all.filter(|&(tile, way)| table.check_put(player, ship, tile, way).is_ok()).collect()
}
