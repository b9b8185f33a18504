//! The preferences.

use reversi_engine::Level;

use super::{PREFERENCES_KEY, Store, format};
use crate::model::{
    ladder::level_of,
    preferences::{GameOptions, Preferences},
};

impl Store {
    /// Until any have been chosen, the level is that of the game on the main screen, and a newcomer's is the weakest.
    pub fn preferences(&self) -> Preferences {
        self.chosen_preferences().unwrap_or_else(|| {
            let game = GameOptions::default();
            let level = self.current().map_or(Some(Level::WEAKEST), |id| level_of(&self.summary(id)?));
            Preferences { game: GameOptions { level: level.unwrap_or(game.level), ..game }, ..Preferences::default() }
        })
    }

    pub(super) fn chosen_preferences(&self) -> Option<Preferences> {
        self.load(PREFERENCES_KEY, format::read_preferences)?.ok()
    }

    pub fn save_preferences(&self, preferences: &Preferences) {
        if !matches!(self.load(PREFERENCES_KEY, format::read_preferences), Some(Err(_))) {
            self.set(PREFERENCES_KEY, format::write_preferences(preferences));
        }
    }
}
