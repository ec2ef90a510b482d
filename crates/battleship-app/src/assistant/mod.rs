//! Advice in a game whose ships are elsewhere.
//!
//! The assistant stores only what the user stated, in `notes`. After each change it works everything
//! else out again, so a guess can never harden into a fact.

mod changing;
mod command;
mod error;
mod event;
mod legacy;
mod lines;
mod naming;
mod notes;
mod sentences;
mod slips;
mod turns;

pub use command::{Answer, Command, Report};
pub use error::{AssistantError, Remedy};
pub use event::{Change, Event, PaperShot, Shooter};
pub(crate) use lines::called;
pub(crate) use notes::{Notes, Stored};
pub use sentences::AssistantWords;
pub use slips::Suspect;

use crate::{hint::Hint, picture::BoardPicture};
use alloc::{sync::Arc, vec::Vec};
use battleship_bots::Tracker;
use battleship_core::{Firing, Layout, Player, Rules, Tile, View};
use error::Cause;
use notes::Statement;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use turns::Turns;

/// Follows your shots at a fleet on paper, in a box or in an app, and advises the next. It finds a
/// slip among the answers, and with [your own fleet](Assistant::with_own_fleet) it follows both sides.
///
/// Each change counts the layouts again, so a front-end may want to make it on a clone in another
/// thread. Its serde form holds what it was told and what can be undone, and is checked when it is read.
///
/// ```
/// use battleship_app::{Answer, Assistant, Command, Report};
/// use battleship_core::{Letters, Rules, Tile};
///
/// let mut assistant = Assistant::new(&Rules::classic())?;
/// assistant.apply(&[Command::Answer(Report::new(Tile::new(0, 0), Answer::Hit))])?;
/// assistant.tell("B1 miss", Letters::Rows)?;
/// assert_eq!(assistant.best(), Some(Tile::new(0, 1)));
///
/// assistant.tell("sunk", Letters::Rows)?;
/// let last = assistant.words(Letters::Rows).last();
/// assert_eq!(last.unwrap(), "A2: sank the Destroyer. It had 2 tiles.");
/// # Ok::<(), battleship_app::AssistantError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Assistant {
    notes: Arc<Notes>,
    /// The stated answers, each with the ship that it is understood to be about.
    named: Vec<Report>,
    turns: Turns,
    view: View<'static>,
    hint: Hint,
    event: Event,
    pub(crate) tracker: Tracker,
}

impl Assistant {
    /// Starts before the first shot.
    ///
    /// # Errors
    /// If the fleet cannot fit on the board.
    pub fn new(rules: &Rules) -> Result<Self, AssistantError> {
        Self::open(Notes::new(rules.clone(), None), Tracker::new())
    }

    /// Starts with your own ships too. It then takes the opponent's shots, tells what to answer, and
    /// knows whose turn it is and who has won. If nobody is named as `first`, either may begin.
    ///
    /// ```
    /// use battleship_app::{Answer, Assistant, Command, Shooter};
    /// use battleship_core::{Layout, Rules, SeededRandom};
    ///
    /// let rules = Rules::classic();
    /// let fleet = Layout::random(&rules, &mut SeededRandom::new(7))?;
    /// let bow = fleet.placements()[0].start();
    /// let mut assistant = Assistant::with_own_fleet(&rules, fleet, Some(Shooter::They))?;
    /// assistant.apply(&[Command::Receive(bow)])?;
    /// assert_eq!(assistant.just_received()[0].answer, Answer::Hit);
    /// assert_eq!(assistant.turn(), Some(Shooter::You));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If players have no fleets of their own under `rules`, or `fleet` does not suit them.
    pub fn with_own_fleet(
        rules: &Rules,
        fleet: Layout,
        first: Option<Shooter>,
    ) -> Result<Self, AssistantError> {
        let mut notes = Notes::new(rules.clone(), Some(fleet));
        notes.first = first;
        Self::open(notes, Tracker::new())
    }

    /// Goes on from `notes`, as if their last shot had just been told.
    pub(crate) fn open(notes: Notes, mut tracker: Tracker) -> Result<Self, AssistantError> {
        let rules = notes.rules.clone();
        let opened = Self::worked_out(notes, &mut tracker);
        let mut assistant = opened.map_err(|cause| AssistantError::new(&rules, cause))?;
        assistant.event = Event::Done(Vec::from_iter(assistant.shots().pop().map(Change::Added)));
        Ok(Self { tracker, ..assistant })
    }

    /// Works everything out from `notes`. The result has no event and no tracker yet.
    fn worked_out(notes: Notes, tracker: &mut Tracker) -> Result<Self, Cause> {
        let (rules, turns) = (&notes.rules, Turns::of(&notes)?);
        let stated = Vec::from_iter(notes.reports().cloned());
        for report in &stated {
            if report.answer == Answer::Miss && !report.ships.is_empty() {
                return Err(Cause::NameAfterMiss);
            } else if report.ships.iter().any(|&ship| rules.fleet().ship(ship).is_none()) {
                return Err(Cause::NoSuchShip);
            }
        }
        let no_layout = Cause::NoLayout { has_answers: !stated.is_empty() };
        if !naming::may_fit(rules, &stated) {
            return Err(no_layout);
        }
        let named = naming::name_ships(rules, &stated).map_err(Cause::WhichShip)?;
        let view = naming::view_of(rules, &named).ok_or(no_layout.clone())?;
        let position = naming::clues(rules, &named).position(tracker);
        if position.odds().layouts().exact() == Some(0) {
            return Err(no_layout);
        }
        let has_lost = turns.home.as_ref().is_some_and(|home| home.ending().is_some());
        let advised = match &turns.standing[..] {
            _ if has_lost || view.ending().is_some() => Vec::new(),
            [] => position.advise(turns.volley_size.into()),
            standing => standing.to_vec(),
        };
        let hint = Hint::new(position, BoardPicture::of(&view, None), advised);
        let (event, tracker) = (Event::Done(Vec::new()), Tracker::new());
        Ok(Self { notes: notes.into(), named, turns, view, hint, event, tracker })
    }

    /// The rules of the game.
    pub fn rules(&self) -> &Rules {
        &self.notes.rules
    }

    /// What the last command did. For an assistant that was just read back, it is the last shot.
    pub fn event(&self) -> &Event {
        &self.event
    }

    /// The shot that the last command added, if it did.
    pub(crate) fn added_shot(&self) -> Option<PaperShot> {
        let Event::Done(changes) = &self.event else { return None };
        changes
            .iter()
            .rev()
            .find_map(|&it| if let Change::Added(shot) = it { Some(shot) } else { None })
    }

    /// The answers to your shots exactly as you stated them, oldest first.
    pub fn reports(&self) -> impl Iterator<Item = &Report> {
        self.notes.reports()
    }

    /// The shots of both sides, oldest first.
    pub fn shots(&self) -> Vec<PaperShot> {
        self.stated_shots().into_iter().map(|(shot, _)| shot).collect()
    }

    fn stated_shots<'a>(&'a self) -> event::Shots<'a> {
        let mut named = self.named.iter();
        let mut received = self.turns.home.iter().flat_map(|home| home.history());
        let shot = |statement: &'a Statement| match statement {
            Statement::Answer(stated) => {
                let Report { tile, answer, ref ships } = *named.next()?;
                let ship = if let [ship] = ships[..] { Some(ship) } else { None };
                Some((PaperShot { shooter: Shooter::You, tile, answer, ship }, Some(stated)))
            }
            &Statement::Received(tile) => {
                let outcome = received.next()?.outcome();
                let (answer, ship) = (outcome.into(), outcome.ship());
                Some((PaperShot { shooter: Shooter::They, tile, answer, ship }, None))
            }
            _ => None,
        };
        self.notes.statements.iter().filter_map(shot).collect()
    }

    /// The shots of the opponent's last turn, with the answers to give. There are none once you have
    /// fired again.
    pub fn just_received(&self) -> Vec<PaperShot> {
        let mut shots = self.shots();
        shots.split_off(shots.len() - self.turns.just_received)
    }

    /// The odds, and the board as the answers show it.
    pub fn hint(&self) -> &Hint {
        &self.hint
    }

    /// The answers so far as the view of a solo game. It holds only what the rules tell, so the
    /// [hint](Assistant::hint) can know more.
    pub fn view(&self) -> &View<'static> {
        &self.view
    }

    /// The tile to fire at next, unless the game is over.
    pub fn best(&self) -> Option<Tile> {
        self.hint.advised().first().copied()
    }

    /// The tiles of the advised volley that have no answer yet. Once one tile is answered, the rest
    /// of the advice stays the same until the volley is complete.
    pub fn volley(&self) -> Option<&[Tile]> {
        (self.rules().firing() == Firing::Volley).then(|| self.hint.advised())
    }

    /// Where the rules have volleys, how many shots a whole one has.
    pub fn volley_size(&self) -> Option<u16> {
        self.volley().map(|_| self.turns.volley_size)
    }

    /// Whether the opponent's whole fleet is sunk.
    pub fn is_over(&self) -> bool {
        self.view.ending().is_some()
    }

    /// Your own ships, if it has them.
    pub fn own_fleet(&self) -> Option<&Layout> {
        self.notes.own_fleet.as_ref()
    }

    /// Your own ships with the opponent's shots.
    pub fn own_board(&self) -> Option<BoardPicture> {
        let (home, layout) = (self.turns.home.as_ref()?, self.own_fleet()?);
        Some(BoardPicture::of(&home.view(Player::First), Some(&|ship| layout.placement(ship))))
    }

    /// Who fires next. `None` without an own fleet, while either may begin, and once somebody has won.
    pub fn turn(&self) -> Option<Shooter> {
        self.turns.due().filter(|_| self.winner().is_none())
    }

    /// Who has sunk the other's whole fleet.
    pub fn winner(&self) -> Option<Shooter> {
        let has_lost = self.turns.home.as_ref().is_some_and(|home| home.ending().is_some());
        self.is_over().then_some(Shooter::You).or(has_lost.then_some(Shooter::They))
    }

    /// Whether [`Command::Undo`] has something to take back.
    pub fn can_undo(&self) -> bool {
        !self.notes.done.is_empty() || self.notes.forgetting_last().is_some()
    }

    /// Whether [`Command::Redo`] has something to put back.
    pub fn can_redo(&self) -> bool {
        !self.notes.undone.is_empty()
    }
}

/// Assistants are equal if they were told the same, whatever they can undo or redo.
impl PartialEq for Assistant {
    fn eq(&self, other: &Self) -> bool {
        let [one, other] = [&self.notes, &other.notes]
            .map(|notes| (&notes.rules, &notes.own_fleet, notes.first, &notes.statements));
        one == other
    }
}

impl Serialize for Assistant {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Stored::V3(Notes::clone(&self.notes)).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Assistant {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::open(Stored::deserialize(deserializer)?.into(), Tracker::new())
            .map_err(D::Error::custom)
    }
}
