//! Saving games, players and preferences. Nothing that cannot be read is ever written over.

mod backup;
mod catalogue;
mod duels;
mod format;
mod hooks;
mod imports;
mod kept;
mod people;
mod review;
mod shelf;
#[cfg(test)]
pub mod tests;

use std::{
    cell::{Cell, RefCell},
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

pub use backup::{BadBackup, LARGEST_BACKUP, Restored};
use catalogue::Catalogue;
pub use catalogue::{Entry, State};
use format::Unreadable;
pub use format::{Facts, Saved};
pub use hooks::{use_saved_game, use_store};
pub use kept::{Change, Kept};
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

const PREFIX: &str = "reversi:";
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

/// What is stored under a game's id cannot be read, or may not become this game.
#[derive(Debug, PartialEq)]
pub struct NotSaved;

#[derive(Clone)]
pub struct Store(Rc<Inner>);

struct Inner {
    shelf: Box<dyn Shelf>,
    /// What the shelf refused, kept while the page is open so that play goes on from screen to screen.
    unsaved: RefCell<BTreeMap<String, String>>,
    /// It is made when a list is first asked for.
    catalogue: RefCell<Option<Catalogue>>,
    /// The keys of messages that are known to be delivered or read, which they then stay.
    done_messages: RefCell<BTreeSet<String>>,
    on_change: RefCell<Callback<()>>,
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
            catalogue: RefCell::default(),
            done_messages: RefCell::default(),
            on_change: RefCell::default(),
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

    fn get_own(&self, key: &str) -> Option<String> {
        self.0.unsaved.borrow().get(key).cloned().or_else(|| self.0.shelf.get_own(key))
    }

    /// Calls back after each change, by this tab or another.
    pub fn on_change(&self, on_change: Callback<()>) {
        self.0.on_change.replace(on_change);
    }

    fn announce(&self) {
        let on_change = self.0.on_change.borrow().clone();
        on_change.emit(());
    }

    fn touch(&self, key: &str, exists: bool) {
        self.0.catalogue.borrow_mut().iter_mut().for_each(|catalogue| catalogue.touch(key.into(), exists));
    }

    pub fn is_all_saved(&self) -> bool {
        self.0.unsaved.borrow().is_empty()
    }

    fn try_set(&self, key: &str, text: &str) -> bool {
        if key == CURRENT_KEY { self.0.shelf.set_own(key, text) } else { self.0.shelf.set(key, text) }.is_ok()
    }

    fn set(&self, key: &str, text: String) {
        self.0.unsaved.borrow_mut().remove(key);
        if !self.try_set(key, &text) {
            self.0.unsaved.borrow_mut().insert(key.into(), text);
        }
        self.settle(key, true);
    }

    fn remove(&self, key: &str) {
        self.0.unsaved.borrow_mut().remove(key);
        self.0.shelf.remove(key);
        self.settle(key, false);
    }

    /// After a change: writes what was refused earlier, for as long as there is room by now, and tells of it all.
    fn settle(&self, changed: &str, exists: bool) {
        let mut unsaved = self.0.unsaved.take();
        while let Some(first) = unsaved.first_entry().filter(|first| self.try_set(first.key(), first.get())) {
            first.remove();
        }
        let all_saved = unsaved.is_empty();
        self.0.unsaved.replace(unsaved);
        self.touch(changed, exists);
        self.announce();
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
                    self.touch(&place, true);
                    self.touch(key, false);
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

    pub fn open<P: Playable>(&self, id: GameId) -> Option<Game<P>> {
        Some(self.saved(id)?.game)
    }

    /// Saves a game in place of the stored one, if [`Game::may_become`] allows it. A screen, which may have fallen
    /// behind, saves through [`Kept`].
    pub fn save<P: Playable>(&self, game: &Game<P>, now: u64) -> Result<(), NotSaved> {
        let saved = match self.load_game::<P>(game.id) {
            None => self.newly_saved(game.clone(), now),
            Some(stored) => {
                let stored = stored.ok().filter(|stored| stored.game.may_become(game)).ok_or(NotSaved)?;
                let is_same = stored.game.record.is_same_game(&game.record);
                // Only its players move in a game between named people.
                if !is_same && stored.facts.meeting.is_some() {
                    return Err(NotSaved);
                }
                Saved { game: game.clone(), updated: if is_same { stored.updated } else { now }, ..stored }
            }
        };
        self.put_game(&saved);
        Ok(())
    }

    fn put_game<P: Playable>(&self, saved: &Saved<P>) {
        let (key, text) = (game_key(saved.game.id), format::write_game(saved));
        if self.get(&key).as_ref() != Some(&text) {
            self.set(&key, text);
        }
    }

    pub fn saved<P: Playable>(&self, id: GameId) -> Option<Saved<P>> {
        self.load_game(id)?.ok()
    }

    fn newly_saved<P: Playable>(&self, game: Game<P>, now: u64) -> Saved<P> {
        let facts = Facts { owner: self.identity().map(|me| me.player), ..Facts::default() };
        Saved { game, facts, started: now, updated: now }
    }

    /// Whether a game is between two named people, and so has its own screen.
    pub fn is_duel(&self, id: GameId) -> bool {
        self.entry(id).is_some_and(|entry| entry.facts.meeting.is_some())
    }

    fn change_facts(&self, id: GameId, change: &dyn Fn(&mut Facts)) {
        fn on<P: Playable>(store: &Store, id: GameId, change: &dyn Fn(&mut Facts)) -> Option<()> {
            let mut saved = store.saved::<P>(id)?;
            change(&mut saved.facts);
            store.put_game(&saved);
            Some(())
        }
        on::<Position>(self, id, change).or_else(|| on::<Ringo>(self, id, change));
    }

    pub fn set_star(&self, id: GameId, star: bool) {
        self.change_facts(id, &|facts| facts.star = star);
    }

    /// A rated game is only hidden from this tab's player, since the ratings and the opponent need it.
    pub fn delete(&self, id: GameId) {
        if self.entry(id).is_some_and(|entry| entry.facts.is_rated()) {
            let me = self.identity().map(|me| me.player);
            self.change_facts(id, &|facts| facts.hidden.extend(me.filter(|me| !facts.hidden.contains(me))));
        } else {
            self.remove(&game_key(id));
        }
    }

    /// The game that the home screen shows: this tab's, or in a new tab the one last played in any.
    pub fn current(&self) -> Option<GameId> {
        self.get_own(CURRENT_KEY)?.parse().ok()
    }

    /// Puts a game on the home screen. The one it replaces stays saved, unless nobody had moved in it.
    ///
    /// A first visit that only looks at the board, and so has nothing `to_keep`, writes nothing.
    pub fn make_current(&self, id: GameId, to_keep: bool) {
        let old = self.current();
        if let Some(replaced) =
            old.filter(|&old| old != id && self.ask(old, Game::has_begun, Game::has_begun) == Some(false))
        {
            self.remove(&game_key(replaced));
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
