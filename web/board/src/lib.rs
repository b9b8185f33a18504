//! The parts that show a game: board, hints, move list, sounds, words, and the line to the engine's worker.

pub mod board;
pub mod clock;
pub mod engine;
pub mod game;
pub mod hints;
pub mod host;
pub mod icon;
pub mod markup;
pub mod move_list;
pub mod narration;
pub mod pace;
pub mod picture;
pub mod playable;
pub mod player_bar;
pub mod ringo;
pub mod sound;
pub mod status;
pub mod stepper;
pub mod table;
pub mod typing;
pub mod words;

pub use reversi_words::text;
