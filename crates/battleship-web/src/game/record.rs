//! A party with its tokens, and the form in which both are stored.

use super::keys::{Holder, Keys};
use crate::{database::Row, error::HttpError, token::Token};
use battleship_app::{Offer, Opponent, Party, Phase, Ports, Side, Snapshot, Table, json::Form};
use battleship_console as console;
use battleship_core::{HighScoreStore, Player, PlayerName};
use battleship_store::{ScoreFile, SystemRandom, today};
use serde::{Deserialize, Serialize};

const WATCH: &str = "watch";

pub struct Record {
    /// It saves nothing itself: a change is made on a copy, which counts once it is stored whole.
    pub party: Party<()>,
    pub keys: Keys,
    /// The host chose the ships of the first game's only board.
    laid_out: bool,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    terms: Terms,
    table: Snapshot,
}

#[derive(Serialize, Deserialize)]
struct Terms {
    keys: Keys,
    rematch: Option<Side>,
    laid_out: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    declined: Option<Side>,
    #[serde(default)]
    archived: bool,
}

/// The tokens that a player is given.
#[derive(Serialize)]
pub struct Tokens {
    seat: Token,
    #[serde(flatten)]
    links: Links,
}

/// Those that a seat may pass on.
#[derive(Serialize)]
pub struct Links {
    watch: Token,
    #[serde(skip_serializing_if = "Option::is_none")]
    invite: Option<Token>,
}

impl Record {
    pub fn new(form: &Form) -> Result<(Self, Tokens), HttpError> {
        let party = Party::new(Table::new(&form.setup()?, ports(()))?);
        let mut record =
            Self { party, keys: Keys::default(), laid_out: form.lays_out_the_only_board() };
        let tokens = record.admit(Holder::Host, Token::fresh()?);
        Ok((record, tokens))
    }

    pub fn from_json(json: &str) -> Result<Self, Box<dyn std::error::Error + Send + Sync>> {
        let Stored { terms, table } = serde_json::from_str(json)?;
        let offer = terms.rematch.map(Offer::AskedBy).or(terms.declined.map(Offer::DeclinedBy));
        let table = Table::restore(table, ports(()))?;
        let party = if terms.archived {
            Party::archived(table)
        } else {
            Party::new(table).with_offer(offer)
        };
        Ok(Self { party, keys: terms.keys, laid_out: terms.laid_out })
    }

    /// Whether `json` holds a game that is over. A damaged one counts as unfinished.
    pub fn is_finished(json: &str) -> bool {
        Self::from_json(json).is_ok_and(|record| record.party.table().phase() == Phase::Over)
    }

    /// What there is to store. That includes, once, the game that a rematch has replaced.
    pub fn take_row(&mut self) -> Result<Row, HttpError> {
        let (rematch, declined) = match self.party.offer() {
            Some(Offer::AskedBy(side)) => (Some(side), None),
            Some(Offer::DeclinedBy(side)) => (None, Some(side)),
            _ => (None, None),
        };
        let json = |round: u32, table: Snapshot, archived: bool| {
            let (keys, laid_out) = (self.keys.clone(), self.laid_out && round == 1);
            let terms = Terms { keys, rematch, laid_out, declined, archived };
            serde_json::to_string(&Stored { terms, table }).map_err(|_| HttpError::broken())
        };
        let replaced = match self.party.take_replaced() {
            Some((round, snapshot)) => Some((round, json(round, snapshot, true)?)),
            None => None,
        };
        let table = self.party.table();
        let party = json(table.round(), table.snapshot(), self.party.is_archived())?;
        Ok(Row { party, is_finished: table.phase() == Phase::Over, replaced })
    }

    pub fn copy(&self) -> Self {
        self.reopened(ports(()))
    }

    fn reopened(&self, ports: Ports<()>) -> Self {
        Self { party: self.party.copy(ports), keys: self.keys.clone(), ..*self }
    }

    /// Which of two friends chose the ships that both fire at, and so knows them.
    pub fn laid_out_by(&self) -> Option<Player> {
        let table = self.party.table();
        (self.laid_out && table.round() == 1 && self.party.opponent() == Opponent::Friend)
            .then(|| table.host())
    }

    /// Seats the guest under `seat`, unless that token has the seat already.
    pub fn join(&mut self, name: Option<PlayerName>, seat: Token) -> Result<Tokens, HttpError> {
        if !self.keys.opens(&seat) {
            self.party.table_mut().join(name)?;
        }
        Ok(self.admit(Holder::Guest, seat))
    }

    fn admit(&mut self, holder: Holder, seat: Token) -> Tokens {
        Tokens { links: self.links(&seat.to_string()), seat: self.keys.issue(holder, seat) }
    }

    /// They follow from the token of `seat`, so any browser that has the seat can get them.
    pub fn links(&mut self, seat: &str) -> Links {
        let is_open = self.party.table().vacancy().is_some();
        let mut issue = |holder, purpose| self.keys.issue(holder, Token::derived(seat, purpose));
        Links {
            watch: issue(Holder::Spectator, WATCH),
            invite: is_open.then(|| issue(Holder::Invited, "invite")),
        }
    }

    /// The same, if they open the game already.
    pub fn known_links(&mut self, seat: &str) -> Option<Links> {
        self.keys.opens(&Token::derived(seat, WATCH)).then(|| self.links(seat))
    }

    /// With a finished game entered in the high scores, which ignore one that they have already.
    pub fn scored(self, scores: ScoreFile) -> Self {
        let mut scored = self.reopened(ports(scores));
        for warning in scored.party.table_mut().take_warnings() {
            console::complain(&format!("warning: {warning}"));
        }
        scored
    }
}

/// A game has no `scores` until it is stored as finished.
fn ports(scores: impl HighScoreStore + Send + 'static) -> Ports<()> {
    Ports::new((), scores, SystemRandom, today)
}
