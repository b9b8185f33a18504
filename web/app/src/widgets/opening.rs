//! The names of openings, in the player's language.

use reversi_board::{text, words::Text};
use reversi_engine::internal::openings::Opening;

/// Messages choose by a name that has `_` for each space and apostrophe.
pub fn opening_name(opening: Opening) -> Text {
    let key = |sign| if matches!(sign, ' ' | '\'') { '_' } else { sign };
    text!("opening", name = opening.name().chars().map(key).collect::<String>())
}
