//! Parts that know no game: buttons, fields, dialogs and notes.

mod data;
mod dialog;
mod fields;
mod form;
mod later;
mod note;
mod tools;

pub use data::{use_data, waiting};
pub use dialog::Dialog;
pub use fields::{file_button, segments, select, switch};
pub use form::{Filled, Form, password_field, text_field, work};
pub use later::Later;
pub use note::Note;
pub use tools::{button, tool, tool_link, use_arrow_keys, use_focus_rescue, use_keyboard_focus};
