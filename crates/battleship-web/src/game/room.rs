//! One game in memory: it takes changes one at a time, stores each, and then tells everybody.

use super::{
    keys::{Holder, Role, Side},
    party::Party,
    presence::Presence,
    services::Services,
};
use crate::{
    database::{Revision, StoreError},
    pool::{Lane, Ticket},
    refusal::Refusal,
    request::Move,
    token::{Digest, RoomId},
};
use battleship_app::{Action, Reply, words};
use battleship_bots::Level;
use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};
use tokio::sync::{Mutex as Turnstile, watch};

/// How long a request waits for the computer's reply, before it is answered without.
const REPLY_TIME: Duration = Duration::from_secs(10);
const RETRY_TIME: Duration = Duration::from_secs(2);

/// A game as it stands.
pub struct Attendance {
    pub party: Party,
    pub revision: Revision,
    presence: Presence,
    claim_after: Duration,
    /// The store holds another state of the game, so this one is to be read again.
    is_stale: bool,
}

impl Attendance {
    pub fn is_here(&self, side: Side) -> bool {
        self.presence.absence(side).is_none()
    }

    /// How long until `side` may claim the game, if the other is away on their turn.
    pub fn claim_in(&self, side: Side) -> Option<Duration> {
        let away = self.presence.absence(side.other())?;
        self.party.waits_for_friend(side).then(|| self.claim_after.saturating_sub(away))
    }

    pub fn is_stale(&self) -> bool {
        self.is_stale
    }

    fn check_claim(&self, side: Side) -> Result<(), Refusal> {
        match self.claim_in(side) {
            Some(Duration::ZERO) => Ok(()),
            Some(left) => Err(Refusal::conflict(format!(
                "The game can be claimed in {}.",
                words::counted(left.as_secs() as usize + 1, "second")
            ))),
            None => Err(Refusal::conflict(
                "A game can be claimed only from a friend who is away on their turn.",
            )),
        }
    }
}

pub struct Room {
    id: RoomId,
    services: Arc<Services>,
    state: Mutex<Attendance>,
    changing: Turnstile<()>,
    thinking: Arc<Turnstile<()>>,
    news: watch::Sender<()>,
}

/// An open socket. Its role counts as here until it is dropped.
pub struct Visit {
    room: Arc<Room>,
    role: Role,
}

impl Room {
    pub(super) fn new(
        id: RoomId,
        (party, revision): (Party, Revision),
        unseen_since: Instant,
        services: Arc<Services>,
    ) -> Arc<Self> {
        let (presence, claim_after) = (Presence::new(unseen_since), services.limits.claim_after);
        let state = Attendance { party, revision, presence, claim_after, is_stale: false }.into();
        let (changing, thinking, news) = Default::default();
        Arc::new(Self { id, services, state, changing, thinking, news })
    }

    /// Hold it only briefly.
    pub fn now(&self) -> MutexGuard<'_, Attendance> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Wakes whenever the game changes, or a player comes or goes.
    pub fn news(&self) -> watch::Receiver<()> {
        self.news.subscribe()
    }

    pub fn admit(&self, digest: Digest) -> Result<Holder, Refusal> {
        let mut now = self.now();
        let holder = now.party.keys().holder(digest)?;
        now.presence.note_request(holder.role().unwrap_or(Role::Spectator));
        Ok(holder)
    }

    pub fn visit(self: &Arc<Self>, role: Role) -> Result<Visit, Refusal> {
        let mut now = self.now();
        now.presence.arrive(role)?;
        if role != Role::Spectator && now.presence.sockets(role) == 1 {
            self.news.send_replace(());
        }
        Ok(Visit { room: self.clone(), role })
    }

    pub(super) fn quiet_for(&self) -> Duration {
        self.now().presence.quiet_for()
    }

    /// Makes a seat's move, unless it was meant for another `round`.
    pub async fn play(
        self: &Arc<Self>,
        side: Side,
        round: Option<u32>,
        asked: Move,
    ) -> Result<Option<Reply>, Refusal> {
        let is_slow = matches!(asked, Move::Table(Action::Fill) | Move::Rematch(_));
        let ticket = is_slow.then(|| self.services.pool.ticket(Lane::Layouts)).transpose()?;
        let room = self.clone();
        let play = move |party: &mut Party| {
            if round.is_some_and(|round| round != party.table().round()) {
                return Err(Refusal::conflict("That was meant for an earlier game."));
            }
            if matches!(asked, Move::Claim) {
                room.now().check_claim(side)?;
            }
            party.play(side, asked)
        };
        self.change(ticket, play).await
    }

    /// Applies `change` to a copy of the game, on the pool if there is a `ticket`. The copy takes
    /// the game's place once it is stored.
    pub async fn change<T: Send + 'static>(
        self: &Arc<Self>,
        ticket: Option<Ticket>,
        change: impl FnOnce(&mut Party) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let room = self.clone();
        // As a task of its own, a request that is broken off cannot leave the store ahead of us.
        let task = tokio::spawn(async move {
            let _alone = room.changing.lock().await;
            let mut copy = room.now().party.copy()?;
            let work = move || change(&mut copy).map(|answer| (copy, answer));
            let (changed, answer) = match ticket {
                Some(ticket) => ticket.run(work).await??,
                None => work()?,
            };
            room.commit(changed).await.map(|()| answer)
        });
        task.await.map_err(|_| Refusal::broken())?
    }

    async fn commit(&self, changed: Party) -> Result<(), Refusal> {
        let from = self.now().revision;
        let stored = self.services.database.update(self.id, changed.to_json()?, from).await;
        if stored == Err(StoreError::Overtaken) {
            self.now().is_stale = true;
            self.news.send_replace(());
        }
        stored?;
        let changed = self.services.scored(changed).await?;
        let mut now = self.now();
        (now.party, now.revision) = (changed, from.next());
        now.presence.note_change();
        self.news.send_replace(());
        Ok(())
    }

    /// Lets the computer move if it is due, and waits a while for it.
    pub async fn await_computer(self: &Arc<Self>) {
        let mut news = self.news();
        self.wake_computer();
        let moved =
            async { while self.now().party.is_computer_due() && news.changed().await.is_ok() {} };
        let _ = tokio::time::timeout(REPLY_TIME, moved).await;
    }

    pub fn wake_computer(self: &Arc<Self>) {
        if !self.now().party.is_computer_due() {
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

    async fn move_computer(self: &Arc<Self>) -> Result<(), Refusal> {
        loop {
            let Some(job) = self.now().party.computer_job() else { return Ok(()) };
            let lane = if job.level() >= Level::Expert { Lane::DeepBots } else { Lane::QuickBots };
            let chosen = self.services.pool.ticket(lane)?.run(|| job.run()).await?;
            self.change(None, |party| party.play_computer(chosen)).await?;
        }
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        let mut now = self.room.now();
        now.presence.leave(self.role);
        if self.role != Role::Spectator && now.presence.sockets(self.role) == 0 {
            self.room.news.send_replace(());
        }
    }
}
