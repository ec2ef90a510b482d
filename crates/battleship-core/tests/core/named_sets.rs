use crate::support::*;
use battleship_core::*;

#[test]
fn the_sets_are_the_games_of_their_names() {
    let row = |set: &RuleSet| {
        let rules = set.rules();
        assert_eq!((set.key().parse(), RuleSet::of(&rules)), (Ok(*set), Some(*set)));
        assert_eq!(rules.to_builder().build().as_ref(), Ok(&rules));
        let options =
            (rules.spacing(), rules.disclosure(), rules.salvo(), rules.firing(), rules.after_hit());
        format!(
            "{set}: {}, {} {}\n  {}\n  {options:?}\n",
            set.title(),
            rules.mode(),
            rules.size(),
            rules.fleet()
        )
    };
    insta::assert_snapshot!(String::from_iter(RuleSet::ALL.iter().map(row)));
}

/// Whether the mean of `values` is within 3.5 standard errors of `expected`.
fn is_near(values: impl Iterator<Item = f64> + Clone, expected: f64) -> bool {
    let count = values.clone().count() as f64;
    let mean = values.clone().sum::<f64>() / count;
    let variance = values.map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
    (mean - expected).abs() < 3.5 * (variance / count).sqrt()
}

fn assert_uniform(rules: &Rules, draws: usize, corner: f64, edge: Option<f64>) {
    let (size, mut random) = (rules.size(), SeededRandom::new(1));
    let layouts = Vec::from_iter((0..draws).map(|_| Layout::random(rules, &mut random).unwrap()));
    layouts.iter().for_each(|layout| assert_legal(layout, rules));
    let with_neighbours = |most| {
        layouts.iter().map(move |layout| {
            let tiles = layout.placements().iter().flat_map(|place| place.tiles());
            tiles.filter(|&tile| size.neighbours(tile).count() <= most).count() as f64
        })
    };
    assert!(is_near(with_neighbours(2), 4.0 * corner), "corners of {rules:?}");
    assert!(edge.is_none_or(|edge| is_near(with_neighbours(3), edge)), "edge of {rules:?}");
}

/// Packed German layouts have 12.6 tiles on the edge, which 60 draws tell from 14.7.
#[test]
fn random_layouts_have_the_known_shape_in_every_set() {
    for row in text("edge-tiles.tsv").lines().skip(1) {
        let fields: Vec<_> = row.split('\t').collect();
        let draws = if matches!(fields[0], "german" | "sea-battle-9") { 60 } else { 600 };
        let rules = fields[0].parse::<RuleSet>().unwrap().rules();
        assert_uniform(&rules, draws, fields[1].parse().unwrap(), fields[2].parse().ok());
    }
    for set in [RuleSet::Classic, RuleSet::Hasbro, RuleSet::Salvo] {
        assert_uniform(&set.rules(), 5000, 0.0800, None);
    }
    let corners = Rules::builder(Mode::Classic).spacing(Spacing::Corners).build().unwrap();
    assert_uniform(&corners, 5000, 0.1098, Some(6.154));
}

#[test]
fn corner_spacing_has_the_known_count_and_packs_a_chessboard() {
    let corners = |size, fleet: &[u8]| {
        builder(Mode::Solo, size, fleet).spacing(Spacing::Corners).build().unwrap()
    };
    assert_eq!((all_layouts(&corners("3", &[3, 2])).len(), Spacing::Corners.gap()), (8, 0));
    let chessboard = corners("7", &[1; 25]);
    assert_legal(&Layout::random(&chessboard, &mut SeededRandom::new(1)).unwrap(), &chessboard);
}
