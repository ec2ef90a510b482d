//! Checking a layout, for the npm package.

use crate::text::{self, JsonResult, invalid, refused};
use wasm_bindgen::prelude::wasm_bindgen;

/// The canonical text of a `layout`.
#[wasm_bindgen]
pub fn check_layout(layout: &[u8], form: &str) -> JsonResult {
    const MOST_BYTES: usize = 1 << 20;
    let setup = text::form(form)?.setup().map_err(refused)?;
    if layout.len() > MOST_BYTES {
        return Err(invalid("a layout has at most 1 MiB"));
    }
    let parser = setup.parser().map_err(refused)?.default_size(setup.nearest_rules().size());
    Ok(parser.parse_bytes(layout).map_err(refused)?.to_string())
}
