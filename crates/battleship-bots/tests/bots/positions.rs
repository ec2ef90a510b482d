//! Every question of a position, against a plain enumerator and known numbers.

use crate::{all_layouts, any_game, builder, played_on, seeded};
use battleship_bots::{Grid, GridMark, Position, PositionError};
use battleship_core::*;
use proptest::{prelude::*, sample::Index};
use std::collections::HashMap;

fn position(rules: &Rules, text: &str) -> Result<Position, PositionError> {
    Position::new(rules, &Grid::parse(&text.replace('/', "\n"), rules.fleet(), None).unwrap())
}

#[test]
fn a_known_position_has_its_count_chance_and_information() {
    for (tells, expected) in [
        (Disclosure::HitsOnly, "4,276 0.743452 0.821493"),
        (Disclosure::Sinkings, "3,752 0.822761 1.445573"),
        (Disclosure::Ships, "3,752 0.822761 1.719064"),
    ] {
        let rules = builder(Mode::Solo, "10", &[4, 3, 2]).disclosure(tells).build().unwrap();
        let position = position(&rules, "..o.../.xx.../....../..o.../....../......").unwrap();
        let (odds, tile) = (position.odds(), Tile::new(1, 3));
        let bits = position.information().get(tile);
        assert_eq!(format!("{} {:.6} {bits:.6}", odds.layouts(), odds.chance(tile)), expected);
    }
}

#[test]
fn a_grid_that_no_layout_fits_is_refused_with_what_is_at_fault() {
    let rules = builder(Mode::Classic, "5", &[3, 2]).build().unwrap();
    let why = |text| {
        position(&rules, text).unwrap_err().to_string().replace("no layout fits the grid: ", "")
    };
    assert!(why("xo../o.../....").starts_with("no ship can lie on the hit at row 1, column 1;"));
    assert!(why("s.../..../....").starts_with("no ship can lie on the hit at row 1, column 1;"));
    assert!(why("x...x/...../xx...").starts_with(
        "the fleet cannot cover all the hits at row 1, column 1; row 1, column 5; row 3, column 2."
    ));
    assert_eq!(
        why("2.2./..../...."),
        "ship 2, the Destroyer, is marked at row 1, column 1, but cannot lie there with 2 tiles"
    );
    assert_eq!(why("..o/#../.o."), "ship 1, the Cruiser, has no room for its 3 tiles");
    assert_eq!(why("o.o/.../o.o"), "the ships do not all fit between its marks");
}

#[test]
fn what_ifs_follow_each_other_whoever_would_be_due() {
    let rules = RuleSet::SeaBattle8.rules();
    let (mut view, [one, two]) =
        (View::opening(&rules, Player::First), [0, 4].map(|it| Tile::new(it, it)));
    let supposed =
        Position::of(&view).after(one, Outcome::Miss).unwrap().after(two, Outcome::Miss).unwrap();
    assert_eq!((supposed.odds().chance(one), supposed.odds().chance(two)), (0.0, 0.0));
    assert_eq!(supposed.after(two, Outcome::Miss), Err(Refusal::AlreadyShot(two).into()));

    view.observe(one, Outcome::Miss).unwrap();
    assert_eq!(view.observe(two, Outcome::Miss), Err(Refusal::OutOfTurn(Player::First).into()));
}

#[test]
fn beyond_exact_odds_every_answer_is_an_estimate_that_adds_up() {
    let rules = builder(Mode::Classic, "30", &[5, 4, 3, 3, 2]).build().unwrap();
    let (mut grid, tile) = (Grid::blank(rules.size()), Tile::new(9, 10));
    grid.set(Tile::new(9, 9), GridMark::Hit);
    let position = Position::new(&rules, &grid).unwrap();
    assert!(position.odds().margin() > 0.0 && position.odds().margin() < 0.05);
    assert!(is_near(position.outcomes(tile).iter().map(|it| it.1).sum(), 1.0));
    assert!(position.after(tile, Outcome::Hit(None)).unwrap().odds().margin() > 0.0);
}

fn is_near(one: f64, other: f64) -> bool {
    (one - other).abs() < 1e-9
}

/// A position as the layouts that fit it.
struct Listed {
    rules: Rules,
    shot: Vec<Tile>,
    layouts: Vec<Vec<Placement>>,
}

impl Listed {
    /// Reads the marks as the manual defines them.
    fn of(rules: &Rules, grid: &Grid) -> Self {
        let fits = |places: &Vec<Placement>, tile: Tile| {
            let ship = places.iter().position(|place| place.contains(tile));
            let marks = || places[ship.unwrap()].tiles().map(|it| grid.mark(it));
            let head = || places[ship.unwrap()].head();
            match grid.mark(tile) {
                GridMark::Unshot => true,
                GridMark::Water | GridMark::Island => ship.is_none(),
                _ if ship.is_none() => false,
                GridMark::Ship(id) => ship == Some(id.index()),
                mark if head().is_some() => (mark == GridMark::Sunk) == (head() == Some(tile)),
                GridMark::Sunk => {
                    marks().all(|it| matches!(it, GridMark::Sunk | GridMark::Ship(_)))
                }
                _ => {
                    rules.disclosure() == Disclosure::HitsOnly
                        || marks().any(|it| it == GridMark::Unshot)
                }
            }
        };
        let mut layouts = all_layouts(rules);
        layouts.retain(|places| rules.size().tiles().all(|tile| fits(places, tile)));
        let shot =
            rules.size().tiles().filter(|&tile| grid.mark(tile) != GridMark::Unshot).collect();
        Self { rules: rules.clone(), shot, layouts }
    }

    fn share(&self, test: impl Fn(&[Placement]) -> bool) -> f64 {
        self.layouts.iter().filter(|it| test(it)).count() as f64 / self.layouts.len() as f64
    }

    /// The kind of answer, and the name of the ship if that is told.
    fn words(&self, outcome: Outcome) -> String {
        let name = outcome.ship().map(|ship| self.rules.fleet().ship(ship).unwrap());
        format!("{outcome} {:?}", name.map(|it| (it.name(), it.shapes())))
    }

    fn answer(&self, places: &[Placement], tile: Tile) -> String {
        self.words(places.iter().position(|place| place.contains(tile)).map_or(
            Outcome::Miss,
            |ship| {
                let unshot = places[ship].tiles().filter(|it| !self.shot.contains(it)).count();
                let to_sink =
                    places[ship].head().map_or(unshot as u8 - 1, |it| u8::from(it != tile));
                self.rules.disclosure().outcome(self.rules.fleet().ships()[ship].id(), to_sink)
            },
        ))
    }

    /// Twins are told apart only if `by_ship`, because a what-if picks one of them.
    fn assert_agrees(&self, position: &Position, by_ship: bool) {
        let information = position.information();
        for tile in self.rules.size().tiles() {
            let chance = self.share(|places| places.iter().any(|it| it.contains(tile)));
            assert!(is_near(position.odds().chance(tile), chance), "{tile} in {position:?}");
            let mut answers = HashMap::new();
            for places in self.layouts.iter().filter(|_| position.legal().any(|it| it == tile)) {
                *answers.entry(self.answer(places, tile)).or_insert(0.0) +=
                    1.0 / self.layouts.len() as f64;
            }
            let outcomes = position.outcomes(tile);
            assert_eq!(outcomes.len(), answers.len(), "{tile} in {position:?}: {outcomes:?}");
            assert!(
                outcomes
                    .iter()
                    .all(|&(outcome, chance)| is_near(answers[&self.words(outcome)], chance))
            );
            let bits = answers.values().map(|it: &f64| -it * it.log2()).sum();
            assert!(
                is_near(information.get(tile), bits),
                "{tile} in {position:?}: {outcomes:?} {answers:?}"
            );
        }
        for (index, ship) in self.rules.fleet().ships().iter().enumerate().filter(|_| by_ship) {
            let (odds, places) = (position.ship_odds(ship.id()), position.placements(ship.id()));
            for tile in self.rules.size().tiles() {
                assert!(is_near(odds.get(tile), self.share(|places| places[index].contains(tile))));
            }
            assert!(places.is_sorted_by(|one, other| one.1 >= other.1));
            assert!(is_near(places.iter().map(|it| it.1).sum(), 1.0));
            assert!(
                places
                    .iter()
                    .all(|&(place, chance)| is_near(chance, self.share(|it| it[index] == place)))
            );
        }
        let drawn = position.sampler().draw(&mut SeededRandom::new(1)).unwrap();
        assert!(self.layouts.iter().any(|places| places == drawn.placements()));
    }
}

/// The board of `game`, with each hit marked in one of the ways that a user might, rightly or not.
fn written(game: &Game, choices: &[u8]) -> Grid {
    let (view, layout) = (game.view(Player::First), game.reveal_target(Player::First));
    let mut grid = Grid::blank(layout.size());
    for (shot, choice) in view.target().shots().zip(choices.iter().cycle()) {
        let ship = layout.ship_at(shot.tile());
        let is_sunk = |id| match layout.placement(id).unwrap() {
            place if place.head().is_some() => place.head() == Some(shot.tile()),
            place => place.tiles().all(|it| view.target().outcome(it).is_some()),
        };
        grid.set(
            shot.tile(),
            match (ship, choice) {
                (None, 0) => GridMark::Hit,
                (None, 1) => GridMark::Island,
                (None, _) => GridMark::Water,
                (Some(_), 0) => GridMark::Sunk,
                (Some(id), 1..=8) => GridMark::Ship(id),
                (Some(id), _) if is_sunk(id) => GridMark::Sunk,
                (Some(_), _) => GridMark::Hit,
            },
        );
    }
    grid
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_grid_and_its_what_ifs_agree_with_a_plain_enumerator(
        game in prop_oneof![any_game(1..=5, 1..=3), any_game(2..=4, 4..=4), any_game(2..=3, 5..=5)],
        (moves, seed) in (0..14_usize, any::<u64>()),
        choices in prop::collection::vec(0..30_u8, 12),
        what_ifs in prop::collection::vec(any::<(Index, Index)>(), 4),
    ) {
        let grid = written(&played_on(game.clone(), moves, seed), &choices);
        let mut listed = Listed::of(game.rules(), &grid);
        let position = Position::new(game.rules(), &grid);
        prop_assert_eq!(position.is_ok(), !listed.layouts.is_empty(), "{}{:?}", grid, position);
        let Ok(mut position) = position else { return Ok(()) };
        prop_assert_eq!(position.odds().layouts().exact(), Some(listed.layouts.len() as u128));
        listed.assert_agrees(&position, true);
        for (tile, answer) in what_ifs {
            let legal = Vec::from_iter(position.legal());
            if legal.is_empty() {
                break;
            }
            let tile = *tile.get(&legal);
            let outcomes = position.outcomes(tile);
            let can = |is_it: fn(&Outcome) -> bool| outcomes.iter().any(|it| is_it(&it.0));
            prop_assert_eq!(position.after(tile, Outcome::Miss).is_ok(), can(|it| !it.is_hit()));
            if game.rules().disclosure() != Disclosure::HitsOnly {
                prop_assert_eq!(position.after_clue(tile, &battleship_bots::Clue::Hit { ships: vec![], sank: Some(true) }).is_ok(), can(|it| matches!(it, Outcome::Sunk(_))));
            }
            let outcome = answer.get(&outcomes).0;
            position = position.after(tile, outcome).unwrap();
            let gives_it = |places: &&Vec<Placement>| listed.answer(places, tile) == listed.words(outcome);
            listed.layouts = listed.layouts.iter().filter(gives_it).cloned().collect();
            listed.shot.push(tile);
            listed.assert_agrees(&position, false);
        }
    }
}
