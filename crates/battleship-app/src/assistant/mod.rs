//! Advice in a game whose ships are elsewhere.

mod error;
mod notes;
mod readings;
mod told;

pub use error::AssistantError;
pub use told::Answer;

use crate::{hint::Hint, words};
use alloc::{collections::BTreeSet, format, string::String, vec::Vec};
use battleship_bots::{Advice, Explained};
use battleship_core::{Firing, Player, Rules, Ship, ShipId, Tile, View, printable};
use core::num::NonZeroU16;
use error::not_taken;
use notes::Notes;
use readings::{called, names, readings};
use told::Told;

/// Follows your shots at a fleet on paper, in a box or in an app, and advises the next.
///
/// Each change counts the layouts again, so a front-end may want to make it on a clone in another
/// thread. Its serde form holds the rules and the answers, and is checked when it is read.
///
/// ```
/// use battleship_app::Assistant;
/// use battleship_core::Rules;
///
/// let mut assistant = Assistant::new(&Rules::classic())?;
/// for line in ["A1 hit", "B1 miss", "sunk"] {
///     assistant.tell(line)?;
/// }
/// assert_eq!(assistant.last_told().unwrap(), "A2: sank the Destroyer.");
/// assert!(assistant.best().is_some());
/// # Ok::<(), battleship_app::AssistantError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Assistant {
    notes: Notes,
    /// Of one board, shot by shot.
    view: View<'static>,
    hint: Hint,
    last_change: Option<String>,
}

impl Assistant {
    /// Starts before the first shot.
    ///
    /// # Errors
    /// If the fleet cannot fit on the board.
    pub fn new(rules: &Rules) -> Result<Self, AssistantError> {
        let volley_size = View::opening(rules, Player::First).tiles_due() as u16;
        Self::from_notes(Notes {
            rules: rules.clone(),
            answers: Vec::new(),
            volley_size,
            advised: Vec::new(),
        })
    }

    fn from_notes(mut notes: Notes) -> Result<Self, AssistantError> {
        let mut view = View::opening(&notes.rules.to_solo(), Player::First);
        let is_open = |view: &View<'_>, advised: &[Tile]| {
            BTreeSet::from_iter(advised).len() == advised.len()
                && advised.iter().all(|&it| view.check_tiles(&[it]).is_ok())
        };
        for ((tile, outcome, advised), number) in notes.answers.iter().zip(1..) {
            if !is_open(&view, advised) || view.observe(*tile, *outcome).is_err() {
                return Err(not_taken(format!("answer {number} is impossible")));
            }
        }
        if !is_open(&view, &notes.advised) || notes.volley_size == 0 {
            return Err(not_taken("the advised volley is impossible"));
        }
        if Explained::of(&view) == Explained::No {
            let with = if notes.answers.is_empty() { "" } else { " with these answers" };
            return Err(not_taken(format!("the fleet cannot fit on the board{with}")));
        }
        Ok(Self { hint: advise(&mut notes, &view), notes, view, last_change: None })
    }

    /// Takes one line: `B7 miss`, `B7 hit` or `B7 sunk`, the last two with a ship's name or without;
    /// `undo`; or `shots 4`, which starts a volley of that size. Without a tile, the answer is to
    /// [`Assistant::best`].
    ///
    /// # Errors
    /// If the line is none of those, no layout explains it, or it needs a name. Nothing changes then.
    pub fn tell(&mut self, line: &str) -> Result<(), AssistantError> {
        match Told::read(line, self.notes.rules.size()).map_err(not_taken)? {
            Told::Answer { tile, kind, name } => self.answer_in_words(tile, kind, name.as_deref()),
            Told::Undo => self.undo(),
            Told::Shots(count) => self.start_volley(count),
        }
    }

    /// Takes the answer to a shot at `tile`, with the ship if that was named.
    ///
    /// ```
    /// use battleship_app::{Answer, Assistant};
    /// use battleship_core::{Rules, Tile};
    ///
    /// let mut assistant = Assistant::new(&Rules::classic())?;
    /// assistant.answer(Tile::new(0, 0), Answer::Hit, None)?;
    /// assistant.undo()?;
    /// assert_eq!(assistant.last_told().unwrap(), "Took back A1: hit.");
    /// # Ok::<(), battleship_app::AssistantError>(())
    /// ```
    ///
    /// # Errors
    /// If no layout explains it, or it needs a ship. Nothing changes then.
    pub fn answer(
        &mut self,
        tile: Tile,
        answer: Answer,
        ship: Option<ShipId>,
    ) -> Result<(), AssistantError> {
        let fleet = self.notes.rules.fleet().clone();
        let ship =
            ship.map(|id| fleet.ship(id).ok_or_else(|| not_taken("the fleet has no such ship")));
        self.enter(
            Some(tile),
            answer,
            ship.transpose()?.as_ref().map(core::slice::from_ref),
            "which ship?",
        )
    }

    /// Takes the last answer back.
    ///
    /// # Errors
    /// If there is none.
    pub fn undo(&mut self) -> Result<(), AssistantError> {
        let taken_back = self.last_answer().map(|answer| format!("Took back {answer}"));
        let (_, _, advised) =
            self.notes.answers.pop().ok_or_else(|| not_taken("there is nothing to undo"))?;
        self.view.undo();
        self.notes.advised = advised;
        self.advise_after(taken_back);
        Ok(())
    }

    /// Starts a new volley of so many `shots`.
    ///
    /// # Errors
    /// If the rules have no volleys.
    pub fn start_volley(&mut self, shots: NonZeroU16) -> Result<(), AssistantError> {
        self.volley().ok_or_else(|| not_taken("these rules have no volleys"))?;
        (self.notes.volley_size, self.notes.advised) = (shots.get(), Vec::new());
        self.advise_after(Some(format!(
            "A new volley, of {}.",
            words::counted(shots.get().into(), "shot")
        )));
        Ok(())
    }

    fn advise_after(&mut self, change: Option<String>) {
        self.last_change = change;
        self.hint = advise(&mut self.notes, &self.view);
    }

    fn answer_in_words(
        &mut self,
        tile: Option<Tile>,
        kind: Answer,
        name: Option<&str>,
    ) -> Result<(), AssistantError> {
        let Some(name) = name else { return self.enter(tile, kind, None, "which ship?") };
        let view = self.view.clone();
        let named = called(&view, name);
        if kind == Answer::Miss
            || (named.is_empty() && name.split(' ').any(|word| Answer::of(word).is_some()))
        {
            return Err(not_taken("give one answer on a line, and no name after a miss"));
        }
        if !named.is_empty() {
            return self.enter(tile, kind, Some(&named), "which ship?");
        }
        // A name that fits no ship is what somebody else calls one, and counts as none.
        self.enter(
            tile,
            kind,
            None,
            &format!("no ship is called `{}`; which is it?", words::fit(&printable(name), 40)),
        )
    }

    fn enter(
        &mut self,
        tile: Option<Tile>,
        kind: Answer,
        named: Option<&[&Ship]>,
        question: &str,
    ) -> Result<(), AssistantError> {
        let view = &self.view;
        let tile = (tile.or(self.best()).filter(|_| !self.is_over()))
            .ok_or_else(|| not_taken("the whole fleet is sunk"))?;
        let written = words::notation(&self.notes.rules).tile(tile);
        if !view.rules().size().contains(tile) {
            return Err(not_taken(format!(
                "{written} is outside the {} board",
                view.rules().size()
            )));
        }
        if view.target().outcome(tile).is_some() {
            return Err(not_taken(format!("{written} has already been answered")));
        }
        let outcome = match readings(view, tile, kind, named)[..] {
            [only] => only,
            [] => return Err(self.unexplained(tile, &written)),
            ref several => {
                let readings = names(view, several);
                let message =
                    format!("{question} At {written} it can be {}", words::one_of(&readings));
                let answer = format!("{written} {}", kind.words()[0]);
                return Err(AssistantError { message, readings, answer });
            }
        };
        self.view.observe(tile, outcome).map_err(|error| not_taken(format!("{error}")))?;
        let advised = &mut self.notes.advised;
        self.notes.answers.push((tile, outcome, advised.clone()));
        // A shot that was not advised takes the place of the last one that was.
        let replaced = advised.iter().position(|&it| it == tile).or(advised.len().checked_sub(1));
        replaced.map(|at| advised.remove(at));
        self.advise_after(None);
        Ok(())
    }

    /// Says what the answer at `tile` could be instead.
    fn unexplained(&self, tile: Tile, written: &str) -> AssistantError {
        let mut possible: Vec<String> = Vec::new();
        for kind in Answer::ALL {
            let (outcomes, word) = (readings(&self.view, tile, kind, None), kind.words()[0]);
            match names(&self.view, &outcomes) {
                names if names.is_empty() => possible.extend(outcomes.first().map(|_| word.into())),
                names => possible.extend(names.iter().map(|name| format!("{word} {name}"))),
            }
        }
        not_taken(format!(
            "no layout explains that with the earlier answers; {written} can only be {}",
            words::one_of(&possible)
        ))
    }

    /// The odds, and the board as the answers show it.
    pub fn hint(&self) -> &Hint {
        &self.hint
    }

    /// The answers so far, each with the ship that it was understood to be about. It is a solo
    /// game's view. A game on paper can pass its last shots on to [`View::observe_as`].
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

    /// Whether the whole fleet is sunk.
    pub fn is_over(&self) -> bool {
        self.view.ending().is_some()
    }

    /// The last line as it was understood: `B7: sank the Destroyer.` or `Took back B7: miss.`
    pub fn last_told(&self) -> Option<String> {
        self.last_change.clone().or_else(|| self.last_answer())
    }

    fn last_answer(&self) -> Option<String> {
        let (rules, (tile, outcome, _)) = (&self.notes.rules, self.notes.answers.last()?);
        Some(format!(
            "{}: {}.",
            words::notation(rules).tile(*tile),
            words::outcome(rules, *outcome)
        ))
    }

    /// The advice as a sentence: `Fire at E5 (21%).`
    pub fn advice(&self) -> String {
        let with_chance = |&tile: &Tile| {
            let (odds, written) = (self.hint.odds(), words::notation(&self.notes.rules).tile(tile));
            let about = if odds.margin() > 0.0 { "about " } else { "" };
            match words::basis(odds) {
                Ok(_) => format!("{written} ({about}{}%)", words::percent(odds.chance(tile))),
                Err(_) => format!("{written} (a guess)"),
            }
        };
        match &self.notes.advised[..] {
            [] if self.is_over() => format!(
                "The fleet is sunk, in {}.",
                words::counted(self.notes.answers.len(), "shot")
            ),
            [] => "No layout explains the answers. Undo the wrong one.".into(),
            tiles => {
                format!("Fire at {}.", Vec::from_iter(tiles.iter().map(with_chance)).join(", "))
            }
        }
    }
}

/// Works the odds out, and the next move unless one is still being answered.
fn advise(notes: &mut Notes, view: &View<'_>) -> Hint {
    let stands = !notes.advised.is_empty() && view.ending().is_none();
    let advice = Advice::of(view, if stands { 0 } else { notes.volley_size.into() });
    if !stands {
        notes.advised = advice.tiles().into();
    }
    Hint::new(&notes.rules, view, advice.odds().clone(), notes.advised.clone())
}
