//! The `--threads` of the commands that run one search at a time.

use std::num::NonZeroU8;

use anyhow::Result;
use reversi_engine::Engine;

#[derive(clap::Args, Clone, Copy)]
pub struct Threads {
    /// How many threads share each search, up to 255. Exact scores are the same with any number
    #[arg(long, value_name = "N", default_value = "1")]
    threads: NonZeroU8,
}

impl Threads {
    pub fn engine(self, weights: &[u8]) -> Result<Engine> {
        let mut engine = Engine::new(weights)?;
        engine.set_threads(self.threads.into());
        Ok(engine)
    }
}
