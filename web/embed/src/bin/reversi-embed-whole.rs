//! The element with what only some boards need, and only they download.

fn main() {
    reversi_embed::install(Some(reversi_embed::EXTRAS));
}
