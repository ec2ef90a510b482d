//! Versions 1 and 2 of the stored assistant, which are only read.

use super::{
    command::Report,
    notes::{Notes, Statement},
    turns::{Turns, answer_in_volley},
};
use alloc::vec::Vec;
use battleship_core::{Disclosure, Firing, Layout, Outcome, Rules, Ship, ShipId, Tile};
use core::num::NonZeroU16;
use serde::Deserialize;

#[derive(Deserialize)]
pub(crate) struct Answers {
    rules: Rules,
    /// Each with the tiles that were advised before it.
    answers: Vec<(Tile, Outcome, Vec<Tile>)>,
    volley_size: NonZeroU16,
    advised: Vec<Tile>,
}

#[derive(Deserialize)]
pub(crate) struct BothSides {
    pub(super) notes: Answers,
    pub(super) own_fleet: Layout,
    /// The opponent's shots, each with the number of answers before it.
    pub(super) received: Vec<(usize, Tile)>,
}

impl Answers {
    pub(super) fn into_notes(self, own_fleet: Option<Layout>, received: &[(usize, Tile)]) -> Notes {
        let (mut notes, mut received) =
            (Notes::new(self.rules.clone(), own_fleet), received.iter());
        let (has_volleys, mut standing) = (self.rules.firing() == Firing::Volley, Vec::new());
        let mut sunk = Vec::new();
        for (count, (tile, outcome, advised)) in self.answers.into_iter().enumerate() {
            let due = received.clone().take_while(|&&(after, _)| after <= count).count();
            notes
                .statements
                .extend(received.by_ref().take(due).map(|it| Statement::Received(it.1)));
            if has_volleys && advised != standing {
                // Only the size of the last volley is stored, but a new one shows its own.
                let size = u16::try_from(advised.len()).ok().and_then(NonZeroU16::new);
                size.filter(|_| standing.is_empty())
                    .into_iter()
                    .for_each(|it| resize(&mut notes, it));
                notes.statements.push(Statement::Volley(advised.clone()));
                standing = advised;
            }
            answer_in_volley(&mut standing, tile);
            let ships = stated_ships(&self.rules, outcome, &sunk);
            notes
                .statements
                .push(Statement::Answer(Report::new(tile, outcome.into()).about(ships)));
            sunk.extend(outcome.ship().filter(|&ship| outcome == Outcome::Sunk(ship)));
        }
        notes.statements.extend(received.map(|it| Statement::Received(it.1)));
        if has_volleys {
            resize(&mut notes, self.volley_size);
            if Turns::of(&notes).is_ok_and(|turns| turns.standing != self.advised) {
                notes.statements.push(Statement::Volley(self.advised));
            }
        }
        notes
    }
}

fn resize(notes: &mut Notes, size: NonZeroU16) {
    if Turns::of(notes).is_ok_and(|turns| turns.volley_size != size.get()) {
        notes.statements.push(Statement::VolleySize(size));
    }
}

impl Notes {
    /// One game from a whole state for each of its `steps`, of which the last so many were `undone`.
    pub fn from_steps(steps: Vec<Self>, undone: usize) -> Option<Self> {
        let mut notes = steps.into_iter().reduce(|before, mut after| {
            after.follow(&before);
            after
        })?;
        // A step that changed no statement has left nothing to undo.
        let _ = (0..undone).try_for_each(|_| notes.undo());
        Some(notes)
    }
}

/// These versions do not say whether the user named a ship or the assistant guessed it. A guess was
/// always the first ship of its length that was afloat, so of that ship only the length is certain.
fn stated_ships(rules: &Rules, outcome: Outcome, sunk: &[ShipId]) -> Vec<ShipId> {
    let Some(ship) = outcome.ship() else { return Vec::new() };
    let length = rules.fleet().ship(ship).map(Ship::length);
    let twins = rules.fleet().ships().iter().filter(|it| Some(it.length()) == length).map(Ship::id);
    let may_be_a_guess = (rules.disclosure() != Disclosure::Ships || length == Some(1))
        && twins.clone().find(|twin| !sunk.contains(twin)) == Some(ship);
    if may_be_a_guess { twins.collect() } else { [ship].into() }
}
