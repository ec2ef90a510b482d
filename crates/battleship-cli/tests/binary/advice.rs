//! `assist` and `review`.

use crate::{EVERY_SHIP, Home};
use serde_json::{Value, json};
use std::{
    fs,
    io::{BufRead, BufReader},
};

fn lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_assistant_answers_each_line_in_json() {
    let home = Home::new();
    let run = home.run("assist --json", "A2 miss\nA1 hit\nB1 miss\n\nundo\n");
    let [start, miss, hit, lie, blank, undone] = &lines(&run.out)[..] else { panic!("{run:?}") };
    assert_eq!(
        (&start["layouts"], &start["best"], start.get("volley")),
        (&json!(30_093_975_536_u64), &json!([4, 4]), None)
    );
    assert_eq!(
        (&hit["best"], &hit["odds"][1][0], undone, run.code),
        (&json!([1, 0]), &json!(1.0), miss, Some(0))
    );
    assert!(lie["error"].is_string() && blank == hit);
    assert_eq!(lie["suspects"], json!([[0, 0], [0, 1]]));
    assert_eq!(home.json("assist --rules salvo --json")["volley"].as_array().unwrap().len(), 5);
}

#[test]
fn the_assistant_survives_a_kill_and_overwrites_nothing_else() {
    let home = Home::new();
    let mut child = home.spawn("assist --rules sea-battle-8 --save paper --json", "miss\nhit\n");
    let last = BufReader::new(child.stdout.as_mut().unwrap()).lines().nth(2).unwrap().unwrap();
    assert!(home.run("assist --save paper", "").err.contains("in use"));
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(home.run("assist --save paper --json", "").out.trim_end(), last);
    home.run("play --save game", "");
    for (args, cause) in [
        ("--rules russian --save paper", "other rules"),
        ("--save game", "not a battleship-assist file"),
    ] {
        let run = home.run(&format!("assist {args}"), "");
        assert!(run.code == Some(1) && run.err.contains(cause), "{run:?}");
    }
}

/// Users have files like this one. Add samples; never change it.
#[test]
fn each_version_of_the_assistants_file_opens_with_its_last_shot() {
    for (pinned, told) in [
        (include_str!("../data/assist-v1.json"), "A2: sank the Patrol Boat."),
        (include_str!("../data/assist-volley-v1.json"), "Fire at C3"),
        (include_str!("../data/assist-own-fleet-v2.json"), "They fired at"),
    ] {
        let home = Home::new();
        fs::write(home.path("paper"), pinned).unwrap();
        assert!(home.run("assist --save paper", "").out.contains(told));
        // It has been written in today's version by now.
        assert!(home.run("assist --save paper", "").out.contains(told));
    }
}

const GRID: &str = "..o...\n.xx...\n......\n..o...\n......\n......\n";

#[test]
fn a_grid_gets_its_odds_from_a_file_or_standard_input() {
    let home = Home::new();
    fs::write(home.path("grid"), GRID).unwrap();
    let odds = home.json("odds --rules classic --fleet 4,3,2 --grid grid --json");
    assert_eq!((&odds["layouts"], &odds["best"]), (&3752.into(), &serde_json::json!([1, 3])));
    assert!((odds["information"][1][3].as_f64().unwrap() - 1.445573).abs() < 1e-6);
    let of_ships: f64 = (0..3).map(|ship| odds["ships"][ship][1][3].as_f64().unwrap()).sum();
    assert!((of_ships - 0.822761).abs() < 1e-6);
    let drawn = home.run("odds --rules classic --fleet 4,3,2 --grid -", GRID).out;
    assert!(drawn.contains("3,752 layouts") && drawn.contains("Likeliest: B4 (82.28%)"), "{drawn}");
}

#[test]
fn a_bad_grid_is_refused_with_its_place() {
    for (flags, grid, cause) in [
        ("", "...\n..\n...\n", "line 2"),
        ("", "...\n.q.\n...\n", "`q`"),
        ("--size 8", GRID, "8x8"),
        ("", ".o...\noxo..\n.o...\n.....\n.....\n", "row 2, column 2"),
    ] {
        let refused = Home::new().run(format!("odds --fleet 3,2 --grid - {flags}").trim(), grid);
        assert!(refused.code == Some(1) && refused.err.contains(cause), "{}", refused.err);
    }
}

#[test]
fn a_finished_game_is_reviewed_and_an_unfinished_one_is_not() {
    let home = Home::new();
    home.run("play --layout fleet.txt --p1 Ada --p2 Bo", &format!("1*1\n{EVERY_SHIP}"));
    home.run("play --save open", "1*1\n");
    let refused = home.run("review open", "");
    assert!(
        refused.code == Some(1) && refused.out.is_empty() && refused.err.contains("unfinished")
    );
    let (review, odds) = (home.json("review --json"), home.json("odds --json"));
    let first = &review["shots"][0];
    assert_eq!((&first["player"], &first["tile"]), (&json!("first"), &json!([0, 0])));
    assert_eq!(
        (&first["chance"], &first["best_chance"]),
        (&odds["odds"][0][0], &odds["odds"][3][3])
    );
    insta::assert_snapshot!(home.run("review", "").out);
}

#[test]
fn the_assistant_follows_both_sides_in_cyrillic() {
    let home = Home::new();
    fs::write(home.path("own"), "Destroyer Б1 Б2\nPatrol Boat Д5").unwrap();
    let game = "assist --letters cyrillic --size 5 --fleet 2,1 --save paper --json";
    let run = home.run(&format!("{game} --layout own"), "б3 мимо\nthey Б1\nB1 hit\nhistory\n");
    let [_, _, theirs, latin, history] = &lines(&run.out)[..] else { panic!("{run:?}") };
    assert_eq!((&theirs["answer"], &theirs["turn"]), (&json!("hit"), &json!("you")));
    assert!(latin["error"].as_str().unwrap().contains("--letters"));
    assert_eq!(history["answers"], json!([{"tile": [2, 1], "outcome": "miss"}]));
    let resumed = home.run("assist --save paper --json", "they B2\n");
    assert_eq!(lines(&resumed.out)[1]["answer"], "sunk");
}

#[test]
fn an_own_layout_sets_the_size_of_a_classic_board_also_when_the_game_goes_on() {
    let home = Home::new();
    fs::write(home.path("own"), home.run("layout --rules classic --size 8", "").out).unwrap();
    for args in ["--layout own", "--rules classic --layout own", "--layout own", ""] {
        let start = home.json(format!("assist --json --save paper {args}").trim_end());
        assert_eq!(start["odds"].as_array().unwrap().len(), 8);
    }
}
