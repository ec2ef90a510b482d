//! Advice in a game whose ships are elsewhere.

mod answering;
mod error;
mod home;
mod mending;
mod notes;
mod readings;
mod sentences;
mod told;

pub use error::{AssistantError, Remedy, Suspect};
pub use home::Shooter;
pub use told::Answer;

use crate::{
    hint::Hint,
    picture::{self, BoardPicture},
    words,
};
use alloc::{
    collections::{BTreeSet, VecDeque},
    format,
    string::String,
    sync::Arc,
    vec::Vec,
};
use battleship_bots::{Possibility, Tracker};
use battleship_core::{
    Firing, Layout, Letters, Mode, Notation, Outcome, Player, Rules, Tile, View,
};
use core::num::NonZeroU16;
use error::not_taken;
use home::Home;
pub(crate) use notes::Notes;
use notes::view_of;
use told::Told;

/// The changes that can be undone exactly. Beyond them, the last shot is taken back.
const MOST_REMEMBERED: usize = 256;

/// Follows your shots at a fleet on paper, in a box or in an app, and advises the next. It finds a
/// slip among the answers, and with [your own fleet](Assistant::with_own_fleet) it follows both sides.
///
/// Each change counts the layouts again, so a front-end may want to make it on a clone in another
/// thread. Its serde form holds the rules and the shots, and is checked when it is read.
///
/// ```
/// use battleship_app::Assistant;
/// use battleship_core::Rules;
///
/// let mut assistant = Assistant::new(&Rules::classic())?;
/// for line in ["A1 hit", "B1 miss", "sunk"] {
///     assistant.tell(line)?;
/// }
/// assert_eq!(assistant.last_told().unwrap(), "A2: sank the Destroyer. It had 2 tiles.");
/// assert!(assistant.best().is_some());
/// # Ok::<(), battleship_app::AssistantError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Assistant {
    notes: Arc<Notes>,
    /// Of one board, shot by shot.
    view: View<'static>,
    hint: Hint,
    pub(crate) tracker: Tracker,
    home: Option<Home>,
    letters: Letters,
    last: Last,
    /// The notes before each change, with that change in words. The latest is at the back.
    past: VecDeque<(Arc<Notes>, String)>,
    /// The notes before each undo.
    undone: Vec<(Arc<Notes>, String)>,
}

/// What the last line did.
#[derive(Clone, Debug, PartialEq)]
enum Last {
    /// It added the last shot, of either side.
    Shot,
    History,
    Other(String),
}

impl Assistant {
    /// Starts before the first shot.
    ///
    /// # Errors
    /// If the fleet cannot fit on the board.
    pub fn new(rules: &Rules) -> Result<Self, AssistantError> {
        Self::start(rules, None, Tracker::new())
    }

    /// Starts with your own ships too. It then takes the opponent's shots, tells what to answer, and
    /// knows whose turn it is and who has won.
    ///
    /// ```
    /// use battleship_app::{Answer, Assistant, Shooter};
    /// use battleship_core::{Layout, Rules, SeededRandom};
    ///
    /// let rules = Rules::classic();
    /// let fleet = Layout::random(&rules, &mut SeededRandom::new(7))?;
    /// let bow = fleet.placements()[0].start();
    /// let mut assistant = Assistant::with_own_fleet(&rules, fleet)?;
    /// assert_eq!(Answer::from(assistant.receive(bow)?), Answer::Hit);
    /// assert_eq!(assistant.turn(), Some(Shooter::You));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If players have no fleets of their own under `rules`, or `fleet` does not suit them.
    pub fn with_own_fleet(rules: &Rules, fleet: Layout) -> Result<Self, AssistantError> {
        Self::start(rules, Some(fleet), Tracker::new())
    }

    pub(crate) fn start(
        rules: &Rules,
        own_fleet: Option<Layout>,
        tracker: Tracker,
    ) -> Result<Self, AssistantError> {
        let volley_size = View::opening(rules, Player::First).tiles_due() as u16;
        let (answers, advised, received) = Default::default();
        Self::from_notes(
            Notes { rules: rules.clone(), answers, volley_size, advised, own_fleet, received },
            tracker,
        )
    }

    pub(crate) fn from_notes(
        mut notes: Notes,
        mut tracker: Tracker,
    ) -> Result<Self, AssistantError> {
        let (view, size) =
            (view_of(&notes.rules, &notes.answers).map_err(not_taken)?, notes.rules.size());
        let mut shot = BTreeSet::new();
        let stood = notes.answers.iter().map(|entry| (&entry.advised, Some(entry.tile)));
        for (advised, next) in stood.chain([(&notes.advised, None)]) {
            let mut named = BTreeSet::new();
            let is_open =
                |&tile: &Tile| size.contains(tile) && !shot.contains(&tile) && named.insert(tile);
            if !advised.iter().all(is_open) || notes.volley_size == 0 {
                return Err(not_taken("the advised volley is impossible"));
            }
            shot.extend(next);
        }
        if notes.own_fleet.is_some() && notes.rules.mode() != Mode::Classic {
            return Err(not_taken(format!(
                "in the {} game nobody has a fleet of their own",
                notes.rules.mode()
            )));
        }
        if !notes.received.iter().map(|&(after, _)| after).chain([notes.answers.len()]).is_sorted()
        {
            return Err(not_taken("their shots are out of order"));
        }
        let home = Home::of(&notes).map_err(not_taken)?;
        if Possibility::of(&view) == Possibility::Impossible {
            let with = if notes.answers.is_empty() { "" } else { " with these answers" };
            return Err(not_taken(format!("the fleet cannot fit on the board{with}")));
        }
        let (letters, past, undone) = Default::default();

        let hint = advise(&mut notes, &view, &mut tracker);
        Ok(Self {
            notes: notes.into(),
            view,
            hint,
            tracker,
            home,
            letters,
            last: Last::Shot,
            past,
            undone,
        })
    }

    /// Takes one line. A blank one does nothing.
    ///
    /// | Line | Is |
    /// |---|---|
    /// | `B7 miss`, `B7 hit`, `B7 sunk Cruiser`, `B7 sunk 3` | [`Assistant::answer`]. Without a tile, at [`Assistant::best`]. |
    /// | `correct B7 hit`, `forget B7` | [`Assistant::correct`], [`Assistant::forget`] |
    /// | `they B7`, `forget they B7` | [`Assistant::receive`], [`Assistant::forget_received`] |
    /// | `undo`, `redo`, `shots 4` | [`Assistant::undo`], [`Assistant::redo`], [`Assistant::start_volley`] |
    /// | `history` | A list of the answers in [`Assistant::last_told`] |
    ///
    /// # Errors
    /// If the line is none of those, or as for its call. Nothing changes then.
    pub fn tell(&mut self, line: &str) -> Result<(), AssistantError> {
        match Told::read(line, self.notes.rules.size(), self.letters).map_err(not_taken)? {
            Told::Nothing => Ok(()),
            Told::Answer { tile, answer, name } => {
                let tile = tile.or(self.best()).ok_or_else(|| not_taken(answering::ALL_SUNK))?;
                self.add(tile, self.said_in_words(answer, name.as_deref())?, name.as_deref())
            }
            Told::Correct { tile, answer, name } => {
                self.replace(tile, self.said_in_words(answer, name.as_deref())?)
            }
            Told::Forget(tile) => self.forget(tile),
            Told::They(tile) => self.receive(tile).map(drop),
            Told::ForgetTheirs(tile) => self.forget_received(tile),
            Told::Undo => self.undo(),
            Told::Redo => self.redo(),
            Told::Shots(count) => self.start_volley(count),
            Told::History => {
                self.last = Last::History;
                Ok(())
            }
        }
    }

    /// Takes the last change back: a shot of either side, a correction, or a forgetting.
    ///
    /// # Errors
    /// If there is none.
    pub fn undo(&mut self) -> Result<(), AssistantError> {
        let (notes, change) = match self.past.pop_back() {
            Some((notes, change)) => (Notes::clone(&notes), change),
            None => {
                let change =
                    self.last_shot().ok_or_else(|| not_taken("there is nothing to undo"))?;
                let mut notes = Notes::clone(&self.notes);
                if self.last_received().is_some() {
                    notes.received.pop();
                } else if let Some(entry) = notes.answers.pop() {
                    notes.advised = entry.advised;
                }
                (notes, change)
            }
        };
        let last = Last::Other(format!("Took back {change}"));
        let left = self.adopt(Notes { volley_size: self.notes.volley_size, ..notes }, last)?;
        self.undone.push((left, change));
        Ok(())
    }

    /// Takes an [`Assistant::undo`] back.
    ///
    /// # Errors
    /// If there is none, or something else has changed since.
    pub fn redo(&mut self) -> Result<(), AssistantError> {
        let (notes, change) =
            self.undone.pop().ok_or_else(|| not_taken("there is nothing to redo"))?;
        let left = self.adopt(Notes::clone(&notes), Last::Other(format!("Put back {change}")))?;
        self.past.push_back((left, change));
        Ok(())
    }

    /// Starts a new volley of so many `shots`.
    ///
    /// # Errors
    /// If the rules have no volleys.
    pub fn start_volley(&mut self, shots: NonZeroU16) -> Result<(), AssistantError> {
        self.volley().ok_or_else(|| not_taken("these rules have no volleys"))?;
        let notes =
            Notes { volley_size: shots.get(), advised: Vec::new(), ..Notes::clone(&self.notes) };
        let last = Last::Other(format!(
            "A new volley, of {}.",
            words::counted(shots.get().into(), "shot")
        ));
        self.adopt(notes, last).map(drop)
    }

    /// Makes a change that can be undone. `words` tell of it as done, and as a thing to take back.
    /// Without them, it has added the last shot.
    fn change(&mut self, notes: Notes, words: Option<[String; 2]>) -> Result<(), AssistantError> {
        let (done, change) = words.map(|[done, change]| (done, change)).unzip();
        let left = self.adopt(notes, done.map_or(Last::Shot, Last::Other))?;
        self.past.push_back((left, change.or_else(|| self.last_shot()).unwrap_or_default()));
        self.past.drain(..self.past.len().saturating_sub(MOST_REMEMBERED));
        self.undone.clear();
        Ok(())
    }

    /// Goes on from `notes`, and returns the old ones.
    fn adopt(&mut self, mut notes: Notes, last: Last) -> Result<Arc<Notes>, AssistantError> {
        let view = view_of(&notes.rules, &notes.answers).map_err(not_taken)?;
        let home = Home::of(&notes).map_err(not_taken)?;
        // Your volleys shrink with your fleet.
        let turn_sizes = [&self.home, &home].map(|home| Some(home.as_ref()?.turn_size(&notes)));
        if let ([before, Some(now)], Firing::Volley) = (turn_sizes, notes.rules.firing())
            && before != Some(now)
        {
            (notes.volley_size, notes.advised) = (now, Vec::new());
        }
        if view != self.view || notes.advised != self.notes.advised {
            self.hint = advise(&mut notes, &view, &mut self.tracker);
        }
        (self.view, self.home, self.last) = (view, home, last);
        Ok(core::mem::replace(&mut self.notes, notes.into()))
    }

    /// Says what a letter means in the lines that it reads and the sentences that it gives.
    pub fn set_letters(&mut self, letters: Letters) {
        self.letters = letters;
    }

    /// What a letter in a tile means.
    pub fn letters(&self) -> Letters {
        self.letters
    }

    /// How it writes tiles.
    pub fn notation(&self) -> Notation {
        picture::notation(&self.notes.rules, self.letters)
    }

    /// The odds, and the board as the answers show it.
    pub fn hint(&self) -> &Hint {
        &self.hint
    }

    /// The answers so far, each with the ship that it is understood to be about. It is a solo game's
    /// view.
    pub fn view(&self) -> &View<'static> {
        &self.view
    }

    /// The tile to fire at next, unless the fleet is sunk.
    pub fn best(&self) -> Option<Tile> {
        self.notes.advised.first().copied()
    }

    /// Where the rules have volleys, the tiles of the advised one that are not answered yet. It
    /// stands until it has had as many answers as it has shots.
    pub fn volley(&self) -> Option<&[Tile]> {
        (self.notes.rules.firing() == Firing::Volley).then_some(&self.notes.advised)
    }

    /// Where the rules have volleys, how many shots a whole one has.
    pub fn volley_size(&self) -> Option<u16> {
        self.volley().map(|_| self.notes.volley_size)
    }

    /// Whether the opponent's whole fleet is sunk.
    pub fn is_over(&self) -> bool {
        self.view.ending().is_some()
    }

    /// Your own ships, if it has them.
    pub fn own_fleet(&self) -> Option<&Layout> {
        self.notes.own_fleet.as_ref()
    }

    /// Those ships with the opponent's shots.
    pub fn own_board(&self) -> Option<BoardPicture> {
        self.home.as_ref().map(Home::picture)
    }

    /// Who fires next. `None` without an own fleet, before the first shot, and once somebody has won.
    pub fn turn(&self) -> Option<Shooter> {
        self.home.as_ref()?.due().filter(|_| self.winner().is_none())
    }

    /// Who has sunk the other's whole fleet.
    pub fn winner(&self) -> Option<Shooter> {
        let has_lost = self.home.as_ref().is_some_and(|home| home.game.ending().is_some());
        self.is_over().then_some(Shooter::You).or(has_lost.then_some(Shooter::They))
    }

    /// The opponent's last shot with its answer, unless you have fired since.
    fn last_received(&self) -> Option<(Tile, Outcome)> {
        self.notes.received.last().filter(|&&(after, _)| after == self.notes.answers.len())?;
        self.home.as_ref()?.game.history().last().map(|shot| (shot.tile(), shot.outcome()))
    }

    /// What to answer, if the last line was a shot of the opponent's.
    pub(crate) fn answer_due(&self) -> Option<Outcome> {
        self.last_received().filter(|_| self.last == Last::Shot).map(|(_, outcome)| outcome)
    }

    pub(crate) fn lists_history(&self) -> bool {
        self.last == Last::History
    }
}

/// Works the odds out, and the next move unless one is still being answered.
fn advise(notes: &mut Notes, view: &View<'_>, tracker: &mut Tracker) -> Hint {
    let stands = !notes.advised.is_empty() && view.ending().is_none();
    let position = tracker.position(view);
    if !stands {
        notes.advised = position.advise(notes.volley_size.into());
    }
    Hint::new(&notes.rules, view, position.odds().clone(), notes.advised.clone())
}
