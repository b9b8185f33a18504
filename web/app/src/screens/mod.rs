//! A module for each screen. What two of them need is in a layer below.

pub mod analysis;
pub mod backup;
pub mod duel;
pub mod editor;
pub mod history;
pub mod import;
pub mod insights;
pub mod learn;
pub mod library;
pub mod lobby;
pub mod openings;
pub mod play;
pub mod players;
pub mod practice;
pub mod print;
pub mod profile;
pub mod projector;
pub mod puzzles;
pub mod sets;
pub mod settings;
pub mod sheet;
