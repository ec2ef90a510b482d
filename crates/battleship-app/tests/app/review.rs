use crate::*;
use battleship_bots::Odds;
use std::ops::ControlFlow;

fn finished(choices: &str) -> Match {
    let mut table = started(&setup(choices), 1);
    play_on(&mut table, 100);
    table.reveal_match().unwrap().clone()
}

#[test]
fn each_shot_is_judged_by_what_its_player_knew_before_its_move() {
    for choices in ["size=6", "rules=classic size=6 bot=hard", "rules=salvo size=6 bot=normal"] {
        let (played, mut steps) = (finished(choices), Vec::new());
        let review = Review::of(&played, |progress| {
            steps.push((progress.done(), progress.total()));
            ControlFlow::Continue(())
        });
        let (review, game) = (review.unwrap(), played.game());
        assert!(steps.is_sorted() && steps.last().is_some_and(|(done, total)| done == total));
        let mut view = View::opening(game.rules(), Player::First);
        let mut so_far = Game::new(game.rules(), game.reveal_layouts().to_vec()).unwrap();
        while let rest @ [first, ..] = &review.shots()[view.history().len()..] {
            let (shots, odds) = (
                &rest[..view.tiles_due().min(rest.len())],
                Odds::of(&so_far.view(first.shot().player())),
            );
            let best = so_far.legal_shots().map(|tile| odds.chance(tile)).fold(0.0, f64::max);
            assert!((first.best_chance() - best).abs() < 1e-9);
            for shot in shots {
                assert!(
                    shot.chance() == odds.chance(shot.shot().tile())
                        && shot.chance() <= shot.best_chance()
                );
                assert!(!review.board_before(shot).face(first.shot().tile()).is_shot());
            }
            view.observe_as(
                first.shot().player(),
                &Vec::from_iter(shots.iter().map(|it| (it.shot().tile(), it.shot().outcome()))),
            )
            .unwrap();
            let tiles = view.history().iter().map(|shot| shot.tile());
            so_far = Game::replay(game.rules(), game.reveal_layouts().to_vec(), tiles).unwrap();
        }
        let (verdict, own) = (
            review.verdicts()[0],
            review.shots().iter().filter(|it| it.shot().player() == Player::First),
        );
        assert!(
            (verdict.expected_hits() - own.map(ReviewedShot::chance).sum::<f64>()).abs() < 1e-9
        );
        assert!((game.rules().fleet().tile_count() as f64..36.0).contains(&verdict.expert_shots()));
        let losses =
            Vec::from_iter(review.worst(3).iter().map(|it| it.chance() - it.best_chance()));
        assert!(losses.len() == 3 && losses.is_sorted() && losses[2] < 0.0);
    }
}

#[test]
fn a_review_can_be_broken_off_at_its_start_among_the_shots_or_among_the_experts_games() {
    let played = finished("rules=classic size=6 bot=hard");
    for last in [0, 3, played.game().history().len() + 2] {
        let mut furthest = 0;
        let review = Review::of(&played, |progress| {
            furthest = progress.done();
            if furthest < last { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        assert_eq!((review.unwrap_err(), furthest), (ReviewError::BrokenOff, last));
    }
}
