#![doc = include_str!("../README.md")]

use battleship_core::printable;
use battleship_store::FileError;
use std::{
    env,
    io::{self, BufRead, IsTerminal, Read, Write},
};

/// More than any move, name or path needs.
const MAX_LINE_BYTES: u64 = 4096;

/// Reads one line, trimmed, or `None` at the end of input.
///
/// Bytes that are not UTF-8 become `�`. A line too long to mean anything is skipped without being
/// stored, and reads as `…`.
pub fn read_line(input: &mut (impl BufRead + ?Sized)) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    let read = (&mut *input).take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)?;
    if read as u64 == MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some("…".into()));
    }
    let line = String::from_utf8_lossy(&bytes);
    Ok((read > 0).then(|| line.trim_start_matches('\u{feff}').trim().into()))
}

/// Whether `stream` is a terminal that acts on escape codes. On Windows this turns them on.
pub fn takes_escapes(stream: &impl IsTerminal) -> bool {
    stream.is_terminal()
        && env::var_os("TERM").is_none_or(|term| term != "dumb")
        // Terminals that are not Windows consoles, such as mintty, need no switch and set TERM.
        && (anstyle_query::windows::enable_ansi_colors() != Some(false) || env::var_os("TERM").is_some())
}

/// Whether `stream` is a terminal whose user wants colour.
pub fn wants_colour(stream: &impl IsTerminal) -> bool {
    takes_escapes(stream) && !anstyle_query::no_color()
}

/// Writes each line of `text`, made printable, to standard error, which may be closed.
pub fn complain(text: &str) {
    let lines: String = text.lines().map(|line| printable(line).into_owned() + "\n").collect();
    let _ = io::stderr().write_all(lines.as_bytes());
}

/// Writes the report of `error` to standard error, in colour if that is wanted.
pub fn complain_of_file(error: &FileError) {
    let report = if wants_colour(&io::stderr()) { error.coloured_report() } else { error.report() };
    let _ = writeln!(io::stderr(), "{report}");
}

/// Makes a write past the limit on a file's size fail, where it would kill the process.
pub fn outlive_file_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
}
