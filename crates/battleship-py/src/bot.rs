//! `Bot`.

use crate::{
    game::PyGame,
    layout::PyLayout,
    pickling::{Reduced, reduce, restore},
    rules::PyRules,
    values::{self, Pair, invalid, pair},
    view::PyView,
    waiting::{self, Length},
};
use battleship_bots::{Bot, Computer, Level, Tracker};
use battleship_core::{FitError, Layout, RandomSource, Rules, SeededRandom, View};
use battleship_store::SharedCache;
use pyo3::prelude::*;
use serde::{Deserialize, Serialize};

/// The master remembers no more games than this.
const MOST_LESSONS: usize = 20;

/// The computer, at the level "easy", "normal", "hard", "expert" or "master".
#[pyclass(name = "Bot", module = "battleship", eq)]
#[derive(Debug)]
pub struct PyBot {
    player: (Computer, SeededRandom),
    seed: u64,
    lessons: Vec<(View<'static>, Layout)>,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Stored {
    level: Level,
    seed: u64,
    drawn: u64,
    lessons: Vec<(View<'static>, Layout)>,
}

impl PartialEq for PyBot {
    fn eq(&self, other: &Self) -> bool {
        self.stored() == other.stored()
    }
}

pub fn computer(level: Level) -> Computer {
    let mut computer = level.bot();
    *computer.tracker() = Tracker::new().sharing(SharedCache::get());
    computer
}

/// As `battleship layout --bot` does.
pub fn hidden_by(
    computer: &mut Computer,
    rules: &Rules,
    random: &mut dyn RandomSource,
) -> Result<Layout, FitError> {
    computer.hide(rules, random).map_or_else(|| Layout::random(rules, random), Ok)
}

impl PyBot {
    fn stored(&self) -> Stored {
        let (computer, random) = &self.player;
        Stored {
            level: computer.level(),
            seed: self.seed,
            drawn: random.drawn(),
            lessons: self.lessons.clone(),
        }
    }

    fn from_stored(Stored { level, seed, drawn, lessons }: Stored) -> Self {
        let (mut computer, mut random) = (computer(level), SeededRandom::new(seed));
        random.set_drawn(drawn);
        lessons.iter().for_each(|(view, layout)| computer.learn(view, layout));
        Self { player: (computer, random), seed, lessons }
    }
}

#[pymethods]
impl PyBot {
    #[new]
    #[pyo3(signature = (level, *, seed=None))]
    fn new(level: &str, seed: Option<&Bound<'_, PyAny>>) -> PyResult<Self> {
        let (level, seed) = (level.parse().map_err(invalid)?, values::seed(seed)?);
        Ok(Self::from_stored(Stored { level, seed, drawn: 0, lessons: Vec::new() }))
    }

    /// Its level.
    #[getter]
    fn level(&self) -> &'static str {
        self.player.0.level().name()
    }

    /// Its move for the view's player, who must be due: one tile, or those of a volley.
    fn choose(&mut self, py: Python<'_>, view: &PyView) -> PyResult<Vec<Pair>> {
        let (length, view) = (Length::under(view.view.rules()), view.view.clone());
        let tiles = waiting::change(py, length, &mut self.player, move |(computer, random), _| {
            computer.choose_move(&view, random)
        })?;
        Ok(tiles
            .ok_or_else(|| invalid("it is not the turn of this view's player"))?
            .into_iter()
            .map(pair)
            .collect())
    }

    /// A fleet of its own. Only the master's is not uniform.
    fn hide(&mut self, rules: &Bound<'_, PyAny>) -> PyResult<PyLayout> {
        let (py, rules) = (rules.py(), PyRules::of(rules)?.rules);
        let length = Length::under(&rules);
        let hidden =
            waiting::change(py, length, &mut self.player, move |(computer, random), _| {
                hidden_by(computer, &rules, random)
            })?;
        hidden.map(PyLayout).map_err(invalid)
    }

    /// Shows it a finished `game` in which it was `player`. The master learns the opponent's habits.
    fn learn(&mut self, game: &PyGame, player: &str) -> PyResult<()> {
        let (game, player) = (&game.game, values::player(player)?);
        game.ending()
            .ok_or_else(|| invalid("the game is not over, so its ships are still hidden"))?;
        let (view, layout) = (game.view(player).into_owned(), game.reveal_target(player).clone());
        self.player.0.learn(&view, &layout);
        // One that has taken nothing in has only its level to tell.
        if self.player.0.to_text(game.rules()) != self.level() {
            self.lessons.drain(..self.lessons.len().saturating_sub(MOST_LESSONS - 1));
            self.lessons.push((view, layout));
        }
        Ok(())
    }

    /// Forgets all that it has learnt.
    fn forget(&mut self) {
        self.player.0.forget();
        self.lessons.clear();
    }

    fn __repr__(&self) -> String {
        format!("Bot('{}', seed={})", self.level(), self.seed)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        reduce::<Self>(py, self.stored())
    }

    #[staticmethod]
    fn _restore(text: &str) -> PyResult<Self> {
        restore(text).map(Self::from_stored)
    }
}
