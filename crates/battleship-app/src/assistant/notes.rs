//! All that the user has stated, and the history of changes to it. Nothing here is worked out.

use super::{
    command::{Command, Report},
    error::Cause,
    event::Shooter,
    legacy,
};
use alloc::vec::Vec;
use battleship_core::{Layout, Rules, Tile};
use core::num::NonZeroU16;
use serde::{Deserialize, Serialize};

/// The changes that can be undone exactly. Beyond them, undo takes the last shot back.
const MOST_REMEMBERED: usize = 256;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Notes {
    pub rules: Rules,
    pub own_fleet: Option<Layout>,
    /// Who fires first, if the user said so.
    pub first: Option<Shooter>,
    pub(super) statements: Vec<Statement>,
    /// The changes that led here. The latest is last.
    pub(super) done: Vec<Edit>,
    /// The changes that were taken back. The next one to redo is last.
    pub(super) undone: Vec<Edit>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Statement {
    Answer(Report),
    Received(Tile),
    /// The user called this volley, and the answers to it follow. It is kept because the opponent has
    /// heard these tiles, whatever is corrected later.
    Volley(Vec<Tile>),
    VolleySize(NonZeroU16),
}

impl Statement {
    pub fn report(&self) -> Option<&Report> {
        if let Self::Answer(report) = self { Some(report) } else { None }
    }
}

/// From the statement with the index `at`, those that were `removed` gave way to those `added`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Edit {
    at: usize,
    removed: Vec<Statement>,
    added: Vec<Statement>,
}

impl Edit {
    fn between(before: &[Statement], after: &[Statement]) -> Self {
        let is_same = |(one, other): &(&Statement, &Statement)| one == other;
        let at = before.iter().zip(after).take_while(is_same).count();
        let (before, after) = (&before[at..], &after[at..]);
        let kept = before.iter().rev().zip(after.iter().rev()).take_while(is_same).count();
        let [removed, added] = [before, after].map(|all| all[..all.len() - kept].to_vec());
        Self { at, removed, added }
    }
}

/// The stored form. The variants are in the order of their versions, which postcard stores by number.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Stored {
    #[serde(skip_serializing)]
    V1(legacy::Answers),
    #[serde(skip_serializing)]
    V2(legacy::BothSides),
    V3(Notes),
}

impl From<Stored> for Notes {
    fn from(stored: Stored) -> Self {
        match stored {
            Stored::V1(answers) => answers.into_notes(None, &[]),
            Stored::V2(both) => both.notes.into_notes(Some(both.own_fleet), &both.received),
            Stored::V3(notes) => notes,
        }
    }
}

impl Notes {
    pub fn new(rules: Rules, own_fleet: Option<Layout>) -> Self {
        let (statements, done, undone) = Default::default();
        Self { rules, own_fleet, first: None, statements, done, undone }
    }

    pub(super) fn reports(&self) -> impl Iterator<Item = &Report> {
        self.statements.iter().filter_map(Statement::report)
    }

    /// Carries out one `command` that is neither undo nor redo. It is not checked against the others.
    pub(super) fn state(&mut self, command: &Command) -> Result<(), Cause> {
        let answer_at = |tile: Tile| {
            let is_it = |it: &Statement| it.report().is_some_and(|report| report.tile == tile);
            self.statements.iter().position(is_it).ok_or(Cause::NotAnswered(tile))
        };
        match *command {
            Command::Answer(ref report) => self.statements.push(Statement::Answer(report.clone())),
            Command::Correct(ref report) => {
                let at = answer_at(report.tile)?;
                self.statements[at] = Statement::Answer(report.clone());
            }
            Command::Forget(tile) => {
                self.statements.remove(answer_at(tile)?);
                self.drop_unanswered_volley();
            }
            Command::Receive(tile) => self.statements.push(Statement::Received(tile)),
            Command::ForgetReceived(tile) => {
                let at = self.statements.iter().position(|it| *it == Statement::Received(tile));
                self.statements.remove(at.ok_or(Cause::NotReceived(tile))?);
            }
            Command::VolleySize(shots) => self.statements.push(Statement::VolleySize(shots)),
            Command::Undo | Command::Redo | Command::History => return Err(Cause::NotAlone),
        }
        Ok(())
    }

    /// A volley counts as called only once it has an answer.
    fn drop_unanswered_volley(&mut self) {
        let is_part = |it: &Statement| matches!(it, Statement::Answer(_) | Statement::Volley(_));
        while let Some(last) = self.statements.iter().rposition(is_part)
            && self.statements[last].report().is_none()
        {
            self.statements.remove(last);
        }
    }

    /// The command that takes the last shot of either side back.
    pub(super) fn forgetting_last(&self) -> Option<Command> {
        self.statements.iter().rev().find_map(|statement| match *statement {
            Statement::Answer(ref report) => Some(Command::Forget(report.tile)),
            Statement::Received(tile) => Some(Command::ForgetReceived(tile)),
            _ => None,
        })
    }

    /// Notes the change from `before` as one that can be undone.
    pub(super) fn follow(&mut self, before: &Self) {
        self.done.clone_from(&before.done);
        if self.statements != before.statements {
            self.done.push(Edit::between(&before.statements, &self.statements));
            self.done.drain(..self.done.len().saturating_sub(MOST_REMEMBERED));
            self.undone.clear();
        }
    }

    /// Notes the change to `after` as the next one to redo.
    pub(super) fn precede(&mut self, after: &Self) {
        self.undone.clone_from(&after.undone);
        self.undone.push(Edit::between(&self.statements, &after.statements));
    }

    pub(super) fn undo(&mut self) -> Result<(), Cause> {
        let edit = self.done.pop().ok_or(Cause::NothingToUndo)?;
        self.replace(edit.at, &edit.added, &edit.removed)?;
        self.undone.push(edit);
        Ok(())
    }

    pub(super) fn redo(&mut self) -> Result<(), Cause> {
        let edit = self.undone.pop().ok_or(Cause::NothingToRedo)?;
        self.replace(edit.at, &edit.removed, &edit.added)?;
        self.done.push(edit);
        Ok(())
    }

    fn replace(&mut self, at: usize, old: &[Statement], new: &[Statement]) -> Result<(), Cause> {
        if !self.statements.get(at..).is_some_and(|rest| rest.starts_with(old)) {
            return Err(Cause::Damaged);
        }
        self.statements.splice(at..at + old.len(), new.iter().cloned());
        Ok(())
    }
}
