//! What is known of a board, as planes of 0 and 1 for a network.
//!
//! The planes are the misses and the hits. Where answers name ships, the shots that sank one follow,
//! and then a plane for each ship: the hits that named it and, once it is sunk, those it can lie on.

use crate::values::invalid;
use battleship_core::{Disclosure, Outcome, Rules, Shot, View};
use pyo3::PyResult;

const MISSES: usize = 0;
const HITS: usize = 1;
const SINKINGS: usize = 2;
const FIRST_SHIP: usize = 3;
const MOST_CELLS: usize = 1 << 22;

#[derive(Clone, Debug)]
pub struct Planes {
    area: usize,
    cells: Vec<i8>,
}

impl Planes {
    pub fn of(view: &View<'_>) -> PyResult<Self> {
        let (rules, area) = (view.rules(), view.rules().size().area());
        let names_ships = rules.disclosure() != Disclosure::HitsOnly;
        let count = if names_ships { FIRST_SHIP + rules.fleet().ships().len() } else { SINKINGS };
        if count * area > MOST_CELLS {
            return Err(invalid(format!(
                "{count} planes of {area} tiles are past the limit of {MOST_CELLS} numbers"
            )));
        }
        let mut planes = Self { area, cells: vec![0; count * area] };
        view.target().shots().for_each(|shot| planes.add(rules, shot));
        Ok(planes)
    }

    pub fn count(&self) -> usize {
        self.cells.len() / self.area
    }

    pub fn cells(&self) -> &[i8] {
        &self.cells
    }

    pub fn clear(&mut self) {
        self.cells.fill(0);
    }

    #[inline]
    pub fn add(&mut self, rules: &Rules, shot: Shot) {
        let (size, area) = (rules.size(), self.area);
        let cell = |plane: usize, tile| plane * area + size.index(tile).unwrap_or(0);
        self.cells[cell(if shot.outcome().is_hit() { HITS } else { MISSES }, shot.tile())] = 1;
        let Some(ship) = shot.outcome().ship().and_then(|ship| rules.fleet().ship(ship)) else {
            return;
        };
        let own = FIRST_SHIP + ship.id().index();
        self.cells[cell(own, shot.tile())] = 1;
        if let Outcome::Sunk(_) = shot.outcome() {
            self.cells[cell(SINKINGS, shot.tile())] = 1;
            // Later hits cannot be part of it, and only this keeps that order in the planes.
            let told = if rules.disclosure() == Disclosure::Sinkings { HITS } else { own };
            for place in size.placements_through(shot.tile(), ship.length()) {
                if place.tiles().all(|tile| self.cells[cell(told, tile)] == 1) {
                    place.tiles().for_each(|tile| self.cells[cell(own, tile)] = 1);
                }
            }
        }
    }
}
