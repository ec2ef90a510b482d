//! The review of a room's finished game, worked out once for all who ask.

use crate::{
    error::HttpError,
    limits::REVIEW_TIME,
    pool::{Lane, Pool},
};
use battleship_app::{Progress, Review};
use battleship_core::{GameId, Match};
use std::{
    ops::ControlFlow,
    sync::{Mutex, MutexGuard, PoisonError},
    time::Instant,
};
use tokio::sync::watch;

#[derive(Default)]
pub struct Reviews(Mutex<Option<(GameId, watch::Receiver<Work>)>>);

#[derive(Default)]
struct Work {
    progress: Option<Progress>,
    shots: Option<Review>,
    review: Option<Review>,
}

/// How much of a review to wait for.
#[derive(Clone, Copy)]
pub enum Part {
    Shots,
    Whole,
}

impl Work {
    fn part(&self, part: Part) -> Option<&Review> {
        match part {
            Part::Shots => self.shots.as_ref(),
            Part::Whole => self.review.as_ref(),
        }
    }
}

impl Reviews {
    fn latest(&self) -> MutexGuard<'_, Option<(GameId, watch::Receiver<Work>)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `None` until the work has begun.
    pub fn progress(&self, game: GameId) -> Option<Progress> {
        self.latest().as_ref().filter(|(of, _)| *of == game)?.1.borrow().progress
    }

    pub async fn of(&self, played: Match, part: Part, pool: &Pool) -> Result<Review, HttpError> {
        Review::check(&played)?;
        let mut work = self.join(played, pool)?;
        let done = work.wait_for(|work| work.part(part).is_some()).await.ok();
        done.and_then(|work| work.part(part).cloned()).ok_or_else(|| {
            HttpError::too_many(
                "This review would take too long here. Download the game, and review it in a terminal.",
            )
        })
    }

    /// Starts the work unless it is under way or done.
    fn join(&self, played: Match, pool: &Pool) -> Result<watch::Receiver<Work>, HttpError> {
        let mut latest = self.latest();
        if let Some((game, work)) = &*latest
            && *game == played.id()
            && (work.has_changed().is_ok() || work.borrow().review.is_some())
        {
            return Ok(work.clone());
        }
        let (ticket, (tell, work), asked) =
            (pool.ticket(Lane::Reviews)?, watch::channel(Work::default()), Instant::now());
        *latest = Some((played.id(), work.clone()));
        tokio::spawn(ticket.run(move || work_out(&played, &tell, asked)));
        Ok(work)
    }
}

fn work_out(played: &Match, tell: &watch::Sender<Work>, asked: Instant) {
    let begun = Instant::now();
    let go_on = |progress: Progress| {
        tell.send_modify(|work| work.progress = Some(progress));
        // The later steps are the slower, so this forecast is on the low side.
        let (spent, done) = (begun.elapsed(), progress.done().max(1) as f64);
        let is_hopeless =
            spent > REVIEW_TIME / 10 && spent.mul_f64(progress.total() as f64 / done) > REVIEW_TIME;
        match tell.is_closed() || is_hopeless || asked.elapsed() > REVIEW_TIME {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    };
    let Ok(shots) = Review::of_shots(played, go_on) else { return };
    tell.send_modify(|work| work.shots = Some(shots.clone()));
    let review = shots.with_expert(go_on);
    tell.send_modify(|work| work.review = review.ok());
}
