//! Makes pictures. Hidden ships leave a game here, and nowhere else.

use super::{BoardPicture, Phase, Picture, Series, Viewer, board::is_unplayed};
use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use battleship_core::{
    Draft, Ending, Game, Layout, Letters, Match, PerPlayer, Player, PlayerName, Rules, Turn, View,
};

impl Picture {
    /// Of `game`, which is that of `played` or an earlier position of it.
    pub(crate) fn of_game(played: &Match, game: &Game, viewer: Viewer, earlier: Series) -> Self {
        Self::drawn(played, game, viewer, earlier, game.ending().is_some())
    }

    /// Of an earlier position of `played`, with every ship showing if that match is over.
    pub(crate) fn in_hindsight(played: &Match, game: &Game) -> Self {
        Self::drawn(
            played,
            game,
            Viewer::Spectator,
            Series::default(),
            played.game().ending().is_some(),
        )
    }

    fn drawn(
        played: &Match,
        game: &Game,
        viewer: Viewer,
        earlier: Series,
        shows_all: bool,
    ) -> Self {
        let board = |shooter: Player| {
            let (view, owner) = (game.view(shooter), game.view(shooter.other()));
            let seen = match shows_all {
                _ if is_unplayed(&played.game().view(shooter)) => None,
                true => Some(game.reveal_target(shooter)),
                false => owner.own_layout().filter(|_| viewer == Viewer::Player(owner.player())),
            };
            BoardPicture::of(&view, Some(&|ship| seen?.placement(ship)))
        };
        let names = PerPlayer::from_fn(|it| played.seat(it).name());
        let blank = Self::blank(game.rules(), names, viewer, earlier, board);
        Self { hinted: played.is_hinted(), ..blank.at(&game.view(Player::First)) }
    }

    /// For the player of `view`, in a game that is at no [`Table`](crate::Table). The players
    /// have their default names, and the series is this one game. `target` is the fleet that the
    /// player fires at, and shows only once the game is over.
    ///
    /// ```
    /// use battleship_app::Picture;
    /// use battleship_core::{Game, Player::First, Rules, SeededRandom};
    ///
    /// let game = Game::random(&Rules::classic(), &mut SeededRandom::new(7))?;
    /// let picture = Picture::of_view(&game.view(First), None);
    /// assert!(picture.home(First).is_some_and(|own| own.ships()[0].placement().is_some()));
    /// assert_eq!(picture.target(First).ships()[0].placement(), None);
    /// # Ok::<(), battleship_core::FitError>(())
    /// ```
    pub fn of_view(view: &View<'_>, target: Option<&Layout>) -> Self {
        let is_played_out = view.ending().is_some() && !is_unplayed(view);
        let shown = target.filter(|layout| is_played_out && layout.check(view.rules()).is_ok());
        let board = |shooter: Player| {
            let home = (shooter != view.player()).then(|| BoardPicture::of_home(view)).flatten();
            home.unwrap_or_else(|| BoardPicture::of(view, Some(&|ship| shown?.placement(ship))))
        };
        let names = PerPlayer::from_fn(PlayerName::from);
        let (names, viewer) = (PerPlayer::from_fn(|it| &names[it]), view.player().into());
        Self::blank(view.rules(), names, viewer, Series::default(), board).at(view)
    }

    /// With what both players know of the position in `view`.
    fn at(self, view: &View<'_>) -> Self {
        let (turn, ending) = (view.turn(), view.ending());
        Self {
            phase: if ending.is_some() { Phase::Over } else { Phase::Playing },
            turn: turn.map(Turn::player),
            shots_left: turn.map_or(0, Turn::shots_left),
            tiles_due: view.tiles_due(),
            points: view.rules().scoring().map(|_| PerPlayer::from_fn(|it| view.score(it))),
            ending,
            winner: ending.and_then(Ending::winner),
            series: self.series.with(ending),
            shots: view.history().into(),
            ..self
        }
    }

    /// Of a game in which the players in `to_place` have yet to finish their `drafts`.
    pub(crate) fn of_placing(
        rules: &Rules,
        names: PerPlayer<&PlayerName>,
        drafts: &PerPlayer<Draft>,
        to_place: Vec<Player>,
        vacancy: Option<Player>,
        viewer: Viewer,
        earlier: Series,
    ) -> Self {
        let board = |shooter: Player| {
            let own = viewer.player().filter(|&it| it == shooter.other()).map(|it| &drafts[it]);
            BoardPicture::of(&View::opening(rules, shooter), Some(&|ship| own?.placement(ship)))
        };
        Self { to_place, vacancy, ..Self::blank(rules, names, viewer, earlier, board) }
    }

    /// The same of a game that will never start.
    pub(crate) fn called_off(self) -> Self {
        Self { phase: Phase::Over, called_off: true, ..self }
    }

    fn blank(
        rules: &Rules,
        names: PerPlayer<&PlayerName>,
        viewer: Viewer,
        earlier: Series,
        target_of: impl Fn(Player) -> BoardPicture,
    ) -> Self {
        let shooters = &Player::BOTH[..rules.mode().boards()];
        Self {
            viewer: viewer.player(),
            rules: rules.clone(),
            names: told_apart(names, earlier),
            phase: Phase::Placing,
            to_place: Vec::new(),
            vacancy: None,
            called_off: false,
            turn: None,
            shots_left: 0,
            tiles_due: 0,
            points: None,
            ending: None,
            winner: None,
            hinted: false,
            series: earlier,
            // The first player's own fleet comes first, as in a game's layouts.
            boards: shooters.iter().rev().copied().map(target_of).collect(),
            shots: Vec::new(),
            letters: Letters::default(),
            is_lettered: false,
        }
    }
}

/// A number stays with its person when a rematch swaps the seats.
fn told_apart(names: PerPlayer<&PlayerName>, earlier: Series) -> PerPlayer<String> {
    let names = PerPlayer::from_fn(|player| names[player].to_string());
    if names[Player::First].to_lowercase() != names[Player::Second].to_lowercase() {
        return names;
    }
    let numbers =
        if earlier.games().is_multiple_of(2) { PerPlayer::new(1, 2) } else { PerPlayer::new(2, 1) };
    PerPlayer::from_fn(|player| format!("{} ({})", names[player], numbers[player]))
}
