//! Plain data and its rules. It knows nothing else of the app, and needs no browser.

pub mod coached;
pub mod details;
pub mod document;
pub mod faults;
pub mod insights;
pub mod ladder;
pub mod library;
pub mod meeting;
pub mod overview;
pub mod people;
pub mod practice;
pub mod preferences;
pub mod progress;
pub mod puzzles;
pub mod ratings;
pub mod read_marks;
pub mod repertoire;
pub mod review_queue;
pub mod saved;
pub mod sets;
pub mod siege_match;
pub mod streak;
pub mod undo;
pub mod viewer;
