//! A whole game on paper: slips, and both sides.

use crate::{
    assistant::{Typing, stored, told},
    *,
};
use proptest::{prelude::*, test_runner::RngSeed};

pub const GAMES: [&str; 7] = [
    "rules=classic size=3 fleet=Alpha_1,Beta_1 tells=ships",
    "rules=classic size=5 fleet=Alpha_2,Beta_2,Gamma_2,Delta_1 tells=ships",
    "rules=classic size=5 fleet=3,2,2,1,1",
    "rules=classic size=5 fleet=Boat_3,Boat_2,Raft_2",
    "rules=classic size=5 fleet=3,2,2 tells=hits",
    "rules=russian size=6 fleet=3,2,2,1,1",
    "size=5 fleet=Alpha_3,Beta_3,Gamma_2",
];

/// Every tile of a random layout in a random order, with what happens there, and the ship.
pub fn truth(rules: &Rules, seed: u64) -> Vec<(Tile, Answer, Option<Ship>)> {
    let mut random = SeededRandom::new(seed);
    let open = rules.to_solo().to_builder().disclosure(Disclosure::Ships).build().unwrap();
    let mut game = Game::random(&open, &mut random).unwrap();
    let mut tiles = Vec::from_iter(rules.size().tiles());
    tiles.sort_by_cached_key(|_| random.next_u64());
    let shots = tiles.into_iter().map_while(|tile| Some((tile, game.fire(tile).ok()?.outcome())));
    let ship = |outcome: Outcome| open.fleet().ship(outcome.ship()?).cloned();
    shots.map(|(tile, outcome)| (tile, outcome.into(), ship(outcome))).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(23), ..ProptestConfig::default() })]

    #[test]
    fn a_truthful_answer_is_taken_or_asked_about_however_it_is_told(
        choices in prop::sample::select(&GAMES[..]),
        seed: u64,
        manners in prop::collection::vec(0..3, 36),
    ) {
        let mut assistant = told(choices, "");
        let rules = assistant.rules().clone();
        for ((tile, answer, ship), manner) in truth(&rules, seed).into_iter().zip(manners) {
            let detail = match (&ship, manner) {
                (Some(ship), 0) => ship.name().to_string(),
                (Some(ship), 1) => ship.length().to_string(),
                _ => String::new(),
            };
            let line = format!("{tile} {answer} {detail}");
            let Err(question) = assistant.say(&line) else { continue };
            let ship = ship.unwrap();
            let is_true = |reading: &&String| {
                **reading == ship.name() || **reading == format!("{} ({})", ship.name(), words::counted(ship.length().into(), "tile"))
            };
            let readings = question.readings();
            let reading = readings.iter().find(is_true);
            prop_assert!(reading.is_some() && question.suspects().is_none(), "{line}: {question}");
            let named = question.with_name(reading.unwrap()).unwrap();
            prop_assert_eq!(assistant.apply(&named).err(), None);
        }
        prop_assert!(assistant.is_over());
    }

    #[test]
    fn a_slip_that_comes_to_light_is_among_the_suspects_and_can_be_mended(seed: u64, slip in 0..12_usize) {
        let mut assistant = told("rules=russian size=6 fleet=3,2,2,1,1", "");
        let shots = truth(assistant.rules(), seed);
        let slip = slip.min(shots.len() - 1);
        let (slipped, really) = (shots[slip].0, shots[slip].1);
        let mut is_hidden = false;
        for (at, &(tile, answer, _)) in shots.iter().enumerate() {
            let wrong = if answer == Answer::Miss { Answer::Hit } else { Answer::Miss };
            if at == slip && assistant.apply(&[Command::Answer(Report::new(tile, wrong))]).is_ok() {
                is_hidden = true;
                continue;
            }
            if let Err(contradiction) = assistant.apply(&[Command::Answer(Report::new(tile, answer))]) {
                let suspects = contradiction.suspects().unwrap_or_default();
                let is_named = suspects.iter().any(|it| (it.tile(), it.answer()) == (slipped, really));
                prop_assert!(is_named || assistant.is_over(), "{slipped}: {contradiction}");
                for suspect in suspects {
                    let mut mended = assistant.clone();
                    prop_assert_eq!(mended.apply(&[Command::Correct(suspect.report())]).err(), None);
                    prop_assert!(mended.is_over() || mended.apply(&[Command::Answer(Report::new(tile, answer))]).is_ok());
                }
                assistant.apply(&[Command::Correct(Report::new(slipped, really))]).unwrap();
                assistant.apply(&[Command::Answer(Report::new(tile, answer))]).unwrap();
                is_hidden = false;
            }
        }
        prop_assert!(is_hidden || assistant.is_over());
    }
}

#[test]
fn a_slip_on_the_last_ship_is_found_and_mended_though_more_shots_followed() {
    let mut assistant = told("rules=classic size=3 fleet=2 tells=hits", "A1 miss;A2 hit;A3 miss");
    let suspects = assistant.say("B2 miss").unwrap_err().suspects().unwrap().to_vec();
    // Without the hit there are more layouts than the one that either other correction leaves.
    assert!(suspects.iter().map(|it| it.tile().to_string()).eq(["1*2", "1*1", "1*3"]));
    assistant.say("correct A1 hit").unwrap();
    let restored: Assistant = serde_json::from_str(&stored(&assistant)).unwrap();
    assert!(restored.is_over() && restored.shots().len() == 3);
}

#[test]
fn a_name_that_comes_later_mends_a_guess() {
    let assistant = told("rules=classic fleet=Alpha_1,Beta_1 tells=ships", "A1 sunk;C3 sunk Alpha");
    assert_eq!(
        assistant.words(Letters::Rows).history(),
        ["  1  A1: sank the Beta. It had 1 tile.", "  2  C3: sank the Alpha. It had 1 tile."]
    );
}

#[test]
fn corrections_keep_the_later_answers_and_can_be_undone_and_redone() {
    let game = "rules=russian size=7 fleet=3,2,1";
    let odds = |assistant: &Assistant| assistant.hint().odds().clone();
    let mut assistant = told(game, "A1 .;C3 x;E5 o;;correct a1 убил");
    assert_eq!(odds(&assistant), odds(&told(game, "A1 sunk;C3 ранил;E5 мимо")));
    assistant.say("forget C3").unwrap();
    let forgotten = stored(&assistant);
    assert_eq!(odds(&assistant), odds(&told(game, "A1 sunk;E5 miss")));
    ["undo", "undo"].into_iter().for_each(|line| assistant.say(line).unwrap());
    assert_eq!(assistant, told(game, "A1 miss;C3 hit;E5 miss"));
    ["redo", "redo"].into_iter().for_each(|line| assistant.say(line).unwrap());
    assert!(stored(&assistant) == forgotten && assistant.say("redo").is_err());
    for (line, why) in [("forget G7", "G7 has not been answered"), ("they A1", "own fleet")] {
        assert!(assistant.say(line).unwrap_err().to_string().contains(why));
    }
}

#[test]
fn with_an_own_fleet_it_answers_keeps_the_turn_and_names_the_winner() {
    let rules = setup("rules=russian size=5 fleet=2,1").rules().unwrap();
    let names = Vec::from_iter(rules.fleet().ships().iter().map(Ship::name));
    let text = format!("5\n{} A1 A2\n{} E5", names[0], names[1]);
    let fleet = LayoutParser::for_rules(&rules).parse(&text).unwrap();
    let mut assistant = Assistant::with_own_fleet(&rules, fleet, None).unwrap();
    let steps = [
        ("C3 miss", Some(Shooter::They), false),
        ("they A1", Some(Shooter::They), false),
        ("they C3", Some(Shooter::You), false),
        ("they A2", Some(Shooter::They), true),
        ("they E5", None, false),
    ];
    for (line, turn, is_warned) in steps {
        assistant.say(line).unwrap();
        assert_eq!(
            (assistant.turn(), assistant.words(Letters::Rows).warning().is_some()),
            (turn, is_warned),
            "{line}"
        );
        let resumed: Assistant = serde_json::from_str(&stored(&assistant)).unwrap();
        assert_eq!(
            (resumed.words(Letters::Rows).advice(), resumed.own_board()),
            (assistant.words(Letters::Rows).advice(), assistant.own_board())
        );
    }
    assert!(assistant.last().starts_with("They fired at E5. Answer: sank"));
    assert!(assistant.winner() == Some(Shooter::They) && assistant.say("B1 miss").is_err());
    assistant.say("undo").unwrap();
    assert_eq!(assistant.winner(), None);
}
