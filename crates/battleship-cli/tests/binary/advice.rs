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
    assert!(lie["error"].is_string() && blank["error"].is_string());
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
fn version_1_of_the_assistants_file_is_read_and_written_back_byte_for_byte() {
    for (pinned, told) in [
        (include_str!("../data/assist-v1.json"), "A2: sank the Patrol Boat."),
        (include_str!("../data/assist-volley-v1.json"), "Fire at C3"),
    ] {
        let home = Home::new();
        fs::write(home.path("paper"), pinned).unwrap();
        assert!(home.run("assist --save paper", "").out.contains(told));
        assert_eq!(fs::read_to_string(home.path("paper")).unwrap(), pinned);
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
