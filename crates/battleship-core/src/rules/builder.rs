//! The presets, and the validation through which all other rules pass.

use super::{AfterHit, Disclosure, Firing, Mode, Rules, Salvo, Scoring, Settings};
use crate::{Faults, Fleet, Hull, PerPlayer, Player, Size, Spacing, Tile};
use alloc::{collections::BTreeSet, sync::Arc, vec::Vec};

/// Unchecked [`Rules`]. Get one from [`Rules::builder`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct RulesBuilder(Settings);

impl RulesBuilder {
    pub(super) fn preset(mode: Mode) -> Self {
        let (size, ships, disclosure): (_, &[(&str, u8)], _) = match mode {
            Mode::Solo => (Size::TEN, &[("Battleship", 3); 3], Disclosure::HitsOnly),
            Mode::Shared => (
                Size::EIGHT,
                &[("Carrier", 5), ("Battleship", 4), ("Submarine", 3), ("Destroyer", 2)],
                Disclosure::Ships,
            ),
            Mode::Classic => (
                Size::TEN,
                &[
                    ("Carrier", 5),
                    ("Battleship", 4),
                    ("Cruiser", 3),
                    ("Submarine", 3),
                    ("Destroyer", 2),
                ],
                Disclosure::Sinkings,
            ),
        };
        Self(Settings {
            mode,
            size,
            fleet: Fleet::unchecked(
                ships.iter().map(|&(name, length)| (name, Hull::Straight(length))),
            ),
            islands: Vec::new(),
            spacing: Spacing::default(),
            salvo: Salvo::default(),
            firing: Firing::default(),
            after_hit: AfterHit::default(),
            disclosure,
            scoring: (mode == Mode::Shared).then_some(Scoring::default()),
            points: PerPlayer::default(),
        })
    }

    pub(super) fn from_settings(settings: Settings) -> Self {
        Self(settings)
    }

    /// Sets the size of each board.
    pub fn size(self, size: Size) -> Self {
        Self(Settings { size, ..self.0 })
    }

    /// Sets the ships on each board.
    pub fn fleet(self, fleet: Fleet) -> Self {
        Self(Settings { fleet, ..self.0 })
    }

    /// Sets the tiles of each board on which no ship lies and nobody fires. A ship may touch one.
    pub fn islands(self, islands: impl IntoIterator<Item = Tile>) -> Self {
        Self(Settings { islands: BTreeSet::from_iter(islands).into_iter().collect(), ..self.0 })
    }

    /// Sets whether ships may touch.
    pub fn spacing(self, spacing: Spacing) -> Self {
        Self(Settings { spacing, ..self.0 })
    }

    /// Sets how many shots a turn has.
    pub fn salvo(self, salvo: Salvo) -> Self {
        Self(Settings { salvo, ..self.0 })
    }

    /// Sets when the shots of a salvo are answered.
    pub fn firing(self, firing: Firing) -> Self {
        Self(Settings { firing, ..self.0 })
    }

    /// Sets whether a hit earns another shot.
    pub fn after_hit(self, after_hit: AfterHit) -> Self {
        Self(Settings { after_hit, ..self.0 })
    }

    /// Sets what a shot tells the players.
    pub fn disclosure(self, disclosure: Disclosure) -> Self {
        Self(Settings { disclosure, ..self.0 })
    }

    /// Sets the scoring system of a shared game.
    pub fn scoring(self, scoring: Scoring) -> Self {
        Self(Settings { scoring: Some(scoring), ..self.0 })
    }

    /// Gives a shared game your own points: what a hit on each ship scores, in fleet order, for
    /// the first and for the second player. The system becomes [`Scoring::Custom`].
    ///
    /// ```
    /// use battleship_core::{Mode, Rules, Scoring};
    ///
    /// let rules = Rules::builder(Mode::Shared).points(&[1, 2, 3, 4], &[1, 2, 3, 5]).build()?;
    /// assert_eq!(rules.scoring(), Some(Scoring::Custom));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn points(self, first: &[u16], second: &[u16]) -> Self {
        let points = PerPlayer::new(first.into(), second.into());
        Self(Settings { scoring: Some(Scoring::Custom), points, ..self.0 })
    }

    /// Checks the rules.
    ///
    /// # Errors
    /// With every combination that makes no sense.
    pub fn build(self) -> Result<Rules, Faults<RulesFault>> {
        let Settings { mode, salvo, disclosure, scoring, .. } = self.0;
        let shared = mode == Mode::Shared;
        let per_ship = salvo == Salvo::PerShipAfloat;
        let volley = self.0.firing == Firing::Volley;
        let ships = self.0.fleet.ships().len();
        let misfit = Player::BOTH.iter().any(|&player| self.0.points[player].len() != ships);
        let stray = self.0.islands.iter().copied().find(|&tile| !self.0.size.contains(tile));
        let hides_sinkings = disclosure == Disclosure::HitsOnly;
        let checks = [
            (stray.is_some(), RulesFault::IslandOffBoard(stray.unwrap_or_default(), self.0.size)),
            (self.0.fleet.has_heads() && hides_sinkings, RulesFault::HeadsTellSinkings),
            (salvo == Salvo::Fixed(0), RulesFault::EmptySalvo),
            (per_ship && mode != Mode::Classic, RulesFault::SalvoWithoutOwnShips),
            (per_ship && hides_sinkings, RulesFault::SalvoTellsSinkings),
            (!shared && scoring.is_some(), RulesFault::PointsOutsideSharedGame),
            (shared && disclosure != Disclosure::Ships, RulesFault::PointsTellShips),
            (scoring == Some(Scoring::Custom) && misfit, RulesFault::PointsDoNotMatchFleet),
            (volley && salvo == Salvo::Off, RulesFault::VolleyWithoutSalvo),
            (volley && self.0.after_hit == AfterHit::FireAgain, RulesFault::VolleyFiresAgain),
        ];
        let found = checks.into_iter().filter_map(|(failed, fault)| failed.then_some(fault));
        Faults::none_in(found.collect())?;
        Ok(self.assemble())
    }

    pub(super) fn assemble(mut self) -> Rules {
        if let Some(scoring) = self.0.scoring.filter(|&scoring| scoring != Scoring::Custom) {
            let ships = self.0.fleet.ships();
            self.0.points = PerPlayer::from_fn(|player| {
                ships.iter().map(|ship| scoring.per_hit(player, ship.length())).collect::<Vec<_>>()
            });
        }
        Rules(Arc::new(self.0))
    }
}

/// A combination of rules that makes no sense.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesFault {
    /// This island is not on a board of this size.
    #[error("the island {0} is outside the {1} board")]
    IslandOffBoard(Tile, Size),
    /// A ship with a head, with [`Disclosure::HitsOnly`].
    #[error("a ship with a head needs rules in which a shot tells when a ship sinks")]
    HeadsTellSinkings,
    /// `Salvo::Fixed(0)`.
    #[error("a salvo needs at least one shot")]
    EmptySalvo,
    /// [`Salvo::PerShipAfloat`] where players own no ships.
    #[error("only the classic game has a shot for each of your ships; give the salvo a number")]
    SalvoWithoutOwnShips,
    /// [`Salvo::PerShipAfloat`] with [`Disclosure::HitsOnly`].
    #[error("a shot for each ship afloat would give away sinkings, which these rules hide")]
    SalvoTellsSinkings,
    /// Scoring in a solo or classic game.
    #[error("only the shared game has points")]
    PointsOutsideSharedGame,
    /// A shared game with less than [`Disclosure::Ships`].
    #[error("the points of a hit would give away its ship, which these rules hide")]
    PointsTellShips,
    /// [`Scoring::Custom`] without exactly one value for each ship and player.
    #[error("a points table needs one value for each ship, for both players")]
    PointsDoNotMatchFleet,
    /// [`Firing::Volley`] with [`Salvo::Off`].
    #[error("a volley needs a salvo, which says how many shots it has")]
    VolleyWithoutSalvo,
    /// [`Firing::Volley`] with [`AfterHit::FireAgain`].
    #[error("a volley is named before any hit is known, so a hit cannot earn another shot")]
    VolleyFiresAgain,
}
