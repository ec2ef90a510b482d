//! What each release stored still opens, with the same ships, shots and result.
//!
//! That release's code wrote each `forms.tsv`, whose lines are a name, JSON, and postcard in
//! hexadecimal. The `contents.txt` beside it says what the lines hold. Neither file ever changes.

use crate::support::*;
use battleship_core::*;
use serde::{Serialize, de::DeserializeOwned};
use std::fmt::Debug;

/// Reads both forms, which must agree, and must survive being stored again today.
fn open<T: Serialize + DeserializeOwned + PartialEq + Debug>(json: &str, hex: &str) -> T {
    let byte = |at: usize| u8::from_str_radix(&hex[at..at + 2], 16).unwrap();
    let old_bytes = Vec::from_iter((0..hex.len()).step_by(2).map(byte));
    let value: T = serde_json::from_str(json).unwrap();
    for bytes in [old_bytes, postcard::to_allocvec(&value).unwrap()] {
        let (read, rest) = postcard::take_from_bytes::<T>(&bytes).unwrap();
        assert_eq!((&read, rest.len()), (&value, 0));
    }
    assert_eq!(serde_json::from_str::<T>(&serde_json::to_string(&value).unwrap()).unwrap(), value);
    value
}

fn rules(rules: &Rules) -> String {
    let points = Player::BOTH.map(|player| {
        let ships = rules.fleet().ships().iter();
        Vec::from_iter(ships.map(|it| rules.points(player, Outcome::Hit(Some(it.id()))).get()))
    });
    let options =
        (rules.spacing(), rules.disclosure(), rules.salvo(), rules.firing(), rules.after_hit());
    let bent = if rules.fleet().is_bent() { " bent" } else { "" };
    let islands = String::from_iter(rules.islands().iter().map(|it| format!(" island {it}")));
    format!(
        "{} {} [{}]{bent}{islands} {options:?} {:?} {points:?}",
        rules.mode(),
        rules.size(),
        rules.fleet(),
        rules.scoring()
    )
}

fn ships(layout: &Layout) -> String {
    let ends = layout.ships().map(|(ship, it)| match it.shape().is_straight() {
        true => format!(" {ship} {}-{}", it.start(), it.end()),
        false => format!(" {ship} {} {}", it.start(), it.shape()),
    });
    format!("{}{}", layout.size(), String::from_iter(ends))
}

fn shots(shots: &[Shot]) -> String {
    let shot = |shot: &Shot| {
        let answer = match shot.outcome() {
            Outcome::Miss => "o",
            Outcome::Sunk(_) => "s",
            _ => "x",
        };
        let ship = shot.outcome().ship().map_or(String::new(), |it| it.index().to_string());
        let player = if shot.player() == Player::First { 'A' } else { 'B' };
        format!(" {player}:{}{answer}{ship}", shot.tile())
    };
    format!("shots{}", String::from_iter(shots.iter().map(shot)))
}

fn game(game: &Game) -> String {
    let layouts = Vec::from_iter(game.reveal_layouts().iter().map(ships)).join("\n  ");
    let points = Player::BOTH.map(|player| game.score(player).get());
    format!(
        "{}\n  {layouts}\n  {}\n  {:?} {points:?}",
        rules(game.rules()),
        shots(game.history()),
        game.ending()
    )
}

fn view(view: &View<'_>) -> String {
    let own = view.own_layout().map(ships);
    format!("{} {own:?}\n  {}\n  {:?}", view.player(), shots(view.history()), view.ending())
}

fn played(played: &Match) -> String {
    let seats = Player::BOTH.map(|it| (played.seat(it).name().as_str(), played.seat(it).bot()));
    let (hinted, draw) = (played.is_hinted(), played.bot_random().next_u64());
    format!("{} {seats:?} hinted: {hinted}, draws {draw:x}\n  {}", played.id(), game(played.game()))
}

fn high_score(entry: HighScore) -> String {
    format!("{:?} {} {} {}", entry.name().as_str(), entry.points(), entry.date(), entry.size())
}

fn contents(row: &str) -> String {
    let [name, json, hex] = Vec::from_iter(row.split('\t'))[..] else { panic!("{row}") };
    let text = match name {
        "rules" => rules(&open(json, hex)),
        "layout" => ships(&open(json, hex)),
        "game" => game(&open(json, hex)),
        "view" => view(&open::<View<'static>>(json, hex)),
        "match" => played(&open(json, hex)),
        "shots" => shots(&open::<Vec<Shot>>(json, hex)),
        "high score" => format!("{:?}", open::<Option<HighScore>>(json, hex).map(high_score)),
        "salvo" => format!("{:?}", open::<[Salvo; 3]>(json, hex)),
        "turn" => format!(
            "{:?}",
            open::<Option<Turn>>(json, hex).map(|it| (it.player(), it.shots_left()))
        ),
        "ending" if json == "\"tie\"" => format!("{:?}", open::<Ending>(json, hex)),
        "ending" => format!("{:?}", open::<Option<Ending>>(json, hex)),
        "letters" => format!("{:?}", open::<Vec<Letters>>(json, hex)),
        _ => panic!("{name}"),
    };
    format!("{name}: {text}\n")
}

#[test]
fn the_serde_forms_of_every_release_open_whole() {
    for release in ["first", "second", "third", "fourth"] {
        let opened =
            String::from_iter(text(&format!("{release}-release/forms.tsv")).lines().map(contents));
        let pinned = text(&format!("{release}-release/contents.txt"));
        assert_eq!(Vec::from_iter(opened.lines()), Vec::from_iter(pinned.lines()), "{release}");
    }
}

/// Each row is a named set whose seeds keep their layouts, and the layout of seed 1.
#[test]
fn seeds_keep_their_layouts_where_ships_may_touch() {
    let pinned = text("second-release/seeds.tsv");
    assert_eq!(pinned.lines().count(), 5);
    for (set, ships) in pinned.lines().filter_map(|row| row.split_once('\t')) {
        let rules = set.parse::<RuleSet>().unwrap().rules();
        let layout = Layout::random(&rules, &mut SeededRandom::new(1)).unwrap();
        assert_eq!(layout.to_string().replace('\n', "|"), ships, "{set}");
    }
}
