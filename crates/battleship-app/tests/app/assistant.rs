use crate::*;

pub fn told(choices: &str, lines: &str) -> Assistant {
    let mut assistant = Assistant::new(&setup(choices).rules().unwrap()).unwrap();
    lines.split(';').filter(|line| !line.is_empty()).for_each(|line| assistant.say(line).unwrap());
    assistant
}

pub fn stored(assistant: &Assistant) -> String {
    serde_json::to_string(assistant).unwrap()
}

pub fn restored(assistant: &Assistant) -> Assistant {
    serde_json::from_str(&stored(assistant)).unwrap()
}

/// Lines and sentences with letters for rows.
pub trait Typing {
    fn say(&mut self, line: &str) -> Result<(), AssistantError>;
    fn last(&self) -> String;
}

impl Typing for Assistant {
    fn say(&mut self, line: &str) -> Result<(), AssistantError> {
        self.tell(line, Letters::Rows).map(drop)
    }

    fn last(&self) -> String {
        self.words(Letters::Rows).last().unwrap()
    }
}

const SMALL: &str = "rules=classic size=7";

#[test]
fn following_its_advice_sinks_any_fleet_under_any_answers() {
    let games = [
        SMALL,
        "size=6",
        "rules=solo size=6",
        "rules=sea-battle-8",
        "rules=salvo size=7",
        "rules=russian size=8 spacing=corners",
    ];
    for (choices, seed) in games.into_iter().zip(1..) {
        let mut assistant = told(choices, "");
        let rules = setup(choices).rules().unwrap().to_solo();
        let mut game = Game::random(&rules, &mut SeededRandom::new(seed)).unwrap();
        while let Some(tile) = assistant.best() {
            let outcome = game.fire(tile).unwrap().outcome();
            if let Err(refused) = assistant.say(&outcome.to_string()) {
                assert!(refused.readings().len() > 1, "{choices}: {refused}");
                let name = rules.fleet().ship(outcome.ship().unwrap()).unwrap();
                assistant.say(&format!("{outcome} {name}")).unwrap();
            }
        }
        assert!(
            assistant.is_over() && game.ending().is_some() && assistant.say("miss").is_err(),
            "{choices}"
        );
    }
}

#[test]
fn a_sinking_needs_a_name_only_where_it_has_several_readings() {
    let answer = |lines| told(SMALL, lines).last();
    assert_eq!(answer("A1 hit;a2, SUNK!"), "A2: sank the Destroyer. It had 2 tiles.");
    assert_eq!(answer("A1 hit;A2 hit;B1 miss;A3 sunk"), "A3: sank the Cruiser. It had 3 tiles.");
    assert_eq!(
        answer("A1 hit;A2 hit;B1 miss;A3 sunk;G1 hit;G2 h;G3 sank my cruiser"),
        "G3: sank the Cruiser. It had 3 tiles."
    );
    let mut assistant = told(SMALL, "A1 hit;A2 hit");
    assert_eq!(
        assistant.say("A3 sunk").unwrap_err().readings(),
        ["Cruiser", "Submarine", "Destroyer"]
    );
    assistant.say("A3 hit and sunk sub").unwrap();
    assert_eq!(assistant.last(), "A3: sank the Submarine. It had 3 tiles.");
    assert_eq!(told("rules=solo size=6", "1*1 hit Titanic").last(), "1*1: hit.");
}

#[test]
fn a_strange_name_counts_as_none_and_each_reading_on_offer_is_taken() {
    assert_eq!(
        told(SMALL, "A1 is a hit;A2, you sank my dinghy!").last(),
        "A2: sank the Destroyer. It had 2 tiles."
    );
    let assistant = told("rules=classic size=7 fleet=Boat_3,Boat_3,Boat_2", "A1 hit;A2 hit");
    let question = assistant.clone().say("A3 sunk Titanic").unwrap_err();
    assert_eq!(
        question.to_string(),
        "which ship sank at A3? It can be Boat (3 tiles) or Boat (2 tiles). For example, type A3 sunk 3"
    );
    let taken = Vec::from_iter(question.readings().iter().map(|name| {
        let mut assistant = assistant.clone();
        assistant.apply(&question.with_name(name).unwrap()).unwrap();
        assistant.last()
    }));
    assert_eq!(
        taken,
        ["A3: sank the Boat 1. It had 3 tiles.", "A3: sank the Boat 3. It had 2 tiles."]
    );
}

#[test]
fn a_refused_line_says_why_and_changes_nothing() {
    let mut assistant = told(SMALL, "A2 miss;A1 hit");
    let before = stored(&assistant);
    let refusals = [
        (
            "B1 miss",
            "B1 cannot be a miss, given the other answers. Check B1 first: it could be a hit or sunk.",
        ),
        ("B1 sunk Carrier", "B1 cannot have sunk that ship"),
        ("C3 hit Titanic miss", "one answer on a line"),
        ("C3 miss, D4 hit", "one answer on a line"),
        ("hit hit", "one answer on a line"),
        ("C3 miss Carrier", "no name after a miss"),
        ("A1 miss", "A1 has already been answered; to change that, type correct A1 miss."),
        ("Z9 hit", "Z9 is outside the 7x7 board."),
        ("shots 3", "no volleys"),
        ("\x1b[2J", "`�[2J` is not an answer"),
    ];
    for (line, why) in refusals {
        let refused = words::sentence(assistant.say(line).unwrap_err());
        assert!(refused.contains(why) && stored(&assistant) == before, "{line}: {refused}");
    }
    assert!(Assistant::new(&setup("rules=german size=8").rules().unwrap()).is_err());
}

#[test]
fn known_water_can_be_answered_and_undo_goes_back_to_the_start() {
    let mut assistant = told("rules=sea-battle-8", "A1 hit;B2 miss;undo;undo");
    assert_eq!(assistant, told("rules=sea-battle-8", ""));
    assert!(assistant.say("undo").is_err());
    assert_eq!(assistant.last(), "Took back A1: hit.");
}

#[test]
fn an_advised_volley_stands_until_it_is_answered() {
    let mut assistant = told("rules=salvo size=8", "");
    let volley = assistant.volley().unwrap().to_vec();
    assistant.say("hit Patrol Boat").unwrap();
    assistant.say("H1 miss").unwrap();
    assert_eq!((volley.len(), assistant.volley().unwrap()), (5, &volley[1..4]));
    let resumed: Assistant = serde_json::from_str(&stored(&assistant)).unwrap();
    assert_eq!(resumed.words(Letters::Rows).advice(), assistant.words(Letters::Rows).advice());
    let sizes = ["shots 2", "miss", "miss"].map(|line| {
        assistant.say(line).unwrap();
        assistant.volley().unwrap().len()
    });
    assert_eq!(sizes, [2, 1, 2]);
}

#[test]
fn impossible_notes_are_refused() {
    let notes = stored(&told("rules=salvo", "A2 miss;A1 hit 5"));
    for (old, new) in [
        ("\"tile\":[0,1]", "\"tile\":[0,0]"),
        ("\"tile\":[0,1]", "\"tile\":[0,10]"),
        ("\"ships\":[0]", "\"ships\":[5]"),
        ("\"ships\":[]", "\"ships\":[1]"),
        ("\"hit\"", "\"sunk\""),
        ("{\"volley\":[", "{\"volley\":[[10,0],"),
    ] {
        assert!(
            notes.contains(old)
                && serde_json::from_str::<Assistant>(&notes.replace(old, new)).is_err(),
            "{notes}"
        );
    }
}

#[test]
fn advice_quotes_no_chance_where_the_odds_rest_on_nothing() {
    let fleet = ["3"; 29].join(",");
    let advice = told(&format!("rules=classic size=15 spacing=no-touch fleet={fleet}"), "")
        .words(Letters::Rows)
        .advice();
    assert!(advice.ends_with("(a guess)."), "{advice}");
}
