//! Why there is no such position.

use crate::{
    evidence::{Evidence, Mark},
    odds::witness::{self, Witness},
};
use alloc::{format, string::String, vec::Vec};
use battleship_core::{Faults, Refusal, Rules, RulesFault, SeededRandom, Tile};

/// With more hits than this, finding the ones at fault could take seconds.
const MOST_HITS_TRIED: usize = 64;

/// Why a [`Position`](crate::Position) was not made. Its message counts rows and columns from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The rules do not allow a board of the grid's size.
    #[error(transparent)]
    Rules(#[from] Faults<RulesFault>),
    /// A mark or an answer names a ship that the fleet does not have.
    #[error("the fleet has no such ship")]
    NoSuchShip,
    /// No layout fits the grid, because this ship has no place.
    #[error("no layout fits the grid: ship {number}, the {name}, {}", match marked_at {
        Some(tile) => format!("is marked at {}, but cannot lie there with {length} tiles", place(tile)),
        None => format!("has no room for its {length} tiles"),
    })]
    #[non_exhaustive]
    Ship {
        /// Its number, from 1.
        number: usize,
        /// Its name.
        name: String,
        /// Its length.
        length: u8,
        /// The first tile that has its number.
        marked_at: Option<Tile>,
    },
    /// No layout fits the grid, because the fleet cannot cover these hits together.
    #[error("no layout fits the grid: {}", match &.0[..] {
        [tile] => format!("no ship can lie on the hit at {}; check that tile and its neighbours", place(tile)),
        tiles => format!("the fleet cannot cover all the hits at {}. Check those tiles and their neighbours", listed(tiles)),
    })]
    Hits(Vec<Tile>),
    /// No layout fits the grid, and no single tile or ship is at fault.
    #[error("no layout fits the grid: the ships do not all fit between its marks")]
    NoRoom,
    /// The tile of a what-if cannot be fired at.
    #[error(transparent)]
    Shot(#[from] Refusal),
    /// No layout would give that answer at this tile.
    #[error("no layout would give that answer at {}", place(.0))]
    Answer(Tile),
}

fn place(tile: &Tile) -> String {
    format!("row {}, column {}", u16::from(tile.row()) + 1, u16::from(tile.column()) + 1)
}

fn listed(tiles: &[Tile]) -> String {
    Vec::from_iter(tiles.iter().map(place)).join("; ")
}

impl PositionError {
    /// Finds the cause, for `evidence` that no layout fits.
    pub(super) fn explain(rules: &Rules, evidence: &Evidence) -> Self {
        let homeless = evidence.groups.iter().find(|group| group.places.is_empty());
        let ship_at_fault = homeless.and_then(|group| {
            let (ship, marked_at) = (rules.fleet().ship(group.ships[0])?, group.first_named);
            let (number, name) = (ship.id().index() + 1, ship.name().into());
            Some(Self::Ship { number, name, length: ship.length(), marked_at })
        });
        if let Some(fault) = ship_at_fault {
            return fault;
        }
        let tile = |at: usize| evidence.size.tiles().nth(at);
        let hits = evidence.coverings();
        let at_fault = match hits.iter().find(|(_, ways)| ways.is_empty()) {
            Some(&(at, _)) => [at].into(),
            None => hits_in_conflict(evidence, hits.into_iter().map(|(at, _)| at).collect()),
        };
        match at_fault[..] {
            [] => Self::NoRoom,
            _ => Self::Hits(at_fault.into_iter().filter_map(tile).collect()),
        }
    }
}

/// Drops each of `hits` without which there is still no layout. It is empty if that cannot be told.
fn hits_in_conflict(evidence: &Evidence, hits: Vec<usize>) -> Vec<usize> {
    let (mut eased, mut needed) = (evidence.clone(), Vec::new());
    if hits.len() > MOST_HITS_TRIED {
        return needed;
    }
    for at in hits {
        eased.marks[at] = Mark::Open;
        match witness::find(&eased, &mut SeededRandom::new(0)) {
            Witness::Impossible => {}
            Witness::Found(_) => {
                eased.marks[at] = Mark::Hit;
                needed.push(at);
            }
            Witness::GaveUp => return Vec::new(),
        }
    }
    needed
}
