//! Games.

use reversi_engine::{Color, RuleSet, perft};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::{names, to_js};

#[derive(Serialize)]
struct BySide {
    black: u32,
    white: u32,
}

impl BySide {
    fn of(count: impl Fn(Color) -> u32) -> Self {
        Self { black: count(Color::Black), white: count(Color::White) }
    }
}

#[derive(Serialize)]
struct GameResult {
    winner: Option<String>,
    reason: &'static str,
    discs: BySide,
    score: BySide,
}

#[wasm_bindgen]
pub struct Game(reversi_engine::Game);

#[wasm_bindgen]
impl Game {
    pub fn parse(text: &str, rules: &str) -> Result<Game, JsError> {
        rules.parse::<RuleSet>()?;
        Ok(Self(text.parse()?))
    }

    pub fn board(&self) -> String {
        self.0.position().cells()
    }

    pub fn position(&self) -> String {
        self.0.position().to_string()
    }

    pub fn turn(&self) -> Option<String> {
        self.0.position().turn().map(|side| side.to_string())
    }

    #[wasm_bindgen(js_name = legalMoves)]
    pub fn legal_moves(&self) -> Vec<String> {
        names(self.0.position().legal_moves())
    }

    pub fn play(&mut self, name: &str) -> Result<(), JsError> {
        let refusal = |why: &dyn std::error::Error| JsError::new(&format!("cannot play \"{name:.12}\": {why}"));
        let square = name.trim().parse().map_err(|why| refusal(&why))?;
        self.0.play(square).map_err(|why| refusal(&why))
    }

    pub fn undo(&mut self) -> Option<String> {
        self.0.undo().map(|square| square.to_string())
    }

    pub fn result(&self) -> Result<JsValue, JsError> {
        let position = self.0.position();
        to_js(&position.turn().is_none().then(|| GameResult {
            winner: self.0.winner().map(|side| side.to_string()),
            reason: "played-out",
            discs: BySide::of(|side| position.discs(side).len() as u32),
            score: BySide::of(|side| position.score(side)),
        }))
    }

    pub fn transcript(&self) -> String {
        self.0.transcript()
    }

    pub fn perft(&self, depth: u32) -> f64 {
        perft(&self.0.position(), depth) as f64
    }
}
