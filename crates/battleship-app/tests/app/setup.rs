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
    for base in [setup(""), setup("rules=classic salvo=2")] {
        for &setting in
            Setting::ALL.iter().filter(|&&it| !matches!(it, Setting::Bot | Setting::Letters))
        {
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
    assert!(setup("rules=classic").offers(Setting::Salvo).contains(&per_ship));
    assert_eq!(setup("scoring=compensated rules=classic").rules().unwrap(), Rules::classic());
    let why = |choices| Table::new(&setup(choices), Ports::in_memory(1)).unwrap_err().to_string();
    assert_eq!(why("rules=classic scoring=equal"), "only the shared game has points");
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
    let read = |text: &str| json::Request::parse(text.as_bytes()).map_err(|why| why.to_string());
    assert!(read(r#"{"hint": true}"#).unwrap().is_hint());
    assert!(!read(r#"{"look": true}"#).unwrap().is_change());
    assert!(read(r#"{"resign": false}"#).unwrap_err().contains("expected true"));
}

#[test]
fn a_layout_for_other_rules_is_refused() {
    let mut table = Table::new(&setup("rules=classic"), Ports::in_memory(1)).unwrap();
    let small = setup("rules=classic size=8").random_layout(1).unwrap();
    for action in [Action::Load(small.clone()), Action::Place(Some(small))] {
        let refused = table.act(Player::First, action).unwrap_err();
        assert!(matches!(refused.cause(), TableCause::Layout(_)), "{refused}");
    }
}

#[test]
fn a_refusal_is_written_in_its_readers_letters() {
    let mut table = started(&setup("rules=classic"), 1);
    let twice = [(Player::First, "B7"), (Player::Second, "A1")];
    twice.iter().for_each(|&(player, tile)| drop(table.act(player, fire(tile)).unwrap()));
    let refused = table.act(Player::First, fire("B7")).unwrap_err();
    assert!(
        refused.to_string().contains("B7") && refused.message(Letters::Cyrillic).contains("Ж2")
    );
}

#[test]
fn a_tile_that_a_program_printed_is_recognised() {
    let printed =
        ["(3, 4) miss", "3,4 hit", "correct [3, 4] hit", "(np.int64(3), np.int64(4)) miss"];
    assert_eq!(printed.map(words::has_printed_pair), [true; 4]);
    let typed = ["B7 miss", "3*4 hit", "3 4 hit", "H3, you sank my submarine", "B7, sunk 3"];
    assert_eq!(typed.map(words::has_printed_pair), [false; 5]);
}

#[test]
fn options_change_a_named_set_and_can_undo_it() {
    let rules = |choices| setup(choices).rules().unwrap();
    assert_eq!(rules("rules=salvo salvo=off"), RuleSet::Hasbro.rules());
    assert_eq!(rules("rules=hasbro salvo=ships volley=on"), RuleSet::Salvo.rules());
    assert_eq!(rules("rules=russian fleet=5,4,4,3,3,3,2,2,2,2"), RuleSet::German.rules());
    assert_eq!(words::variants(&rules("rules=german")), "german 10x10");
    assert_eq!(
        words::variants(&rules("rules=german again-on-hit=off")),
        "classic 10x10, 10 ships, no touching"
    );
    assert!(
        setup("rules=salvo")
            .remark(Setting::AgainOnHit)
            .starts_with("\"on\" is not on offer: a volley is named before")
    );
}

#[test]
fn a_fleet_is_read_by_lengths_or_with_names_and_prints_back() {
    for text in ["4,3,3,2", "Galleon 4, Sloop 2"] {
        assert_eq!(Setting::Fleet.parse(text).unwrap().to_string(), text);
    }
    assert!(["", "4,y", "300", "Sloop"].iter().all(|text| Setting::Fleet.parse(text).is_err()));
}

#[test]
fn a_label_finds_its_own_ship_however_alike_the_names_are() {
    let fleet = Fleet::new([("Sloop", 2), ("sloop", 2), ("Sloop 2", 3), ("Sloop2", 3)]).unwrap();
    let (legend, ships) = (Legend::new(&fleet), || fleet.ships().iter().map(Ship::id));
    assert_eq!(
        Vec::from_iter(ships().map(|ship| legend.label(ship))),
        ["Sloop #1", "sloop #2", "Sloop 2 #1", "Sloop2 #2"]
    );
    assert!(ships().all(|ship| legend.find(legend.label(ship)) == Some(ship)));
    assert!(Fleet::new([("Sloop #2", 2)]).is_err());
}

#[test]
fn the_ships_of_every_set_are_told_apart() {
    for fleet in RuleSet::ALL.iter().map(|set| set.rules().fleet().clone()) {
        let (legend, ships) = (Legend::new(&fleet), || fleet.ships().iter().map(Ship::id));
        let marks = HashSet::<char>::from_iter(ships().map(|ship| legend.mark(Face::Struck(ship))));
        let labels = HashSet::<&str>::from_iter(ships().map(|ship| legend.label(ship)));
        assert_eq!([marks.len(), labels.len()], [fleet.ships().len(); 2]);
    }
}

#[test]
fn a_volley_is_read_from_one_line() {
    let read = |line| words::read_tiles(line, Rules::classic().size(), Letters::Rows);
    for line in ["A1 B2", "a1,b2", "1,1; 2,2", "1 1 2 2", "1 * 1 2-2", "A 1 2B"] {
        assert_eq!(read(line), Ok(vec![Tile::new(0, 0), Tile::new(1, 1)]), "{line}");
    }
    assert!(read("1 2").unwrap().len() == 1 && read("A1 B").is_err() && read("").is_err());
}

fn rules_of_form(fields: &str) -> Result<Rules, String> {
    let body = format!(r#"{{"rules": "classic", {fields}}}"#);
    let form = json::Form::parse(body.as_bytes(), json::Limits::NONE);
    Ok(form.map_err(|why| why.to_string())?.setup().unwrap().rules().unwrap())
}

#[test]
fn a_form_takes_values_as_a_picture_prints_them() {
    for (fields, choices) in [
        (r#""size": {"rows": 5, "columns": 9}"#, "size=5x9"),
        (r#""size": [5, 9]"#, "size=5x9"),
        (r#""fleet": [4, "3"]"#, "fleet=4,3"),
        (r#""fleet": 4"#, "fleet=4"),
        (r#""fleet": [{"name": "Sloop", "length": 2}]"#, "fleet=Sloop_2"),
        (r#""fleet": [["Old Tub", 4], "Sloop 2"]"#, "fleet=Old_Tub_4,Sloop_2"),
        (r#""tells": "hits-only""#, "tells=hits"),
        (r#""salvo": "per-ship-afloat""#, "salvo=ships"),
        (r#""salvo": "per-ship-afloat-volley""#, "salvo=ships volley=on"),
        (r#""salvo": {"fixed": 3}"#, "salvo=3"),
        (r#""salvo": {"fixed-volley": 3}"#, "salvo=3 volley=on"),
    ] {
        let expected = setup(&format!("rules=classic {choices}")).rules().unwrap();
        assert_eq!(rules_of_form(fields), Ok(expected), "{fields}");
    }
}

#[test]
fn a_form_refuses_a_value_of_the_wrong_shape() {
    for (key, value) in [
        ("fleet", "[[3, 2], [1, 3]]"),
        ("fleet", "[[3, 2]]"),
        ("fleet", r#"["3 2", "1"]"#),
        ("fleet", r#"["3,2"]"#),
        ("fleet", r#""3 2, 1 3""#),
        ("fleet", "[3, []]"),
        ("fleet", r#"[{"name": "Sloop", "length": 2, "count": 3}]"#),
        ("fleet", r#"[{"name": "Sloop 2, Tub", "length": 2}]"#),
        ("size", "[8]"),
        ("size", "[[8, 9]]"),
        ("size", r#"{"rows": 8}"#),
        ("size", r#"{"rows": 8, "columns": 8, "depth": 8}"#),
        ("salvo", "[]"),
        ("salvo", r#"{"fixed": "ships"}"#),
        ("spacing", r#"["no-touch"]"#),
    ] {
        let read = rules_of_form(&format!(r#""{key}": {value}"#));
        let is_named = |why: &String| why.starts_with(&format!("wrong `{key}`: "));
        assert!(read.as_ref().is_err_and(is_named), "{value}: {read:?}");
    }
}

#[test]
fn a_request_cannot_lift_a_ship_that_the_fleet_lacks() {
    let mut party = Party::new(Table::new(&setup("rules=classic"), Ports::in_memory(1)).unwrap());
    let mut lift = |ship| {
        let request = json::Request::parse(format!(r#"{{"lift": {ship}}}"#).as_bytes()).unwrap();
        request.apply(&mut party, Side::Host, &Presence::default()).err().map(|why| why.to_string())
    };
    assert_eq!([lift(4), lift(5)], [None, Some("wrong `lift`: the fleet has no such ship".into())]);
}
