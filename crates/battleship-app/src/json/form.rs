//! A set-up as the fields of a form.

use super::{
    fields::{Fields, wrong},
    rejection::Rejection,
    values,
};
use crate::{
    assistant::{Assistant, Notes},
    setup::{Choice, Seating, Setting, Setup},
    words,
};
use alloc::{
    collections::BTreeMap,
    format,
    string::{String, ToString},
    vec::Vec,
};
use battleship_bots::{Level, Tracker};
use battleship_core::{Layout, Player, Rules, Size};
use serde::Deserialize;

/// The largest game that a [`Form`] may ask for.
///
/// ```
/// use battleship_app::json::{Form, Limits};
///
/// assert!(Form::parse(br#"{"size": 27}"#, Limits::new(26, 40)).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub(super) side: u8,
    ships: usize,
}

impl Limits {
    /// Those of the rules alone.
    pub const NONE: Self = Self::new(Size::MAX_SIDE, usize::MAX);

    /// Those of the page, where each row of the classic game has a letter.
    pub const PAGE: Self = Self::new(26, 40);

    /// At most `side` rows and columns, and so many `ships`.
    pub const fn new(side: u8, ships: usize) -> Self {
        Self { side, ships }
    }

    pub(super) fn check_rules(self, rules: &Rules) -> Result<(), Rejection> {
        self.check(&Choice::Size(rules.size()))?;
        self.check(&Choice::Fleet(rules.fleet().clone()))
    }

    pub(super) fn check(self, choice: &Choice) -> Result<(), Rejection> {
        let Self { side, ships } = self;
        match choice {
            Choice::Size(size) if size.rows().max(size.columns()) > side => {
                Err(Rejection::invalid(format!(
                    "a board has at most {side} rows and columns here, and {size} has more"
                )))
            }
            Choice::Fleet(fleet) if fleet.ships().len() > ships => {
                Err(Rejection::invalid(format!("a fleet has at most {ships} ships here")))
            }
            _ => Ok(()),
        }
    }
}

/// A layout file as text, or as its bytes in any encoding that the format takes.
#[derive(Debug, Deserialize)]
#[serde(untagged, expecting = "expected a text or a list of bytes")]
enum LayoutFile {
    Text(String),
    Bytes(Vec<u8>),
}

/// What a start panel holds. Its choices may make no sense together. The [module](super) has an
/// example.
///
/// Each [`Setting`] but the bot is a field of that name. So are `opponent`, which is `person`,
/// `friend` or a level; the host's `player`; `name` and `other_name`; and `layout`.
#[derive(Debug)]
pub struct Form {
    /// As far as it goes without the layout.
    pub(super) choices: Setup,
    pub(super) limits: Limits,
    seating: Seating,
    layout: Option<LayoutFile>,
}

impl Form {
    /// Reads `body`.
    ///
    /// # Errors
    /// If a field is unknown, has no value of its kind, or passes `limits`.
    pub fn parse(body: &[u8], limits: Limits) -> Result<Self, Rejection> {
        let (mut fields, mut choices) = (Fields::parse(body)?, Setup::default());
        for setting in Self::settings() {
            let Some(value) = fields.take(setting.key())? else { continue };
            for choice in
                values::choices(setting, &value).map_err(|why| wrong(setting.key(), why))?
            {
                limits.check(&choice)?;
                choices.choose(choice);
            }
        }
        let mut seating = Seating::Together;
        match fields.take::<String>("opponent")?.as_deref() {
            None | Some("person") => {}
            Some("friend") => seating = Seating::Apart,
            Some(level) => {
                let expected = format!("expected friend, person, {}", words::one_of(Level::ALL));
                let level = level.parse().map_err(|_| wrong("opponent", expected))?;
                choices.choose(Choice::Bot(Some(level)));
            }
        }
        let host = fields.take("player")?.filter(|_| choices.applies(Setting::Bot));
        let host = host.unwrap_or(Player::First);
        choices.set_seating(seating);
        choices.set_host(host);
        choices.set_name(host, fields.name("name")?);
        choices.set_name(host.other(), fields.name("other_name")?);
        let layout = fields.take("layout")?;
        fields.finish()?;
        Ok(Self { choices, limits, seating, layout })
    }

    /// Those that are fields of their own. The opponent is one too, but may also be a friend.
    pub(super) fn settings() -> impl Iterator<Item = Setting> {
        Setting::ALL.iter().copied().filter(|&setting| setting != Setting::Bot)
    }

    /// Those of a form for `rules`.
    pub(super) fn fields_for(rules: &Rules) -> BTreeMap<&'static str, String> {
        let setup = Setup::from(rules.clone());
        let settings = Self::settings()
            .filter(|&setting| setup.applies(setting) && setting != Setting::Letters);
        settings.map(|setting| (setting.key(), setup.chosen(setting).to_string())).collect()
    }

    /// Whether the host has chosen the ships that both fire at, and so knows them.
    pub fn lays_out_the_only_board(&self) -> bool {
        self.layout.is_some() && self.choices.owners().len() == 1
    }

    /// The set-up, with the layout as the host's own fleet or as that of the only board.
    ///
    /// # Errors
    /// If the choices make no sense together, or the layout has faults.
    pub fn setup(&self) -> Result<Setup, Rejection> {
        let mut setup = self.choices.clone();
        if self.seating == Seating::Apart && !setup.applies(Setting::Bot) {
            return Err(Rejection::invalid("the solo game has no seat for a friend"));
        }
        let owner = if setup.owners().contains(&setup.host) { setup.host } else { Player::First };
        setup.set_layout(owner, self.layout()?);
        Ok(setup)
    }

    /// An assistant for its rules, with its layout as the own fleet.
    ///
    /// # Errors
    /// As for [`Form::setup`], or if the fleet cannot fit.
    pub fn assistant(&self) -> Result<Assistant, Rejection> {
        let (setup, own_fleet) = (self.setup()?, self.layout()?);
        Ok(Assistant::open(Notes::new(setup.rules()?, own_fleet), Tracker::new())?)
    }

    pub(super) fn layout(&self) -> Result<Option<Layout>, Rejection> {
        let parser = self.choices.parser()?.default_size(self.choices.rules()?.size());
        let layout = match &self.layout {
            None => return Ok(None),
            Some(LayoutFile::Text(text)) => parser.parse(text)?,
            Some(LayoutFile::Bytes(bytes)) => parser.parse_bytes(bytes)?,
        };
        self.limits.check(&Choice::Size(layout.size()))?;
        Ok(Some(layout))
    }
}
