//! `Bot`.

use crate::{
    cache,
    game::PyGame,
    layout::PyLayout,
    pickling::{Reduced, reduce, restore},
    rules::PyRules,
    shared::Shared,
    values::{self, Pair, invalid, pair},
    view::PyView,
    waiting::Length,
};
use battleship_bots::{Bot, Computer, Level, Tracker, UniformLayouts};
use battleship_core::{FitError, Layout, RandomSource, Rules, SeededRandom, View, random::Purpose};
use pyo3::prelude::*;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The master remembers no more games than this.
const MOST_LESSONS: usize = 20;

/// The computer, at the level "easy", "normal", "hard", "expert" or "master".
#[pyclass(name = "Bot", module = "battleship", frozen, eq)]
#[derive(Debug)]
pub struct PyBot(Shared<State>);

#[derive(Clone, Debug)]
struct State {
    computer: Computer,
    seed: u64,
    shooting: SeededRandom,
    hiding: SeededRandom,
    lessons: Vec<Arc<(View<'static>, Layout)>>,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Stored {
    level: Level,
    seed: u64,
    /// How many random values it has used for its shots.
    drawn: u64,
    #[serde(default)]
    drawn_for_hiding: u64,
    lessons: Vec<Arc<(View<'static>, Layout)>>,
}

impl PartialEq for PyBot {
    fn eq(&self, other: &Self) -> bool {
        self.stored() == other.stored()
    }
}

pub fn computer(level: Level) -> Computer {
    let mut computer = level.bot();
    *computer.tracker() = cache::sharing(Tracker::new());
    computer
}

/// As `battleship layout --bot` does.
pub fn hidden_by(
    computer: &mut Computer,
    rules: &Rules,
    random: &mut dyn RandomSource,
) -> Result<Layout, FitError> {
    computer.hide(rules, random).map_or_else(|| UniformLayouts::new(rules).draw(random), Ok)
}

impl PyBot {
    fn stored(&self) -> Stored {
        let state = self.0.get();
        Stored {
            level: state.computer.level(),
            seed: state.seed,
            drawn: state.shooting.drawn(),
            drawn_for_hiding: state.hiding.drawn(),
            lessons: state.lessons.clone(),
        }
    }

    fn from_stored(Stored { level, seed, drawn, drawn_for_hiding, lessons }: Stored) -> Self {
        let (mut shooting, mut hiding) =
            (Purpose::Shots.random(seed), Purpose::Hiding.random(seed));
        shooting.set_drawn(drawn);
        hiding.set_drawn(drawn_for_hiding);
        let mut computer = computer(level);
        lessons.iter().for_each(|lesson| computer.learn(&lesson.0, &lesson.1));
        Self(Shared::new(State { computer, seed, shooting, hiding, lessons }))
    }
}

#[pymethods]
impl PyBot {
    #[new]
    #[pyo3(signature = (level, *, seed=None))]
    fn new(level: &str, seed: Option<&Bound<'_, PyAny>>) -> PyResult<Self> {
        let (level, seed) = (level.parse().map_err(invalid)?, values::seed(seed)?);
        Ok(Self::from_stored(Stored {
            level,
            seed,
            drawn: 0,
            drawn_for_hiding: 0,
            lessons: Vec::new(),
        }))
    }

    /// Its level.
    #[getter]
    fn level(&self) -> &'static str {
        self.0.get().computer.level().name()
    }

    /// Its move for the view's player, who must be due: one tile, or those of a volley.
    fn choose(&self, py: Python<'_>, view: &PyView) -> PyResult<Vec<Pair>> {
        let (length, view) = (Length::under(view.view.rules()), view.view.clone());
        let tiles = self.0.change(py, length, move |state, _| {
            state.computer.choose_move(&view, &mut state.shooting)
        })?;
        Ok(tiles
            .ok_or_else(|| invalid("it is not the turn of this view's player"))?
            .into_iter()
            .map(pair)
            .collect())
    }

    /// A fleet of its own. Only the master's is not uniform.
    fn hide(&self, rules: &Bound<'_, PyAny>) -> PyResult<PyLayout> {
        let (py, rules) = (rules.py(), PyRules::of(rules)?.rules);
        let length = Length::under(&rules);
        let hidden = self.0.change(py, length, move |state, _| {
            hidden_by(&mut state.computer, &rules, &mut state.hiding)
        })?;
        hidden.map(PyLayout).map_err(invalid)
    }

    /// Shows it a finished `game` in which it was `player`. The master learns the opponent's habits.
    fn learn(&self, game: &PyGame, player: &str) -> PyResult<()> {
        let (game, player) = (game.game.get(), values::player(player)?);
        game.ending()
            .ok_or_else(|| invalid("the game is not over, so its ships are still hidden"))?;
        let (view, layout) = (game.view(player).into_owned(), game.reveal_target(player).clone());
        self.0.edit(|State { computer, lessons, .. }| {
            computer.learn(&view, &layout);
            if computer.level() == Level::Master {
                lessons.drain(..lessons.len().saturating_sub(MOST_LESSONS - 1));
                lessons.push((view, layout).into());
            }
        });
        Ok(())
    }

    /// Forgets all that it has learnt.
    fn forget(&self) {
        self.0.edit(|state| {
            state.computer.forget();
            state.lessons.clear();
        });
    }

    fn __repr__(&self) -> String {
        format!("Bot('{}', seed={})", self.level(), self.0.get().seed)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        reduce::<Self>(py, self.stored())
    }

    #[staticmethod]
    fn _restore(text: &str) -> PyResult<Self> {
        restore(text).map(Self::from_stored)
    }
}
