//! What is asked of the browser.

pub mod browser;
pub mod notifications;
pub mod speech;
