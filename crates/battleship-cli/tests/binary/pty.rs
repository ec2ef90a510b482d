//! A program in a pseudo-terminal of 80x24, and the screen that it draws.

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use std::{
    io::{Read, Write},
    num::NonZeroU16,
    path::Path,
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

/// Only turns a hang into a failure. No test depends on how fast anything is.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    settings_at_start: String,
    was_taken_over: bool,
    /// Every byte so far.
    pub raw: Vec<u8>,
}

impl Pty {
    pub fn spawn(program: &Path, args: &[&str], variables: &[(&str, &str)]) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let settings_at_start = format!("{:?}", pair.master.get_termios());
        let mut command = CommandBuilder::new(program);
        command.args(args);
        command.cwd(env!("CARGO_MANIFEST_DIR"));
        command.env("TERM", "xterm-256color");
        ["COLORTERM", "NO_COLOR"].iter().for_each(|name| command.env_remove(name));
        variables.iter().for_each(|(name, value)| command.env(name, value));
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) =
            (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(read @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..read].to_vec());
            }
        });
        let [rows, columns] = [24, 80].map(|cells| NonZeroU16::new(cells).unwrap());
        let (keyboard, emulator) =
            (pair.master.take_writer().unwrap(), vt100::Parser::new(rows, columns, 0));
        Self {
            master: pair.master,
            child,
            keyboard,
            output,
            emulator,
            settings_at_start,
            was_taken_over: false,
            raw: Vec::new(),
        }
    }

    /// Takes in more output. `false` means that there will be no more.
    fn read(&mut self) -> bool {
        match self.output.recv_timeout(PATIENCE) {
            Ok(bytes) => {
                self.raw.extend(&bytes);
                for byte in bytes {
                    self.emulator.process(&[byte]);
                    self.was_taken_over |= self.reports_mouse();
                }
                true
            }
            Err(RecvTimeoutError::Disconnected) => false,
            Err(RecvTimeoutError::Timeout) => panic!("stuck at\n{}", self.text()),
        }
    }

    pub fn reports_mouse(&self) -> bool {
        self.emulator.screen().mouse_protocol_mode() != vt100::MouseProtocolMode::None
    }

    pub fn text(&self) -> String {
        self.emulator.screen().rows(0, 80).collect::<Vec<_>>().join("\n")
    }

    /// Waits until `label` is drawn, and returns its first cell.
    pub fn find(&mut self, label: &str) -> (usize, usize) {
        loop {
            let in_row =
                |(y, row): (usize, &str)| Some((row[..row.find(label)?].chars().count(), y));
            if let Some(cell) = self.text().lines().enumerate().find_map(in_row) {
                return cell;
            }
            assert!(self.read(), "no {label} on\n{}", self.text());
        }
    }

    /// Forgets what is drawn, as if another program had wiped it.
    pub fn wipe(&mut self) {
        self.emulator.process(b"\x1b[2J");
    }

    pub fn send(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    pub fn click_at(&mut self, (x, y): (usize, usize)) {
        self.send(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", x + 1, y + 1));
    }

    pub fn click(&mut self, label: &str) {
        let cell = self.find(label);
        self.click_at(cell);
    }

    pub fn signal(&self, name: &str) {
        let command = format!("kill -s {name} {}", self.child.process_id().unwrap());
        assert!(
            std::process::Command::new("sh").args(["-c", &command]).status().unwrap().success()
        );
    }

    /// Waits for the end, and checks that the terminal was taken over and is as it was before.
    pub fn wait_until_restored(&mut self) -> ExitStatus {
        while self.read() {}
        let screen = self.emulator.screen();
        assert!(self.was_taken_over && !self.reports_mouse());
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(format!("{:?}", self.master.get_termios()), self.settings_at_start);
        self.child.wait().unwrap()
    }
}
