//! What needs a browser: decoding text, reading files, IndexedDB, and the worker's two kinds of job.

mod files;
mod jobs;
mod open_file;
pub mod opening;
mod shelf;

pub use files::run_file_job;
pub use jobs::run_library_job;
