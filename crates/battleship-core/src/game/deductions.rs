//! What follows plainly from the answers on one board.

use super::board::Board;
use crate::{Orientation, Outcome, Placement, Ship, ShipId, Size, Tile};
use alloc::{collections::BTreeSet, vec, vec::Vec};

/// What follows from the answers so far: where sunk ships lie, and which tiles are too close to a
/// ship to hold another.
///
/// It reasons as a careful player does, without a search: all that it says is true of every layout
/// that fits the answers, but it does not find all that is.
///
/// ```
/// use battleship_core::{Mode, Outcome, Player, Rules, Spacing, Tile, View};
///
/// let rules = Rules::builder(Mode::Classic).spacing(Spacing::NoTouch).build()?.to_solo();
/// let (mut view, destroyer) = (View::opening(&rules, Player::First), rules.fleet().ships()[4].id());
/// view.observe(Tile::new(0, 0), Outcome::Hit(None))?;
/// view.observe(Tile::new(0, 1), Outcome::Sunk(destroyer))?;
/// let known = view.target().deduce();
/// assert_eq!(known.sunk_placement(destroyer).map(|place| place.start()), Some(Tile::new(0, 0)));
/// assert!(known.is_water(Tile::new(1, 2)) && !known.is_water(Tile::new(0, 3)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deductions {
    sunk_placements: Vec<Option<Placement>>,
    water: BTreeSet<Tile>,
}

impl Deductions {
    /// Where `ship` lies, if it is sunk and the answers leave it one place.
    pub fn sunk_placement(&self, ship: ShipId) -> Option<Placement> {
        *self.sunk_placements.get(ship.index())?
    }

    /// Whether `tile` is not shot, but too close to a ship to hold one. It is still a legal shot.
    pub fn is_water(&self, tile: Tile) -> bool {
        self.water.contains(&tile)
    }
}

impl Board<'_> {
    /// What follows plainly from the shots on it.
    pub fn deduce(self) -> Deductions {
        let mut sunk_placements = vec![None; self.known.rules.fleet().ships().len()];
        let wrecks = Wrecks::narrowed(self);
        for wreck in &wrecks.all {
            if let [only] = wreck.places[..] {
                sunk_placements[wreck.ship.index()] = Some(only);
            }
        }
        let rules = &self.known.rules;
        let water = match rules.fleet().is_straight() {
            _ if !rules.spacing().is_too_close(0, 1) => BTreeSet::new(),
            true => self.water_beside_rows(),
            false => self.water_beside_hits(&wrecks),
        };
        Deductions { sunk_placements, water }
    }

    fn is_unshot(self, tile: Tile) -> bool {
        self.known.log.is_unshot(self.index, tile)
    }

    /// Whether `place` has no miss or island on it, and no hit too close to it.
    fn may_hold_a_ship(self, place: Placement) -> bool {
        place.tiles().all(|tile| self.is_unshot(tile) || self.is_hit(tile))
            && place
                .reach(self.size(), self.known.rules.spacing())
                .all(|tile| place.contains(tile) || !self.is_hit(tile))
    }

    /// A tile that is too close to a hit is water, unless one ship could cover both.
    fn water_beside_hits(self, wrecks: &Wrecks) -> BTreeSet<Tile> {
        let (size, spacing) = (self.size(), self.known.rules.spacing());
        let (afloat, mut water) =
            (BTreeSet::from_iter(self.afloat().map(Ship::shapes)), BTreeSet::new());
        for hit in self.shots().map(|shot| shot.tile()).filter(|&tile| self.is_hit(tile)) {
            let mut beside = Vec::from_iter(Placement::at(hit).reach(size, spacing));
            beside.retain(|&tile| self.is_unshot(tile) && !water.contains(&tile));
            let is_sunk = wrecks.owner(hit).is_some_and(|ship| self.is_sunk(ship));
            let of_afloat =
                afloat.iter().filter(|_| !is_sunk).flat_map(|it| size.placements_through(hit, it));
            let of_wrecks = wrecks.all.iter().flat_map(|wreck| &wreck.places).copied();
            for place in of_wrecks.filter(|place| place.contains(hit)).chain(of_afloat) {
                if beside.iter().any(|&tile| place.contains(tile)) && self.may_hold_a_ship(place) {
                    beside.retain(|&tile| !place.contains(tile));
                }
            }
            water.extend(beside);
        }
        water
    }

    fn is_hit(self, tile: Tile) -> bool {
        self.outcome(tile).is_some_and(Outcome::is_hit)
    }

    /// A row of hits is one straight ship. Its neighbours are water, but for those at its ends while it
    /// may be longer. This takes no search, so it suits ships of up to 99 tiles.
    fn water_beside_rows(self) -> BTreeSet<Tile> {
        let (size, spacing) = (self.size(), self.known.rules.spacing());
        let mut water = BTreeSet::new();
        let longest = self.afloat().map(|ship| ship.length()).max().unwrap_or(0);
        for run in self.shots().filter_map(|shot| self.run_from(shot.tile())) {
            let is_sunk = run.tiles().any(|it| matches!(self.outcome(it), Some(Outcome::Sunk(_))));
            let (start, end) = (run.start(), run.end());
            let is_in_line = |tile: Tile| {
                [start, end].iter().all(|it| it.row() == tile.row())
                    || [start, end].iter().all(|it| it.column() == tile.column())
            };
            let may_extend = |tile: Tile| !is_sunk && run.length() < longest && is_in_line(tile);
            let unshot = run.reach(size, spacing).filter(|&tile| self.is_unshot(tile));
            water.extend(unshot.filter(|&tile| !may_extend(tile)));
        }
        water
    }

    /// The row of hits whose top or left end is `start`.
    fn run_from(self, start: Tile) -> Option<Placement> {
        let hit_at =
            |tile, down, right| self.size().step(tile, down, right).filter(|&it| self.is_hit(it));
        if !self.is_hit(start) || hit_at(start, -1, 0).or(hit_at(start, 0, -1)).is_some() {
            return None;
        }
        let (orientation, down, right) = match hit_at(start, 1, 0) {
            Some(_) => (Orientation::Vertical, 1, 0),
            None => (Orientation::Horizontal, 0, 1),
        };
        let length = core::iter::successors(Some(start), |&tile| hit_at(tile, down, right)).count();
        Some(Placement::new(start, orientation, length as u8))
    }
}

/// A sunk ship, and the places that are not ruled out for it.
struct Wreck {
    ship: ShipId,
    places: Vec<Placement>,
}

struct Wrecks {
    size: Size,
    all: Vec<Wreck>,
    /// For each tile, the ship that is certain to lie there.
    owners: Vec<Option<ShipId>>,
    /// The hits without an owner that no ship afloat could cover.
    strays: Vec<Tile>,
}

impl Wrecks {
    /// Placing one wreck can place the next. Real games need two or three rounds.
    const ROUNDS: usize = 12;

    fn narrowed(board: Board<'_>) -> Self {
        let mut wrecks = Self::at_their_sinking(board);
        wrecks.narrow();
        if wrecks.all.iter().any(|wreck| wreck.places.len() > 1) {
            wrecks.strays = wrecks.find_strays(board);
            wrecks.narrow();
        }
        wrecks
    }

    /// A wreck lies where the hits up to its sinking would sink it, clear of every other hit.
    fn at_their_sinking(board: Board<'_>) -> Self {
        let (size, rules) = (board.size(), &board.known.rules);
        let (mut all, mut owners) = (Vec::new(), vec![None; size.area()]);
        let mut hits = BTreeSet::new();
        for shot in board.shots().filter(|shot| shot.outcome().is_hit()) {
            hits.insert(shot.tile());
            size.index(shot.tile()).into_iter().for_each(|at| owners[at] = shot.outcome().ship());
            if let Outcome::Sunk(ship) = shot.outcome() {
                let shapes = rules.fleet().ship(ship).map_or(&[][..], Ship::shapes);
                let places = size.placements_through(shot.tile(), shapes).filter(|&place| {
                    place.is_sunk_by(shot.tile(), |tile| hits.contains(&tile))
                        && board.may_hold_a_ship(place)
                });
                all.push(Wreck { ship, places: places.collect() });
            }
        }
        Self { size, all, owners, strays: Vec::new() }
    }

    fn owner(&self, tile: Tile) -> Option<ShipId> {
        self.owners[self.size.index(tile)?]
    }

    fn narrow(&mut self) {
        for _ in 0..Self::ROUNDS {
            let before = self.owners.clone();
            self.claim_strays();
            for index in 0..self.all.len() {
                self.narrow_one(index);
            }
            if self.owners == before {
                break;
            }
        }
    }

    /// Keeps the places that agree with the owners, and owns the tiles that they all have.
    fn narrow_one(&mut self, index: usize) {
        let (ship, mut places) =
            (self.all[index].ship, core::mem::take(&mut self.all[index].places));
        let owned =
            |place: &Placement| place.tiles().filter(|&it| self.owner(it) == Some(ship)).count();
        places.retain(|place| place.tiles().all(|it| self.owner(it).is_none_or(|it| it == ship)));
        // Its true place has all of its tiles, so one with fewer is not that.
        let most = places.iter().map(owned).max();
        places.retain(|place| Some(owned(place)) == most);
        for tile in places.first().into_iter().flat_map(|place| place.tiles()) {
            if places.iter().all(|place| place.contains(tile)) {
                self.size.index(tile).into_iter().for_each(|at| self.owners[at] = Some(ship));
            }
        }
        self.all[index].places = places;
    }

    /// Gives each stray to the only wreck that can cover it, if there is but one.
    fn claim_strays(&mut self) {
        for &tile in &self.strays {
            let mut able =
                self.all.iter().filter(|it| it.places.iter().any(|it| it.contains(tile)));
            if let (Some(only), None, Some(at)) = (able.next(), able.next(), self.size.index(tile))
            {
                self.owners[at] = Some(only.ship);
            }
        }
    }

    fn find_strays(&self, board: Board<'_>) -> Vec<Tile> {
        let afloat = BTreeSet::from_iter(board.afloat().map(Ship::shapes));
        let could_be_afloat = |place: Placement| {
            let is_taken = |tile| self.owner(tile).is_some_and(|ship| board.is_sunk(ship));
            place.tiles().all(|it| board.outcome(it) != Some(Outcome::Miss) && !is_taken(it))
                && place.tiles().any(|tile| board.is_unshot(tile))
        };
        let in_doubt = self.all.iter().flat_map(|wreck| &wreck.places).flat_map(|it| it.tiles());
        let mut tiles = BTreeSet::from_iter(in_doubt.filter(|&tile| self.owner(tile).is_none()));
        tiles.retain(|&tile| {
            board.is_hit(tile)
                && !afloat
                    .iter()
                    .flat_map(|it| self.size.placements_through(tile, it))
                    .any(could_be_afloat)
        });
        tiles.into_iter().collect()
    }
}
