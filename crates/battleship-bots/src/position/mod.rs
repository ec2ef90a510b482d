//! What is known about one board, and every question that can be asked of it.

mod answers;
mod clues;
mod error;
mod grid;

pub use clues::{Clue, Clues};
pub use error::PositionError;
pub use grid::{Grid, GridCause, GridError, GridMark};

use crate::{
    Odds, Sampler, TileValues, Tracker,
    evidence::{Beliefs, Evidence, Group},
    heads,
    sorting::sort_by,
    volley,
};
use alloc::{vec, vec::Vec};
use battleship_core::{Placement, Refusal, Rules, ShipId, Tile, View};
use core::fmt;

/// What is known about one board, with no players and no order of shots.
///
/// Making a position counts the layouts that fit it, and how many of them use each place of each
/// ship. Every question is then a quick sum over that table. All answers are exact if the
/// [`Odds`] are, and otherwise have their [margin](Odds::margin).
///
/// ```
/// use battleship_bots::{Grid, Position};
/// use battleship_core::{Fleet, Mode, Outcome, Rules, Tile};
///
/// let rules = Rules::builder(Mode::Classic).fleet(Fleet::from_lengths([4, 3, 2])?).build()?;
/// let text = "..o...
///             .xx...
///             ......
///             ..o...
///             ......
///             ......";
/// let position = Position::new(&rules, &Grid::parse(text, rules.fleet(), None)?)?;
/// assert_eq!(position.odds().layouts().exact(), Some(3752));
///
/// let tile = Tile::new(1, 3);
/// assert_eq!(position.best(), Some(tile));
/// assert_eq!(format!("{:.2}", position.odds().chance(tile)), "0.82");
/// assert_eq!(format!("{:.2} bits", position.information().get(tile)), "1.45 bits");
/// assert_eq!(position.after(tile, Outcome::Miss)?.best(), Some(Tile::new(1, 0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Position {
    rules: Rules,
    grid: Grid,
    evidence: Evidence,
    beliefs: Beliefs,
    odds: Odds,
    /// It holds this count, from which the next positions start.
    tracker: Tracker,
    is_over: bool,
}

impl Tracker {
    /// As [`Position::of`], with the help of what this tracker has counted.
    pub fn position(&mut self, view: &View<'_>) -> Position {
        Position::counted(view.rules().clone(), Grid::of(view), Evidence::gather(view), self)
    }
}

impl Position {
    /// The position that `grid` shows. The grid gives the size of the board, and `rules` give the
    /// fleet, the spacing and what a shot tells.
    ///
    /// # Errors
    /// If no layout fits the grid, with the tiles or the ship at fault where one can be named.
    pub fn new(rules: &Rules, grid: &Grid) -> Result<Self, PositionError> {
        let is_island = |tile: &Tile| grid.mark(*tile) == GridMark::Island;
        let islands = grid.size().tiles().filter(is_island).chain(rules.islands().iter().copied());
        let rules = rules.to_builder().size(grid.size()).islands(islands).build()?;
        if let Some(&island) = rules.islands().iter().find(|&&it| grid.mark(it).is_hit()) {
            return Err(Refusal::Island(island).into());
        }
        if grid.marks().iter().filter_map(|it| it.ship()).any(|it| rules.fleet().ship(it).is_none())
        {
            return Err(PositionError::NoSuchShip);
        }
        let evidence = Evidence::of_grid(&rules, grid);
        let position = Self::counted(rules, grid.clone(), evidence, &mut Tracker::new());
        match position.has_layouts() {
            true => Ok(position),
            false => Err(PositionError::explain(&position.rules, &position.evidence)),
        }
    }

    /// What the player of `view` knows about the board that they fire at. If the answers in the view
    /// contradict each other, the position has no layouts and all its chances are 0.
    pub fn of(view: &View<'_>) -> Self {
        Tracker::new().position(view)
    }

    fn counted(rules: Rules, mut grid: Grid, evidence: Evidence, tracker: &mut Tracker) -> Self {
        rules.islands().iter().for_each(|&island| grid.set(island, GridMark::Island));
        let (places, margin) = tracker.solve(&rules, &evidence);
        let odds = Odds::new(&evidence, &places, margin);
        let (beliefs, tracker) = (places.beliefs, tracker.branch());
        let mut position = Self { rules, grid, evidence, beliefs, odds, tracker, is_over: false };
        position.is_over = position.is_all_sunk();
        position
    }

    fn has_layouts(&self) -> bool {
        self.odds.layouts().exact() != Some(0)
    }

    /// Its rules, with the size of its board.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// What is known of `tile`. A hit that was not said to sink a ship is a [`GridMark::Hit`], even if
    /// its ship has sunk since.
    pub fn mark(&self, tile: Tile) -> GridMark {
        self.grid.mark(tile)
    }

    /// The marks of all its tiles.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Each tile's chance of holding a ship, and the number of layouts.
    pub fn odds(&self) -> &Odds {
        &self.odds
    }

    /// The tiles that can still be fired at, row by row. There are none once the fleet is sunk.
    pub fn legal(&self) -> impl Iterator<Item = Tile> + Clone {
        self.rules
            .size()
            .tiles()
            .filter(|&tile| !self.is_over && self.mark(tile) == GridMark::Unshot)
    }

    fn is_all_sunk(&self) -> bool {
        let hits = self.grid.marks().iter().filter(|mark| mark.is_hit()).count();
        let has_sunk = |(group, beliefs): (&Group, &Vec<f64>)| {
            group
                .places
                .iter()
                .zip(beliefs)
                .all(|(&it, &belief)| belief == 0.0 || self.evidence.is_sunk(it))
        };
        hits >= self.rules.fleet().tile_count()
            || (self.evidence.has_heads() && self.has_layouts() && self.groups().all(has_sunk))
    }

    /// Asks whether `tile` is one of the [legal](Position::legal) ones.
    ///
    /// # Errors
    /// With the reason why it is not.
    pub fn check(&self, tile: Tile) -> Result<(), Refusal> {
        match self.mark(tile) {
            _ if !self.rules.size().contains(tile) => {
                Err(Refusal::OffBoard(tile, self.rules.size()))
            }
            GridMark::Unshot if self.is_over => Err(Refusal::GameOver),
            GridMark::Unshot => Ok(()),
            GridMark::Island => Err(Refusal::Island(tile)),
            _ => Err(Refusal::AlreadyShot(tile)),
        }
    }

    /// Each tile's chance of holding this `ship`.
    pub fn ship_odds(&self, ship: ShipId) -> TileValues {
        let (size, mut values) = (self.rules.size(), vec![0.0; self.rules.size().area()]);
        for (placement, chance) in self.places_of(ship) {
            placement
                .tiles()
                .filter_map(|tile| size.index(tile))
                .for_each(|at| values[at] += chance);
        }
        values.iter_mut().for_each(|chance: &mut f64| *chance = chance.min(1.0));
        TileValues { size, values }
    }

    /// Each place where `ship` can lie, with its chance. The likeliest comes first.
    pub fn placements(&self, ship: ShipId) -> Vec<(Placement, f64)> {
        let mut places = self.places_of(ship);
        sort_by(&mut places, |&(_, chance)| -chance);
        places
    }

    fn places_of(&self, ship: ShipId) -> Vec<(Placement, f64)> {
        if let Some((group, beliefs)) = self.groups().find(|(it, _)| it.ships.contains(&ship)) {
            let places = group.places.iter().zip(beliefs).filter(|&(_, &belief)| belief > 0.0);
            return places
                .map(|(it, belief)| (it.placement, belief / group.ships.len() as f64))
                .collect();
        }
        let settled = self.evidence.settled.iter().filter(|it| it.0 == ship && self.has_layouts());
        settled.map(|&(_, placement)| (placement, 1.0)).collect()
    }

    fn groups(&self) -> impl Iterator<Item = (&Group, &Vec<f64>)> + Clone {
        self.evidence.groups.iter().zip(&self.beliefs)
    }

    /// The tile to fire at: the likeliest or, if ships sink by their heads, the one that does most to
    /// find those. `None` if the fleet is sunk, or no layout fits.
    pub fn best(&self) -> Option<Tile> {
        self.advise(1).first().copied()
    }

    /// A move of `count` tiles to suggest to a person: the likeliest tile and, for a volley, the
    /// others that go best with it.
    pub fn advise(&self, count: usize) -> Vec<Tile> {
        let count = if self.has_layouts() { count } else { 0 };
        let chances = |evidence: &Evidence, beliefs: &Beliefs| match evidence.has_heads() {
            true => heads::scores(evidence, beliefs),
            false => evidence.per_tile(beliefs, |_| 1.0),
        };
        let first = |tied: &[Tile]| tied.first().copied();
        volley::spread(self.legal(), &self.evidence, self.beliefs.clone(), count, chances, first)
    }

    /// Prepares to draw layouts that fit this position.
    pub fn sampler(&self) -> Sampler {
        Sampler::of(&self.rules, self.evidence.clone())
    }
}

/// Positions are equal if they have the same rules, marks and odds.
impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        (&self.rules, &self.grid, &self.odds) == (&other.rules, &other.grid, &other.odds)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position of {} layouts:\n{}", self.odds.layouts(), self.grid)
    }
}
