//! What a computer knows of its opponent. That is kept in its seat, and so in every save.

use crate::setup::Setup;
use battleship_bots::{Bot, Computer, RecallError};
use battleship_core::{Match, Mode, Player, Rules, Seat};

/// The computer in `seat`, as it was when the game began.
pub(super) fn computer(seat: &Seat, rules: &Rules) -> Result<Option<Computer>, RecallError> {
    seat.bot().map(|_| Computer::of(seat, rules)).transpose()
}

/// The seat of `player`, once a computer in it has studied its opponent's earlier games.
pub(super) fn prepared(setup: &Setup, rules: &Rules, player: Player) -> Seat {
    let opponent = setup.seat(player.other()).name().as_str().to_lowercase();
    let is_opponent =
        |seat: &Seat| seat.bot().is_none() && seat.name().as_str().to_lowercase() == opponent;
    let games = setup.earlier_games.iter().filter(|_| setup.seed.is_none());
    let sides = games.flat_map(|played| Player::BOTH.map(|side| (played, side)));
    taught(
        &setup.seat(player),
        rules,
        sides.filter(|(played, side)| is_opponent(played.seat(side.other()))),
    )
}

/// `seat`, once a computer in it has seen each of `games` from the side of the player named.
pub(super) fn taught<'a>(
    seat: &Seat,
    rules: &Rules,
    games: impl IntoIterator<Item = (&'a Match, Player)>,
) -> Seat {
    let Ok(Some(mut computer)) = computer(seat, rules) else { return seat.clone() };
    for (game, side) in games.into_iter().map(|(played, side)| (played.game(), side)) {
        // A game that was given up before the first shot may hold ships that nobody chose.
        if game.rules().mode() == Mode::Classic
            && game.ending().is_some()
            && !game.history().is_empty()
        {
            computer.learn(&game.view(side), game.reveal_target(side));
        }
    }
    computer.seat(seat.name().clone(), rules)
}
