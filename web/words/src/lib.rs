//! Messages in no language yet, and the sentences that the app and the package both say. No browser is needed here.

pub mod line;
pub mod names;
pub mod reasons;
#[cfg(test)]
mod tests;
mod text;

pub use text::{Text, Value, unmarked};
