//! The element as most pages need it.

fn main() {
    reversi_embed::install(None);
}
