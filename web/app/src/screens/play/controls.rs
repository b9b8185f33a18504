//! The buttons of the main screen.

use reversi_board::{game::Players, icon::Icon, playable::Playable, say, table::Input, words::Words};
use yew::prelude::*;

use super::{PartProps, dialogs::Question, state::Action};
use crate::{
    route::Route,
    ui::{stepping_tool, tool, tool_link, undo_tools},
};

pub(super) fn toolbar<P: Playable>(
    props: &PartProps<P>,
    words: &Words,
    may_ask: bool,
    on_input: &Callback<Input<P>>,
) -> Html {
    let game = &props.play.game;
    html! {
        <div class="toolbar">
            { tool(Icon::NEW, say!(words, "new-game"), Some(props.ask(Some(Question::NewGame)))) }
            // A shared game is there to be stepped through, and has nothing of the player's to take back.
            if props.play.is_link() {
                { stepping_tool(Icon::PREVIOUS, say!(words, "back"), (game.record.cursor() > 0).then(|| props.on(Input::Step(-1)))) }
                { stepping_tool(Icon::NEXT, say!(words, "forward"), (!props.play.is_at_latest()).then(|| props.on(Input::Step(1)))) }
            } else {
                { undo_tools(words, game.undo_target().is_some(), game.redo_target().is_some(), on_input) }
            }
            if props.play.is_at_latest() && game.record.ending().is_some() && game.record.played() > 0 {
                { tool_link(Icon::REVIEW, say!(words, "review"), &Route::Review(props.play.source())) }
            } else {
                { tool(Icon::HINT, say!(words, "hint"), may_ask.then(|| props.on(Action::Hint))) }
            }
            { tool(Icon::SHARE, say!(words, "share"), Some(props.ask(Some(Question::Share)))) }
        </div>
    }
}

pub(super) fn end_buttons<P: Playable>(props: &PartProps<P>, words: &Words) -> Html {
    let play = &props.play;
    let ask = |question| play.game.is_under_way().then(|| props.ask(Some(question)));
    html! {
        if !play.is_link() {
            <div class="end-buttons">
                { tool(Icon::RESIGN, say!(words, "resign"), ask(Question::Resign)) }
                if play.game.players == Players::Friends {
                    { tool(Icon::DRAW, say!(words, "offer-draw"), ask(Question::Draw)) }
                }
            </div>
        }
    }
}
