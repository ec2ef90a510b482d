//! Episodes that are stepped together, without Python.

use super::{episode::Episode, fleets::Fleets};
use crate::{
    values::invalid,
    waiting::{self, Interest},
};
use battleship_core::{Size, Tile};
use pyo3::PyResult;

/// What happens to an episode that has ended. These are the autoreset modes of Gymnasium.
#[derive(Clone, Copy, PartialEq)]
pub enum Autoreset {
    /// The next step starts it again, and its action is ignored.
    NextStep,
    /// The step that ends it also starts it again.
    SameStep,
    /// It waits for a reset.
    Disabled,
}

/// How the plane of odds is made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OddsMethod {
    Counted,
    Estimated,
}

#[derive(Clone, Debug)]
pub struct Batch {
    /// There is at least one, and all have the same rules.
    pub episodes: Vec<Episode>,
    pub fleets: Fleets,
    pub odds: Option<OddsMethod>,
}

/// What one step did to each episode.
pub struct Step {
    pub rewards: Vec<f64>,
    pub terminated: Vec<bool>,
    pub truncated: Vec<bool>,
    /// The episodes that ended and were started again in this same step, as they were at their end.
    pub replaced: Vec<Episode>,
}

impl Batch {
    pub fn first(&self) -> &Episode {
        &self.episodes[0]
    }

    /// Starts the next episode of those that are `chosen`, or with a seed the first of that seed.
    pub fn reset(
        &mut self,
        seeds: &[Option<u64>],
        chosen: &[bool],
        interest: &Interest,
    ) -> PyResult<()> {
        if let Some(&Some(seed)) = seeds.first()
            && !chosen.contains(&false)
        {
            self.fleets.go_to(seed);
        }
        for ((episode, seed), &is_chosen) in self.episodes.iter_mut().zip(seeds).zip(chosen) {
            if is_chosen && !interest.is_lost() {
                seed.iter().for_each(|&seed| episode.reseed(seed));
                episode.reset(&mut self.fleets)?;
            }
        }
        work_out_odds(self.odds, &mut self.episodes, interest);
        Ok(())
    }

    /// The tile of each of `actions`, or `None` where the episode is to start again instead.
    pub fn tiles(
        &self,
        actions: &[i64],
        autoreset: Autoreset,
        most_steps: usize,
    ) -> PyResult<Vec<Option<Tile>>> {
        let (size, count) = (self.first().size(), self.episodes.len());
        if actions.len() != count {
            return Err(invalid(format!("expected {count} actions, not {}", actions.len())));
        }
        let mut tiles = Vec::with_capacity(count);
        for (episode, &action) in self.episodes.iter().zip(actions) {
            if !episode.has_ended(most_steps) {
                tiles.push(Some(tile(size, action)?));
            } else if autoreset == Autoreset::Disabled {
                let number = tiles.len();
                return Err(invalid(format!(
                    "the episode of environment {number} has ended; start it again with \
                     reset(options={{'reset_mask': ...}})"
                )));
            } else {
                tiles.push(None);
            }
        }
        Ok(tiles)
    }

    /// Fires one of [`Batch::tiles`] in each episode.
    pub fn step(
        &mut self,
        tiles: &[Option<Tile>],
        autoreset: Autoreset,
        most_steps: usize,
        interest: &Interest,
    ) -> PyResult<Step> {
        let rewards = tiles.iter().map(|tile| tile.map_or(0.0, |_| -1.0)).collect();
        let [terminated, truncated] = [vec![false; tiles.len()], vec![false; tiles.len()]];
        let mut step = Step { rewards, terminated, truncated, replaced: Vec::new() };
        for (at, (episode, &tile)) in self.episodes.iter_mut().zip(tiles).enumerate() {
            if let Some(tile) = tile {
                episode.step(tile);
                step.terminated[at] = episode.is_terminated();
                step.truncated[at] = episode.is_truncated(most_steps);
                if autoreset != Autoreset::SameStep || !episode.has_ended(most_steps) {
                    continue;
                }
                step.replaced.push(episode.clone());
            }
            if !interest.is_lost() {
                episode.reset(&mut self.fleets)?;
            }
        }
        work_out_odds(self.odds, &mut self.episodes, interest);
        work_out_odds(self.odds, &mut step.replaced, interest);
        Ok(step)
    }
}

pub fn work_out_odds(method: Option<OddsMethod>, episodes: &mut [Episode], interest: &Interest) {
    if let Some(method) = method.filter(|_| !episodes.is_empty()) {
        waiting::on_all_cores(episodes, interest, |episode| episode.work_out_odds(method));
    }
}

#[inline]
pub fn tile(size: Size, action: i64) -> PyResult<Tile> {
    let (tiles, columns) = (size.area() as u16, u16::from(size.columns()));
    let index = u16::try_from(action).ok().filter(|&index| index < tiles);
    let tile = index.map(|index| Tile::new((index / columns) as u8, (index % columns) as u8));
    tile.ok_or_else(|| invalid(format!("an action is from 0 to {}, not {action}", tiles - 1)))
}
