//! `simulate`.

use crate::{
    bot::computer,
    layout,
    rules::PyRules,
    values::{self, invalid, wrong_type},
    view::{PyView, SharedTracker},
    waiting::{self, Interest, Length},
};
use battleship_app::{MoveTimes, Pairing, Results};
use battleship_bots::{Bot, Computer, Contest, ContestError};
use battleship_core::{Layout, Letters, RandomSource, Rules, Tile, View};
use pyo3::{prelude::*, types::PyString};
use std::{num::NonZeroU64, ops::Range, sync::Arc, time::Instant};

const MOST_GAMES: u64 = 1_000_000_000;

#[derive(Clone)]
enum Kind {
    Level(Box<Computer>),
    Function(Arc<Py<PyAny>>, Letters, SharedTracker),
}

impl Kind {
    fn of(value: &Bound<'_, PyAny>, letters: Letters) -> PyResult<Self> {
        match value.cast::<PyString>() {
            Ok(level) => {
                Ok(Self::Level(computer(level.to_str()?.parse().map_err(invalid)?).into()))
            }
            Err(_) if value.is_callable() => {
                Ok(Self::Function(value.clone().unbind().into(), letters, SharedTracker::default()))
            }
            Err(_) => Err(wrong_type("a level, or a function from a view to a tile", value)),
        }
    }
}

/// A bot on the clock. After an exception it gives no move.
struct Entrant<'a> {
    kind: Kind,
    /// `None` on Python's own thread, which can look for Ctrl-C itself.
    interest: Option<&'a Interest>,
    times: MoveTimes,
    exception: Option<PyErr>,
}

impl Entrant<'_> {
    fn ask(
        &mut self,
        view: &View<'_>,
        random: &mut dyn RandomSource,
    ) -> PyResult<Option<Vec<Tile>>> {
        match (&mut self.kind, self.interest) {
            (_, Some(interest)) if interest.is_lost() => Ok(None),
            (Kind::Level(computer), Some(_)) => Ok(computer.choose_move(view, random)),
            (Kind::Level(computer), None) => {
                Python::attach(|py| py.check_signals()).map(|()| computer.choose_move(view, random))
            }
            (Kind::Function(function, letters, tracker), _) => Python::attach(|py| {
                py.check_signals()?;
                let answer = function.call1(
                    py,
                    (PyView::new(view.clone().into_owned(), *letters, tracker.clone()),),
                )?;
                values::tiles(answer.bind(py), view.rules().size(), *letters).map(Some)
            }),
        }
    }
}

/// Fills a volley up from a function that names one tile at a time.
struct OneByOne<'e, 'a>(&'e mut Entrant<'a>, Option<Tile>);

impl Bot for OneByOne<'_, '_> {
    fn choose(&mut self, view: &View<'_>, random: &mut dyn RandomSource) -> Option<Tile> {
        self.1.take().or_else(|| self.0.choose(view, random))
    }
}

impl Bot for Entrant<'_> {
    fn choose(&mut self, view: &View<'_>, random: &mut dyn RandomSource) -> Option<Tile> {
        self.exception.is_none().then_some(())?;
        self.ask(view, random)
            .map_err(|raised| self.exception = Some(raised))
            .ok()??
            .first()
            .copied()
    }

    fn choose_move(&mut self, view: &View<'_>, random: &mut dyn RandomSource) -> Option<Vec<Tile>> {
        let asked = Instant::now();
        let mut tiles =
            self.ask(view, random).map_err(|raised| self.exception = Some(raised)).ok()??;
        if let ([first], 2..) = (&tiles[..], view.tiles_due()) {
            tiles = OneByOne(self, Some(*first)).choose_move(view, random)?;
        }
        self.times.add(asked.elapsed());
        Some(tiles)
    }

    fn hide(&mut self, rules: &Rules, random: &mut dyn RandomSource) -> Option<Layout> {
        let Kind::Level(computer) = &mut self.kind else { return None };
        computer.hide(rules, random)
    }

    fn learn(&mut self, view: &View<'_>, layout: &Layout) {
        if let Kind::Level(computer) = &mut self.kind {
            computer.learn(view, layout);
        }
    }

    fn forget(&mut self) {
        if let Kind::Level(computer) = &mut self.kind {
            computer.forget();
        }
    }
}

fn play(
    contest: &Contest,
    pairing: Pairing,
    kinds: &[Kind; 2],
    series: &mut dyn Iterator<Item = Range<u64>>,
    interest: Option<&Interest>,
) -> PyResult<Results> {
    let entrant = |kind| Entrant { kind, interest, times: MoveTimes::default(), exception: None };
    let ([mut bot, mut other], mut results) = (kinds.clone().map(entrant), Results::new(pairing));
    for number in series.flatten().take_while(|_| !interest.is_some_and(Interest::is_lost)) {
        let played = results.play(contest, number, [&mut bot, &mut other]);
        if let Some(raised) = bot.exception.take().or(other.exception.take()) {
            return Err(raised);
        }
        played.map_err(|why: ContestError| invalid(format!("game {}: {why}", number + 1)))?;
    }
    Ok(results.with_times([bot.times, other.times]))
}

/// Plays many games, and returns the fields of `battleship simulate --json`. The keywords are that
/// command's flags.
///
/// A bot is a level, or a function from a `View` to a tile or a list of `tiles_due` tiles. Alone,
/// an illegal move raises a `ValueError`; `against` another it loses the game.
#[pyfunction]
#[pyo3(signature = (
    bot, rules, *,
    games=None, seed=None, against=None, compare=None, alternate=false, series=None, layouts=None
))]
#[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
pub fn simulate<'py>(
    bot: &Bound<'py, PyAny>,
    rules: &Bound<'py, PyAny>,
    games: Option<&Bound<'py, PyAny>>,
    seed: Option<&Bound<'py, PyAny>>,
    against: Option<&Bound<'py, PyAny>>,
    compare: Option<&Bound<'py, PyAny>>,
    alternate: bool,
    series: Option<&Bound<'py, PyAny>>,
    layouts: Option<&Bound<'py, PyAny>>,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, PyRules { rules, letters }, seed) =
        (bot.py(), PyRules::of(rules)?, values::seed(seed)?);
    let count = |given: Option<&Bound<'_, PyAny>>, what| {
        given.map(|given| values::whole(given, what, 1, MOST_GAMES)).transpose()
    };
    let (games, series) = (
        count(games, "games")?,
        count(series, "series")?.and_then(NonZeroU64::new).unwrap_or(NonZeroU64::MIN),
    );
    let layouts = layouts.map(|layouts| layout::layouts(layouts, 1_000_000)).transpose()?;
    let most = layouts.as_ref().map(|layouts| layouts.len() as u64);
    let games = games.into_iter().chain(most).min().unwrap_or(Results::USUAL_GAMES);
    let (pairing, contest) = match (against, compare, layouts) {
        (Some(_), None, None) => (Pairing::Against, Contest::between(&rules, seed)),
        (Some(_), ..) => return Err(invalid("against goes with neither compare nor layouts")),
        (None, ..) if alternate => return Err(invalid("alternate needs against")),
        (None, compare, layouts) => (
            if compare.is_some() { Pairing::Compared } else { Pairing::Alone },
            layouts.map_or(Ok(Contest::alone(&rules, seed)), |layouts| {
                Contest::on_layouts(&rules, layouts, seed)
            }),
        ),
    };
    let contest = contest.map_err(invalid)?.in_series_of(series);
    let contest = if alternate { contest.alternating() } else { contest };
    let kinds = [Kind::of(bot, letters)?, Kind::of(against.or(compare).unwrap_or(bot), letters)?];
    let results = if kinds.iter().all(|kind| matches!(kind, Kind::Level(_))) {
        let parts = waiting::run(py, Length::Long, move |interest| {
            waiting::on_all_cores(contest.series(games), interest, |series| {
                play(&contest, pairing, &kinds, series, Some(interest))
            })
        })?;
        parts
            .into_iter()
            .try_fold(Results::new(pairing), |all, part| part.map(|part| all.merge(part)))?
    } else {
        // A function is called on the thread of its caller, as it expects.
        py.detach(|| play(&contest, pairing, &kinds, &mut contest.series(games), None))?
    };
    values::as_json(py, &results.json(seed, series))
}
