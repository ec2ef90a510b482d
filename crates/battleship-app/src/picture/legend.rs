//! The mark and the colour of each ship.

use super::face::Face;
use alloc::vec::Vec;
use battleship_core::{Fleet, ShipId};
use serde::Serialize;

/// A ship's own colour.
///
/// ```
/// use battleship_app::{Hue, Legend};
///
/// let rules = battleship_core::Rules::classic();
/// assert_eq!(Legend::new(rules.fleet()).hue(rules.fleet().ships()[0].id()), Hue::Red);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each is its name")]
pub enum Hue {
    Red,
    Green,
    Yellow,
    White,
    Magenta,
}

/// How the ships of a fleet are told apart, with colour and without.
///
/// ```
/// use battleship_app::{Face, Legend};
///
/// let rules = battleship_core::Rules::classic();
/// let (legend, cruiser) = (Legend::new(rules.fleet()), rules.fleet().ships()[2].id());
/// assert_eq!([Face::Struck(cruiser), Face::Afloat(cruiser)].map(|it| legend.mark(it)), ['R', 'r']);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Legend {
    letters: Vec<char>,
}

impl Legend {
    const HIT: char = 'X';

    /// Gives each ship the first letter of its name that no earlier ship has.
    pub fn new(fleet: &Fleet) -> Self {
        let (mut letters, mut free) = (Vec::new(), Vec::from_iter('A'..='Z'));
        free.retain(|&letter| letter != Self::HIT);
        for ship in fleet.ships() {
            let mut own = ship.name().chars().map(|letter| letter.to_ascii_uppercase());
            let letter = own.find(|it| free.contains(it)).or(free.first().copied()).unwrap_or('Z');
            free.retain(|&it| it != letter);
            letters.push(letter);
        }
        Self { letters }
    }

    /// The character that stands for `face`.
    pub fn mark(&self, face: Face) -> char {
        let letter = |ship: ShipId| self.letters.get(ship.index()).copied().unwrap_or(Self::HIT);
        match face {
            Face::Unshot => '.',
            Face::Miss => '~',
            Face::Hit => Self::HIT,
            Face::Struck(ship) => letter(ship),
            Face::Afloat(ship) => letter(ship).to_ascii_lowercase(),
        }
    }

    /// The colour of `ship`.
    pub fn hue(&self, ship: ShipId) -> Hue {
        [Hue::Red, Hue::Green, Hue::Yellow, Hue::White, Hue::Magenta][ship.index() % 5]
    }
}
