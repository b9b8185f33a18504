//! The preferences, and the progress in lessons and puzzles.

use super::{PREFERENCES_KEY, PROGRESS_KEY, Store, format};
use crate::model::{preferences::Preferences, progress::Progress};

impl Store {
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
}
