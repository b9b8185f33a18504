//! Editing what is said of games, one or many at a time.

use reversi_board::{by_rules, game::GameId, playable::Playable};

use super::{Store, format, game_key};
use crate::model::details::Details;

/// So many games are at hand at once.
const AT_ONCE: usize = 200;

impl Store {
    /// The one edit that [`Game::may_become`](reversi_board::game::Game::may_become) does not judge.
    pub fn describe(&self, id: GameId, details: &Details, now: u64) {
        self.rules(id).into_iter().for_each(|rules| by_rules!(rules, P => self.describe_on::<P>(id, details, now)));
    }

    /// What has been said of a game.
    pub fn details(&self, id: GameId) -> Option<Details> {
        by_rules!(self.rules(id)?, P => self.open::<P>(id).map(|game| Details::of(&game)))
    }

    fn describe_on<P: Playable>(&self, id: GameId, details: &Details, now: u64) {
        let Some(mut saved) = self.saved::<P>(id) else { return };
        let before = saved.game.clone();
        details.apply(&mut saved.game);
        if saved.game != before {
            saved.facts.edited = now.max(saved.facts.edited + 1);
            self.put_game(&saved);
            self.announce(true);
        }
    }

    pub fn change_tags(&self, id: GameId, change: impl Fn(&str) -> String) {
        self.change_facts(id, &|facts| facts.tags = change(&facts.tags));
    }

    /// The link to a game on squares that is at hand.
    pub fn link(&self, id: GameId) -> Option<String> {
        format::read_link(&self.get(&game_key(id))?).ok()
    }

    /// Has each game at hand in turn, and sweeps between batches, so that changes never fill the working set. `goes_on`
    /// hears the share that is done. Gives whether all are.
    pub async fn for_each_game(
        &self,
        ids: &[GameId],
        now: u64,
        goes_on: impl Fn(f64) -> bool,
        mut job: impl FnMut(GameId),
    ) -> bool {
        for (batch, some) in ids.chunks(AT_ONCE).enumerate() {
            if batch > 0 {
                self.sweep(now).await.ok();
                if !goes_on((batch * AT_ONCE) as f64 / ids.len() as f64) {
                    return false;
                }
            }
            self.in_passing(some, async || some.iter().copied().for_each(&mut job)).await;
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use reversi_board::game::{Game, Players};
    use reversi_engine::{
        Color, Position,
        internal::record::{Ending, Tag},
    };

    use super::*;
    use crate::{
        model::faults::open_link,
        storage::{Change, Kept, archive::memory::at_once, tests::Memory},
    };

    fn imported() -> (Store, GameId) {
        let store = Store::on(&Memory::default());
        let id = at_once(store.import(open_link("moves=f5d6c3&end=black-resigned").0, 1));
        (store, id)
    }

    fn details() -> Details {
        let facts = ["Ann", "Bob", "Club night", "2026-12-01"].map(Into::into);
        Details { facts, ending: Some(Ending::OutOfTime(Color::White)), mine: Some(Color::Black) }
    }

    #[test]
    fn an_imported_game_takes_details_and_one_that_was_played_here_only_tags() {
        let (store, id) = imported();
        let own = Game::new(GameId(7), Players::Friends, store.open::<Position>(id).unwrap().record);
        store.save(&own, 1).unwrap();
        for id in [id, own.id] {
            store.describe(id, &details(), 2);
            store.change_tags(id, |_| "club".into());
        }
        at_once(store.sweep(u32::MAX.into())).unwrap();
        assert_eq!((Details::of(&store.open::<Position>(id).unwrap()), store.open(own.id)), (details(), Some(own)));
        let games = at_once(store.all_games());
        let summary = games.iter().find(|game| game.id == id).unwrap();
        assert_eq!(
            (summary.state.winner(), &*summary.occasion[0], summary.updated),
            (Some(Color::Black), "Club night", 1)
        );
        assert!(games.iter().all(|game| game.facts.tags == "club"));
        assert_eq!(store.link(id).unwrap(), "moves=f5d6c3&dealt=0&rules=standard&end=white-out-of-time");
    }

    #[test]
    fn a_note_in_another_tab_and_new_names_both_stay() {
        let ((store, id), mut kept) = (imported(), Kept::default());
        let mut game = store.open::<Position>(id).unwrap();
        kept.sync(&store, &game, 1);
        store.describe(id, &Details { ending: Details::of(&game).ending, ..details() }, 2);
        game.record.note_mut().set_comment("Here");
        let Some(Change::Replaced(both)) = kept.sync(&store, &game, 3) else { panic!() };
        assert_eq!((both.header.get(Tag::Black), both.record.note().comment()), ("Ann", "Here"));
        assert_eq!(store.open(id), Some(*both));
    }

    #[test]
    fn the_later_edit_stands_whichever_way_a_backup_goes() {
        let [(edited, id), (other, _)] = [imported(), imported()];
        other.change_tags(id, |_| "old".into());
        let earlier = other.backup();
        edited.describe(id, &details(), 2);
        edited.change_tags(id, |_| "new".into());
        other.restore(&edited.backup()).unwrap();
        edited.restore(&earlier).unwrap();
        for (store, tags) in [(edited, "new, old"), (other, "old, new")] {
            let saved = store.saved::<Position>(id).unwrap();
            assert_eq!(
                (Details::of(&saved.game), &*saved.facts.tags, at_once(store.all_games()).len()),
                (details(), tags, 1)
            );
        }
    }
}
