//! What a program did wrong, in words that follow its name.

use battleship_app::words;
use battleship_core::{ParseError, Refusal, printable};
use std::{fmt, process::ExitStatus, time::Duration};

const QUOTED_CHARS: usize = 200;
const QUOTED_LINES: usize = 10;

#[derive(Debug, thiserror::Error)]
pub enum Cause {
    #[error("was late: no answer within {} ms (is its line ended, and its output flushed?)", .0.as_millis())]
    Late(Duration),
    #[error("did not read its input within {} ms", .0.as_millis())]
    NotReading(Duration),
    #[error("gave a garbled answer: `{answer}` is not {expected}")]
    Garbled { answer: Quote, expected: &'static str },
    #[error("flooded its standard output with a line that was not asked for: `{0}`")]
    Unasked(Quote),
    #[error("flooded its standard output with a line of over 1 MiB")]
    OutputFlood,
    #[error("flooded its standard error with over 1 MiB for one answer")]
    ErrorFlood,
    #[error("gave an illegal answer: {} instead of {due}", words::counted(*named, "tile"))]
    TileCount { named: usize, due: usize },
    #[error("gave an illegal answer, `{0}`: {1} (row*column counts from 1)")]
    IllegalShot(Quote, Refusal),
    #[error("gave an illegal layout: {}", .0.to_string().replace('\n', "; "))]
    IllegalLayout(ParseError),
    #[error("closed its standard output without an answer")]
    Closed,
    #[error("crashed or ended without an answer ({0})")]
    Ended(ExitStatus),
}

pub struct Fault {
    pub cause: Cause,
    /// The end of its standard error.
    pub errors: Vec<u8>,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.cause)?;
        let errors = String::from_utf8_lossy(&self.errors);
        let lines = Vec::from_iter(errors.trim_end().lines());
        if !lines.is_empty() {
            f.write_str("\n  its standard error ends:")?;
        }
        for line in &lines[lines.len().saturating_sub(QUOTED_LINES)..] {
            match line.char_indices().nth_back(QUOTED_CHARS) {
                Some((from, _)) => write!(f, "\n  | …{}", printable(&line[from..]))?,
                None => write!(f, "\n  | {}", printable(line))?,
            }
        }
        Ok(())
    }
}

/// The printable start of a line that a program wrote.
#[derive(Debug)]
pub struct Quote(String);

impl Quote {
    pub fn of(line: &[u8]) -> Self {
        let line = String::from_utf8_lossy(line.trim_ascii_end());
        Self(match line.char_indices().nth(QUOTED_CHARS) {
            Some((end, _)) => format!("{}…", printable(&line[..end])),
            None => printable(&line).into_owned(),
        })
    }
}

impl fmt::Display for Quote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
