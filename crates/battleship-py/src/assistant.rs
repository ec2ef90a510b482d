//! `Assistant`.

use crate::{
    layout::PyLayout,
    pickling::{Reduced, reduce, restore},
    rules::PyRules,
    shared::Shared,
    values::{Pair, class, invalid, pair},
    view::PyView,
    waiting::{self, Length},
};
use battleship_app::{Assistant, AssistantError, Command, Shooter, words};
use battleship_core::Letters;
use pyo3::prelude::*;

/// Advises in a game on paper, and finds a slip among the answers. With your own `layout` it follows the
/// opponent's shots too. What it does not take raises an `AssistantError`, and changes nothing.
#[pyclass(name = "Assistant", module = "battleship", frozen, eq)]
#[derive(Clone, Debug)]
pub struct PyAssistant(Shared<Assistant>, Letters);

impl PartialEq for PyAssistant {
    fn eq(&self, other: &Self) -> bool {
        self.0.get() == other.0.get()
    }
}

fn not_taken(py: Python<'_>, error: &AssistantError, letters: Letters) -> PyErr {
    let suspects = error
        .suspects()
        .unwrap_or_default()
        .iter()
        .map(|suspect| (pair(suspect.tile()), suspect.answer().to_string()));
    let arguments = (error.message(letters), Vec::from_iter(suspects), error.readings());
    class(py, "AssistantError")
        .and_then(|class| class.call1(arguments))
        .map_or_else(|failure| failure, PyErr::from_value)
}

fn shooter(shooter: Shooter) -> &'static str {
    match shooter {
        Shooter::You => "you",
        Shooter::They => "they",
    }
}

impl PyAssistant {
    /// Looking for a slip can take long under any rules.
    fn change<T: Send + 'static>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mut Assistant) -> Result<T, AssistantError> + Clone + Send + 'static,
    ) -> PyResult<T> {
        self.0
            .change(py, Length::Long, |assistant, _| work(assistant))?
            .map_err(|error| not_taken(py, &error, self.1))
    }

    /// Returns how the `commands` were understood.
    fn apply(&self, py: Python<'_>, commands: Vec<Command>) -> PyResult<String> {
        let letters = self.1;
        self.change(py, move |assistant| {
            assistant.apply(&commands)?;
            Ok(assistant.words(letters).last().unwrap_or_default())
        })
    }
}

#[pymethods]
impl PyAssistant {
    #[new]
    #[pyo3(signature = (rules, *, layout=None))]
    fn new(rules: &Bound<'_, PyAny>, layout: Option<&PyLayout>) -> PyResult<Self> {
        let (py, PyRules { rules, letters }, own) =
            (rules.py(), PyRules::of(rules)?, layout.cloned());
        let started = waiting::run(py, Length::Long, move |_| match own {
            Some(PyLayout(own)) => Assistant::with_own_fleet(&rules, own, None),
            None => Assistant::new(&rules),
        })?;
        Ok(Self(Shared::new(started.map_err(|error| not_taken(py, &error, letters))?), letters))
    }

    /// Takes a line of `battleship assist`, such as "B7 miss", "sunk 3" or "correct B7 hit", and
    /// returns how it was understood.
    fn tell(&self, py: Python<'_>, line: String) -> PyResult<String> {
        if words::has_printed_pair(&line) {
            return Err(invalid(words::PRINTED_PAIR));
        }
        let commands = self.0.get().read(&line, self.1).map_err(|it| not_taken(py, &it, self.1))?;
        self.apply(py, commands)
    }

    /// Takes the answer to your shot at `tile`: "miss", "hit" or "sunk". If the opponent named the
    /// `ship`, give its name or its number from 0. Returns how that was understood.
    #[pyo3(signature = (tile, outcome, ship=None))]
    fn answer(
        &self,
        tile: &Bound<'_, PyAny>,
        outcome: &str,
        ship: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<String> {
        self.apply(tile.py(), vec![Command::Answer(self.rules().report(tile, outcome, ship)?)])
    }

    /// As `answer`, for an earlier shot whose answer was wrong. The later answers stay.
    #[pyo3(signature = (tile, outcome, ship=None))]
    fn correct(
        &self,
        tile: &Bound<'_, PyAny>,
        outcome: &str,
        ship: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<String> {
        self.apply(tile.py(), vec![Command::Correct(self.rules().report(tile, outcome, ship)?)])
    }

    /// Removes your shot at `tile`.
    fn forget(&self, tile: &Bound<'_, PyAny>) -> PyResult<String> {
        self.apply(tile.py(), vec![Command::Forget(self.rules().tile(tile)?)])
    }

    /// Takes a shot of the opponent's, and returns what to answer: "miss", "hit" or "sunk".
    fn receive(&self, tile: &Bound<'_, PyAny>) -> PyResult<String> {
        let (py, tile) = (tile.py(), self.rules().tile(tile)?);
        self.change(py, move |assistant| {
            assistant.apply(&[Command::Receive(tile)])?;
            Ok(assistant.just_received().last().map(|it| it.answer.to_string()).unwrap_or_default())
        })
    }

    /// Takes the last change back.
    fn undo(&self, py: Python<'_>) -> PyResult<()> {
        self.change(py, |assistant| assistant.apply(&[Command::Undo]).map(drop))
    }

    /// Takes an `undo` back.
    fn redo(&self, py: Python<'_>) -> PyResult<()> {
        self.change(py, |assistant| assistant.apply(&[Command::Redo]).map(drop))
    }

    /// Its rules.
    #[getter]
    fn rules(&self) -> PyRules {
        PyRules { rules: self.0.get().rules().clone(), letters: self.1 }
    }

    /// The tile to fire at next, or `None` once the fleet is sunk.
    #[getter]
    fn best(&self) -> Option<Pair> {
        self.0.get().best().map(pair)
    }

    /// Where the rules have volleys, the advised tiles that are not answered yet.
    #[getter]
    fn volley(&self) -> Option<Vec<Pair>> {
        self.0.get().volley().map(|tiles| tiles.iter().copied().map(pair).collect())
    }

    /// The advice as a sentence.
    #[getter]
    fn advice(&self) -> String {
        self.0.get().words(self.1).advice()
    }

    /// The answers so far, as the view of a solo game.
    #[getter]
    fn view(&self) -> PyView {
        PyView::new(self.0.get().view().clone(), self.1, Default::default())
            .with_position(self.0.get().hint().position().clone())
    }

    /// With an own layout and after the first shot, "you" or "they".
    #[getter]
    fn turn(&self) -> Option<&'static str> {
        self.0.get().turn().map(shooter)
    }

    /// "you" or "they", once a whole fleet is sunk.
    #[getter]
    fn winner(&self) -> Option<&'static str> {
        self.0.get().winner().map(shooter)
    }

    fn __copy__(&self) -> Self {
        self.clone()
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.clone()
    }

    fn __repr__(&self) -> String {
        format!(
            "<Assistant {}: {}>",
            words::variants(self.0.get().rules()),
            self.0.get().words(self.1).advice()
        )
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        reduce::<Self>(py, (self.0.get(), self.1))
    }

    #[staticmethod]
    fn _restore(py: Python<'_>, text: String) -> PyResult<Self> {
        let (assistant, letters): (Assistant, _) =
            waiting::run(py, Length::Long, move |_| restore(&text))??;
        Ok(Self(Shared::new(assistant), letters))
    }
}
