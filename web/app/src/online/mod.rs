//! Live play and private messages, through Nostr relays. Only `service` and `nostr` need a browser. Times are in
//! milliseconds, except in what is stored or sent, which has seconds since 1970.

mod absence;
mod blocking;
mod clocks;
mod desk;
mod exchange;
mod letter;
mod mailbox;
mod news;
pub mod nostr;
mod outbox;
mod outlook;
mod presence;
mod refusal;
mod relay;
mod reports;
mod service;
#[cfg(test)]
mod tests;

pub use absence::Countdown;
pub use blocking::Dealings;
pub use exchange::Exchange;
pub use mailbox::Mailbox;
pub use news::News;
pub use outlook::{Outlook, Reach, Release, Trouble};
pub use service::Service;
