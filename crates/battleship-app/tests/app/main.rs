//! The application, through its public API and wholly in memory.

mod assistant;
mod paper;
mod party;
mod pictures;
mod released;
mod review;
mod secrets;
mod setup;
mod slips;
mod statements;
mod table;

use battleship_app::*;
use battleship_core::*;

type MemoryTable = Table<MemoryMatches>;

/// A set-up from settings and their values, such as `rules=classic size=5`.
fn setup(choices: &str) -> Setup {
    let mut setup = Setup::default();
    for (key, value) in choices.split(' ').filter_map(|choice| choice.split_once('=')) {
        let setting = Setting::ALL.iter().find(|setting| setting.key() == key).unwrap();
        setup.choose(setting.parse(&value.replace('_', " ")).unwrap());
    }
    setup
}

/// A table whose people have placed their ships at random.
fn started(setup: &Setup, seed: u64) -> MemoryTable {
    let mut table = Table::new(setup, Ports::in_memory(seed)).unwrap();
    while table.phase() == Phase::Placing {
        table.act(table.person_due().unwrap(), Action::Place(None)).unwrap();
    }
    table
}

fn layout(table: &MemoryTable, text: &str) -> Layout {
    table.parser().parse(text).unwrap()
}

fn fire(tile: &str) -> Action {
    Action::Fire(vec![tile.parse().unwrap()])
}

/// Lets the people fire row by row, and the computers reply, for `moves` or to the end.
fn play_on<S: MatchStore>(table: &mut Table<S>, moves: usize) {
    for _ in 0..moves {
        table.let_computers_move();
        let Some(player) = table.person_due() else { return };
        let game = table.reveal_match().unwrap().game();
        let tiles = game.legal_shots().take(game.tiles_due()).collect();
        table.act(player, Action::Fire(tiles)).unwrap();
    }
}

/// Puts a ship of `fleet` upright, from `start` downwards.
fn put_down(fleet: &Fleet, ship: ShipId, start: Tile) -> Action {
    let shape = fleet.ship(ship).unwrap().shape_for(Orientation::Vertical);
    Action::Put(ship, Placement::of(start, shape))
}
