//! A table, and the people who reach it through tokens. It does no I/O but for the high scores.

mod questions;

use super::keys::{Holder, Keys, Side};
use crate::{
    refusal::Refusal,
    request::{Form, Move, Opponent, Wish},
    token::Token,
};
use battleship_app::{
    Action, ComputerJob, ComputerMove, Ports, Reply, Setting, SetupError, Snapshot, Table,
};
use battleship_core::{
    Date, HighScoreStore, LayoutParser, MemoryScores, Player, PlayerName, random,
};
use battleship_store::{ScoreFile, console};
use serde::{Deserialize, Serialize};

/// Whom the host plays with.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Company {
    Nobody,
    Computer,
    /// At the same screen.
    Person,
    Friend,
}

#[derive(Clone, Serialize, Deserialize)]
struct Terms {
    company: Company,
    keys: Keys,
    /// Who has asked for a rematch that the other has not answered.
    rematch: Option<Side>,
    /// Who has one screen to themselves.
    looking: Option<Player>,
    /// The host chose the ships of the first game's only board.
    laid_out: bool,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    terms: Terms,
    table: Snapshot,
}

/// The tokens that a new player is given.
#[derive(Serialize)]
pub struct Tokens {
    seat: Token,
    watch: Token,
    #[serde(skip_serializing_if = "Option::is_none")]
    invite: Option<Token>,
}

pub struct Party {
    terms: Terms,
    /// It saves nothing itself: a change is made on a copy, which counts once it is stored whole.
    table: Table<()>,
    /// Where the finished game stands in the high scores.
    standing: Option<String>,
}

impl Party {
    pub fn new(form: &Form) -> Result<(Self, Tokens), Refusal> {
        let setup = form.setup()?;
        let company = match form.opponent() {
            _ if !setup.applies(Setting::Bot) => Company::Nobody,
            Opponent::Computer(_) => Company::Computer,
            Opponent::Person => Company::Person,
            Opponent::Friend => Company::Friend,
        };
        let (keys, laid_out) = (Keys::default(), form.lays_out_the_only_board());
        let terms = Terms { company, keys, rematch: None, looking: None, laid_out };
        let table = Table::new(&setup, ports(MemoryScores::new()))?;
        let mut party = Self { terms, table, standing: None };
        let mut tokens = party.admit(Holder::Host)?;
        if company == Company::Friend {
            tokens.invite = Some(party.issue(Holder::Invited)?);
        }
        Ok((party, tokens))
    }

    pub fn from_json(json: &str) -> Result<Self, Box<dyn std::error::Error + Send + Sync>> {
        let Stored { terms, table } = serde_json::from_str(json)?;
        Ok(Self {
            terms,
            table: Table::restore(table, ports(MemoryScores::new()))?,
            standing: None,
        })
    }

    pub fn to_json(&self) -> Result<String, Refusal> {
        let stored = Stored { terms: self.terms.clone(), table: self.table.snapshot() };
        serde_json::to_string(&stored).map_err(|_| Refusal::broken())
    }

    pub fn copy(&self) -> Result<Self, SetupError> {
        let table = Table::restore(self.table.snapshot(), ports(MemoryScores::new()))?;
        Ok(Self { terms: self.terms.clone(), table, standing: self.standing.clone() })
    }

    pub fn join(&mut self, name: Option<PlayerName>) -> Result<Tokens, Refusal> {
        self.require_vacancy()?;
        self.table.join(name)?;
        self.admit(Holder::Guest)
    }

    pub fn require_vacancy(&self) -> Result<(), Refusal> {
        match self.table.vacancy() {
            Some(_) => Ok(()),
            None if !self.table.is_called_off() => Err(Refusal::conflict(
                "Somebody has already taken the seat that this link was for.",
            )),
            None => Err(Refusal::conflict("This game was called off before anybody joined.")),
        }
    }

    fn admit(&mut self, holder: Holder) -> Result<Tokens, Refusal> {
        Ok(Tokens {
            seat: self.issue(holder)?,
            watch: self.issue(Holder::Spectator)?,
            invite: None,
        })
    }

    fn issue(&mut self, holder: Holder) -> Result<Token, Refusal> {
        Token::fresh().inspect(|token| self.terms.keys.add(holder, token.digest()))
    }

    /// A claim is taken on trust: whoever calls this knows who is away.
    pub fn play(&mut self, side: Side, asked: Move) -> Result<Option<Reply>, Refusal> {
        let (player, mut reply) = (self.actor(side), None);
        match asked {
            Move::Table(action) => reply = Some(self.table.act(player, action)?),
            Move::File(bytes) => {
                let layout = LayoutParser::for_rules(self.table.rules()).parse_bytes(&bytes);
                let text = layout.map_err(|error| Refusal::from(&error))?.to_string();
                self.table.act(player, Action::Load(text))?;
            }
            Move::Look(_) if !self.can_look() => {
                return Err(Refusal::conflict("There is nothing more to be shown."));
            }
            Move::Look(wish) => self.terms.looking = (wish == Wish::Yes).then_some(player),
            Move::Rematch(wish) => self.rematch(side, wish)?,
            Move::Claim => self.table.time_out(player.other())?,
        }
        // The screen passes on, and must not show these ships when their turn comes round again.
        self.terms.looking = self.terms.looking.filter(|&it| self.table.person_due() == Some(it));
        Ok(reply)
    }

    fn rematch(&mut self, side: Side, wish: Wish) -> Result<(), Refusal> {
        if !self.can_rematch() {
            return Err(Refusal::conflict("A rematch takes a finished game, and both players."));
        }
        let is_agreed =
            self.company() != Company::Friend || self.terms.rematch == Some(side.other());
        self.terms.rematch = (wish == Wish::Yes && !is_agreed).then_some(side);
        if wish == Wish::Yes && is_agreed {
            self.table.rematch()?;
            (self.standing, self.terms.laid_out) = (None, false);
        }
        Ok(())
    }

    pub fn computer_job(&mut self) -> Option<ComputerJob> {
        self.table.computer_job()
    }

    pub fn play_computer(&mut self, chosen: ComputerMove) -> Result<(), Refusal> {
        let shots = self.table.play_computer(chosen);
        (!shots.is_empty()).then_some(()).ok_or_else(|| Refusal::conflict("The game has moved on."))
    }

    pub fn is_unscored(&self) -> bool {
        self.standing.is_none() && self.table.standing().is_some()
    }

    /// Enters a finished game in the high scores, which ignore one that they have already.
    pub fn score(&mut self, scores: ScoreFile) {
        let Ok(mut table) = Table::restore(self.table.snapshot(), ports(scores)) else { return };
        for warning in table.take_warnings() {
            console::complain(&format!("warning: {warning}"));
        }
        let failed = || "The server could not use its high scores.".into();
        self.standing = Some(table.standing().map_or_else(failed, |it| it.to_string()));
    }
}

fn ports(scores: impl HighScoreStore + Send + 'static) -> Ports<()> {
    Ports::new((), scores, random::from_fn(rand::random::<u64>), today)
}

fn today() -> Option<Date> {
    jiff::ZonedDateTime::now().date().to_string().parse().ok()
}
