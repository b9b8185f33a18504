//! Parts that several features show.

mod chat;
mod data;
mod dialog;
mod fields;
mod form;
mod game_form;
mod note;
mod person;
mod share;
mod terms;
mod tools;

pub use chat::Chat;
pub use data::{use_data, waiting};
pub use dialog::Dialog;
pub use fields::{file_button, segments, select, switch};
pub use form::{Filled, Form, password_field, text_field, work};
pub use game_form::GameForm;
pub use note::Note;
pub use person::{avatar, record_tabs};
pub use share::{LinkToSend, Share, ShortShare, named, share_game};
pub use terms::{describe_terms, dotted, reach_text, side_name};
pub use tools::{button, tool, tool_link, use_arrow_keys, use_focus_rescue, use_keyboard_focus};
