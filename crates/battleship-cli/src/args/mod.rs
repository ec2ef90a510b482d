//! The command line. Scripts rely on it, so names and meanings only ever grow.

mod contender;
mod settings;

pub use contender::{CommandLine, Contender};

use crate::{pace::Pace, plan::Plan};
use battleship_bots::Level;
use battleship_core::{Letters, PerPlayer, Player, PlayerName, Size};
use clap::{
    Parser, Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
};
use contender::ContenderParser;
use settings::{OfBoard, OfPlay, OfRules, Settings};
use std::{
    error::Error, fmt::Display, num::NonZeroU64, path::PathBuf, str::FromStr, time::Duration,
};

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
    Simulate(SimulateArgs),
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

#[derive(clap::Args)]
pub struct SimulateArgs {
    #[command(flatten)]
    pub settings: Settings<OfRules>,
    /// The first player, a level or run:COMMAND; alone, it sinks random layouts of the mode's fleet
    #[arg(long, value_name = "BOT", ignore_case = true, value_parser = ContenderParser)]
    pub bot: Contender,
    /// The second player, a level or run:COMMAND
    #[arg(long, value_name = "BOT", ignore_case = true, value_parser = ContenderParser)]
    pub against: Option<Contender>,
    /// Let this level or run:COMMAND sink the same layouts as --bot, and give the difference
    #[arg(long, value_name = "BOT", ignore_case = true, value_parser = ContenderParser)]
    #[arg(conflicts_with_all = ["against", "alternate"])]
    pub compare: Option<Contender>,
    /// Let the two bots swap seats after every game
    #[arg(long, requires = "against")]
    pub alternate: bool,
    /// How many games to play [default: 1000, or one for each of --layouts]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub games: Option<u64>,
    /// Let bots remember their opponent for N games, and then start afresh
    #[arg(long, value_name = "N", default_value = "1")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..).try_map(NonZeroU64::try_from))]
    pub series: NonZeroU64,
    /// Sink the layout files in this folder, in name order, a game each
    #[arg(long, value_name = "DIR", conflicts_with_all = ["against", "alternate"])]
    pub layouts: Option<PathBuf>,
    /// The milliseconds that a program gets for each answer
    #[arg(long, value_name = "MS", default_value = "2000", value_parser = milliseconds(1))]
    pub move_time: Duration,
    /// The milliseconds that a program gets on top of that for its first answer
    #[arg(long, value_name = "MS", default_value = "2000", value_parser = milliseconds(0))]
    pub start_time: Duration,
    /// Give the same result every time, on any number of threads
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Print JSON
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

fn milliseconds(least: u64) -> impl TypedValueParser<Value = Duration> {
    clap::value_parser!(u64).range(least..).map(Duration::from_millis)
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

impl SimulateArgs {
    /// Whoever plays besides `--bot`.
    pub fn other(&self) -> Option<&Contender> {
        self.against.as_ref().or(self.compare.as_ref())
    }
}
