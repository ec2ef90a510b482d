//! The values of the settings.

use crate::words;
use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use battleship_bots::Level;
use battleship_core::{
    AfterHit, Disclosure, Firing, Fleet, Letters, RuleSet, RulesBuilder, Salvo, Scoring, Ship,
    Size, Spacing,
};
use core::fmt;

/// A value of one [`Setting`](crate::Setting). It prints as [`Setting::parse`](crate::Setting::parse)
/// reads it.
///
/// ```
/// use battleship_app::{Choice, Setting};
/// use battleship_core::Salvo;
///
/// let choice = Choice::Salvo(Salvo::Fixed(3));
/// assert_eq!((choice.to_string(), choice.label()), ("3".into(), "3 shots".into()));
/// assert_eq!(Setting::Salvo.parse("3")?, choice);
/// # Ok::<(), battleship_app::SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is the setting of its name")]
pub enum Choice {
    Rules(RuleSet),
    Size(Size),
    Fleet(Fleet),
    /// Whether the ships that are given by a length may bend.
    Bent(bool),
    /// The tiles as they were typed. What they mean depends on the size and the letters.
    Islands(String),
    Scoring(Scoring),
    /// A computer of this level, or a person.
    Bot(Option<Level>),
    Spacing(Spacing),
    Tells(Disclosure),
    Salvo(Salvo),
    Volley(Firing),
    AgainOnHit(AfterHit),
    Letters(Letters),
}

impl Choice {
    pub(super) fn apply(&self, builder: RulesBuilder) -> RulesBuilder {
        match *self {
            Self::Rules(_) | Self::Bot(_) | Self::Letters(_) => builder,
            // These depend on other choices, so the set-up applies them last.
            Self::Bent(_) | Self::Islands(_) => builder,
            Self::Size(size) => builder.size(size),
            Self::Fleet(ref fleet) => builder.fleet(fleet.clone()),
            Self::Scoring(scoring) => builder.scoring(scoring),
            Self::Spacing(spacing) => builder.spacing(spacing),
            Self::Tells(disclosure) => builder.disclosure(disclosure),
            Self::Salvo(salvo) => builder.salvo(salvo),
            Self::Volley(firing) => builder.firing(firing),
            Self::AgainOnHit(after_hit) => builder.after_hit(after_hit),
        }
    }

    /// Its name on a screen.
    pub fn label(&self) -> String {
        match self {
            Self::Rules(set) => set.title().into(),
            Self::Fleet(fleet) => {
                Vec::from_iter(fleet.ships().iter().map(|ship| ship.hull().to_string())).join(",")
            }
            Self::Islands(tiles) if tiles.is_empty() => "none".into(),
            Self::Salvo(Salvo::Fixed(shots)) => words::counted((*shots).into(), "shot"),
            Self::Salvo(Salvo::PerShipAfloat) => "per ship".into(),
            _ => self.to_string(),
        }
    }

    /// For a list that nobody types into, so it need not be a value that parses.
    pub(crate) fn plain_label(&self) -> String {
        match self {
            Self::Spacing(Spacing::MayTouch) => "Ships may touch".into(),
            Self::Spacing(Spacing::Corners) => "Ships may touch at corners".into(),
            Self::Spacing(Spacing::NoTouch) => "Ships never touch".into(),
            Self::Tells(Disclosure::HitsOnly) => "Hit or miss".into(),
            Self::Tells(Disclosure::Sinkings) => "Also which ship sank".into(),
            Self::Tells(Disclosure::Ships) => "Also which ship was hit".into(),
            Self::Scoring(Scoring::Equal) => "The same for both".into(),
            Self::Scoring(Scoring::Compensated) => "More for the second player".into(),
            Self::Salvo(Salvo::Off) => "One shot a turn".into(),
            Self::Salvo(Salvo::PerShipAfloat) => "A shot for each ship afloat".into(),
            Self::Letters(Letters::Rows) => "Letters are rows".into(),
            Self::Letters(Letters::Columns) => "Letters are columns".into(),
            Self::Letters(Letters::Cyrillic) => "Cyrillic letters are columns".into(),
            _ => self.label(),
        }
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let switch = |is_on: bool| if is_on { "on" } else { "off" };
        match self {
            Self::Rules(set) => set.fmt(f),
            Self::Fleet(fleet) => {
                let is_unnamed = |ship: &Ship| ship.name() == Fleet::usual_name(ship.hull());
                if fleet.ships().iter().all(is_unnamed) {
                    f.pad(&self.label())
                } else {
                    fleet.fmt(f)
                }
            }
            Self::Bent(may_bend) => f.pad(switch(*may_bend)),
            Self::Islands(tiles) => f.pad(tiles),
            Self::Size(size) => size.fmt(f),
            Self::Letters(letters) => letters.fmt(f),
            Self::Scoring(scoring) => scoring.fmt(f),
            Self::Bot(level) => f.pad(level.map_or("person", Level::name)),
            Self::Spacing(Spacing::NoTouch) => f.pad("no-touch"),
            Self::Spacing(Spacing::Corners) => f.pad("corners"),
            Self::Spacing(_) => f.pad("may-touch"),
            Self::Tells(Disclosure::Ships) => f.pad("ships"),
            Self::Tells(Disclosure::Sinkings) => f.pad("sinkings"),
            Self::Tells(_) => f.pad("hits"),
            Self::Volley(firing) => f.pad(switch(*firing == Firing::Volley)),
            Self::Salvo(Salvo::Fixed(shots)) => shots.fmt(f),
            Self::Salvo(Salvo::PerShipAfloat) => f.pad("ships"),
            Self::Salvo(_) => f.pad("off"),
            Self::AgainOnHit(after_hit) => f.pad(switch(*after_hit == AfterHit::FireAgain)),
        }
    }
}
