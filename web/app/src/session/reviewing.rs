//! Reviews the games of the queue behind whatever screen is open, a game for each worker.

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};

use reversi_board::{
    engine::{Answer, Job},
    game::GameId,
    host::Channel,
};
use reversi_engine::{Position, internal::review::Review};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::{Workers, cores};
use crate::{model::review_queue::Pace, platform::browser, storage::Store};

/// The working set is swept after so many games, since it is never quiet for long meanwhile.
const SWEPT_AFTER: usize = 20;

/// The games that this tab's workers have begun. The work is wanted for as long as this lives.
type Begun = RefCell<Vec<GameId>>;

#[hook]
pub fn use_reviewer(store: &Store, revision: u32) {
    let is_running = *use_memo(revision, |_| store.review_queue().is_running());
    let store = store.clone();
    use_effect_with(is_running, move |&is_running| {
        // One core is left to the player's own game.
        let (begun, workers) = (Rc::default(), Workers::new(if is_running { (cores() - 1).max(1) } else { 0 }));
        for worker in workers.0.clone() {
            spawn_local(work(store.clone(), worker, Rc::downgrade(&begun)));
        }
        move || drop((begun, workers))
    });
}

async fn work(store: Store, worker: Channel, begun: Weak<Begun>) {
    let next = || {
        let begun = begun.upgrade()?;
        let id = store.review_queue().left().find(|id| !begun.borrow().contains(id))?;
        begun.borrow_mut().push(id);
        Some(id)
    };
    while let Some(id) = next() {
        let has_answered = review(&store, &worker, id).await.is_some();
        let Some(begun) = begun.upgrade() else { return };
        begun.borrow_mut().retain(|&other| other != id);
        drop(begun);
        store.change_review_queue(|queue| if has_answered { queue.finish(id) } else { queue.pace = Pace::Failed });
        if !has_answered {
            return;
        }
        if store.review_queue().done.is_multiple_of(SWEPT_AFTER) {
            store.sweep(browser::now()).await.ok();
        }
    }
}

/// `None` if the engine has failed. A game that is gone needs no review.
async fn review(store: &Store, worker: &Channel, id: GameId) -> Option<()> {
    let Some(game) = store.in_passing(&[id], async || store.open::<Position>(id)).await else { return Some(()) };
    let (main, begun) = (game.record.main(), game.review.filter(|review| review.engine == Review::ENGINE));
    let mut review = begun.unwrap_or_else(|| Review::new(&main));
    for index in review.unjudged() {
        let job = Job::Compare {
            position: *main.position_at(index),
            played: review.line[index],
            rival: None,
            effort: review.effort,
        };
        let Answer::Compared(compared) = job.finish(worker).await else { return None };
        review.moves[index] = Some(compared.judgement);
    }
    store.in_passing(&[id], async || store.save_review(id, review, browser::now())).await;
    Some(())
}
