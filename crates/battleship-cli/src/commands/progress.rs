//! The bar that a long command shows.

use indicatif::{ProgressBar, ProgressStyle};
use std::time::Duration;

/// indicatif hides it unless standard error is a terminal.
pub fn bar(length: u64, unit: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(&format!(
        "{{wide_bar}} {{human_pos}}/{{human_len}} {unit} in {{elapsed}}, {{eta}} left"
    ));
    let bar = ProgressBar::new(length).with_style(style.unwrap_or(ProgressStyle::default_bar()));
    // Without ticks it is first drawn when something is done, which may be a long while.
    bar.enable_steady_tick(Duration::from_millis(200));
    bar
}
