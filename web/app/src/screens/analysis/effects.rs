//! Keeps storage and the address bar in step with the analysis board.

use gloo::utils::history;
use reversi_board::playable::Playable;
use reversi_engine::internal::notation::Document;
use yew::prelude::*;

use super::state::{Edit, Place, Study};
use crate::{
    platform::browser,
    route::{Route, Source},
    session::use_saved_game,
    storage::Store,
    ui::{recall, use_place},
};

/// A game is in storage or in the address, so a reload loses nothing. One that outgrows an address is saved.
#[hook]
pub fn use_keeping<P: Playable>(analysis: &UseReducerHandle<Study<P>>) {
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
    let retry = analysis.retry.as_ref().map(|retry| retry.route(game.id));
    let route = retry.or(source.filter(|_| analysis.fault.is_none() || analysis.is_saved).map(Route::Analysis));
    let follows_review = use_retry_step(route, analysis.retry.is_some());
    use_place(&(follows_review, analysis.place()));
}

pub fn open<P: Playable>(route: &Route, store: &Store) -> Study<P> {
    let mut analysis = Study::open(route, store, browser::entropy());
    recall::<(bool, Place)>().into_iter().for_each(|(_, place)| analysis.return_to(place));
    analysis
}

/// Keeps the address. A retry that is begun from the review is a step of its own in the history, so Back and its end
/// both return there. Gives whether this is such a step.
#[hook]
fn use_retry_step(route: Option<Route>, is_retrying: bool) -> bool {
    let was_retrying = use_mut_ref(|| is_retrying);
    let follows_review = use_mut_ref(|| recall().unwrap_or(false));
    *follows_review.borrow_mut() |= is_retrying && !*was_retrying.borrow();
    let follows_review = *follows_review.borrow();
    use_effect_with(route, move |route| match (was_retrying.replace(is_retrying), route) {
        (true, _) if !is_retrying && follows_review => history().back().unwrap_or_default(),
        (was_retrying, Some(route)) => route.show(is_retrying && !was_retrying),
        (_, None) => {}
    });
    follows_review
}
