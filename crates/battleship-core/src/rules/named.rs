//! The games that people play, by name.

use super::{AfterHit, Disclosure, Firing, Mode, Rules, Salvo};
use crate::{Fleet, Hull, Shape, Size, Spacing, ValueError, error::named};
use core::{fmt, iter, str::FromStr};

/// A well-known set of [`Rules`]. It prints as, and parses from, its key.
///
/// All but `Shared` and `Solo` are of [`Mode::Classic`]. Ships that are given here by length are
/// named as [`Fleet::from_lengths`] names them.
///
/// ```
/// use battleship_core::RuleSet;
///
/// let russian: RuleSet = "russian".parse()?;
/// assert_eq!(russian.rules().fleet().ships().len(), 10);
/// for set in RuleSet::ALL {
///     println!("{:12} {}", set.key(), set.title());
/// }
/// # Ok::<(), battleship_core::ValueError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RuleSet {
    /// [`Rules::shared`].
    Shared,
    /// [`Rules::classic`].
    Classic,
    /// [`Rules::solo`].
    Solo,
    /// The boxed game, by Hasbro's rule sheet F4527: every hit names its ship. The fleet is
    /// Carrier 5, Battleship 4, Destroyer 3, Submarine 3 and Patrol Boat 2.
    Hasbro,
    /// The same, with a volley of one shot for each own ship afloat.
    Salvo,
    /// The Russian paper game: ships of 4, 3, 3, 2, 2, 2, 1, 1, 1 and 1 that never touch, and
    /// another shot after a hit.
    Russian,
    /// The German paper game: the same with 5, 4, 4, 3, 3, 3, 2, 2, 2 and 2. House rules differ on
    /// whether a hit fires again; here it does.
    German,
    /// The smallest board of GamePigeon's Sea Battle, whose largest is the Russian game: 4, 3, 3,
    /// 3, 2, 2 and 2.
    SeaBattle8,
    /// Its middle board: 4, 4, 4, 3, 3, 3, 3 and 3.
    SeaBattle9,
    /// Batalha Naval as it is played in Portugal: a Carrier in the shape of a T, and ships of 4, 3, 3,
    /// 2, 2, 2, 1, 1, 1 and 1 that never touch. A turn is a volley of three, and a hit names its ship.
    Portuguese,
    /// Batalha Naval as it is played in Brazil: the same on 15x15, with ships of 5, 4, 4, 2, 2, 2, 1,
    /// 1, 1 and 1, and five Seaplanes in the shape of a V.
    Brazilian,
    /// Planes, from Romania and China: three planes of ten tiles, and only a hit on its head brings
    /// one down.
    Planes,
}

impl RuleSet {
    /// Every set.
    pub const ALL: &'static [Self] = &[
        Self::Shared,
        Self::Classic,
        Self::Solo,
        Self::Hasbro,
        Self::Salvo,
        Self::Russian,
        Self::German,
        Self::SeaBattle8,
        Self::SeaBattle9,
        Self::Portuguese,
        Self::Brazilian,
        Self::Planes,
    ];

    /// Its name for programs and flags, which never changes.
    pub const fn key(self) -> &'static str {
        self.names().0
    }

    /// Its name for people.
    pub const fn title(self) -> &'static str {
        self.names().1
    }

    const fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Shared => ("shared", "Shared board"),
            Self::Classic => ("classic", "Classic"),
            Self::Solo => ("solo", "Solo"),
            Self::Hasbro => ("hasbro", "Hasbro's boxed game"),
            Self::Salvo => ("salvo", "Salvo"),
            Self::Russian => ("russian", "Russian paper game"),
            Self::German => ("german", "German paper game"),
            Self::SeaBattle8 => ("sea-battle-8", "Sea Battle 8x8"),
            Self::SeaBattle9 => ("sea-battle-9", "Sea Battle 9x9"),
            Self::Portuguese => ("portuguese", "Portuguese paper game"),
            Self::Brazilian => ("brazilian", "Brazilian paper game"),
            Self::Planes => ("planes", "Planes"),
        }
    }

    /// Its rules. Change them through [`Rules::to_builder`].
    pub fn rules(self) -> Rules {
        let boxed = || {
            let ships = [
                ("Carrier", 5),
                ("Battleship", 4),
                ("Destroyer", 3),
                ("Submarine", 3),
                ("Patrol Boat", 2),
            ];
            Rules::builder(Mode::Classic)
                .fleet(Fleet::unchecked(ships.map(|(name, length)| (name, Hull::Straight(length)))))
                .disclosure(Disclosure::Ships)
        };
        let straight = |lengths: &'static [u8]| {
            lengths
                .iter()
                .map(|&length| Hull::Straight(length))
                .map(|it| (Fleet::usual_name(it), it))
        };
        let drawn = |count: usize, name: &'static str, drawing: &str| {
            let hull = drawing.parse::<Shape>().map(Hull::Drawn).into_iter();
            hull.flat_map(move |hull| iter::repeat_n((name.into(), hull), count))
        };
        let batalha_naval = |size: Size, fleet: Fleet| {
            let builder = Rules::builder(Mode::Classic).size(size).fleet(fleet);
            let builder = builder.spacing(Spacing::NoTouch).disclosure(Disclosure::Ships);
            builder.salvo(Salvo::Fixed(3)).firing(Firing::Volley)
        };
        let paper = |size: Size, lengths: &'static [u8]| {
            let fleet = Fleet::unchecked(straight(lengths));
            let builder = Rules::builder(Mode::Classic).size(size).fleet(fleet);
            builder.spacing(Spacing::NoTouch).after_hit(AfterHit::FireAgain)
        };
        let builder = match self {
            Self::Shared => Rules::builder(Mode::Shared),
            Self::Classic => Rules::builder(Mode::Classic),
            Self::Solo => Rules::builder(Mode::Solo),
            Self::Hasbro => boxed(),
            Self::Salvo => boxed().salvo(Salvo::PerShipAfloat).firing(Firing::Volley),
            Self::Russian => paper(Size::TEN, &[4, 3, 3, 2, 2, 2, 1, 1, 1, 1]),
            Self::German => paper(Size::TEN, &[5, 4, 4, 3, 3, 3, 2, 2, 2, 2]),
            Self::SeaBattle8 => paper(Size::EIGHT, &[4, 3, 3, 3, 2, 2, 2]),
            Self::SeaBattle9 => paper(Size::NINE, &[4, 4, 4, 3, 3, 3, 3, 3]),
            Self::Portuguese => {
                let others = straight(&[4, 3, 3, 2, 2, 2, 1, 1, 1, 1]);
                batalha_naval(
                    Size::TEN,
                    Fleet::unchecked(drawn(1, "Carrier", "xxx/.x./.x.").chain(others)),
                )
            }
            Self::Brazilian => {
                let ships = straight(&[5, 4, 4, 2, 2, 2, 1, 1, 1, 1])
                    .chain(drawn(5, "Seaplane", ".x./x.x"));
                batalha_naval(Size::FIFTEEN, Fleet::unchecked(ships))
            }
            Self::Planes => {
                let planes = drawn(3, "Plane", "..h../xxxxx/..x../.xxx.");
                Rules::builder(Mode::Classic).fleet(Fleet::unchecked(planes))
            }
        };
        builder.assemble()
    }

    /// The set that has exactly these rules, if there is one.
    pub fn of(rules: &Rules) -> Option<Self> {
        Self::ALL.iter().copied().find(|set| set.rules() == *rules)
    }
}

/// The set of the mode's own name.
impl From<Mode> for RuleSet {
    fn from(mode: Mode) -> Self {
        match mode {
            Mode::Solo => Self::Solo,
            Mode::Shared => Self::Shared,
            Mode::Classic => Self::Classic,
        }
    }
}

impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.key())
    }
}

impl FromStr for RuleSet {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Self, ValueError> {
        named(Self::ALL.iter().copied(), text, "a rule set, such as classic, salvo or russian")
    }
}
