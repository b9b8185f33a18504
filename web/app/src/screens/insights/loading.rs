//! Reading what the reviews of the player's games say.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use reversi_board::game::GameId;
use reversi_engine::{Color, Position};
use yew::prelude::*;

use crate::{model::insights::Graded, platform::browser, session::use_session, storage::Store, ui::use_latest};

pub type AllGraded = BTreeMap<GameId, Rc<Graded>>;

/// With the stamp of the review and the side that it was worked out for.
type Known = BTreeMap<GameId, ((GameId, Color), Option<Rc<Graded>>)>;

thread_local! {
    /// A replay of each game takes time, so it is done once.
    static KNOWN: RefCell<Known> = RefCell::default();
    /// Counts the readings, so that one that has been overtaken stops.
    static READINGS: Cell<u32> = const { Cell::new(0) };
}

async fn read(store: &Store, games: &[(GameId, Color)]) -> AllGraded {
    let (reading, reviews) = (READINGS.replace(READINGS.get() + 1) + 1, store.reviews().await);
    let wanted: BTreeMap<_, _> =
        games.iter().filter_map(|&(id, side)| Some((id, (*reviews.get(&id)?, side)))).collect();
    let graded = |id: &GameId| {
        KNOWN.with_borrow(|known| known.get(id).filter(|(of, _)| *of == wanted[id]).map(|(_, graded)| graded.clone()))
    };
    let lacking: Vec<_> = wanted.keys().copied().filter(|id| graded(id).is_none()).collect();
    let learn = |id| {
        let graded =
            store.open::<Position>(id).and_then(|game| Graded::of(&game.record, game.review.as_ref()?, wanted[&id].1));
        KNOWN.with_borrow_mut(|known| known.insert(id, (wanted[&id], graded.map(Rc::new))));
    };
    store.for_each_game(&lacking, browser::now(), |_| READINGS.get() == reading, learn).await;
    wanted.keys().filter_map(|id| Some((*id, graded(id)??))).collect()
}

/// For each of these games that has been reviewed, once the games and their reviews have been read.
#[hook]
pub fn use_graded(games: Option<Rc<[(GameId, Color)]>>) -> Option<Rc<AllGraded>> {
    let session = use_session();
    let answer = use_latest((games, session.revision), async move |(games, _)| {
        Some(Rc::new(read(&session.store, &games?).await))
    });
    (*answer?.0).clone()
}
