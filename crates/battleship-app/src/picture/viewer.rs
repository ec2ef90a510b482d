use battleship_core::Player;

/// Whom a [`Picture`](crate::Picture) is for. A [`Player`] converts into it.
///
/// ```
/// use battleship_app::Viewer;
/// use battleship_core::Player;
///
/// assert_eq!(Viewer::from(Player::First).player(), Some(Player::First));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Viewer {
    /// This player, who sees their own ships.
    Player(Player),
    /// Somebody who sees no hidden ship until the game ends.
    Spectator,
}

impl Viewer {
    /// The player, unless it is a spectator.
    pub fn player(self) -> Option<Player> {
        match self {
            Self::Player(player) => Some(player),
            Self::Spectator => None,
        }
    }
}

impl From<Player> for Viewer {
    fn from(player: Player) -> Self {
        Self::Player(player)
    }
}
