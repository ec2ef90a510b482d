//! One board of a picture.

use super::{
    face::Face,
    legend::{Hue, Legend},
};
use alloc::{string::String, vec, vec::Vec};
use battleship_bots::{GridMark, Position};
use battleship_core::{
    Board, Mode, Outcome, Placement, Player, Rules, Shape, Ship, ShipId, Shot, Tile, View,
};
use serde::Serialize;

/// One board, as one viewer may see it.
///
/// ```
/// use battleship_app::{Legend, Ports, Setup, Table, Viewer};
/// use battleship_core::Tile;
///
/// let picture = Table::new(&Setup::default(), Ports::in_memory(7))?.picture(Viewer::Spectator);
/// let (rules, board) = (picture.rules(), &picture.boards()[0]);
/// let legend = Legend::new(rules.fleet());
/// let line = |row: u8| {
///     let tiles = (0..rules.size().columns()).map(|column| Tile::new(row, column));
///     let marks: String = tiles.map(|tile| legend.mark(board.face(tile))).collect();
///     format!("{} {marks}", picture.notation().row(Tile::new(row, 0)))
/// };
/// assert_eq!(line(2), "3 ........");
/// # Ok::<(), battleship_app::SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct BoardPicture {
    owner: Option<Player>,
    /// By row, and then by column.
    tiles: Vec<Vec<Face>>,
    ships: Vec<ShipPicture>,
    last_turn: Vec<Tile>,
}

impl BoardPicture {
    /// The board that the view's player fires at. `seen` gives the places that the viewer may see.
    pub(crate) fn of(view: &View<'_>, seen: Option<&dyn Fn(ShipId) -> Option<Placement>>) -> Self {
        Self::drawn(view, view.target(), view.player().other(), seen)
    }

    /// The board with the fleet of the view's player, in a game that has one.
    pub(super) fn of_home(view: &View<'_>) -> Option<Self> {
        let seen = |ship| view.own_layout().filter(|_| !is_unplayed(view))?.placement(ship);
        Some(Self::drawn(view, view.home()?, view.player(), Some(&seen)))
    }

    /// The marks of a position, and the ships that are certain to have sunk.
    pub(crate) fn of_position(position: &Position) -> Self {
        let (rules, legend) = (position.rules(), Legend::new(position.rules().fleet()));
        let mut picture = Self::blank(rules, None);
        let mut named_hits = vec![0; rules.fleet().ships().len()];
        for tile in rules.size().tiles() {
            let face = match position.mark(tile) {
                GridMark::Unshot => Face::Unshot,
                GridMark::Water => Face::Miss,
                GridMark::Island => Face::Island,
                GridMark::Ship(ship) => {
                    named_hits[ship.index()] += 1;
                    Face::Struck(ship)
                }
                _ => Face::Hit,
            };
            picture.paint(tile, face);
        }
        for (ship, hits) in rules.fleet().ships().iter().zip(named_hits) {
            let wreck = match position.placements(ship.id())[..] {
                [(place, _)] if place.vital_tiles().all(|it| position.mark(it).is_hit()) => {
                    Some(place)
                }
                _ => None,
            };
            let struck = wreck
                .into_iter()
                .flat_map(Placement::tiles)
                .filter(|&it| position.mark(it).is_hit());
            struck.clone().for_each(|tile| picture.paint(tile, Face::Struck(ship.id())));
            let hits = if wreck.is_some() { struck.count() as u8 } else { hits };
            picture.ships.push(ShipPicture::new(ship, &legend, hits, wreck.is_some(), wreck));
        }
        picture
    }

    fn blank(rules: &Rules, owner: Option<Player>) -> Self {
        let row = vec![Face::Unshot; rules.size().columns().into()];
        let tiles = vec![row; rules.size().rows().into()];
        let mut blank = Self { owner, tiles, ships: Vec::new(), last_turn: Vec::new() };
        rules.islands().iter().for_each(|&island| blank.paint(island, Face::Island));
        blank
    }

    fn drawn(
        view: &View<'_>,
        board: Board<'_>,
        owner: Player,
        seen: Option<&dyn Fn(ShipId) -> Option<Placement>>,
    ) -> Self {
        let rules = view.rules();
        let (size, legend) = (rules.size(), Legend::new(rules.fleet()));
        let mut picture = Self::blank(rules, (rules.mode() == Mode::Classic).then_some(owner));
        // On a shared board, either player may have fired last.
        if let Some(last) = board.shots().next_back() {
            picture
                .last_turn
                .extend(last_turn(rules, view.history(), last.player()).iter().map(|it| it.tile()));
        }
        let known = board.deduce();
        for tile in size.tiles().filter(|&tile| known.is_water(tile)) {
            picture.paint(tile, Face::Water);
        }
        for shot in board.shots() {
            picture.paint(
                shot.tile(),
                match shot.outcome() {
                    Outcome::Miss => Face::Miss,
                    hit => hit.ship().map_or(Face::Hit, Face::Struck),
                },
            );
        }
        for ship in rules.fleet().ships() {
            let (id, place) = (
                ship.id(),
                seen.and_then(|seen| seen(ship.id())).or(known.sunk_placement(ship.id())),
            );
            let is_hit = |tile: &Tile| board.outcome(*tile).is_some();
            for tile in place.into_iter().flat_map(Placement::tiles) {
                picture
                    .paint(tile, if is_hit(&tile) { Face::Struck(id) } else { Face::Afloat(id) });
            }
            let hits = place.map_or(board.damage(id), |it| it.tiles().filter(is_hit).count() as u8);
            let is_sunk =
                place.map_or(board.is_sunk(id), |it| it.vital_tiles().all(|it| is_hit(&it)));
            picture.ships.push(ShipPicture::new(ship, &legend, hits, is_sunk, place));
        }
        picture
    }

    fn paint(&mut self, tile: Tile, face: Face) {
        self.tiles[usize::from(tile.row())][usize::from(tile.column())] = face;
    }

    /// Whose fleet it is. `None` in a game with one board.
    pub fn owner(&self) -> Option<Player> {
        self.owner
    }

    /// What `tile` shows. One that is off the board is unshot.
    pub fn face(&self, tile: Tile) -> Face {
        let row = self.tiles.get(usize::from(tile.row()));
        row.and_then(|row| row.get(usize::from(tile.column()))).copied().unwrap_or(Face::Unshot)
    }

    /// The ships, in fleet order.
    pub fn ships(&self) -> &[ShipPicture] {
        &self.ships
    }

    /// Where the last shot on this board fell.
    pub fn last_shot(&self) -> Option<Tile> {
        self.last_turn.last().copied()
    }

    /// Where the shots of the last turn on this board fell, in order.
    pub fn last_turn(&self) -> &[Tile] {
        &self.last_turn
    }
}

/// Whether the game was forfeited before its first shot. Its record may then hold ships that nobody
/// placed.
pub(super) fn is_unplayed(view: &View<'_>) -> bool {
    view.ending().is_some() && view.history().is_empty()
}

/// The shots of the last turn of `player`, which may still be going on.
pub(super) fn last_turn<'a>(rules: &Rules, shots: &'a [Shot], player: Player) -> &'a [Shot] {
    let end = shots.iter().rposition(|shot| shot.player() == player).map_or(0, |last| last + 1);
    // A solo game is all one player's, so there a turn ends with its last shot.
    let ends_a_turn = |shot: &Shot| match rules.mode() {
        Mode::Solo => shot.turn().shots_left() == 1,
        _ => shot.player() != player,
    };
    let start = shots[..end.saturating_sub(1)].iter().rposition(ends_a_turn).map_or(0, |it| it + 1);
    &shots[start..end]
}

/// One ship, as one viewer may know it.
///
/// ```
/// use battleship_app::{Ports, Setup, Table, Viewer};
///
/// let picture = Table::new(&Setup::default(), Ports::in_memory(7))?.picture(Viewer::Spectator);
/// let carrier = &picture.target(battleship_core::Player::First).ships()[0];
/// assert_eq!((carrier.name(), carrier.hits(), carrier.placement()), ("Carrier", 0, None));
/// # Ok::<(), battleship_app::SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ShipPicture {
    id: ShipId,
    name: String,
    mark: char,
    hue: Hue,
    length: u8,
    /// Of a ship that is not straight: its shapes, apart from turning and mirroring.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    forms: Vec<Shape>,
    hits: u8,
    sunk: bool,
    placement: Option<Placement>,
}

impl ShipPicture {
    fn new(
        ship: &Ship,
        legend: &Legend,
        hits: u8,
        sunk: bool,
        placement: Option<Placement>,
    ) -> Self {
        let (id, length) = (ship.id(), ship.length());
        let (name, mark, hue) =
            (legend.label(id).into(), legend.mark(Face::Struck(id)), legend.hue(id));
        let forms = if ship.is_straight() { Vec::new() } else { ship.forms() };
        Self { id, name, mark, hue, length, forms, hits, sunk, placement }
    }

    /// What faces and actions call it by.
    pub fn id(&self) -> ShipId {
        self.id
    }

    /// What to call it: its [`Legend::label`].
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The number of its tiles.
    pub fn length(&self) -> u8 {
        self.length
    }

    /// Its shape, if it has just one and that is not straight.
    pub fn drawing(&self) -> Option<Shape> {
        if let [only] = self.forms[..] { Some(only) } else { None }
    }

    /// The hits on it that the viewer knows of.
    pub fn hits(&self) -> u8 {
        self.hits
    }

    /// Whether the viewer knows that it is sunk.
    pub fn is_sunk(&self) -> bool {
        self.sunk
    }

    /// Where it lies, if the viewer may know.
    pub fn placement(&self) -> Option<Placement> {
        self.placement
    }
}
