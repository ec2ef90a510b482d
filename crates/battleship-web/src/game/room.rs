//! One game in memory: it takes changes one at a time, stores each, and then tells everybody.

use super::{keys::Role, record::Record, reviews::Reviews, services::Services, state::RoomState};
use crate::{
    database::{Revision, StoreError},
    error::HttpError,
    pool::{Lane, Ticket},
    token::RoomId,
};
use battleship_app::{
    Side,
    json::{Applied, Request},
};
use battleship_bots::SharedCache;
use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};
use tokio::sync::{Mutex as Turnstile, watch};

/// How long a request waits for the computer's reply, before it is answered without.
const REPLY_TIME: Duration = Duration::from_secs(10);
const RETRY_TIME: Duration = Duration::from_secs(2);

pub struct Room {
    id: RoomId,
    services: Arc<Services>,
    state: Mutex<RoomState>,
    changing: Turnstile<()>,
    thinking: Arc<Turnstile<()>>,
    news: watch::Sender<()>,
    pub reviews: Reviews,
}

/// An open socket. Its role counts as here until it is dropped.
pub struct Visit {
    room: Arc<Room>,
    role: Role,
}

impl Room {
    pub(super) fn new(
        id: RoomId,
        (record, revision): (Record, Revision),
        unseen_since: Instant,
        services: Arc<Services>,
    ) -> Arc<Self> {
        let state =
            RoomState::new(record, revision, unseen_since, services.limits.claim_after).into();
        let (changing, thinking, news, reviews) = Default::default();
        Arc::new(Self { id, services, state, changing, thinking, news, reviews })
    }

    /// Hold it only briefly.
    pub fn now(&self) -> MutexGuard<'_, RoomState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Wakes whenever the game changes, or a player comes or goes.
    pub fn news(&self) -> watch::Receiver<()> {
        self.news.subscribe()
    }

    /// Notes a request of `side`: a program that plays without a socket is not away while it keeps
    /// asking. Whoever counts down to a claim is told.
    pub fn hear_from(&self, side: Side) {
        let mut now = self.now();
        now.presence().hear_from(side);
        let presence = *now.presence();
        if now.record.party.claim_in(side.other(), &presence).is_some() {
            self.news.send_replace(());
        }
    }

    pub fn visit(self: &Arc<Self>, role: Role) -> Result<Visit, HttpError> {
        if self.now().connect(role)? {
            self.news.send_replace(());
        }
        Ok(Visit { room: self.clone(), role })
    }

    pub async fn apply(
        self: &Arc<Self>,
        side: Side,
        request: Request,
    ) -> Result<Applied, HttpError> {
        if !request.is_change() {
            let mut now = self.now();
            let presence = *now.presence();
            return Ok(request.apply(&mut now.record.party, side, &presence)?);
        }
        let ticket = request
            .draws_layouts()
            .then(|| self.services.pool.ticket(Lane::Layouts))
            .transpose()?;
        let room = self.clone();
        let apply = move |record: &mut Record| {
            let presence = *room.now().presence();
            Ok(request.apply(&mut record.party, side, &presence)?)
        };
        self.change(ticket, apply).await
    }

    /// Applies `change` to a copy of the game, on the pool if there is a `ticket`. The copy takes
    /// the game's place once it is stored.
    pub async fn change<T: Send + 'static>(
        self: &Arc<Self>,
        ticket: Option<Ticket>,
        change: impl FnOnce(&mut Record) -> Result<T, HttpError> + Send + 'static,
    ) -> Result<T, HttpError> {
        let room = self.clone();
        // As a task of its own, a request that is broken off cannot leave the store ahead of us.
        let task = tokio::spawn(async move {
            let _alone = room.changing.lock().await;
            let mut copy = room.now().record.copy();
            let work = move || change(&mut copy).map(|answer| (copy, answer));
            let (changed, answer) = match ticket {
                Some(ticket) => ticket.run(work).await??,
                None => work()?,
            };
            room.commit(changed).await.map(|()| answer)
        });
        task.await.map_err(|_| HttpError::broken())?
    }

    async fn commit(&self, mut changed: Record) -> Result<(), HttpError> {
        let from = self.now().revision;
        let stored = self.services.database.update(self.id, changed.take_row()?, from).await;
        if stored == Err(StoreError::Overtaken) {
            self.now().is_stale = true;
            self.news.send_replace(());
        }
        stored?;
        let changed = self.services.scored(changed).await?;
        let mut now = self.now();
        (now.record, now.revision) = (changed, from.next());
        now.presence().note_change();
        self.news.send_replace(());
        Ok(())
    }

    /// Lets the computer move if it is due, and waits a while for it.
    pub async fn await_computer(self: &Arc<Self>) {
        let mut news = self.news();
        self.wake_computer();
        let moved = async {
            while self.now().record.party.is_computer_due() && news.changed().await.is_ok() {}
        };
        let _ = tokio::time::timeout(REPLY_TIME, moved).await;
    }

    pub fn wake_computer(self: &Arc<Self>) {
        if !self.now().record.party.is_computer_due() {
            return;
        }
        let Ok(thinking) = self.thinking.clone().try_lock_owned() else { return };
        let room = self.clone();
        tokio::spawn(async move {
            let outcome = room.move_computer().await;
            drop(thinking);
            if outcome.is_err() {
                tokio::time::sleep(RETRY_TIME).await;
            }
            // A person may have moved since we last looked, and found us still thinking. After a
            // failure, it is worth trying again only while somebody watches.
            if outcome.is_ok() || room.news.receiver_count() > 0 {
                room.wake_computer();
            }
        });
    }

    async fn move_computer(self: &Arc<Self>) -> Result<(), HttpError> {
        loop {
            let Some(job) = self.now().record.party.table_mut().computer_job() else {
                return Ok(());
            };
            let lane = if job.is_heavy() { Lane::HeavyBots } else { Lane::QuickBots };
            let chosen = self
                .services
                .pool
                .ticket(lane)?
                .run(|| job.sharing(SharedCache::get()).run())
                .await?;
            let play = |record: &mut Record| match record
                .party
                .table_mut()
                .play_computer(chosen)
                .is_empty()
            {
                true => Err(HttpError::conflict("The game has moved on.")),
                false => Ok(()),
            };
            self.change(None, play).await?;
        }
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        if self.room.now().disconnect(self.role) {
            self.room.news.send_replace(());
        }
    }
}
