//! Everything that is kept on the device. Nothing that cannot be read is ever written over.
//!
//! All is written at once to a small working set in local storage. A sweep moves what has left it to the archive.

pub mod archive;
mod backup;
mod career;
#[cfg(test)]
mod career_tests;
mod catalogue;
mod details;
mod duels;
mod fetch;
mod format;
mod games;
mod hand_over;
mod imports;
mod kept;
mod learning;
mod library;
mod local;
mod people;
mod replies;
mod review;
mod reviews;
mod sets;
mod settings;
mod sweep;
#[cfg(test)]
mod sweep_tests;
#[cfg(test)]
pub mod tests;
mod texts;
mod versions;

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use archive::Archive;
pub use backup::{BadBackup, COLLECTION_LINE, Head, LONGEST_LINE, PAGES, Restored, Restoring};
use career::Career;
pub use career::Summaries;
use catalogue::Catalogue;
use format::Unreadable;
pub use hand_over::HandOver;
use indexmap::IndexMap;
pub use kept::{Change, Kept};
pub use local::Browser;
use local::LocalStorage;
use reversi_board::game::GameId;
use texts::{Held, Refused};
use yew::Callback;

use crate::model::{people::PlayerId, saved::Summary};

const PREFIX: &str = "reversi:";
pub const PREFERENCES_KEY: &str = "reversi:settings";
const PROGRESS_KEY: &str = "reversi:progress";
const REPERTOIRE_KEY: &str = "reversi:repertoire";
const PRACTICE_KEY: &str = "reversi:practice";
const COACHED_KEY: &str = "reversi:coached";
const SET_PREFIX: &str = "reversi:set:";
const CURRENT_KEY: &str = "reversi:current";
const LAST_BACKUP_KEY: &str = "reversi:last-backup";
const LIBRARY_KEY: &str = "reversi:library";
const REVIEW_QUEUE_KEY: &str = "reversi:reviewing";
const GAME_PREFIX: &str = "reversi:game:";
const REVIEW_PREFIX: &str = "reversi:review:";
const ASIDE_PREFIX: &str = "reversi:aside:";

fn game_key(id: GameId) -> String {
    format!("{GAME_PREFIX}{id}")
}

fn review_key(id: GameId) -> String {
    format!("{REVIEW_PREFIX}{id}")
}

fn game_id(key: &str) -> Option<GameId> {
    key.strip_prefix(GAME_PREFIX)?.parse().ok()
}

/// Something about storage that the player should know.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trouble {
    CannotSave,
    NoArchive,
    Damaged,
    Newer,
}

#[derive(Clone)]
pub struct Store(Rc<Inner>);

struct Inner {
    local: Box<dyn LocalStorage>,
    /// These two are what the first build does without: who is playing, and the summary of a game of any age.
    player: fn(&Store) -> Option<PlayerId>,
    summarise: fn(GameId, &str) -> Result<Summary, Unreadable>,
    archive: RefCell<Option<Rc<dyn Archive>>>,
    refused: RefCell<IndexMap<String, Refused>>,
    /// While a backup is restored, games wait beside the refused ones to go straight to the archive.
    is_staging: Cell<bool>,
    /// A key whose text in the working set is passed over, while it is united with the archive's.
    masked: RefCell<Option<String>>,
    held: RefCell<IndexMap<String, Held>>,
    /// It is made when a list is first asked for.
    catalogue: RefCell<Option<Catalogue>>,
    career: RefCell<Career>,
    on_change: RefCell<Callback<()>>,
    on_change_elsewhere: RefCell<Callback<()>>,
    trouble: Cell<Option<Trouble>>,
    on_trouble: RefCell<Callback<Option<Trouble>>>,
}

impl PartialEq for Store {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Store {
    pub fn new(local: impl LocalStorage + 'static) -> Self {
        Self::with(Box::new(local), |store| store.identity().map(|me| me.player), format::read_summary)
    }

    /// For a device that has [no players](Self::has_players). A game that an older release has written has no summary.
    pub fn small(local: impl LocalStorage + 'static) -> Self {
        Self::with(Box::new(local), |_| None, format::read_current_summary)
    }

    fn with(
        local: Box<dyn LocalStorage>,
        player: fn(&Store) -> Option<PlayerId>,
        summarise: fn(GameId, &str) -> Result<Summary, Unreadable>,
    ) -> Self {
        Self(Rc::new(Inner {
            local,
            player,
            summarise,
            archive: RefCell::default(),
            refused: RefCell::default(),
            is_staging: Cell::default(),
            masked: RefCell::default(),
            held: RefCell::default(),
            catalogue: RefCell::default(),
            career: RefCell::default(),
            on_change: RefCell::default(),
            on_change_elsewhere: RefCell::default(),
            trouble: Cell::default(),
            on_trouble: RefCell::default(),
        }))
    }

    /// Reports the trouble so far, and then each change.
    pub fn watch(&self, on_trouble: Callback<Option<Trouble>>) {
        on_trouble.emit(self.0.trouble.get());
        self.0.on_trouble.replace(on_trouble);
    }

    fn report(&self, trouble: Option<Trouble>) {
        if self.0.trouble.replace(trouble) != trouble {
            let on_trouble = self.0.on_trouble.borrow().clone();
            on_trouble.emit(trouble);
        }
    }

    /// Calls back after each change, by this tab or another.
    pub fn on_change(&self, on_change: Callback<()>) {
        self.0.on_change.replace(on_change);
    }

    /// Calls back after each change that the screen on show has not made itself.
    pub fn on_change_elsewhere(&self, on_change: Callback<()>) {
        self.0.on_change_elsewhere.replace(on_change);
    }

    fn announce(&self, is_elsewhere: bool) {
        let listeners = [&self.0.on_change, &self.0.on_change_elsewhere].map(|listener| listener.borrow().clone());
        listeners[..=usize::from(is_elsewhere)].iter().for_each(|listener| listener.emit(()));
    }

    pub fn ask_to_persist(&self) {
        self.0.local.ask_to_persist();
    }
}
