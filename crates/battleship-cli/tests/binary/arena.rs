//! `simulate` with programs, which are shell scripts here.

use crate::*;
use battleship_bots::{Bot, Level};
use battleship_core::{Rules, SeededRandom};
use rustix::process::{Pid, Signal, kill_process};
use serde_json::json;
use std::{fs, io::Read, os::unix::process::ExitStatusExt};

const SMALL: &str = "--rules classic --size 4 --fleet 2,2 --seed 1";
/// No test may depend on how busy the machine is.
const PATIENT: &str = "--move-time 60000";
/// Fires row by row, and logs what it reads. `$1` is its layout, as JSON.
const ROW_BY_ROW: &str = r#"
while read -r line; do
  printf '%s\n' "$line" >> "heard-$$"
  case $line in
    '{"ask":"place"'*) printf '{"layout": %s, "unknown": 1}\n' "${1:-null}" ;;
    '{"ask":"fire"'*) rest=${line#*'"legal":['}; echo "{\"tiles\": [${rest%%]*}]]}" ;;
  esac
done
"#;
const AWAIT_QUESTION: &str = "read -r series; read -r question\n";

impl Home {
    /// `simulate` with `flags`, the last of which takes `script` as a program.
    fn arena(&self, flags: &str, script: &str) -> Command {
        fs::write(self.path("my bot.sh"), script).unwrap();
        let mut command = self.command(&format!("simulate {flags}"));
        command.arg("run:sh 'my bot.sh'").env("RAYON_NUM_THREADS", "1");
        command
    }

    fn contest(&self, flags: &str, script: &str) -> Run {
        finish(self.arena(flags, script).spawn().unwrap())
    }

    /// The messages that each process of `ROW_BY_ROW` read.
    fn heard(&self) -> Vec<Vec<Value>> {
        let files = fs::read_dir(self.path("")).unwrap().map(Result::unwrap);
        let logs = files.filter(|it| it.file_name().to_string_lossy().starts_with("heard-"));
        let parsed = |log: String| log.lines().map(|it| it.parse().unwrap()).collect();
        logs.map(|log| parsed(fs::read_to_string(log.path()).unwrap())).collect()
    }

    /// Layouts of `SMALL` that firing row by row sinks in 6, 14 and 10 shots.
    fn with_layouts(self) -> Self {
        fs::create_dir_all(self.path("fleets/old")).unwrap();
        fs::write(self.path("fleets/.hidden"), "no layout").unwrap();
        for (name, row) in [("c", 'C'), ("a", 'B'), ("b", 'D')] {
            let layout = format!("4\nDestroyer A1 H\nDestroyer {row}1 H");
            fs::write(self.path(&format!("fleets/{name}.txt")), layout).unwrap();
        }
        self
    }
}

fn result(run: &Run) -> Value {
    assert_eq!(run.code, Some(0), "{run:?}");
    run.out.parse().unwrap()
}

#[test]
fn a_program_hides_its_fleet_and_sees_the_other_only_at_the_end() {
    let (home, flags) = (Home::new(), format!("{SMALL} {PATIENT} --games 2 --json --alternate"));
    let script = format!(r#"set -- '"4\nDestroyer A1 H\nDestroyer D3 H"'{ROW_BY_ROW}"#);
    let result = result(&home.contest(&format!("{flags} --bot easy --against"), &script));
    assert_eq!([&result["forfeits"], &result["against_forfeits"]], [0, 0]);
    let figure = |name: &str| result[name].as_f64().unwrap();
    assert_eq!(figure("bot_share") + figure("against_share"), 1.0);
    assert!(figure("against_slowest_move_ms") >= figure("against_mean_move_ms"));

    let mut ends = Vec::new();
    for message in home.heard().concat().iter().filter(|it| it["picture"].is_object()) {
        let (picture, is_end) = (&message["picture"], message["tell"] == "end");
        ends.extend(is_end.then(|| picture["viewer"].clone()));
        for board in picture["boards"].as_array().unwrap() {
            let is_own = board["owner"] == picture["viewer"];
            assert!(!is_own || board["tiles"][3][3].is_object(), "{board}");
            for ship in board["ships"].as_array().unwrap().iter().filter(|it| it["sunk"] == false) {
                assert_eq!(!ship["placement"].is_null(), is_own || is_end, "{message}");
            }
        }
    }
    assert_eq!(ends, ["second", "first"]);
}

#[test]
fn a_series_stays_with_one_process_and_is_announced() {
    let home = Home::new();
    let mut command =
        home.arena(&format!("{SMALL} {PATIENT} --games 12 --series 3 --bot"), ROW_BY_ROW);
    assert_eq!(finish(command.env("RAYON_NUM_THREADS", "3").spawn().unwrap()).code, Some(0));
    let logs = home.heard();
    assert!(logs.len() <= 3);
    let mut series = 0;
    for log in logs {
        for told in Vec::from_iter(log.iter().filter_map(|it| it["tell"].as_str())).chunks(4) {
            assert_eq!(told, ["series", "end", "end", "end"]);
            series += 1;
        }
    }
    assert_eq!(series, 4);
}

#[test]
fn each_fault_is_named_and_loses_its_game_or_stops_a_run_alone() {
    let answers = |place: &str, fire: &str| {
        format!(
            r#"while read -r line; do case $line in
              '{{"ask":"place"'*) echo '{place}';; '{{"ask":"fire"'*) echo '{fire}';; esac; done"#
        )
    };
    let fires = |tiles| answers(r#"{"layout": null}"#, tiles);
    let faults = [
        (fires(r#"{"tiles": [[0, 0]]}"#), "1*1 has already been shot"),
        (fires(r#"{"tiles": [[9, 0]]}"#), "outside the 4x4 board"),
        (fires(r#"{"tiles": []}"#), "0 tiles instead of 1"),
        (fires(r#"{"tiles": [[-1, 0]]}"#), "garbled answer"),
        (answers("{}", "{}"), "garbled answer: `{}` is not"),
        (r"printf '\033[2J\377\n'".into(), "garbled answer: `�[2J�`"),
        ("cat /dev/zero".into(), "flooded its standard output"),
        ("yes >&2".into(), "flooded its standard error"),
        (
            r"printf 'old\nlast \033[1mwords' >&2; exit 3".into(),
            "3)\n  its standard error ends:\n  | old\n  | last �[1mwords\n",
        ),
        ("sleep 600 & exit 4".into(), "crashed or ended without an answer (exit status: 4)"),
        ("exec sleep 600 >&-".into(), "closed its standard output"),
    ];
    for (script, cause) in faults {
        let (home, flags) = (Home::new(), format!("{SMALL} {PATIENT} --games 2 --json"));
        let duel = home.contest(&format!("{flags} --alternate --against easy --bot"), &script);
        let result = result(&duel);
        assert_eq!([&result["forfeits"], &result["against_forfeits"]], [2, 0], "{duel:?}");
        assert_eq!(duel.err.matches(cause).count(), 2, "{duel:?}");
        assert!(duel.err.contains("game 2 is forfeited: --bot run:sh 'my bot.sh'"), "{duel:?}");

        let alone = home.contest(&format!("{flags} --bot"), &script);
        assert_eq!((alone.code, alone.out.as_str()), (Some(1), ""));
        assert!(alone.err.starts_with("error: game 1: ") && alone.err.contains(cause), "{alone:?}");
    }
    for (layout, cause) in
        [("5", "line 1"), ("Destroyer A1 V, Destroyer B1 V", "--letters columns")]
    {
        let script = answers(&format!(r#"{{"layout": "{layout}"}}"#), "");
        let flags = format!("{SMALL} {PATIENT} --games 1 --bot easy --against");
        let run = Home::new().contest(&flags, &script);
        assert!(run.err.contains("illegal layout: ") && run.err.contains(cause), "{run:?}");
        assert!(run.out.contains("0 by easy, 1 by run:"), "{run:?}");
    }
}

#[test]
fn the_letters_of_a_programs_layout_are_those_of_the_flag() {
    for (letters, layout) in
        [("columns", "B1 V\\nDestroyer D3 V"), ("cyrillic", "Б1 V\\nDestroyer Г3 V")]
    {
        let home = Home::new();
        let flags = format!("{SMALL} {PATIENT} --letters {letters} --games 1 --bot easy --against");
        let script = format!(r#"set -- '"4\nDestroyer {layout}"'{ROW_BY_ROW}"#);
        assert_eq!(
            result(&home.contest(&format!("--json {flags}"), &script))["against_forfeits"],
            0
        );
        let heard = home.heard().concat();
        let boards = &heard.iter().find(|it| it["ask"] == "fire").unwrap()["picture"]["boards"];
        let starts = [0, 1].map(|ship| &boards[1]["ships"][ship]["placement"]["start"]);
        assert_eq!(starts, [&json!([0, 1]), &json!([2, 3])], "{letters}");
    }
}

#[test]
fn a_program_that_never_answers_or_never_reads_does_not_hang_the_run() {
    let late = Home::new().contest("--move-time 1 --start-time 200 --bot", "sleep 600");
    assert!(late.code == Some(1) && late.err.contains("within 201 ms"), "{late:?}");
    // One picture of this board is more than a pipe holds.
    let deaf = Home::new().contest("--size 99 --move-time 1 --start-time 0 --bot", "sleep 600");
    assert!(deaf.code == Some(1) && deaf.err.contains("did not read its input"), "{deaf:?}");
}

#[test]
fn a_program_is_started_again_after_a_fault() {
    let script = format!("[ -e crashed ] || {{ touch crashed; exit 1; }}{ROW_BY_ROW}");
    let (home, flags) = (Home::new(), "--games 3 --series 3 --json --bot easy --against");
    let result = result(&home.contest(&format!("{SMALL} {PATIENT} {flags}"), &script));
    assert_eq!([&result["forfeits"], &result["against_forfeits"]], [0, 1]);
    assert_eq!(home.heard().concat().iter().filter(|it| it["tell"] == "end").count(), 2);
}

#[test]
fn nothing_that_a_program_starts_outlives_the_run() {
    let daemon = if cfg!(target_os = "linux") { "setsid sleep 600 &" } else { "" };
    let children = format!("trap '' INT TERM; exec 3> alive; sleep 600 & {daemon}\necho >&3\n");
    let silent = format!("{AWAIT_QUESTION}sleep 600");
    let ends = [
        (ROW_BY_ROW, None),
        ("exit 1", None),
        (&silent, Some(Signal::INT)),
        (&silent, Some(Signal::TERM)),
    ];
    for (rest, signal) in ends {
        let home = Home::new();
        assert!(Command::new("mkfifo").arg(home.path("alive")).status().unwrap().success());
        let flags = format!("{SMALL} {PATIENT} --games 1 --bot");
        let mut run = home.arena(&flags, &format!("{children}{rest}")).spawn().unwrap();
        let mut alive = fs::File::open(home.path("alive")).unwrap();
        alive.read_exact(&mut [0]).unwrap();
        if let Some(signal) = signal {
            kill_process(Pid::from_child(&run), signal).unwrap();
        }
        assert_eq!(run.wait().unwrap().signal(), signal.map(Signal::as_raw));
        // The pipe ends only when every process that holds it has gone.
        let (sender, ended) = std::sync::mpsc::channel();
        std::thread::spawn(move || sender.send(alive.read(&mut [0]).unwrap()));
        assert_eq!(ended.recv_timeout(std::time::Duration::from_secs(60)), Ok(0), "{rest}");
    }
}

#[test]
fn a_command_must_be_whole_and_startable_and_only_simulate_takes_one() {
    let refusals = [
        ("simulate --bot easy --against run:./absent", 1, "cannot start --against run:./absent: "),
        ("simulate --bot run:", 2, "give a command"),
        ("simulate --bot run:'sh", 2, "not closed"),
        ("simulate --bot sh", 2, "run:COMMAND]"),
        ("simulate --bot easy --series 0", 2, "--series"),
        ("simulate --bot easy --against easy --layouts .", 2, "cannot be used with"),
        ("play --bot run:sh", 2, "invalid value"),
        ("layout --bot run:sh", 2, "invalid value"),
    ];
    for (args, code, cause) in refusals {
        let run = Home::new().run(args, "");
        assert!(run.code == Some(code) && run.err.contains(cause), "{args}: {run:?}");
    }
}

#[test]
fn layouts_are_sunk_in_name_order_and_cap_the_games() {
    let home = Home::new().with_layouts();
    let all = json!([[6, 1], [10, 1], [14, 1]]);
    for (games, shots) in
        [("", &all), ("--games 9", &all), ("--games 2", &json!([[6, 1], [14, 1]]))]
    {
        let flags = format!("{SMALL} {PATIENT} --layouts fleets {games} --json --bot");
        assert_eq!(&result(&home.contest(&flags, ROW_BY_ROW))["histogram"], shots);
    }
    fs::write(home.path("fleets/d.txt"), "4\nDestroyer A1 H\nDestroyer D4 H").unwrap();
    let bad =
        [("fleets", "d.txt:3"), ("fleets/old", "no layout file"), ("absent", "no such folder")];
    for (folder, cause) in bad {
        let run = home.run(&format!("simulate {SMALL} --bot easy --layouts {folder}"), "");
        assert!(run.code == Some(1) && run.err.contains(cause), "{run:?}");
    }
}

#[test]
fn a_comparison_gives_each_its_own_result_and_pairs_the_games() {
    let home = Home::new().with_layouts();
    let flags = format!("simulate {SMALL} --games 30 --series 4 --json");
    let both = home.json(&format!("{flags} --bot easy --compare hard"));
    let [easy, hard] = ["easy", "hard"].map(|bot| home.json(&format!("{flags} --bot {bot}")));
    for field in ["mean_shots", "std_error", "histogram"] {
        assert_eq!([&both[field], &both[format!("compare_{field}")]], [&easy[field], &hard[field]]);
    }
    let figure = |name: &str| both[name].as_f64().unwrap();
    assert!(
        (figure("mean_shots") - figure("compare_mean_shots") - figure("difference")).abs() < 1e-9
    );

    let flags = format!("{SMALL} {PATIENT} --layouts fleets --series 2 --json --bot");
    let mut twins = home.arena(&flags, ROW_BY_ROW);
    let twins = result(&finish(twins.args(["--compare", "run:sh my\\ bot.sh"]).spawn().unwrap()));
    assert_eq!(
        [&twins["compare_mean_shots"], &twins["difference"], &twins["difference_std_error"]],
        [10.0, 0.0, 0.0]
    );
}

#[test]
fn series_give_the_same_on_any_number_of_threads() {
    let (home, best) = (Home::new(), Level::ALL.last().unwrap());
    for other in ["--alternate --against", "--compare"] {
        let flags = format!("simulate {SMALL} --games 50 --series 7 --bot {best} {other} hard");
        let [one, five] = ["1", "5"].map(|threads| {
            finish(home.command(&flags).env("RAYON_NUM_THREADS", threads).spawn().unwrap())
        });
        assert_eq!((one.code, one.out), (Some(0), five.out));
        assert!(one.err.contains("hard takes "), "{}", one.err);
    }
}

#[test]
fn layout_prints_what_a_level_hides_or_else_the_random_one() {
    let home = Home::new();
    let random = home.run("layout --rules classic --seed 3", "").out;
    for level in Level::ALL {
        let hidden = level.bot().hide(&Rules::classic(), &mut SeededRandom::new(3));
        let printed = home.run(&format!("layout --rules classic --seed 3 --bot {level}"), "").out;
        assert_eq!(printed, hidden.map_or(random.clone(), |it| it.to_string()));
    }
}

#[test]
fn a_record_has_each_game_and_its_log_and_a_forfeit_names_its_file() {
    let home = Home::new();
    // It starts as .NET does, and fires at one tile twice.
    let script = r#"printf '\357\273\277'; while read -r line; do case $line in
        *'"place"'*) echo '{"layout": null}';; *'"fire"'*) echo aiming >&2; echo '{"tiles": [[0, 0]]}';; esac; done"#;
    fs::write(home.path("twice.sh"), script).unwrap();
    let simulate = |flags: &str| {
        let mut command = home.command(&format!("simulate {SMALL} {PATIENT} {flags} --bot"));
        crate::finish(command.arg("run:sh twice.sh").spawn().unwrap())
    };
    let duel = simulate("--against easy --games 10 --record duel");
    assert!(
        duel.err.contains("game 3 (duel/03.json) is forfeited") && !duel.err.contains("garbled"),
        "{duel:?}"
    );
    assert_eq!(fs::read_dir(home.path("duel")).unwrap().count(), 20);
    assert_eq!(fs::read_to_string(home.path("duel/03.log")).unwrap(), "aiming\naiming\n");
    assert!(home.run("replay duel/03.json", "").out.contains("run:sh twice.sh"));
    assert_eq!(home.json("review duel/10.json --json")["players"][0]["shots"], 1);
    assert!(simulate("--record duel").err.contains("holds recorded games already"));

    let alone = simulate("--games 1 --record alone");
    assert!(alone.code == Some(1) && alone.err.contains("alone/1.json"), "{alone:?}");
    assert_eq!(home.run("replay alone/1.json", "").code, Some(0));
}

#[test]
fn a_tournament_plays_each_pair_as_simulate_does() {
    let home = Home::new();
    let flags = "--rules classic --games 60 --seed 5";
    let all = home.json(&format!(
        "tournament {flags} --bot easy --bot hard --bot normal --record all --json"
    ));
    let ranked = Vec::from_iter(all["standings"].as_array().unwrap().iter().map(|it| &it["bot"]));
    assert_eq!(ranked, ["hard", "normal", "easy"]);
    let first =
        home.json(&format!("simulate {flags} --bot easy --against hard --alternate --json"));
    assert_eq!(all["pairs"][0]["first_player_share"], first["first_player_share"]);
    assert!(all["pairs"][2]["first_game"] == 121 && home.path("all/180.json").exists());
    insta::assert_snapshot!(
        home.run(&format!("tournament {flags} --bot easy --bot hard --bot normal"), "").out
    );
    assert_eq!(home.run("tournament --bot easy", "").code, Some(2));
    assert!(!home.run("simulate --bot easy --against hard --games 1", "").out.contains('±'));
}

/// The program waits for its orphan's entry to go from /proc, which a zombie's would not.
#[cfg(target_os = "linux")]
#[test]
fn what_a_program_leaves_behind_is_reaped_during_the_run() {
    let home = Home::new();
    let script =
        "(true & echo $! >orphan); while [ -e /proc/$(cat orphan) ]; do sleep 0.05; done; exit 7";
    fs::write(home.path("leaves.sh"), script).unwrap();
    let mut command = home.command(&format!("simulate {SMALL} {PATIENT} --games 1 --bot"));
    assert!(
        crate::finish(command.arg("run:sh leaves.sh").spawn().unwrap())
            .err
            .contains("exit status: 7")
    );
}
