//! Who has a live game on screen. No browser is needed here. Times are in milliseconds.

use std::collections::BTreeMap;

use reversi_board::game::GameId;

/// How often an opponent is told that the game is on screen.
const SIGN_OF_LIFE: u64 = 10_000;
/// Without one for this long, they are away.
const AWAY: u64 = 25_000;

#[derive(Default)]
pub struct Presence {
    /// The game on screen, and when its opponent was last told.
    watched: Option<(GameId, Option<u64>)>,
    /// When each game's opponent last had it on screen.
    heard: BTreeMap<GameId, u64>,
}

impl Presence {
    pub fn watched(&self) -> Option<GameId> {
        self.watched.map(|(game, _)| game)
    }

    /// Its opponent is to be told at once.
    pub fn watch(&mut self, game: Option<GameId>) {
        self.watched = game.map(|game| (game, None));
    }

    pub fn heard(&self, game: GameId) -> Option<u64> {
        self.heard.get(&game).copied()
    }

    pub fn hear(&mut self, game: GameId, now: u64) {
        self.heard.insert(game, now);
    }

    /// Forgets those who are away, and gives whether there were any.
    pub fn expire(&mut self, now: u64) -> bool {
        let present = self.heard.len();
        self.heard.retain(|_, heard| *heard + AWAY > now);
        self.heard.len() < present
    }

    /// The game whose opponent must be told now, and whether they are to answer.
    pub fn take_due(&mut self, now: u64) -> Option<(GameId, bool)> {
        let (game, told) =
            self.watched.as_mut().filter(|(_, told)| told.is_none_or(|told| told + SIGN_OF_LIFE <= now))?;
        Some((*game, told.replace(now).is_none() || !self.heard.contains_key(game)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const GAME: GameId = GameId(1);

    #[test]
    fn an_opponent_is_away_after_25_seconds() {
        let mut presence = Presence::default();
        presence.hear(GAME, 7);
        assert_eq!((presence.expire(25_006), presence.heard(GAME)), (false, Some(7)));
        assert_eq!((presence.expire(25_007), presence.heard(GAME)), (true, None));
    }

    #[test]
    fn an_opponent_is_told_every_10_seconds_and_asked_to_answer_unless_present() {
        let mut presence = Presence::default();
        presence.watch(Some(GAME));
        presence.hear(GAME, 7);
        assert_eq!(
            [7, 10_006, 10_007].map(|now| presence.take_due(now)),
            [Some((GAME, true)), None, Some((GAME, false))]
        );
        presence.expire(30_000);
        assert_eq!(presence.take_due(30_000), Some((GAME, true)));
    }
}
