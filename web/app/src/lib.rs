//! The single-page app. A layer imports only from those listed after it, and a screen never imports a screen:
//! `shell`, `screens`, `widgets`, `session`, `online`, `storage`, `ui`, `route`, `model`, `platform`.

mod model;
mod online;
mod platform;
mod route;
mod screens;
mod session;
mod shell;
mod storage;
#[cfg(test)]
mod tests;
mod ui;
mod widgets;

pub use shell::{Build, FIRST, WHOLE, install};
