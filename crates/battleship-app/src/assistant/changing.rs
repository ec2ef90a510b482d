//! Taking commands.

use super::{
    Assistant,
    command::Command,
    error::{AssistantError, Cause},
    event::{self, Change, Event},
    lines::Parser,
    notes::{Notes, Statement},
    slips,
};
use alloc::vec::Vec;
use battleship_core::Letters;
use core::mem;

impl Assistant {
    /// Reads one typed line and [applies](Assistant::apply) it. A blank line does nothing.
    ///
    /// | Line | Command |
    /// |---|---|
    /// | `B7 miss`, `B7 hit`, `B7 sunk Cruiser`, `B7 sunk 3` | [`Command::Answer`]. Without a tile, at [`Assistant::best`]. |
    /// | `correct B7 hit`, `forget B7` | [`Command::Correct`], [`Command::Forget`] |
    /// | `they B7`, `forget they B7` | [`Command::Receive`], [`Command::ForgetReceived`] |
    /// | `undo`, `redo`, `history`, `shots 4` | [`Command::Undo`], [`Command::Redo`], [`Command::History`], [`Command::VolleySize`] |
    /// | `B7 hit and correct B6 miss` | Both commands as one change |
    ///
    /// # Errors
    /// If the line is none of those, or as for [`Assistant::apply`].
    pub fn tell(&mut self, line: &str, letters: Letters) -> Result<&Event, AssistantError> {
        let commands = self.read(line, letters)?;
        self.apply(&commands)
    }

    /// The commands that a typed line stands for.
    ///
    /// # Errors
    /// If it is no line that [`Assistant::tell`] lists.
    pub fn read(&self, line: &str, letters: Letters) -> Result<Vec<Command>, AssistantError> {
        Parser { rules: self.rules(), letters, advised: self.best() }.commands(line)
    }

    /// Carries out `commands` as one change, which one undo takes back. Only the result has to make
    /// sense, so one correction can make room for another.
    ///
    /// # Errors
    /// If an answer needs a ship's name or contradicts the others, with the
    /// [remedies](AssistantError::remedies); or if a command does not suit the game. Nothing changes then.
    pub fn apply(&mut self, commands: &[Command]) -> Result<&Event, AssistantError> {
        let (mut notes, rules) = (Notes::clone(&self.notes), self.rules().clone());
        let refused = |cause: Cause| AssistantError::new(&rules, cause);
        match commands {
            [] => {}
            [Command::History] => self.event = Event::History,
            [Command::Undo] => {
                let forgetting = notes.forgetting_last().filter(|_| notes.done.is_empty());
                match &forgetting {
                    Some(command) => notes.state(command).map(|()| notes.precede(&self.notes)),
                    None => notes.undo(),
                }
                .map_err(refused)?;
                let before = self.adopt(notes, forgetting.as_slice())?;
                self.event = Event::Undone(before.changes_from(self));
            }
            [Command::Redo] => {
                notes.redo().map_err(refused)?;
                let before = self.adopt(notes, &[])?;
                self.event = Event::Redone(self.changes_from(&before));
            }
            _ => {
                self.state(&mut notes, commands).map_err(refused)?;
                notes.follow(&self.notes);
                let before = self.adopt(notes, commands)?;
                self.event = Event::Done(self.changes_from(&before));
            }
        }
        Ok(&self.event)
    }

    fn state(&self, notes: &mut Notes, commands: &[Command]) -> Result<(), Cause> {
        let mut uncalled = self.volley().filter(|_| self.turns.standing.is_empty());
        for command in commands {
            if let (Command::Answer(_) | Command::Receive(_), Some(winner)) =
                (command, self.winner())
            {
                return Err(Cause::Over(winner));
            }
            if let Command::Answer(_) = command {
                notes
                    .statements
                    .extend(uncalled.take().map(|tiles| Statement::Volley(tiles.into())));
            }
            notes.state(command)?;
        }
        Ok(())
    }

    /// Goes on from `notes`, which `commands` have made, and returns the assistant as it was.
    fn adopt(&mut self, notes: Notes, commands: &[Command]) -> Result<Self, AssistantError> {
        let reports = Vec::from_iter(notes.reports().cloned());
        let cause = match (Self::worked_out(notes, &mut self.tracker), commands.first()) {
            (Ok(next), _) => {
                let tracker = mem::take(&mut self.tracker);
                return Ok(mem::replace(self, Self { tracker, ..next }));
            }
            (Err(Cause::NoLayout { .. }), Some(&Command::Forget(tile))) => Cause::HitIsNeeded(tile),
            (Err(Cause::NoLayout { .. }), Some(Command::Answer(new) | Command::Correct(new))) => {
                let all = slips::suspects(self.rules(), &reports, new.tile).into_iter();
                // Going back to what was stated before would change nothing.
                let all = all.filter(|suspect| self.reports().all(|old| *old != suspect.report()));
                let (instead, suspects) = all.partition(|suspect| suspect.tile() == new.tile);
                Cause::Contradiction { report: new.clone(), instead, suspects }
            }
            (Err(cause), _) => cause,
        };
        let mut error = AssistantError::new(self.rules(), cause);
        error.commands = commands.into();
        Err(error)
    }

    fn changes_from(&self, before: &Self) -> Vec<Change> {
        let mut changes = event::changes(before.stated_shots(), self.stated_shots());
        if changes.is_empty() && self.notes.statements != before.notes.statements {
            changes.extend(self.volley_size().map(Change::VolleySize));
        }
        changes
    }
}
