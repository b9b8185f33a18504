//! Saying what is wrong with a game that has come from outside.

use reversi_board::{text, words::Text};
use reversi_engine::{
    Position,
    internal::{Document, Fault, Record, read_link, salvage},
};

/// The sentence for the fields of a [`Fault`].
pub fn sentence(kind: &str, number: usize, written: &str, why: &str) -> Text {
    match kind {
        "move" => text!("fault-move", number = number, written = written, why = why),
        _ => text!("fault", kind = kind, number = number, written = written),
    }
}

/// The game in a link's parameters as far as it can be read, and what is wrong with the rest.
pub fn open_link(parameters: &str) -> (Document, Option<Text>) {
    read_link(parameters).map_or_else(
        |error| {
            let Fault { kind, number, text, why } = Fault::from(&error);
            let fault = match kind {
                "move" => text!("link-bad-move", fault = sentence(kind, number, &text, why)),
                "no-side" | "cells" | "setup" => text!("link-bad-position"),
                _ => sentence(kind, number, &text, why),
            };
            (salvage(&error).cloned().unwrap_or_else(|| Record::new(Position::start())).into(), Some(fault))
        },
        |document| (document, None),
    )
}
