//! The messages of importing. The worker keeps the last file open, so that the page gets only the rows that it shows.

use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub enum FileJob {
    /// Opens the files that come with it, and is answered with an [`Opened`]. `encoding` is a label of the Encoding
    /// Standard. Without one, a file is read as it says, or as UTF-8.
    Open { encoding: Option<String> },
    /// Is answered with a [`Listing`].
    List(Query),
    /// Is answered with a [`Taken`]. `black_moves` is for a board that does not say who is to move.
    Take { index: usize, black_moves: Option<bool> },
}

/// The fields of the engine's `Fault`, from which the page makes a sentence.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Fault {
    pub kind: String,
    pub number: usize,
    pub text: String,
    pub why: String,
}

impl Fault {
    /// Whether naming an encoding could help.
    pub fn may_be_of_encoding(&self) -> bool {
        matches!(&*self.kind, "not-text" | "not-encoded" | "unknown-encoding")
    }
}

#[derive(Serialize, Deserialize)]
pub struct Opened {
    pub fault: Option<Fault>,
    /// Whether naming another encoding could help.
    pub offers_encodings: bool,
}

/// The first `count` games whose names, event and date hold all the `words`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Query {
    pub words: String,
    /// Only those with a fault.
    pub only_bad: bool,
    pub count: usize,
}

/// How many games are listed at first, and added by "Show more".
pub const PAGE: usize = 50;

impl Default for Query {
    fn default() -> Self {
        Self { words: String::new(), only_bad: false, count: PAGE }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listing<R = Row> {
    pub total: usize,
    pub bad: usize,
    pub matching: usize,
    pub rows: Vec<R>,
}

/// What a list shows of a game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub index: usize,
    pub header: [String; 4],
    pub is_ringo: bool,
    pub moves: usize,
    /// Black's and White's tournament score, if the game was played out.
    pub score: Option<[u32; 2]>,
    /// The name of an ending that the board does not show.
    pub ending: String,
    pub black_wins: Option<bool>,
    pub fault: Option<Fault>,
}

#[derive(Serialize, Deserialize)]
pub struct Taken {
    /// The game as far as it can be read: the link to its main line, and the text of its study.
    pub game: Option<(String, String)>,
    pub fault: Option<Fault>,
}
