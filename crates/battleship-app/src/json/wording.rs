//! The words that go with a picture.

use crate::{
    party::{Offer, Opponent, Party, Screen, Side},
    picture::{Phase, Picture},
    words,
};
use alloc::{format, string::String, vec::Vec};
use battleship_core::{Notation, PerPlayer, Player, Rules, Size, Tile};
use serde::Serialize;

/// The shots that come with a sentence each.
const LOG_LENGTH: usize = 12;
/// Two names of this width leave room for the rest of a headline on a phone.
const WIDEST_NAME: usize = 16;

/// The sentences and labels that go with a picture.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Wording {
    game: String,
    /// Cut short, for lines that must not lose their end.
    names: PerPlayer<String>,
    turn: Option<String>,
    result: Option<String>,
    /// At the end, for each player.
    accuracy: Vec<String>,
    series: String,
    last_turn: PerPlayer<Option<String>>,
    /// The latest shots, oldest first.
    log: Vec<String>,
    labels: Labels,
}

/// The rules, with what the master remembers in the browser.
pub(super) fn rules_text(rules: &Rules) -> String {
    words::rules_with_master(rules, "only the games before a rematch")
}

/// A tile is called by its row, `between`, and its column; or the other way round.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Labels {
    rows: Vec<String>,
    columns: Vec<String>,
    between: String,
    column_first: bool,
}

impl Wording {
    pub(super) fn of(picture: &Picture) -> Self {
        let (rules, shots) = (picture.rules(), picture.shots());
        let finished = rules.mode().players().iter().filter(|_| picture.ending().is_some());
        let latest = &shots[shots.len().saturating_sub(LOG_LENGTH)..];
        Self {
            game: words::title(rules),
            names: short_names(picture),
            turn: words::turn(picture),
            result: words::result(picture),
            accuracy: finished.map(|&player| words::accuracy(picture, player)).collect(),
            series: words::series(picture),
            last_turn: PerPlayer::from_fn(|player| words::last_turn(picture, player)),
            log: latest.iter().map(|&shot| words::shot(picture, shot)).collect(),
            labels: Labels::of(picture.notation(), rules.size()),
        }
    }
}

fn short_names(picture: &Picture) -> PerPlayer<String> {
    PerPlayer::from_fn(|player| words::fit(picture.name(player), WIDEST_NAME))
}

impl Labels {
    pub fn of(notation: Notation, size: Size) -> Self {
        Self {
            rows: (0..size.rows()).map(|row| notation.row(Tile::new(row, 0))).collect(),
            columns: (0..size.columns()).map(|it| notation.column(Tile::new(0, it))).collect(),
            column_first: notation.column(Tile::new(0, 0)).starts_with(char::is_alphabetic),
            between: notation.tile(Tile::new(0, 0)).replace(char::is_alphanumeric, ""),
        }
    }
}

/// What one screen is told of the people.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Notices {
    /// What is going on, in one line.
    headline: String,
    /// Whom the game is with, for a list of games.
    opponents: String,
    /// At one screen, what to say before the fleet of whoever is due shows, and that person's answer.
    curtain: Option<[String; 2]>,
    rematch: Option<String>,
    /// Why a click on known water does nothing, unless it is a shot.
    water: Option<String>,
}

impl Notices {
    /// `side` is `None` for a spectator.
    pub fn of<S>(party: &Party<S>, side: Option<Side>, picture: &Picture) -> Self {
        let (opponent, table) = (party.opponent(), party.table());
        let short = short_names(picture);
        let is_whole = Player::BOTH.iter().all(|&player| short[player] == picture.name(player));
        let picture = if is_whole { picture } else { &picture.renamed(short) };
        let you = party.player(side.unwrap_or(Side::Host));
        let (own, other) = (picture.name(you), picture.name(you.other()));
        let name = |side| picture.name(party.player(side));
        let is_due = side.is_some() && table.waits_for(you);
        Self {
            headline: match (picture.phase(), opponent) {
                (Phase::Placing, Opponent::Person) if is_due => format!("{own}, hide your fleet"),
                (Phase::Placing, _) if is_due => "Hide your fleet".into(),
                (Phase::Playing, _) if is_due && opponent != Opponent::Person => {
                    words::turn_of("Your", picture)
                }
                _ => words::status(picture),
            },
            opponents: match opponent {
                Opponent::Nobody => "Alone".into(),
                _ if table.vacancy().is_some() => "Against a friend".into(),
                Opponent::Person => Player::BOTH.map(|player| picture.name(player)).join(" and "),
                Opponent::Computer | Opponent::Friend => format!("Against {other}"),
            },
            curtain: (is_due && Screen::has_curtain(table)).then(|| {
                [format!("Pass the screen to {own}. {other}, look away."), format!("I am {own}")]
            }),
            water: picture.spares_water(you).then(|| words::known_water("That")),
            rematch: party.offer().map(|offer| match offer {
                Offer::AskedBy(asker) if side == Some(asker) => {
                    "You have asked for a rematch.".into()
                }
                Offer::AskedBy(asker) => format!("{} asks for a rematch.", name(asker)),
                Offer::DeclinedBy(other) if side == Some(other) => {
                    "You have declined the rematch.".into()
                }
                Offer::DeclinedBy(other) => format!("{} has declined the rematch.", name(other)),
            }),
        }
    }
}
