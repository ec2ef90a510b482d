//! The configuration of a game, apart from its state.

mod builder;
mod named;
mod options;
mod points;

pub use builder::{RulesBuilder, RulesFault};
pub use named::RuleSet;
pub use options::{AfterHit, Disclosure, Firing, Mode, Salvo};
pub use points::{Points, Scoring};

use crate::{Fleet, Outcome, PerPlayer, Player, Size, Spacing, Tile};
use alloc::{sync::Arc, vec::Vec};

/// Everything that is agreed before a game. Cloning it is cheap.
///
/// Use a preset as it is, or change one through [`Rules::builder`]. Whether the fleet fits the
/// board is found out when it is placed: see [`FitError`](crate::FitError).
///
/// ```
/// use battleship_core::{Fleet, Mode, Rules, Salvo, Size, Spacing};
///
/// let rules = Rules::builder(Mode::Classic)
///     .size(Size::new(8, 12)?)
///     .fleet(Fleet::from_lengths([4, 3, 3, 2])?)
///     .spacing(Spacing::NoTouch)
///     .salvo(Salvo::PerShipAfloat)
///     .build()?;
/// assert_eq!(rules.fleet().tile_count(), 12);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "import('./shapes.js').Rules"))]
pub struct Rules(Arc<Settings>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Settings {
    mode: Mode,
    size: Size,
    fleet: Fleet,
    /// In order, and each once.
    islands: Vec<Tile>,
    spacing: Spacing,
    salvo: Salvo,
    firing: Firing,
    after_hit: AfterHit,
    disclosure: Disclosure,
    scoring: Option<Scoring>,
    /// What a hit on each ship scores. Empty in a game without points.
    points: PerPlayer<Vec<u16>>,
}

impl Rules {
    /// One player and three Battleships of three tiles on 10x10. A shot tells only hit or miss.
    pub fn solo() -> Self {
        Self::preset(Mode::Solo)
    }

    /// Two players and one fleet on 8x8: Carrier 5, Battleship 4, Submarine 3 and Destroyer 2.
    /// A hit names its ship and scores.
    pub fn shared() -> Self {
        Self::preset(Mode::Shared)
    }

    /// Two players, each with a fleet on 10x10: Carrier 5, Battleship 4, Cruiser 3, Submarine 3
    /// and Destroyer 2. A sinking names its ship.
    pub fn classic() -> Self {
        Self::preset(Mode::Classic)
    }

    /// The usual rules of `mode`.
    pub fn preset(mode: Mode) -> Self {
        Self::builder(mode).assemble()
    }

    /// Starts from the preset for `mode`.
    pub fn builder(mode: Mode) -> RulesBuilder {
        RulesBuilder::preset(mode)
    }

    /// Starts from these rules.
    pub fn to_builder(&self) -> RulesBuilder {
        RulesBuilder::from_settings(Settings::clone(&self.0))
    }

    /// One board of these rules as a solo game: the same size, islands, fleet, spacing and disclosure,
    /// without turns or points.
    #[must_use]
    pub fn to_solo(&self) -> Self {
        let solo = Self::builder(Mode::Solo).size(self.size()).fleet(self.fleet().clone());
        solo.islands(self.islands().iter().copied())
            .spacing(self.spacing())
            .disclosure(self.disclosure())
            .assemble()
    }

    /// Who plays, on which boards, and who wins.
    #[inline]
    pub fn mode(&self) -> Mode {
        self.0.mode
    }

    /// The size of each board.
    #[inline]
    pub fn size(&self) -> Size {
        self.0.size
    }

    /// The ships on each board.
    #[inline]
    pub fn fleet(&self) -> &Fleet {
        &self.0.fleet
    }

    /// The tiles of each board on which no ship lies and nobody fires, row by row.
    #[inline]
    pub fn islands(&self) -> &[Tile] {
        &self.0.islands
    }

    /// Whether `tile` is an island.
    #[inline]
    pub fn is_island(&self, tile: Tile) -> bool {
        self.0.islands.binary_search(&tile).is_ok()
    }

    /// Whether ships may touch.
    #[inline]
    pub fn spacing(&self) -> Spacing {
        self.0.spacing
    }

    /// How many shots a turn has.
    #[inline]
    pub fn salvo(&self) -> Salvo {
        self.0.salvo
    }

    /// When the shots of a salvo are answered.
    #[inline]
    pub fn firing(&self) -> Firing {
        self.0.firing
    }

    /// Whether a hit earns another shot.
    #[inline]
    pub fn after_hit(&self) -> AfterHit {
        self.0.after_hit
    }

    /// What a shot tells the players.
    #[inline]
    pub fn disclosure(&self) -> Disclosure {
        self.0.disclosure
    }

    /// The scoring system, in a game that has points.
    #[inline]
    pub fn scoring(&self) -> Option<Scoring> {
        self.0.scoring
    }

    /// What `player` scores for a shot with `outcome`: the ship's points, doubled for a sinking.
    #[inline]
    pub fn points(&self, player: Player, outcome: Outcome) -> Points {
        let per_hit = outcome.ship().and_then(|ship| self.0.points[player].get(ship.index()));
        Points::for_shot(per_hit.copied().unwrap_or(0), outcome)
    }

    /// The most that any rules give for `outcome`.
    #[cfg(feature = "serde")]
    pub(crate) fn most_points(outcome: Outcome) -> Points {
        Points::for_shot(outcome.ship().map_or(0, |_| u16::MAX), outcome)
    }
}
