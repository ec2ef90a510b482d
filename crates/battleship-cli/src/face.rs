//! What a tile shows, with its mark and its colour. Both front-ends draw from this.

use battleship_core::{Board, Fleet, Layout, Outcome, ShipId, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Unshot,
    Miss,
    /// A hit that does not name its ship.
    Hit,
    Struck(ShipId),
    /// An unhit tile of a ship that the viewer may see.
    Afloat(ShipId),
}

impl Face {
    /// `ships` is the layout of `board`, if the viewer may see it.
    pub fn of(board: Board<'_>, ships: Option<&Layout>, tile: Tile) -> Self {
        let seen = ships.and_then(|ships| ships.ship_at(tile));
        match board.outcome(tile) {
            None => seen.map_or(Self::Unshot, Self::Afloat),
            Some(Outcome::Miss) => Self::Miss,
            Some(hit) => hit.ship().or(seen).map_or(Self::Hit, Self::Struck),
        }
    }
}

/// A ship's own colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hue {
    Red,
    Green,
    Yellow,
    White,
    Magenta,
}

impl Hue {
    pub fn of(ship: ShipId) -> Self {
        [Self::Red, Self::Green, Self::Yellow, Self::White, Self::Magenta][ship.index() % 5]
    }
}

/// The marks that tell faces apart without colour.
pub struct Marks(Vec<char>);

impl Marks {
    const HIT: char = 'X';

    /// Gives each ship the first letter of its name that no earlier ship has.
    pub fn new(fleet: &Fleet) -> Self {
        let mut letters = Vec::new();
        for ship in fleet.ships() {
            let own = ship.name().chars().filter(char::is_ascii_alphabetic);
            let mut candidates = own.map(|letter| letter.to_ascii_uppercase()).chain('A'..='Z');
            let is_free = |letter: &char| *letter != Self::HIT && !letters.contains(letter);
            letters.push(candidates.find(is_free).unwrap_or('Z'));
        }
        Self(letters)
    }

    pub fn of(&self, face: Face) -> char {
        let letter = |ship: ShipId| self.0.get(ship.index()).copied().unwrap_or(Self::HIT);
        match face {
            Face::Unshot => '.',
            Face::Miss => '~',
            Face::Hit => Self::HIT,
            Face::Struck(ship) => letter(ship),
            Face::Afloat(ship) => letter(ship).to_ascii_lowercase(),
        }
    }
}
