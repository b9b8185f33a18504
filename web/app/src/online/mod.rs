//! Live play and private messages, through Nostr relays.

mod letter;
mod outbox;
mod post;
mod postmarks;
#[cfg(test)]
mod relay_tests;
mod service;
#[cfg(test)]
mod tests;

pub use post::Post;
pub use postmarks::Postmarks;
pub use service::{Reach, Service};
