//! Where the fleet of each episode comes from.

use crate::{
    bot::{computer, hidden_by},
    values::invalid,
};
use battleship_bots::{Computer, Level, Sampler};
use battleship_core::{Game, Layout, Rules, SeededRandom, Spacing};
use pyo3::PyResult;
use serde::{Deserialize, Serialize};
use std::sync::{Arc, Mutex};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    Uniform,
    HiddenBy(Level),
    /// In turn.
    Given(Arc<Vec<Layout>>),
}

#[derive(Clone, Debug)]
pub struct Fleets {
    pub source: Source,
    hider: Option<Computer>,
    sampler: Option<Arc<Sampler>>,
}

impl Fleets {
    pub fn new(rules: &Rules, source: Source) -> Self {
        let hider = if let Source::HiddenBy(level) = source { Some(computer(level)) } else { None };
        // There, drawing the whole fleet again and again takes milliseconds.
        let is_crowded = rules.spacing() != Spacing::MayTouch
            && rules.fleet().ships().len() > 5
            && rules.size().area() <= 100;
        let sampler = (is_crowded && matches!(source, Source::Uniform)).then(|| sampler(rules));
        Self { source, hider, sampler: sampler.filter(|sampler| sampler.is_uniform()) }
    }

    /// Whether a fleet takes microseconds, given whether the rules are plain.
    pub fn is_quick(&self, is_plain: bool) -> bool {
        self.hider.is_none()
            && (is_plain || self.sampler.is_some() || matches!(self.source, Source::Given(_)))
    }

    /// Makes `game` the episode with this `number`, which depends on that and the `seed` alone.
    pub fn start(&mut self, game: &mut Game, seed: u64, number: u64) -> PyResult<()> {
        let mut random = SeededRandom::with_stream(seed, number);
        let layout = match (&self.source, &mut self.hider, &self.sampler) {
            (Source::Given(layouts), ..) => {
                (seed.wrapping_add(number).checked_rem(layouts.len() as u64))
                    .map(|at| layouts[at as usize].clone())
            }
            (_, Some(hider), _) => hidden_by(hider, game.rules(), &mut random).ok(),
            (_, _, Some(sampler)) => sampler.draw(&mut random),
            _ => return game.restart(&mut random).map_err(invalid),
        };
        let layout = layout.ok_or_else(|| invalid("no room was found for the fleet"))?;
        Game::new(game.rules(), [layout]).map(|started| *game = started).map_err(invalid)
    }
}

/// One may take tens of megabytes, so all environments under the same rules share it.
fn sampler(rules: &Rules) -> Arc<Sampler> {
    static LAST: Mutex<Option<(Rules, Arc<Sampler>)>> = Mutex::new(None);
    let kept = LAST.lock().ok().and_then(|last| last.clone()).filter(|(of, _)| of == rules);
    let (_, sampler) = kept.unwrap_or_else(|| (rules.clone(), Sampler::for_rules(rules).into()));
    LAST.lock().into_iter().for_each(|mut last| *last = Some((rules.clone(), sampler.clone())));
    sampler
}
