//! A game that is agreed, but whose ships may not all be placed.

use crate::{failure::Failure, ports::Ports, session::Session};
use battleship_core::{
    Draft, FitError, Game, GameId, Layout, Match, Mode, PerPlayer, Player, Rules, Seat,
    SeededRandom,
};
use std::path::PathBuf;

#[derive(Clone, Debug)]
pub struct Lineup {
    pub rules: Rules,
    pub seats: PerPlayer<Seat>,
    /// Each player's own ships, if they are chosen. The first's are those of a shared board.
    layouts: PerPlayer<Option<Layout>>,
    /// Stands in for each layout that is not chosen.
    drawn: Vec<Layout>,
    seed: u64,
    /// Serves the players who ask for random places.
    random: SeededRandom,
    /// A draft before and after it was last filled.
    last_fill: Option<(Draft, Draft)>,
    save: Option<PathBuf>,
}

impl Lineup {
    pub fn new(
        rules: Rules,
        seats: PerPlayer<Seat>,
        layouts: PerPlayer<Option<Layout>>,
        seed: u64,
        save: Option<PathBuf>,
    ) -> Result<Self, Failure> {
        // Drawing first proves that the fleet fits, before anybody tries it by hand.
        let mut random = SeededRandom::new(seed);
        let drawn =
            Game::random(&rules, &mut random).map_err(|why| Failure::NoRoom(rules.size(), why))?;
        Ok(Self {
            rules,
            seats,
            layouts,
            drawn: drawn.reveal_layouts().into(),
            seed,
            random,
            last_fill: None,
            save,
        })
    }

    /// The same rules and players with fresh ships, and the first move to the other player.
    pub fn rematch(session: &Session, ports: &mut Ports) -> Result<Self, Failure> {
        let played = session.played();
        let seats = PerPlayer::from_fn(|player| played.seat(player.other()).clone());
        let (rules, save) = (played.game().rules().clone(), session.chosen_path().map(Into::into));
        Self::new(rules, seats, PerPlayer::default(), ports.seed(None), save)
    }

    /// The next person who has ships to place.
    pub fn next_to_place(&self) -> Option<Player> {
        let must_place =
            |&player: &Player| self.seats[player].bot().is_none() && self.layouts[player].is_none();
        Player::BOTH.into_iter().find(must_place).filter(|_| self.rules.mode() == Mode::Classic)
    }

    /// Whether two people share the screen, and have fleets to keep from each other.
    pub fn has_secrets(&self) -> bool {
        crate::session::has_secrets(&self.rules, |player| &self.seats[player])
    }

    /// Places the rest of the ships at random. Asked again, it places those same ships anew.
    pub fn fill(&mut self, draft: &mut Draft) -> Result<(), FitError> {
        let by_hand = match self.last_fill.take() {
            Some((before, after)) if after == *draft => before,
            _ => draft.clone(),
        };
        let mut filled = by_hand.clone();
        filled.fill(&mut self.random)?;
        *draft = filled.clone();
        self.last_fill = Some((by_hand, filled));
        Ok(())
    }

    pub fn place(&mut self, player: Player, layout: Layout) {
        self.layouts[player] = Some(layout);
    }

    /// Starts the game, with random ships wherever none were chosen.
    pub fn start(&self, ports: &mut Ports) -> Result<Session, Failure> {
        let boards = Player::BOTH.into_iter().zip(&self.drawn);
        let layouts =
            boards.map(|(player, drawn)| self.layouts[player].as_ref().unwrap_or(drawn).clone());
        let (id, game) = (GameId::random(&mut *ports.entropy), Game::new(&self.rules, layouts)?);
        let played = Match::new(id, game, self.seats.clone()).with_bot_seed(self.seed);
        Session::start(played, self.save.as_deref(), ports)
    }
}
