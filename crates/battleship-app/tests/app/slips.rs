//! Finding the wrong answer behind a contradiction.

use crate::{
    assistant::{Typing, told},
    *,
};

#[test]
fn an_early_slip_is_listed_with_all_the_other_suspects() {
    let mut assistant = told("rules=russian", "");
    let mut lines = include_str!("../data/paper/early-slip.txt").lines();
    let refused = lines.find_map(|line| assistant.tell(line, Letters::Cyrillic).err()).unwrap();
    let message = refused.message(Letters::Cyrillic);
    assert!(message.contains("Б3 was"), "{message}");
    assert_eq!(message.matches(" was ").count(), refused.suspects().unwrap().len());
}

#[test]
fn the_new_answer_is_doubted_first_and_every_correction_changes_something() {
    let mut assistant = told("rules=russian", "B7 hit;B8 hit;B9 hit");
    let refused = assistant.say("B10 hit").unwrap_err();
    let remedies = refused.remedies(Letters::Rows);
    let labels = Vec::from_iter(remedies.iter().map(Remedy::label));
    assert!(labels[..2].contains(&"B10 was sunk, not a hit"), "{labels:?}");
    assert!(refused.suspects().unwrap().iter().all(|it| it.answer() != it.given()));

    let refused = assistant.say("correct B8 sunk").unwrap_err();
    assert!(
        refused.remedies(Letters::Rows).iter().all(|it| it.label() != "B8 was a hit, not sunk")
    );
}

/// Follows the advice in a game with one wrong answer. If that comes to light, returns its rank among
/// the suspects' tiles, from 0, and their number.
fn rank_of_a_slip(set: RuleSet, opening: &Assistant, seed: u64) -> Option<(usize, usize)> {
    let (mut assistant, mut random) = (opening.clone(), SeededRandom::new(seed));
    let mut game = Game::random(&set.rules().to_solo(), &mut random).unwrap();
    let (slip_at, mut slipped) = (random.next_u64() as usize % 30, None);
    while let Some(tile) = assistant.best().filter(|_| game.ending().is_none()) {
        let outcome = game.fire(tile).unwrap().outcome();
        let mut report = Report::new(tile, outcome.into());
        if game.history().len() == slip_at + 1 {
            let mut wrong = Vec::from(Answer::ALL);
            wrong.retain(|&answer| answer != report.answer);
            (report.answer, slipped) = (wrong[random.next_u64() as usize % 2], Some(tile));
        } else if report.answer == Answer::Sunk && set == RuleSet::Classic {
            report = report.about(outcome.ship());
        }
        let Err(refused) = assistant.apply(&[Command::Answer(report)]) else { continue };
        // A slip that is refused at once needs no search.
        let tiles = refused.suspect_tiles().filter(|_| slipped != Some(tile))?;
        return Some((tiles.iter().position(|&it| Some(it) == slipped).unwrap(), tiles.len()));
    }
    None
}

/// How many slips came to light later, and how many of those were first, and in the first three.
fn ranks(set: RuleSet, games: u64) -> [usize; 3] {
    let opening = Assistant::new(&set.rules()).unwrap();
    let ranks = Vec::from_iter((0..games).filter_map(|seed| rank_of_a_slip(set, &opening, seed)));
    let suspects = ranks.iter().map(|it| it.1).sum::<usize>() as f64 / ranks.len() as f64;
    let within = [usize::MAX, 1, 3].map(|most| ranks.iter().filter(|it| it.0 < most).count());
    println!("{set:?}: found, first, first three: {within:?}; {suspects:.1} suspects on average");
    within
}

#[test]
fn the_real_slip_is_always_listed_and_mostly_in_the_first_three() {
    let [found, _, first_three] = ranks(RuleSet::Classic, 40);
    assert!(found >= 10 && 2 * first_three > found);
}

#[test]
#[ignore = "it measures the figures of docs/performance.md, and takes minutes"]
fn the_rank_of_the_real_slip_over_many_games() {
    for set in [RuleSet::Classic, RuleSet::Russian] {
        let [found, _, first_three] = ranks(set, 500);
        assert!(2 * first_three > found);
    }
}
