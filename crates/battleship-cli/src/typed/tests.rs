//! Whole typed games, in memory.

use super::*;
use crate::{
    colours::Colours,
    plan::Plan,
    saved::{Purpose, Saved},
    world::World,
};
use battleship_app::{Choice, Replay, Setting, words};
use battleship_core::{PerPlayer, Player, RuleSet, Scoring};
use battleship_store::SaveFile;
use tempfile::TempDir;

const WIPE: &str = "\x1b[H\x1b[2J\x1b[3J";
const EVERY_SHIP: &str = "3*2\n3 3\n3,4\n3*5\n3*6\n5*6\n6*6\n7*6\n8*6\n5*2\n6*2\n7*2\n1*7\n1*8\n";

struct Terminal {
    folder: TempDir,
    world: World,
    is_interactive: bool,
}

impl Terminal {
    fn new(is_interactive: bool) -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { world: World::in_folder(folder.path()), folder, is_interactive }
    }

    /// What `run` writes, and then its warnings.
    fn run(&mut self, input: &str, run: impl FnOnce(&mut Console<'_>)) -> String {
        let (mut out, mut err, is_interactive) = (Vec::new(), Vec::new(), self.is_interactive);
        let (input, world) = (&mut input.as_bytes(), &self.world);
        run(&mut Console {
            input,
            out: &mut out,
            err: &mut err,
            is_interactive,
            colours: Colours::None,
            takes_escapes: true,
            world,
        });
        let text = String::from_utf8([out, err].concat()).unwrap();
        text.replace(&*self.folder.path().to_string_lossy(), "DATA")
    }

    fn play(&mut self, plan: &Plan, input: &str) -> String {
        let table = plan.open(&self.world).unwrap();
        self.run(input, |console| play(console, table).unwrap())
    }
}

fn shared() -> Plan {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/shared.txt");
    let mut plan = Plan { files: PerPlayer::new(Some(file.into()), None), ..Plan::default() };
    plan.setup.set_name(Player::First, "Zoë".parse().ok());
    plan.setup.set_name(Player::Second, "李;\"Bo\"".parse().ok());
    plan
}

fn classic() -> Plan {
    let mut plan = Plan::default();
    plan.setup.set_seed(Some(1));
    plan.choose(Choice::Rules(RuleSet::Classic));
    plan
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
    compensated.choose(Choice::Scoring(Scoring::Compensated));
    assert!(terminal.play(&compensated, tie).contains("It's a tie, at 310 points each!"));
    assert!(
        terminal.play(&shared(), &format!("hint\n{EVERY_SHIP}")).contains("hints enters no high")
    );
    assert!(terminal.play(&shared(), "3*2\nquit\n").contains("battleship resume"));
    assert_eq!(terminal.world.high_scores(None).unwrap().all(), []);
}

#[test]
fn a_whole_classic_game_against_the_computer() {
    let mut setup = classic();
    for (setting, value) in
        [(Setting::Bot, "hard"), (Setting::Size, "5"), (Setting::Salvo, "ships")]
    {
        setup.choose(setting.parse(value).unwrap());
    }
    let moves: String =
        "ABCDE".chars().flat_map(|row| (1..=5).map(move |at| format!("{row}{at}\n"))).collect();
    insta::assert_snapshot!(Terminal::new(false).play(&setup, &moves));
}

#[test]
fn the_menu_sets_up_the_game_and_survives_bad_answers() {
    let answers = "2\n100\n2\n6x9\n4\n5\nnone.txt\n6\nAda\n\n10\nships\n7\nhard\n11\n3\n3,2\n1\nsolo\nwhat\n\n";
    let text = Terminal::new(true).run(answers, |console| {
        let table = menu(console).unwrap().unwrap();
        assert_eq!(words::variants(table.rules()), "shared 6x9, 2 ships, compensated scoring");
    });
    insta::assert_snapshot!(text);
}

#[test]
fn resume_offers_a_choice_and_survives_bad_answers() {
    let mut terminal = Terminal::new(true);
    terminal.play(&shared(), "3*2\n");
    terminal.play(&shared(), "1*7\n");
    let mut games = Saved::find(&terminal.world, Purpose::Resume).games;
    games.sort_by_key(|game| game.played().game().history()[0].tile());
    let mut choose = |input| {
        let mut chosen = None;
        let text =
            terminal.run(input, |console| chosen = choose_game(console, games.clone()).unwrap());
        (
            games.iter().position(|game| Some(game.path()) == chosen.as_deref()),
            text.matches("no such game").count(),
        )
    };
    assert_eq!(choose("0\n3\nsecond\n2\n"), (Some(1), 3));
    assert_eq!([choose("\n"), choose("QUIT\n1\n")], [(Some(0), 0), (None, 0)]);
    assert_eq!(choose("delete\ndelete 1\n1\n\n"), (Some(1), 2));
    assert!(!games[0].path().exists() && games[1].path().exists());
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
    terminal.play(&Plan { save: Some(path.clone()), ..shared() }, "3*2\n1*1\n1*7\n");
    let saved = Replay::new(SaveFile::read(path).unwrap());
    insta::assert_snapshot!(
        terminal.run("\nlast\nback\nwhat\n1\n", |console| replay(console, saved).unwrap())
    );
}

#[test]
fn the_player_whose_turn_it_is_can_resign_and_nobody_gets_a_high_score() {
    let mut terminal = Terminal::new(false);
    let text = terminal.play(&shared(), "1*1\n1*7\n1*2\nresign\n");
    assert!(
        text.contains("李;\"Bo\" resigned. Zoë wins!") && text.contains("not played out"),
        "{text}"
    );
    assert_eq!(terminal.world.high_scores(None).unwrap().all(), []);
    assert!(Saved::find(&terminal.world, Purpose::Resume).games.is_empty());
}

#[test]
fn a_volley_is_named_over_lines_and_answered_only_when_it_is_whole() {
    let (mut terminal, mut plan) = (Terminal::new(false), classic());
    plan.choose(Choice::Rules(RuleSet::Salvo));
    let half = terminal.play(&plan, "A1\nA2 A3\n");
    assert!(!half.contains("fired") && half.contains("a volley of 5"));
    let text = terminal.play(&plan, "A1\nB1 A1\nA2 A3\nundo\nA4 A5 A6 A7\nA4, A5, A6\n");
    assert!(text.contains("A1 is named twice.") && text.contains("Name 5 tiles at once, not 6."));
    let fired = Vec::from_iter(text.split("fired at ").skip(1).map(|rest| &rest[..2]));
    assert_eq!(fired, ["A1", "A2", "A4", "A5", "A6"]);
}

#[test]
fn the_assistant_asks_a_person_for_a_name_and_lists_the_readings_to_a_pipe() {
    let texts = [true, false].map(|is_interactive| {
        let assistant = battleship_app::Assistant::new(&RuleSet::Shared.rules()).unwrap();
        let advisor =
            crate::advisor::Advisor { assistant, letters: Default::default(), file: None };
        Terminal::new(is_interactive).run("hit\n2\n", |console| assist(console, advisor).unwrap())
    });
    assert!(texts[0].contains("Which ship was hit at 4*4?\n  1  Carrier (5 tiles)\n"));
    assert!(texts[1].contains("It can be Carrier, Battleship, Submarine or Destroyer"));
    assert_eq!(texts.map(|text| text.contains("4*4: hit the Battleship.")), [true, false]);
}
