//! Saved games, and which of them is on the home screen.

use reversi_board::{
    by_rules,
    game::{Game, GameId},
    playable::Playable,
};
use reversi_engine::{Level, RuleSet};

use super::{
    CURRENT_KEY, Store,
    format::{self, Unreadable},
    game_key, review, review_key,
};
use crate::model::{
    meeting::Via,
    saved::{Facts, Saved, State, Summary},
};

/// What is stored under a game's id cannot be read, or may not become this game.
#[derive(Debug, PartialEq)]
pub struct NotSaved;

impl Store {
    /// A review that cannot be read is left out, and made again when it is asked for.
    pub(super) fn load_game<P: Playable>(&self, id: GameId) -> Option<Result<Saved<P>, Unreadable>> {
        [game_key(id), review_key(id)].iter().for_each(|key| self.hold(key));
        let mut saved = self.load(&game_key(id), |text| format::read_game::<P>(id, text))?;
        if let Ok(Saved { game, .. }) = &mut saved {
            review::attach(game, self.get(&review_key(id)).as_deref());
        }
        Some(saved)
    }

    pub fn summary(&self, id: GameId) -> Option<Summary> {
        self.load(&game_key(id), |text| (self.0.summarise)(id, text))?.ok()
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

    pub(super) fn put_game<P: Playable>(&self, saved: &Saved<P>) {
        let (key, review_key) = (game_key(saved.game.id), review_key(saved.game.id));
        let is_news = |review: &String| {
            self.get(&review_key).is_none_or(|old| old != *review && format::version(&old) != Err(Unreadable::Newer))
        };
        if let Some(review) = review::write(&saved.game).filter(is_news) {
            self.set(&review_key, review);
        }
        let old = self.get(&key);
        let base = old.as_deref().and_then(format::base);
        let text = format::write_game(saved, base);
        if old.as_ref() != Some(&text) {
            let archived = old.filter(|_| self.working(&key).is_none());
            self.set(&key, archived.map_or(text, |archived| format::write_game(saved, Some(format::stamp(&archived)))));
        }
    }

    pub fn saved<P: Playable>(&self, id: GameId) -> Option<Saved<P>> {
        self.load_game(id)?.ok()
    }

    pub(super) fn newly_saved<P: Playable>(&self, game: Game<P>, now: u64) -> Saved<P> {
        let facts = Facts { owner: (self.0.player)(self), ..Facts::default() };
        Saved { game, facts, started: now, updated: now }
    }

    /// Whether a game is between two named people, and so has its own screen.
    pub fn is_duel(&self, id: GameId) -> bool {
        self.summary(id).is_some_and(|summary| summary.facts.meeting.is_some())
    }

    pub(super) fn change_facts(&self, id: GameId, change: &dyn Fn(&mut Facts)) {
        fn on<P: Playable>(store: &Store, id: GameId, change: &dyn Fn(&mut Facts)) -> Option<()> {
            let mut saved = store.saved::<P>(id)?;
            change(&mut saved.facts);
            store.put_game(&saved);
            Some(())
        }
        self.rules(id).and_then(|rules| by_rules!(rules, P => on::<P>(self, id, change)));
    }

    pub fn set_star(&self, id: GameId, star: bool) {
        self.change_facts(id, &|facts| facts.star = star);
    }

    /// Takes a game out of the lists of this tab's player.
    pub fn hide(&self, id: GameId) {
        let me = self.identity().map(|me| me.player);
        self.change_facts(id, &|facts| facts.hidden.extend(me.filter(|me| !facts.hidden.contains(me))));
    }

    /// A rated game is only hidden, since the ratings and the opponent need it.
    pub fn delete(&self, id: GameId) {
        let facts = self.summary(id).map(|summary| summary.facts).unwrap_or_default();
        if facts.is_rated() {
            return self.hide(id);
        }
        let live = facts.meeting.filter(|meeting| meeting.via == Via::Live);
        for player in
            self.local_players().into_iter().filter(|&player| live.is_some_and(|live| live.side_of(player).is_some()))
        {
            self.change_read_marks(player, |marks| marks.delete(id));
        }
        self.erase(id);
    }

    pub(super) fn erase(&self, id: GameId) {
        self.remove(&game_key(id));
        self.get(&review_key(id)).into_iter().for_each(|_| self.remove(&review_key(id)));
    }

    /// The game that the home screen shows: this tab's, or in a new tab the one last played in any.
    pub fn current(&self) -> Option<GameId> {
        self.get_own(CURRENT_KEY)?.parse().ok()
    }

    /// Whether this tab or a new one would show it there.
    pub(super) fn is_current(&self, id: GameId) -> bool {
        self.current() == Some(id) || self.get(CURRENT_KEY) == Some(id.to_string())
    }

    /// Puts a saved game on the home screen, or with `None`, a new one. The one it replaces stays saved.
    ///
    /// A first visit that only looks at the board writes nothing.
    pub fn make_current(&self, id: Option<GameId>) {
        let old = self.current();
        if let Some(old) =
            old.filter(|&old| Some(old) != id && self.summary(old).is_some_and(|old| old.state == State::Unbegun))
        {
            self.remove(&game_key(old));
        }
        if id.or(old).is_some() {
            self.set(CURRENT_KEY, id.map(|id| id.to_string()).unwrap_or_default());
        }
    }

    /// A game that is played beside the home screen's is the one that the next visit shows. It takes this tab's home
    /// screen too, unless that has a game under way.
    pub fn note_played(&self, id: GameId) {
        let own = self.current().filter(|_| self.has_game_under_way());
        self.make_current(Some(id));
        own.and_then(|own| self.0.local.set_for_tab(CURRENT_KEY, Some(&own.to_string())).ok());
    }

    pub fn set_any_level(&self, id: GameId, level: Level, now: u64) {
        if let Some(rules) = self.rules(id) {
            by_rules!(rules, P => self.set_level::<P>(id, level, now));
        }
    }

    pub fn set_level<P: Playable>(&self, id: GameId, level: Level, now: u64) {
        if let Some(mut game) = self.open::<P>(id) {
            game.set_level(level);
            self.save(&game, now).ok();
            self.announce(true);
        }
    }

    /// `None` if the game cannot be opened.
    pub fn rules(&self, id: GameId) -> Option<RuleSet> {
        Some(self.summary(id)?.rules)
    }

    /// How many games the working set has.
    pub fn working_count(&self) -> usize {
        self.0.local.keys().iter().filter(|key| key.starts_with(super::GAME_PREFIX)).count()
    }

    /// Whether the home screen's game has been begun and not finished.
    pub fn has_game_under_way(&self) -> bool {
        self.current().and_then(|id| self.summary(id)?.state.turn()).is_some()
    }
}
