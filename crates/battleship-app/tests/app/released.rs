//! What the second release stored. Its code wrote `data/second-release`, which never changes: a
//! later release gets samples of its own.

use crate::{assistant::Typing, *};
use Player::{First, Second};
use battleship_bots::Level;
use serde::{Serialize, de::DeserializeOwned};

/// Reads the line called `name`, which has JSON and postcard in hexadecimal. Either must give a
/// value that writes both again.
fn pinned<T: Serialize + DeserializeOwned>(name: &str) -> T {
    let mut rows = include_str!("../data/second-release/forms.tsv").lines();
    let row = rows.find_map(|row| row.strip_prefix(name)?.strip_prefix('\t')).unwrap();
    let (json, hex) = row.split_once('\t').unwrap();
    let byte = |at: usize| u8::from_str_radix(&hex[at..at + 2], 16).unwrap();
    let bytes = Vec::from_iter((0..hex.len()).step_by(2).map(byte));
    let [from_json, from_bytes]: [T; 2] =
        [serde_json::from_str(json).unwrap(), postcard::from_bytes(&bytes).unwrap()];
    assert_eq!(postcard::to_allocvec(&from_json).unwrap(), bytes, "{name}");
    assert_eq!(serde_json::to_string(&from_bytes).unwrap(), json, "{name}");
    from_bytes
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
    assert!(rematch.seat(First).bot().unwrap().starts_with("master; memory 1; "));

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
fn levels_and_seatings_keep_their_numbers() {
    let levels = [Level::Easy, Level::Normal, Level::Hard, Level::Expert, Level::Master];
    assert_eq!(pinned::<Vec<Level>>("levels"), levels);
    assert_eq!(pinned::<Vec<Seating>>("seatings"), [Seating::Together, Seating::Apart]);
}
