//! Keeps the world in step with the analysis board: the review's workers, storage and the address bar.

use std::{cell::RefCell, rc::Rc};

use gloo::utils::window;
use reversi_board::host::Host;
use reversi_engine::internal::notation::Document;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::state::{Action, Edit, SquareAnalysis};
use crate::{
    route::{Route, Source, use_address},
    session::use_saved_game,
};

/// Each takes about 40 MB.
const MOST_WORKERS: usize = 4;

/// Shares the moves of a review out among workers of its own, which end with it.
#[hook]
pub fn use_review_workers(analysis: &UseReducerHandle<SquareAnalysis>) {
    let (host, analysis) = (Host::get(), analysis.clone());
    use_effect_with(analysis.run.as_ref().map(|run| run.effort), move |_| {
        let jobs = analysis.review_jobs();
        let count = (window().navigator().hardware_concurrency() as usize).clamp(1, MOST_WORKERS).min(jobs.len());
        let workers: Vec<_> = (0..count).map(|_| host.new_worker()).collect();
        let queue = Rc::new(RefCell::new(jobs.into_iter()));
        for worker in workers.clone() {
            let (queue, analysis) = (Rc::downgrade(&queue), analysis.dispatcher());
            spawn_local(async move {
                while let Some((index, job)) = queue.upgrade().and_then(|queue| queue.borrow_mut().next()) {
                    let answer = job.finish(&worker).await;
                    if queue.strong_count() > 0 {
                        analysis.dispatch(Action::Judged(index, job, answer));
                    }
                }
            });
        }
        move || {
            drop(queue);
            workers.iter().for_each(|worker| worker.stop("the review is over"));
        }
    });
}

/// A game is in storage or in the address, so a reload loses nothing. One that outgrows an address is saved.
#[hook]
pub fn use_keeping(analysis: &UseReducerHandle<SquareAnalysis>) {
    let (game, dispatcher) = (&analysis.game, analysis.dispatcher());
    use_saved_game(
        game,
        analysis.is_saved,
        Callback::from(move |change| dispatcher.dispatch(Edit::Stored(change).into())),
    );

    let unsaved = (!analysis.is_saved).then(|| Document { header: game.header.clone(), record: game.record.clone() });
    let link = use_memo(unsaved, |unsaved| unsaved.as_ref().map(Document::link));
    let source = link.as_ref().clone().map_or(Some(Source::Saved(game.id)), |link| link.map(Source::Link));
    let dispatcher = analysis.dispatcher();
    use_effect_with(source.is_none() && analysis.fault.is_none(), move |&is_too_large| {
        if is_too_large {
            dispatcher.dispatch(Edit::Save.into());
        }
    });
    use_address(source.filter(|_| analysis.fault.is_none() || analysis.is_saved).map(Route::Analysis));
}
