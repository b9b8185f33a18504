//! Parts that know no game: buttons, fields, dialogs and notes.

mod data;
mod dialog;
mod fields;
mod form;
mod keys;
mod later;
mod latest;
mod note;
mod place;
mod task;
mod tools;

pub use data::{use_data, waiting};
pub use dialog::{Dialog, use_question};
pub use fields::{file_button, files_button, pick, search_field, segments, select, some_segments, switch, typed};
pub use form::{Filled, Form, password_field, text_field, work};
pub use keys::{use_arrow_keys, use_undo_keys};
pub use later::Later;
pub use latest::use_latest;
pub use note::Note;
pub use place::{recall, use_place};
pub use task::{Task, progress, use_task};
pub use tools::{button, stepping_tool, tool, tool_link, undo_tools, use_focus_rescue, use_keyboard_focus};
