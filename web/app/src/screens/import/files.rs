//! Asking a worker to read a file. It keeps the file open, so the list is still there after a look at one game.

use js_sys::Array;
use reversi_board::{
    host::{Channel, Fields, Host, object},
    words::Text,
};
use reversi_engine::{
    Color,
    internal::{Document, Ending, Header, SIDES, read_link, read_study},
};
use wasm_bindgen::JsValue;

use super::state::{Listing, Query, Row};
use crate::model::faults;

thread_local! {
    static WORKER: std::cell::OnceCell<Channel> = const { std::cell::OnceCell::new() };
}

pub struct Files(Channel);

/// A game as far as it could be read.
pub struct Taken {
    pub document: Option<Document>,
    pub fault: Option<Text>,
    /// The kind of that fault.
    pub kind: String,
}

/// What came of opening a file.
pub struct Opened {
    pub fault: Option<Text>,
    /// Whether naming another encoding could help.
    pub offers_encodings: bool,
}

fn fault_kind(of: &JsValue) -> String {
    of.field("fault").texts().into_iter().next().unwrap_or_default()
}

fn fault(of: &JsValue) -> Option<Text> {
    let fields = of.field("fault").texts();
    let field = |index: usize| fields.get(index).map_or("", String::as_str);
    fields.first().map(|kind| faults::sentence(kind, field(1).parse().unwrap_or(0), field(2), field(3)))
}

impl Files {
    pub fn new(host: &Host) -> Self {
        Self(WORKER.with(|worker| worker.get_or_init(|| host.new_worker()).clone()))
    }

    async fn ask(&self, action: &str, fields: Vec<(&'static str, JsValue)>) -> Result<JsValue, Text> {
        let job = object([("kind", "file".into()), ("action", action.into())].into_iter().chain(fields));
        let answer = self.0.request(&job).await.ok().filter(|answer| !answer.is_null());
        answer.ok_or_else(|| faults::sentence("unread", 0, "", ""))
    }

    /// Without an `encoding`, a file is read as it says, or as UTF-8.
    pub async fn open(&self, files: Array, encoding: Option<&str>) -> Result<Opened, Text> {
        let answer = self.ask("open", vec![("files", files.into()), ("encoding", encoding.into())]).await?;
        let is_undecoded = matches!(fault_kind(&answer).as_str(), "not-text" | "not-encoded" | "unknown-encoding");
        Ok(Opened { fault: fault(&answer), offers_encodings: is_undecoded || answer.field("isLegacy").is_truthy() })
    }

    pub async fn list(&self, Query { words, only_bad, count }: Query) -> Result<Listing, Text> {
        let fields = vec![("query", words.into()), ("onlyBad", only_bad.into()), ("count", count.into())];
        let answer = self.ask("list", fields).await?;
        let row = |row: &JsValue| {
            let score: Vec<_> =
                row.field("score").items().iter().filter_map(|score| Some(score.as_f64()? as u32)).collect();
            Row {
                index: row.number("index") as usize,
                header: row.field("header").texts().into_iter().collect::<Header>(),
                moves: row.number("moves") as usize,
                score: score.try_into().ok(),
                ending: Ending::from_word(&row.text("ending")),
                winner: SIDES.into_iter().find(|side| side.to_string() == row.text("winner")),
                fault: fault(row),
            }
        };
        let [total, bad, matching] = ["total", "bad", "matching"].map(|name| answer.number(name) as usize);
        Ok(Listing { total, bad, matching, rows: answer.field("rows").items().iter().map(row).collect() })
    }

    /// `side` is to move on a board that does not say who is.
    pub async fn take(&self, index: usize, side: Option<Color>) -> Result<Taken, Text> {
        let fields = vec![("index", index.into()), ("blackMoves", side.map(|side| side == Color::Black).into())];
        let answer = self.ask("take", fields).await?;
        let mut main = answer.field("link").as_string().and_then(|link| read_link(&link).ok());
        main.iter_mut().for_each(|main| main.record.look_at(usize::MAX));
        Ok(Taken {
            document: main.and_then(|main| read_study(&answer.text("study"), main.record)),
            fault: fault(&answer),
            kind: fault_kind(&answer),
        })
    }
}
