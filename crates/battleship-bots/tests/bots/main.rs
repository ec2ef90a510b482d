//! The bots and the odds, through the public API only.

mod contests;
mod grids;
mod habits;
mod levels;
mod master;
mod odds;
mod positions;
mod sampling;
mod shapes;
mod volleys;

use battleship_bots::{Bot, Level};
use battleship_core::*;
use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use std::ops::RangeInclusive;

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig {
        cases,
        rng_seed,
        max_local_rejects: 1 << 20,
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn builder(mode: Mode, size: &str, lengths: &[u8]) -> RulesBuilder {
    let fleet = Fleet::from_lengths(lengths.iter().copied()).unwrap();
    Rules::builder(mode).size(size.parse().unwrap()).fleet(fleet)
}

/// `game` after up to `moves` at random.
fn played_on(mut game: Game, moves: usize, seed: u64) -> Game {
    let (mut easy, mut random) = (Level::Easy.bot(), SeededRandom::new(seed));
    for _ in 0..moves {
        let Some(player) = game.turn().map(Turn::player) else { break };
        game.fire_as(player, &easy.choose_move(&game.view(player), &mut random).unwrap()).unwrap();
    }
    game
}

/// The places of `ship` that keep off the islands.
fn on_water(rules: &Rules, ship: &Ship) -> impl Iterator<Item = Placement> {
    let is_afloat = |place: &Placement| !rules.islands().iter().any(|&it| place.contains(it));
    rules.size().placements(ship.shapes()).filter(is_afloat)
}

/// Whether the rest of the fleet fits around `placed`, sooner than a failed draw would tell.
fn fits(rules: &Rules, placed: &[Placement]) -> bool {
    rules.fleet().ships().get(placed.len()).is_none_or(|ship| {
        let is_free = |it: &Placement| !placed.iter().any(|by| by.clashes(*it, rules.spacing()));
        let mut free = on_water(rules, ship).filter(is_free);
        free.any(|place| fits(rules, &[placed, &[place]].concat()))
    })
}

/// Every layout under `rules`, found by trying them all.
fn all_layouts(rules: &Rules) -> Vec<Vec<Placement>> {
    let mut layouts = vec![Vec::new()];
    for ship in rules.fleet().ships() {
        let with_ship = |placed: Vec<Placement>| {
            let is_free =
                |it: &Placement| !placed.iter().any(|by| by.clashes(*it, rules.spacing()));
            let free = on_water(rules, ship).filter(is_free);
            Vec::from_iter(free.map(|place| [&placed[..], &[place]].concat()))
        };
        layouts = layouts.into_iter().flat_map(with_ship).collect();
    }
    layouts
}

/// Half of these fleets are straight. The others have bent ships, drawn ships or heads.
fn any_fleet(ships: RangeInclusive<usize>) -> impl Strategy<Value = Fleet> {
    let straight = || (1..=4_u8).prop_map(Hull::Straight);
    let drawings = select(&["xx/x.", "2x2", "x./.x", ".x./x.x", "xxx/.x.", "hx", "xhx", "hx/x."]);
    let drawn = drawings.prop_map(|drawing| drawing.parse::<Hull>().unwrap());
    let any_hull = prop_oneof![2 => straight(), 1 => Just(Hull::Bent(3)), 3 => drawn];
    let hulls = prop_oneof![
        prop::collection::vec(straight(), ships.clone()),
        prop::collection::vec(any_hull, ships)
    ];
    hulls.prop_map(|all| {
        Fleet::of_hulls(all.into_iter().map(|it| (Fleet::usual_name(it), it))).unwrap()
    })
}

/// A new game of any mode and variant.
fn any_game(
    sides: RangeInclusive<u8>,
    ships: RangeInclusive<usize>,
) -> impl Strategy<Value = Game> {
    let shape = (sides.clone(), sides, any_fleet(ships), any::<u64>());
    let islands =
        prop_oneof![2 => Just(Vec::new()), 1 => prop::collection::vec(any::<[u8; 2]>(), 1..4)];
    let modes = select(&[
        (Mode::Solo, Disclosure::HitsOnly),
        (Mode::Solo, Disclosure::Sinkings),
        (Mode::Classic, Disclosure::Sinkings),
        (Mode::Classic, Disclosure::Ships),
        (Mode::Shared, Disclosure::Ships),
    ]);
    let variants = (
        select(&[Spacing::MayTouch, Spacing::NoTouch, Spacing::Corners]),
        select(&[
            (AfterHit::NoExtraShot, Firing::OneByOne),
            (AfterHit::FireAgain, Firing::OneByOne),
            (AfterHit::NoExtraShot, Firing::Volley),
        ]),
        select(&[Salvo::Off, Salvo::Fixed(2), Salvo::PerShipAfloat]),
    );
    (shape, islands, modes, variants).prop_filter_map(
        "nonsense",
        |(shape, islands, (mode, told), (spacing, (after_hit, firing), salvo))| {
            let (rows, columns, fleet, seed) = shape;
            let rules = Rules::builder(mode)
                .size(Size::new(rows, columns).unwrap())
                .fleet(fleet)
                .islands(
                    islands.iter().map(|[row, column]| Tile::new(row % rows, column % columns)),
                )
                .disclosure(told)
                .spacing(spacing)
                .after_hit(after_hit)
                .firing(firing)
                .salvo(salvo);
            let rules = rules.build().ok().filter(|rules| fits(rules, &[]))?;
            Some(Game::random(&rules, &mut SeededRandom::new(seed)).unwrap())
        },
    )
}
