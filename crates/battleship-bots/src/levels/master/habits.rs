//! Where an opponent likes to put ships.
//!
//! Each aspect sorts the places into kinds, and has a forecast of its own. A later aspect learns
//! only what the earlier ones leave unexplained, so one habit is not counted twice.

use super::{forecast::Forecast, memory::Lesson};
use crate::evidence::{Beliefs, Evidence};
use alloc::{vec, vec::Vec};
use battleship_core::{Orientation, Placement, Rules, Size, Tile};

/// A weaker habit is more likely luck, and is not worth leaving the exact odds for.
const LEAST_STRENGTH: f64 = 0.07;

#[derive(Clone, Copy)]
enum Aspect {
    /// Along the edge, with an end on it, or so many tiles in.
    Edge,
    /// Whether it touches another ship.
    Touch,
    /// To the nearest other ship.
    Gap,
    Direction,
    /// Which ninth of the board.
    Region,
    /// The very same start and direction.
    Spot,
}

impl Aspect {
    /// With the chance that an opponent has a habit in it. Many people keep their ships apart.
    const ALL: [(Self, f64); 6] = [
        (Self::Edge, 0.15),
        (Self::Touch, 0.4),
        (Self::Gap, 0.05),
        (Self::Direction, 0.05),
        (Self::Region, 0.05),
        (Self::Spot, 0.05),
    ];

    fn kinds(self, size: Size) -> usize {
        match self {
            Self::Edge => 6,
            Self::Touch => 2,
            Self::Gap => Neighbours::NONE + 1,
            Self::Direction => 2,
            Self::Region => 9,
            Self::Spot => 2 * size.area(),
        }
    }

    fn kind(self, place: Placement, others: &Neighbours) -> usize {
        let (size, start, end) = (others.size, place.start(), place.end());
        let is_vertical = place.orientation() == Orientation::Vertical;
        // For rows, and then for columns.
        let spans =
            [(start.row(), end.row(), size.rows()), (start.column(), end.column(), size.columns())]
                .map(|(first, last, all)| [first, last, all].map(usize::from));
        match self {
            Self::Edge => match spans.map(|[first, last, all]| first.min(all - 1 - last)) {
                margins if margins[usize::from(is_vertical)] == 0 => 0,
                [one, other] if one.min(other) == 0 && place.length() == 1 => 0,
                [one, other] => 1 + one.min(other).min(4),
            },
            Self::Touch => usize::from(others.gap(place) <= 2),
            Self::Gap => others.gap(place),
            Self::Direction => usize::from(is_vertical),
            Self::Region => {
                let [row, column] =
                    spans.map(|[first, last, all]| 3 * (first + last + 1) / (2 * all));
                3 * row + column
            }
            Self::Spot => 2 * size.index(start).unwrap_or(0) + usize::from(is_vertical),
        }
    }
}

/// How far each tile is from the ships that are known.
struct Neighbours {
    size: Size,
    /// 0 on a ship, 1 beside one, 2 at a corner, 3 and 4 with one and two tiles between, 5 beyond.
    gaps: Vec<usize>,
}

impl Neighbours {
    const NONE: usize = 6;

    fn new(size: Size) -> Self {
        Self { size, gaps: vec![Self::NONE; size.area()] }
    }

    fn add(&mut self, ship: Placement) {
        let (start, end) = (ship.start(), ship.end());
        for (tile, gap) in self.size.tiles().zip(&mut self.gaps) {
            let rows = tile.row().abs_diff(tile.row().clamp(start.row(), end.row()));
            let columns = tile.column().abs_diff(tile.column().clamp(start.column(), end.column()));
            let to_ship =
                if rows + columns <= 1 { rows + columns } else { 1 + rows.max(columns).min(4) };
            *gap = usize::from(to_ship).min(*gap);
        }
    }

    fn gap(&self, place: Placement) -> usize {
        let gap = |tile: Tile| self.size.index(tile).map_or(0, |at| self.gaps[at]);
        place.tiles().map(gap).min().unwrap_or(0)
    }
}

#[derive(Clone)]
pub(super) struct Habits(Vec<(Aspect, Vec<f64>)>);

impl Habits {
    pub fn of<'a>(rules: &Rules, lessons: impl Iterator<Item = &'a Lesson>) -> Self {
        let mut forecasts =
            Aspect::ALL.map(|(it, prior)| (it, Forecast::new(it.kinds(rules.size()), prior)));
        let (mut habits, mut credit) = (Self(Vec::new()), Credit::default());
        for lesson in lessons {
            let (ships, mut others) = (lesson.fleet.placements(), Neighbours::new(rules.size()));
            let mut foretold = 0.0;
            for (index, &ship) in ships.iter().enumerate() {
                let free = free_places(rules, ships, index);
                let mean = free.iter().map(|&it| habits.weight(it, &others)).sum::<f64>()
                    / free.len() as f64;
                foretold += libm::log(habits.weight(ship, &others) / mean);
                observe(&mut forecasts, ship, &free, &others);
                others.add(ship);
            }
            credit.add(foretold);
            forecasts.iter_mut().for_each(|(_, forecast)| forecast.end_game());
            let strong = forecasts.iter().filter(|(_, it)| it.strength() >= LEAST_STRENGTH);
            habits = Self(strong.map(|(aspect, it)| (*aspect, it.weights())).collect());
        }
        if credit.is_good() { habits } else { Self(Vec::new()) }
    }

    /// For each place in `evidence`, or `None` if there is no habit to go by.
    pub fn weights(&self, evidence: &Evidence) -> Option<Beliefs> {
        if self.0.is_empty() {
            return None;
        }
        let mut others = Neighbours::new(evidence.size);
        evidence.settled.iter().for_each(|&(_, ship)| others.add(ship));
        let groups = evidence.groups.iter();
        let weights = groups
            .map(|it| it.places.iter().map(|it| self.weight(it.placement, &others)).collect());
        Some(weights.collect())
    }

    fn weight(&self, place: Placement, others: &Neighbours) -> f64 {
        self.0.iter().map(|(aspect, weights)| weights[aspect.kind(place, others)]).product()
    }
}

/// Where the ship with this `index` could have gone, beside the earlier of the `ships`.
fn free_places(rules: &Rules, ships: &[Placement], index: usize) -> Vec<Placement> {
    let is_free = |place: &Placement| {
        !ships[..index].iter().any(|other| other.clashes(*place, rules.spacing()))
            && !rules.islands().iter().any(|&island| place.contains(island))
    };
    rules.size().placements(rules.fleet().ships()[index].shapes()).filter(is_free).collect()
}

fn observe(
    forecasts: &mut [(Aspect, Forecast)],
    ship: Placement,
    free: &[Placement],
    others: &Neighbours,
) {
    let mut chances = vec![1.0; free.len()];
    for (aspect, forecast) in forecasts {
        let kinds = Vec::from_iter(free.iter().map(|&place| aspect.kind(place, others)));
        let (total, weights) = (chances.iter().sum::<f64>(), forecast.weights());
        let mut shares = vec![0.0; weights.len()];
        for (chance, kind) in chances.iter_mut().zip(kinds) {
            shares[kind] += *chance / total;
            *chance *= weights[kind];
        }
        forecast.observe(aspect.kind(ship, others), &shares);
    }
}

/// How well the habits known before each game foretold its fleet, as a log of the odds against
/// chance. An opponent who shows one habit and then plays another uses it up, and is then met with
/// the plain odds until the habits come true again.
#[derive(Default)]
struct Credit(f64);

impl Credit {
    /// The bounds keep one game, or a long past, from settling it.
    fn add(&mut self, foretold: f64) {
        self.0 = (self.0 + foretold.clamp(-6.0, 2.0)).clamp(-9.0, 6.0);
    }

    fn is_good(&self) -> bool {
        self.0 > -1.5
    }
}
