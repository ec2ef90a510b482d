//! Answers as a person reports them, which may tell more or less than the rules do.

use super::{Grid, GridMark, Position};
use crate::{
    Possibility, Tracker,
    evidence::Evidence,
    odds::{estimate, exact},
};
use alloc::vec::Vec;
use battleship_core::{Rules, ShipId, Tile};

/// What is known about the answer to one shot. [`Clues`] has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Clue {
    /// The shot fell in the water.
    Miss,
    /// The shot struck a ship.
    Hit {
        /// It struck one of these ships. If there are none, it may have struck any.
        ships: Vec<ShipId>,
        /// Whether it sank that ship, if that is known.
        sank: Option<bool>,
    },
}

impl Clue {
    pub(super) fn mark(&self) -> GridMark {
        match self {
            Self::Miss => GridMark::Water,
            Self::Hit { ships, .. } if ships.len() == 1 => GridMark::Ship(ships[0]),
            Self::Hit { sank: Some(true), .. } => GridMark::Sunk,
            Self::Hit { .. } => GridMark::Hit,
        }
    }
}

/// Shots in the order that they were fired, each with a [`Clue`] to its answer.
///
/// A [`View`](battleship_core::View) holds exactly what the rules tell. Clues can also say "it sank
/// one of the two ships of 3", and they may contradict each other.
///
/// ```
/// use battleship_bots::{Clue, Clues, Possibility};
/// use battleship_core::{Rules, Tile};
///
/// let hit = |sank| Clue::Hit { ships: Vec::new(), sank: Some(sank) };
/// let shots = [(Tile::new(0, 0), hit(false)), (Tile::new(0, 1), hit(true))];
/// let clues = Clues::new(&Rules::classic(), &shots);
/// assert_eq!(clues.possibility(), Possibility::Possible);
/// assert_eq!(clues.ships_at(Tile::new(0, 1)).len(), 1); // only the Destroyer has two tiles
/// ```
#[derive(Clone, Debug)]
pub struct Clues {
    rules: Rules,
    grid: Grid,
    evidence: Evidence,
}

impl Clues {
    /// Gathers `shots`, without counting anything. Tiles that are off the board are left out, and a
    /// tile should come only once.
    pub fn new(rules: &Rules, shots: &[(Tile, Clue)]) -> Self {
        let mut grid = Grid::blank(rules.size());
        for (tile, clue) in shots {
            grid.set(*tile, clue.mark());
        }
        Self { rules: rules.clone(), grid, evidence: Evidence::of_clues(rules, shots) }
    }

    /// The ships that have a possible place on `tile`, in fleet order. It is quick, because it does
    /// not check that the other ships would still fit.
    pub fn ships_at(&self, tile: Tile) -> Vec<ShipId> {
        let groups = self.evidence.groups.iter();
        let open = groups.filter(|it| it.places.iter().any(|place| place.placement.contains(tile)));
        let settled = self.evidence.settled.iter().filter(|it| it.1.contains(tile)).map(|it| it.0);
        let mut ships = Vec::from_iter(open.flat_map(|it| it.ships.iter().copied()).chain(settled));
        ships.sort_unstable();
        ships
    }

    /// Whether some layout fits all the clues. On a board of more than 128 tiles it looks for about
    /// a tenth of a second, and then gives [`Possibility::Unknown`].
    pub fn possibility(&self) -> Possibility {
        match self.is_small() || self.grid == Grid::blank(self.rules.size()) {
            true => Possibility::of_evidence(&self.rules, &self.evidence),
            false => Possibility::by_searching(&self.evidence),
        }
    }

    /// The number of layouts that fit, or on a large board a quick and rough estimate of it. Use it
    /// to compare explanations. `None` if the board is too tight or too large to tell.
    pub fn rough_count(&self) -> Option<f64> {
        /// A few milliseconds.
        const WORK: usize = 1_000_000;
        let counted = self.is_small().then(|| exact::quickly(&self.evidence)).flatten();
        let sampled = || Some(estimate::sample(&self.evidence, WORK, 0)?.0);
        counted.map(|exact| exact.odds()).or_else(sampled)?.layouts.approximate()
    }

    /// Counts the layouts, with the help of what `tracker` has counted. If the clues contradict each
    /// other, the position has no layouts.
    pub fn position(self, tracker: &mut Tracker) -> Position {
        Position::counted(self.rules, self.grid, self.evidence, tracker)
    }

    fn is_small(&self) -> bool {
        self.rules.size().area() <= 128
    }
}
