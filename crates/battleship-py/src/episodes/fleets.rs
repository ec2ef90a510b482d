//! Where the fleet of each episode comes from.

use crate::{
    bot::{computer, hidden_by},
    cache,
    values::invalid,
};
use battleship_bots::{Computer, Level, UniformLayouts};
use battleship_core::{Layout, Rules, random::Purpose};
use pyo3::PyResult;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    Uniform,
    HiddenBy(Level),
    Given(Arc<Vec<Layout>>),
}

#[derive(Clone, Debug)]
pub enum Fleets {
    Uniform(UniformLayouts),
    HiddenBy(Box<Computer>),
    /// Each episode that starts takes the `next`, in whichever environment that is.
    Given {
        layouts: Arc<Vec<Layout>>,
        next: usize,
    },
}

impl Fleets {
    /// On a crowded board this can take seconds.
    pub fn new(rules: &Rules, source: Source) -> Self {
        match source {
            Source::Uniform => Self::Uniform(cache::uniform_layouts(&rules.to_solo())),
            Source::HiddenBy(level) => Self::HiddenBy(computer(level).into()),
            Source::Given(layouts) => Self::Given { layouts, next: 0 },
        }
    }

    pub fn source(&self) -> Source {
        match self {
            Self::Uniform(_) => Source::Uniform,
            Self::HiddenBy(computer) => Source::HiddenBy(computer.level()),
            Self::Given { layouts, .. } => Source::Given(layouts.clone()),
        }
    }

    /// Whether a fleet takes microseconds.
    pub fn is_quick(&self) -> bool {
        match self {
            Self::Uniform(layouts) => layouts.is_quick(),
            Self::HiddenBy(_) => false,
            Self::Given { .. } => true,
        }
    }

    /// The place in the given layouts of the one that comes next.
    pub fn next_given(&self) -> Option<u64> {
        let Self::Given { next, .. } = self else { return None };
        Some(*next as u64)
    }

    /// Makes the given layouts go on from this `place`, counted round and round.
    pub fn go_to(&mut self, place: u64) {
        if let Self::Given { layouts, next } = self {
            *next = place.checked_rem(layouts.len() as u64).unwrap_or(0) as usize;
        }
    }

    /// The next given layout, or else a random one that depends on `seed` and `number` alone.
    pub fn take(&mut self, rules: &Rules, seed: u64, number: u64) -> PyResult<Layout> {
        let mut random = Purpose::Layouts.stream(seed, number);
        match self {
            Self::Uniform(layouts) => layouts.draw(&mut random).map_err(invalid),
            Self::HiddenBy(computer) => hidden_by(computer, rules, &mut random).map_err(invalid),
            Self::Given { layouts, next } => {
                let layout = layouts.get(*next).ok_or_else(|| invalid("layouts is empty"))?;
                *next = (*next + 1) % layouts.len();
                Ok(layout.clone())
            }
        }
    }
}
