//! Games that come from files.

use reversi_board::game::{Game, GameId, Origin, Players};
use reversi_engine::{
    Position,
    internal::{
        notation::{Document, write_link, write_study},
        record::Record,
    },
};

use super::Store;

/// Whether a saved game still has all that the file has.
fn holds(saved: &Record<Position>, imported: &Record<Position>) -> bool {
    let mut both = saved.clone();
    imported.additions().all(|addition| both.add(addition).is_some()) && both == *saved && saved.is_same_game(imported)
}

impl Store {
    /// Saves an imported game. One that has been imported before is found again, with its review and later notes.
    pub async fn import(&self, document: Document, now: u64) -> GameId {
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
            if self.open(id).is_some_and(|known| holds(&known.record, &record)) {
                return id;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        model::faults::open_link,
        storage::{archive::memory::at_once, tests::empty_store},
    };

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
