//! The engine of the Gymnasium environments: any number of episodes, stepped in one call.

mod episode;
mod fleets;

use crate::{
    layout,
    pickling::{Reduced, reduce, restore},
    rules::PyRules,
    values::{self, invalid},
    view::PyView,
    waiting::{self, Interest, Length},
};
use battleship_bots::Contest;
use battleship_core::{Game, Letters, Player, SeededRandom, Size, Tile};
use episode::{Episode, Progress};
use fleets::{Fleets, Source};
use numpy::{
    Element, IntoPyArray, PyArray1, PyReadonlyArray1,
    ndarray::{ArrayD, IxDyn},
};
use pyo3::prelude::*;

/// A gigabyte of floats.
const MOST_OBSERVED: usize = 1 << 28;
const MOST_EPISODES: u64 = 1 << 20;

type Array<'py> = Bound<'py, PyAny>;
type Flags<'py> = Bound<'py, PyArray1<bool>>;

/// What `battleship.envs` stands on. With `count=None` it is one episode, without a batch axis.
#[pyclass(module = "battleship._core")]
#[derive(Debug)]
pub struct Episodes {
    state: (Vec<Episode>, Fleets),
    letters: Letters,
    has_odds: bool,
    is_batch: bool,
}

impl Episodes {
    fn first(&self) -> &Episode {
        &self.state.0[0]
    }

    /// Does `work`, and then counts the odds if they are wanted.
    fn advance(
        &mut self,
        py: Python<'_>,
        starts_any: bool,
        work: impl FnOnce(&mut [Episode], &mut Fleets, &Interest) -> PyResult<()> + Send + 'static,
    ) -> PyResult<()> {
        let (has_odds, is_plain) =
            (self.has_odds, Length::under(self.first().progress.game.rules()) == Length::Short);
        let is_quick = !has_odds && (!starts_any || self.state.1.is_quick(is_plain));
        if is_quick {
            return work(&mut self.state.0, &mut self.state.1, &Interest::default());
        }
        let length =
            if is_plain && self.state.0.len() <= 16 { Length::Short } else { Length::Long };
        waiting::change(py, length, &mut self.state, move |(episodes, fleets), interest| {
            work(episodes, fleets, interest)?;
            if has_odds {
                waiting::on_all_cores(episodes.iter_mut(), interest, |episodes| {
                    episodes.for_each(Episode::count_odds)
                });
            }
            Ok(())
        })?
    }

    fn array<'py, T: Element>(
        &self,
        py: Python<'py>,
        shape: &[usize],
        fill: impl Fn(&Episode, &mut Vec<T>),
    ) -> PyResult<Array<'py>> {
        let mut cells = Vec::with_capacity(self.state.0.len() * shape.iter().product::<usize>());
        self.state.0.iter().for_each(|episode| fill(episode, &mut cells));
        let mut batched = [self.state.0.len(); 4];
        batched[1..=shape.len()].copy_from_slice(shape);
        let shape = IxDyn(&batched[usize::from(!self.is_batch)..=shape.len()]);
        Ok(ArrayD::from_shape_vec(shape, cells).map_err(invalid)?.into_pyarray(py).into_any())
    }

    fn observations<'py>(&self, py: Python<'py>) -> PyResult<Array<'py>> {
        let shape: [usize; 3] = self.shape().into();
        match self.has_odds {
            false => self.array::<i8>(py, &shape, Episode::observe),
            true => self.array::<f32>(py, &shape, |episode, cells| {
                episode.observe(cells);
                cells.extend(episode.odds());
            }),
        }
    }

    #[inline]
    fn tile(size: Size, action: i64) -> PyResult<Tile> {
        let (tiles, columns) = (size.area() as u16, u16::from(size.columns()));
        let index = u16::try_from(action).ok().filter(|&index| index < tiles);
        let tile = index.map(|index| Tile::new((index / columns) as u8, (index % columns) as u8));
        tile.ok_or_else(|| invalid(format!("an action is from 0 to {}, not {action}", tiles - 1)))
    }

    fn flags<'py>(&self, py: Python<'py>, flag: impl Fn(&Episode) -> bool) -> Flags<'py> {
        PyArray1::from_iter(py, self.state.0.iter().map(flag))
    }
}

#[pymethods]
impl Episodes {
    #[new]
    #[pyo3(signature = (rules, count, odds, hidden_by, layouts))]
    fn new(
        rules: &Bound<'_, PyAny>,
        count: Option<&Bound<'_, PyAny>>,
        odds: bool,
        hidden_by: Option<&str>,
        layouts: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        let (py, PyRules { rules, letters }) = (rules.py(), PyRules::of(rules)?);
        let (rules, seed) = (Contest::alone(&rules, 0).rules().clone(), values::seed(None)?);
        let source = match (hidden_by, layouts) {
            (None, None) => Source::Uniform,
            (Some(level), None) => Source::HiddenBy(level.parse().map_err(invalid)?),
            (None, Some(layouts)) => {
                let layouts = layout::layouts(layouts, 1_000_000)?;
                Contest::on_layouts(&rules, layouts.clone(), 0)
                    .map(|_| Source::Given(layouts.into()))
                    .map_err(invalid)?
            }
            (Some(_), Some(_)) => return Err(invalid("give hidden_by or layouts, not both")),
        };
        let (game, fleets) = waiting::run(py, Length::Long, move |_| {
            let game = match &source {
                Source::Given(layouts) => {
                    Game::new(&rules, layouts.first().cloned()).map_err(invalid)?
                }
                _ => Game::random(&rules, &mut SeededRandom::new(0)).map_err(invalid)?,
            };
            PyResult::Ok((game, Fleets::new(&rules, source)))
        })??;
        let first = Episode::new(game, seed)?;
        let most = MOST_EPISODES
            .min((MOST_OBSERVED / (first.plane_count() + 1) / first.size().area()) as u64);
        let size = count.map_or(Ok(1), |count| values::whole(count, "num_envs", 1, most))?;
        let mut episodes = vec![first; size as usize];
        episodes.iter_mut().zip(seed..).for_each(|(episode, seed)| episode.reseed(seed));
        Ok(Self { state: (episodes, fleets), letters, has_odds: odds, is_batch: count.is_some() })
    }

    /// Of one observation.
    #[getter]
    fn shape(&self) -> (usize, usize, usize) {
        let size = self.first().size();
        (
            self.first().plane_count() + usize::from(self.has_odds),
            size.rows().into(),
            size.columns().into(),
        )
    }

    /// Starts the next episode of those that are `chosen`, or with a seed the first of that seed.
    fn reset<'py>(
        &mut self,
        py: Python<'py>,
        seeds: Vec<Option<Bound<'py, PyAny>>>,
        chosen: Vec<bool>,
    ) -> PyResult<Array<'py>> {
        if seeds.len() != self.state.0.len() || chosen.len() != seeds.len() {
            return Err(invalid(format!(
                "expected one for each of the {} environments",
                self.state.0.len()
            )));
        }
        let seeds =
            seeds.iter().map(|seed| seed.as_ref().map(|seed| values::seed(Some(seed))).transpose());
        let seeds: Vec<_> = seeds.collect::<PyResult<_>>()?;
        self.advance(py, true, move |episodes, fleets, interest| {
            let all = episodes
                .iter_mut()
                .zip(seeds)
                .zip(chosen)
                .filter(|(_, is_chosen)| *is_chosen && !interest.is_lost());
            all.into_iter().try_for_each(|((episode, seed), _)| {
                seed.into_iter().for_each(|seed| episode.reseed(seed));
                episode.reset(fleets)
            })
        })?;
        self.observations(py)
    }

    /// The observation, and whether the episode is terminated or truncated.
    fn step<'py>(&mut self, action: &Bound<'py, PyAny>) -> PyResult<(Array<'py>, bool, bool)> {
        let number = action.extract().or_else(|_| {
            values::whole(action, "an action", 0, i64::MAX as u64).map(u64::cast_signed)
        })?;
        let (py, tile) = (action.py(), Self::tile(self.first().size(), number)?);
        self.state.0[0].step(tile);
        if self.has_odds {
            self.advance(py, false, |_, _, _| Ok(()))?;
        }
        Ok((self.observations(py)?, self.first().is_terminated(), self.first().is_truncated()))
    }

    /// As `step` with the rewards, for all. One that has ended starts again instead.
    fn step_all<'py>(
        &mut self,
        actions: PyReadonlyArray1<'py, i64>,
    ) -> PyResult<(Array<'py>, Bound<'py, PyArray1<f64>>, Flags<'py>, Flags<'py>)> {
        let (py, actions) = (actions.py(), actions.as_array());
        if actions.len() != self.state.0.len() {
            return Err(invalid(format!(
                "expected {} actions, not {}",
                self.state.0.len(),
                actions.len()
            )));
        }
        let has_ended = |episode: &Episode| episode.is_terminated() || episode.is_truncated();
        let (size, mut steps) = (self.first().size(), Vec::with_capacity(actions.len()));
        for (episode, &action) in self.state.0.iter().zip(&actions) {
            steps.push(if has_ended(episode) { None } else { Some(Self::tile(size, action)?) });
        }
        let rewards = PyArray1::from_iter(py, steps.iter().map(|step| step.map_or(0.0, |_| -1.0)));
        self.advance(py, steps.contains(&None), move |episodes, fleets, interest| {
            episodes.iter_mut().zip(steps).try_for_each(|(episode, step)| match step {
                Some(tile) => {
                    episode.step(tile);
                    Ok(())
                }
                None if interest.is_lost() => Ok(()),
                None => episode.reset(fleets),
            })
        })?;
        // The observations come last, as they push the episodes out of the processor's cache.
        let terminated = self.flags(py, Episode::is_terminated);
        let truncated = self.flags(py, Episode::is_truncated);
        Ok((self.observations(py)?, rewards, terminated, truncated))
    }

    /// 1 for each tile that is not shot or named yet.
    fn masks<'py>(&self, py: Python<'py>) -> PyResult<Array<'py>> {
        self.array(py, &[self.first().size().area()], Episode::mask)
    }

    /// What each shooter knows.
    fn views(&self) -> Vec<PyView> {
        let view = |episode: &Episode| episode.progress.game.view(Player::First).into_owned();
        self.state
            .0
            .iter()
            .map(|episode| PyView::new(view(episode), self.letters, Default::default()))
            .collect()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        let progress = Vec::from_iter(self.state.0.iter().map(|episode| &episode.progress));
        reduce::<Self>(
            py,
            (progress, &self.state.1.source, self.letters, self.has_odds, self.is_batch),
        )
    }

    #[staticmethod]
    fn _restore(py: Python<'_>, text: &str) -> PyResult<Self> {
        let (progress, source, letters, has_odds, is_batch): (Vec<Progress>, _, _, _, _) =
            restore(text)?;
        let rules = progress.first().map(|first| first.game.rules().clone());
        let rules = rules.filter(|rules| progress.iter().all(|one| one.game.rules() == rules));
        let rules = rules
            .ok_or_else(|| invalid("the pickle is damaged: its games have no rules in common"))?;
        let fleets = waiting::run(py, Length::Long, move |_| Fleets::new(&rules, source))?;
        let episodes = progress.into_iter().map(Episode::resume).collect::<PyResult<_>>()?;
        Ok(Self { state: (episodes, fleets), letters, has_odds, is_batch })
    }
}
