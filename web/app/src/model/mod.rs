//! Plain data and its rules. It knows nothing else of the app, and needs no browser.

pub mod details;
pub mod faults;
pub mod insights;
pub mod library;
pub mod meeting;
pub mod overview;
pub mod people;
pub mod preferences;
pub mod progress;
pub mod ratings;
pub mod read_marks;
pub mod review_queue;
pub mod saved;
pub mod streak;
pub mod undo;
pub mod viewer;
