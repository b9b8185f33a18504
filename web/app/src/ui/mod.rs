//! Parts that several features show.

mod data;
mod dialog;
mod fields;
mod game_form;
mod note;
mod share;
mod tools;

pub use data::{use_data, waiting};
pub use dialog::Dialog;
pub use fields::{segments, select, switch};
pub use game_form::GameForm;
pub use note::Note;
pub use share::{Share, ShortShare, named};
pub use tools::{button, tool, tool_link, use_arrow_keys, use_focus_rescue, use_keyboard_focus};
