//! The command line. Scripts rely on it, so names and meanings only ever grow.

mod arena;
mod contender;
mod settings;

pub use arena::{RunArgs, SimulateArgs, TournamentArgs};
pub use contender::{CommandLine, Contender};

use crate::{pace::Pace, plan::Plan};
use battleship_bots::Level;
use battleship_core::{Letters, PerPlayer, Player, PlayerName, Size};
use clap::{
    Parser, Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
};

use settings::{OfBoard, OfPlay, OfRules, Settings};
use std::{error::Error, fmt::Display, path::PathBuf, str::FromStr};

/// Battleship for two players, or against the computer.
///
/// With no command it opens the start panel on a terminal, and typed play otherwise. The game is
/// the shared one, unless `play --rules` names another.
#[derive(Parser)]
#[command(name = "battleship", version)]
#[command(after_help = "Examples:\n  battleship\n  battleship play --mode classic --bot hard\n\n\
    BATTLESHIP_DATA_DIR moves the high scores and saved games. NO_COLOR turns colour off.")]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// What a letter in a tile means: row 7, column 2 is G2, B7 or Б7 [default: rows]
    #[arg(long, global = true, ignore_case = true, value_parser = one_of(Letters::ALL))]
    #[arg(display_order = 100)]
    pub letters: Option<Letters>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Start a game
    #[command(after_help = "Examples:\n  battleship play --p1 Ada --p2 Bo --size 10\n  \
        battleship play --rules russian --bot expert")]
    Play(PlayArgs),
    /// Continue a saved game
    #[command(after_help = "Example:\n  battleship resume")]
    Resume {
        /// The saved game [default: a choice of the unfinished ones, or the latest if input is piped]
        file: Option<PathBuf>,
        /// Type moves instead of using the full screen
        #[arg(long)]
        plain: bool,
        /// How long the computer waits before each move on the full screen
        #[arg(long, ignore_case = true, default_value_t)]
        pace: Pace,
    },
    /// Step through a saved game, forwards and back
    #[command(after_help = "Example:\n  battleship replay game.json")]
    Replay {
        /// The saved game [default: a choice of the recent ones, or the latest if input is piped]
        file: Option<PathBuf>,
        /// Show the ships of a finished game throughout
        #[arg(long)]
        ships: bool,
        /// Type commands instead of using the full screen
        #[arg(long)]
        plain: bool,
    },
    /// Check a layout file, and print it in canonical form
    #[command(after_help = "Example:\n  battleship check fleet.txt --mode classic")]
    Check {
        /// The layout file
        file: PathBuf,
        #[command(flatten)]
        settings: Settings<OfBoard>,
    },
    /// Print a random layout
    #[command(after_help = "Example:\n  battleship layout --size 8x10 --seed 7 > fleet.txt")]
    Layout {
        #[command(flatten)]
        settings: Settings<OfBoard>,
        /// Hide the fleet as this level would
        #[arg(long, value_name = "LEVEL", ignore_case = true, value_parser = one_of(Level::ALL))]
        bot: Option<Level>,
        /// Print the same layout every time
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
    /// Show the high scores
    #[command(after_help = "Example:\n  battleship scores --all")]
    Scores {
        /// Show every entry, not just the top ten
        #[arg(long)]
        all: bool,
        /// Show only the games on boards of this size: N, or ROWSxCOLUMNS
        #[arg(long)]
        size: Option<Size>,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Explain the rules
    #[command(after_help = "Example:\n  battleship rules --rules german")]
    Rules {
        #[command(flatten)]
        settings: Settings<OfRules>,
    },
    /// Show each tile's chance of holding a ship
    #[command(after_help = "Examples:\n  battleship odds --size 10 --fleet 5,4,3,3,2\n  \
        battleship odds game.json")]
    Odds(OddsArgs),
    /// Advise in a game against paper, a box or a phone app [default: classic]
    #[command(after_help = "Examples:\n  battleship assist --rules russian --save paper.json\n\n\
        Typed, it reads B7 miss, B7 hit, B7 sunk, either of the last two with a ship's name or length,\n\
        undo, redo, history, correct B7 hit, forget B7, and shots N for the size of volleys. Without\n\
        a tile, the answer is to the advised shot. With your own fleet, they B7 is the opponent's shot.")]
    Assist(AssistArgs),
    /// Judge each shot of a finished game
    #[command(after_help = "Example:\n  battleship review game.json")]
    Review {
        /// The saved game [default: a choice of the recent finished ones, or the latest if input is piped]
        saved_game: Option<PathBuf>,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Let the computer or your own program play many games, and sum them up
    #[command(after_help = "Examples:\n  battleship simulate --mode classic --bot hard\n  \
        battleship simulate --mode shared --bot expert --against hard --alternate\n  \
        battleship simulate --rules classic --bot 'run:python3 bot.py' --compare hard\n\n\
        COMMAND is split into words as a shell would, and run without one. The program reads a JSON\n\
        object a line, and answers on one line. A TILE is [row, column], from 0.\n  \
        {\"ask\": \"place\", \"rules\": ...}                               {\"layout\": TEXT or null}\n  \
        {\"ask\": \"fire\", \"count\": N, \"legal\": [...], \"picture\": ...}  {\"tiles\": [TILE, ...]}\n  \
        {\"tell\": ...}                                                no answer")]
    Simulate(Box<SimulateArgs>),
    /// Let every pair of bots play, and rank them
    #[command(after_help = "Example:\n  \
        battleship tournament --rules classic --bot normal --bot hard --bot 'run:python3 bot.py'")]
    Tournament(TournamentArgs),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(battleship completions bash)")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

impl Default for Command {
    fn default() -> Self {
        Self::Play(PlayArgs::default())
    }
}

#[derive(clap::Args, Default, PartialEq)]
pub struct PlayArgs {
    /// Type moves instead of using the full screen
    #[arg(long)]
    pub plain: bool,
    #[command(flatten)]
    settings: Settings<OfPlay>,
    /// Hide the ships as this file says; in the classic game, give it once for each player
    #[arg(long, value_name = "FILE")]
    pub layout: Vec<PathBuf>,
    /// The name of the first player
    #[arg(long, value_name = "NAME")]
    p1: Option<PlayerName>,
    /// The name of the second player
    #[arg(long, value_name = "NAME")]
    p2: Option<PlayerName>,
    /// Make the random layouts and the computer's shots the same every time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Save the game here after every shot, instead of in the data folder
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// How long the computer waits before each move on the full screen [default: steady]
    #[arg(long, ignore_case = true)]
    pub pace: Option<Pace>,
}

#[derive(clap::Args)]
pub struct OddsArgs {
    /// A saved game, seen by the player whose turn it is [default: an empty board]
    #[arg(conflicts_with_all = Settings::<OfRules>::ids())]
    pub saved_game: Option<PathBuf>,
    /// A board as text, one row a line: . not shot, o water, x hit, s sunk. Give - for standard input
    #[arg(long, value_name = "FILE", conflicts_with = "saved_game")]
    pub grid: Option<PathBuf>,
    #[command(flatten)]
    pub settings: Settings<OfRules>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(clap::Args)]
pub struct AssistArgs {
    #[command(flatten)]
    pub settings: Settings<OfRules>,
    /// Follow the opponent's shots too, at your ships as this file hides them
    #[arg(long, value_name = "FILE")]
    pub layout: Option<PathBuf>,
    /// As --layout, with a fleet that is hidden for you, and shown
    #[arg(long, conflicts_with = "layout")]
    pub own_fleet: bool,
    /// Hide the same fleet every time
    #[arg(long, value_name = "N", requires = "own_fleet")]
    pub seed: Option<u64>,
    /// Type answers instead of using the full screen
    #[arg(long)]
    pub plain: bool,
    /// Keep the answers here, and go on from them if the file exists
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Print a line of JSON at the start, and after each line of input
    #[arg(long)]
    pub json: bool,
}

/// Accepts the names that `values` print as.
fn one_of<T>(values: &'static [T]) -> impl TypedValueParser<Value = T>
where
    T: Clone + Display + FromStr<Err: Error + Send + Sync> + Send + Sync,
{
    PossibleValuesParser::new(values.iter().map(T::to_string)).try_map(|name| name.parse::<T>())
}

impl PlayArgs {
    /// Whether any flag describes the game, so that nothing needs to be asked.
    pub fn sets_up(&self) -> bool {
        *self != Self { plain: self.plain, pace: self.pace, ..Self::default() }
    }

    pub fn plan(self, letters: Letters) -> Plan {
        let mut setup = self.settings.setup(letters);
        setup.set_name(Player::First, self.p1);
        setup.set_name(Player::Second, self.p2);
        setup.set_seed(self.seed);
        let files = PerPlayer::new(self.layout.first().cloned(), self.layout.get(1).cloned());
        Plan {
            setup,
            files,
            save: self.save,
            pace: self.pace.unwrap_or_default(),
            ..Plan::default()
        }
    }
}
