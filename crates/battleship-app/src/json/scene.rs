//! A picture, with what a screen needs to know of the people around it.

use super::{
    chances::Chances,
    wording::{Notices, Wording},
};
use crate::{
    hint::Hint,
    party::{Offer, Opponent, Party, Presence, Screen, Side},
    picture::{Phase, Picture, Viewer},
    review::Review,
};
use alloc::string::{String, ToString};
use battleship_core::{Letters, PerPlayer, Player};
use serde::Serialize;

/// All that one screen is sent of a game: the fields of a [`Picture`], its sentences, and what the
/// seat may do. The [module](super) has an example.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Scene {
    #[serde(flatten)]
    picture: Picture,
    words: Words,
    round: u32,
    /// A rematch has replaced this game, which is kept to be looked back on.
    archived: bool,
    company: Opponent,
    /// Whom this seat's actions are for. `None` for a spectator.
    you: Option<Player>,
    may: Allowed,
    gives_hints: bool,
    /// In a game with a friend, who is connected.
    here: Option<PerPlayer<bool>>,
    /// The seconds until this seat may claim the game.
    claim_in: Option<f64>,

    /// Who has asked for one.
    rematch: Option<Player>,
    standing: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    hint: Option<Chances>,
    /// Of a stored game. It grows with each change.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    revision: Option<u64>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Words {
    #[serde(flatten)]
    game: Wording,
    #[serde(flatten)]
    people: Notices,
}

/// What to offer. Each action is checked again.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Allowed {
    place: bool,
    fire: bool,
    look: bool,
    hint: bool,
    resign: bool,
    rematch: bool,
    review: bool,
}

impl Scene {
    /// For `side` at `screen`, or with `None` for a spectator.
    pub fn of<S>(
        party: &Party<S>,
        side: Option<Side>,
        screen: Screen,
        presence: &Presence,
    ) -> Self {
        Self::in_letters(party, side, screen, presence, Letters::default())
    }

    /// As [`Scene::of`], for a reader who names tiles with these `letters`.
    pub fn in_letters<S>(
        party: &Party<S>,
        side: Option<Side>,
        screen: Screen,
        presence: &Presence,
        letters: Letters,
    ) -> Self {
        let table = party.table();
        let picture = table
            .picture(side.map_or(Viewer::Spectator, |side| party.viewer(side, screen)))
            .with_letters(letters)
            .lettered();
        let is_here = |player| {
            let side = if player == table.host() { Side::Host } else { Side::Guest };
            presence.time_left(side).is_none()
        };

        Self {
            words: Words {
                game: Wording::of(&picture),
                people: Notices::of(party, side, &picture),
            },
            picture,
            round: table.round(),
            archived: party.is_archived(),
            company: party.opponent(),
            you: side.map(|side| party.player(side)),
            may: Allowed::of(party, side),
            gives_hints: table.gives_hints(),
            here: (party.opponent() == Opponent::Friend && !party.is_archived())
                .then(|| PerPlayer::from_fn(is_here)),
            claim_in: side
                .and_then(|side| party.claim_in(side, presence))
                .map(|left| left.as_secs_f64()),

            rematch: match party.offer() {
                Some(Offer::AskedBy(side)) => Some(party.player(side)),
                Some(Offer::DeclinedBy(_)) | None => None,
            },
            standing: table.standing().map(|standing| standing.to_string()),
            hint: None,
            revision: None,
        }
    }

    /// Adds the odds that were asked for.
    #[must_use]
    pub fn with_hint(self, hint: &Hint) -> Self {
        Self { hint: Some(Chances::of(hint)), ..self }
    }

    /// Adds the number of changes that its host has stored.
    #[must_use]
    pub fn with_revision(self, revision: u64) -> Self {
        Self { revision: Some(revision), ..self }
    }

    /// Tells `why` in the place of the standing, if the high scores of a finished game have failed.
    #[must_use]
    pub fn or_without_scores(mut self, why: &str) -> Self {
        if self.picture.ending().is_some() && self.picture.points().is_some() {
            self.standing.get_or_insert_with(|| why.into());
        }
        self
    }
}

impl Allowed {
    fn of<S>(party: &Party<S>, side: Option<Side>) -> Self {
        let table = party.table();
        let review = table.finished_match().is_some_and(|played| Review::check(played).is_ok());
        let Some(side) = side else { return Self { review, ..Self::default() } };
        let is_due_in = |phase| table.phase() == phase && table.waits_for(party.player(side));
        Self {
            place: is_due_in(Phase::Placing),
            fire: is_due_in(Phase::Playing),
            look: Screen::default().awaited(table).is_some(),
            hint: is_due_in(Phase::Playing) && table.gives_hints(),
            resign: table.phase() != Phase::Over,
            rematch: table.finished_match().is_some() && !party.is_archived(),
            review,
        }
    }
}
