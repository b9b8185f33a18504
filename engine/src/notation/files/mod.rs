//! Files of games, in the formats of other programs and sites.

mod archive;
mod bounds;
mod bytes;
mod date;
mod egaroucid;
mod ending;
mod escape;
mod extras;
mod facts;
mod fen;
mod format;
mod ggf;
mod grid;
mod json;
mod lines;
mod parsing;
mod pgn;
mod pieces;
mod printed;
mod properties;
mod prose;
mod quest;
mod ringo;
mod sgf;
mod sheet;
#[cfg(test)]
mod tests;
mod variant;
mod wthor;

pub use archive::{AnyParsed, Archive, Parsed};
pub use bytes::{NotText, encodings};
pub use date::calendar;
pub use format::{Format, Omissions};
pub use wthor::{Names, is_wthor};
