//! What the releases up to 0.2 wrote. It is only read.

use super::{
    Invalid,
    games::{ForfeitForm, Record, RulesForm, SalvoForm, ViewForm, read_rules},
    growing::Unmarked,
    seats::SeatForm,
    values::{PlacementForm, ShipForm},
};
use crate::{
    AfterHit, Disclosure, Fleet, Forfeit, Mode, Orientation, Outcome, PerPlayer, Placement, Player,
    PlayerName, Scoring, Size, Spacing, Tile,
};
use alloc::{string::String, vec::Vec};

/// Rules, games and views all started with the number of one of these modes.
const MODES: [Mode; 3] = [Mode::Solo, Mode::Shared, Mode::Classic];
const NO_MODE: u32 = MODES.len() as u32;

impl Unmarked for RulesForm {
    type First = u32;
    type Rest = (
        Size,
        Fleet,
        Spacing,
        SalvoForm,
        AfterHit,
        Disclosure,
        Option<Scoring>,
        Option<PerPlayer<Vec<u16>>>,
    );
    const MARK: u32 = NO_MODE;

    fn upgrade(mode: u32, rest: Self::Rest) -> Result<Self, Invalid> {
        let mode = *MODES.get(mode as usize).ok_or("there is no such mode of play")?;
        let (size, fleet, spacing, salvo, after_hit, disclosure, scoring, points) = rest;
        Ok(Self {
            mode,
            size,
            fleet,
            spacing,
            salvo,
            after_hit,
            disclosure,
            scoring,
            points,
            islands: Vec::new(),
        })
    }
}

type RestOfRules = <RulesForm as Unmarked>::Rest;

impl Unmarked for Record {
    type First = u32;
    type Rest = (RestOfRules, Vec<Vec<Placement>>, Vec<Tile>);
    const MARK: u32 = NO_MODE;

    fn upgrade(mode: u32, (rules, layouts, shots): Self::Rest) -> Result<Self, Invalid> {
        let rules = read_rules(RulesForm::upgrade(mode, rules)?)?;
        Ok(Self { rules, layouts, shots, forfeit: None })
    }
}

impl Unmarked for ViewForm {
    type First = u32;
    type Rest = (RestOfRules, Player, Option<Vec<Placement>>, Vec<(Tile, Outcome)>);
    const MARK: u32 = NO_MODE;

    fn upgrade(mode: u32, (rules, player, own_layout, shots): Self::Rest) -> Result<Self, Invalid> {
        let rules = read_rules(RulesForm::upgrade(mode, rules)?)?;
        Ok(Self { rules, player, own_layout, shots, forfeit: None })
    }
}

impl Unmarked for SeatForm {
    type First = String;
    type Rest = Option<String>;
    const MARK: String = String::new();

    fn upgrade(name: String, bot: Option<String>) -> Result<Self, Invalid> {
        Ok(Self { name: PlayerName::new(&name)?, bot, memory: Vec::new() })
    }
}

impl Unmarked for ShipForm {
    type First = String;
    type Rest = u8;
    const MARK: String = String::new();

    fn upgrade(name: String, length: u8) -> Result<Self, Invalid> {
        Ok(Self { name, length, shape: None })
    }
}

impl Unmarked for PlacementForm {
    type First = Tile;
    type Rest = (Orientation, u8);
    /// No board has this tile.
    const MARK: Tile = Tile::new(u8::MAX, u8::MAX);

    fn upgrade(start: Tile, (orientation, length): Self::Rest) -> Result<Self, Invalid> {
        Ok(Self { start, orientation, length, shape: None })
    }
}

/// Takes a forfeit off the end of `shots`. It was stored there as a tile that no board has, whose
/// row told how the game was given up and whose column told by whom.
pub(super) fn take_forfeit<S>(shots: &mut Vec<S>, tile: fn(&S) -> Tile) -> Option<ForfeitForm> {
    let tile = tile(shots.last()?);
    let how = match tile.row() {
        200 => Forfeit::Resigned,
        201 => Forfeit::TimedOut,
        _ => return None,
    };
    let player = *Player::BOTH.get(usize::from(tile.column()))?;
    shots.pop();
    Some(ForfeitForm { player, how })
}
