use serde::{Deserialize, Serialize};

/// Where the two people of a game are.
///
/// ```
/// use battleship_app::{Phase, Ports, Seating, Setup, Table};
/// use battleship_core::Player;
///
/// let mut setup = Setup::default();
/// setup.set_seating(Seating::Apart);
/// let mut table = Table::new(&setup, Ports::in_memory(7))?;
/// assert_eq!(table.vacancy(), Some(Player::Second));
/// table.join(Some("Bo".parse()?))?;
/// assert_eq!(table.phase(), Phase::Playing);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Seating {
    /// At one screen.
    #[default]
    Together,
    /// Each at a screen of their own. The game waits for the guest to join, and gives no hints,
    /// because the other could not see them being taken.
    Apart,
}
