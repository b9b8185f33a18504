//! Errors, each with a code that programs can rely on. docs/library.md lists them.

use std::fmt::Display;

use js_sys::{Error, Reflect};
use reversi_engine::{MoveFault, ParseError, internal::notation::Fault};
use wasm_bindgen::JsValue;

pub struct Failure {
    code: &'static str,
    message: String,
}

impl Failure {
    pub fn new(code: &'static str, message: impl Display) -> Self {
        Self { code, message: message.to_string() }
    }

    pub fn argument(message: impl Display) -> Self {
        Self::new("bad-argument", message)
    }

    /// Something that no program can bring about.
    pub fn ours(message: impl Display) -> Self {
        Self::new("engine-failed", message)
    }

    pub fn game_over() -> Self {
        Self::new("game-over", "there is nothing to search: the game is over")
    }
}

impl From<ParseError> for Failure {
    fn from(error: ParseError) -> Self {
        let is_broken =
            matches!(&error, ParseError::Move(bad) if matches!(bad.fault, MoveFault::CutShort | MoveFault::Setup));
        let code = match Fault::from(&error).kind {
            "no-game" | "only-names" => "no-game",
            _ if !is_broken && matches!(error, ParseError::Move(_) | ParseError::RingoMove(_)) => "illegal-move",
            "no-side" | "cells" | "setup" | "board-row" => "bad-position",
            "rules" | "size" | "other-game" | "anti" | "study-newer" => "unsupported",
            "too-long" | "long-tags" | "too-deep" | "too-many" | "study-large" => "too-large",
            _ => "bad-game",
        };
        Self::new(code, error)
    }
}

impl From<Failure> for JsValue {
    fn from(Failure { code, message }: Failure) -> Self {
        let error = Error::new(&message);
        Reflect::set(&error, &"code".into(), &code.into()).ok();
        error.into()
    }
}
