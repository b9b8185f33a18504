//! The app with the main screen alone, which is small enough to be a first visit's first download.

fn main() {
    reversi_app::install(reversi_app::FIRST);
}
