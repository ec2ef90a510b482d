//! What each release stored still opens. That release's code wrote each `forms.tsv`, which never
//! changes: a later release gets samples of its own.

use crate::{assistant::Typing, *};
use Player::{First, Second};
use battleship_bots::Level;
use serde::{Serialize, de::DeserializeOwned};

const FORMS: [&str; 3] = [
    include_str!("../data/second-release/forms.tsv"),
    include_str!("../data/third-release/forms.tsv"),
    include_str!("../data/fourth-release/forms.tsv"),
];

/// Reads the line called `name`, which has JSON and postcard in hexadecimal. Both must give the same
/// value, which must survive being stored again today.
fn pinned<T: Serialize + DeserializeOwned>(name: &str) -> T {
    let mut rows = FORMS.iter().flat_map(|forms| forms.lines());
    let row = rows.find_map(|row| row.strip_prefix(name)?.strip_prefix('\t')).unwrap();
    let (json, hex) = row.split_once('\t').unwrap();
    let byte = |at: usize| u8::from_str_radix(&hex[at..at + 2], 16).unwrap();
    let bytes = Vec::from_iter((0..hex.len()).step_by(2).map(byte));
    let [from_json, from_bytes]: [T; 2] =
        [serde_json::from_str(json).unwrap(), postcard::from_bytes(&bytes).unwrap()];
    let again: T = postcard::from_bytes(&postcard::to_allocvec(&from_json).unwrap()).unwrap();
    assert_eq!(
        serde_json::to_value(again).unwrap(),
        serde_json::to_value(from_bytes).unwrap(),
        "{name}"
    );
    serde_json::from_str(&serde_json::to_string(&from_json).unwrap()).unwrap()
}

fn table(name: &str) -> MemoryTable {
    Table::restore(pinned(name), Ports::in_memory(1)).unwrap()
}

#[test]
fn a_snapshot_of_each_stage_opens_whole() {
    let mut placing = table("placing");
    let cruiser = |table: &MemoryTable| table.picture(Second).boards()[1].ships()[0].placement();
    let by_hand = Some(Placement::new(Tile::new(1, 1), Orientation::Vertical, 3));
    assert_eq!(
        (placing.host(), placing.vacancy(), cruiser(&placing)),
        (Second, Some(First), by_hand)
    );
    placing.act(Second, Action::Fill).unwrap();
    assert_eq!((cruiser(&placing), placing.gives_hints()), (by_hand, false));

    let rematch = table("started");
    let picture = rematch.picture(Second);
    assert_eq!((rematch.round(), picture.name(Second), picture.shots().len()), (2, "Zoë", 3));
    assert_eq!(picture.series().wins(First), 1);
    let played = rematch.reveal_match().unwrap();
    let fleets = played.game().reveal_layouts().iter().map(Layout::to_string);
    assert_eq!(
        Vec::from_iter(fleets),
        [
            "5\nCruiser;3*2;4*2;5*2\nDestroyer;2*1;2*2\n",
            "5\nCruiser;3*3;4*3;5*3\nDestroyer;2*1;2*2\n"
        ]
    );
    let shots =
        picture.shots().iter().map(|shot| format!("{} {}", shot.tile(), shot.outcome().is_hit()));
    assert_eq!(Vec::from_iter(shots), ["3*2 false", "1*1 false", "2*3 false"]);
    assert_eq!(
        (rematch.seat(First).bot(), rematch.seat(First).memory().len()),
        (Some("master"), 1)
    );

    assert!(table("called off").is_called_off());
}

#[test]
fn an_assistant_goes_on_within_its_volley() {
    let mut assistant: Assistant = pinned("assistant");
    assert_eq!(assistant.last(), "B2: hit the Cruiser.");
    assert_eq!((assistant.volley_size(), assistant.volley().unwrap().len()), (Some(3), 1));
    assistant.say("undo").unwrap();
    assert_eq!(assistant.volley().unwrap().len(), 2);
}

#[test]
fn an_assistant_keeps_both_sides_shots() {
    for name in ["assistant 2", "assistant 3"] {
        let assistant: Assistant = pinned(name);
        let words = assistant.words(Letters::Rows);
        assert_eq!(
            Vec::from_iter(assistant.shots().into_iter().map(|shot| words.shot(shot))),
            [
                "B2: miss.",
                "They fired at A1. Answer: miss.",
                "C4: sank the Patrol Boat 1. It had 1 tile.",
                "They fired at E5. Answer: hit."
            ]
        );
        assert!(assistant.own_fleet().unwrap().to_string().contains("Cruiser;1*3;2*3;3*3\n"));
        assert_eq!(assistant.can_redo(), name == "assistant 3");
    }
}

#[test]
fn levels_and_seatings_keep_their_numbers() {
    let levels = [Level::Easy, Level::Normal, Level::Hard, Level::Expert, Level::Master];
    assert_eq!(pinned::<Vec<Level>>("levels"), levels);
    assert_eq!(pinned::<Vec<Seating>>("seatings"), [Seating::Together, Seating::Apart]);
}
