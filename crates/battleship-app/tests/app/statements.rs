//! The assistant keeps what it was told, and works out everything else again.

use crate::{
    assistant::{Typing, restored, stored, told},
    paper::{GAMES, truth},
    *,
};
use proptest::{prelude::*, test_runner::RngSeed};

const CLASSIC: &str = "rules=classic";

#[test]
fn a_stated_length_outlives_a_restart() {
    let mut assistant = restored(&told(CLASSIC, "A1 hit;A2 hit;A3 sunk 2"));
    assert!(assistant.say("B1 miss").unwrap_err().suspects().is_some());
    assert_eq!(assistant.last(), "A3: sank the Destroyer. It had 2 tiles.");
}

#[test]
fn a_correction_that_opens_a_later_sinking_asks_which_ship() {
    let mut assistant = told(CLASSIC, "A1 miss;A2 hit;A3 sunk");
    let question = assistant.say("correct A1 hit").unwrap_err();
    assert_eq!(
        question.to_string(),
        "which ship sank at A3? It can be Cruiser, Submarine or Destroyer. \
         For example, type correct A1 hit and correct A3 sunk Cruiser"
    );
    assistant.say("correct A1 hit and correct A3 sunk Cruiser").unwrap();
    assert_eq!(assistant, told(CLASSIC, "A1 hit;A2 hit;A3 sunk Cruiser"));
    assistant.say("undo").unwrap();
    assert_eq!(assistant, told(CLASSIC, "A1 miss;A2 hit;A3 sunk"));
}

#[test]
fn a_correction_names_no_ship_by_itself_and_can_change_a_name() {
    let mut assistant = told("rules=hasbro", "E5 miss");
    assert_eq!(assistant.say("correct E5 hit").unwrap_err().readings().len(), 5);
    assistant.say("correct E5 hit Carrier").unwrap();
    let refused = assistant.say("E6 sunk").unwrap_err();
    let remedies = refused.remedies(Letters::Rows);
    let renaming = remedies.iter().find(|it| it.label() == "E5 was another ship").unwrap();
    assistant.apply(renaming.commands()).unwrap();
    assert!(assistant.last().ends_with("It had 2 tiles."), "{}", assistant.last());
}

#[test]
fn a_called_volley_stands_through_corrections() {
    let mut assistant = told("rules=salvo", "miss;miss;miss;miss;miss");
    let earlier = assistant.shots()[0].tile;
    let called = assistant.volley().unwrap().to_vec();
    assistant.say("miss").unwrap();
    assistant.say("miss").unwrap();
    for line in [format!("correct {} hit 5", called[0]), format!("forget {earlier}")] {
        assistant.say(&line).unwrap();
        assert_eq!(restored(&assistant).volley().unwrap(), &called[2..], "{line}");
    }
    assistant.say(&format!("forget {}", called[1])).unwrap();
    assert_eq!(assistant.volley().unwrap(), &called[1..]);
    (0..4).for_each(|_| assistant.say("miss").unwrap());
    assert_eq!(assistant.volley().unwrap().len(), 5);
}

#[test]
fn all_that_is_stated_is_used_or_refused() {
    let refused = |choices, lines, line| told(choices, lines).say(line).unwrap_err().to_string();
    assert!(refused(CLASSIC, "A1 hit", "A2 sunk 7").starts_with("no ship has 7 tiles"));
    let hits_only = "rules=classic tells=hits";
    assert!(refused(hits_only, "", "D5 sunk 3").starts_with("D5 cannot have sunk that ship"));
    assert!(refused(CLASSIC, "G1 hit Carrier;G2 hit", "G3 sunk Cruiser").starts_with("G3 cannot"));

    let beside = |assistant: Assistant| assistant.hint().odds().chance("A4".parse().unwrap());
    let (hit, sunk) = ("A1 hit;A2 hit;A3 hit", "A1 hit;A2 hit;A3 sunk 3");
    assert!(beside(told(hits_only, hit)) > 0.5 && beside(told(hits_only, sunk)) < 0.1);
    assert_eq!(beside(told(CLASSIC, "A1 hit Carrier;A2 hit Carrier")), 1.0);
}

#[test]
fn a_miss_on_a_large_board_can_be_forgotten() {
    let choices = "rules=classic size=51 fleet=5,5,4,4,4,3,3,3,3,2,2,2,2,2,2";
    let lines = Vec::from_iter(include_str!("../data/paper/big-board.txt").lines());
    let (forgetting, answers) = lines.split_last().unwrap();
    let mut assistant = told(choices, "");
    let commands = answers.iter().flat_map(|line| assistant.read(line, Letters::Rows).unwrap());
    assistant.apply(&Vec::from_iter(commands)).unwrap();
    assistant.say(forgetting).unwrap();
    assert_eq!(assistant.last(), "Forgot A30.");
    assert!(
        assistant.say("forget 2*3").unwrap_err().to_string().contains("sank with a later shot")
    );
    assert!(assistant.say("correct 2*3 miss").unwrap_err().suspects().is_some());
}

#[test]
fn undo_and_redo_outlive_a_restart_and_say_what_they_did() {
    let mut assistant = told(CLASSIC, "A1 miss;C3 hit;correct A1 hit;forget C3");
    let steps = [
        ("undo", "Took back forgetting C3."),
        ("undo", "Took back the correction of A1."),
        ("undo", "Took back C3: hit."),
        ("redo", "Put back C3: hit."),
        ("redo", "Put back the correction of A1."),
    ];
    for (line, sentence) in steps {
        assistant = restored(&assistant);
        assistant.say(line).unwrap();
        assert_eq!(assistant.last(), sentence);
    }
    let bytes = postcard::to_allocvec(&assistant).unwrap();
    assert_eq!(stored(&postcard::from_bytes(&bytes).unwrap()), stored(&assistant));
}

/// A new assistant that is given the statements of `old` in order. Where it asks which ship, it gets
/// the one that `old` has worked out from later answers.
fn afresh(old: &Assistant) -> Assistant {
    let mut new = Assistant::new(old.rules()).unwrap();
    // After a correction, misses may follow the last sinking, and must come along with it.
    let reports = Vec::from_iter(old.reports().cloned());
    let last_hit = reports.iter().rposition(|it| it.answer != Answer::Miss).unwrap_or(0);
    let mut rest = reports.into_iter().map(Command::Answer);
    for shot in &old.shots()[..last_hit] {
        if let Err(question) = new.apply(&[rest.next().unwrap()]) {
            assert!(question.readings().len() > 1, "{question}");
            let report = Report::new(shot.tile, shot.answer).about(shot.ship);
            new.apply(&[Command::Answer(report)]).unwrap();
        }
    }
    new.apply(&Vec::from_iter(rest)).unwrap();
    new
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(33), ..ProptestConfig::default() })]

    #[test]
    fn after_any_changes_it_equals_a_new_one_with_the_remaining_statements(
        choices in prop::sample::select(&GAMES[..]),
        seed: u64,
        steps in prop::collection::vec((0..12, any::<prop::sample::Index>(), 0..6_usize), 30),
    ) {
        let mut assistant = told(choices, "");
        let truth = truth(assistant.rules(), seed);
        // What has been stated after each change, and how many of those changes stand.
        let (mut past, mut standing) = (vec![Vec::new()], 0);
        for (kind, index, manner) in steps {
            let (tile, answer, ship) = index.get(&truth).clone();
            let report = match manner {
                0..3 => Report::new(tile, answer),
                3 | 4 => Report::new(tile, answer).about(ship.map(|it| it.id())),
                _ => Report::new(tile, *index.get(&Answer::ALL)),
            };
            let answered = Vec::from_iter(assistant.reports().map(|it| it.tile).chain([tile]));
            let tile = *index.get(&answered);
            let mut commands = vec![match kind {
                0..6 => Command::Answer(report),
                6 | 7 => Command::Correct(Report { tile, ..report }),
                8 => Command::Forget(tile),
                9 => Command::Undo,
                10 => Command::Redo,
                _ => {
                    assistant = restored(&assistant);
                    continue;
                }
            }];
            if let Err(refused) = assistant.apply(&commands) {
                let remedies = refused.remedies(Letters::Rows);
                commands = if remedies.is_empty() { Vec::new() } else { index.get(&remedies).commands().into() };
                if assistant.apply(&commands).is_err() {
                    commands.clear();
                }
            }
            let mut stated: Vec<Report> = past[standing].clone();
            for command in commands {
                match command {
                    Command::Answer(new) => stated.push(new),
                    Command::Correct(new) => stated.iter_mut().filter(|it| it.tile == new.tile).for_each(|it| *it = new.clone()),
                    Command::Forget(tile) => stated.retain(|it| it.tile != tile),
                    _ => {
                        standing = if command == Command::Undo { standing - 1 } else { standing + 1 };
                        stated = past[standing].clone();
                    }
                }
            }
            if stated != past[standing] {
                standing += 1;
                past.splice(standing.., [stated]);
            }
            prop_assert_eq!(&Vec::from_iter(assistant.reports().cloned()), &past[standing]);
            let new = afresh(&assistant);
            prop_assert_eq!((new.shots(), new.view(), new.hint()), (assistant.shots(), assistant.view(), assistant.hint()));
        }
    }
}
