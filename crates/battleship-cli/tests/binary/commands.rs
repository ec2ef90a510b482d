//! The commands that answer and end.

use crate::{EVERY_SHIP, Home, finish};
use std::fs;

const COMMANDS: [&str; 12] = [
    "play",
    "resume",
    "replay",
    "check",
    "layout",
    "scores",
    "rules",
    "odds",
    "assist",
    "review",
    "simulate",
    "completions",
];

#[test]
fn check_prints_what_layout_printed_and_play_hides_it_for_that_seed() {
    let home = Home::new();
    for flags in [
        "--mode classic --no-touch",
        "--mode solo",
        "--rules russian",
        "--fleet 2,2,1 --spacing corners",
        "--size 3x5",
    ] {
        let layout = home.run(&format!("layout {flags} --seed 3"), "").out;
        fs::write(home.path("drawn.txt"), layout.to_uppercase()).unwrap();
        assert_eq!(home.run(&format!("check drawn.txt {flags}"), "").out, layout);
    }
    assert_eq!(
        home.run("play --size 3x5 --seed 3", "1*1\n2*2\n3*3\n").out,
        home.run("play --layout drawn.txt", "1*1\n2*2\n3*3\n").out
    );
}

#[test]
fn every_invalid_layout_is_reported_and_starts_no_game() {
    let samples = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/invalid");
    let (home, mut reports) = (Home::new(), Vec::new());
    for row in fs::read_to_string(format!("{samples}/expected.tsv")).unwrap().lines().skip(1) {
        let (name, _) = row.split_once('\t').unwrap();
        fs::copy(format!("{samples}/{name}"), home.path(name)).unwrap();
        let [check, play] =
            ["check", "play --layout"].map(|it| home.run(&format!("{it} {name}"), ""));
        assert_eq!(
            (check.code, play.code, check.out + &play.out, &play.err),
            (Some(1), Some(1), String::new(), &check.err)
        );
        reports.push(check.err);
    }
    insta::assert_snapshot!(reports.join("\n"));
}

#[test]
fn refusals_name_their_cause_and_have_their_exit_code() {
    let home = Home::new();
    let refusals = [
        "check none.txt",
        "check .",
        "check fleet.txt --mode solo",
        "play --layout fleet.txt --size 9",
        "play --save fleet.txt",
        "resume",
        "resume fleet.txt",
        "replay none.json",
        "play --size 4",
        "play --size 0",
        "play --size \u{9b}8\x07",
        "play --salvo",
        "play --salvo=0",
        "play --mode solo",
        "play --mode classic --scoring equal",
        "play --layout fleet.txt --layout fleet.txt",
        "play --rules salvo --mode classic",
        "play --rules salvo --again-on-hit",
        "play --volley",
        "play --tells hits",
        "play --rules german --size 8",
        "check fleet.txt --rules sea-battle-9 --fleet 5,4,3,2",
        "assist --size 4",
        "review",
        "layout --size 1x13",
        "odds --fleet 3,0",
        "simulate --mode solo --bot easy --against easy",
        "simulate --bot easy --size 3",
        "simulate --bot easy --games 0",
    ];
    let report = refusals.map(|args| {
        let run = home.run(args, "");
        assert_eq!(run.out, "");
        format!(
            "$ {}\nexit {}: {}\n",
            args.escape_debug(),
            run.code.unwrap(),
            run.err.lines().next().unwrap()
        )
    });
    insta::assert_snapshot!(report.join("\n"));
}

#[test]
fn rules_are_worded_from_the_flags() {
    let flags = [
        "",
        "--scoring compensated --salvo=3 --size 6x9",
        "--mode classic --salvo --no-touch --again-on-hit",
        "--mode solo",
        "--rules salvo",
        "--rules russian",
        "--rules salvo --no-salvo --spacing corners --tells hits --fleet 2,2",
    ];
    insta::assert_snapshot!(
        flags.map(|flags| Home::new().run(&format!("rules {flags}"), "").out).join("\n---\n")
    );
}

#[test]
fn a_salvos_number_may_follow_a_space() {
    let [spaced, joined] =
        ["--salvo 3", "--salvo=3"].map(|flag| Home::new().run(&format!("rules {flag}"), "").out);
    assert!(spaced == joined && spaced.contains("A turn is 3 shots"));
}

#[test]
fn scores_line_up_and_keep_every_name() {
    let home = Home::new();
    let names = ["李小龍", "Zoe\u{308};\"x\"", "\x1b[2J\u{9b}\x7f"];
    for name in names.iter().cycle().take(11) {
        home.run(&format!("play --layout fleet.txt --p2 {name}"), EVERY_SHIP);
    }
    let top = home.json("scores --json");
    assert_eq!((top.as_array().unwrap().len(), home.score_count()), (10, 11));
    assert!((0..3).all(|rank| top[rank]["name"] == names[rank] && top[rank]["points"] == 340));
    let of_size =
        |size| home.json(&format!("scores --size {size} --json")).as_array().unwrap().len();
    assert_eq!([of_size("8"), of_size("8x9")], [10, 0]);
    let table = home.run("scores", "").out;
    let points_at =
        |row: &str| unicode_width::UnicodeWidthStr::width(row.split_once("340").unwrap().0);
    assert_eq!(
        table.lines().skip(1).map(points_at).collect::<Vec<_>>(),
        [points_at(table.lines().nth(1).unwrap()); 10]
    );
}

#[test]
fn odds_of_an_empty_board_and_of_a_saved_game() {
    let home = Home::new();
    let classic = home.json("odds --size 10 --fleet 5,4,3,3,2 --json");
    assert!(classic["layouts"] == 30_093_975_536_u64 && classic["exact"] == true);
    assert_eq!(format!("{:.4}", classic["odds"][0][9].as_f64().unwrap()), "0.0800");
    assert_eq!(home.json("odds --size 1x13 --json")["layouts"], 0);
    let estimate = home.json("odds --size 20 --json");
    assert!(
        estimate["exact"] == false
            && (0.0001..0.02).contains(&estimate["margin"].as_f64().unwrap())
    );
    assert!(home.run("odds --rules german --size 8", "").out.starts_with("No layout fits"));
    let singles = home
        .run(&format!("odds --size 9 --no-touch --fleet {} --json", ["1"; 25].join(",")), "")
        .out;
    assert!(singles.starts_with(
        r#"{"exact":true,"layouts":15511210043330985984000000,"odds":[[1.0,0.0,1.0,"#
    ));
    home.run("play --layout fleet.txt --save game", "1*8\n4*4\n3*2\n");
    insta::assert_snapshot!(home.run("odds game", "").out);
}

#[test]
fn simulate_gives_the_same_on_any_number_of_threads() {
    let home = Home::new();
    let runs = [
        "--mode classic --bot hard",
        "--bot expert --against hard --alternate",
        "--mode classic --bot easy --against normal",
    ];
    let report = runs.map(|flags| {
        let [one, five] = ["1", "5"].map(|threads| {
            let mut command = home.command(&format!("simulate {flags} --games 100 --seed 1"));
            finish(command.env("RAYON_NUM_THREADS", threads).spawn().unwrap()).out
        });
        assert_eq!(one, five);
        one
    });
    insta::assert_snapshot!(report.join("\n"));
    let alone = home.json("simulate --mode solo --bot easy --games 2000 --seed 1 --json");
    let error = alone["mean_shots"].as_f64().unwrap() - 9.0 * 101.0 / 10.0;
    assert!(alone["games"] == 2000 && error.abs() < 3.0 * alone["std_error"].as_f64().unwrap());
    let rivals =
        home.json("simulate --mode classic --bot hard --against easy --games 20 --seed 1 --json");
    assert_eq!(rivals["first_player_share"], 1.0);
}

#[test]
fn an_automatic_seed_survives_javascript() {
    let seed =
        || Home::new().json("simulate --bot easy --games 1 --json")["seed"].as_u64().unwrap();
    assert!((0..4).all(|_| seed() < 1 << 53));
}

#[test]
fn every_help_has_an_example_and_every_shell_every_command() {
    let home = Home::new();
    for command in COMMANDS.iter().chain(&[""]) {
        let help = home.run(&format!("{command} --help"), "");
        assert!(help.code == Some(0) && help.out.contains("Example"), "{command}");
    }
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = home.command(&format!("completions {shell}")).output().unwrap().stdout;
        assert!(COMMANDS.iter().all(|it| String::from_utf8_lossy(&script).contains(it)), "{shell}");
    }
}

#[test]
fn a_closed_output_pipe_ends_quietly() {
    let home = Home::new();
    for args in ["", "rules", "odds", "completions bash"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run = finish(home.command(args).stdout(writer).spawn().unwrap());
        assert_eq!((run.code, run.err.as_str()), (Some(0), ""), "{args}");
    }
}

#[test]
fn letters_reach_layouts_moves_boards_and_reviews_but_no_save() {
    let home = Home::new();
    let canonical = home.run("check fleet.txt", "").out;
    let ships = "Carrier Б3 H\nBattleship Е5 V\nSubmarine Б5 V\nDestroyer Ж1 H";
    std::fs::write(home.path("own"), ships).unwrap();
    assert_eq!(home.run("check own --size 8 --letters cyrillic", "").out, canonical);
    assert!(home.run("check own --letters cyrillic", "").err.contains("--size"));

    let played =
        home.run("play --layout own --size 8 --letters cyrillic --save game", "б3\nresign\n");
    assert!(played.out.contains("Б3") && played.out.contains("А  Б  В"), "{played:?}");
    for (letters, tile) in [("rows", "3*2"), ("columns", "B3"), ("cyrillic", "Б3")] {
        for command in ["review", "replay"] {
            assert!(
                home.run(&format!("{command} game --letters {letters}"), "").out.contains(tile)
            );
        }
    }
    let wide = home.run("odds --size 5x29 --letters cyrillic", "");
    assert!(wide.code == Some(2) && wide.err.contains("28 columns"), "{wide:?}");
    fs::write(home.path("wide"), home.run("layout --size 5x29", "").out).unwrap();
    assert!(home.run("check wide --letters cyrillic", "").err.contains("28 columns"));
}

#[test]
fn a_file_without_a_size_takes_that_of_the_other_players_file() {
    let home = Home::new();
    let sized = home.run("layout --rules classic --size 7x9 --seed 1", "").out;
    std::fs::write(home.path("sized"), &sized).unwrap();
    std::fs::write(home.path("bare"), sized.split_once('\n').unwrap().1).unwrap();
    for files in ["sized --layout bare", "bare --layout sized"] {
        assert!(
            home.run(&format!("play --rules classic --layout {files}"), "").out.contains("7x9")
        );
    }
}
