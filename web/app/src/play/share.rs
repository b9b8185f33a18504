//! A game's link, to copy or to hand to another app.

use gloo::utils::window;
use reversi_board::{say, text, words::use_words};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{HtmlInputElement, ShareData};
use yew::prelude::*;

use crate::browser::navigator_has;

#[derive(Properties, PartialEq)]
pub struct ShareProps {
    pub url: AttrValue,
}

#[function_component]
pub fn Share(ShareProps { url }: &ShareProps) -> Html {
    let words = use_words();
    let outcome = use_state(|| None);
    let copy = {
        let (url, outcome) = (url.clone(), outcome.setter());
        move |_| {
            let writing = navigator_has("clipboard").then(|| window().navigator().clipboard().write_text(&url));
            let outcome = outcome.clone();
            spawn_local(async move {
                let copied = match writing {
                    Some(writing) => JsFuture::from(writing).await.is_ok(),
                    None => false,
                };
                outcome.set(Some(if copied { text!("share-copied") } else { text!("share-copy-failed") }));
            });
        }
    };
    let send = {
        let url = url.clone();
        move |_| {
            let data = ShareData::new();
            data.set_url(&url);
            let sharing = JsFuture::from(window().navigator().share_with_data(&data));
            // It fails when the player closes the system's sheet, which needs no remark.
            spawn_local(async { drop(sharing.await) });
        }
    };
    let select = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();

    html! {
        <>
            <p>{ say!(words, "share-explained") }</p>
            <input class="link" readonly=true value={url} aria-label={say!(words, "share-link")} onfocus={select} />
            <div class="buttons">
                <p class="aside" role="status">{ outcome.as_ref().map(|text| words.say(text)) }</p>
                if navigator_has("share") {
                    <button type="button" onclick={send}>{ say!(words, "share-send") }</button>
                }
                <button type="button" class="primary" autofocus=true onclick={copy}>{ say!(words, "share-copy") }</button>
            </div>
        </>
    }
}
