//! Bytes to text, in the encodings that editors and spreadsheets save in.

use alloc::{borrow::Cow, string::String};

/// Windows-1252 from 0x80 to 0x9f. Every other byte has the number of its character.
const WINDOWS_1252: &str = "€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";

/// The text in `bytes`, or `None` if they are binary. A byte-order mark stays in the text.
pub(super) fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let text: Cow<'_, str> = match bytes {
        [0xff, 0xfe, 0, 0, ..] => utf32(bytes, u32::from_le_bytes)?.into(),
        [0, 0, 0xfe, 0xff, ..] => utf32(bytes, u32::from_be_bytes)?.into(),
        // Without a mark, the zero half of the first character gives UTF-16 away.
        [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => utf16(bytes, u16::from_le_bytes)?.into(),
        [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => utf16(bytes, u16::from_be_bytes)?.into(),
        _ => match str::from_utf8(bytes) {
            Ok(text) => text.into(),
            Err(_) => windows_1252(bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes)).into(),
        },
    };
    is_text(&text).then_some(text)
}

/// Whether `bytes`, which are text, were taken for Windows-1252 because they are no Unicode.
pub(super) fn is_legacy(bytes: &[u8]) -> bool {
    !bytes.contains(&0) && str::from_utf8(bytes).is_err()
}

/// A stray control character is a fault on its line. A NUL, or many of them, is another format.
fn is_text(text: &str) -> bool {
    let controls = text.chars().filter(|&c| c.is_control() && !c.is_whitespace() && c != '\x1b');
    !text.contains('\0') && controls.count() <= 4 + text.len() / 32
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (units, []) = bytes.as_chunks() else { return None };
    char::decode_utf16(units.iter().copied().map(unit)).map(Result::ok).collect()
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> Option<String> {
    let (units, []) = bytes.as_chunks() else { return None };
    units.iter().copied().map(unit).map(char::from_u32).collect()
}

fn windows_1252(bytes: &[u8]) -> String {
    let special = |byte: u8| WINDOWS_1252.chars().nth(byte.checked_sub(0x80)?.into());
    bytes.iter().map(|&byte| special(byte).unwrap_or(byte.into())).collect()
}
