//! The bar that a long command shows.

use indicatif::{ProgressBar, ProgressStyle};

/// indicatif hides it unless standard error is a terminal.
pub fn bar(length: u64, unit: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(&format!(
        "{{wide_bar}} {{human_pos}}/{{human_len}} {unit}, {{eta}} left"
    ));
    ProgressBar::new(length).with_style(style.unwrap_or(ProgressStyle::default_bar()))
}
