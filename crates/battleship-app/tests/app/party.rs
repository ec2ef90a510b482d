//! The people at a table.

use crate::*;
use Side::{Guest, Host};
use std::time::Duration;

fn friends(choices: &str) -> Party<MemoryMatches> {
    let mut setup = setup(choices);
    setup.set_seating(Seating::Apart);
    let mut party = Party::new(Table::new(&setup, Ports::in_memory(1)).unwrap());
    assert_eq!(
        words::status(&party.table().picture(Player::First)),
        "Waiting for a friend to join"
    );
    party.table_mut().join(Some("Bo".parse().unwrap())).unwrap();
    party
}

#[test]
fn a_rematch_waits_for_both_and_a_decline_is_told() {
    let mut party = friends("rules=shared");
    assert_eq!(party.ask_rematch(Host).unwrap_err().cause(), &TableCause::NoRematch);
    party.act(Host, Action::Resign).unwrap();
    party.ask_rematch(Host).unwrap();
    party.decline_rematch(Host).unwrap();
    assert_eq!(party.offer(), None);
    party.ask_rematch(Host).unwrap();
    party.ask_rematch(Host).unwrap();
    party.decline_rematch(Guest).unwrap();
    let scene = json::Scene::of(&party, Some(Host), Screen::default(), &Presence::default());
    assert_eq!(
        serde_json::to_value(scene).unwrap()["words"]["rematch"],
        "Bo has declined the rematch."
    );
    party.ask_rematch(Guest).unwrap();
    assert_eq!((party.offer(), party.table().round()), (Some(Offer::AskedBy(Guest)), 1));
    party.ask_rematch(Host).unwrap();
    assert_eq!(
        (party.offer(), party.table().round(), party.player(Host)),
        (None, 2, Player::Second)
    );
}

#[test]
fn a_rematch_hands_over_the_finished_game_which_has_no_second_rematch() {
    let mut party = friends("rules=shared");
    party.act(Host, fire("A1")).unwrap();
    party.act(Guest, Action::Resign).unwrap();
    let finished = party.table().picture(Player::First);
    party.ask_rematch(Host).unwrap();
    assert!(party.take_replaced().is_none());
    party.ask_rematch(Guest).unwrap();
    let (round, snapshot) = party.take_replaced().unwrap();
    assert!(party.take_replaced().is_none());

    let mut archived = Party::archived(Table::restore(snapshot, Ports::in_memory(2)).unwrap());
    assert_eq!((round, archived.table().picture(archived.player(Host))), (1, finished));
    assert_eq!(archived.ask_rematch(Host).unwrap_err().cause(), &TableCause::OtherRound);
}

#[test]
fn the_claim_clock_runs_only_for_an_absent_friend_who_alone_is_due() {
    let (mut party, seconds) = (friends("rules=classic"), Duration::from_secs);
    let mut presence = Presence::new(seconds(120));
    presence.set_time(seconds(500));
    assert_eq!(party.claim(Host, &presence).unwrap_err().cause(), &TableCause::NobodyAway);
    party.act(Host, Action::Place(None)).unwrap();
    assert_eq!(
        words::status(&party.table().picture(Player::First)),
        "Waiting for Bo to place ships"
    );
    presence.note_change();
    presence.set_time(seconds(600));
    assert_eq!(
        [Host, Guest].map(|side| party.claim_in(side, &presence)),
        [Some(seconds(20)), None]
    );
    presence.arrive(Guest);
    assert_eq!(party.claim_in(Host, &presence), None);
    presence.leave(Guest);
    assert_eq!(
        party.claim(Host, &presence).unwrap_err().cause(),
        &TableCause::ClaimTooSoon(seconds(120))
    );
    presence.set_time(seconds(720));
    party.claim(Host, &presence).unwrap();
    assert_eq!(party.table().picture(Player::First).winner(), Some(Player::First));
}

#[test]
fn a_win_on_a_day_without_a_date_is_kept_out_with_a_warning() {
    let ports = Ports::new((), MemoryScores::new(), SeededRandom::new(1), || None);
    let mut table = Table::new(&setup("size=1 fleet=1"), ports).unwrap();
    table.act(Player::First, fire("A1")).unwrap();
    assert_eq!(table.standing(), None);
    assert!(
        matches!(&table.take_warnings()[..], [Warning::WinKeptOut(why)] if why.to_string().contains("no date"))
    );
}

#[test]
fn points_are_said_to_go_by_length_only_where_they_do() {
    let line = |fleet: &str| setup(&format!("fleet={fleet}")).describe(Setting::Scoring);
    assert_eq!(line("4,2"), "equal: 30, 60 a hit, longest ship first");
    assert_eq!(line("2,4"), "equal: 60, 30 a hit, in the fleet's order");
}
