//! crossterm sends even the sixteen named colours as 256-colour codes, which a terminal with only
//! sixteen does not know. This writes them as that terminal's own.

use std::io::{self, Write};

/// Collects a frame, and rewrites its colour codes when it is flushed.
pub struct NamedColours<W> {
    out: W,
    frame: Vec<u8>,
}

impl<W: Write> NamedColours<W> {
    pub fn new(out: W) -> Self {
        Self { out, frame: Vec::new() }
    }
}

impl<W: Write> Write for NamedColours<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.frame.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let frame = std::mem::take(&mut self.frame);
        let sequences =
            String::from_utf8_lossy(&frame).split("\x1b[").map(rewritten).collect::<Vec<_>>();
        self.out.write_all(sequences.join("\x1b[").as_bytes())?;
        self.out.flush()
    }
}

/// `text` starts with the parameters of an escape sequence, or is the start of the frame.
fn rewritten(text: &str) -> String {
    let (parameters, rest) =
        text.split_at(text.find(|c: char| !c.is_ascii_digit() && c != ';').unwrap_or(0));
    if !rest.starts_with('m') {
        return text.into();
    }
    let (numbers, mut codes): (Vec<&str>, Vec<String>) =
        (parameters.split(';').collect(), Vec::new());
    let mut left = &numbers[..];
    while let [first, others @ ..] = left {
        left = match left {
            [ground @ ("38" | "48"), "5", colour, others @ ..] => {
                let base = if *ground == "38" { 30 } else { 40 };
                codes.push(match colour.parse::<u8>() {
                    Ok(dark @ ..8) => (base + dark).to_string(),
                    Ok(bright @ ..16) => (base + 60 + bright - 8).to_string(),
                    _ => left[..3].join(";"),
                });
                others
            }
            _ => {
                codes.push((*first).into());
                others
            }
        };
    }
    codes.join(";") + rest
}
