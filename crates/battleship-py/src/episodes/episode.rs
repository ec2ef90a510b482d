//! One shooter's episodes, one after another.

use super::{batch::OddsMethod, fleets::Fleets};
use crate::{cache, planes::Planes, values::invalid};
use battleship_bots::{Odds, Tracker};
use battleship_core::{Firing, Game, Player, Refusal, Size, Tile, Volley};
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
    named: Volley,
}

impl Progress {
    pub fn seed_plus_episodes(&self) -> u64 {
        self.seed.wrapping_add(self.started)
    }
}

#[derive(Clone, Debug)]
pub struct Episode {
    pub progress: Progress,
    planes: Planes,
    /// Empty until they are worked out for this position.
    odds: Vec<f32>,
    margin: f64,
    tracker: Tracker,
}

impl Episode {
    pub fn new(game: Game) -> PyResult<Self> {
        Self::resume(Progress { game, seed: 0, started: 0, steps: 0, named: Volley::default() })
    }

    pub fn resume(progress: Progress) -> PyResult<Self> {
        let view = progress.game.view(Player::First);
        if !progress.named.tiles().is_empty() {
            view.check_tiles(progress.named.tiles()).map_err(invalid)?;
        }
        let planes = Planes::of(&view)?;
        Ok(Self {
            progress,
            planes,
            odds: Vec::new(),
            margin: 0.0,
            tracker: cache::sharing(Tracker::new()),
        })
    }

    pub fn reseed(&mut self, seed: u64) {
        (self.progress.seed, self.progress.started) = (seed, 0);
    }

    pub fn reset(&mut self, fleets: &mut Fleets) -> PyResult<()> {
        let Progress { game, seed, started, steps, named } = &mut self.progress;
        let layout = fleets.take(game.rules(), *seed, *started)?;
        *game = Game::new(game.rules(), [layout]).map_err(invalid)?;
        (*started, *steps) = (started.wrapping_add(1), 0);
        *named = Volley::default();
        self.planes.clear();
        self.odds.clear();
        Ok(())
    }

    /// A tile that is shot or named already changes nothing.
    #[inline(always)]
    pub fn step(&mut self, tile: Tile) {
        self.progress.steps = self.progress.steps.saturating_add(1);
        match self.progress.game.fire(tile) {
            Ok(shot) => self.planes.add(self.progress.game.rules(), shot),
            Err(Refusal::TileCount { .. }) => self.name(tile),
            Err(_) => {}
        }
        self.odds.clear();
    }

    /// Adds a tile to the volley, and fires that once it is whole.
    fn name(&mut self, tile: Tile) {
        let Progress { game, named, .. } = &mut self.progress;
        let view = game.view(Player::First);
        let whole = named.add(&view, &[tile]).ok().and_then(|()| named.take_if_whole(&view));
        let before = game.history().len();
        if whole.is_some_and(|tiles| game.fire_as(Player::First, &tiles).is_ok()) {
            game.history()[before..].iter().for_each(|&shot| self.planes.add(game.rules(), shot));
        }
    }

    #[inline]
    pub fn is_terminated(&self) -> bool {
        self.progress.game.turn().is_none()
    }

    /// The user's limit of `most_steps` also marks an episode that ends with its last step, as
    /// Gymnasium's `TimeLimit` does.
    #[inline]
    pub fn is_truncated(&self, most_steps: usize) -> bool {
        let steps = self.progress.steps;
        steps >= most_steps || (!self.is_terminated() && steps >= STEPS_A_TILE * self.planes.area())
    }

    #[inline]
    pub fn has_ended(&self, most_steps: usize) -> bool {
        self.is_terminated() || self.is_truncated(most_steps)
    }

    pub fn work_out_odds(&mut self, method: OddsMethod) {
        if self.odds.is_empty() {
            let view = self.progress.game.view(Player::First);
            let odds = match method {
                OddsMethod::Counted => self.tracker.odds(&view),
                OddsMethod::Estimated => Odds::estimate(&view),
            };
            self.odds.extend(odds.size().tiles().map(|tile| odds.chance(tile) as f32));
            self.margin = odds.margin();
        }
    }

    pub fn margin(&self) -> f64 {
        self.margin
    }

    /// Without the odds.
    pub fn plane_count(&self) -> usize {
        self.planes.count() + usize::from(self.has_volleys())
    }

    fn has_volleys(&self) -> bool {
        self.progress.game.rules().firing() == Firing::Volley
    }

    pub fn size(&self) -> Size {
        self.progress.game.rules().size()
    }

    /// Appends its planes, and where there are volleys one of the tiles that are named.
    #[inline]
    pub fn observe<T: From<i8> + Copy>(&self, cells: &mut Vec<T>) {
        self.planes.append_to(cells);
        if self.has_volleys() {
            cells.resize(cells.len() + self.planes.area(), 0.into());
            self.mark_named(cells, 1.into());
        }
    }

    /// Appends a 1 for each tile that is not shot or named yet, and a 0 for the others.
    #[inline]
    pub fn mask(&self, cells: &mut Vec<i8>) {
        self.planes.append_unshot(cells);
        self.mark_named(cells, 0);
    }

    /// In the last plane of `cells`.
    #[inline]
    fn mark_named<T: Copy>(&self, cells: &mut [T], mark: T) {
        let start = cells.len() - self.planes.area();
        let named = self.progress.named.tiles().iter().filter_map(|&tile| self.size().index(tile));
        named.for_each(|at| cells[start + at] = mark);
    }

    pub fn odds(&self) -> &[f32] {
        &self.odds
    }
}
