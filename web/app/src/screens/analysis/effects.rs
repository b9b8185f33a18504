//! Keeps storage and the address bar in step with the analysis board.

use reversi_engine::internal::notation::Document;
use yew::prelude::*;

use super::state::{Edit, SquareAnalysis};
use crate::{
    route::{Route, Source, use_address},
    session::use_saved_game,
};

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
