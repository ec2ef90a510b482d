//! The mark, the colour and the label of each ship.

use super::face::Face;
use alloc::{collections::BTreeMap, format, string::String, vec::Vec};
use battleship_core::{Fleet, Ship, ShipId};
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
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each is its name")]
pub enum Hue {
    Red,
    Green,
    Yellow,
    White,
    Magenta,
    Teal,
}

impl Hue {
    /// By its name if that is a usual one, and otherwise by its length.
    fn of(ship: &Ship) -> Self {
        match (ship.name().to_lowercase().as_str(), ship.length()) {
            ("carrier", _) => Self::Red,
            ("battleship", _) => Self::Green,
            ("cruiser", _) => Self::Magenta,
            ("submarine", _) => Self::Yellow,
            ("destroyer", _) => Self::White,
            ("patrol boat", _) => Self::Teal,
            (_, length) => {
                let hues =
                    [Self::Yellow, Self::Teal, Self::White, Self::Magenta, Self::Green, Self::Red];
                hues[usize::from(length) % hues.len()]
            }
        }
    }
}

/// How the ships of a fleet are told apart, with colour and without.
///
/// ```
/// use battleship_app::{Face, Legend};
///
/// let rules = battleship_core::Rules::classic();
/// let (legend, cruiser) = (Legend::new(rules.fleet()), rules.fleet().ships()[2].id());
/// assert_eq!([Face::Struck(cruiser), Face::Afloat(cruiser)].map(|it| legend.mark(it)), ['R', 'r']);
/// assert_eq!(legend.find("cruiser"), Some(cruiser));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Legend {
    ids: Vec<ShipId>,
    letters: Vec<char>,
    hues: Vec<Hue>,
    labels: Vec<String>,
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
        let (ids, hues) = fleet.ships().iter().map(|ship| (ship.id(), Hue::of(ship))).unzip();
        Self { ids, letters, hues, labels: labels(fleet) }
    }

    /// The character that stands for `face`.
    pub fn mark(&self, face: Face) -> char {
        let letter = |ship: ShipId| self.letters.get(ship.index()).copied().unwrap_or(Self::HIT);
        match face {
            Face::Unshot => '.',
            Face::Water => '-',
            Face::Island => '#',
            Face::Miss => '~',
            Face::Hit => Self::HIT,
            Face::Struck(ship) => letter(ship),
            Face::Afloat(ship) => letter(ship).to_ascii_lowercase(),
        }
    }

    /// The colour of `ship`, which is the same in every game.
    pub fn hue(&self, ship: ShipId) -> Hue {
        self.hues.get(ship.index()).copied().unwrap_or(Hue::Red)
    }

    /// The name of `ship`, with a number if others share it: `Cruiser 2`.
    pub fn label(&self, ship: ShipId) -> &str {
        self.labels.get(ship.index()).map_or("", String::as_str)
    }

    /// The ship with this [label](Legend::label), whatever the letter case and spaces.
    pub fn find(&self, label: &str) -> Option<ShipId> {
        let at = self.labels.iter().position(|it| name_key(it) == name_key(label))?;
        Some(self.ids[at])
    }
}

/// What is left of a name for comparing.
pub(crate) fn name_key(name: &str) -> String {
    name.to_lowercase().split_whitespace().collect()
}

fn labels(fleet: &Fleet) -> Vec<String> {
    let mut namesakes: BTreeMap<String, Vec<ShipId>> = BTreeMap::new();
    for ship in fleet.ships() {
        namesakes.entry(name_key(ship.name())).or_default().push(ship.id());
    }
    // No name has a `#`, so the second `Sloop` cannot be taken for a ship called `Sloop 2`.
    let has_numbers = fleet.ships().iter().any(|ship| ship.name().ends_with(char::is_numeric));
    let mark = if has_numbers { "#" } else { "" };
    let label = |ship: &Ship| match &namesakes[&name_key(ship.name())][..] {
        [_] => ship.name().into(),
        all => format!("{ship} {mark}{}", all.partition_point(|&other| other <= ship.id())),
    };
    fleet.ships().iter().map(label).collect()
}
