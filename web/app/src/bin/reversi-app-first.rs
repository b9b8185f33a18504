//! The app with the main screen alone, which is small enough to be a first visit's first download.

fn main() {
    reversi_app::install(reversi_app::FIRST);
}

/// Its code is 3 kB smaller, gzipped, than that of the default allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();
