//! What is known of a board, as planes of 0 and 1 for a network.
//!
//! The planes are the misses and the hits. Where answers name ships, the shots that sank one follow,
//! and then a plane for each ship: the hits that named it and, once it is sunk, those it can lie on.
//! The last plane has the islands, if there are any.

use crate::values::invalid;
use battleship_core::{Disclosure, Outcome, Rules, Ship, Shot, View};
use pyo3::PyResult;

const MISSES: usize = 0;
const HITS: usize = 1;
const SINKINGS: usize = 2;
const FIRST_SHIP: usize = 3;
const MOST_CELLS: usize = 1 << 22;

#[derive(Clone, Debug)]
pub struct Planes {
    area: usize,
    count: usize,
    /// The misses and the hits.
    shots: Vec<i8>,
    /// The cells with a 1 in the other planes. They are few, and a batch of these fits in a cache.
    ones: Vec<u32>,
    islands: Vec<usize>,
}

impl Planes {
    pub fn of(view: &View<'_>) -> PyResult<Self> {
        let (rules, area) = (view.rules(), view.rules().size().area());
        let names_ships = rules.disclosure() != Disclosure::HitsOnly;
        let count = if names_ships { FIRST_SHIP + rules.fleet().ships().len() } else { SINKINGS };
        let islands =
            Vec::from_iter(rules.islands().iter().filter_map(|&it| rules.size().index(it)));
        let count = count + usize::from(!islands.is_empty());
        if count * area > MOST_CELLS {
            return Err(invalid(format!(
                "{count} planes of {area} tiles are past the limit of {MOST_CELLS} numbers"
            )));
        }
        let mut planes =
            Self { area, count, shots: vec![0; SINKINGS * area], ones: Vec::new(), islands };
        view.target().shots().for_each(|shot| planes.add(rules, shot));
        Ok(planes)
    }

    pub fn count(&self) -> usize {
        self.count
    }

    #[inline]
    pub fn append_to<T: From<i8> + Copy>(&self, cells: &mut Vec<T>) {
        let start = cells.len();
        cells.extend(self.shots.iter().map(|&cell| T::from(cell)));
        cells.resize(start + self.count * self.area, 0.into());
        self.ones.iter().for_each(|&cell| cells[start + cell as usize] = 1.into());
        let last = cells.len() - self.area;
        self.islands.iter().for_each(|&at| cells[last + at] = 1.into());
    }

    pub fn area(&self) -> usize {
        self.area
    }

    /// Appends a 1 for each tile that can be fired at, and a 0 for the others.
    #[inline]
    pub fn append_unshot(&self, cells: &mut Vec<i8>) {
        let (start, (misses, hits)) = (cells.len(), self.shots.split_at(self.area));
        cells.extend(misses.iter().zip(hits).map(|(miss, hit)| 1 - miss - hit));
        self.islands.iter().for_each(|&at| cells[start + at] = 0);
    }

    pub fn clear(&mut self) {
        self.shots.fill(0);
        self.ones.clear();
    }

    #[inline(always)]
    pub fn add(&mut self, rules: &Rules, shot: Shot) {
        let plane = if shot.outcome().is_hit() { HITS } else { MISSES };
        self.shots[plane * self.area + rules.size().index(shot.tile()).unwrap_or(0)] = 1;
        if let Some(ship) = shot.outcome().ship().and_then(|ship| rules.fleet().ship(ship)) {
            self.add_named(rules, shot, ship);
        }
    }

    fn add_named(&mut self, rules: &Rules, shot: Shot, ship: &Ship) {
        let (size, area) = (rules.size(), self.area);
        let cell = |plane: usize, tile| plane * area + size.index(tile).unwrap_or(0);
        let own = FIRST_SHIP + ship.id().index();
        self.ones.push(cell(own, shot.tile()) as u32);
        if let Outcome::Sunk(_) = shot.outcome() {
            self.ones.push(cell(SINKINGS, shot.tile()) as u32);
            // Where every hit names its ship, its plane is whole. Elsewhere later hits cannot be part
            // of it, and only this keeps that order in the planes.
            if rules.disclosure() == Disclosure::Sinkings && !ship.has_head() {
                size.placements_through(shot.tile(), ship.shapes())
                    .filter(|place| place.tiles().all(|tile| self.shots[cell(HITS, tile)] == 1))
                    .flat_map(|place| place.tiles())
                    .for_each(|tile| self.ones.push(cell(own, tile) as u32));
            }
        }
    }
}
