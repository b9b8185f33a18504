//! Files of games, in the formats of other programs and sites.

mod archive;
mod bounds;
mod date;
mod escape;
mod format;
mod ggf;
mod lines;
mod parsing;
mod pgn;
mod printed;
mod properties;
mod prose;
mod quest;
mod sgf;
mod sheet;
#[cfg(test)]
mod tests;
mod wthor;

pub use archive::{Archive, Entry};
pub use format::Format;
pub use wthor::{Names, is_wthor};
