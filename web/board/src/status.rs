//! The line under the board, and its spoken twin.

use yew::prelude::*;

use crate::{
    hints::Switches,
    playable::Playable,
    say,
    table::{
        Table,
        commentary::{self, Status},
    },
    words::{Text, use_words},
};

/// What a screen reader hears.
#[derive(Clone, PartialEq)]
pub struct Spoken {
    /// Each event is read out, even if its words are the same as the last one's.
    event: u32,
    pub sentences: Vec<Text>,
    hint: Option<Text>,
}

impl Spoken {
    pub fn of<P: Playable>(table: &Table<P>, switches: Switches) -> Self {
        Self {
            event: table.events,
            sentences: commentary::announcement(table),
            // The best move may change while the engine thinks, and each change would be read out.
            hint: commentary::best_move(table, switches).filter(|_| table.is_settled || table.values().is_empty()),
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct StatusLineProps {
    pub status: Status,
    pub spoken: Spoken,
    /// The player asks the engine, which has failed, to try again.
    pub on_retry: Callback<()>,
    /// Shown beside a result, or with `always`, beside any status.
    #[prop_or_default]
    pub children: Html,
    #[prop_or_default]
    pub always: bool,
}

#[function_component]
pub fn StatusLine(StatusLineProps { status, spoken, on_retry, children, always }: &StatusLineProps) -> Html {
    let words = use_words();
    let (class, content) = match status {
        Status::Plain(text) => ("plain", html! { <p>{ words.say(text) }</p> }),
        Status::Notable(text) => ("notable", html! { <p>{ words.say(text) }</p> }),
        Status::EngineFailed => (
            "notable",
            html! {
                <>
                    <p role="alert">{ say!(words, "engine-failed") }</p>
                    <button type="button" class="primary" onclick={on_retry.reform(drop)}>{ say!(words, "try-again") }</button>
                </>
            },
        ),
        Status::Over(verdict, ending) => {
            ("over", html! { <p><strong>{ words.say(verdict) }</strong>{ " " }{ words.say(ending) }</p> })
        }
    };
    let live = [
        html! { <span key={spoken.event}>{ words.say_all(&spoken.sentences) }</span> },
        html! { <span key="hint">{ spoken.hint.as_ref().map(|text| words.say(text)) }</span> },
    ];
    html! {
        <div class={classes!("status", class)} part="status">
            { content }
            { (*always || class == "over").then(|| children.clone()) }
            <div class="unseen" role="status" aria-live="polite" aria-atomic="false">{ for live }</div>
        </div>
    }
}
