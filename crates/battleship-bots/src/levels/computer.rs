//! The built-in bot, which hands each question to its level.

use super::{
    expert, hard,
    level::{Level, UnknownLevel},
    master::{self, RecallError},
    normal,
};
use crate::{
    Bot, Tracker, density,
    evidence::Evidence,
    sorting::sort_by,
    volley::{best, spread},
};
use alloc::vec::Vec;
use battleship_core::{Layout, PlayerName, RandomSource, Rules, Seat, Tile, View, random};
use core::fmt;

/// The built-in [`Bot`] of one [`Level`]. Keep it between games: the expert remembers positions,
/// which makes it faster but never changes its shots.
#[derive(Clone)]
pub struct Computer {
    level: Level,
    expert: expert::Expert,
    master: master::Master,
    tracker: Tracker,
}

impl Level {
    /// A bot of this level.
    pub fn bot(self) -> Computer {
        Computer {
            level: self,
            expert: expert::Expert::default(),
            master: master::Master::default(),
            tracker: Tracker::new(),
        }
    }
}

impl Computer {
    /// Its level.
    pub fn level(&self) -> Level {
        self.level
    }

    /// The [`Tracker`] that this computer works its odds out with. Replace it to [share a
    /// cache](Tracker::sharing), which changes no move.
    pub fn tracker(&mut self) -> &mut Tracker {
        &mut self.tracker
    }

    /// A seat for it in a match under `rules`, with its level and all that it has learnt. That is
    /// how a computer is saved.
    ///
    /// ```
    /// use battleship_bots::{Bot, Computer, Level, play_out};
    /// use battleship_core::{Game, Player, Rules, SeededRandom};
    ///
    /// let (rules, mut random) = (Rules::classic(), SeededRandom::new(7));
    /// let (mut game, mut master) = (Game::random(&rules, &mut random)?, Level::Master.bot());
    /// play_out(&mut game, &mut [&mut master, &mut Level::Easy.bot()], &mut random)?;
    /// master.learn(&game.view(Player::First), game.reveal_target(Player::First));
    ///
    /// let mut same = Computer::of(&master.seat("Hal".parse()?, &rules), &rules)?;
    /// assert_eq!(same.hide(&rules, &mut random.clone()), master.hide(&rules, &mut random));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn seat(&self, name: PlayerName, rules: &Rules) -> Seat {
        self.level.seat(name).with_memory(self.master.memory().games(rules))
    }

    /// The computer in `seat`, with all that it had learnt for a match under `rules`.
    ///
    /// # Errors
    /// If the seat names none of our levels, or its memory is damaged.
    pub fn of(seat: &Seat, rules: &Rules) -> Result<Self, RecallError> {
        let level = Level::of(seat).ok_or(UnknownLevel)?;
        Ok(Self { master: master::Memory::of(seat, rules)?.into(), ..level.bot() })
    }

    /// The legal shots that it likes best, all equally.
    fn favourites(&mut self, view: &View<'_>) -> Vec<Tile> {
        match self.level {
            Level::Easy => view.legal_shots().collect(),
            Level::Normal => best(view, &normal::scores(&Evidence::gather(view)), &[]),
            Level::Hard => best(view, &hard::scores(view, &Evidence::gather(view)), &[]),
            Level::Expert => self.expert.favourites(view, &mut self.tracker),
            Level::Master => self
                .master
                .favourites(view, &mut self.tracker)
                .unwrap_or_else(|| self.expert.favourites(view, &mut self.tracker)),
        }
    }

    fn volley(&mut self, view: &View<'_>, random: &mut dyn RandomSource) -> Vec<Tile> {
        let (evidence, count) = (Evidence::gather(view), view.tiles_due());
        let pick = |tied: &[Tile]| random::choose(random, tied).copied();
        match self.level {
            Level::Easy | Level::Normal => {
                let ranks = (self.level == Level::Normal).then(|| normal::scores(&evidence));
                let rank = |tile: &Tile| {
                    ranks.as_ref().zip(evidence.size.index(*tile)).map_or(0.0, |(all, at)| all[at])
                };
                let mut tiles: Vec<Tile> = view.legal_shots().collect();
                random::shuffle(random, &mut tiles);
                sort_by(&mut tiles, |tile| -rank(tile));
                tiles.truncate(count);
                tiles
            }
            Level::Hard => {
                let score = |evidence: &Evidence, weights: &_| hard::rate(view, evidence, weights);
                spread(
                    view.legal_shots(),
                    &evidence,
                    density::weights(&evidence),
                    count,
                    score,
                    pick,
                )
            }
            Level::Expert => self.expert.volley(view, &evidence, &mut self.tracker, pick),
            Level::Master => {
                match self.master.beliefs_for_volley(view.rules(), &evidence, &mut self.tracker) {
                    Some(beliefs) if expert::race::is_on(view) => {
                        expert::race::volley(view, &evidence, &beliefs, pick)
                    }
                    Some(beliefs) => spread(
                        view.legal_shots(),
                        &evidence,
                        beliefs,
                        count,
                        expert::hunt::rate_for_volley,
                        pick,
                    ),
                    None => self.expert.volley(view, &evidence, &mut self.tracker, pick),
                }
            }
        }
    }
}

impl Bot for Computer {
    fn choose(&mut self, view: &View<'_>, random: &mut dyn RandomSource) -> Option<Tile> {
        view.turn().filter(|turn| turn.player() == view.player())?;
        random::choose(random, &self.favourites(view)).copied()
    }

    fn choose_move(&mut self, view: &View<'_>, random: &mut dyn RandomSource) -> Option<Vec<Tile>> {
        view.turn().filter(|turn| turn.player() == view.player())?;
        match view.tiles_due() {
            1 => self.choose(view, random).map(|tile| [tile].into()),
            _ => Some(self.volley(view, random)),
        }
    }

    fn hide(&mut self, rules: &Rules, random: &mut dyn RandomSource) -> Option<Layout> {
        (self.level == Level::Master).then(|| self.master.hide(rules, random))?
    }

    fn learn(&mut self, view: &View<'_>, fleet: &Layout) {
        if self.level == Level::Master {
            self.master.learn(view, fleet);
        }
    }

    fn forget(&mut self) {
        self.master.forget();
    }
}

impl fmt::Debug for Computer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Computer").field("level", &self.level).finish_non_exhaustive()
    }
}
