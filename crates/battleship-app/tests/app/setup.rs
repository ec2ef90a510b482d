use crate::*;
use std::collections::HashSet;

#[test]
fn every_choice_parses_back_and_is_taken() {
    for &setting in Setting::ALL {
        for choice in setting.choices() {
            let mut setup = Setup::default();
            setup.choose(setting.parse(&choice.to_string().to_uppercase()).unwrap());
            assert_eq!(setup.chosen(setting), choice);
        }
        assert!(setting.parse("\x1b[2J").is_err_and(|it| !it.to_string().contains('\x1b')));
    }
}

/// The wording has wildcard arms, which would describe a new rule as an old one.
#[test]
fn every_choice_of_a_rule_is_explained_in_its_own_words() {
    for base in [setup(""), setup("mode=classic salvo=2")] {
        for &setting in Setting::ALL.iter().filter(|&&it| it != Setting::Opponent) {
            let explained = |choice: Choice| {
                let mut setup = base.clone();
                setup.choose(choice);
                words::rules(&setup.rules().unwrap())
            };
            let offers = base.offers(setting);
            assert_eq!(
                HashSet::<String>::from_iter(offers.iter().cloned().map(explained)).len(),
                offers.len()
            );
        }
    }
}

#[test]
fn only_what_the_rules_accept_is_offered() {
    let per_ship = Choice::Salvo(Salvo::PerShipAfloat);
    assert!(!setup("").offers(Setting::Salvo).contains(&per_ship));
    assert!(setup("mode=classic").offers(Setting::Salvo).contains(&per_ship));
    assert_eq!(setup("scoring=compensated mode=classic").rules().unwrap(), Rules::classic());
    let why = |choices| Table::new(&setup(choices), Ports::in_memory(1)).unwrap_err().to_string();
    assert_eq!(why("mode=classic scoring=equal"), "only the shared game has points");
    assert_eq!(why("size=4"), "the fleet cannot fit on the board (4x4); choose a larger size");
}

#[test]
fn a_layout_sets_the_size_unless_one_is_chosen() {
    let layout = setup("size=6x9").random_layout(1).unwrap();
    let mut setup = Setup::default();
    setup.set_layout(Player::First, Some(layout.clone()));
    assert_eq!(started(&setup, 1).reveal_match().unwrap().game().reveal_layouts(), [layout]);
    setup.choose(Setting::Size.parse("8").unwrap());
    assert!(matches!(Table::new(&setup, Ports::in_memory(1)), Err(SetupError::Layout(_))));
}

#[test]
fn actions_are_read_from_json() {
    let read = |json| serde_json::from_str::<Action>(json).ok();
    assert_eq!(read(r#"{"place": null}"#), Some(Action::Place(None)));
    assert_eq!(read(r#"{"resign": true}"#), Some(Action::Resign));
    assert_eq!(read(r#"{"resign": false}"#), None);
}
