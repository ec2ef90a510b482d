//! Strategies and shorthands that the tests share.

use battleship_core::*;
use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use std::{collections::HashMap, fs, path::Path};

pub fn seeded() -> ProptestConfig {
    let defaults = ProptestConfig::default();
    let rng_seed = match defaults.rng_seed {
        RngSeed::Random => RngSeed::Fixed(1),
        chosen => chosen,
    };
    let max_global_rejects = 4 * defaults.cases;
    ProptestConfig { rng_seed, max_global_rejects, failure_persistence: None, ..defaults }
}

pub fn data(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(name)).unwrap()
}

pub fn text(name: &str) -> String {
    String::from_utf8(data(name)).unwrap()
}

pub fn builder(mode: Mode, size: &str, lengths: &[u8]) -> RulesBuilder {
    let fleet = Fleet::from_lengths(lengths.iter().copied()).unwrap();
    Rules::builder(mode).size(size.parse().unwrap()).fleet(fleet)
}

pub fn rules(mode: Mode, size: &str, lengths: &[u8]) -> Rules {
    builder(mode, size, lengths).build().unwrap()
}

pub fn canonical() -> Layout {
    Layout::parse(&text("layouts/valid/canonical.txt"), Rules::shared().fleet()).unwrap()
}

/// A tile counted from 1, as layout files write it.
pub fn at(row: u8, column: u8) -> Tile {
    Tile::new(row - 1, column - 1)
}

/// `draft` with `ship` added, in each place that is free for it.
fn with_ship(draft: &Draft, ship: ShipId) -> impl Iterator<Item = Draft> {
    draft.places(ship).into_iter().map(move |place| {
        let mut next = draft.clone();
        next.put(ship, place).unwrap();
        next
    })
}

/// Every layout under `rules`.
pub fn all_layouts(rules: &Rules) -> Vec<Layout> {
    let mut drafts = vec![Draft::new(rules)];
    for ship in rules.fleet().ships() {
        drafts = drafts.iter().flat_map(|draft| with_ship(draft, ship.id())).collect();
    }
    drafts.iter().map(|draft| draft.finish().unwrap()).collect()
}

/// Checks a layout tile by tile, without the crate's own validation.
pub fn assert_legal(layout: &Layout, rules: &Rules) {
    assert_eq!(layout.ships().len(), rules.fleet().ships().len());
    let mut owners = HashMap::new();
    for (ship, placement) in layout.ships() {
        let tiles: Vec<_> = placement.tiles().map(|t| (t.row(), t.column())).collect();
        assert_eq!(tiles.len(), usize::from(ship.length()));
        let runs = |down, right| tiles.windows(2).all(|w| w[1] == (w[0].0 + down, w[0].1 + right));
        assert!(runs(0, 1) || runs(1, 0) || !ship.is_straight(), "{layout}");
        assert!(ship.shapes().contains(&placement.shape()), "{layout}");
        assert!(placement.tiles().all(|tile| !rules.islands().contains(&tile)), "{layout}");
        for (row, column) in tiles {
            assert!(row < rules.size().rows() && column < rules.size().columns(), "{layout}");
            assert_eq!(owners.insert((i16::from(row), i16::from(column)), ship.id()), None);
        }
    }
    let kept_clear: &[_] = match rules.spacing() {
        Spacing::NoTouch => &[(0, 1), (1, -1), (1, 0), (1, 1)],
        Spacing::Corners => &[(0, 1), (1, 0)],
        _ => &[],
    };
    for (&(row, column), ship) in &owners {
        for (down, right) in kept_clear {
            assert!(owners.get(&(row + down, column + right)).is_none_or(|it| it == ship));
        }
    }
}

/// Half of these fleets are straight. The others have bent ships, drawn ships or heads.
fn any_fleet() -> impl Strategy<Value = Fleet> {
    let straight = || (1..=4_u8).prop_map(Hull::Straight);
    let drawings = select(&["xx/x.", "2x2", "x./.x", ".x./x.x", "xxx/.x.", "hx", "xhx", "hx/x."]);
    let drawn = drawings.prop_map(|drawing| drawing.parse::<Hull>().unwrap());
    let any_hull = prop_oneof![2 => straight(), 1 => Just(Hull::Bent(3)), 3 => drawn];
    let hulls = prop_oneof![
        prop::collection::vec(straight(), 1..=4),
        prop::collection::vec(any_hull, 1..=3)
    ];
    hulls.prop_map(|all| {
        Fleet::of_hulls(all.into_iter().map(|it| (Fleet::usual_name(it), it))).unwrap()
    })
}

/// Rules of every mode and variant, on small boards. The fleet may not fit.
pub fn any_rules() -> impl Strategy<Value = Rules> {
    let islands =
        prop_oneof![2 => Just(Vec::new()), 1 => prop::collection::vec(any::<[u8; 2]>(), 1..4)];
    let board = (1..=7_u8, 1..=7_u8, any_fleet(), islands);
    let variants = (
        select(&[Spacing::MayTouch, Spacing::NoTouch, Spacing::Corners]),
        select(&[Salvo::Off, Salvo::Fixed(3), Salvo::PerShipAfloat]),
        select(&[
            (AfterHit::NoExtraShot, Firing::OneByOne),
            (AfterHit::FireAgain, Firing::OneByOne),
            (AfterHit::NoExtraShot, Firing::Volley),
        ]),
        select(&[Disclosure::HitsOnly, Disclosure::Sinkings, Disclosure::Ships]),
        select(&[Scoring::Equal, Scoring::Compensated]),
    );
    (select(&[Mode::Solo, Mode::Shared, Mode::Classic]), board, variants).prop_filter_map(
        "nonsense",
        |(
            mode,
            (rows, columns, fleet, islands),
            (spacing, salvo, (after_hit, firing), disclosure, scoring),
        )| {
            let builder =
                Rules::builder(mode).size(Size::new(rows, columns).unwrap()).fleet(fleet).islands(
                    islands.iter().map(|[row, column]| Tile::new(row % rows, column % columns)),
                );
            let builder = builder.spacing(spacing).salvo(salvo).after_hit(after_hit).firing(firing);
            match mode {
                Mode::Shared => builder.scoring(scoring).build().ok(),
                _ => builder.disclosure(disclosure).build().ok(),
            }
        },
    )
}

/// Whether `draft` can be finished. On a small board, a random draw is far slower to say no.
pub fn has_room(draft: &Draft, ships: &[Ship]) -> bool {
    let Some((ship, rest)) = ships.split_first() else { return true };
    with_ship(draft, ship.id()).any(|next| has_room(&next, rest))
}

/// A game under [`any_rules`], anywhere from its start to its end.
pub fn any_game() -> impl Strategy<Value = Game> {
    (any_rules(), any::<u64>(), 0.0..1.2).prop_filter_map("no fit", |(rules, seed, share)| {
        has_room(&Draft::new(&rules), rules.fleet().ships()).then_some(())?;
        let mut random = SeededRandom::new(seed);
        let mut game = Game::random(&rules, &mut random).unwrap();
        let shots = ((rules.size().area() * rules.mode().boards()) as f64 * share) as usize;
        while game.history().len() < shots && fire_at_random(&mut game, &mut random).is_some() {}
        Some(game)
    })
}

/// Makes a move, and returns its last shot.
pub fn fire_at_random(game: &mut Game, random: &mut SeededRandom) -> Option<Shot> {
    let mut tiles: Vec<_> = game.legal_shots().collect();
    random::shuffle(random, &mut tiles);
    game.fire_as(game.turn()?.player(), &tiles[..game.tiles_due()]).unwrap().last().copied()
}
