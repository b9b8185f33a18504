//! The app with every screen.

fn main() {
    reversi_app::install(reversi_app::WHOLE);
}
