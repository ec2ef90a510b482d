//! What a typed line means.

use battleship_core::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Fire(Tile),
    Cheat,
    Exit,
}

impl Command {
    /// Reads a trimmed line. A tile is two digits, the column and then the row.
    pub fn parse(line: &str) -> Option<Self> {
        let unbracketed = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        match unbracketed.unwrap_or(line).trim().as_bytes() {
            b"c" | b"C" => Some(Self::Cheat),
            b"x" | b"X" => Some(Self::Exit),
            [column @ b'0'..=b'9', between @ .., row @ b'0'..=b'9'] => {
                let tile = Tile::new(row - b'0', column - b'0');
                matches!(between.trim_ascii(), b"" | b",").then_some(Self::Fire(tile))
            }
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tile_is_column_then_row_in_any_usual_spelling() {
        for line in ["45", "4 5", "4,5", "4 , 5", "[45]", "[ 4,5 ]"] {
            assert_eq!(Command::parse(line), Some(Command::Fire(Tile::new(5, 4))), "{line}");
        }
    }

    #[test]
    fn anything_else_is_no_command() {
        for line in ["", "4", "456", "é", "4,,5", "[45", "-45", "4x5", "cx", "٤٥"] {
            assert_eq!(Command::parse(line), None, "{line}");
        }
    }
}
