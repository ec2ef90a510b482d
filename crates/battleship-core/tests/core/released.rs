//! What each release stored, and what its seeds drew.
//!
//! The files in `data/first-release` and `data/second-release` were written by that release's code,
//! from the samples here. Neither ever changes: a later release gets samples of its own.

use crate::support::*;
use battleship_core::*;
use serde::{Serialize, de::DeserializeOwned};
use std::fmt::Debug;

/// Every value of every option is in at least one of these.
fn every_option() -> [RulesBuilder; 9] {
    let named = Fleet::new([("Zoë's yacht", 3), ("李", 1), ("李", 2)]).unwrap();
    [
        Rules::builder(Mode::Solo),
        Rules::builder(Mode::Shared),
        Rules::builder(Mode::Classic),
        builder(Mode::Solo, "1x9", &[3, 1]).disclosure(Disclosure::Sinkings),
        builder(Mode::Shared, "4x6", &[3, 2])
            .scoring(Scoring::Compensated)
            .salvo(Salvo::Fixed(300)),
        builder(Mode::Shared, "3", &[2, 1])
            .points(&[1, 65_535], &[0, 7])
            .after_hit(AfterHit::FireAgain),
        builder(Mode::Classic, "5", &[3, 2, 1])
            .spacing(Spacing::NoTouch)
            .salvo(Salvo::PerShipAfloat),
        builder(Mode::Classic, "4", &[2]).fleet(named).disclosure(Disclosure::Ships),
        builder(Mode::Classic, "2x99", &[99])
            .disclosure(Disclosure::HitsOnly)
            .salvo(Salvo::Fixed(2)),
    ]
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The lines of `forms.tsv`: a name, JSON, and postcard in hexadecimal.
struct Pins<'a>(std::str::Lines<'a>);

impl Pins<'_> {
    fn check<T: Serialize + DeserializeOwned + PartialEq + Debug>(
        &mut self,
        name: &str,
        value: &T,
    ) {
        let bytes = postcard::to_allocvec(value).unwrap();
        let json = serde_json::to_string(value).unwrap();
        assert_eq!(Some(format!("{name}\t{json}\t{}", hex(&bytes)).as_str()), self.0.next());
        // These are the pinned bytes, so this reads what the release wrote.
        assert_eq!(&serde_json::from_str::<T>(&json).unwrap(), value, "{name}");
        assert_eq!(
            postcard::take_from_bytes::<T>(&bytes).as_ref().map(|(it, rest)| (it, rest.len())),
            Ok((value, 0))
        );
    }
}

#[test]
fn serde_forms_are_written_and_read_byte_for_byte() {
    let pinned = text("first-release/forms.tsv");
    let mut pins = Pins(pinned.lines());
    for (builder, seed) in every_option().into_iter().zip(1_u64..) {
        let rules = builder.build().unwrap();
        let game = Game::random(&rules, &mut SeededRandom::new(seed)).unwrap();
        pins.check("rules", &rules);
        pins.check("layout", &game.reveal_layouts()[0]);
        let rival = match seed % 2 {
            0 => Seat::person("\x1b\"Bo\"".parse().unwrap()),
            _ => Seat::computer("Hal".parse().unwrap(), "expert"),
        };
        let seats = PerPlayer::new(Seat::person("Zoë".parse().unwrap()), rival);
        let mut played = Match::new(GameId::new(u128::MAX / u128::from(seed)), game, seats);
        if seed % 3 == 0 {
            played = played.with_bot_seed(u64::MAX);
            played.note_hint();
        }
        // The small boards are played to their end.
        for _ in 0..50 {
            if let Some(tile) = played.game().legal_shots().next() {
                played.fire(tile).unwrap();
            }
        }
        pins.check("game", played.game());
        for player in Player::BOTH {
            pins.check("view", &played.game().view(player).into_owned());
        }
        pins.check("match", &played);
        pins.check("high score", &played.high_score(Date::new(2026, 12, 25).unwrap()));
    }
    pins.check("salvo", &[Salvo::Off, Salvo::Fixed(3), Salvo::PerShipAfloat]);
    assert_eq!(pins.0.next(), None);
}

/// Each row is a size, a fleet, a seed whose layout was drawn uniformly, and that layout.
#[test]
fn seeds_keep_their_no_touch_layouts() {
    let pinned = text("first-release/no-touch-seeds.tsv");
    assert!(pinned.lines().count() > 20);
    for row in pinned.lines() {
        let fields: Vec<_> = row.split('\t').collect();
        let fleet: Vec<u8> = fields[1].split(',').map(|length| length.parse().unwrap()).collect();
        let rules =
            builder(Mode::Solo, fields[0], &fleet).spacing(Spacing::NoTouch).build().unwrap();
        let layout = Layout::random(&rules, &mut SeededRandom::new(fields[2].parse().unwrap()));
        assert_eq!(layout.unwrap().to_string().replace('\n', "|"), fields[3], "{row}");
    }
}

#[test]
fn the_forms_that_the_second_release_added_stay_byte_for_byte() {
    let pinned = text("second-release/forms.tsv");
    let mut pins = Pins(pinned.lines());
    let volleys = |builder: RulesBuilder, salvo| builder.salvo(salvo).firing(Firing::Volley);
    for (builder, forfeit) in [
        (builder(Mode::Classic, "4", &[2, 1]).spacing(Spacing::Corners), None),
        (volleys(builder(Mode::Shared, "4", &[3, 2]), Salvo::Fixed(300)), None),
        (
            volleys(builder(Mode::Classic, "5", &[3, 2]), Salvo::PerShipAfloat),
            Some((Player::Second, Forfeit::Resigned)),
        ),
        (builder(Mode::Solo, "5", &[3]), Some((Player::First, Forfeit::TimedOut))),
    ] {
        let mut game = Game::random(&builder.build().unwrap(), &mut SeededRandom::new(1)).unwrap();
        pins.check("turn", &game.turn());
        for _ in 0..4 {
            let tiles = Vec::from_iter(game.legal_shots().take(game.tiles_due()));
            if let Some(turn) = game.turn() {
                game.fire_as(turn.player(), &tiles).unwrap();
            }
        }
        if let Some((player, how)) = forfeit {
            game.forfeit(player, how).unwrap();
        }
        pins.check("game", &game);
        pins.check("view", &game.view(Player::First).into_owned());
        pins.check("shots", &game.history().to_vec());
        pins.check("ending", &game.ending());
    }
    pins.check("ending", &Ending::Tie);
    assert_eq!(pins.0.next(), None);
}

/// Each row is a named set, or the classic one with corner spacing, and the layout of seed 1.
#[test]
fn seeds_keep_their_layouts_in_every_named_set() {
    let named = RuleSet::ALL.iter().map(|set| (set.key(), set.rules()));
    let corners = Rules::builder(Mode::Classic).spacing(Spacing::Corners).build().unwrap();
    let rows = Vec::from_iter(named.chain([("corners", corners)]).map(|(name, rules)| {
        let layout = Layout::random(&rules, &mut SeededRandom::new(1)).unwrap();
        format!("{name}\t{}", layout.to_string().replace('\n', "|"))
    }));
    assert_eq!(rows, Vec::from_iter(text("second-release/seeds.tsv").lines()));
}
