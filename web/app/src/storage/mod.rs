//! Saving games and preferences. Nothing that cannot be read is ever written over.

mod format;
mod hooks;
mod review;
mod shelf;
#[cfg(test)]
pub mod tests;

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

pub use format::Saved;
use format::Unreadable;
pub use hooks::{use_saved_game, use_store};
use reversi_engine::{Level, Position};
pub use shelf::Browser;
use shelf::Shelf;
use yew::prelude::*;

use crate::{preferences::Preferences, progress::Progress};
use reversi_board::{
    game::{Game, GameId},
    playable::Playable,
    ringo::Ringo,
};

pub const PREFERENCES_KEY: &str = "reversi:settings";
const PROGRESS_KEY: &str = "reversi:progress";
const CURRENT_KEY: &str = "reversi:current";
const GAME_PREFIX: &str = "reversi:game:";
const ASIDE_PREFIX: &str = "reversi:aside:";

pub fn game_key(id: GameId) -> String {
    format!("{GAME_PREFIX}{id}")
}

/// Something about storage that the player should know.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trouble {
    CannotSave,
    Damaged,
    Newer,
}

/// Another tab has changed a game since this one last saw it. This is its version, and it stands.
#[derive(Debug, PartialEq)]
pub struct Overtaken<P: Playable = Position>(pub Box<Game<P>>);

#[derive(Clone)]
pub struct Store(Rc<Inner>);

struct Inner {
    shelf: Box<dyn Shelf>,
    /// What the shelf refused, kept while the page is open so that play goes on from screen to screen.
    unsaved: RefCell<BTreeMap<String, String>>,
    /// The stored text of the open game, as this tab last read or wrote it.
    seen: RefCell<Option<String>>,
    trouble: Cell<Option<Trouble>>,
    on_trouble: RefCell<Callback<Option<Trouble>>>,
}

impl PartialEq for Store {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Store {
    pub fn new(shelf: impl Shelf + 'static) -> Self {
        Self(Rc::new(Inner {
            shelf: Box::new(shelf),
            unsaved: RefCell::default(),
            seen: RefCell::default(),
            trouble: Cell::default(),
            on_trouble: RefCell::default(),
        }))
    }

    /// What the shelf has refused, as keys and texts in turn.
    pub fn unsaved(&self) -> Vec<String> {
        self.0.unsaved.borrow().clone().into_iter().flat_map(<[String; 2]>::from).collect()
    }

    /// Takes over what another store could not save.
    pub fn adopt_unsaved(&self, unsaved: &[String]) {
        unsaved.as_chunks().0.iter().for_each(|[key, text]| self.set(key, text.clone()));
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

    fn get(&self, key: &str) -> Option<String> {
        self.0.unsaved.borrow().get(key).cloned().or_else(|| self.0.shelf.get(key))
    }

    /// Writes a text, and anything refused earlier in case there is room by now.
    fn set(&self, key: &str, text: String) {
        let shelf = &self.0.shelf;
        let mut unsaved = self.0.unsaved.take();
        unsaved.insert(key.into(), text);
        unsaved.retain(|key, text| {
            if key == CURRENT_KEY { shelf.set_own(key, text) } else { shelf.set(key, text) }.is_err()
        });
        let all_saved = unsaved.is_empty();
        self.0.unsaved.replace(unsaved);
        self.report(if all_saved {
            self.0.trouble.get().filter(|&old| old != Trouble::CannotSave)
        } else {
            Some(Trouble::CannotSave)
        });
    }

    /// Reads a key. What is newer stays where the later release will look for it; what is damaged is moved aside.
    fn load<T>(&self, key: &str, read: impl Fn(&str) -> Result<T, Unreadable>) -> Option<Result<T, Unreadable>> {
        let text = self.get(key)?;
        let result = read(&text);
        match result {
            Ok(_) | Err(Unreadable::OtherKind) => {}
            Err(Unreadable::Newer) => self.report(Some(Trouble::Newer)),
            Err(Unreadable::Damaged) => {
                self.report(Some(Trouble::Damaged));
                let mut places = (1..).map(|number| format!("{ASIDE_PREFIX}{number}:{key}"));
                let place = places.find(|place| self.0.shelf.get(place).is_none())?;
                if self.0.shelf.set(&place, &text).is_ok() {
                    self.0.shelf.remove(key);
                    return None;
                }
            }
        }
        Some(result)
    }

    pub fn preferences(&self) -> Preferences {
        self.load(PREFERENCES_KEY, format::read_preferences).and_then(Result::ok).unwrap_or_default()
    }

    pub fn save_preferences(&self, preferences: &Preferences) {
        if !matches!(self.load(PREFERENCES_KEY, format::read_preferences), Some(Err(_))) {
            self.set(PREFERENCES_KEY, format::write_preferences(preferences));
        }
    }

    pub fn progress(&self) -> Progress {
        self.load(PROGRESS_KEY, format::read_progress).and_then(Result::ok).unwrap_or_default()
    }

    /// Reads, changes and writes in one go, so that what another tab has added stays.
    pub fn change_progress(&self, change: impl FnOnce(&mut Progress)) {
        if let Ok(mut progress) =
            self.load(PROGRESS_KEY, format::read_progress).unwrap_or_else(|| Ok(Progress::default()))
        {
            change(&mut progress);
            self.set(PROGRESS_KEY, format::write_progress(progress));
        }
    }

    fn load_game<P: Playable>(&self, id: GameId) -> Option<Result<Saved<P>, Unreadable>> {
        self.load(&game_key(id), |text| format::read_game(id, text))
    }

    /// Reads a game in order to play it.
    pub fn open<P: Playable>(&self, id: GameId) -> Option<Game<P>> {
        let saved = self.load_game(id)?.ok()?;
        self.0.seen.replace(self.get(&game_key(id)));
        Some(saved.game)
    }

    /// Saves the open game, unless another tab got there first.
    pub fn save<P: Playable>(&self, game: &Game<P>, now: u64) -> Result<(), Overtaken<P>> {
        let key = game_key(game.id);
        let (started, updated) = match self.load_game::<P>(game.id) {
            None => (now, now),
            Some(Err(_)) => return Ok(()),
            Some(Ok(stored)) if self.0.seen.replace(self.get(&key)) != self.get(&key) => {
                return Err(Overtaken(stored.game.into()));
            }
            Some(Ok(stored)) if stored.game.record.main().transcript() == game.record.main().transcript() => {
                (stored.started, stored.updated)
            }
            Some(Ok(stored)) => (stored.started, now),
        };
        let text = format::write_game(&Saved { game: game.clone(), started, updated });
        if self.0.seen.replace(Some(text.clone())).as_ref() != Some(&text) {
            self.set(&key, text);
        }
        Ok(())
    }

    /// Every game of one kind that can be read, the latest first.
    pub fn games<P: Playable>(&self) -> Vec<Saved<P>> {
        let mut keys = self.0.shelf.keys();
        keys.extend(self.0.unsaved.borrow().keys().filter(|key| self.0.shelf.get(key).is_none()).cloned());
        let mut games = BTreeMap::new();
        for id in keys.iter().filter_map(|key| key.strip_prefix(GAME_PREFIX)?.parse().ok()) {
            if let Some(Ok(saved)) = self.load_game(id) {
                games.insert((saved.updated, id), saved);
            }
        }
        games.into_values().rev().collect()
    }

    pub fn delete(&self, id: GameId) {
        self.0.unsaved.borrow_mut().remove(&game_key(id));
        self.0.shelf.remove(&game_key(id));
    }

    /// The game that the home screen shows: this tab's, or in a new tab the one last played in any.
    pub fn current(&self) -> Option<GameId> {
        let unsaved = self.0.unsaved.borrow().get(CURRENT_KEY).cloned();
        unsaved.or_else(|| self.0.shelf.get_own(CURRENT_KEY))?.parse().ok()
    }

    /// Puts a game on the home screen. The one it replaces stays saved, unless nobody had moved in it.
    ///
    /// A first visit that only looks at the board, and so has nothing `to_keep`, writes nothing.
    pub fn make_current(&self, id: GameId, to_keep: bool) {
        let old = self.current();
        if let Some(replaced) =
            old.filter(|&old| old != id && self.ask(old, Game::has_begun, Game::has_begun) == Some(false))
        {
            self.delete(replaced);
        }
        let replaces_a_game = old.is_some_and(|old| self.get(&game_key(old)).is_some());
        if to_keep || replaces_a_game {
            self.set(CURRENT_KEY, id.to_string());
        }
    }

    pub fn set_current_level(&self, level: Level, now: u64) {
        self.set_level::<Position>(level, now);
        self.set_level::<Ringo>(level, now);
    }

    fn set_level<P: Playable>(&self, level: Level, now: u64) {
        if let Some(mut game) = self.current().and_then(|id| self.open::<P>(id)) {
            game.set_level(level);
            self.save(&game, now).ok();
        }
    }

    /// Asks a question of a saved game, whichever kind it is.
    fn ask(&self, id: GameId, of_reversi: fn(&Game) -> bool, of_ringo: fn(&Game<Ringo>) -> bool) -> Option<bool> {
        let reversi = self.load_game(id)?.ok().map(|saved| of_reversi(&saved.game));
        reversi.or_else(|| Some(of_ringo(&self.load_game(id)?.ok()?.game)))
    }

    /// Whether a game is one of Ringo. `None` if it cannot be opened.
    pub fn is_ringo(&self, id: GameId) -> Option<bool> {
        self.ask(id, |_| false, |_| true)
    }

    /// Whether the home screen's game has been begun and not finished.
    pub fn has_game_under_way(&self) -> bool {
        self.current().and_then(|id| self.ask(id, Game::is_under_way, Game::is_under_way)) == Some(true)
    }

    pub fn ask_to_persist(&self) {
        self.0.shelf.ask_to_persist();
    }
}
