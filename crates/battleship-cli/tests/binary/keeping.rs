//! Saved games and high scores, across processes.

use crate::{EVERY_SHIP, Home, finish};
use std::{
    fs,
    io::{BufRead, BufReader},
    process::Child,
};

/// Waits until `child`, which stays running, has written `text`.
fn wait_for(child: &mut Child, text: &str) {
    let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains(text)));
}

#[test]
fn a_killed_game_resumes_and_enters_the_high_scores_once() {
    let home = Home::new();
    let mut child =
        home.spawn("play --layout fleet.txt --p1 Ada --p2 Bo --save game", &EVERY_SHIP[..12]);
    wait_for(&mut child, "Ada has 40, Bo has 20");
    for second_game in ["resume game", "resume", "play --save game"] {
        let run = home.run(second_game, "");
        assert!(run.code == Some(1) && run.err.contains("in use"), "{run:?}");
    }
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(home.run("play --save game", "").err.contains("unfinished game"));
    fs::copy(home.path("game"), home.path("copy")).unwrap();

    let resumed = home.run("resume", &EVERY_SHIP[12..]).out;
    assert!(
        resumed.contains("Ada has 40, Bo has 20")
            && resumed.contains("Bo wins, 340 points to 270!")
    );
    for again in ["resume copy", "resume game", "replay game"] {
        assert!(home.run(again, &EVERY_SHIP[12..]).out.contains("Bo wins"));
    }
    assert_eq!(home.score_count(), 1);

    home.run("play --layout fleet.txt --p1 Ada --p2 Bo --save game", EVERY_SHIP);
    assert_eq!(home.score_count(), 2, "the same moves are another game");
    assert_eq!(fs::read_dir(home.path("data/saves")).unwrap().count(), 1, "the first one is kept");
}

#[test]
fn fifty_games_at_once_give_fifty_entries_and_few_saves() {
    let home = Home::new();
    let games: Vec<_> =
        (0..50).map(|_| home.spawn("play --layout fleet.txt --seed 1", EVERY_SHIP)).collect();
    assert!(games.into_iter().map(finish).all(|run| run.code == Some(0) && run.err.is_empty()));
    assert_eq!(home.score_count(), 50);
    home.run("play --layout fleet.txt", EVERY_SHIP);
    assert_eq!(fs::read_dir(home.path("data/saves")).unwrap().count(), 20);
}

#[test]
fn piped_resume_takes_the_latest_and_lists_the_rest_and_the_damaged() {
    let home = Home::new();
    home.run("play --p1 Early", "1*1\n");
    let early = fs::read_dir(home.path("data/saves")).unwrap().next().unwrap().unwrap().path();
    fs::File::options()
        .write(true)
        .open(early)
        .unwrap()
        .set_modified(std::time::UNIX_EPOCH)
        .unwrap();
    home.run("play --p1 Late", "1*1\n");
    fs::write(home.path("data/saves/broken.json"), "{").unwrap();
    let run = home.run("resume", "");
    assert!(
        run.out.contains("Late") && run.err.contains("Early") && run.err.contains("broken.json")
    );
    assert_eq!(fs::read(home.path("data/saves/broken.json")).unwrap(), b"{");
}

#[test]
fn a_computer_plays_on_after_a_resume_as_it_would_have() {
    let home = Home::new();
    let play = |file: &str, moves| {
        home.run(&format!("play --mode classic --bot normal --seed 5 --save {file}"), moves)
    };
    play("whole", "A1\nA2\nA3\nA4\n");
    play("parts", "A1\nA2\n");
    home.run("resume parts", "A3\nA4\n");
    let [whole, parts] = ["whole", "parts"].map(|file| home.run(&format!("replay {file}"), "").out);
    assert!(whole == parts && whole.contains("Shot 8 of 8"));
}

#[test]
fn a_hint_is_remembered_across_a_resume() {
    let home = Home::new();
    home.run("play --layout fleet.txt", "hint\n");
    assert!(home.run("resume", EVERY_SHIP).out.contains("wins"));
    assert_eq!(home.score_count(), 0);
}

#[test]
fn a_win_that_a_damaged_file_kept_out_is_entered_once_that_is_mended() {
    let home = Home::new();
    fs::create_dir(home.path("data")).unwrap();
    fs::write(home.path("data/scores.json"), "[oops").unwrap();
    let run = home.run("play --layout fleet.txt --save game", &format!("scores\n{EVERY_SHIP}"));
    assert!(run.code == Some(0) && run.out.contains("wins") && run.err.contains("scores.json"));
    assert!(run.err.contains("battleship resume game"), "{}", run.err);
    assert_eq!(home.run("scores", "").code, Some(1));
    assert_eq!(fs::read(home.path("data/scores.json")).unwrap(), b"[oops");
    fs::remove_file(home.path("data/scores.json")).unwrap();
    home.run("resume game", "");
    assert_eq!(home.score_count(), 1);
}

#[test]
fn an_unwritable_data_folder_warns_once_for_each_loss_and_does_not_stop_play() {
    let home = Home::new();
    fs::write(home.path("data"), "a file where the folder should be").unwrap();
    let run = home.run("play --layout fleet.txt", EVERY_SHIP);
    assert!(run.code == Some(0) && run.out.contains("Player 2 wins"));
    assert_eq!(run.err.matches("warning").count(), 2, "{}", run.err);
    assert_eq!(home.run("play --save data/game", "").code, Some(1));
}

#[test]
fn of_two_copies_with_different_winners_the_first_stays_and_the_second_is_told_so() {
    let home = Home::new();
    home.run("play --layout fleet.txt --save game", "");
    fs::copy(home.path("game"), home.path("copy")).unwrap();
    assert!(home.run("resume game", EVERY_SHIP).out.contains("That is number 1"));
    let second = home.run("resume copy", &format!("1*1\n{EVERY_SHIP}")).out;
    assert!(
        second.contains("Player 1 wins")
            && second.contains("finished before")
            && !second.contains("That is")
    );
    assert_eq!(
        (home.score_count(), home.json("scores --json")[0]["name"].as_str()),
        (1, Some("Player 2"))
    );
}

#[test]
fn piped_play_names_few_of_many_saves_and_ignores_what_the_panel_remembers() {
    let home = Home::new();
    (0..8).for_each(|_| drop(home.run("play", "1*1\n")));
    for command in ["resume", "replay"] {
        let run = home.run(command, "");
        assert!(
            run.code == Some(0) && run.err.lines().count() == 12 && run.err.contains("and 3 more"),
            "{run:?}"
        );
    }
    assert_eq!(home.run("replay --ships", "").code, Some(1));
    let settings = r#"{"version": 1, "settings": {"p1": "Remembered"}}"#;
    fs::write(home.path("data/settings.json"), settings).unwrap();
    assert!(home.run("play", "").out.contains("Player 1's turn"));
}

#[test]
fn the_master_studies_the_saves_of_its_opponents_name_unless_seeded() {
    let home = Home::new();
    let play = |more: &str, input: &str| {
        let run = home.run(&format!("play --rules classic --size 6 --bot master {more}"), input);
        assert_eq!(run.code, Some(0), "{}", run.err);
    };
    play("--p1 Ada", "A1\nresign\n");
    for (number, (flags, remembers)) in
        [("--p1 Ada", true), ("--p1 Bo", false), ("--p1 Ada --seed 1", false)]
            .into_iter()
            .enumerate()
    {
        play(&format!("{flags} --save {number}.json"), "A1\n");
        let save = std::fs::read_to_string(home.path(&format!("{number}.json"))).unwrap();
        assert_eq!(save.contains(r#""bot":"master","memory":[{"#), remembers, "{flags}");
    }
}
