use crate::{any_game, seeded};
use battleship_bots::{Bot, Contest, Level, Odds, Tally, play_out};
use battleship_core::*;
use proptest::prelude::*;

/// A bot that knows only `choose`.
struct OneTile<F>(F);

impl<F: FnMut(&View<'_>, &mut dyn RandomSource) -> Option<Tile>> Bot for OneTile<F> {
    fn choose(&mut self, view: &View<'_>, random: &mut dyn RandomSource) -> Option<Tile> {
        self.0(view, random)
    }
}

/// Mean turns, which are a fifth of the shots, rounded up.
fn mean_turns(bot: &mut dyn Bot) -> f64 {
    let (contest, mut tally) = (Contest::alone(&RuleSet::Salvo.rules(), 1), Tally::default());
    (0..1500).for_each(|number| contest.play(number, &mut [bot], &mut tally).unwrap());
    tally.histogram().map(|(shots, games)| (shots.div_ceil(5) as u64 * games) as f64).sum::<f64>()
        / 1500.0
}

/// The standard error of each is 0.045. `hard`'s own test has the likeliest tiles as they stand.
#[test]
fn hard_needs_fewer_turns_than_by_taking_each_tile_as_if_the_last_had_missed() {
    let mut hard = Level::Hard.bot();
    let one_by_one = mean_turns(&mut OneTile(|view: &View<'_>, random: &mut dyn RandomSource| {
        hard.choose(view, random)
    }));
    let whole = mean_turns(&mut Level::Hard.bot());
    assert!(whole < one_by_one - 0.15, "{whole} against {one_by_one}");
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_bot_that_knows_no_volleys_plays_them_legally(mut game in any_game(1..=6, 1..=3), seed: u64) {
        let mut in_order = OneTile(|view: &View<'_>, _: &mut dyn RandomSource| view.legal_shots().next());
        let mut at_random = OneTile(|view: &View<'_>, random: &mut dyn RandomSource| view.random_shot(random));
        prop_assert!(play_out(&mut game, &mut [&mut in_order, &mut at_random], &mut SeededRandom::new(seed)).is_ok());
    }
}

/// The standard error is 0.009, and aiming for the fewest shots wins under half.
#[test]
fn the_expert_wins_the_race_of_a_salvo_game() {
    let (contest, mut tally) =
        (Contest::between(&RuleSet::Salvo.rules(), 27).unwrap().alternating(), Tally::default());
    let (mut expert, mut hard) = (Level::Expert.bot(), Level::Hard.bot());
    (0..3000).for_each(|number| {
        contest.play(number, &mut [&mut expert, &mut hard], &mut tally).unwrap()
    });
    assert!(tally.share().value() > 0.51, "{:?}", tally.share());
}

/// It needed 66.5 shots when it was told that certain hits had missed.
#[test]
fn a_greedy_bot_sees_only_possible_views_within_a_volley() {
    let mut greedy = OneTile(|view: &View<'_>, _: &mut dyn RandomSource| {
        let odds = Odds::of(view);
        assert_ne!(odds.layouts().exact(), Some(0));
        view.legal_shots().max_by(|&one, &other| odds.chance(one).total_cmp(&odds.chance(other)))
    });
    let (contest, mut tally) = (Contest::alone(&RuleSet::Salvo.rules(), 1), Tally::default());
    (0..60).for_each(|number| contest.play(number, &mut [&mut greedy], &mut tally).unwrap());
    let shots =
        tally.histogram().map(|(shots, games)| shots as f64 * games as f64).sum::<f64>() / 60.0;
    assert!(shots < 52.0, "{shots}");
}
