//! Finds the answers that could be the slip behind a contradiction, and ranks them.
//!
//! If every layout and every slip is as likely as any other, the chance that one correction is the
//! right one is in proportion to the number of layouts that it leaves.

use super::{
    command::{Answer, Report},
    naming::clues,
};
use alloc::vec::Vec;
use battleship_bots::Possibility;
use battleship_core::{Disclosure, Rules, Tile};

/// The work of one search, in tiles. No named rule set uses it up, and on a huge board it lasts a
/// second or two.
const WORK: usize = 3_000_000;
/// The work of counting the layouts on a large board, and of a search for one that gives up.
const COUNTING: usize = 10_000;
const GIVING_UP: usize = 300_000;

/// An answer that could be the slip behind a contradiction, with the answer that would fit there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suspect {
    tile: Tile,
    given: Answer,
    answer: Answer,
}

impl Suspect {
    /// Where the answer was given.
    pub fn tile(self) -> Tile {
        self.tile
    }

    /// The answer that was given.
    pub fn given(self) -> Answer {
        self.given
    }

    /// The answer that would fit all the others. It is the [given](Suspect::given) one if only the
    /// ship's name is wrong.
    pub fn answer(self) -> Answer {
        self.answer
    }

    /// The correction to make.
    pub fn report(self) -> Report {
        Report::new(self.tile, self.answer)
    }
}

/// Each change to one of `reports` that makes them all fit, the likeliest first. `near` is the tile
/// whose answer brought the contradiction to light.
pub(super) fn suspects(rules: &Rules, reports: &[Report], near: Tile) -> Vec<Suspect> {
    let tells_sinkings = rules.disclosure() != Disclosure::HitsOnly;
    let distance =
        |tile: Tile| tile.row().abs_diff(near.row()).max(tile.column().abs_diff(near.column()));
    // The nearest come first, in case the work runs out.
    let mut order = Vec::from_iter(0..reports.len());
    order.sort_by_key(|&at| distance(reports[at].tile));
    let (mut changed, mut work, mut found) = (reports.to_vec(), 0, Vec::new());
    for at in order {
        for answer in Answer::ALL.into_iter().filter(|&it| tells_sinkings || it != Answer::Sunk) {
            let suspect = Suspect { tile: reports[at].tile, given: reports[at].answer, answer };
            changed[at] = suspect.report();
            if changed[at] == reports[at] || work > WORK {
                continue;
            }
            let clues = clues(rules, &changed);
            work += rules.size().area();
            match clues.possibility() {
                Possibility::Impossible => {}
                Possibility::Possible => {
                    work += COUNTING;
                    found.push((clues.rough_count().unwrap_or(0.0), at, suspect));
                }
                Possibility::Unknown => {
                    work += GIVING_UP;
                    found.push((0.0, at, suspect));
                }
            }
        }
        changed[at] = reports[at].clone();
    }
    found.sort_by(|one, other| other.0.total_cmp(&one.0).then(one.1.cmp(&other.1)));
    found.into_iter().map(|(_, _, suspect)| suspect).collect()
}
