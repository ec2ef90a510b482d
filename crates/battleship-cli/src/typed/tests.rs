//! Whole typed games, in memory.

use super::*;
use crate::{ports::Ports, replay::Replay, setup::Setup};
use battleship_core::{HighScores, Mode, PerPlayer, Salvo, Scoring};
use battleship_store::SaveFile;
use tempfile::TempDir;

const WIPE: &str = "\x1b[H\x1b[2J\x1b[3J";
const EVERY_SHIP: &str = "3*2\n3 3\n3,4\n3*5\n3*6\n5*6\n6*6\n7*6\n8*6\n5*2\n6*2\n7*2\n1*7\n1*8\n";

struct Terminal {
    folder: TempDir,
    ports: Ports,
    is_interactive: bool,
}

impl Terminal {
    fn new(is_interactive: bool) -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { ports: Ports::in_folder(folder.path()), folder, is_interactive }
    }

    /// What `run` writes, and then its warnings.
    fn run(&mut self, input: &str, run: impl FnOnce(&mut Console<'_>)) -> String {
        let (mut out, mut err, is_interactive) = (Vec::new(), Vec::new(), self.is_interactive);
        let (input, ports) = (&mut input.as_bytes(), &mut self.ports);
        run(&mut Console {
            input,
            out: &mut out,
            err: &mut err,
            is_interactive,
            has_colour: false,
            ports,
        });
        let text = String::from_utf8([out, err].concat()).unwrap();
        text.replace(&*self.folder.path().to_string_lossy(), "DATA")
    }

    fn play(&mut self, setup: &Setup, input: &str) -> String {
        let lineup = setup.line_up(&mut self.ports).unwrap();
        self.run(input, |console| start(console, lineup).unwrap())
    }
}

fn shared() -> Setup {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/shared.txt");
    let names = PerPlayer::new("Zoë".parse().ok(), "李;\"Bo\"".parse().ok());
    Setup { names, files: PerPlayer::new(Some(file.into()), None), ..Setup::default() }
}

fn classic() -> Setup {
    let mut setup = Setup { seed: Some(1), ..Setup::default() };
    setup.set_mode(Mode::Classic);
    setup
}

#[test]
fn a_whole_shared_game_with_slips_and_commands() {
    let slips = "1*1\n1*1\n9*1\n0 0\nfire\x1b[2J\n\nHELP\nrules\nscores\n";
    insta::assert_snapshot!(
        Terminal::new(false).play(&shared(), &format!("{slips}{EVERY_SHIP}4*4\n"))
    );
}

#[test]
fn ties_hints_and_abandoned_games_enter_nothing() {
    let tie = "3*4\n3*2\n3*6\n6*6\n1*7\n5*6\n6*2\n7*2\n7*6\n5*2\n1*8\n8*6\n3*5\n3*3\n";
    let (mut terminal, mut compensated) = (Terminal::new(false), shared());
    compensated.choices.scoring = Some(Scoring::Compensated);
    assert!(terminal.play(&compensated, tie).contains("It's a tie, at 310 points each!"));
    assert!(
        terminal.play(&shared(), &format!("hint\n{EVERY_SHIP}")).contains("hints enters no high")
    );
    assert!(terminal.play(&shared(), "3*2\nquit\n").contains("battleship resume"));
    assert_eq!(HighScores::load(&*terminal.ports.scores).unwrap().all(), []);
}

#[test]
fn a_whole_classic_game_against_the_computer() {
    let mut setup = Setup { bot: "hard".parse().ok(), ..classic() };
    (setup.choices.size, setup.choices.salvo) = ("5".parse().ok(), Salvo::PerShipAfloat);
    let moves: String =
        "ABCDE".chars().flat_map(|row| (1..=5).map(move |at| format!("{row}{at}\n"))).collect();
    insta::assert_snapshot!(Terminal::new(false).play(&setup, &moves));
}

#[test]
fn the_menu_sets_up_the_game_and_survives_bad_answers() {
    let answers = "2\n100\n2\n6x9\n3\n4\nnone.txt\n5\nAda\n\n8\nships\n6\nhard\nwhat\n\n";
    let text = Terminal::new(true).run(answers, |console| {
        let lineup = menu(console).unwrap().unwrap();
        assert_eq!(crate::wording::variants(&lineup.rules), "shared 6x9, compensated");
    });
    insta::assert_snapshot!(text);
}

#[test]
fn resume_offers_a_choice_and_survives_bad_answers() {
    let mut terminal = Terminal::new(true);
    terminal.play(&shared(), "3*2\n");
    terminal.play(&shared(), "1*7\n");
    let mut games = crate::unfinished::Unfinished::find(&terminal.ports).games;
    games.sort_by_key(|game| game.played().game().history()[0].tile());
    let mut choose = |input| terminal.run(input, |console| choose_game(console, &games).unwrap());
    let text = choose("0\n3\nsecond\n2\n");
    assert_eq!(text.matches("There is no such game.").count(), 3);
    assert!(text.contains("Carrier 1/5") && choose("\n").contains("Destroyer 1/2"));
    assert!(!choose("QUIT\n1\n").contains("Afloat"));
}

#[test]
fn two_people_place_by_hand_and_never_share_a_screenful() {
    let first = "y\nA8 across\nA1 across\nA1 down\nB1 down\nundo\nC1 down\nrandom\n\n";
    let text = Terminal::new(true)
        .play(&classic(), &format!("{first}y\nrandom\n\ny\nJ9\n\nC3\ny\nJ9\nquit\n"));
    assert!(
        text.contains("The Carrier would stick out") && text.contains("would overlap the Carrier")
    );
    let (played, farewell) = text.rsplit_once(WIPE).unwrap();
    assert!(farewell.starts_with("Saved."));
    let screenfuls: Vec<_> = played.split(WIPE).collect();
    assert_eq!(screenfuls.len(), 5, "two placings, two turns and a hand-over");
    for (index, screenful) in screenfuls.into_iter().enumerate() {
        let carrier_tiles = |text: &str| text.split_whitespace().filter(|&it| it == "c").count();
        let (before, after) = screenful.rsplit_once("only you can see").unwrap();
        assert_eq!(carrier_tiles(before), 0);
        assert!(!(2..4).contains(&index) || carrier_tiles(after) == 5, "one fleet a turn");
    }
    assert!(text.contains(" A  c  c  c  c  c") && text.contains(" C  b"));
}

#[test]
fn a_replay_steps_both_ways_and_hides_the_ships_of_an_unfinished_game() {
    let mut terminal = Terminal::new(false);
    let path = terminal.folder.path().join("game.json");
    terminal.play(&Setup { save: Some(path.clone()), ..shared() }, "3*2\n1*1\n1*7\n");
    let saved = Replay::new(SaveFile::read(path).unwrap());
    insta::assert_snapshot!(
        terminal.run("\nlast\nback\nwhat\n1\n", |console| replay(console, saved).unwrap())
    );
}
