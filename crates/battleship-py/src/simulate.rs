//! Python as the host of a simulation. `_simulate.py` makes `battleship.simulate` of it.
//!
//! The games run on other threads, and Python fetches each question for a bot that is a function.
//! Rust never calls that function, for the reason that [`values::named_tuple`] gives.

use crate::{
    bot::computer,
    layout,
    rules::PyRules,
    values::{self, invalid, wrong_type},
    view::{PyView, SharedTracker},
    waiting::{self, Interest},
};
use battleship_app::Pairing;
use battleship_arena::{Entrant, Host, RecordError, Recorder, Settings, Side, SimulationError};
use battleship_bots::{Bot, Level};
use battleship_core::{Player, RandomSource, Rules, Seat, Tile, View};
use pyo3::{
    exceptions::{PyFileExistsError, PyOSError},
    prelude::*,
    types::PyString,
};
use std::{
    num::NonZero,
    path::PathBuf,
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, Sender},
    },
    thread,
};

const MOST_GAMES: u64 = 1_000_000_000;

#[derive(Debug)]
enum Message {
    /// The function of this side is to move, and to send its tiles back.
    Question(Side, View<'static>, Sender<Vec<Tile>>),
    /// The results as JSON.
    End(PyResult<String>),
}

struct PythonHost {
    /// The level of each side, or `None` for a function.
    levels: [Option<Level>; 2],
    messages: Sender<Message>,
    interest: Arc<Interest>,
}

impl PythonHost {
    fn run(&self, rules: &Rules, settings: Settings, record: Option<PathBuf>) -> PyResult<String> {
        let (seed, series) = (settings.seed, settings.series);
        let simulation = battleship_arena::Simulation::new(rules, settings).map_err(invalid)?;
        let recorder = record.map(|folder| Recorder::open(&folder, simulation.games()));
        let recorder = recorder.transpose().map_err(|error| match error {
            RecordError::InUse(_) => PyFileExistsError::new_err(error.to_string()),
            _ => PyOSError::new_err(error.to_string()),
        })?;
        let results = simulation.run(self, recorder.as_ref()).map_err(|error| match error {
            SimulationError::Game(..) => invalid(error),
            _ => PyOSError::new_err(error.to_string()),
        })?;
        serde_json::to_string(&results.json(seed, series)).map_err(invalid)
    }
}

impl Host for PythonHost {
    fn entrant(&self, side: Side) -> Box<dyn Entrant + '_> {
        match self.levels[side as usize] {
            Some(level) => Box::new(computer(level)),
            None => Box::new(Function { host: self, side }),
        }
    }

    /// A function may keep state, so it plays its games one after another.
    fn threads(&self) -> Option<NonZero<usize>> {
        self.levels.contains(&None).then_some(NonZero::<usize>::MIN)
    }

    fn is_cancelled(&self) -> bool {
        self.interest.is_lost()
    }
}

struct Function<'a> {
    host: &'a PythonHost,
    side: Side,
}

impl Function<'_> {
    fn ask(&self, view: &View<'_>) -> Option<Vec<Tile>> {
        let (reply, answer) = mpsc::channel();
        self.host
            .messages
            .send(Message::Question(self.side, view.clone().into_owned(), reply))
            .ok()?;
        answer.recv().ok()
    }
}

impl Bot for Function<'_> {
    fn choose(&mut self, view: &View<'_>, _: &mut dyn RandomSource) -> Option<Tile> {
        self.ask(view)?.first().copied()
    }

    fn choose_move(&mut self, view: &View<'_>, random: &mut dyn RandomSource) -> Option<Vec<Tile>> {
        match self.ask(view)? {
            tiles if tiles.len() == 1 => {
                OneByOne(self, tiles.first().copied()).choose_move(view, random)
            }
            tiles => Some(tiles),
        }
    }
}

impl Entrant for Function<'_> {
    fn seat(&self, player: Player) -> Seat {
        Seat::person(player.into())
    }
}

/// Fills a volley up from a function that names one tile at a time, and has named the first.
struct OneByOne<'f, 'a>(&'f mut Function<'a>, Option<Tile>);

impl Bot for OneByOne<'_, '_> {
    fn choose(&mut self, view: &View<'_>, random: &mut dyn RandomSource) -> Option<Tile> {
        self.1.take().or_else(|| self.0.choose(view, random))
    }
}

/// A simulation that is under way. It takes the arguments of `battleship.simulate`.
#[pyclass(module = "battleship._core")]
#[derive(Debug)]
pub struct Simulation {
    rules: PyRules,
    trackers: [SharedTracker; 2],
    interest: Arc<Interest>,
    /// In a lock only because Python wants all its objects to be `Sync`. `None` once it is closed.
    messages: Option<Mutex<Receiver<Message>>>,
    reply: Option<Sender<Vec<Tile>>>,
    /// The results as JSON, once it has ended.
    #[pyo3(get)]
    results: String,
}

fn level(bot: &Bound<'_, PyAny>) -> PyResult<Option<Level>> {
    match bot.cast::<PyString>() {
        Ok(level) => level.to_str()?.parse().map(Some).map_err(invalid),
        Err(_) if bot.is_callable() => Ok(None),
        Err(_) => Err(wrong_type("a level, or a function from a view to a tile", bot)),
    }
}

#[pymethods]
impl Simulation {
    #[new]
    #[pyo3(signature = (bot, rules, games, seed, against, compare, alternate, series, layouts, record))]
    #[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
    fn new(
        bot: &Bound<'_, PyAny>,
        rules: &Bound<'_, PyAny>,
        games: Option<&Bound<'_, PyAny>>,
        seed: Option<&Bound<'_, PyAny>>,
        against: Option<&Bound<'_, PyAny>>,
        compare: Option<&Bound<'_, PyAny>>,
        alternate: bool,
        series: Option<&Bound<'_, PyAny>>,
        layouts: Option<&Bound<'_, PyAny>>,
        record: Option<PathBuf>,
    ) -> PyResult<Self> {
        let pairing = match (against, compare, layouts) {
            (Some(_), None, None) => Pairing::Against,
            (Some(_), ..) => return Err(invalid("against goes with neither compare nor layouts")),
            (None, ..) if alternate => return Err(invalid("alternate needs against")),
            (None, Some(_), _) => Pairing::Compared,
            (None, None, _) => Pairing::Alone,
        };
        let count = |given: Option<&Bound<'_, PyAny>>, what| {
            given.map(|given| values::whole(given, what, 1, MOST_GAMES)).transpose()
        };
        let settings = Settings {
            games: count(games, "games")?,
            series: count(series, "series")?.and_then(NonZero::new).unwrap_or(NonZero::<u64>::MIN),
            alternate,
            layouts: layouts.map(|layouts| layout::layouts(layouts, 1_000_000)).transpose()?,
            ..Settings::new(pairing, values::seed(seed)?)
        };
        let levels = [level(bot)?, level(against.or(compare).unwrap_or(bot))?];
        let (rules, (sender, messages)) = (PyRules::of(rules)?, mpsc::channel());
        let host = PythonHost { levels, messages: sender, interest: Arc::default() };
        let (played_rules, interest) = (rules.rules.clone(), host.interest.clone());
        thread::Builder::new().spawn(move || {
            drop(host.messages.send(Message::End(host.run(&played_rules, settings, record))));
        })?;
        let (trackers, reply, results) = Default::default();
        Ok(Self { rules, trackers, interest, messages: Some(messages.into()), reply, results })
    }

    /// Waits for a function's turn, and returns its side, 0 or 1, and its view. At the end of the
    /// simulation it returns `None`.
    fn next_question(&mut self, py: Python<'_>) -> PyResult<Option<(usize, PyView)>> {
        let Some(Ok(messages)) = self.messages.as_mut().map(Mutex::get_mut) else {
            return Ok(None);
        };
        match waiting::receive(py, messages)? {
            Message::Question(side, view, reply) => {
                self.reply = Some(reply);
                let tracker = self.trackers[side as usize].clone();
                Ok(Some((side as usize, PyView::new(view, self.rules.letters, tracker))))
            }
            Message::End(results) => {
                self.results = results?;
                Ok(None)
            }
        }
    }

    /// Passes on what the function returned.
    fn answer(&mut self, tiles: &Bound<'_, PyAny>) -> PyResult<()> {
        let tiles = values::tiles(tiles, self.rules.rules.size(), self.rules.letters)?;
        if let Some(reply) = self.reply.take() {
            let _ = reply.send(tiles);
        }
        Ok(())
    }

    /// Stops any games that are still being played.
    fn close(&mut self) {
        self.interest.lose();
        (self.messages, self.reply) = (None, None);
    }
}
