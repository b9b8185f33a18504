//! Texts by key, as this tab sees them: the working set, and behind it the copies that it holds from the archive.

use serde::{Deserialize, Serialize};

use super::{
    ASIDE_PREFIX, CURRENT_KEY, GAME_PREFIX, REVIEW_PREFIX, Store, Trouble, format::Unreadable, people::MESSAGE_PREFIX,
};

/// Stands in the working set for what has been deleted, until the sweep has deleted it from the archive too.
pub const DELETED: &str = r#"{"v":4,"deleted":true}"#;

pub fn is_archivable(key: &str) -> bool {
    [GAME_PREFIX, REVIEW_PREFIX, MESSAGE_PREFIX].iter().any(|prefix| key.starts_with(prefix))
}

/// What local storage has refused. It is kept while the page is open, so that play goes on from screen to screen.
#[derive(Serialize, Deserialize)]
pub struct Refused {
    pub(super) text: String,
    /// What was stored then. If that changes, another tab has written a version of its own.
    over: Option<String>,
}

/// The last text seen of a key that a screen uses, so that a sweep in any tab takes nothing from under it.
#[derive(Default)]
pub struct Held {
    pub(super) text: Option<String>,
    /// The archive has been asked about it.
    pub(super) is_fetched: bool,
    /// It has changed in the archive since.
    pub(super) is_outdated: bool,
    /// How many jobs are using it in passing. `None` if it is to stay.
    pub(super) passers: Option<u32>,
}

impl Store {
    pub fn is_all_saved(&self) -> bool {
        self.0.refused.borrow().is_empty()
    }

    /// A text of the working set, which may be [`DELETED`].
    pub(super) fn working(&self, key: &str) -> Option<String> {
        let text =
            self.0.refused.borrow().get(key).map(|refused| refused.text.clone()).or_else(|| self.0.local.get(key));
        text.filter(|_| self.0.masked.borrow().as_deref() != Some(key))
    }

    pub(super) fn get(&self, key: &str) -> Option<String> {
        let mut text = self.working(key);
        if let Some(held) = self.0.held.borrow_mut().get_mut(key) {
            text = text.or(held.text.take());
            held.text.clone_from(&text);
        }
        text.filter(|text| text != DELETED)
    }

    pub(super) fn get_own(&self, key: &str) -> Option<String> {
        self.0.refused.borrow().get(key).map(|refused| refused.text.clone()).or_else(|| self.0.local.get_own(key))
    }

    /// From now on, a key stays readable when it leaves the working set.
    pub(super) fn hold(&self, key: &str) {
        if !self.0.held.borrow().contains_key(key) {
            self.0.held.borrow_mut().insert(key.into(), Held { text: self.working(key), ..Held::default() });
        }
    }

    pub(super) fn set_held(&self, key: &str, text: Option<&str>) {
        self.0.held.borrow_mut().get_mut(key).into_iter().for_each(|held| held.text = text.map(Into::into));
    }

    pub(super) fn set(&self, key: &str, text: String) {
        self.set_held(key, Some(&text));
        self.0.masked.borrow_mut().take_if(|masked| masked == key);
        let earlier = self.0.refused.borrow_mut().swap_remove(key);
        if earlier.is_some() || !self.try_set(key, &text) {
            let over = earlier.map_or_else(|| self.0.local.get(key), |earlier| earlier.over);
            self.0.refused.borrow_mut().insert(key.into(), Refused { text, over });
        }
        self.settle(key);
    }

    fn try_set(&self, key: &str, text: &str) -> bool {
        match key {
            _ if self.0.is_staging.get() && is_archivable(key) => false,
            CURRENT_KEY => self.0.local.set_own(key, text).is_ok(),
            _ => self.0.local.set(key, text).is_ok(),
        }
    }

    pub(super) fn remove(&self, key: &str) {
        if is_archivable(key) {
            self.0.refused.borrow_mut().swap_remove(key);
            self.set(key, DELETED.into());
        } else {
            self.take_out(key);
            self.settle(key);
        }
    }

    /// Takes a key out of the working set, and leaves the archive as it is.
    pub(super) fn take_out(&self, key: &str) {
        self.0.refused.borrow_mut().swap_remove(key);
        self.0.local.remove(key);
        self.touch(key);
    }

    /// Whether this tab and another each have a version of a game, of which only the other's found room.
    pub(super) fn is_contested(&self, key: &str) -> bool {
        let differs = |refused: &Refused| self.0.local.get(key).is_some_and(|text| Some(text) != refused.over);
        key.starts_with(GAME_PREFIX) && self.0.refused.borrow().get(key).is_some_and(differs)
    }

    /// After a change: writes what was refused earlier, for as long as there is room by now, and tells of it all.
    pub(super) fn settle(&self, changed: &str) {
        self.touch(changed);
        if self.0.is_staging.get() {
            return;
        }
        let waiting: Vec<_> = self.0.refused.borrow().keys().cloned().collect();
        for key in waiting.iter().filter(|key| !self.is_contested(key)) {
            if !self.try_set(key, &self.0.refused.borrow()[key].text) {
                break;
            }
            self.0.refused.borrow_mut().swap_remove(key);
        }
        self.announce(false);
        let other_trouble = self.0.trouble.get().filter(|&old| old != Trouble::CannotSave);
        self.report(if self.is_all_saved() { other_trouble } else { Some(Trouble::CannotSave) });
    }

    /// Reads a key. What is newer stays where the later release will look for it; what is damaged is moved aside.
    pub(super) fn load<T>(
        &self,
        key: &str,
        read: impl Fn(&str) -> Result<T, Unreadable>,
    ) -> Option<Result<T, Unreadable>> {
        let text = self.get(key)?;
        let result = read(&text);
        let is_set_aside = result.as_ref().err().is_some_and(|&why| self.set_aside(key, &text, why));
        (!is_set_aside).then_some(result)
    }

    fn set_aside(&self, key: &str, text: &str, why: Unreadable) -> bool {
        match why {
            Unreadable::OtherKind => return false,
            Unreadable::Newer => self.report(Some(Trouble::Newer)),
            Unreadable::Damaged => self.report(Some(Trouble::Damaged)),
        }
        let mut places = (1..).map(|number| format!("{ASIDE_PREFIX}{number}:{key}"));
        let place = places.find(|place| self.0.local.get(place).is_none()).expect("they never end");
        // In the archive it is in nobody's way.
        let is_moved =
            why == Unreadable::Damaged && self.working(key).is_some() && self.0.local.set(&place, text).is_ok();
        if is_moved {
            self.take_out(key);
            self.set_held(key, None);
            self.touch(&place);
        }
        is_moved
    }

    /// Another tab has changed a key of local storage from one text to another.
    pub fn changed_elsewhere(&self, key: &str, [old, new]: [Option<String>; 2]) {
        let held = self.0.held.borrow().get(key).and_then(|held| held.text.clone());
        match (new, held) {
            (Some(new), _) => self.set_held(key, Some(&new)),
            // Tabs hear of each other's writes late, so that one has swept away what this one had just written.
            (None, Some(held)) if Some(&held) != old.as_ref() && self.working(key).is_none() => self.set(key, held),
            (None, _) => self.archived_elsewhere(&[key.into()]),
        }
        self.touch(key);
        self.announce(true);
    }

    /// Anything may have changed, as when the page has waited behind the Back button.
    pub fn forget(&self) {
        self.0.catalogue.take();
        self.0.held.borrow_mut().values_mut().for_each(|held| (held.is_fetched, held.is_outdated) = (false, true));
        self.0.career.borrow_mut().outdate(0..=u8::MAX);
        self.announce(true);
    }
}
