//! What the import screen shows, and how an imported game becomes a saved one. No browser is needed here.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    rc::Rc,
};

use reversi_board::{
    game::{Game, GameId, Players},
    words::Text,
};
use reversi_engine::{
    Color, Position,
    internal::{Document, Ending, Header, Record, write_link, write_study},
};
use yew::Reducible;

use crate::storage::Store;

/// How many games are listed at first, and added by "Show more".
pub const PAGE: usize = 50;

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub index: usize,
    pub header: Header,
    pub moves: usize,
    /// The score of a game that was decided on the board.
    pub score: Option<[u32; 2]>,
    /// An ending that the board does not show.
    pub ending: Option<Ending>,
    pub winner: Option<Color>,
    pub fault: Option<Text>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub total: usize,
    pub bad: usize,
    pub matching: usize,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Query {
    pub words: String,
    pub only_bad: bool,
    pub count: usize,
}

impl Default for Query {
    fn default() -> Self {
        Self { words: String::new(), only_bad: false, count: PAGE }
    }
}

/// What can be done about a fault.
#[derive(Clone, Debug, PartialEq)]
pub enum Remedy {
    None,
    /// Open this much of the game.
    Part(Box<Document>),
    /// Open the game with its tags cut short.
    Cut(Box<Document>),
    /// Say who is to move in the game with this index.
    Side(usize),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Import {
    pub text: String,
    pub is_busy: bool,
    /// Whether the file may be in another encoding than the one in which it was read.
    pub offers_encodings: bool,
    /// The label of the encoding that the player has named.
    pub encoding: Option<&'static str>,
    pub problem: Option<(Text, Remedy)>,
    pub listing: Option<Listing>,
    pub query: Query,
}

pub enum Action {
    Typed(String),
    Opening,
    /// The same file is read again in this encoding.
    Reopening(Option<&'static str>),
    Opened {
        offers_encodings: bool,
    },
    Searched(Query),
    Listed(Listing),
    Failed(Text, Remedy),
    Dismissed,
}

impl Reducible for Import {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut import = Rc::unwrap_or_clone(self);
        match action {
            Action::Typed(text) => import.text = text,
            Action::Opening => import = Self { text: import.text, is_busy: true, ..Self::default() },
            Action::Reopening(encoding) => {
                import = Self { text: import.text, is_busy: true, offers_encodings: true, encoding, ..Self::default() };
            }
            Action::Opened { offers_encodings } => {
                (import.offers_encodings, import.is_busy) = (import.offers_encodings || offers_encodings, false);
            }
            Action::Searched(query) => import.query = query,
            Action::Listed(listing) => import.listing = Some(listing),
            Action::Failed(text, remedy) => (import.problem, import.is_busy) = (Some((text, remedy)), false),
            Action::Dismissed => import.problem = None,
        }
        import.into()
    }
}

/// Whether a saved game still has all that the file has.
fn holds(saved: Record<Position>, imported: &Record<Position>) -> bool {
    let mut both = saved.clone();
    let fits = imported.additions().all(|addition| both.add(addition).is_some());
    fits && both == saved && (saved.transcript(), saved.ending()) == (imported.transcript(), imported.ending())
}

/// Saves an imported game. One that has been imported before is found again, with its review and later notes.
pub fn keep(document: Document, store: &Store, now: u64) -> GameId {
    let mut hasher = DefaultHasher::new();
    (write_link(&document.record), write_study(&document)).hash(&mut hasher);
    let (mut ids, Document { header, record }) = (GameId(hasher.finish()), document);
    loop {
        let id = ids.take();
        match store.open::<Position>(id) {
            Some(known) if holds(known.record.main(), &record) => return id,
            Some(_) => {}
            None => {
                store.save(&Game { header, ..Game::new(id, Players::Study, record) }, now).ok();
                return id;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{faults::open_link, storage::tests::empty_store};

    #[test]
    fn importing_again_finds_the_saved_copy_unless_that_has_lost_something() {
        let (store, mut document) = (empty_store(), open_link("moves=f5d6").0);
        document.record.note_mut().set_comment("From the file");
        let id = keep(document.clone(), &store, 1);
        let edit = |moves, comment| {
            let mut game = store.open::<Position>(id).unwrap();
            game.record.look_at(moves);
            game.record.note_mut().set_comment(comment);
            store.save(&game, 2).unwrap();
        };
        edit(1, "My own");
        assert_eq!(keep(document.clone(), &store, 3), id);
        edit(2, "");
        assert_ne!(keep(document, &store, 4), id);
    }
}
