//! The bodies of requests. Nothing in one is trusted, and none can name a file or a seed.

use crate::{
    limits::{MAX_SHIPS, MAX_SIDE},
    refusal::Refusal,
};
use battleship_app::{Action, Choice, Seating, Setting, Setup, words};
use battleship_bots::Level;
use battleship_core::{Layout, Player, PlayerName, printable};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Map, Value};

/// The fields of a JSON object that have not been read yet.
struct Fields(Map<String, Value>);

impl Fields {
    fn parse(body: &[u8]) -> Result<Self, Refusal> {
        let fields = serde_json::from_slice(body).map(Self);
        fields
            .map_err(|error| Refusal::bad(format!("The body is no JSON object: {}.", short(error))))
    }

    /// A field that is `null` counts as missing.
    fn take<T: DeserializeOwned>(&mut self, key: &str) -> Result<Option<T>, Refusal> {
        serde_json::from_value(self.0.remove(key).into()).map_err(|error| wrong(key, short(error)))
    }

    /// A blank name counts as none.
    fn name(&mut self, key: &str) -> Result<Option<PlayerName>, Refusal> {
        let text = self.take::<String>(key)?.filter(|text| !text.trim().is_empty());
        text.map(|text| text.parse()).transpose().map_err(|error| wrong(key, error))
    }

    fn choice(&mut self, setting: Setting) -> Result<Option<Choice>, Refusal> {
        let choice = self.take(setting.key())?.map(|value| setting.parse(&as_typed(value)));
        choice.transpose().map_err(|error| wrong(setting.key(), error))
    }

    fn finish(self) -> Result<(), Refusal> {
        let unknown = |key| Err(Refusal::bad(format!("There is no field `{}`.", short(key))));
        self.0.keys().next().map_or(Ok(()), unknown)
    }
}

/// A value as it would be typed for its setting.
fn as_typed(value: Value) -> String {
    match value {
        Value::String(text) => text,
        Value::Bool(is_on) => if is_on { "on" } else { "off" }.into(),
        Value::Array(values) => Vec::from_iter(values.into_iter().map(as_typed)).join(","),
        other => other.to_string(),
    }
}

fn wrong(key: &str, why: impl ToString) -> Refusal {
    Refusal::bad(format!("Wrong `{key}`: {}.", why.to_string()))
}

/// serde quotes what it did not expect, which may be long and hold anything.
fn short(text: impl ToString) -> String {
    printable(&text.to_string()).chars().take(200).collect()
}

/// A layout file as text, or as its bytes in any encoding that the format takes.
#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a text or a list of bytes")]
enum LayoutFile {
    Text(String),
    Bytes(Vec<u8>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Opponent {
    /// At the same screen.
    Person,
    Friend,
    Computer(Level),
}

impl Opponent {
    fn parse(text: &str) -> Result<Self, Refusal> {
        match text {
            "person" => Ok(Self::Person),
            "friend" => Ok(Self::Friend),
            level => level.parse().map(Self::Computer).map_err(|_| {
                wrong("opponent", format!("expected friend, person, {}", words::one_of(Level::ALL)))
            }),
        }
    }
}

/// What the start panel holds. Its choices may make no sense together.
pub struct Form {
    setup: Setup,
    opponent: Opponent,
    host: Player,
    layout: Option<LayoutFile>,
}

impl Form {
    pub fn parse(body: &[u8]) -> Result<Self, Refusal> {
        let (mut fields, mut setup) = (Fields::parse(body)?, Setup::default());
        for setting in Self::settings() {
            if let Some(choice) = fields.choice(setting)? {
                setup.choose(within_limits(choice)?);
            }
        }
        let opponent = fields.take::<String>("opponent")?;
        let opponent = opponent.as_deref().map_or(Ok(Opponent::Person), Opponent::parse)?;
        let host = fields.take("player")?.filter(|_| setup.applies(Setting::Bot));
        let host = host.unwrap_or(Player::First);
        match opponent {
            Opponent::Person => {}
            Opponent::Friend => setup.set_seating(Seating::Apart),
            Opponent::Computer(level) => setup.choose(Choice::Bot(Some(level))),
        }
        setup.set_host(host);
        setup.set_name(host, fields.name("name")?);
        setup.set_name(host.other(), fields.name("other_name")?);
        let layout = fields.take("layout")?;
        fields.finish()?;
        Ok(Self { setup, opponent, host, layout })
    }

    /// Those that are fields of their own. The opponent is one too, but may also be a friend.
    pub fn settings() -> impl Iterator<Item = Setting> {
        Setting::ALL.iter().copied().filter(|&setting| setting != Setting::Bot)
    }

    /// As far as it goes without the layout.
    pub fn choices(&self) -> &Setup {
        &self.setup
    }

    pub fn opponent(&self) -> Opponent {
        self.opponent
    }

    /// Whether the host has chosen the ships that both fire at.
    pub fn lays_out_the_only_board(&self) -> bool {
        self.layout.is_some() && self.setup.owners().len() == 1
    }

    /// With the layout as the host's own fleet, or as that of the only board.
    pub fn setup(&self) -> Result<Setup, Refusal> {
        let mut setup = self.setup.clone();
        if self.opponent == Opponent::Friend && !setup.applies(Setting::Bot) {
            return Err(Refusal::bad("The solo game has no seat for a friend."));
        }
        let owner = if setup.owners().contains(&self.host) { self.host } else { Player::First };
        setup.set_layout(owner, self.layout()?);
        Ok(setup)
    }

    fn layout(&self) -> Result<Option<Layout>, Refusal> {
        let parser = self.setup.parser()?;
        let layout = match &self.layout {
            None => return Ok(None),
            Some(LayoutFile::Text(text)) => parser.parse(text),
            Some(LayoutFile::Bytes(bytes)) => parser.parse_bytes(bytes),
        };
        let layout = layout.map_err(|error| Refusal::from(&error))?;
        within_limits(Choice::Size(layout.size()))?;
        Ok(Some(layout))
    }
}

fn within_limits(choice: Choice) -> Result<Choice, Refusal> {
    match &choice {
        Choice::Size(size) if size.rows().max(size.columns()) > MAX_SIDE => Err(Refusal::bad(
            format!("A board has at most {MAX_SIDE} rows and columns here, and {size} has more."),
        )),
        Choice::Fleet(fleet) if fleet.ships().len() > MAX_SHIPS => {
            Err(Refusal::bad(format!("A fleet has at most {MAX_SHIPS} ships here.")))
        }
        _ => Ok(choice),
    }
}

/// The body of a request to join.
pub fn guest_name(body: &[u8]) -> Result<Option<PlayerName>, Refusal> {
    let mut fields = Fields::parse(body)?;
    let name = fields.name("name")?;
    fields.finish().map(|()| name)
}

/// The first message of a socket.
pub fn token(message: &[u8]) -> Result<String, Refusal> {
    Fields::parse(message)?.take("token")?.ok_or_else(|| wrong("token", "it is missing"))
}

/// What a seat asks for.
#[derive(Debug)]
pub enum Move {
    Table(Action),
    /// As [`Action::Load`], from the bytes of a file.
    File(Vec<u8>),
    /// At one screen: shows the ships of whoever is due, or hides them again.
    Look(Wish),
    /// Asks for a rematch or agrees to one; or takes the offer back, or declines.
    Rematch(Wish),
    /// Takes the game from a player who is away.
    Claim,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(from = "bool")]
pub enum Wish {
    Yes,
    No,
}

impl From<bool> for Wish {
    fn from(is_wished: bool) -> Self {
        if is_wished { Self::Yes } else { Self::No }
    }
}

impl Move {
    pub fn parse(body: &[u8]) -> Result<Self, Refusal> {
        let mut fields = Fields::parse(body)?;
        let (Some(key), 1) = (fields.0.keys().next().map(short), fields.0.len()) else {
            return Err(Refusal::bad(r#"An action has one field, as in {"fire": [[0, 0]]}."#));
        };
        let read = match key.as_str() {
            "file" => fields.take(&key)?.map(Self::File),
            "look" => fields.take(&key)?.map(Self::Look),
            "rematch" => fields.take(&key)?.map(Self::Rematch),
            "claim" => (fields.take(&key)? == Some(Wish::Yes)).then_some(Self::Claim),
            _ => {
                let action = serde_json::from_value(fields.0.into());
                Some(Self::Table(action.map_err(|error| wrong(&key, short(error)))?))
            }
        };
        read.ok_or_else(|| wrong(&key, "that value asks for nothing"))
    }
}
