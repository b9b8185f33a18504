//! The line under the board, and its spoken twin.

use reversi_board::{say, words::use_words};
use yew::prelude::*;

use super::{
    PartProps,
    commentary::{self, Status},
    state::Action,
};
use crate::preferences::use_preferences;

#[function_component]
pub(super) fn StatusLine(props: &PartProps) -> Html {
    let (words, preferences) = (use_words(), use_preferences().current);
    let play = &props.play;
    let (class, content) = match commentary::status(play, preferences.hints) {
        Status::Plain(text) => ("plain", html! { <p>{ words.say(&text) }</p> }),
        Status::Notable(text) => ("notable", html! { <p>{ words.say(&text) }</p> }),
        Status::EngineFailed => (
            "notable",
            html! {
                <>
                    <p role="alert">{ say!(words, "engine-failed") }</p>
                    <button type="button" class="primary" onclick={props.on(Action::RetryEngine)}>{ say!(words, "try-again") }</button>
                </>
            },
        ),
        Status::Over(verdict, ending) => (
            "over",
            html! {
                <>
                    <p><strong>{ words.say(&verdict) }</strong>{ " " }{ words.say(&ending) }</p>
                    if !play.is_link() {
                        <button type="button" class="primary" onclick={props.on(Action::Rematch(preferences.game.start))}>
                            { say!(words, "rematch") }
                        </button>
                    }
                </>
            },
        ),
    };
    // A new node for each event is read out even if its words are the same as the last one's.
    let spoken = [
        html! { <span key={play.events}>{ words.say_all(&commentary::announcement(play)) }</span> },
        html! { <span key="hint">{ commentary::best_move(play, preferences.hints).map(|text| words.say(&text)) }</span> },
    ];
    html! {
        <div class={classes!("status", class)}>
            { content }
            <div class="unseen" role="status" aria-live="polite" aria-atomic="false">{ for spoken }</div>
        </div>
    }
}
