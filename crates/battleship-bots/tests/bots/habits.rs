//! Classic fleets with a habit. The master's benchmark uses them too.

use battleship_core::{Layout, Orientation, Placement, Rules, SeededRandom, Spacing, random};

#[derive(Clone, Copy)]
pub enum Habit {
    None,
    /// No two ships touch, even at a corner.
    Apart,
    /// Every tile of every ship is on the edge.
    Edge,
    /// None is.
    Middle,
    Vertical,
}

impl Habit {
    /// Uniform among the layouts that have the habit.
    pub fn fleet(self, random: &mut SeededRandom) -> Layout {
        let rules = Rules::classic();
        let on_edge = |place: &Placement| {
            place.tiles().filter(|it| it.row() % 9 == 0 || it.column() % 9 == 0).count()
        };
        let suits = |place: &Placement| match self {
            Self::None | Self::Apart => true,
            Self::Edge => on_edge(place) == usize::from(place.length()),
            Self::Middle => on_edge(place) == 0,
            Self::Vertical => place.orientation() == Orientation::Vertical,
        };
        let spacing =
            if matches!(self, Self::Apart) { Spacing::NoTouch } else { Spacing::MayTouch };
        let spaced = rules.to_builder().spacing(spacing).build().unwrap();
        let ships = rules.fleet().ships().iter();
        let places = Vec::from_iter(
            ships.map(|it| Vec::from_iter(rules.size().placements(it.shapes()).filter(suits))),
        );
        loop {
            let drawn =
                Vec::from_iter(places.iter().map(|all| *random::choose(random, all).unwrap()));
            if let Ok(layout) = Layout::new(&spaced, drawn) {
                return layout;
            }
        }
    }
}
