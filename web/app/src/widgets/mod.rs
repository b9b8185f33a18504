//! Parts that know the game, and serve several screens.

mod chat;
mod clock;
pub mod coaching;
mod game_form;
mod opening;
mod person;
mod share;
mod terms;

pub use chat::Chat;
pub use clock::clock_face;
pub use game_form::GameForm;
pub use opening::opening_name;
pub use person::{avatar, record_tabs};
pub use share::{LinkToSend, Share, ShortShare, named, share_game};
pub use terms::{describe_terms, dotted, reach_text, side_name};
