//! A text with a button that copies it.

use gloo::utils::window;
use reversi_board::{say, words::use_words};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::platform::browser::navigator_has;

#[derive(Properties, PartialEq)]
pub struct CopyableProps {
    pub text: AttrValue,
    pub rows: u8,
    pub label: AttrValue,
    pub button: AttrValue,
    /// The text has been copied, by the button or by hand.
    #[prop_or_default]
    pub on_copy: Callback<()>,
    /// More buttons.
    #[prop_or_default]
    pub children: Html,
}

#[function_component]
pub fn Copyable(CopyableProps { text, rows, label, button, on_copy, children }: &CopyableProps) -> Html {
    let words = use_words();
    // The text last tried, and whether it was copied.
    let tried = use_state(|| None);
    let copy = {
        let (text, tried, on_copy) = (text.clone(), tried.setter(), on_copy.clone());
        move |_| {
            let writing = navigator_has("clipboard").then(|| window().navigator().clipboard().write_text(&text));
            let (text, tried, on_copy) = (text.clone(), tried.clone(), on_copy.clone());
            spawn_local(async move {
                let copied = match writing {
                    Some(writing) => JsFuture::from(writing).await.is_ok(),
                    None => false,
                };
                tried.set(Some((text, copied)));
                if copied {
                    on_copy.emit(());
                }
            });
        }
    };
    let outcome = tried.as_ref().filter(|(tried, _)| tried == text);
    let outcome =
        outcome.map(|&(_, copied)| if copied { say!(words, "share-copied") } else { say!(words, "share-copy-failed") });
    let select = |event: FocusEvent| event.target_unchecked_into::<HtmlTextAreaElement>().select();
    html! {
        <>
            <textarea class="copyable" readonly=true rows={rows.to_string()} value={text} aria-label={label} onfocus={select} oncopy={on_copy.reform(drop)} />
            <div class="buttons">
                <p class="aside" role="status">{ outcome }</p>
                { children.clone() }
                <button type="button" class="primary" autofocus=true onclick={copy}>{ button }</button>
            </div>
        </>
    }
}
