//! JSON files that name their format and its version.

use crate::{FileCause, lock::Lock, reading};
use battleship_core::printable;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;
use std::{collections::BTreeMap, path::Path};

#[derive(Debug)]
pub(crate) struct Format {
    pub name: &'static str,
    /// The field that holds the contents.
    pub key: &'static str,
    /// The one that is written, and the highest that is read.
    pub version: u64,
    pub max_bytes: u64,
}

#[derive(Deserialize)]
#[serde(expecting = "an object with a format and a version")]
struct Header {
    format: Option<String>,
    version: u64,
}

/// Fields as they stand in a file, so that those that we do not know survive to the letter.
pub(crate) type Fields = BTreeMap<String, Box<RawValue>>;

/// The JSON of a file, unless that is blank.
pub(crate) struct Contents(Option<Vec<u8>>);

impl Contents {
    /// `None` if the file is blank.
    pub fn parse<B: DeserializeOwned>(&self) -> Result<Option<B>, FileCause> {
        self.0.as_deref().map(serde_json::from_slice).transpose().map_err(damaged)
    }

    pub fn fields(&self) -> Result<Fields, FileCause> {
        Ok(self.parse()?.unwrap_or_default())
    }
}

/// A file's contents, ready to be serialised.
#[derive(Serialize)]
pub(crate) struct Stamped<B> {
    format: &'static str,
    version: u64,
    #[serde(flatten)]
    body: BTreeMap<&'static str, B>,
    #[serde(flatten)]
    others: Fields,
}

impl Format {
    /// `body` under its key, beside what else the `old` file held.
    pub fn stamp<B>(&self, body: B, mut old: Fields) -> Stamped<B> {
        old.retain(|key, _| !["format", "version", self.key].contains(&key.as_str()));
        Stamped {
            format: self.name,
            version: self.version,
            body: [(self.key, body)].into(),
            others: old,
        }
    }

    /// As [`Format::read`], with a missing file as a blank one.
    pub fn read_if_there(&self, path: &Path) -> Result<Contents, FileCause> {
        match self.read(path) {
            Err(FileCause::Missing) => Ok(Contents(None)),
            contents => contents,
        }
    }

    /// Replaces the file that `lock` holds, unless the new one could not be read back.
    pub fn write(&self, lock: &Lock, json: serde_json::Result<String>) -> Result<(), FileCause> {
        let text = json.map_err(|error| FileCause::Write(error.into()))? + "\n";
        if text.len() as u64 > self.max_bytes {
            return Err(FileCause::TooLarge(self.max_bytes));
        }
        lock.write(text.as_bytes())
    }

    /// Reads the file, and checks its format and version.
    pub fn read(&self, path: &Path) -> Result<Contents, FileCause> {
        let bytes = reading::read(path, self.max_bytes)?;
        let json = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&bytes);
        if json.trim_ascii().is_empty() {
            return Ok(Contents(None));
        }
        if json.starts_with(b"\xff\xfe") || json.starts_with(b"\xfe\xff") {
            return Err(FileCause::Damaged("it was saved as UTF-16; save it as UTF-8".into()));
        }
        let header: Header = serde_json::from_slice(json).map_err(damaged)?;
        if header.format.is_some_and(|name| name != self.name) {
            Err(FileCause::Damaged(format!("it is not a {} file", self.name)))
        } else if header.version > self.version {
            Err(FileCause::Newer(header.version))
        } else {
            Ok(Contents(Some(json.into())))
        }
    }
}

/// serde quotes the text that it did not expect, which may be long and hold anything.
fn damaged(error: serde_json::Error) -> FileCause {
    let reason = error.to_string();
    let reason = match reason.char_indices().nth(300) {
        Some((end, _)) => format!("{}… at line {}", &reason[..end], error.line()),
        None => reason,
    };
    FileCause::Damaged(printable(&reason).into_owned())
}
