//! Ringo's evaluation and search.

mod eval;
mod task;
#[cfg(test)]
mod tests;

pub use eval::{FEATURES, PIECE, Weights, features};
pub use task::{Found, Line, Task};
