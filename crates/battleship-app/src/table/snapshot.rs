//! A whole table as data, for a front-end that must outlive its process at any moment.

use super::pending::PendingGame;
use crate::{
    picture::Series,
    setup::{Seating, SetupError},
};
use alloc::{boxed::Box, format, string::String, vec::Vec};
use battleship_core::{
    Draft, Game, LayoutFault, Match, Mode, PerPlayer, Placement, Player, RandomSource, Rules, Seat,
    SeededRandom,
};
use core::fmt;
use serde::{Deserialize, Serialize};

/// All that a [`Table`](crate::Table) knows, to be stored through serde. Unlike a [`Match`], it
/// holds ships that are half placed, and the score over rematches. It holds the hidden ships too,
/// so show it to no player. `battleship-store` has `StateFile` to keep one in.
///
/// ```
/// use battleship_app::{Action, Ports, Setup, Table};
/// use battleship_core::{Player, Rules};
///
/// let mut table = Table::new(&Setup::from(Rules::classic()), Ports::in_memory(7))?;
/// table.act(Player::First, Action::Fill)?;
/// let stored = serde_json::to_string(&table.snapshot())?;
///
/// let restored = Table::restore(serde_json::from_str(&stored)?, Ports::in_memory(8))?;
/// assert_eq!(restored.picture(Player::First), table.picture(Player::First));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Snapshot(pub(super) Versioned);

impl fmt::Debug for Snapshot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Snapshot").finish_non_exhaustive()
    }
}

/// A later form is a further variant, which an older reader refuses.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Versioned {
    V1 { stage: StageForm, earlier: Series, seating: Seating, host: Player },
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum StageForm {
    Placing(Box<PendingForm>),
    Started(Box<Match>),
    CalledOff(Box<PendingForm>),
}

/// In fleet order.
type DraftForm = Vec<Option<Placement>>;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct PendingForm {
    seats: PerPlayer<Seat>,
    vacancy: Option<Player>,
    game: Game,
    to_place: Vec<Player>,
    drafts: PerPlayer<DraftForm>,
    last_fills: PerPlayer<Option<(DraftForm, DraftForm)>>,
    /// In hexadecimal, as in a match.
    bot_seed: String,
}

impl PendingForm {
    pub fn of(pending: &PendingGame) -> Self {
        let ships = pending.rules().fleet().ships();
        let form = |draft: &Draft| ships.iter().map(|ship| draft.placement(ship.id())).collect();
        Self {
            seats: pending.seats.clone(),
            vacancy: pending.vacancy,
            game: pending.game.clone(),
            to_place: pending.to_place.clone(),
            drafts: PerPlayer::from_fn(|player| form(&pending.drafts[player])),
            last_fills: PerPlayer::from_fn(|player| {
                pending.last_fills[player]
                    .as_ref()
                    .map(|(before, after)| (form(before), form(after)))
            }),
            bot_seed: format!("{:016x}", pending.bot_seed),
        }
    }

    pub fn read(self, entropy: &mut dyn RandomSource) -> Result<PendingGame, SetupError> {
        let rules = self.game.rules();
        let has_fleets = rules.mode() == Mode::Classic;
        let bot_seed = u64::from_str_radix(&self.bot_seed, 16)
            .ok()
            .filter(|_| self.game.history().is_empty() && self.game.ending().is_none())
            .filter(|_| has_fleets || self.to_place.is_empty())
            .ok_or_else(|| {
                SetupError::Value(
                    "the stored game is damaged: it should not have started yet".into(),
                )
            })?;
        let mut drafts = PerPlayer::from_fn(|_| Draft::new(rules));
        let mut last_fills = PerPlayer::default();
        for player in Player::BOTH {
            drafts[player] = draft(rules, &self.drafts[player])?;
            if let Some((before, after)) = &self.last_fills[player] {
                last_fills[player] = Some((draft(rules, before)?, draft(rules, after)?));
            }
        }
        let Self { seats, vacancy, game, to_place, .. } = self;
        let random = SeededRandom::new(entropy.next_u64());
        Ok(PendingGame {
            seats,
            vacancy,
            is_called_off: false,
            game,
            to_place,
            drafts,
            last_fills,
            random,
            bot_seed,
        })
    }
}

fn draft(rules: &Rules, form: &DraftForm) -> Result<Draft, LayoutFault> {
    let mut draft = Draft::new(rules);
    for (ship, place) in rules.fleet().ships().iter().zip(form) {
        if let Some(place) = place {
            draft.put(ship.id(), *place)?;
        }
    }
    Ok(draft)
}
