//! Progress bars, drawn on standard error when that is a terminal.

use indicatif::{ProgressBar, ProgressStyle};

pub fn bar(total: u64, unit: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} {prefix}, {eta} left {msg}");
    ProgressBar::new(total).with_style(style.expect("the template is valid")).with_prefix(unit)
}
