use crate::support::*;
use battleship_core::*;

/// The distinct plays from here, stopped at the end or after `shots` more.
fn plays(game: &mut Game, shots: usize) -> u64 {
    if shots == 0 || game.ending().is_some() {
        return 1;
    }
    let tiles: Vec<_> = game.legal_shots().collect();
    let after = |tile| {
        game.fire(tile).unwrap();
        let count = plays(game, shots - 1);
        game.undo();
        count
    };
    tiles.into_iter().map(after).sum()
}

#[test]
fn classic_trees_have_the_published_sizes() {
    let table = text("game-trees.tsv");
    assert_eq!(table.lines().count(), 6);
    for row in table.lines().skip(1) {
        let fields: Vec<_> = row.split('\t').collect();
        let fleet: Vec<u8> = fields[1].split(',').map(|length| length.parse().unwrap()).collect();
        let rules = rules(Mode::Classic, fields[0], &fleet);
        let (layouts, shots) = (all_layouts(&rules), 2 * fields[2].parse::<usize>().unwrap());
        let mut total = 0;
        for first in &layouts {
            for second in &layouts {
                total +=
                    plays(&mut Game::new(&rules, [first.clone(), second.clone()]).unwrap(), shots);
            }
        }
        assert_eq!(total.to_string(), fields[3], "{row}");
    }
}

#[test]
fn shared_trees_have_the_sizes_that_the_formula_gives() {
    for (size, fleet, games) in
        [("2", &[2][..], 22), ("2x3", &[2, 1], 636), ("2x4", &[3, 2], 37_920)]
    {
        let mut game =
            Game::random(&rules(Mode::Shared, size, fleet), &mut SeededRandom::new(1)).unwrap();
        assert_eq!(plays(&mut game, usize::MAX), games);
    }
}
