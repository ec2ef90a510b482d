//! Finds some layout on a crowded board. It is far from uniform until it has been mixed.

use super::{FitError, Task, grid::Grid};
use crate::{Placement, RandomSource, Tile, random::below};
use alloc::vec::Vec;

/// The places that scattering may try in all, and for one ship before it starts again.
const SCATTER_TRIES: usize = 200_000;
const TRIES_PER_SHIP: usize = 500;
/// The choices that the exhaustive search may try.
const SEARCH_STEPS: usize = 5_000_000;

/// A place for each loose ship of `task`.
pub(super) fn pack(
    task: &Task<'_>,
    random: &mut dyn RandomSource,
) -> Result<Vec<Placement>, FitError> {
    scatter(task, random).map_or_else(|| search(task, random), Ok)
}

/// Drops each ship on a random free place. That spreads a crowded fleet over the whole board, where
/// the search would push it into a corner.
fn scatter(task: &Task<'_>, random: &mut dyn RandomSource) -> Option<Vec<Placement>> {
    let loose = task.loose();
    let (mut grid, mut found, mut failures) = (Grid::new(task), Vec::new(), 0);
    for _ in 0..SCATTER_TRIES {
        let Some(ship) = loose.get(found.len()) else { return Some(found) };
        let placement = task.any_place(ship, random)?;
        if grid.try_put(&[placement]) {
            found.push(placement);
            failures = 0;
        } else if failures < TRIES_PER_SHIP {
            failures += 1;
        } else {
            (grid, found, failures) = (Grid::new(task), Vec::new(), 0);
        }
    }
    None
}

/// What the search decided for the first free tile.
#[derive(Clone, Copy)]
enum Step {
    Ship { group: usize, placement: Placement },
    Water(Tile),
}

impl Step {
    /// Takes the step, or takes it back.
    fn toggle(self, grid: &mut Grid) {
        match self {
            Self::Ship { placement, .. } => grid.toggle_ship(placement),
            Self::Water(tile) => grid.toggle_water(tile),
        }
    }
}

/// Decides the first free tile in every possible way: a ship starts there, or it stays water.
fn search(task: &Task<'_>, random: &mut dyn RandomSource) -> Result<Vec<Placement>, FitError> {
    let (loose, (_, mut spare_tiles)) = (task.loose(), task.room()?);
    let groups = Vec::from_iter(loose.chunk_by(|a, b| a.shapes() == b.shapes()));
    let mut left = Vec::from_iter(groups.iter().map(|ships| ships.len()));
    let (mut ways, is_reversed) = (Vec::new(), below(random, 2) == Some(1));
    for (group, ships) in groups.iter().enumerate() {
        let from = ways.len();
        ways.extend(ships[0].shapes().iter().map(|&shape| (group, shape)));
        if is_reversed {
            ways[from..].reverse();
        }
    }
    let water = ways.len();
    let mut grid = Grid::new(task);
    let mut path: Vec<(usize, Step)> = Vec::new();
    let (mut choice, mut row, mut unplaced) = (0, 0, loose.len());
    for _ in 0..SEARCH_STEPS {
        if unplaced == 0 {
            return Ok(by_group(&path));
        }
        let Some(tile) = grid.first_free(row).filter(|_| choice <= water) else {
            let (undone, step) = path.pop().ok_or(FitError::CannotFit)?;
            step.toggle(&mut grid);
            match step {
                Step::Ship { group, placement } => {
                    left[group] += 1;
                    (unplaced, row) = (unplaced + 1, placement.start().row());
                }
                Step::Water(tile) => (spare_tiles, row) = (spare_tiles + 1, tile.row()),
            }
            choice = undone + 1;
            continue;
        };
        let step = match ways.get(choice) {
            Some(&(group, _)) if left[group] == 0 => None,
            Some(&(group, shape)) => {
                let indent = shape.tiles().next().map_or(0, Tile::column);
                let start = tile.column().checked_sub(indent).map(|it| Tile::new(tile.row(), it));
                let placement = start.map(|start| Placement::of(start, shape));
                placement.filter(|&placement| grid.has_room(placement)).map(|placement| {
                    (left[group], unplaced) = (left[group] - 1, unplaced - 1);
                    Step::Ship { group, placement }
                })
            }
            None => (spare_tiles > 0).then(|| {
                spare_tiles -= 1;
                Step::Water(tile)
            }),
        };
        match step {
            Some(step) => {
                step.toggle(&mut grid);
                path.push((choice, step));
                (choice, row) = (0, tile.row());
            }
            None => choice += 1,
        }
    }
    Err(FitError::GaveUp)
}

fn by_group(path: &[(usize, Step)]) -> Vec<Placement> {
    let ship = |&(_, step): &(usize, Step)| match step {
        Step::Ship { group, placement } => Some((group, placement)),
        Step::Water(_) => None,
    };
    let mut placements: Vec<_> = path.iter().filter_map(ship).collect();
    placements.sort_by_cached_key(|&(group, _)| group);
    placements.into_iter().map(|(_, placement)| placement).collect()
}
