//! Games that come from files.

use reversi_board::{
    game::{Game, GameId, Origin, Players},
    playable::Playable,
};
use reversi_engine::internal::{
    notation::{Document, write_link, write_study},
    record::{Header, Record, Tag},
    rules::SIDES,
};

use super::Store;
use crate::model::saved::{State, Summary};

/// Whether a saved game still has all that the file has.
fn holds<P: Playable>(saved: &Record<P>, imported: &Record<P>) -> bool {
    let mut both = saved.clone();
    imported.additions().all(|addition| both.add(addition).is_some()) && both == *saved && saved.is_same_game(imported)
}

/// Whether a file's facts are those of a saved game, or what its export adds: the computer's name in any language, the
/// clock, and the day on which it was played here.
fn describes<P: Playable>(header: &Header, game: &Game<P>) -> bool {
    let own = game.facts();
    let is_computer =
        |tag| SIDES.into_iter().filter(|&side| Tag::of(side) == tag).find_map(|side| game.players.level_of(side));
    let agrees = |tag| match (header.get(tag), is_computer(tag)) {
        (name, Some(level)) => name.is_empty() || name.ends_with(&format!("· {level}")),
        (fact, None) => fact == own.get(tag) || (tag == Tag::Date && game.players != Players::Study),
    };
    Tag::ALL.into_iter().all(agrees) && header.extras().all(|extra| own.extras().any(|known| known == extra))
}

impl Store {
    /// The player's game of which a file has nothing new to say.
    async fn find_own<P: Playable>(&self, Document { header, record }: &Document<P>) -> Option<GameId> {
        let (hash, me, first) =
            (Summary::hash_moves(&record.main().transcript()), (self.0.player)(self), self.device().first);
        let is_mine =
            |game: &Summary| me.is_none_or(|me| game.belongs_to(me, first) && !game.facts.hidden.contains(&me));
        let games = self.all_games().await;
        for game in games.iter().filter(|game| game.moves_hash == hash && game.state != State::Unbegun && is_mine(game))
        {
            self.fetch_games(&[game.id]).await.ok();
            if self.open::<P>(game.id).is_some_and(|game| describes(header, &game) && holds(&game.record, record)) {
                return Some(game.id);
            }
        }
        None
    }

    /// Saves an imported game. One that is here already is found again, with its review and later notes.
    pub async fn import<P: Playable>(&self, document: Document<P>, now: u64) -> GameId {
        if let Some(id) = self.find_own(&document).await {
            return id;
        }
        let mut ids = GameId::of(&(write_link(&document.record) + &write_study(&document)));
        let Document { header, record } = document;
        // A bare position is there to be played from.
        let origin = if record.known() > 0 { Origin::Imported } else { Origin::Here };
        loop {
            let id = ids.take();
            self.fetch_games(&[id]).await.ok();
            if !self.is_taken(id) {
                self.save(&Game { header, origin, ..Game::new(id, Players::Study, record) }, now).ok();
                return id;
            }
            if self.open::<P>(id).is_some_and(|known| holds(&known.record, &record)) {
                return id;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use reversi_board::clock::Clock;
    use reversi_engine::{Color, Level, Position};

    use super::*;
    use crate::{
        model::faults::open_link,
        storage::{
            archive::memory::at_once,
            tests::{Memory, empty_store},
        },
    };

    #[test]
    fn an_export_finds_its_own_game_and_the_same_moves_by_other_people_do_not() {
        let (store, mut document) = (Store::on(&Memory::default()), open_link("moves=e6f4e3f6g5d6e7f5c5").0);
        let players = Players::Computer { human: Color::Black, level: Level::new(1).unwrap() };
        let game = Game { clock: Clock::new(5, 2), ..Game::new(GameId(7), players, document.record.clone()) };
        store.save(&game, 1).unwrap();
        at_once(store.sweep(u64::from(u32::MAX))).unwrap();
        document.header = game.facts();
        document.header.set(Tag::White, "Комп’ютер · 1");
        document.header.set(Tag::Date, "2026.12.30");
        assert_eq!(at_once(store.import(document.clone(), 2)), game.id);
        document.header.set(Tag::Black, "Anna");
        assert_ne!(at_once(store.import(document, 3)), game.id);
    }

    #[test]
    fn importing_again_finds_the_saved_copy_unless_that_has_lost_something() {
        let (store, mut document) = (empty_store(), open_link("moves=f5d6").0);
        document.record.note_mut().set_comment("From the file");
        document.header.add_extra("Site", "Lviv");
        let id = at_once(store.import(document.clone(), 1));
        assert_eq!(store.open::<Position>(id).unwrap().header, document.header);
        let edit = |moves, comment| {
            let mut game = store.open::<Position>(id).unwrap();
            game.record.look_at(moves);
            game.record.note_mut().set_comment(comment);
            store.save(&game, 2).unwrap();
        };
        edit(1, "My own");
        assert_eq!(at_once(store.import(document.clone(), 3)), id);
        edit(2, "");
        assert_ne!(at_once(store.import(document, 4)), id);
    }
}
