//! Adding, correcting and forgetting shots.

use super::{
    Assistant,
    error::{AssistantError, Suspect, not_taken},
    home::Shooter,
    mending::Mender,
    notes::{Entry, Notes, Said},
    readings::{called, guesses, names, readings},
    told::Answer,
};
use crate::words;
use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use battleship_core::{Outcome, Ship, ShipId, Tile, printable};

pub(super) const ALL_SUNK: &str = "the whole fleet is sunk";
/// A sentence names this many suspects, the latest ones.
const MOST_NAMED: usize = 8;

impl Assistant {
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
    /// If no layout explains it, with the [suspects](AssistantError::suspects); or if it needs a
    /// ship, with the [readings](AssistantError::readings). Nothing changes then.
    pub fn answer(
        &mut self,
        tile: Tile,
        answer: Answer,
        ship: Option<ShipId>,
    ) -> Result<(), AssistantError> {
        self.add(tile, Said { answer, ships: Vec::from_iter(ship) }, None)
    }

    /// Changes the answer that was given at `tile`. The later ones stay.
    ///
    /// ```
    /// use battleship_app::{Answer, Assistant};
    ///
    /// let mut assistant = Assistant::new(&battleship_core::Rules::classic())?;
    /// assistant.tell("A2 miss")?;
    /// assistant.tell("B1 miss")?;
    /// let contradiction = assistant.tell("A1 hit").unwrap_err();
    /// let suspect = contradiction.suspects().unwrap()[0];
    /// assert_eq!((suspect.tile(), suspect.answer()), ("A2".parse()?, Answer::Hit));
    /// assistant.correct(suspect.tile(), suspect.answer(), None)?;
    /// assistant.tell("A1 hit")?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If none was given there, or no layout explains the new one with the others.
    pub fn correct(
        &mut self,
        tile: Tile,
        answer: Answer,
        ship: Option<ShipId>,
    ) -> Result<(), AssistantError> {
        self.replace(tile, Said { answer, ships: Vec::from_iter(ship) })
    }

    /// Drops the answer at `tile`, as if no shot had fallen there.
    ///
    /// # Errors
    /// If none was given there, or a later sinking needs that hit.
    pub fn forget(&mut self, tile: Tile) -> Result<(), AssistantError> {
        let (at, written) = (self.position(tile)?, self.notation().tile(tile));
        let mut notes = Notes::clone(&self.notes);
        notes.answers.remove(at);
        notes.received.iter_mut().for_each(|(after, _)| *after -= usize::from(*after > at));
        let needed = || {
            not_taken(format!("a later sinking needs the hit at {written}; forget that one first"))
        };
        notes.answers = Mender::new(&notes.rules).understand(notes.answers).ok_or_else(needed)?;
        notes.advised.clear();
        self.change(notes, Some([format!("Forgot {written}."), format!("forgetting {written}.")]))
    }

    /// Takes a shot of the opponent's, and returns what to answer. One out of turn counts too, with a
    /// [warning](Assistant::warning).
    ///
    /// # Errors
    /// If there is no own fleet, the game is over, or `tile` is off the board or was shot before.
    pub fn receive(&mut self, tile: Tile) -> Result<Outcome, AssistantError> {
        let no_fleet = || not_taken("their shots need your own fleet (--layout or --own-fleet)");
        let mut game = self.home.as_ref().ok_or_else(no_fleet)?.game.clone();
        self.check_open(tile)?;
        let repeated =
            |_| not_taken(format!("they have already fired at {}", self.notation().tile(tile)));
        let outcome = game.fire(tile).map_err(repeated)?.outcome();
        let mut notes = Notes::clone(&self.notes);
        notes.received.push((notes.answers.len(), tile));
        self.change(notes, None).map(|()| outcome)
    }

    /// Drops the opponent's shot at `tile`.
    ///
    /// # Errors
    /// If there was none.
    pub fn forget_received(&mut self, tile: Tile) -> Result<(), AssistantError> {
        let (mut notes, written) = (Notes::clone(&self.notes), self.notation().tile(tile));
        let at = notes.received.iter().position(|&(_, shot)| shot == tile);
        notes
            .received
            .remove(at.ok_or_else(|| not_taken(format!("they have not fired at {written}")))?);
        let shot = format!("their shot at {written}.");
        self.change(notes, Some([format!("Forgot {shot}"), format!("forgetting {shot}")]))
    }

    /// A name that fits no ship is what somebody else calls one, and counts as none.
    pub(super) fn said_in_words(
        &self,
        answer: Answer,
        name: Option<&str>,
    ) -> Result<Said, AssistantError> {
        let Some(name) = name else { return Ok(Said::nameless(answer)) };
        let ships = Vec::from_iter(called(&self.view, name).into_iter().map(Ship::id));
        if answer == Answer::Miss
            || (ships.is_empty() && name.split(' ').any(|word| Answer::of(word).is_some()))
        {
            return Err(not_taken("give one answer on a line, and no name after a miss"));
        }
        Ok(Said { answer, ships })
    }

    pub(super) fn add(
        &mut self,
        tile: Tile,
        said: Said,
        name: Option<&str>,
    ) -> Result<(), AssistantError> {
        self.check_open(tile)?;
        let (view, written) = (&self.view, self.notation().tile(tile));
        if view.target().outcome(tile).is_some() {
            let answer = said.answer;
            return Err(not_taken(format!(
                "{written} has already been answered; to change that, type correct {written} {answer}"
            )));
        }
        let (mut notes, outcomes) = (Notes::clone(&self.notes), readings(view, tile, &said));
        if outcomes.len() > 1 {
            let readings = names(view, &notes.answers, &said, &outcomes);
            let question = match name.filter(|_| said.ships.is_empty()) {
                Some(name) => format!(
                    "no ship is called `{}`; which is it?",
                    words::fit(&printable(name), 40)
                ),
                None => "which ship?".into(),
            };
            let message = format!("{question} At {written} it can be {}", words::one_of(&readings));
            return Err(AssistantError {
                readings,
                line: format!("{written} {}", said.answer),
                ..not_taken(message)
            });
        }
        let outcome =
            outcomes.first().map(|&outcome| self.mend_guess(&mut notes.answers, &said, outcome));
        let advised = notes.advised.clone();
        notes.answers.push(Entry {
            tile,
            said,
            outcome: outcome.unwrap_or(Outcome::Miss),
            advised,
        });
        if outcome.is_none() {
            let (at, instead) = (notes.answers.len() - 1, self.possible_answers(tile));
            let why = format!(
                "no layout explains that with the earlier answers; {written} can only be {instead}"
            );
            notes.answers = self.understood(notes.answers, at, why)?;
        }
        // A shot that was not advised takes the place of the last one that was.
        let last = notes.advised.len().checked_sub(1);
        if let Some(at) = notes.advised.iter().position(|&advised| advised == tile).or(last) {
            notes.advised.remove(at);
        }
        self.change(notes, None)
    }

    pub(super) fn replace(&mut self, tile: Tile, said: Said) -> Result<(), AssistantError> {
        let (at, written) = (self.position(tile)?, self.notation().tile(tile));
        let mut notes = Notes::clone(&self.notes);
        notes.answers[at].said = said;
        notes.answers = self.understood(
            notes.answers,
            at,
            "no layout explains that with the other answers".into(),
        )?;
        notes.advised.clear();
        let corrected = self.told(tile, notes.answers[at].outcome);
        self.change(
            notes,
            Some([format!("Corrected {corrected}"), format!("the correction of {written}.")]),
        )
    }

    /// If the ship that is named now was taken to be sunk by a guess, that guess was its twin.
    fn mend_guess(&self, answers: &mut [Entry], said: &Said, outcome: Outcome) -> Outcome {
        let twin = outcome
            .ship()
            .filter(|&ship| !said.allows(ship))
            .and_then(|ship| self.notes.rules.fleet().ship(ship));
        let Some(twin) = twin else { return outcome };
        let Some((at, named)) =
            guesses(&self.view, answers, twin).find(|&(_, wreck)| said.allows(wreck))
        else {
            return outcome;
        };
        answers[at].outcome = outcome;
        Outcome::Sunk(named)
    }

    /// `answers` as some layout explains them; or `why` not, with the suspects but for `trusted`.
    fn understood(
        &self,
        answers: Vec<Entry>,
        trusted: usize,
        why: String,
    ) -> Result<Vec<Entry>, AssistantError> {
        let mut mender = Mender::new(&self.notes.rules);
        mender.understand(answers.clone()).ok_or_else(|| {
            let suspects = mender.suspects(&answers, trusted);
            let advice =
                if answers.len() > 1 { self.about_slips(&suspects) } else { String::new() };
            AssistantError { suspects: Some(suspects), ..not_taken(why + &advice) }
        })
    }

    /// The clauses that follow a contradiction.
    fn about_slips(&self, suspects: &[Suspect]) -> String {
        let fix = |slip: &Suspect| format!("{} {}", self.notation().tile(slip.tile), slip.answer);
        let unnamed = suspects.len().saturating_sub(MOST_NAMED);
        let latest = Vec::from_iter(suspects[unnamed..].iter().map(fix));
        let Some(last) = latest.last() else {
            return "; no single slip would explain it: see history".into();
        };
        let more =
            if unnamed > 0 { format!(" (or {unnamed} earlier ones)") } else { String::new() };
        let fixes = words::one_of(&latest);
        format!("; if it is right, an earlier answer was really {fixes}{more}: type correct {last}")
    }

    /// What the answer at `tile` could be.
    fn possible_answers(&self, tile: Tile) -> String {
        let mut possible: Vec<String> = Vec::new();
        for said in Answer::ALL.map(Said::nameless) {
            let outcomes = readings(&self.view, tile, &said);
            match names(&self.view, &self.notes.answers, &said, &outcomes) {
                names if names.is_empty() => {
                    let fitting = outcomes.iter().filter(|&&outcome| said.answer == outcome.into());
                    possible.extend(fitting.map(|_| said.answer.to_string()));
                }
                names => {
                    possible.extend(names.iter().map(|name| format!("{} {name}", said.answer)))
                }
            }
        }
        words::one_of(&possible)
    }

    fn position(&self, tile: Tile) -> Result<usize, AssistantError> {
        let at = self.notes.answers.iter().position(|entry| entry.tile == tile);
        at.ok_or_else(|| not_taken(format!("{} has not been answered", self.notation().tile(tile))))
    }

    fn check_open(&self, tile: Tile) -> Result<(), AssistantError> {
        let size = self.notes.rules.size();
        match self.winner() {
            Some(Shooter::You) => Err(not_taken(ALL_SUNK)),
            Some(Shooter::They) => Err(not_taken("your whole fleet is sunk")),
            None if size.contains(tile) => Ok(()),
            None => Err(not_taken(format!(
                "{} is outside the {size} board",
                self.notation().tile(tile)
            ))),
        }
    }
}
