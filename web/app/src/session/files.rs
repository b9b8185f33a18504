//! Asking a worker to read a file. It keeps the file open, so the list is still there after a look at one game.

use js_sys::Array;
use reversi_board::{
    engine::bytes_of,
    host::{Channel, Host, object},
    words::Text,
};
use reversi_engine::Color;
use reversi_protocol::{
    files::{self as protocol, FileJob, Listing, Query},
    pack, unpack,
};
use serde::de::DeserializeOwned;

use crate::model::{document::AnyDocument, faults};

thread_local! {
    static WORKER: std::cell::OnceCell<Channel> = const { std::cell::OnceCell::new() };
}

pub struct Files(Channel);

/// A game as far as it could be read.
pub struct Taken {
    pub document: Option<AnyDocument>,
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

impl Files {
    pub fn new(host: &Host) -> Self {
        Self(WORKER.with(|worker| worker.get_or_init(|| host.new_library_worker()).clone()))
    }

    /// With a worker that the caller keeps, and so a file of its own.
    pub fn apart(worker: &Channel) -> Self {
        Self(worker.clone())
    }

    async fn ask<T: DeserializeOwned>(&self, job: FileJob, files: Array) -> Result<T, Text> {
        let job = object([("kind", "file".into()), ("bytes", pack(&job).into()), ("files", files.into())]);
        let answer = self.0.request(&job).await.ok().and_then(|answer| unpack(&bytes_of(answer)));
        answer.ok_or_else(|| faults::sentence("unread", 0, "", ""))
    }

    pub async fn open(&self, files: Array, encoding: Option<&str>) -> Result<Opened, Text> {
        let job = FileJob::Open { encoding: encoding.map(Into::into) };
        let protocol::Opened { fault, offers_encodings } = self.ask(job, files).await?;
        Ok(Opened { fault: fault.as_ref().map(faults::told), offers_encodings })
    }

    pub async fn list(&self, query: Query) -> Result<Listing, Text> {
        self.ask(FileJob::List(query), Array::new()).await
    }

    /// `side` is to move on a board that does not say who is.
    pub async fn take(&self, index: usize, side: Option<Color>) -> Result<Taken, Text> {
        let job = FileJob::Take { index, black_moves: side.map(|side| side == Color::Black) };
        let protocol::Taken { game, fault } = self.ask(job, Array::new()).await?;
        let document = game.and_then(|(link, study)| AnyDocument::read(&link, &study));
        let kind = fault.as_ref().map(|fault| fault.kind.clone()).unwrap_or_default();
        Ok(Taken { document, fault: fault.as_ref().map(faults::told), kind })
    }
}
