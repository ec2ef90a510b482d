//! One shooter's episodes, one after another.

use super::fleets::Fleets;
use crate::{planes::Planes, values::invalid};
use battleship_bots::Tracker;
use battleship_core::{Firing, Game, Player, Tile};
use battleship_store::SharedCache;
use pyo3::PyResult;
use serde::{Deserialize, Serialize};

/// An episode is cut off after so many steps for each tile.
const STEPS_A_TILE: usize = 4;

/// All that a pickle needs.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Progress {
    pub game: Game,
    seed: u64,
    /// The episodes that have started since it was seeded.
    started: u64,
    steps: usize,
    /// The tiles of a volley so far.
    named: Vec<Tile>,
}

#[derive(Clone, Debug)]
pub struct Episode {
    pub progress: Progress,
    planes: Planes,
    pub mask: Vec<i8>,
    /// Empty until they are counted for this position.
    odds: Vec<f32>,
    tracker: Tracker,
}

impl Episode {
    pub fn new(game: Game, seed: u64) -> PyResult<Self> {
        Self::resume(Progress { game, seed, started: 0, steps: 0, named: Vec::new() })
    }

    pub fn resume(progress: Progress) -> PyResult<Self> {
        let view = progress.game.view(Player::First);
        if !progress.named.is_empty() {
            view.check_tiles(&progress.named).map_err(invalid)?;
        }
        let is_open =
            |tile: Tile| view.target().outcome(tile).is_none() && !progress.named.contains(&tile);
        let (planes, mask) = (
            Planes::of(&view)?,
            view.rules().size().tiles().map(|tile| is_open(tile).into()).collect(),
        );
        Ok(Self {
            progress,
            planes,
            mask,
            odds: Vec::new(),
            tracker: Tracker::new().sharing(SharedCache::get()),
        })
    }

    pub fn reseed(&mut self, seed: u64) {
        (self.progress.seed, self.progress.started) = (seed, 0);
    }

    pub fn reset(&mut self, fleets: &mut Fleets) -> PyResult<()> {
        let Progress { game, seed, started, steps, named } = &mut self.progress;
        fleets.start(game, *seed, *started)?;
        (*started, *steps) = (started.wrapping_add(1), 0);
        named.clear();
        self.planes.clear();
        self.mask.fill(1);
        self.odds.clear();
        Ok(())
    }

    /// `action` is the index of a tile.
    #[inline]
    pub fn step(&mut self, action: usize) {
        let Progress { game, steps, named, .. } = &mut self.progress;
        *steps = steps.saturating_add(1);
        if game.turn().is_none() || std::mem::take(&mut self.mask[action]) == 0 {
            return;
        }
        let columns = usize::from(game.rules().size().columns());
        let (tile, before) =
            (Tile::new((action / columns) as u8, (action % columns) as u8), game.history().len());
        // Only a volley that still lacks tiles is refused.
        if game.fire(tile).is_err() {
            named.push(tile);
            if named.len() < game.tiles_due() || game.fire_as(Player::First, named).is_err() {
                return;
            }
            named.clear();
        }
        game.history()[before..].iter().for_each(|&shot| self.planes.add(game.rules(), shot));
        self.odds.clear();
    }

    #[inline]
    pub fn is_terminated(&self) -> bool {
        self.progress.game.turn().is_none()
    }

    #[inline]
    pub fn is_truncated(&self) -> bool {
        !self.is_terminated() && self.progress.steps >= STEPS_A_TILE * self.mask.len()
    }

    pub fn count_odds(&mut self) {
        if self.odds.is_empty() {
            let odds = self.tracker.odds(&self.progress.game.view(Player::First));
            self.odds.extend(odds.size().tiles().map(|tile| odds.chance(tile) as f32));
        }
    }

    /// Without the odds.
    pub fn plane_count(&self) -> usize {
        self.planes.count() + usize::from(self.has_volleys())
    }

    fn has_volleys(&self) -> bool {
        self.progress.game.rules().firing() == Firing::Volley
    }

    /// Appends its planes, and where there are volleys one of the tiles that are named.
    #[inline]
    pub fn observe<T: From<i8> + Copy>(&self, cells: &mut Vec<T>) {
        cells.extend(self.planes.cells().iter().map(|&cell| T::from(cell)));
        if self.has_volleys() {
            let (start, size) = (cells.len(), self.progress.game.rules().size());
            cells.resize(start + size.area(), 0.into());
            self.progress
                .named
                .iter()
                .filter_map(|&tile| size.index(tile))
                .for_each(|at| cells[start + at] = 1.into());
        }
    }

    pub fn odds(&self) -> &[f32] {
        &self.odds
    }
}
