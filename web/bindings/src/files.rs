//! A file of games, open in the worker so that the page gets only the rows that it shows.

use js_sys::JsString;
use reversi_engine::{
    Color, ParseError,
    internal::{
        Archive, Document, Ending, Fault, MAX_TEXT, Names, NotText, Parsed, Tag, encodings, salvage, write_link,
        write_study,
    },
};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::to_js;

/// What the list shows of a game.
#[derive(Serialize)]
struct Row {
    index: usize,
    header: [String; 4],
    moves: usize,
    /// Black's and White's tournament score, if the game was played out.
    score: Option<[u32; 2]>,
    /// The name of an ending that the board does not show.
    ending: &'static str,
    winner: Option<String>,
    fault: Option<[String; 4]>,
}

/// Some bytes of a file, and the label of their encoding.
#[derive(Serialize)]
struct Part<'a> {
    start: usize,
    end: usize,
    label: &'a str,
}

#[derive(Serialize)]
struct Listing<'a> {
    total: usize,
    bad: usize,
    matching: usize,
    rows: Vec<&'a Row>,
}

#[derive(Serialize)]
struct Taken {
    link: Option<String>,
    study: Option<String>,
    fault: Option<[String; 4]>,
}

fn fault(error: &ParseError) -> [String; 4] {
    let Fault { kind, number, text, why } = Fault::from(error);
    [kind.into(), number.to_string(), text, why.into()]
}

#[wasm_bindgen]
pub struct Collection {
    archive: Archive,
    rows: Vec<Row>,
}

impl Collection {
    /// A file that cannot be opened throws the fields of its fault.
    fn new(archive: Result<Archive, ParseError>) -> Result<Self, JsValue> {
        let archive = archive.map_err(|error| JsValue::from(fault(&error).to_vec()))?;
        let row = |index| {
            let Parsed { header, game } = archive.read(index, None);
            let (record, ending) = (game.as_ref().ok(), game.as_ref().ok().and_then(|record| record.ending()));
            let end = record.map(|record| record.latest()).filter(|_| ending == Some(Ending::PlayedOut));
            Row {
                index,
                header: Tag::ALL.map(|tag| header.get(tag).into()),
                moves: game.as_ref().map_or(0, |record| record.played()),
                score: end.map(|end| [end.score(Color::Black), end.score(Color::White)]),
                ending: ending.map_or("", Ending::word),
                winner: record.and_then(|record| record.winner()).map(|side| side.to_string()),
                fault: game.as_ref().err().map(fault),
            }
        };
        Ok(Self { rows: (0..archive.count()).map(row).collect(), archive })
    }
}

/// Lower case without accents, so that "levy" finds "Lévy".
fn folded(text: &str) -> String {
    let apart = if text.is_ascii() { text.into() } else { String::from(JsString::from(text).normalize("NFKD")) };
    apart.to_lowercase().replace(|letter| matches!(letter, '\u{300}'..='\u{36f}'), "")
}

#[wasm_bindgen]
impl Collection {
    /// Throws the fields of a fault for a file of this size, if it is too large to be read.
    #[wasm_bindgen(js_name = requireSize)]
    pub fn require_size(bytes: f64) -> Result<(), JsValue> {
        if bytes > MAX_TEXT as f64 { Err(fault(&ParseError::TooLong).to_vec().into()) } else { Ok(()) }
    }

    /// The parts of a text file with their encodings. Any other file throws the fields of its fault.
    pub fn parts(bytes: &[u8], encoding: Option<String>) -> Result<JsValue, JsValue> {
        let kind = |cause| vec![String::from(if cause == NotText::Picture { "picture" } else { "not-text" })];
        let parts = encodings(bytes, encoding.as_deref()).map_err(kind)?.into_iter();
        Ok(to_js(&parts.map(|(part, label)| Part { start: part.start, end: part.end, label }).collect::<Vec<_>>())?)
    }

    #[wasm_bindgen(js_name = isWthor)]
    pub fn is_wthor(start: &[u8]) -> bool {
        reversi_engine::internal::is_wthor(start)
    }

    #[wasm_bindgen(js_name = ofText)]
    pub fn of_text(text: &str) -> Result<Collection, JsValue> {
        Self::new(Archive::from_decoded(text))
    }

    #[wasm_bindgen(js_name = ofWthor)]
    pub fn of_wthor(bytes: Vec<u8>, players: &str, events: &str) -> Result<Collection, JsValue> {
        Self::new(Archive::from_wthor(bytes, Names::new(players, events)))
    }

    /// The first games whose names, event and date hold every word of the query; with `only_bad`, those with a fault.
    pub fn list(&self, query: &str, only_bad: bool, count: usize) -> Result<JsValue, JsError> {
        let query = folded(query);
        let matches = |row: &&Row| {
            let text = if query.is_empty() { String::new() } else { folded(&row.header.join(" ")) };
            query.split_whitespace().all(|word| text.contains(word)) && (!only_bad || row.fault.is_some())
        };
        let mut rows: Vec<_> = self.rows.iter().filter(matches).collect();
        let (matching, bad) = (rows.len(), self.rows.iter().filter(|row| row.fault.is_some()).count());
        rows.truncate(count);
        to_js(&Listing { total: self.rows.len(), bad, matching, rows })
    }

    /// A game as far as it can be read, as the link to its main line and the text of its study.
    pub fn take(&self, index: usize, black_moves: Option<bool>) -> Result<JsValue, JsError> {
        self.rows.get(index).ok_or_else(|| JsError::new("no such game"))?;
        let side = black_moves.map(|black| if black { Color::Black } else { Color::White });
        let Parsed { header, game } = self.archive.read(index, side);
        let document =
            game.as_ref().map_or_else(salvage, Some).map(|record| Document { header, record: record.clone() });
        to_js(&Taken {
            link: document.as_ref().map(|document| write_link(&document.record.main())),
            study: document.as_ref().map(write_study),
            fault: game.as_ref().err().map(fault),
        })
    }
}
