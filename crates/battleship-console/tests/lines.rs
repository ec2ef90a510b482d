//! Reading lines of any bytes.

use battleship_console::read_line;
use std::io::{self, BufReader, Read};

#[test]
fn any_bytes_make_lines_and_a_huge_one_is_not_kept() {
    let huge = io::repeat(b'4').take(10_000_000);
    let bytes = "\u{feff} 45 \r\n".as_bytes().chain(huge).chain(&b"\n\xff\n\nx"[..]);
    let mut input = BufReader::new(bytes);
    let lines: Vec<_> = std::iter::from_fn(|| read_line(&mut input).unwrap()).collect();
    assert_eq!(lines, ["45", "…", "�", "", "x"]);
}
