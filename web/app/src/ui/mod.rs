//! Parts that several features show.

mod dialog;
mod fields;
mod game_form;
mod note;

pub use dialog::Dialog;
pub use fields::{segments, select, switch};
pub use game_form::GameForm;
pub use note::Note;
