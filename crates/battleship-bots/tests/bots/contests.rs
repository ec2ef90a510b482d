use battleship_bots::{Bot, Comparison, Contest, ContestError, Level, PlayError, Tally, play_out};
use battleship_core::*;

/// Fires row by row, and notes all that it is told.
#[derive(Default)]
struct Witness {
    hides: Option<Layout>,
    is_mute: bool,
    /// For each series, the games that it learnt of.
    learnt: Vec<Vec<(View<'static>, Layout)>>,
}

impl Bot for Witness {
    fn choose(&mut self, view: &View<'_>, _: &mut dyn RandomSource) -> Option<Tile> {
        view.legal_shots().next().filter(|_| !self.is_mute)
    }

    fn hide(&mut self, _: &Rules, _: &mut dyn RandomSource) -> Option<Layout> {
        self.hides.clone()
    }

    fn learn(&mut self, view: &View<'_>, fleet: &Layout) {
        self.learnt.last_mut().unwrap().push((view.clone().into_owned(), fleet.clone()));
    }

    fn forget(&mut self) {
        self.learnt.push(Vec::new());
    }
}

fn layout(rules: &Rules, seed: u64) -> Layout {
    Layout::random(rules, &mut SeededRandom::new(seed)).unwrap()
}

fn run(contest: &Contest, games: u64, bots: &mut [&mut dyn Bot]) -> Tally {
    let mut tally = Tally::default();
    for number in contest.series(games).flatten() {
        contest.play(number, bots, &mut tally).unwrap();
    }
    tally
}

#[test]
fn bots_that_leave_hiding_to_chance_play_the_game_of_the_plain_stream() {
    let (rules, mut random) = (Rules::classic(), SeededRandom::with_stream(7, 0));
    let mut game = Game::random(&rules, &mut random).unwrap();
    play_out(&mut game, &mut [&mut Witness::default(), &mut Level::Hard.bot()], &mut random)
        .unwrap();
    let mut witness = Witness::default();
    run(&Contest::between(&rules, 7).unwrap(), 1, &mut [&mut witness, &mut Level::Hard.bot()]);
    assert_eq!(witness.learnt[0][0].0, game.view(Player::First));
}

#[test]
fn a_hidden_fleet_follows_its_bot_from_seat_to_seat_and_the_other_learns_it() {
    let rules = Rules::classic();
    let hidden = layout(&rules, 1);
    let mut hider = Witness { hides: Some(hidden.clone()), ..Witness::default() };
    let mut seeker = Witness::default();
    run(&Contest::between(&rules, 7).unwrap().alternating(), 2, &mut [&mut hider, &mut seeker]);
    for (game, seat) in Player::BOTH.into_iter().enumerate() {
        let (own, other) = (&hider.learnt[game][0], &seeker.learnt[game][0]);
        assert_eq!((own.0.player(), other.0.player()), (seat, seat.other()));
        assert_eq!((own.0.own_layout(), &other.1), (Some(&hidden), &hidden));
        assert_eq!(other.0.own_layout(), Some(&own.1));
    }
}

#[test]
fn a_bot_forgets_before_each_series_and_meets_given_layouts_in_order() {
    let rules = Rules::classic();
    let layouts = Vec::from_iter((0..5).map(|seed| layout(&rules, seed)));
    let contest = Contest::on_layouts(&rules, layouts.clone(), 7).unwrap();
    let mut bot = Witness { hides: Some(layout(&rules, 9)), ..Witness::default() };
    run(&contest.in_series_of(2.try_into().unwrap()), 5, &mut [&mut bot]);
    let met = bot.learnt.iter().map(|series| Vec::from_iter(series.iter().map(|it| it.1.clone())));
    assert_eq!(Vec::from_iter(met), Vec::from_iter(layouts.chunks(2)));
    assert_eq!(Contest::on_layouts(&rules, [], 7).unwrap_err(), ContestError::NoLayouts);
    assert_eq!(
        Contest::on_layouts(&Rules::shared(), layouts, 7).unwrap_err(),
        ContestError::BadLayout(1)
    );
}

#[test]
fn a_fault_forfeits_a_game_of_two_and_stops_a_game_alone() {
    let (rules, mut easy) = (Rules::classic(), Level::Easy.bot());
    let contest = Contest::between(&rules, 7).unwrap().alternating();
    let mut mute = Witness { is_mute: true, ..Witness::default() };
    let mut cheat = Witness { hides: Some(layout(&Rules::shared(), 1)), ..Witness::default() };
    let lost = run(&contest, 4, &mut [&mut mute, &mut easy]);
    assert_eq!((lost.losses(), lost.forfeits(), lost.opponent_forfeits()), (4, 4, 0));
    let both = lost.merge(run(&contest, 3, &mut [&mut easy, &mut cheat]));
    assert_eq!((both.wins(), both.forfeits(), both.opponent_forfeits()), (3, 4, 3));

    let alone = Contest::alone(&rules, 7).play(0, &mut [&mut mute], &mut Tally::default());
    assert_eq!(alone, Err(ContestError::Play(PlayError::NoShot(Player::First))));
}

#[test]
fn series_merge_to_the_same_tally_in_any_order() {
    let contest = Contest::between(&Rules::classic(), 7).unwrap().alternating();
    let contest = contest.in_series_of(3.try_into().unwrap());
    for level in Level::ALL {
        let whole = run(&contest, 8, &mut [&mut level.bot(), &mut Level::Hard.bot()]);
        let mut merged = Tally::default();
        for series in Vec::from_iter(contest.series(8)).into_iter().rev() {
            let (mut bot, mut hard, mut part) = (level.bot(), Level::Hard.bot(), Tally::default());
            for number in series {
                contest.play(number, &mut [&mut bot, &mut hard], &mut part).unwrap();
            }
            merged = merged.merge(part);
        }
        assert_eq!(merged, whole, "{level}");
    }
}

#[test]
fn a_comparison_holds_what_each_bot_does_alone_and_pairs_it_by_layout() {
    let contest = Contest::alone(&Rules::shared(), 7).in_series_of(4.try_into().unwrap());
    let compare = |levels: [Level; 2], numbers: std::ops::Range<u64>| {
        let ([mut first, mut second], mut both) = (levels.map(Level::bot), Comparison::default());
        numbers.for_each(|it| contest.compare(it, [&mut first, &mut second], &mut both).unwrap());
        both
    };
    let levels = [Level::Hard, Level::Easy];
    let [hard, easy] = levels.map(|level| run(&contest, 10, &mut [&mut level.bot()]));
    let both = compare(levels, 0..10);
    assert_eq!(both.tallies(), [&hard, &easy]);
    assert!((both.difference().value() - hard.shots().value() + easy.shots().value()).abs() < 1e-9);
    assert_eq!(compare(levels, 6..10).merge(compare(levels, 0..6)), both);

    let twins = compare([Level::Hard; 2], 0..10).difference();
    assert!(hard.shots().std_error() > 0.0 && (twins.value(), twins.std_error()) == (0.0, 0.0));
}
