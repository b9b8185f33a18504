//! A short message in a box.

use reversi_board::{icon::Icon, say, words::use_words};
use yew::prelude::*;

use crate::platform::browser;

#[derive(Properties, PartialEq)]
pub struct NoteProps {
    /// Something went wrong: the note stands out, and is read out at once.
    #[prop_or_default]
    pub urgent: bool,
    #[prop_or_default]
    pub on_dismiss: Option<Callback<()>>,
    pub children: Html,
}

#[function_component]
pub fn Note(NoteProps { urgent, on_dismiss, children }: &NoteProps) -> Html {
    let words = use_words();
    html! {
        <div class={classes!("note", urgent.then_some("urgent"))}>
            <div role={urgent.then_some("alert")}>{ children.clone() }</div>
            if let Some(on_dismiss) = on_dismiss {
                <button type="button" class="quiet" aria-label={say!(words, "dismiss")} onclick={on_dismiss.reform(|_| browser::focus("h1"))}>
                    { Icon::CLOSE.draw() }
                </button>
            }
        </div>
    }
}
