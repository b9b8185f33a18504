//! Live play and private messages, through Nostr relays.

mod letter;
mod outbox;
mod post;
mod postmarks;
mod service;
#[cfg(test)]
mod tests;

pub use post::{PATIENCE, Post};
pub use service::{Reach, Service};
