//! Parts that know the game, and serve several screens.

mod chat;
pub mod coaching;
mod game_form;
mod person;
mod share;
mod terms;

pub use chat::Chat;
pub use game_form::GameForm;
pub use person::{avatar, record_tabs};
pub use share::{LinkToSend, Share, ShortShare, named, share_game};
pub use terms::{describe_terms, dotted, reach_text, side_name};
