//! Live play and private messages, through Nostr relays.

mod letter;
mod mailbox;
mod news;
pub mod nostr;
mod outbox;
mod presence;
#[cfg(test)]
mod relay_tests;
mod service;
#[cfg(test)]
mod tests;

pub use mailbox::Mailbox;
pub use news::News;
pub use service::{Reach, Service};
