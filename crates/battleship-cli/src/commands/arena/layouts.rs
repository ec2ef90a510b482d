//! Reads the folder of `--layouts`.

use crate::failure::Failure;
use battleship_core::{Layout, LayoutParser, Letters, Rules, printable};
use battleship_store::LayoutFile;
use std::{
    fs, io,
    path::{Path, PathBuf},
};

/// The layouts in `folder`, in name order. There is at least one.
pub fn read(folder: &Path, rules: &Rules, letters: Letters) -> Result<Vec<Layout>, Failure> {
    let refused =
        |why: &str| Failure::Refused(format!("{}: {why}", printable(&folder.to_string_lossy())));
    let files = files(folder).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => refused("no such folder"),
        io::ErrorKind::NotADirectory => refused("this is a file; --layouts takes a folder of them"),
        _ => refused(&format!("cannot read the folder: {error}")),
    })?;
    if files.is_empty() {
        return Err(refused("this folder holds no layout file"));
    }
    let parser = LayoutParser::for_rules(rules).default_size(rules.size()).letters(letters);
    files.into_iter().map(|file| Ok(LayoutFile::new(file).read(&parser)?)).collect()
}

/// Without folders, and the hidden files that editors and file managers leave.
fn files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if !entry.file_name().as_encoded_bytes().starts_with(b".") && !entry.path().is_dir() {
            files.push(entry.path());
        }
    }
    files.sort();
    Ok(files)
}
