//! A modal dialog. The browser traps the focus, closes it on Escape or Android's Back, and returns the focus.

use reversi_board::{icon::Icon, say, words::use_words};
use web_sys::{Element, HtmlDialogElement};
use yew::prelude::*;

use super::use_focus_rescue;

#[derive(Properties, PartialEq)]
pub struct DialogProps {
    pub title: AttrValue,
    pub on_close: Callback<()>,
    /// Any submit button among these closes the dialog.
    pub children: Html,
}

#[function_component]
pub fn Dialog(DialogProps { title, on_close, children }: &DialogProps) -> Html {
    let words = use_words();
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        if let Some(dialog) = node.cast::<HtmlDialogElement>() {
            dialog.show_modal().ok();
            // The focus may have gone to a button at its foot, which is in view from the top too.
            dialog.set_scroll_top(0);
        }
    });
    let close = {
        let node = node.clone();
        move |_: MouseEvent| node.cast().iter().for_each(HtmlDialogElement::close)
    };
    // The form covers the dialog, so a click on the dialog itself is on the backdrop. A button is not left to submit the
    // form, since what it does may take it off the page first.
    let onclick = {
        let close = close.clone();
        move |event: MouseEvent| {
            let target = event.target_unchecked_into::<Element>();
            if target.matches("dialog, button:not([type]), button:not([type]) *").unwrap_or(false) {
                close(event);
            }
        }
    };
    html! {
        <dialog ref={node} aria-labelledby="dialog-title" onclose={on_close.reform(drop)} {onclick}>
            <form method="dialog">
                <div class="title">
                    <h2 id="dialog-title">{ title }</h2>
                    <button type="button" class="quiet" aria-label={say!(words, "close")} onclick={close}>{ Icon::CLOSE.draw() }</button>
                </div>
                { children.clone() }
            </form>
        </dialog>
    }
}

/// The question that a screen's dialog asks. It is withdrawn once it no longer `applies`, as when the game has ended.
#[hook]
pub fn use_question<Q: Copy + 'static, F: Fn(Q) -> bool>(first: Option<Q>, applies: F) -> UseStateHandle<Option<Q>> {
    let question = use_state(|| first);
    let withdraw = question.setter();
    use_effect_with(question.is_some_and(|question| !applies(question)), move |&is_stale| {
        if is_stale {
            withdraw.set(None);
        }
    });
    use_focus_rescue(question.is_some(), "h1");
    question
}
