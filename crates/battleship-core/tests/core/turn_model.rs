//! Whole game trees under each turn rule, against a plain model that shares no code with the engine.

use crate::support::*;
use battleship_core::*;

/// The number of plays, the shots in all of them, and the plays that the first player wins.
#[derive(Debug, Default, PartialEq)]
struct Tree([usize; 3]);

impl Tree {
    fn leaf(&mut self, shots: usize, first_wins: bool) {
        self.0 = [self.0[0] + 1, self.0[1] + shots, self.0[2] + usize::from(first_wins)];
    }
}

/// Every ordered choice of `count` of `items`.
fn orders<T: Copy + PartialEq>(items: &[T], count: usize) -> Vec<Vec<T>> {
    (0..count).fold(vec![vec![]], |starts, _| {
        let longer = |start: Vec<T>| {
            let unused = items.iter().filter(|item| !start.contains(item));
            Vec::from_iter(unused.map(|&item| [&start[..], &[item]].concat()))
        };
        starts.into_iter().flat_map(longer).collect()
    })
}

fn by_engine(game: &mut Game, tree: &mut Tree) {
    let Some(turn) = game.turn() else {
        return tree.leaf(game.history().len(), game.ending() == Some(Ending::Won(Player::First)));
    };
    for tiles in orders(&Vec::from_iter(game.legal_shots()), game.tiles_due()) {
        game.fire_as(turn.player(), &tiles).unwrap();
        by_engine(game, tree);
        game.undo();
    }
}

/// Each player's ships and the unshot tiles of their board, as numbers.
#[derive(Clone)]
struct Model {
    ships: [Vec<Vec<usize>>; 2],
    unshot: [Vec<usize>; 2],
    fixed_shots: Option<usize>,
    is_volley: bool,
    fires_again: bool,
}

impl Model {
    fn afloat(&self, owner: usize) -> usize {
        self.ships[owner]
            .iter()
            .filter(|ship| ship.iter().any(|it| self.unshot[owner].contains(it)))
            .count()
    }

    fn start_turn(&self, player: usize, fired: usize, tree: &mut Tree) {
        self.go_on(player, self.fixed_shots.unwrap_or(self.afloat(player)), fired, tree);
    }

    fn go_on(&self, player: usize, left: usize, fired: usize, tree: &mut Tree) {
        let other = 1 - player;
        let at_once = if self.is_volley { left.min(self.unshot[other].len()) } else { 1 };
        'moves: for tiles in orders(&self.unshot[other], at_once) {
            let (mut next, mut left, mut fired) = (self.clone(), left, fired);
            for tile in tiles {
                next.unshot[other].retain(|&it| it != tile);
                fired += 1;
                if next.afloat(other) == 0 {
                    tree.leaf(fired, player == 0);
                    continue 'moves;
                }
                left -=
                    usize::from(!(self.fires_again && self.ships[other].concat().contains(&tile)));
            }
            if left > 0 {
                next.go_on(player, left, fired, tree)
            } else {
                next.start_turn(other, fired, tree)
            }
        }
    }
}

#[test]
fn every_turn_rule_has_the_tree_of_the_plain_model() {
    let salvos = [
        (Salvo::Off, Some(1)),
        (Salvo::Fixed(2), Some(2)),
        (Salvo::Fixed(3), Some(3)),
        (Salvo::PerShipAfloat, None),
    ];
    let mut checked = 0;
    for (salvo, fixed_shots) in salvos {
        for (is_volley, fires_again) in [(false, false), (false, true), (true, false)] {
            let builder = builder(Mode::Classic, "1x5", &[2, 1]).salvo(salvo);
            let builder = builder.firing(if is_volley { Firing::Volley } else { Firing::OneByOne });
            let builder = builder.after_hit(if fires_again {
                AfterHit::FireAgain
            } else {
                AfterHit::NoExtraShot
            });
            let Ok(rules) = builder.build() else { continue };
            let texts = [
                "1x5\nDestroyer;1*1;1*2\nPatrol Boat;1*4",
                "1x5\nDestroyer;1*4;1*5\nPatrol Boat;1*3",
            ];
            let layouts = texts.map(|text| Layout::parse(text, rules.fleet()).unwrap());
            let (ships, unshot) = (
                [vec![vec![1, 2], vec![4]], vec![vec![4, 5], vec![3]]],
                [vec![1, 2, 3, 4, 5], vec![1, 2, 3, 4, 5]],
            );
            let (mut engine, mut model) = (Tree::default(), Tree::default());
            by_engine(&mut Game::new(&rules, layouts).unwrap(), &mut engine);
            Model { ships, unshot, fixed_shots, is_volley, fires_again }
                .start_turn(0, 0, &mut model);
            assert!(
                engine == model && model.0[0] > 100,
                "{engine:?} against {model:?}, under {rules:?}"
            );
            checked += 1;
        }
    }
    assert_eq!(checked, 11);
}
