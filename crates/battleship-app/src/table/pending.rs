//! A game that is agreed, but whose ships may not all be placed.

use super::{
    action::{Action, Reply},
    error::TableCause,
    learning,
};
use crate::picture::{Picture, Series, Viewer};
use alloc::{string::ToString, vec::Vec};
use battleship_bots::{Bot, UniformLayouts};
use battleship_core::{
    Draft, FitError, Game, GameError, GameId, Layout, Match, Mode, PerPlayer, Placement, Player,
    RandomSource, Rules, Seat, SeededRandom, ShipId,
};

#[derive(Clone)]
pub(super) struct PendingGame {
    pub seats: PerPlayer<Seat>,
    /// The seat of a guest who has not joined yet.
    pub vacancy: Option<Player>,
    /// It was given up before its guest joined, and will never start.
    pub is_called_off: bool,
    /// The game as it would start now. Random ships stand in where none are chosen yet.
    pub game: Game,
    pub to_place: Vec<Player>,
    pub drafts: PerPlayer<Draft>,
    /// Each player's draft before and after it was last filled.
    pub last_fills: PerPlayer<Option<(Draft, Draft)>>,
    /// Serves the players who ask for random places.
    pub random: SeededRandom,
    pub bot_seed: u64,
}

impl PendingGame {
    /// Without a `seed`, the layouts and the computers each get one of their own from `entropy`.
    pub fn new(
        rules: &Rules,
        seats: PerPlayer<Seat>,
        seed: Option<u64>,
        entropy: &mut dyn RandomSource,
    ) -> Result<Self, FitError> {
        let [layout_seed, bot_seed] = [seed; 2].map(|it| it.unwrap_or_else(|| entropy.next_u64()));
        // Drawing first proves that the fleet fits, before anybody tries it by hand.
        let mut random = SeededRandom::new(layout_seed);
        let game = UniformLayouts::new(rules).game(&mut random)?;
        let places = |&it: &Player| rules.mode() == Mode::Classic && seats[it].bot().is_none();
        let mut pending = Self {
            to_place: Player::BOTH.into_iter().filter(places).collect(),
            drafts: PerPlayer::from_fn(|_| Draft::new(rules)),
            last_fills: PerPlayer::default(),
            seats,
            vacancy: None,
            is_called_off: false,
            game,
            random,
            bot_seed,
        };
        if rules.mode() == Mode::Classic {
            Player::BOTH.into_iter().for_each(|player| pending.let_computer_hide(player));
        }
        Ok(pending)
    }

    /// A computer that does not choose keeps its random ships.
    fn let_computer_hide(&mut self, player: Player) {
        // Its shots take the streams from 1 up, and a seed that the user gave lays out with 0.
        let mut random = SeededRandom::with_stream(self.bot_seed, u64::MAX);
        let computer = learning::computer(&self.seats[player], self.rules()).ok().flatten();
        if let Some(layout) = computer.and_then(|mut it| it.hide(self.rules(), &mut random)) {
            self.be_ready(player, layout);
        }
    }

    pub fn rules(&self) -> &Rules {
        self.game.rules()
    }

    pub fn next_to_place(&self) -> Option<Player> {
        self.to_place.iter().copied().find(|&player| Some(player) != self.vacancy)
    }

    pub fn picture(&self, viewer: Viewer, earlier: Series) -> Picture {
        let names = PerPlayer::from_fn(|player| self.seats[player].name());
        let (to_place, vacancy) = (self.to_place.clone(), self.vacancy);
        let picture = Picture::of_placing(
            self.rules(),
            names,
            &self.drafts,
            to_place,
            vacancy,
            viewer,
            earlier,
        );
        if self.is_called_off { picture.called_off() } else { picture }
    }

    pub fn call_off(&mut self) {
        (self.to_place, self.vacancy, self.is_called_off) = (Vec::new(), None, true);
    }

    /// Keeps the ships that are placed, and adds the rest at random. Where those find no room, the
    /// whole fleet is random.
    pub fn finish_placing(&mut self) {
        for player in self.to_place.clone() {
            let layouts = UniformLayouts::new(self.rules());
            if let Ok(layout) = layouts.complete(&self.drafts[player], &mut self.random) {
                self.be_ready(player, layout);
            }
        }
    }

    /// Settles the ships of `player`, or of the only board.
    pub fn settle(&mut self, player: Player, layout: Layout) -> Result<(), GameError> {
        let mut layouts = self.game.reveal_layouts().to_vec();
        let draft = Draft::from_layout(self.game.rules(), &layout);
        layouts[usize::from(player == Player::Second)] = layout;
        self.game = Game::new(self.game.rules(), layouts)?;
        self.drafts[player] = draft;
        self.to_place.retain(|&other| other != player);
        Ok(())
    }

    pub fn check(
        &self,
        player: Player,
        ship: ShipId,
        placement: Placement,
    ) -> Result<(), TableCause> {
        self.require_placing(player)?;
        Ok(self.drafts[player].check_put(ship, placement)?)
    }

    pub fn act(&mut self, player: Player, action: Action) -> Result<Reply, TableCause> {
        if matches!(action, Action::Fire(_) | Action::Hint | Action::Resign) {
            return Err(if self.vacancy.is_some() {
                TableCause::Vacant
            } else {
                TableCause::NotStarted
            });
        }
        self.require_placing(player)?;
        if let Action::Load(layout) | Action::Place(Some(layout)) = &action {
            layout.check(self.rules()).map_err(|why| TableCause::Layout(why.to_string()))?;
        }
        let draft = &mut self.drafts[player];
        match action {
            Action::Put(ship, placement) => draft.put(ship, placement)?,
            Action::Lift(ship) => drop(draft.remove(ship)),
            Action::Clear => *draft = Draft::new(self.game.rules()),
            Action::Load(layout) => *draft = Draft::from_layout(self.game.rules(), &layout),
            Action::Fill => self.fill(player).map_err(TableCause::NoRoom)?,
            Action::Place(Some(layout)) => self.be_ready(player, layout),
            Action::Place(None) => {
                self.be_ready(player, self.game.reveal_target(player.other()).clone())
            }
            Action::Ready => {
                let layout = draft.finish().map_err(|faults| faults.faults()[0].clone())?;
                self.be_ready(player, layout);
            }
            Action::Fire(_) | Action::Hint | Action::Resign => {}
        }
        Ok(if self.to_place.contains(&player) { Reply::Placed } else { Reply::Ready })
    }

    /// Whether everybody is there, and every fleet is ready.
    pub fn is_ready(&self) -> bool {
        self.to_place.is_empty() && self.vacancy.is_none() && !self.is_called_off
    }

    pub fn start(&self, entropy: &mut dyn RandomSource) -> Match {
        Match::new(GameId::random(entropy), self.game.clone(), self.seats.clone())
            .with_bot_seed(self.bot_seed)
    }

    fn require_placing(&self, player: Player) -> Result<(), TableCause> {
        (self.to_place.contains(&player) && self.vacancy != Some(player))
            .then_some(())
            .ok_or(TableCause::NotPlacing)
    }

    /// `layout` was made under these rules, so settling it cannot fail.
    fn be_ready(&mut self, player: Player, layout: Layout) {
        let settled = self.settle(player, layout);
        debug_assert!(settled.is_ok());
    }

    fn fill(&mut self, player: Player) -> Result<(), FitError> {
        let by_hand = match &self.last_fills[player] {
            Some((before, after)) if *after == self.drafts[player] => before.clone(),
            _ => self.drafts[player].clone(),
        };
        let layout = UniformLayouts::new(self.rules()).complete(&by_hand, &mut self.random)?;
        let filled = Draft::from_layout(self.rules(), &layout);
        self.drafts[player] = filled.clone();
        self.last_fills[player] = Some((by_hand, filled));
        Ok(())
    }
}
