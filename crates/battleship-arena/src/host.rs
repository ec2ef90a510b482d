//! What a front-end supplies: the bots, and a way to follow and stop the games.

use battleship_bots::{Bot, Computer};
use battleship_core::{Player, Seat};
use std::{io, num::NonZero};

/// One of the two bots of a simulation, whichever seat it has in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The bot that the results are about.
    Bot,
    /// Its opponent, or the bot that it is compared with.
    Other,
}

/// The front-end that runs a simulation. All its threads call it.
pub trait Host: Sync {
    /// Makes the bot of one `side` for the calling thread, which keeps it for all its games.
    fn entrant(&self, side: Side) -> Box<dyn Entrant + '_>;

    /// How many threads to play on. `None` is one for each core, or `RAYON_NUM_THREADS`.
    fn threads(&self) -> Option<NonZero<usize>> {
        None
    }

    /// Hears that one more game has been played.
    fn game_played(&self) {}

    /// Hears of a bot's fault that does not end the simulation.
    fn warn(&self, _warning: &str) {}

    /// Whether to stop. It is asked before each move, and the games under way are not recorded.
    fn is_cancelled(&self) -> bool {
        false
    }
}

/// A bot in a simulation. The methods with a default are for one that runs as another program.
pub trait Entrant: Bot {
    /// How a recorded game shows it, when it plays as `player`.
    fn seat(&self, player: Player) -> Seat;

    /// Gets ready for the next game.
    ///
    /// # Errors
    /// If it cannot play, which ends the simulation. The message should name the bot.
    fn start(&mut self) -> io::Result<()> {
        Ok(())
    }

    /// Whether its next move includes the time that it takes to start. That move is not timed.
    fn is_starting(&self) -> bool {
        false
    }

    /// What it did wrong in the last game, as a clause that begins with its name.
    fn take_fault(&mut self) -> Option<String> {
        None
    }

    /// What it has logged since the last call, if it keeps a log for the record.
    fn take_log(&mut self) -> Option<Vec<u8>> {
        None
    }

    /// Hears that it has played its last game.
    fn end(&mut self) {}
}

impl Entrant for Computer {
    fn seat(&self, player: Player) -> Seat {
        let level = self.level().name();
        Seat::computer(level.parse().unwrap_or(player.into()), level)
    }
}
