//! Every game of a file, for the package.

use reversi_engine::{
    ParseError,
    internal::notation::{AnyParsed, Archive, Document, MAX_TEXT, Parsed},
};
use reversi_library::browser::opening::{self, Unopened};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::{
    Failure,
    game::{Game, Kind, tags},
    to_js,
};

#[wasm_bindgen]
pub struct Games(Archive);

#[derive(Serialize)]
struct Entry<T> {
    tags: T,
    /// The game, [saved](Game::save), or an error.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    game: JsValue,
}

#[wasm_bindgen]
impl Games {
    #[wasm_bindgen(js_name = ofText)]
    pub fn of_text(text: &str) -> Result<Games, Failure> {
        Ok(Self(Archive::from_text(text)?))
    }

    #[wasm_bindgen(js_name = ofBytes)]
    pub fn of_bytes(bytes: Vec<u8>, encoding: Option<String>, players: &[u8], events: &[u8]) -> Result<Games, Failure> {
        const ADVICE: &str = "name its encoding with the option \"encoding\", such as shift_jis or windows-1252";
        if bytes.len() > MAX_TEXT {
            return Err(ParseError::TooLong.into());
        }
        match opening::open(bytes, encoding.as_deref(), [players, events]) {
            Ok((archive, _)) => Ok(Self(archive)),
            Err(Unopened::NotText(cause)) => Err(Failure::new("no-game", cause)),
            Err(Unopened::UnknownEncoding(label)) => {
                Err(Failure::new("bad-encoding", format!("there is no encoding \"{label}\": {ADVICE}")))
            }
            Err(Unopened::NotEncoded(label)) => {
                Err(Failure::new("bad-encoding", format!("it is not {label}: {ADVICE}")))
            }
            Err(Unopened::Unread(error)) => Err(error.into()),
        }
    }

    pub fn count(&self) -> usize {
        self.0.count()
    }

    pub fn read(&self, index: usize) -> Result<JsValue, Failure> {
        let (header, game) = match self.0.read_any(index, None) {
            AnyParsed::Reversi(Parsed { header, game }) => {
                (header.clone(), game.map(|record| Kind::Reversi(Document { header, record })))
            }
            AnyParsed::Ringo(Parsed { header, game }) => {
                (header.clone(), game.map(|record| Kind::Ringo(Document { header, record })))
            }
        };
        let save = |kind| Game::of(index + 1, kind).save().into();
        to_js(&Entry { tags: tags(&header), game: game.map_or_else(|error| Failure::from(error).into(), save) })
    }
}
