//! The engine of the Gymnasium environments: any number of episodes, stepped in one call.

mod batch;
mod episode;
mod fleets;

use crate::{
    cache, layout,
    pickling::{Reduced, reduce, restore},
    rules::PyRules,
    shared::Shared,
    values::{self, invalid},
    view::PyView,
    waiting::{self, Interest, Length},
};
use batch::{Autoreset, Batch, OddsMethod};
use battleship_bots::{Contest, Tracker};
use battleship_core::{Letters, Player, Rules};
use episode::{Episode, Progress};
use fleets::{Fleets, Source};
use numpy::{
    Element, IntoPyArray, PyArray1, PyArrayMethods,
    ndarray::{ArrayD, IxDyn},
};
use pyo3::{intern, prelude::*, types::PyDict};
use serde::{Deserialize, Serialize};

/// A gigabyte of floats.
const MOST_OBSERVED: usize = 1 << 28;
const MOST_EPISODES: u64 = 1 << 20;

type Array<'py> = Bound<'py, PyAny>;
type Info<'py> = Bound<'py, PyDict>;
type Column<'py, T> = Bound<'py, PyArray1<T>>;
/// The observations, the rewards, which episodes are terminated and which truncated, and any that
/// ended and were started again in the same step.
type Stepped<'py> =
    (Array<'py>, Column<'py, f64>, Column<'py, bool>, Column<'py, bool>, Option<Episodes>);

/// What `battleship.envs` stands on. With `count=None` it is one episode, without a batch axis.
#[pyclass(module = "battleship._core", frozen)]
#[derive(Debug)]
pub struct Episodes {
    batch: Shared<Batch>,
    letters: Letters,
    is_batch: bool,
}

/// What a pickle holds.
#[derive(Serialize, Deserialize)]
struct Stored {
    progress: Vec<Progress>,
    source: Source,
    letters: Letters,
    has_odds: bool,
    is_batch: bool,
    #[serde(default)]
    next_layout: Option<u64>,
}

fn odds_method(rules: &Rules) -> OddsMethod {
    match cache::sharing(Tracker::new()).is_quick_under(rules) {
        true => OddsMethod::Counted,
        false => OddsMethod::Estimated,
    }
}

impl Episodes {
    /// Does `work` on the batch. Work that takes a while runs without the GIL, and Ctrl-C undoes it.
    fn advance<T: Send + 'static>(
        &self,
        py: Python<'_>,
        may_start_episodes: bool,
        work: impl FnOnce(&mut Batch, &Interest) -> PyResult<T> + Clone + Send + 'static,
    ) -> PyResult<T> {
        let batch = self.batch.get();
        if batch.odds.is_none() && (!may_start_episodes || batch.fleets.is_quick()) {
            drop(batch);
            return self.batch.edit(|batch| work(batch, &Interest::default()));
        }
        let is_few = batch.episodes.len() <= 16;
        let length =
            if is_few { Length::under(batch.first().progress.game.rules()) } else { Length::Long };
        self.batch.change(py, length, work)?
    }

    fn array<'py, T: Element>(
        &self,
        py: Python<'py>,
        batch: &Batch,
        shape: &[usize],
        fill: impl Fn(&Episode, &mut Vec<T>),
    ) -> PyResult<Array<'py>> {
        let count = batch.episodes.len();
        let mut cells = Vec::with_capacity(count * shape.iter().product::<usize>());
        batch.episodes.iter().for_each(|episode| fill(episode, &mut cells));
        let mut batched = [count; 4];
        batched[1..=shape.len()].copy_from_slice(shape);
        let shape = IxDyn(&batched[usize::from(!self.is_batch)..=shape.len()]);
        Ok(ArrayD::from_shape_vec(shape, cells).map_err(invalid)?.into_pyarray(py).into_any())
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
        let source = match (hidden_by, layouts) {
            (None, None) => Source::Uniform,
            (Some(level), None) => Source::HiddenBy(level.parse().map_err(invalid)?),
            (None, Some(layouts)) => Source::Given(layout::layouts(layouts, 1_000_000)?.into()),
            (Some(_), Some(_)) => return Err(invalid("give hidden_by or layouts, not both")),
        };
        let (game, fleets, odds) = waiting::run(py, Length::Long, move |_| {
            let mut fleets = Fleets::new(&rules, source);
            let layouts = match &fleets {
                Fleets::Given { layouts, .. } => layouts.to_vec(),
                _ => vec![fleets.take(&rules, 0, 0)?],
            };
            // A contest checks the layouts, and knows the rules for one who shoots alone.
            let contest = Contest::on_layouts(&rules, layouts, 0).map_err(invalid)?;
            let game = contest.start(0).map_err(invalid)?;
            PyResult::Ok((game, fleets, odds.then(|| odds_method(contest.rules()))))
        })??;
        let first = Episode::new(game)?;
        let most = MOST_EPISODES
            .min((MOST_OBSERVED / (first.plane_count() + 1) / first.size().area()) as u64);
        let size = count.map_or(Ok(1), |count| values::whole(count, "num_envs", 1, most))?;
        let batch = Shared::new(Batch { episodes: vec![first; size as usize], fleets, odds });
        Ok(Self { batch, letters, is_batch: count.is_some() })
    }

    /// The shape of one observation.
    #[getter]
    fn shape(&self) -> (usize, usize, usize) {
        let batch = self.batch.get();
        let (planes, size) = (batch.first().plane_count(), batch.first().size());
        (planes + usize::from(batch.odds.is_some()), size.rows().into(), size.columns().into())
    }

    /// Starts the next episode of those that are `chosen`, or with a seed the first of that seed.
    fn reset<'py>(
        &self,
        py: Python<'py>,
        seeds: Vec<Option<u64>>,
        chosen: Vec<bool>,
    ) -> PyResult<Array<'py>> {
        let count = self.batch.get().episodes.len();
        if seeds.len() != count || chosen.len() != count {
            return Err(invalid(format!("expected one for each of the {count} environments")));
        }
        self.advance(py, true, move |batch, interest| batch.reset(&seeds, &chosen, interest))?;
        self.observations(py)
    }

    /// Steps the only episode. Returns the observation, whether it is terminated or truncated, and
    /// the `info`. Each further call from Python would add a tenth to the time of a step.
    fn step<'py>(
        &self,
        action: &Bound<'py, PyAny>,
    ) -> PyResult<(Array<'py>, bool, bool, Info<'py>)> {
        let number = action.extract().or_else(|_| {
            values::whole(action, "an action", 0, i64::MAX as u64).map(u64::cast_signed)
        })?;
        let (terminated, truncated) =
            self.advance(action.py(), false, move |batch, interest| {
                let tile = batch::tile(batch.first().size(), number)?;
                batch.episodes[0].step(tile);
                batch::work_out_odds(batch.odds, &mut batch.episodes, interest);
                Ok((batch.first().is_terminated(), batch.first().is_truncated(usize::MAX)))
            })?;
        Ok((self.observations(action.py())?, terminated, truncated, self.info(action.py())?))
    }

    /// Gymnasium's `info` of the only episode.
    fn info<'py>(&self, py: Python<'py>) -> PyResult<Info<'py>> {
        let info = PyDict::new(py);
        info.set_item(intern!(py, "action_mask"), self.masks(py)?)?;
        let margin = {
            let batch = self.batch.get();
            batch.odds.map(|_| batch.first().margin())
        };
        if let Some(margin) = margin {
            info.set_item(intern!(py, "margin"), margin)?;
        }
        Ok(info)
    }

    /// Steps all the episodes. `autoreset` is the value of one of Gymnasium's modes.
    fn step_all<'py>(
        &self,
        actions: &Column<'py, i64>,
        autoreset: &str,
        most_steps: Option<usize>,
    ) -> PyResult<Stepped<'py>> {
        let autoreset = match autoreset {
            "NextStep" => Autoreset::NextStep,
            "SameStep" => Autoreset::SameStep,
            "Disabled" => Autoreset::Disabled,
            _ => return Err(invalid("this autoreset mode is not known")),
        };
        let (py, actions) = (actions.py(), actions.to_vec().map_err(invalid)?);
        let most_steps = most_steps.unwrap_or(usize::MAX);
        // Drawing a fleet may be slow, but most steps draw none.
        let may_start_episodes = autoreset == Autoreset::SameStep
            || self.batch.get().episodes.iter().any(|episode| episode.has_ended(most_steps));
        let step = self.advance(py, may_start_episodes, move |batch, interest| {
            let tiles = batch.tiles(&actions, autoreset, most_steps)?;
            batch.step(&tiles, autoreset, most_steps, interest)
        })?;
        let replaced = (!step.replaced.is_empty()).then(|| {
            let Batch { fleets, odds, .. } = &*self.batch.get();
            let batch = Batch { episodes: step.replaced, fleets: fleets.clone(), odds: *odds };
            Self { batch: Shared::new(batch), ..*self }
        });
        Ok((
            self.observations(py)?,
            step.rewards.into_pyarray(py),
            step.terminated.into_pyarray(py),
            step.truncated.into_pyarray(py),
            replaced,
        ))
    }

    /// The planes of each episode.
    fn observations<'py>(&self, py: Python<'py>) -> PyResult<Array<'py>> {
        let (shape, batch): ([usize; 3], _) = (self.shape().into(), self.batch.get());
        match batch.odds {
            None => self.array::<i8>(py, &batch, &shape, Episode::observe),
            Some(_) => self.array::<f32>(py, &batch, &shape, |episode, cells| {
                episode.observe(cells);
                cells.extend(episode.odds());
            }),
        }
    }

    /// 1 for each tile that is not shot or named yet.
    fn masks<'py>(&self, py: Python<'py>) -> PyResult<Array<'py>> {
        let batch = self.batch.get();
        self.array(py, &batch, &[batch.first().size().area()], Episode::mask)
    }

    /// How far each episode's odds may be off, or `None` if the observations have no odds.
    fn margins<'py>(&self, py: Python<'py>) -> Option<Column<'py, f64>> {
        let batch = self.batch.get();
        batch.odds.map(|_| PyArray1::from_iter(py, batch.episodes.iter().map(Episode::margin)))
    }

    /// What each shooter knows.
    fn views(&self) -> Vec<PyView> {
        let view = |episode: &Episode| {
            let view = episode.progress.game.view(Player::First).into_owned();
            PyView::new(view, self.letters, Default::default())
        };
        self.batch.get().episodes.iter().map(view).collect()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        let batch = self.batch.get();
        let stored = Stored {
            progress: batch.episodes.iter().map(|episode| episode.progress.clone()).collect(),
            source: batch.fleets.source(),
            letters: self.letters,
            has_odds: batch.odds.is_some(),
            is_batch: self.is_batch,
            next_layout: batch.fleets.next_given(),
        };
        reduce::<Self>(py, stored)
    }

    #[staticmethod]
    fn _restore(py: Python<'_>, text: &str) -> PyResult<Self> {
        let Stored { progress, source, letters, has_odds, is_batch, next_layout } = restore(text)?;
        let rules = progress.first().map(|first| first.game.rules().clone());
        let rules = rules.filter(|rules| progress.iter().all(|one| one.game.rules() == rules));
        let rules = rules
            .ok_or_else(|| invalid("the pickle is damaged: its games have no rules in common"))?;
        // In version 1 each environment went through the layouts by itself, the last one ahead.
        let next_layout = next_layout.or(progress.last().map(Progress::seed_plus_episodes));
        let episodes = progress.into_iter().map(Episode::resume).collect::<PyResult<_>>()?;
        let batch = waiting::run(py, Length::Long, move |interest| {
            let (fleets, odds) =
                (Fleets::new(&rules, source), has_odds.then(|| odds_method(&rules)));
            let mut batch = Batch { episodes, fleets, odds };
            batch.fleets.go_to(next_layout.unwrap_or(0));
            batch::work_out_odds(odds, &mut batch.episodes, interest);
            batch
        })?;
        Ok(Self { batch: Shared::new(batch), letters, is_batch })
    }
}
