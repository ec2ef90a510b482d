//! Mixes a packed layout with a Markov chain, until all layouts are about equally likely.
//!
//! Each move is proposed as often as the move that undoes it, and is made whenever the result is
//! legal. Such a chain tends to the uniform distribution. Moving one ship is enough on a board with
//! some room. A tight board also needs moves of many ships at once.

use super::{Task, grid::Grid};
use crate::{
    Placement, RandomSource, SeededRandom, Shape, Size, Tile,
    random::{self, Fraction},
};
use alloc::vec::Vec;
use core::num::NonZeroU64;

/// The first half of the run lasts until the average ship has jumped this often.
const JUMPS_A_SHIP: usize = 12;
/// It ends sooner once the rounds times the ships come to this, or to the least number of rounds.
const MOST_MOVES: usize = 40_000;
const FEWEST_ROUNDS: usize = 100;
/// The parts of the board that one round tries to mirror. Each try looks at every ship.
const MOST_MIRRORINGS: usize = 32;

/// Mixes the `places` of the loose ships of `task`.
pub(super) fn mix(
    task: &Task<'_>,
    places: Vec<Placement>,
    random: &mut dyn RandomSource,
) -> Vec<Placement> {
    let mut grid = Grid::new(task);
    places.iter().for_each(|&place| grid.toggle_ship(place));
    let (ships, random) = (places.len(), SeededRandom::new(random.next_u64()));
    let shapes = Vec::from_iter(task.loose().into_iter().map(|ship| ship.shapes()));
    let mut chain = Chain {
        size: task.size,
        grid,
        places,
        shapes,
        random,
        ships: Vec::new(),
        moved: Vec::new(),
    };
    let most_rounds = FEWEST_ROUNDS.max(MOST_MOVES / ships.max(1));
    let (mut rounds, mut jumps) = (0, 0);
    while jumps < JUMPS_A_SHIP * ships && rounds < most_rounds {
        jumps += chain.round();
        rounds += 1;
    }
    // Stopping right after a jump would favour the layouts with room to jump.
    for _ in 0..rounds {
        chain.round();
    }
    chain.mirror(Tile::default(), (task.size.rows(), task.size.columns()));
    let mut from = 0;
    for alike in chain.shapes.chunk_by(|one, other| one == other) {
        random::shuffle(&mut chain.random, &mut chain.places[from..from + alike.len()]);
        from += alike.len();
    }
    chain.places
}

struct Chain<'a> {
    size: Size,
    grid: Grid,
    /// The longest ship comes first.
    places: Vec<Placement>,
    /// For each ship, the shapes that it can take.
    shapes: Vec<&'a [Shape]>,
    random: SeededRandom,
    /// The ships of the proposed move, and their new places.
    ships: Vec<usize>,
    moved: Vec<Placement>,
}

impl Chain<'_> {
    /// Tries to move every ship, and returns how many jumped.
    fn round(&mut self) -> usize {
        let mut jumps = 0;
        for ship in 0..self.places.len() {
            jumps += usize::from(self.jump(ship));
            self.shift(ship);
            self.swap(ship);
        }
        for _ in 0..self.places.len().min(MOST_MIRRORINGS) {
            self.mirror_a_part();
        }
        jumps
    }

    /// A random number below each of `bounds`, none of which is 0.
    fn choose<const N: usize>(&mut self, bounds: [usize; N]) -> [usize; N] {
        let combinations = NonZeroU64::new(bounds.iter().map(|&it| it as u64).product());
        let mut fraction =
            Fraction::fair_for(&mut self.random, combinations.unwrap_or(NonZeroU64::MIN));
        bounds.map(|bound| fraction.take(bound))
    }

    /// Moves a ship to any place on the board.
    fn jump(&mut self, ship: usize) -> bool {
        let [index] = self.choose([self.size.placement_count(self.shapes[ship])]);
        let Some(place) = self.size.placement(self.shapes[ship], index) else { return false };
        self.propose(ship, place);
        self.settle()
    }

    /// Moves a ship to a neighbouring tile.
    fn shift(&mut self, ship: usize) {
        let (place, [down, right]) = (self.places[ship], self.choose([3, 3]));
        let step = |along: u8, by: usize| (along + by as u8).checked_sub(1);
        let (row, column) = (step(place.start().row(), down), step(place.start().column(), right));
        if let Some((row, column)) = row.zip(column) {
            let start = Tile::new(row, column);
            self.propose(ship, Placement::of(start, place.shape()));
            self.settle();
        }
    }

    /// Lets a ship and one of another form start where the other did.
    fn swap(&mut self, ship: usize) {
        let [other] = self.choose([self.places.len()]);
        let (one, two) = (self.places[ship], self.places[other]);
        let (ours, theirs) = (self.shapes[ship], self.shapes[other]);
        if ours != theirs {
            // Two ships with as many shapes as each other swap their directions too.
            let shape = |own: &[Shape], kept: Placement, all: &[Shape], given: Placement| {
                let at = all.binary_search(&given.shape()).ok().filter(|_| own.len() == all.len());
                at.map_or(kept.shape(), |at| own[at])
            };
            self.propose(ship, Placement::of(two.start(), shape(ours, one, theirs, two)));
            self.propose(other, Placement::of(one.start(), shape(theirs, two, ours, one)));
            self.settle();
        }
    }

    /// Mirrors a random rectangle of up to a few ships' lengths a side. Half of them are squares.
    fn mirror_a_part(&mut self) {
        let longest = 3 * (usize::from(self.places[0].length()) + 1);
        let (rows, columns) = (usize::from(self.size.rows()), usize::from(self.size.columns()));
        let [height, width, shape] = self.choose([rows.min(longest), columns.min(longest), 2]);
        let (height, width) = match shape {
            0 if height < columns => (height + 1, height + 1),
            _ => (height + 1, width + 1),
        };
        // One that would stick out is pushed back, because an edge of the board cuts no ship.
        let [top, left] = self.choose([rows + height, columns + width]);
        let top = top.saturating_sub(height).min(rows - height);
        let left = left.saturating_sub(width).min(columns - width);
        self.mirror(Tile::new(top as u8, left as u8), (height as u8, width as u8));
    }

    /// Mirrors or turns the ships that lie wholly within a rectangle.
    fn mirror(&mut self, corner: Tile, (height, width): (u8, u8)) {
        let [flips_rows, flips_columns, transposes] = self.choose([2; 3]).map(|bit| bit == 1);
        let image = |tile: Tile| {
            let row = tile.row().checked_sub(corner.row()).filter(|&row| row < height)?;
            let column = tile.column().checked_sub(corner.column()).filter(|&it| it < width)?;
            let row = if flips_rows { height - 1 - row } else { row };
            let column = if flips_columns { width - 1 - column } else { column };
            let (row, column) =
                if transposes && height == width { (column, row) } else { (row, column) };
            Some(Tile::new(corner.row() + row, corner.column() + column))
        };
        for ship in 0..self.places.len() {
            let place = self.places[ship];
            let Some(one) = image(place.start()) else { continue };
            let Some(other) = image(place.end()) else { continue };
            let start = Tile::new(one.row().min(other.row()), one.column().min(other.column()));
            let shape =
                place.shape().image(flips_rows, flips_columns, transposes && height == width);
            self.propose(ship, Placement::of(start, shape));
        }
        self.settle();
    }

    fn propose(&mut self, ship: usize, place: Placement) {
        self.ships.push(ship);
        self.moved.push(place);
    }

    /// Makes the proposed move if it is legal, and tells whether it was.
    fn settle(&mut self) -> bool {
        self.ships.iter().for_each(|&ship| self.grid.toggle_ship(self.places[ship]));
        let is_legal = self.grid.try_put(&self.moved);
        for (ship, moved) in self.ships.drain(..).zip(self.moved.drain(..)) {
            match is_legal {
                true => self.places[ship] = moved,
                false => self.grid.toggle_ship(self.places[ship]),
            }
        }
        is_legal
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Fleet, Spacing};
    use alloc::collections::BTreeMap;

    /// These boards are small enough for redrawing, so only a direct call gets to the chain. On the
    /// first two, no single ship can move at all.
    #[test]
    fn the_chain_visits_every_layout_equally_often() {
        for (size, lengths, spacing, layouts) in [
            ("1x14", &[5, 4, 3, 2][..], Spacing::MayTouch, 24),
            ("3x5", &[5, 4, 3, 2], Spacing::MayTouch, 40),
            ("3", &[3, 2], Spacing::Corners, 8),
            ("2x4", &[2, 1], Spacing::NoTouch, 20),
        ] {
            let fleet = Fleet::from_lengths(lengths.iter().copied()).unwrap();
            let task = Task {
                size: size.parse().unwrap(),
                ships: fleet.ships(),
                spacing,
                islands: &[],
                fixed: &[],
            };
            let (mut random, mut counts) = (SeededRandom::new(1), BTreeMap::new());
            let packed = super::super::packing::pack(&task, &mut random).unwrap();
            for _ in 0..30 * layouts {
                *counts.entry(mix(&task, packed.clone(), &mut random)).or_insert(0.0) += 1.0;
            }
            let chi_squared: f64 = counts.values().map(|it| (it - 30.0) * (it - 30.0) / 30.0).sum();
            assert_eq!(counts.len(), layouts, "{size}");
            assert!(chi_squared < 16.0 + 1.6 * layouts as f64, "{size}: {chi_squared}");
        }
    }
}
