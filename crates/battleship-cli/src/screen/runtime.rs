//! The event loop. Input, signals and finished jobs all come down one channel.

use super::{
    app::{App, Opening},
    message::{Job, Message},
    terminal::FullScreen,
    theme::Theme,
};
use crate::{colours::Colours, failure::Failure, world::World};
use ratatui::crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers, MouseEventKind};
use std::{
    io::{self, IsTerminal, Write},
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::Duration,
};

/// How often it looks whether the terminal is still there. A terminal can close without a signal,
/// and crossterm then reads for ever.
const HEARTBEAT: Duration = Duration::from_millis(500);

enum Wake {
    Message(Message),
    Redraw,
    #[cfg(unix)]
    Suspend(suspending::Asker),
    Stop(Stop),
}

enum Stop {
    InputFailed(io::Error),
    #[cfg(unix)]
    Signal(i32),
}

pub fn run(opening: Opening, world: &World) -> Result<(), Failure> {
    let mut app = App::new(opening, world.clone(), Theme(Colours::detect()));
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
        Some(Stop::InputFailed(error)) => return Err(error.into()),
        #[cfg(unix)]
        Some(Stop::Signal(signal)) => signal_hook::low_level::emulate_default_handler(signal)?,
        None => farewell.iter().try_for_each(|farewell| writeln!(io::stdout(), "{farewell}"))?,
    }
    closed
}

/// Runs until the user quits, or something else stops it, which it returns.
fn event_loop(
    app: &mut App,
    screen: &mut FullScreen,
    sender: &Sender<Wake>,
    receiver: &Receiver<Wake>,
) -> io::Result<Option<Stop>> {
    let is_motion = |wake: &Wake| {
        matches!(wake, Wake::Message(Message::Input(Event::Mouse(it)))
            if matches!(it.kind, MouseEventKind::Moved | MouseEventKind::Drag(_)))
    };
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
            Wake::Redraw => screen.take_over()?,
            #[cfg(unix)]
            Wake::Suspend(asker) => suspending::suspend(screen, asker)?,
            Wake::Stop(stop) => return Ok(Some(stop)),
        }
    }
    Ok(None)
}

fn start(job: Job, sender: Sender<Wake>) {
    thread::spawn(move || {
        if let Job::Pause(pause, _) = job {
            thread::sleep(pause);
        }
        job.run(|message| drop(sender.send(Wake::Message(message))));
    });
}

fn forward_input(sender: Sender<Wake>) {
    let next = || {
        while !event::poll(HEARTBEAT)? {
            if !io::stdin().is_terminal() {
                return Err(io::Error::other("the terminal was closed"));
            }
        }
        event::read()
    };
    let wake = move || next().map_or_else(|error| Wake::Stop(Stop::InputFailed(error)), wake_for);
    // The loop stops at a failure and drops the receiver, which ends this thread too.
    thread::spawn(move || while sender.send(wake()).is_ok() {});
}

/// Raw mode hands over the keys that the terminal would otherwise act on itself.
fn wake_for(event: Event) -> Wake {
    let control = match event {
        Event::Key(key)
            if key.modifiers == KeyModifiers::CONTROL && key.kind != KeyEventKind::Release =>
        {
            Some(key.code)
        }
        _ => None,
    };
    match control {
        Some(KeyCode::Char('l')) => Wake::Redraw,
        #[cfg(unix)]
        Some(KeyCode::Char('z')) => Wake::Suspend(suspending::Asker::Key),
        _ => Wake::Message(Message::Input(event)),
    }
}

#[cfg(unix)]
fn forward_signals(sender: Sender<Wake>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
    let wake_for = |signal| match signal {
        SIGTSTP => Wake::Suspend(suspending::Asker::Signal),
        SIGCONT => Wake::Redraw,
        _ => Wake::Stop(Stop::Signal(signal)),
    };
    thread::spawn(move || signals.forever().all(|signal| sender.send(wake_for(signal)).is_ok()));
    Ok(())
}

#[cfg(unix)]
mod suspending {
    use super::FullScreen;
    use rustix::process::{
        Signal, getpgrp, getpid, getsid, kill_current_process_group, kill_process,
    };
    use std::io;

    pub enum Asker {
        Key,
        Signal,
    }

    /// The key stops the whole job, as the terminal would, and a signal only this process.
    pub fn suspend(screen: &mut FullScreen, asker: Asker) -> io::Result<()> {
        match asker {
            // No shell runs this job, so nothing could bring it back.
            Asker::Key if getsid(None) == Ok(getpgrp()) => Ok(()),
            Asker::Key => screen.suspend(|| Ok(kill_current_process_group(Signal::STOP)?)),
            Asker::Signal => screen.suspend(|| Ok(kill_process(getpid(), Signal::STOP)?)),
        }
    }
}
