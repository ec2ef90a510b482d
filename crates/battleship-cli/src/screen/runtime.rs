//! The event loop. Input, signals and finished jobs all come down one channel, so an idle screen
//! sleeps.

use super::{
    app::{App, Opening},
    message::{Job, Message},
    terminal::FullScreen,
    theme::Theme,
};
use crate::{failure::Failure, world::World};
use ratatui::crossterm::event::{self, Event, MouseEventKind};
use std::{
    io::{self, Write},
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::{Duration, Instant},
};

/// The least time from one shot to the computer's, so that a person can follow it.
const COMPUTERS_PACE: Duration = Duration::from_millis(700);

enum Wake {
    Message(Message),
    InputFailed(io::Error),
    #[cfg(unix)]
    Signal(i32),
}

pub fn run(opening: Opening, world: &World) -> Result<(), Failure> {
    let mut app = App::new(opening, world.clone(), Theme::detect());
    let (sender, receiver) = mpsc::channel();
    #[cfg(unix)]
    forward_signals(sender.clone())?;
    let stop = {
        let mut screen = FullScreen::enter()?;
        forward_input(sender.clone());
        event_loop(&mut app, &mut screen, &sender, &receiver)
    };
    let (farewell, closed) = app.close();
    match stop? {
        Some(Wake::InputFailed(error)) => return Err(error.into()),
        #[cfg(unix)]
        Some(Wake::Signal(signal)) => signal_hook::low_level::emulate_default_handler(signal)?,
        _ => farewell.iter().try_for_each(|farewell| writeln!(io::stdout(), "{farewell}"))?,
    }
    closed
}

/// Runs until the user quits, or something else stops it, which it returns.
fn event_loop(
    app: &mut App,
    screen: &mut FullScreen,
    sender: &Sender<Wake>,
    receiver: &Receiver<Wake>,
) -> io::Result<Option<Wake>> {
    let is_motion = |wake: &Wake| matches!(wake, Wake::Message(Message::Input(Event::Mouse(it))) if it.kind == MouseEventKind::Moved);
    let mut queued = None;
    while !app.has_quit {
        app.take_jobs().into_iter().for_each(|job| start(job, sender.clone()));
        // Input means what the screen showed, so each message is followed by a drawing.
        screen.0.draw(|frame| app.draw(frame))?;
        let Some(mut wake) = queued.take().or_else(|| receiver.recv().ok()) else { break };
        // Of a burst of pointer movements, only the last matters.
        while is_motion(&wake) && queued.is_none() {
            match receiver.try_recv() {
                Ok(next) if is_motion(&next) => wake = next,
                Ok(next) => queued = Some(next),
                Err(_) => break,
            }
        }
        match wake {
            Wake::Message(message) => app.update(message),
            stop => return Ok(Some(stop)),
        }
    }
    Ok(None)
}

fn start(job: Job, sender: Sender<Wake>) {
    thread::spawn(move || {
        let pace =
            if matches!(job, Job::ComputerMove(_)) { COMPUTERS_PACE } else { Duration::ZERO };
        let (start, message) = (Instant::now(), job.run());
        thread::sleep(pace.saturating_sub(start.elapsed()));
        let _ = sender.send(Wake::Message(message));
    });
}

fn forward_input(sender: Sender<Wake>) {
    let read =
        || event::read().map_or_else(Wake::InputFailed, |it| Wake::Message(Message::Input(it)));
    // The loop stops at a failure and drops the receiver, which ends this thread too.
    thread::spawn(move || while sender.send(read()).is_ok() {});
}

#[cfg(unix)]
fn forward_signals(sender: Sender<Wake>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::spawn(move || {
        signals.forever().all(|signal| sender.send(Wake::Signal(signal)).is_ok())
    });
    Ok(())
}
